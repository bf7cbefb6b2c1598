import json
import os
from contextlib import suppress
from pathlib import Path

import pytest

from subtrans import Translator, formats
from subtrans.errors import FileError
from subtrans.media import read_subtitles
from tests.fakes import ScriptedEngine, srt, write
from tests.media.studio import MAN, WOMAN, ffmpeg, heard, record

SUBRIP = """1
00:00:01,234 --> 00:00:02,567
I said <i>now</i>, Zoë.

2
00:00:03,001 --> 00:00:04,999
- <b>Ready</b>?
- No.

"""
WEBVTT = "WEBVTT\n\n00:00:01.234 --> 00:00:02.567 line:0 align:start\n<v Anna>Salt &amp; <i>pepper</i>.\n\n"
ASS = """[Script Info]
ScriptType: v4.00+

[V4+ Styles]
Format: Name, Fontname, Fontsize, Italic
Style: Thought,Arial,20,-1

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 1,0:00:01.23,0:00:02.56,Thought,Anna,0,0,0,,{\\an8}Well, well.\\NAt last.
"""
PICTURE = "-f lavfi -i color=s=16x16:r=2:d=60"


@pytest.mark.parametrize(
    ("name", "content"), [("in.srt", SUBRIP), ("in.vtt", WEBVTT), ("in.ass", ASS)], ids=["srt", "vtt", "ass"]
)
def test_a_text_track_comes_out_as_it_went_in(tmp_path, name, content):
    write(tmp_path / name, content)
    ffmpeg(tmp_path, f"-i {name} -c copy film.mkv")
    assert read_subtitles(tmp_path / "film.mkv").render({}) == content


def test_an_mp4_keeps_milliseconds_and_styles(tmp_path):
    write(tmp_path / "in.srt", SUBRIP)
    ffmpeg(tmp_path, f"{PICTURE} -i in.srt -c:v mpeg4 -c:s mov_text film.mp4")
    assert read_subtitles(tmp_path / "film.mp4").render({}).strip() == SUBRIP.strip()


def test_times_count_from_the_start_of_the_picture(tmp_path):
    write(tmp_path / "in.srt", SUBRIP)
    ffmpeg(tmp_path, f"{PICTURE} -i in.srt -c:v mpeg4 -c:s copy -output_ts_offset 100 film.mkv")
    assert read_subtitles(tmp_path / "film.mkv").render({}) == SUBRIP


def two_tracks(folder, marks):
    write(folder / "a.srt", srt("First."))
    write(folder / "b.srt", srt("Second."))
    ffmpeg(folder, f"-i a.srt -i b.srt -map 0 -map 1 -c copy {marks} film.mkv")
    return read_subtitles(folder / "film.mkv")


@pytest.mark.parametrize(
    "marks",
    [
        "-metadata:s:0 language=fre -metadata:s:1 language=eng",
        "-metadata:s:1 title=English",
        "-metadata:s language=eng -disposition:0 forced+default",
        "-metadata:s language=eng -metadata:s:0 title=Signs",
        "-metadata:s language=eng -metadata:s:0 title=SDH",
        "-metadata:s language=eng -metadata:s:0 title=Forced -metadata:s:1 title=SDH",
        "-metadata:s language=eng -metadata:s:0 NUMBER_OF_FRAMES=12 -metadata:s:1 NUMBER_OF_FRAMES=900",
    ],
)
def test_the_full_english_track_is_chosen(tmp_path, marks):
    assert two_tracks(tmp_path, marks).cues[0].text.plain == "Second."


def test_without_an_english_track_the_others_are_named(tmp_path):
    with pytest.raises(FileError, match="marked as English, only: fr, untagged"):
        two_tracks(tmp_path, "-metadata:s:0 language=fre")


def test_a_video_without_subtitles_is_refused(tmp_path):
    ffmpeg(tmp_path, f"{PICTURE} -c:v mpeg4 film.mkv")
    with pytest.raises(FileError, match="has no subtitle track"):
        read_subtitles(tmp_path / "film.mkv")


def test_pictures_are_refused(tmp_path):
    write(tmp_path / "in.srt", SUBRIP)
    ffmpeg(tmp_path, "-i in.srt -c copy film.mkv")
    video = tmp_path / "film.mkv"
    video.write_bytes(video.read_bytes().replace(b"S_TEXT/UTF8", b"S_HDMV/PGS\0"))
    with pytest.raises(FileError, match="pictures, not text"):
        read_subtitles(video)


def test_half_a_video_does_not_pass_for_the_whole(tmp_path):
    write(tmp_path / "in.srt", SUBRIP)
    ffmpeg(tmp_path, f"{PICTURE} -i in.srt -c:v mpeg4 -c:s copy film.mkv")
    video = tmp_path / "film.mkv"
    os.truncate(video, video.stat().st_size // 2)
    with pytest.raises(FileError, match="cut short"):
        read_subtitles(video)


@pytest.mark.parametrize("muxing", ["-c:s copy film.mkv", "-c:s ass -live 1 film.mkv", "-c:s mov_text film.mp4"])
def test_a_damaged_video_gives_all_its_subtitles_or_none(tmp_path, muxing):
    write(tmp_path / "in.srt", srt(*(f"This is line {number}." for number in range(100))))
    ffmpeg(tmp_path, f"-f lavfi -i testsrc=s=32x32:r=1:d=303 -i in.srt -c:v mpeg4 {muxing}")
    video = tmp_path / muxing.split()[-1]
    data, whole = video.read_bytes(), read_subtitles(video).cues
    middle, last = data.index(b"This is line 50."), data.index(b"This is line 99.")
    lossy = [
        data[:middle] + bytes(len(data) // 5) + data[middle + len(data) // 5 :],
        data[: middle + 4] + bytes(12) + data[middle + 16 :],
        data[:middle] + b"\xff\xfe" + data[middle + 2 :],
        data[: last - 20],
    ]
    for damaged in lossy:
        video.write_bytes(damaged)
        for _ in range(2):
            with pytest.raises(FileError, match="damaged"):
                read_subtitles(video)
    for cut in range(50, 1500, 130):
        video.write_bytes(data[:-cut])
        with suppress(FileError):
            assert read_subtitles(video).cues == whole


@pytest.mark.parametrize(
    ("marks", "name"),
    [
        ("-disposition:0 forced", "film.pl.forced.srt"),
        ("-metadata:s:0 title=Signs/Songs", "film.pl.forced.srt"),
        ("-metadata:s:0 title=Foreign_dialogue", "film.pl.forced.srt"),
        ("-disposition:0 forced -metadata:s:0 title=Full", "film.pl.srt"),
    ],
)
def test_forced_subtitles_are_named_as_such(cli, loaded, marks, name):
    write(Path("in.srt"), srt("Good night."))
    ffmpeg(Path(), f"-i in.srt -c copy {marks} film.mkv")
    assert cli("translate", "film.mkv", "--tgt", "pl").status == 0
    assert [path.name for path in Path().glob("film.pl*")] == [name]
    assert Translator("pl", ScriptedEngine()).translate_file("film.mkv").save(overwrite=True).name == name


def test_a_commentary_does_not_pass_for_the_film(tmp_path):
    with pytest.raises(FileError, match="those of a commentary"):
        two_tracks(tmp_path, "-metadata:s:0 language=fre -metadata:s:1 language=eng -disposition:1 comment")


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("-metadata:s:a language=pol", "----"),
        ("-metadata:s:a title=Lektor", "----"),
        ("-metadata:s:a title=Russian", "----"),
        ("-disposition:a dub", "----"),
        ("-metadata:s:a language=fre -disposition:a original", "mffm"),
    ],
)
def test_a_voice_over_is_not_taken_for_the_actors(tmp_path, marks, expected):
    record(tmp_path, [MAN, WOMAN, WOMAN, MAN])
    ffmpeg(tmp_path, f"-i film.wav -i film.srt -c copy {marks} film.mkv")
    assert heard(tmp_path, None, "film.mkv") == expected


def test_a_video_is_heard_unless_other_sound_is_named(tmp_path):
    record(tmp_path, [MAN, WOMAN, WOMAN, MAN])
    record(tmp_path, [WOMAN, MAN, MAN, WOMAN], name="other")
    ffmpeg(tmp_path, "-i film.wav -i film.srt -c copy film.mkv")
    ffmpeg(tmp_path, "-i film.srt -c copy mute.mkv")
    assert heard(tmp_path, None, "film.mkv") == "mffm"
    assert heard(tmp_path, "other.wav", "film.mkv") == "fmmf"
    assert heard(tmp_path, None, "mute.mkv") == "----"


@pytest.fixture
def film(cli, downloaded_model):
    record(Path(), [MAN, WOMAN, WOMAN, MAN])
    ffmpeg(Path(), "-i film.wav -i film.srt -c copy Film.de.mkv")


def test_a_video_is_translated_under_its_whole_name_and_never_read_at_once(cli, loaded, film, monkeypatch):
    read_bytes = Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda p: pytest.fail(str(p)) if p.suffix == ".mkv" else read_bytes(p))
    assert cli("translate", "Film.de.mkv", "--tgt", "pl", "--report", "r.json", "--fail-on", "none").status == 0
    lines = json.loads(Path("r.json").read_text(encoding="utf-8"))["lines"]
    assert [line["tags"]["speaker_gender"] for line in lines] == ["male", "female", "female", "male"]
    assert len(formats.read(Path("Film.de.pl.srt")).cues) == 4


def test_media_goes_with_one_film(cli, film):
    assert cli("translate", ".", "--tgt", "pl", "--media", "film.wav").status == 2


@pytest.mark.parametrize("evidence", ["--media", "--source"])
def test_repair_acts_on_a_voice_with_infer(cli, film, evidence):
    record(Path(), [(pitch, "Wczoraj byłem w domu sam.") for pitch in (MAN, WOMAN, WOMAN, MAN)], name="film.pl")
    mended = cli("repair", "film.pl.srt", "--tgt", "pl", evidence, "Film.de.mkv", "--infer", "-o", "-").out
    assert (mended.count("byłem"), mended.count("byłam")) == (2, 2)


def test_a_video_is_no_translation_to_check(cli, film):
    ended = cli("check", "Film.de.mkv", "--tgt", "pl")
    assert (ended.status, "is a video" in ended.err) == (2, True)


def test_the_missing_extra_is_named(cli, film, monkeypatch):
    monkeypatch.setattr("subtrans.support.extras.find_spec", lambda _: None)
    assert '".[media]"' in cli("translate", "Film.de.mkv", "--tgt", "pl").err


def test_the_header_lists_the_tracks(tmp_path):
    from subtrans.media.subtitles import list_tracks

    write(tmp_path / "a.srt", srt("First."))
    marks = (
        "-metadata:s:0 language=eng -disposition:0 hearing_impaired -metadata:s:1 language=pol -disposition:1 forced"
    )
    ffmpeg(tmp_path, f"-i a.srt -map 0 -map 0 -map 0 -c copy {marks} -metadata:s:2 title=Commentary film.mkv")
    found = [(t.language, t.forced, t.sdh, t.text, t.commentary) for t in list_tracks(tmp_path / "film.mkv")]
    assert found == [
        ("en", False, True, True, False),
        ("pl", True, False, True, False),
        (None, False, False, True, True),
    ]


@pytest.mark.parametrize(("title", "language"), [("Brazilian", "pt-BR"), ("Português-BR", "pt-BR"), ("Iberian", "pt")])
def test_the_title_shows_a_brazilian_track(tmp_path, title, language):
    from subtrans.media.subtitles import list_tracks

    write(tmp_path / "a.srt", srt("Primeiro."))
    ffmpeg(tmp_path, f"-i a.srt -c copy -metadata:s:0 language=por -metadata:s:0 title={title} film.mkv")
    assert [track.language for track in list_tracks(tmp_path / "film.mkv")] == [language]
