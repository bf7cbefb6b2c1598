"""`--update` after the source has been revised."""

import json
from pathlib import Path

import pytest

from subtrans.engines.settings import EngineSettings
from tests.batch.project import HER, HOME, NIGHT, RAIN, WHERE, edit, texts, timed, translate
from tests.fakes import PHRASES, ScriptedEngine, srt, write

FILM = (1, 3, HOME), (4, 6.5, WHERE), (8, 9.5, NIGHT)
MORE = {"Where were you last night?": "Gdzie byłeś wczoraj?", "Hello.": "Cześć."}


@pytest.fixture(autouse=True)
def engine(cli, monkeypatch):
    engine = ScriptedEngine(PHRASES | MORE)
    monkeypatch.setattr(EngineSettings, "open", lambda *_, **__: engine)
    write(Path("film.srt"), timed(*FILM))
    translate(cli)
    edit("Gdzie byłeś?", "No i gdzie?")
    return engine


def revise(cli, *cues):
    write(Path("film.srt"), timed(*cues))
    return json.loads(translate(cli, "--update", "--json").out)


def output():
    return Path("film.pl.srt").read_text("utf-8")


def test_a_shift_moves_every_cue_and_rewords_none(cli, engine):
    engine.phrases = dict.fromkeys(PHRASES, "Co innego.")
    for _ in range(2):
        assert revise(cli, *((start + 0.04, end + 0.04, text) for start, end, text in FILM))["conflicts"] == []
        assert output() == timed((1.04, 3.04, "Byłem w domu."), (4.04, 6.54, "No i gdzie?"), (8.04, 9.54, "Dobranoc."))


def test_a_line_that_looks_back_is_refreshed_with_the_line_before_it(cli, engine):
    engine.phrases = PHRASES | {"Where's the spoon?": "Gdzie łyżka?", "I washed it.": "Umyłem ją."}
    revise(cli, *FILM, (11, 13, "Where's the spoon?"), (13, 15, "I washed it."), (15, 17, RAIN))
    engine.phrases = PHRASES | {"Where's the fork?": "Gdzie widelec?", "I washed it.": "Umyłem go.", RAIN: "Leje."}
    revise(cli, *FILM, (11, 13, "Where's the fork?"), (13, 15, "I washed it."), (15, 17, RAIN))
    assert texts()[3:] == ["Gdzie widelec?", "Umyłem go.", "Pada deszcz."]


def test_the_frames_that_repeat_a_line_are_refreshed_with_it(cli):
    for shift, gender in ((0, "male"), (0.04, "female")):
        write(Path("film.meta.yaml"), f"lines: [{{time: 0:10-0:20, speaker_gender: {gender}}}]")
        frames = ((11 + shift + n / 10, 11.1 + shift + n / 10, HOME) for n in range(4))
        revise(cli, *FILM, *frames)
    assert texts()[3:] == ["Byłam w domu."] * 4


@pytest.mark.parametrize("stray", [b"\n\nNapisy: Ma\xb3gorzata\n", b" \xa9\n"])
def test_a_stray_byte_garbles_no_edit(cli, stray):
    edit("No i gdzie?", "Gdzież ty byłeś, Łukaszu?")
    Path("film.pl.srt").write_bytes(before := Path("film.pl.srt").read_bytes().rstrip() + stray)
    write(Path("film.meta.yaml"), HER)
    run = cli("translate", "film.srt", "--tgt", "pl", "--update")
    after = Path("film.pl.srt").read_bytes()
    assert (
        after == before if run.status else ("Byłam".encode() in after and "Gdzież ty byłeś, Łukaszu?".encode() in after)
    )


def test_a_better_model_refreshes_an_unrevised_film(cli, engine):
    engine.phrases = PHRASES | {NIGHT: "Dobrej nocy."}
    revise(cli, *FILM)
    assert texts() == ["Byłem w domu.", "No i gdzie?", "Dobrej nocy."]


def test_a_reworded_line_is_a_conflict_until_it_is_edited_again(cli):
    cues = FILM[0], (4, 6.5, "Where were you last night?"), (8, 9.5, "Hello.")
    assert [revise(cli, *cues)["conflicts"] for _ in range(2)] == [[2], [2]]
    assert texts() == ["Byłem w domu.", "No i gdzie?", "Cześć."]
    edit("No i gdzie?", "No i gdzie wczoraj?")
    assert (revise(cli, *cues)["conflicts"], texts()[1]) == ([], "No i gdzie wczoraj?")


def test_an_edit_leaves_with_its_scene_and_returns_with_it(cli):
    assert "No i gdzie?" in revise(cli, FILM[0], (4, 5.5, NIGHT))["notes"][0]
    assert output() == timed((1, 3, "Byłem w domu."), (4, 5.5, "Dobranoc."))
    revise(cli, *FILM)
    revise(cli, *FILM)
    assert output() == timed((1, 3, "Byłem w domu."), (4, 6.5, "No i gdzie?"), (8, 9.5, "Dobranoc."))


def test_an_edit_stays_if_only_its_subtitle_was_dropped(cli):
    before = output()
    assert "No i gdzie?" in revise(cli, FILM[0], FILM[2])["notes"][0]
    assert output() == before
    assert (revise(cli, *FILM)["conflicts"], output()) == ([], before)


def test_an_edited_cue_that_the_source_splits_or_joins_is_not_doubled(cli):
    revise(cli, FILM[0], (4, 5, "Where"), (5.1, 6.7, "were you?"), FILM[2])
    assert output() == timed((1, 3, "Byłem w domu."), (4, 6.7, "No i gdzie?"), (8, 9.5, "Dobranoc."))
    revise(cli, FILM[0], (4, 9.5, f"{WHERE} {NIGHT}"))
    assert texts() == ["Byłem w domu.", "No i gdzie?", "Dobranoc."]


def test_an_untouched_cue_is_split_as_the_source_is(cli):
    revise(cli, (1, 2, "I was"), (2, 3, "at home."), *FILM[1:])
    assert (" ".join(texts()[:2]), texts()[2:]) == ("Byłem w domu.", ["No i gdzie?", "Dobranoc."])


@pytest.mark.parametrize(("source_moves", "expected"), [(0, 20), (20, 20), (5, 25)])
def test_the_users_own_offset_is_kept_and_never_doubled(cli, source_moves, expected):
    theirs = (1, 3, "Byłem w domu."), (4, 6.5, "No i gdzie?"), (8, 9.5, "Dobranoc."), (11, 12, "Pada deszcz.")
    write(Path("film.pl.srt"), timed(*((start + 20, end + 20, text) for start, end, text in theirs[:3])))
    revise(cli, *((start + source_moves, end + source_moves, text) for start, end, text in (*FILM, (11, 12, RAIN))))
    assert output() == timed(*((start + expected, end + expected, text) for start, end, text in theirs))


def test_an_edit_that_a_translation_once_equalled_is_still_an_edit(cli):
    edit("Byłem", "Byłam")
    for gender in ("female", "male"):
        write(Path("film.meta.yaml"), HER.replace("female", gender))
        translate(cli, "--update")
        assert texts()[0] == "Byłam w domu."


def test_swapped_texts_are_edits(cli):
    write(Path("film.pl.srt"), timed((1, 3, "Dobranoc."), (4, 6.5, "No i gdzie?"), (8, 9.6, "Byłem w domu.")))
    write(Path("film.meta.yaml"), HER)
    translate(cli, "--update")
    assert texts() == ["Dobranoc.", "No i gdzie?", "Byłem w domu."]


def test_the_report_shows_the_users_wording(cli):
    write(Path("film.srt"), timed(*FILM, (11, 15, f"{RAIN} Nobody knows this line.")))
    translate(cli, "--update")
    edit("Nobody knows this line.", "Nikt & nic.")
    write(Path("film.meta.yaml"), HER)
    assert cli("translate", "film.srt", "--tgt", "pl", "--update", "--report", "r.json").status == 0
    lines = json.loads(Path("r.json").read_bytes())["lines"]
    assert [(line["text"], line["kept"], line["unused"]) for line in lines] == [
        ("Byłam w domu.", False, None),
        ("No i gdzie?", True, "Gdzie byłaś?"),
        ("Dobranoc.", False, None),
        ("Pada deszcz.", True, None),
        ("Nikt & nic.", True, None),
    ]
    translate(cli, "--update", "--report", "r.html")
    assert "Nikt &amp; nic." in Path("r.html").read_text("utf-8")


def ass(styles, *events):
    header = "[Script Info]\r\nScriptType: v4.00+\r\n\r\n[V4+ Styles]\r\nFormat: Name, Fontsize\r\n"
    lines = [f"Dialogue: 0,0:00:{at:02}.00,0:00:{at + 1:02}.50,{style},,0,0,0,,{text}" for at, style, text in events]
    fields = "[Events]\r\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text"
    return header + "\r\n".join([*(f"Style: {style}" for style in styles), "", fields, *lines, "", "[Fonts]", ""])


def test_styles_that_either_side_changed_are_kept(cli):
    write(Path("film.ass"), ass(["A,20", "B,20"], (1, "A", HOME), (4, "A", NIGHT)))
    translate(cli, source="film.ass")
    write(Path("film.pl.ass"), ass(["A,33", "B,20"], (1, "B", "Byłem w domu."), (4, "A", "Śpij.")))
    write(Path("film.ass"), ass(["A,20", "B,20", "C,9"], (2, "A", HOME), (5, "B", NIGHT), (8, "C", RAIN)))
    translate(cli, "--update", source="film.ass")
    expected = ass(["A,33", "B,20", "C,9"], (2, "B", "Byłem w domu."), (5, "B", "Śpij."), (8, "C", "Pada deszcz."))
    assert Path("film.pl.ass").read_bytes().decode() == expected


def test_comments_and_settings_of_webvtt_are_kept(cli):
    translate(cli, "-o", "out.vtt")
    edit("\n\n00:00:04", "\n\nNOTE ask Ola\n\nsecond\n00:00:04", "out.vtt")
    edit("06.500", "06.500 line:0", "out.vtt")
    write(Path("film.srt"), timed((5, 7.5, WHERE), (9, 10.5, NIGHT), (12, 13, RAIN)))
    translate(cli, "-o", "out.vtt", "--update")
    assert Path("out.vtt").read_text("utf-8") == (
        "WEBVTT\n\nNOTE ask Ola\n\nsecond\n00:00:05.000 --> 00:00:07.500 line:0\nGdzie byłeś?\n\n"
        "00:00:09.000 --> 00:00:10.500\nDobranoc.\n\n00:00:12.000 --> 00:00:13.000\nPada deszcz.\n\n"
    )


@pytest.mark.parametrize("suffix", [".srt", ".vtt", ".ass", ".ssa", ".sub", ".mpl", ".txt"])
def test_an_untouched_output_becomes_what_a_new_translation_would_be(cli, suffix):
    translate(cli, "-o", f"old{suffix}", "--fps", "23.976")
    write(Path("film.srt"), timed((0.5, 1.5, RAIN), (2.04, 4.04, HOME), (9.04, 10.54, NIGHT), (12, 14, "Hello.")))
    translate(cli, "-o", f"old{suffix}", "--update")
    translate(cli, "-o", f"new{suffix}", "--fps", "23.976")
    assert Path(f"old{suffix}").read_bytes() == Path(f"new{suffix}").read_bytes()


def test_ranges_are_not_put_on_a_new_cut_that_came_in_another_folder(cli):
    translate(cli, "--update", "--speaker-meta", write(Path("cast.yaml"), HER))
    arguments, new = ("--update", "-o", "film.pl.srt"), write(Path("v2/film.srt"), srt(RAIN, HOME, WHERE))
    assert "--forget ranges" in translate(cli, *arguments, source=new, status=1).err
    write(Path("cast.yaml"), HER.replace("1-2", "2-3"))
    translate(cli, *arguments, "--forget", "ranges", source=new)
    assert texts() == ["Pada deszcz.", "Byłam w domu.", "No i gdzie?"]
