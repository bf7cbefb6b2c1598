import tracemalloc

import numpy as np
import pytest

from subtrans.errors import FileError
from tests.media.studio import MAN, WOMAN, ffmpeg, heard, record, understood, voice

pitch = pytest.importorskip("subtrans.media.pitch", reason="needs the extra `media`")
RATE, STEP, trace = pitch.RATE, pitch.STEP, pitch.trace
PICTURE = "-f lavfi -i color=s=16x16:r=2:d=40"


@pytest.fixture
def folder(tmp_path):
    record(tmp_path, [MAN, WOMAN, WOMAN, MAN, WOMAN, MAN])
    record(tmp_path, [WOMAN, MAN, MAN, WOMAN, MAN, WOMAN], name="other")
    return tmp_path


@pytest.mark.parametrize(
    "arguments",
    [
        "-i film.wav -ac 2 -c:a aac out.mp4",
        "-i film.wav -c:a mp2 -ar 32000 -output_ts_offset 600 out.ts",
        "-i film.wav -i other.wav -filter_complex amerge,pan=5.1|FC=c0|FL=c1|FR=c1|BL=c1 -c:a ac3 -ar 32000 out.mkv",
        "-i other.wav -i film.wav -map 0 -map 1 -metadata:s:0 language=ger -metadata:s:1 language=eng -c copy out.mkv",
        "-i other.wav -i film.wav -map 0 -map 1 -metadata:s:0 language=eng -metadata:s:0 title=Commentary out.mka",
        "-i other.wav -i film.wav -map 0 -map 1 -disposition:0 visual_impaired -c copy out.mkv",
        "-i other.wav -i film.wav -map 0 -map 1 -metadata:s:0 language=rus -disposition:0 default -c copy out.mkv",
    ],
    ids=["stereo", "a late clock", "the centre channel", "English", "no commentary", "no description", "no reader"],
)
def test_the_dialogue_is_found(folder, arguments):
    ffmpeg(folder, arguments)
    assert heard(folder, arguments.split()[-1]) == "mffmfm"


def test_sound_that_starts_late_or_has_a_gap_stays_in_step(folder):
    ffmpeg(
        folder, f"{PICTURE} -i film.wav -af aselect=between(t\\,4.5\\,7.5)+gt(t\\,12) -c:v mpeg4 -c:a pcm_s16le out.mkv"
    )
    assert heard(folder, "out.mkv") == "-f-mfm"


def test_what_is_left_of_a_damaged_file_is_used(folder):
    ffmpeg(folder, "-i film.wav -c:a ac3 -ar 32000 out.mkv")
    data = bytearray((folder / "out.mkv").read_bytes())
    data[len(data) // 6 : len(data) // 6 + 30] = bytes(30)
    (folder / "out.mkv").write_bytes(data[: len(data) * 3 // 4])
    found = heard(folder, "out.mkv")
    assert (found[:4], found[-1]) == ("mffm", "-")


def test_a_video_without_sound_is_refused(folder):
    ffmpeg(folder, f"{PICTURE} -c:v mpeg4 out.mkv")
    with pytest.raises(FileError, match="no sound track"):
        heard(folder, "out.mkv")


@pytest.mark.parametrize(
    "content",
    [
        "",
        "ffconcat version 1.0\nfile film.wav\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:30\n#EXTINF:30,\nfilm.wav\n#EXT-X-ENDLIST\n",
    ],
    ids=["empty", "concat", "hls"],
)
@pytest.mark.parametrize("name", ["list.mkv", "list.m3u8"])
def test_a_file_that_names_another_is_not_followed(folder, content, name):
    (folder / name).write_text(content)
    with pytest.raises(FileError, match="not a video or sound file"):
        heard(folder, name)


def test_a_name_is_a_file_and_never_a_protocol(folder, monkeypatch):
    monkeypatch.chdir(folder)
    here = folder.relative_to(folder)
    with pytest.raises(FileError, match="No such file"):
        heard(here, "concat:film.wav")
    with pytest.raises(FileError, match="not a file"):
        heard(folder, ".")


def test_the_contour_does_not_depend_on_how_the_sound_is_cut():
    sound = np.tile(voice(MAN).repeat(2), 12).astype(np.float32)
    whole, cut = trace([sound]), trace(np.array_split(sound, 77))
    assert len(whole.pitch) == len(sound) * 1000 // RATE // STEP + 1
    assert np.array_equal(whole.pitch, cut.pitch)
    assert len(trace([]).pitch) == 1


def test_the_sound_is_not_held_in_memory():
    second = voice(MAN).repeat(2)[:RATE].astype(np.float32)

    def peak(seconds):
        tracemalloc.start()
        trace(second.copy() for _ in range(seconds))
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(240) - peak(40) < 200 * second.nbytes / 10


def test_listening_tells_its_progress(folder):
    told = []
    understood(folder, listening=lambda done, total: told.append((done, total)))
    *during, (done, total) = told
    assert (during[0][0], done) == (0, total)
    assert during == sorted(during)
    assert total / 2 < during[-1][0] < total
