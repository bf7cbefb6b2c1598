from pathlib import Path

import pytest

from subtrans import Options, Translator
from subtrans.batch import series
from subtrans.batch.jobs import Destination
from subtrans.batch.local import locally
from subtrans.batch.plan import plan
from subtrans.batch.run import run
from subtrans.pipeline.inputs import Input
from tests.fakes import Fickle, ScriptedEngine, srt, write

SAW, LOST, SOLD = "We saw the Iron Gate.", "We lost the Iron Gate.", "We sold the Iron Gate."
GATE = {
    "Iron Gate": "Eisentor",
    SAW: "Wir sahen das Eisentor.",
    LOST: "Wir verloren die Stahlpforte.",
    SOLD: "Wir verkauften die Stahlpforte.",
    "We lost the Eisentor.": "Wir verloren das Eisentor.",
    "We sold the Eisentor.": "Wir verkauften das Eisentor.",
}


def translate(folder, engine, **options):
    """The lines of each file that is translated, by its path in the folder."""
    jobs, options = plan([Input(folder)], ["de"], Destination()), Options(**options)
    outcomes = [each for each in run(jobs, options, locally(lambda _: engine, options)) if each.result]
    return {str(o.job.source.path.relative_to(folder)): [line.text for line in o.result.lines] for o in outcomes}


@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        ("pilot.srt", "finale.srt", False),
        ("Rocky 2.srt", "Rocky 3.srt", False),
        ("300.srt", "21.srt", False),
        ("Subs/alpha.srt", "Subs/beta.srt", False),
        ("Show.S01/01.srt", "Other.S01/02.srt", False),
        ("Show - 01.srt", "Other - 02.srt", False),
        ("[Team] Show - 01 [720p].srt", "[Team] Show - 02 [720p].srt", True),
        ("Episode 1.srt", "Episode 2.srt", True),
        ("Show.S01E01.en.srt", "show s01e02 The Gate.srt", True),
        ("Show (2019) - S01E01.srt", "Show (2019) - S01E02.srt", True),
        ("Season 1/01.srt", "Season 2/01.srt", True),
        ("Show.S01.1080p/Show.S01E01.srt", "Show.S02.720p/Show.S02E01.srt", True),
        ("Subs/Show.S01E01/2_English.srt", "Subs/Show.S01E02/2_English.srt", True),
        ("Show.S01E01.srt", "Other.S01E02.srt", False),
        ("Show/Season 1/01.srt", "Other/Season 1/02.srt", False),
        ("Alpha (1999).srt", "Beta.2004.en.srt", False),
    ],
)
def test_a_term_keeps_one_translation_across_a_series_and_no_further(tmp_path, first, second, together):
    write(tmp_path / first, srt(SAW))
    write(tmp_path / second, srt(LOST))
    lines = translate(tmp_path, ScriptedEngine(GATE, {}))
    assert lines[first] == [GATE[SAW]]
    assert lines[second] == ["Wir verloren das Eisentor." if together else GATE[LOST]]


@pytest.mark.parametrize(("meta", "together"), [("characters: {Anna: female}", True), ("formality: formal", False)])
def test_a_cast_for_the_folder_makes_a_series(tmp_path, meta, together):
    for name, text in {"pilot.srt": srt(SAW), "finale.srt": srt(LOST), "meta.yaml": meta}.items():
        write(tmp_path / name, text)
    assert (translate(tmp_path, ScriptedEngine(GATE, {}))["finale.srt"] != [GATE[LOST]]) == together


def test_a_person_in_one_film_is_a_word_in_the_next(tmp_path):
    write(tmp_path / "one.srt", srt("Ask Dr Autumn.", "Autumn, come here."))
    write(tmp_path / "two.srt", srt("I miss Autumn."))
    translate(tmp_path, engine := ScriptedEngine({}, {}))
    assert {request.names for request in engine.requests if request.text == "I miss Autumn."} == {()}


def test_a_new_episode_follows_those_already_translated_whatever_its_own_drafts_say(tmp_path):
    said = {f"We saw the Iron Gate on day {n}.": f"Wir sahen das Eisentor am Tag {n}." for n in range(5)}
    lost = {f"We lost the Iron Gate on day {n}.": f"Wir verloren die Stahlpforte am Tag {n}." for n in range(9)}
    engine = ScriptedEngine(GATE | said | lost, {})
    write(tmp_path / "e9.srt", srt(*said))
    translate(tmp_path, engine)
    write(tmp_path / "e10.srt", srt(SOLD, *lost))
    (name, lines), *others = translate(tmp_path, engine).items()
    assert (name, lines[0], others) == ("e10.srt", "Wir verkauften das Eisentor.", [])


def test_a_repeated_line_keeps_one_translation_unless_it_looks_back(tmp_path):
    phrases = {
        "Hello.": ("Hallo.", "Hallo."),
        "Morning.": ("Morgen.", "Morgen."),
        "Good luck.": ("Viel Glück.", "Alles Gute."),
        "I broke it.": ("Ich zerbrach ihn.", "Ich zerbrach sie."),
    }
    write(tmp_path / "e1.srt", srt("Morning.", "Good luck.", "I broke it."))
    write(tmp_path / "e2.srt", srt("Hello.", "Good luck.", "Hello.", "I broke it."))
    one, two = translate(tmp_path, Fickle(phrases, {})).values()
    assert one[1] == two[1] == "Viel Glück."
    assert (one[2], two[3]) == phrases["I broke it."]


def test_a_repeated_line_is_worded_for_the_least_room_in_any_episode(tmp_path):
    long, short = "Dafür haben wir gerade leider gar keine Zeit", "Dafür haben wir nun leider gar keine Zeit"
    phrases = {"We have no time for games": [(long, -0.1), (short, -0.11)], "Hello.": "Hallo."}
    write(tmp_path / "e1.srt", srt("We have no time for games"))
    assert Translator("de", ScriptedEngine(phrases, {})).translate_file(tmp_path / "e1.srt").lines[0].text == long
    write(tmp_path / "e2.srt", srt("-Hello.\n-We have no time for games"))
    assert [lines[-1] for lines in translate(tmp_path, ScriptedEngine(phrases, {})).values()] == [short, short]


def test_someone_met_in_one_episode_is_a_person_in_the_others(tmp_path):
    write(tmp_path / "e1.srt", srt("Ask Dr Zarg."))
    write(tmp_path / "e2.srt", srt("I miss Zarg."))
    engine = ScriptedEngine({"Ask Dr Zarg.": "Frag Dr. Zarg.", "I miss Zarg.": "Ich vermisse Zarg."}, {})
    translate(tmp_path, engine)
    assert {request.names for request in engine.requests if request.text == "I miss Zarg."} == {("Zarg",)}


@pytest.mark.parametrize(
    "names", [("e1.srt", "copy.srt", "e1.sdh.srt"), ("S01E01.720p.srt", "S01E02.srt", "S01E01.web.srt")]
)
def test_copies_and_versions_of_one_episode_are_no_series(tmp_path, names):
    for name, text in zip(names, (SAW, SAW, LOST), strict=True):
        write(tmp_path / name, srt(text))
    assert translate(tmp_path, ScriptedEngine(GATE, {}))[names[2]] == [GATE[LOST]]


def test_a_bad_episode_costs_the_others_nothing(tmp_path):
    for name, content in {"e1.srt": srt(SAW), "e2.srt": "\0\0", "e3.srt": srt(LOST)}.items():
        write(tmp_path / name, content)
    assert translate(tmp_path, ScriptedEngine(GATE, {})) == {
        "e1.srt": [GATE[SAW]],
        "e3.srt": ["Wir verloren das Eisentor."],
    }


def test_context_0_keeps_episodes_apart(tmp_path):
    write(tmp_path / "e1.srt", srt(SAW))
    write(tmp_path / "e2.srt", srt(LOST))
    assert translate(tmp_path, ScriptedEngine(GATE, {}), context=0)["e2.srt"] == [GATE[LOST]]


def test_a_long_series_is_read_a_part_at_a_time_and_each_file_once(tmp_path, monkeypatch):
    read, original = [], series.read_sentences
    monkeypatch.setattr(series, "MAX_EPISODES", 2)
    monkeypatch.setattr(series, "read_sentences", lambda one, *rest: read.append(one.path.name) or original(one, *rest))
    for number, text in enumerate([SAW, LOST, SOLD, LOST]):
        write(tmp_path / f"e{number}.srt", srt(text))
    lines = translate(tmp_path, ScriptedEngine(GATE, {}))
    assert (lines["e1.srt"], lines["e3.srt"]) == (["Wir verloren das Eisentor."], [GATE[LOST]])
    assert read == list(lines)


def test_the_api_takes_the_episodes_and_notices_an_edit(tmp_path):
    episodes = [str(write(tmp_path / "e1.srt", srt(SAW))), write(tmp_path / "e2.srt", srt(LOST))]
    translator = Translator("de", ScriptedEngine(GATE, {}))
    assert translator.translate_file(episodes[1], series=episodes).lines[0].text == "Wir verloren das Eisentor."
    write(Path(episodes[0]), srt(SOLD))
    assert translator.translate_file(episodes[1], series=episodes).lines[0].text == GATE[LOST]


def test_the_api_keeps_the_memory_despite_a_missing_episode_and_a_cast_with_ranges(tmp_path):
    episodes = [write(tmp_path / "e1.srt", srt(SAW)), write(tmp_path / "e2.srt", srt(LOST)), tmp_path / "gone.srt"]
    cast = write(tmp_path / "cast.yaml", "scenes: [{cues: 1}]")
    result = Translator("de", ScriptedEngine(GATE, {})).translate_file(episodes[1], speaker_meta=cast, series=episodes)
    assert result.lines[0].text == "Wir verloren das Eisentor."
