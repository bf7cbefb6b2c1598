from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans import Options, Translator, formats
from tests.batch.project import HOME, NIGHT, RAIN, edit, texts, translate
from tests.cli.conftest import cli, loaded
from tests.fakes import ScriptedEngine, srt, write

__all__ = ["cli", "loaded"]


def stripped(*cues):
    """The cues that are left, from an engine that leaves every line in English."""
    result = Translator("pl", ScriptedEngine({}), options=Options(sdh=False)).translate_subtitles(srt(*cues, "End."))
    return [block.split("\n", 2)[2] for block in result.text.strip().split("\n\n")][:-1]


@pytest.mark.parametrize(
    ("cue", "left"),
    [
        ("[door slams]", None),
        ("- [sighs]\n- (THUNDER)", None),
        ("♪ ♪", None),
        ("[♪♪]", None),
        ("ANNA:", None),
        ("<i>[phone ringing\nin the distance]</i>", None),
        ("ANNA: Sit down.", "Sit down."),
        ("[Anna] <i>Sit down.</i>", "<i>Sit down.</i>"),
        ("<i>MAN (on radio):</i>\nSit down.", "Sit down."),
        ("{\\an8}(sighs) Sit down.", "{\\an8}Sit down."),
        ("Sit down. [sighs]\nRight now.", "Sit down.\nRight now."),
        ("Sit [coughs] down [sighs].", "Sit down."),
        ("Sit down. [Laughs].", "Sit down."),
        ("- [gasps]\n- Sit down.", "Sit down."),
        ("- Sit down.\n- [gasps]", "Sit down."),
        ("- [gasps] Sit down.\n- TOM: Why?", "- Sit down.\n- Why?"),
        ("ANNA: Sit down.\nTOM: Why?", "- Sit down.\n- Why?"),
        ("♪ Sit down by me ♪", "♪ Sit down by me ♪"),
        ("I left (too late) at once.", "I left (too late) at once."),
        ("It was at 10:30.", "It was at 10:30."),
    ],
)
def test_what_is_left_of_a_cue(cue, left):
    assert stripped(cue) == ([left] if left else [])


def test_a_description_may_run_over_two_cues():
    assert stripped("Sit down. [man shouting", "in the street]", "Why?") == ["Sit down.", "Why?"]


@given(st.lists(st.lists(st.sampled_from(["[sighs]", "\n- ", "\nTOM: ", " ", "Go on.", "<i>so</i>", "♪"]), max_size=6)))
def test_no_speech_is_lost_and_no_description_stays(cues):
    cues = [text for parts in cues if (text := "".join(parts).replace(" \n", "\n").strip()) and "\n\n" not in text]
    left = "\n".join(stripped(*cues))
    assert (left.count("Go on."), left.count("sighs")) == ("".join(cues).count("Go on."), 0)


@pytest.mark.parametrize("suffix", [".srt", ".vtt", ".ass", ".ttml"])
def test_labels_are_learnt_from_and_the_choice_is_remembered(cli, loaded, suffix):
    english = formats.parse(srt("[thunder]", f"ANNA: {HOME}", NIGHT), "film")
    source, output = write(Path(f"film.en.sdh{suffix}"), formats.render(english, {}, suffix)), f"film.pl{suffix}"
    write(Path("meta.yaml"), "characters: {Anna: female}")
    translate(cli, "--no-sdh", source=source)
    assert texts(output) == ["Byłam w domu.", "Dobranoc."]
    edit("Dobranoc.", "Śpij.", output)
    english = formats.parse(srt("[thunder]", f"ANNA: {HOME}", NIGHT, f"[sighs] {RAIN}"), "film")
    write(source, formats.render(english, {}, suffix))
    assert "as before: --no-sdh" in translate(cli, "--update", source=source).err
    assert texts(output) == ["Byłam w domu.", "Śpij.", "Pada deszcz."]
    translate(cli, "--update", "--forget", "no-sdh", source=source)
    assert texts(output)[:3] == ["[thunder]", "ANNA: Byłam w domu.", "Śpij."]


def test_the_api_names_its_output_without_sdh(tmp_path):
    source = write(tmp_path / "film.en.cc.srt", srt("[thunder]", NIGHT))
    output = Translator("pl", ScriptedEngine(), options=Options(sdh=False)).translate_file(source).save()
    assert (output.name, texts(output)) == ("film.pl.srt", ["Dobranoc."])
