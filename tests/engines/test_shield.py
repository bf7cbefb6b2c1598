import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.engines.letters import mend_letters
from subtrans.engines.shield import shield


@pytest.mark.parametrize(
    ("source", "names", "shown", "translation", "restored"),
    [
        ("Zoë and Çelik left.", (), "Zoe and Celik left.", "Zoe i Celik wyszli.", "Zoë i Çelik wyszli."),
        ("Ask Çelik.", (), "Ask Celik.", "Spytaj Celika.", "Spytaj Çelika."),
        ("So naïve.", (), "So naive.", "Tak naiwne.", "Tak naiwne."),
        ("It says 東京.", (), "It says Tom.", "Napis to Tom.", "Napis to 東京."),
        ("Tom, ask Nkosi.", ("Nkosi",), "Tom, ask Bob.", "Tom, pytaj Boba.", "Tom, pytaj Nkosi."),
        ("Ask Siobhána.", ("Siobhána",), "Ask Mary.", "Demande à Marie.", "Demande à Siobhána."),
        ("Ask Nkosi.", ("Nkosi",), "Ask Tom.", "Demande à Thomas.", ""),
        ("♪ Rain 👩‍🚀", (), "Rain", "Deszcz", "♪ Deszcz 👩‍🚀"),
        ("See www.example.com", (), "See", "Zobacz", "Zobacz www.example.com"),
        ("It is ₹50.", (), "It is 50.", "To 50.", "To ₹50."),
        ("“Don’t”", (), '"Don\'t"', '"Nie"', '"Nie"'),
    ],
)
def test_what_the_model_sees_and_what_comes_back(source, names, shown, translation, restored):
    shielded = shield(source, str.isascii, names)
    assert shielded.text == shown
    assert shielded.restore(translation) == restored


@given(st.lists(st.sampled_from(["Zoë", "Łukasz", "東京", "Москва", "Tom", "left", "😀", "a@example.org"]), max_size=8))
def test_a_model_that_copies_loses_no_word(words):
    shielded = shield(" ".join(["Oh", *words]), str.isascii)
    assert shielded.text.isascii()
    assert sorted(shielded.restore(shielded.text).split()) == sorted(["Oh", *words])


@given(st.text(), st.lists(st.text(max_size=3), max_size=2))
def test_any_text_can_be_shielded(text, names):
    shielded = shield(text, str.isascii, names)
    assert "\n" not in shielded.restore(shielded.text)


@pytest.mark.parametrize("text", ["Ça va.", "À demain. Êtes-vous sûre ?", "Ma sœur est naïve.", "Œuvre de Noël."])
def test_french_letters_are_mended(text):
    holed = "".join("⁇" if letter in "ÇÀÊœŒïë" else letter for letter in text)
    assert mend_letters(holed, "fr") == text


def test_german_capitals_are_mended():
    text = "Öffne das Öl, Ärztin. Ändere nichts in Österreich."
    assert mend_letters(text.replace("Ä", "⁇").replace("Ö", "⁇"), "de") == text


def test_a_hole_that_could_be_anything_is_left_for_the_guards():
    assert mend_letters("Le ⁇ est pr⁇t.", "fr") == "Le ⁇ est pr⁇t."
