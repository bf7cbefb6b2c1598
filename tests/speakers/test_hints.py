import pickle

import pytest

from subtrans import Translator
from subtrans.errors import FileError
from subtrans.speakers.claims import LIKELY
from tests.fakes import ScriptedEngine, srt, write

ENGLISH = ("I was at home.", "It is raining.", "Where were you?")
FRENCH = srt("Je suis restée à la maison.", "Il pleut sur la ville.", "Où est-ce que tu es allé ?")


@pytest.mark.parametrize("name", ["film.fr.srt", "other.srt"])
def test_a_translation_shows_gender_and_number(film, name):
    first, second, third = film(*ENGLISH, hints={name: FRENCH}).people
    assert first.sure_tags.known() == {"speaker_gender": "female"}
    assert first.origins["speaker_gender"].source == "hint"
    assert second.sure_tags.speaker_gender is None
    assert (third.tags.addressee_gender, third.sure_tags.addressee_number) == ("male", "singular")


def test_formality_is_only_a_suggestion(film):
    found = film(*ENGLISH, hints={"film.fr.srt": FRENCH})
    assert [(claim.sentence, claim.value) for claim in found.claims if claim.subject == "formality"] == [
        (2, "informal")
    ]
    assert (found.people[2].tags.formality, found.people[2].sure_tags.formality) == ("informal", None)


def test_a_masculine_noun_proves_nothing(film):
    assert not film("I am a doctor.", hints={"film.pl.srt": srt("Jestem lekarzem.")}).people[0].sure_tags.known()


def test_a_sentence_over_two_turns_is_given_to_neither(film):
    found = film("- I was at home.\n- I was out.", hints={"film.pl.srt": srt("Byłam w domu.")})
    assert [who.sure_tags.speaker_gender for who in found.people] == [None, None]


def test_hints_that_disagree_cancel_out_and_meta_beats_them(film):
    hints = {"film.fr.srt": FRENCH, "film.pl.srt": srt("Byłem w domu.")}
    assert film(*ENGLISH, hints=hints).people[0].sure_tags.speaker_gender is None
    stated = film(*ENGLISH, hints={"film.fr.srt": FRENCH}, meta="lines: [{cues: 1, speaker_gender: male}]")
    assert stated.people[0].tags.speaker_gender == "male"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("film.es.srt", FRENCH, "is in es"),
        ("other.srt", srt(*ENGLISH), "is in en"),
        ("other.srt", srt("Hyvää huomenta, mitä sinulle kuuluu tänään?"), "is in fi"),
        ("other.srt", srt("Anna!", "Taxi!"), "cannot tell the language"),
        (
            "film.fr.srt",
            FRENCH.replace(":06,000", ":07,500").replace(":09,000", ":10,900").replace(",900", ",000"),
            "same release",
        ),
    ],
)
def test_an_unusable_hint_is_refused(film, name, content, message):
    with pytest.raises(FileError, match=message):
        film(*ENGLISH, hints={name: content})


def test_a_late_hint_is_followed(film):
    late = FRENCH.replace("00:00:", "00:01:")
    assert film(*ENGLISH, hints={"film.fr.srt": late}).people[0].tags.speaker_gender == "female"


@pytest.mark.parametrize(("last", "expected"), [("Byłem w domu.", None), ("Byłam w domu.", "male")])
def test_a_translator_who_writes_only_masculines_proves_nothing(film, last, expected):
    found = film(*["I was at home."] * 12, hints={"film.pl.srt": srt(*["Byłem w domu."] * 11, last)})
    assert found.people[0].tags_above(LIKELY).speaker_gender == expected


def test_a_film_with_hints_can_be_sent_to_a_worker(film):
    found = film(*ENGLISH, hints={"film.fr.srt": FRENCH})
    assert pickle.loads(pickle.dumps(found)).people == found.people


def test_a_hint_changes_the_translation(tmp_path):
    hint = write(tmp_path / "film.fr.srt", FRENCH)
    result = Translator("pl", ScriptedEngine()).translate_subtitles(srt(*ENGLISH), hints=[hint])
    assert result.lines[0].text == "Byłam w domu."
