import io

import numpy as np
import pytest

from subtrans.errors import FileError
from tests.media.studio import ffmpeg

av = pytest.importorskip("av", reason="needs the extra `media`")

FLASH = "-f lavfi -i color=black:s=64x48:r=25:d=8,drawbox=c=white:t=fill:enable='between(t,5.5,6)'"
BEEP = "-f lavfi -i sine=d=0.5,adelay=5500,apad=whole_dur=7"
"""Both come at 5.5 seconds, and the sound ends before the picture."""


def made(folder, name, arguments):
    from subtrans.media.playback import Playable

    ffmpeg(folder, f"{arguments} {name}")
    return Playable.of(folder / name)


def decoded(data, kind):
    with av.open(io.BytesIO(data)) as container:
        return list(container.decode(**{kind: 0}))


@pytest.mark.parametrize(
    ("name", "codecs"),
    [("a.mkv", "-c:v libx264 -c:a ac3 -ac 6"), ("a.mp4", "-c:v mpeg4 -bf 2"), ("a.ts", "-g 50"), ("a.avi", "-c:a ac3")],
)
def test_a_clip_has_picture_and_sound_in_step_and_goes_on_past_the_end(tmp_path, name, codecs):
    clip = b"".join(made(tmp_path, name, f"{FLASH} {BEEP} {codecs}").clip(5, 4))
    frames = decoded(clip, "video")
    sound = np.hstack([frame.to_ndarray()[0] for frame in decoded(clip, "audio")])
    assert len(frames) == 100 and len(sound) == pytest.approx(4 * 48_000, abs=1000)
    flash = next(frame.time for frame in frames if frame.to_ndarray(format="gray").mean() > 128)
    assert (flash, np.argmax(abs(sound) > 0.02) / 48_000) == pytest.approx((0.5, 0.5), abs=0.09)


def test_a_still_is_of_its_moment(tmp_path):
    film = made(tmp_path, "a.mkv", f"{FLASH} -c:v mpeg4 -g 200")
    light = [decoded(film.still(time), "video")[0].to_ndarray(format="gray").mean() > 128 for time in (5, 5.7, 99)]
    assert light == [False, True, False] and film.mime_type == 'video/webm; codecs="vp8"'


def test_a_cover_is_no_picture(tmp_path):
    film = made(tmp_path, "a.flac", f"{BEEP} -f lavfi -i color=s=16x16:d=0.04 -c:v png -disposition:v attached_pic")
    assert film.mime_type == 'audio/webm; codecs="opus"'
    with pytest.raises(FileError, match="no picture"):
        film.still(1)
