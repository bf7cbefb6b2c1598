"""Guesses: addressees by the order of speakers, genders by names and voices, and consistency where little is known."""

import pytest

from subtrans import Flag, Options, Translator, check_file
from subtrans.pipeline.film import understand
from subtrans.speakers import Claim, Origin
from subtrans.speakers.witness import Account
from tests.fakes import PHRASES, ScriptedEngine, srt, write

CAST = "characters: {Anna: female, Tom: male, Eva: female, Will: male}\n"
HOME, WHERE, RAIN = "I was at home.", "Where were you?", "It is raining."


def translated(*cues, phrases=None, language="pl", meta=None, **options):
    engine = ScriptedEngine(PHRASES | (phrases or {}), scores={})
    return Translator(language, engine, options=Options(**options)).translate_subtitles(srt(*cues), speaker_meta=meta)


def heard(before, voices, leanings):
    claims = [Claim(index, "voice", voice, Origin("voice", 0.97)) for index, voice in enumerate(voices)]
    return understand(before.document, "film", before.cast, witnesses=[lambda _: Account(claims, voices=leanings)])


def test_among_several_a_question_is_for_the_one_who_answers(film):
    cues = f"WILL: {RAIN}", f"EVA: {RAIN}", f"ANNA: {HOME}", f"TOM: {WHERE}", "ANNA: No, I was in the garden."
    who = film(*cues, meta=CAST).people[3]
    assert (who.addressee, who.tags.addressee_gender, who.tags.addressee_number) == ("Anna", "female", "singular")
    assert not who.stated_tags.addressee_gender


def test_a_run_has_one_addressee_until_the_words_show_another(film):
    cues = f"ANNA: {RAIN}", f"TOM: Eva, sit. {WHERE} You are late. And you, Will, go home.", f"ANNA: {RAIN}"
    assert [who.addressee for who in film(*cues, meta=CAST).people[1:5]] == ["Eva", "Eva", "Eva", "Will"]


@pytest.mark.parametrize("text", ["Where were you guys?", "Tom, did you guys eat?", "I told you guys about it."])
def test_you_guys_is_never_singular(film, text):
    assert film(f"TOM: {RAIN}", f"ANNA: {text}", f"TOM: {RAIN}", meta=CAST).people[1].tags.addressee_number == "plural"
    pair = CAST + "scenes: [{cues: 1, cast: [Anna, Tom]}]"
    assert film(f"ANNA: {text}", meta=pair).people[0].tags.addressee_number == "plural"


def test_a_call_or_an_order_shows_a_group(film):
    assert film("Nobody move!").people[0].tags.addressee_number == "plural"
    assert film("Where were you ladies?").people[0].tags.addressee_gender == "female"


def test_a_group_is_feminine_only_if_all_the_others_are_women(film):
    def gender(*labels):
        cues = (*(f"{label}: {RAIN}" for label in labels), "TOM: Where were you two?")
        return film(*cues, meta=CAST).people[-1].tags.addressee_gender

    assert (gender("ANNA", "EVA"), gender("ANNA", "WILL")) == ("female", "mixed")


def test_a_first_name_is_evidence_that_the_cast_and_the_words_can_beat(film):
    assert film(f"MONICA: {HOME}").people[0].sure_tags.speaker_gender == "female"
    assert film(f"MONICA: {HOME}", meta="characters: {Monica: male}").people[0].tags.speaker_gender == "male"
    assert film(f"JORDAN: {HOME}", "JORDAN: I'm your mother.").people[0].tags.speaker_gender == "female"
    assert film(f"DR PAUL: {HOME}").people[0].tags.speaker_gender is None


def test_a_short_form_calls_its_owner_but_a_label_is_someone_else(film):
    assert film(f"RACHEL: {RAIN}", "TOM: Sit down, Rach.").people[1].addressee == "Rachel"
    assert [who.speaker for who in film(f"HANNAH: {RAIN}", f"HAN: {RAIN}").people] == ["Hannah", "Han"]


def test_being_answered_as_sir_overrules_a_voice_that_sounds_female(film):
    cues = ["Is the car ready?", "Yes, sir.", "Did you fill it?", "I did, sir.", "Are you sure?", "Quite sure, sir."]
    found = heard(film(*cues), "121212", {"1": 2, "2": -3})
    assert [who.tags.speaker_gender for who in found.people] == ["male"] * 6
    assert [who.voice for who in found.people] == list("121212")


def test_a_gender_stated_for_one_line_holds_for_its_voice_and_its_listener(film):
    before = film(HOME, WHERE, HOME, WHERE, meta="lines: [{cues: 1, speaker_gender: female}]")
    people = heard(before, "1212", {"1": -3, "2": -3}).people
    assert (people[2].sure_tags.speaker_gender, people[3].tags.addressee_gender) == ("female", "female")


def test_a_voice_takes_the_name_that_it_is_called_and_a_doubtful_one_is_reported(film):
    cues = ["Did you sleep, Zed?", "No, I could not.", "Are you cold, Zed?", "Yes, I am."]
    found = heard(film(*cues), "1212", {"1": 4, "2": 0.2})
    assert [who.speaker for who in found.people] == [None, "Zed"] * 2
    assert found.notes == ["the gender of 1 of the voices is in doubt: 2"]


def test_a_doubtful_guess_is_acted_on_and_flagged_but_is_no_fault():
    _, line = translated("Are you cold, Anna?", HOME, phrases={"Are you cold, Anna?": "Zimno ci, Anno?"}).lines
    assert (line.text, line.flags) == ("Byłam w domu.", (Flag.NEEDS_SPEAKER,))
    assert 0.5 < line.origins["speaker_gender"].confidence < 0.9


def test_a_sentence_and_a_turn_have_one_gender_when_nothing_is_known():
    phrases = {"I cooked and I poured.": "Zrobiłam kolację, otworzyłem wino."}
    lines = translated(f"I cooked and I poured. {HOME}", phrases=phrases).lines
    assert [line.text for line in lines] == ["Zrobiłam kolację, otworzyłam wino.", "Byłam w domu."]
    assert all(Flag.NEEDS_SPEAKER in line.flags for line in lines)


def test_one_speaker_keeps_one_formality_and_one_addressee():
    phrases = {"You know it.": "Wie pani o tym.", "And you saw it.": "I widziałeś to."}
    first, second = translated("You know it.", "And you saw it.", phrases=phrases).lines
    assert (first.text, second.text) == ("Wiesz o tym.", "I widziałaś to.")


def test_mom_is_never_formal_and_sir_contests_an_informal_default():
    phrases = {"Are you there, Mom?": "Sind Sie da, Mama?", "Are you there, sir?": "Sind Sie da, Sir?"}
    (mom,) = translated("Are you there, Mom?", phrases=phrases, language="de", formality="formal").lines
    (sir,) = translated("Are you there, sir?", phrases=phrases, language="de", formality="informal").lines
    assert (mom.text, mom.flags) == ("Bist du da, Mama?", ())
    assert sir.text.startswith("Bist du da") and Flag.NEEDS_FORMALITY in sir.flags


def test_a_relationship_is_not_contested():
    meta = {
        "formality": "informal",
        "relationships": [{"between": ["Anna", "Tom"], "formality": "informal"}],
        "lines": [{"cues": 1, "speaker": "Anna", "to": "Tom"}],
    }
    (line,) = translated("Where were you, sir?", phrases={"Where were you, sir?": "Gdzie byłeś?"}, meta=meta).lines
    assert Flag.NEEDS_FORMALITY not in line.flags


def test_a_weak_guess_is_not_held_against_a_translation_from_elsewhere(tmp_path):
    source = write(tmp_path / "film.srt", srt("Are you cold, Anna?", RAIN, HOME, RAIN, WHERE))
    ours = write(tmp_path / "film.pl.srt", srt("Zimno ci, Anno?", "Pada.", "Byłem w domu.", "Pada.", "Gdzie byliście?"))
    assert not any(line.edits for line in check_file(ours, "pl", source=source, infer=True).lines)


@pytest.mark.parametrize(("others", "formality"), [(5, "informal"), (100, None)])
def test_a_few_first_names_among_many_lines_are_no_habit(film, others, formality):
    calls = [f"- {RAIN}\n- Come here, {name}." for name in ("Tom", "Anna", "Eva", "Will")]
    lines = [f"You can see {number} of them." for number in range(others)]
    assert film(*calls, *lines).people[-1].tags.formality == formality


def test_a_guess_does_not_turn_a_statement_into_an_order():
    phrases = {"Do you see him?": "Vous le voyez ?", "And keeps running.": "Et continue de courir."}
    result = translated(*["Do you see him?"] * 2, "And keeps running.", phrases=phrases, language="fr")
    assert result.lines[-1].text == "Et continue de courir."
