"""What answers, edits and other programs do to the two files."""

import pytest

from subtrans.batch.jobs import Destination
from subtrans.batch.local import locally
from subtrans.batch.plan import plan
from subtrans.batch.run import run
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from tests.fakes import srt, write
from tests.web.conftest import CAST, FILM, eventually


def update(studio):
    """`translate --update`."""
    jobs, options = (
        plan([Input(studio.source)], ["pl"], Destination(str(studio.output), existing="update")),
        Options(voices=False),
    )
    [outcome] = run(jobs, options, locally(lambda _: studio.engine, options))
    return outcome


def test_an_answer_is_saved_and_reworded_before_the_output_has_caught_up(studio):
    studio.start().settled()
    with studio.held():
        news = studio.say(1, speaker="anna")
        assert "speaker: Anna" in studio.meta.read_text() and "Byłam" not in studio.output.read_text()
    assert news["saving"] and news["rows"][0]["texts"][0]["text"] == "Byłam w domu."
    assert news["rows"][0]["parts"][0]["who"]["speaker"] == ["Anna", "meta", None, False]
    assert "film" not in news and "glossary" not in news
    assert studio.written()[0] == "Byłam w domu."
    assert studio.state(studio.settled()["version"])["rows"] == []
    assert update(studio).message == "cues refreshed: 0"


def test_a_server_is_not_asked_again_after_an_answer(studio):
    studio.start().settled()
    asked = len(studio.engine.requests)
    studio.say(1, speaker="Anna")
    assert studio.written()[0] == "Byłam w domu." and len(studio.engine.requests) == asked


def test_a_second_answer_corrects_the_first_in_place(studio):
    studio.start()
    for facts in ({"speaker_gender": "male"}, {"speaker": "Tom"}, {"addressee": ["Tom"]}, {"speaker": "Anna"}):
        studio.say(1, **facts)
    assert studio.meta.read_text() == CAST + "lines:\n  - {cues: 1, text: I was at home., speaker: Anna, to: Tom}\n"
    studio.do("person", name="Anna", gender="male")
    assert "  Anna: male  # the lead\n" in studio.meta.read_text() and studio.written()[0] == "Byłem w domu."


def test_an_answer_beats_a_narrower_entry(studio):
    studio.start("I was at home", "all day.", meta=CAST + "lines:\n  - {cues: [1, 2], speaker: Tom}\n")
    studio.say(2, speaker="Anna")
    assert " ".join(studio.written()) == "Byłam w domu cały dzień."


def test_each_turn_of_a_cue_has_its_own_speaker(studio):
    studio.start("- I was at home.\n- I bought the bread. I was at home.")
    studio.say(1, speaker="Tom")
    studio.say(1, part=1, speaker="Anna")
    assert studio.written() == ["- Byłem w domu.\n- Kupiłam chleb. Byłam w domu."]


def test_formality_from_a_point_on(studio):
    studio.start(*["Where are you?", "It is raining."] * 2, meta=CAST + "lines: [{cues: 1-4, speaker: Tom, to: Anna}]")
    studio.do("pair", names=["Tom", "Anna"], formality="formal", mutual=False)
    studio.do("pair", names=["Anna", "Tom"], formality="informal", since=9000)
    assert studio.written()[::2] == ["Gdzie pani jest?", "Gdzie jesteś?"]
    assert [period["since"] for period in studio.state()["people"]["pairs"][0]["periods"]] == [0, 9000]
    studio.do("pair", names=["Anna", "Tom"], formality="informal")
    assert studio.written()[0] == "Gdzie jesteś?"


def test_a_term_reaches_the_output(studio):
    studio.engine.phrases = studio.engine.phrases | {"The napęd is broken.": "Napęd jest zepsuty."}
    studio.start("The drive is broken.")
    studio.do("term", term="drive", translation="napęd")
    assert "drive: {pl: napęd}" in studio.meta.read_text() and studio.written() == ["Napęd jest zepsuty."]


@pytest.mark.parametrize("typed", ["Siedziałem w domu.", "Byłem w domu."])
def test_a_hand_edit_outlasts_answers_updates_and_restarts(studio, typed):
    studio.start().type(1, typed)
    studio.say(1, speaker="Anna")
    assert studio.written()[0] == typed and studio.row(1)["offered"] == "Byłam w domu."
    studio.stop()
    update(studio)
    assert studio.start().written()[0] == typed and studio.row(1)["texts"][0]["edited"]
    studio.type(1, None)
    assert studio.written()[0] == "Byłam w domu." and not studio.row(1)["texts"][0]["edited"]


def test_an_edit_keeps_the_markup_and_cannot_forge_a_cue(studio):
    studio.start("<i>It is raining.</i>", "Good night.").type(1, "Leje deszcz.")
    assert "<i>Leje deszcz.</i>" in studio.output.read_text()
    studio.type(2, "a\n\n7\n00:00:01,000 --> 00:00:02,000\nb")
    assert len(studio.written()) == 2


def test_undo_and_redo_go_through_answers_and_edits(studio):
    studio.start(meta=None)
    before = studio.output.read_bytes()
    studio.say(1, speaker_gender="female")
    studio.type(1, "W domu.")
    assert studio.do("undo")["redo"] and studio.written()[0] == "Byłam w domu."
    studio.do("undo")
    studio.settled()
    assert studio.output.read_bytes() == before and not studio.meta.exists()
    assert "nothing to undo" in studio.do("undo")["error"]
    studio.do("redo")
    studio.do("redo")
    assert studio.written()[0] == "W domu." and "female" in studio.meta.read_text()


def test_another_program_s_meta_yaml_is_followed_and_never_undone(studio):
    studio.start().say(1, speaker="Anna")
    studio.settled()
    theirs = studio.meta.read_text().replace("female", "male") + "# mine\n"
    write(studio.meta, theirs)
    eventually(lambda: studio.texts()[0] == "Byłem w domu.")
    assert "film.meta.yaml was changed" in studio.state()["notice"][1]
    assert "edited meanwhile" in studio.do("undo")["error"] and studio.meta.read_text() == theirs


def test_a_broken_meta_yaml_is_reported_until_it_is_mended(studio):
    studio.start().settled()
    write(studio.meta, "lines: [\n")
    assert "not valid YAML" in eventually(lambda: studio.state()["problem"])
    assert "not valid YAML" in studio.say(1, speaker="Anna")["error"] and studio.meta.read_text() == "lines: [\n"
    studio.type(3, "Leje.")
    write(studio.meta, CAST + "lines: [{cues: 1, speaker: Anna}]\n")
    eventually(lambda: studio.texts()[0] == "Byłam w domu.")
    assert studio.written()[2] == "Leje." and not studio.state()["problem"]


def test_another_program_s_edits_to_the_output_show_and_stay(studio):
    studio.start().settled()
    added = "\n\n9\n00:00:30,000 --> 00:00:31,000\nKoniec\n"
    write(studio.output, studio.output.read_text().replace("Byłem w domu.", "Byłem u siebie.").rstrip() + added)
    stale = studio.do("text", 1, before="Byłem w domu.", text="Moje.")
    assert "edited elsewhere" in stale["error"]
    studio.say(4, speaker="Anna")
    assert studio.written() == studio.texts() and studio.texts()[0::5] == ["Byłem u siebie.", "Koniec"]


def test_a_removed_output_is_written_again_only_on_request(studio):
    studio.start().settled()
    studio.output.unlink()
    assert "moved or removed" in eventually(lambda: studio.state()["problem"]) and not studio.output.exists()
    studio.do("retry")
    assert studio.written()[0] == "Byłem w domu."


def test_revised_subtitles_are_read_again_and_a_stale_answer_is_refused(studio):
    studio.start().type(3, "Leje.")
    old = studio.row(1)["key"]
    write(studio.source, srt("Good night.", *FILM))
    eventually(lambda: len(studio.state()["order"]) == 6)
    assert studio.written()[3] == "Leje."
    stale = {"do": "line", "cue": 0, "key": old, "part": 0, "facts": {"speaker": "Anna"}}
    assert "have changed" in studio.client.post("act", json=stale).json()["error"]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"do": "person", "name": "A, B"}, "without a comma"),
        ({"do": "person", "name": "Anna", "gender": "mixed", "number": "singular"}, "only a group"),
        ({"do": "pair", "names": ["Anna", "anna"], "formality": "formal"}, "two people"),
        ({"do": "voice", "voice": "7", "name": "Anna"}, "no voice 7"),
        ({"do": "term", "term": " "}, "a term is"),
        ({"do": "film", "formality": "rude"}, "formality"),
    ],
)
def test_a_wrong_answer_changes_nothing(studio, action, message):
    assert message in studio.start().do(**action)["error"] and studio.meta.read_text() == CAST


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"sdh": False}, ["Byłam w domu.", "Kupiłem."]),
        ({"bilingual": True}, ["[door slams]", "ANNA: Byłam w domu.\nANNA: I was at home.", "Kupiłem."]),
        ({"lyrics": False}, ["[door slams]", "ANNA: Byłam w domu.", "Kupiłem."]),
    ],
)
def test_the_page_and_the_output_agree_under_translate_s_options(studio, options, expected):
    cues = "[door slams]", "ANNA: I was at home.", "♪ Good night ♪\nI bought the bread."
    studio.start(*cues, meta="characters: {Anna: male}", options=Options(**options)).type(3, "Kupiłem.")
    studio.settled()
    with studio.held():
        studio.do("person", name="Anna", gender="female")
        assert studio.texts() == expected
    studio.say(3, part=1, speaker="Anna")
    assert studio.written() == expected and "{cues: 3, sentence: 2, speaker: Anna" in studio.meta.read_text()


def test_a_description_replaces_only_a_name_that_it_belies(studio):
    studio.start()
    for number, name in enumerate(("Kim", "Tom"), 1):
        studio.say(number, speaker=name)
        studio.say(number, speaker_gender="female")
    assert "speaker: Kim" in studio.meta.read_text() and "speaker: Tom" not in studio.meta.read_text()
