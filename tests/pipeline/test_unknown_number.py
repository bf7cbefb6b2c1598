"""What `repair` does with a formal "you" when nobody says how many are addressed, and with changes in doubt."""

import pytest

from subtrans import Options, Translator, check_file, repair_file
from subtrans.choice.caution import is_toss_up
from subtrans.flags import Flag
from subtrans.tags import Tags
from tests.fakes import ScriptedEngine, srt, write


@pytest.fixture
def repaired(tmp_path):
    def run(*cues, language="fr", work=repair_file, **options):
        film = write(tmp_path / f"film.{language}.srt", srt(*cues))
        return work(film, language, options=Options(formality="informal"), **options)

    return run


def texts(result):
    return [line.text for line in result.lines]


def test_a_vous_that_may_be_plural_is_left_flagged_and_counted(repaired):
    result = repaired("Vous avez faim ?", "Il pleut.", "Fermez la porte.")
    assert result.changed == 0
    assert result.cues_with(Flag.NEEDS_ADDRESSEE) == [1, 3]
    assert set(result.flags) == {Flag.NEEDS_ADDRESSEE}
    assert "left 2 lines" in result.notes[0]
    assert Flag.DISAGREEMENT not in repaired("Vous avez faim ?", work=check_file).flags


def test_infer_takes_one_addressee(repaired):
    result = repaired("Vous avez faim ?", infer=True)
    assert (texts(result), result.notes) == (["Tu as faim ?"], [])
    assert Flag.ASSUMED_SINGULAR in result.flags


def test_a_vous_that_shows_one_addressee_is_no_guess(repaired):
    result = repaired("Vous êtes prête ?", "Faites-le vous-même.", "Je vous ai vu.")
    assert texts(result) == ["Tu es prête ?", "Fais-le toi-même.", "Je vous ai vu."]


@pytest.mark.parametrize("infer", [False, True])
def test_a_group_in_the_line_before_counts(repaired, infer):
    result = repaired("Venez, les enfants.", "Asseyez-vous.", infer=infer)
    assert (result.changed, result.notes) == (0, [])


def test_a_group_does_not_reach_another_speaker(repaired):
    result = repaired("- Venez, les enfants.\n- Attendez.", infer=True)
    assert texts(result) == ["Venez, les enfants.", "Attends."]


def test_german_sie_is_wrong_for_any_number_so_the_likelier_is_taken(repaired):
    assert texts(repaired("Setzen Sie sich.", language="de")) == ["Setz dich."]
    result = repaired("Kommt, Kinder!", "Setzen Sie sich.", language="de")
    assert texts(result)[1] == "Setzt euch."
    assert Flag.NEEDS_ADDRESSEE in result.lines[1].flags


def test_a_toss_up_is_flagged(repaired):
    result = repaired("C'est votre tour ?", "C'est votre maison ?", infer=True)
    assert result.cues_with(Flag.UNSURE_CHANGE) == [1]
    translator = Translator("fr", ScriptedEngine({"Is it your turn?": "C'est votre tour ?"}))
    assert (
        Flag.UNSURE_CHANGE
        in translator.translate_text("Is it your turn?", Tags(None, None, "singular", "informal")).flags
    )


def test_a_clear_score_or_another_word_order_is_no_toss_up():
    assert is_toss_up(["ton tour", "ta tour"], [-1.0, -1.01], 0)
    assert not is_toss_up(["ton tour", "ta tour"], [-1.0, -2.0], 0)
    assert not is_toss_up(["Pan wie.", "Wie pan.", "Wie."], (), 0)
