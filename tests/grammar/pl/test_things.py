import pytest

from subtrans.edits import apply_edits
from tests.grammar.pl.cases import POLISH


@pytest.mark.parametrize(
    ("text", "source", "expected"),
    [
        ("Weź go.", "Take it.", ["Weź ją.", "Weź je."]),
        ("Weź to.", "Take it.", ["Weź go.", "Weź ją.", "Weź je."]),
        ("Nie widzę go.", "I can't see it.", ["Nie widzę jej."]),
        ("Mieszkam w nim.", "I live in it.", ["Mieszkam w niej."]),
        ("Patrz na nią.", "Look at it.", ["Patrz na niego.", "Patrz na nie."]),
        ("On jest zepsuty.", "It's broken.", ["Ona jest zepsuta.", "Ono jest zepsute."]),
        ("Była za droga.", "It was too dear.", ["Był za drogi.", "Było za drogie."]),
        ("Lubię jego kolor.", "I like its colour.", ["Lubię jej kolor."]),
        ("Wezmę ten czerwony.", "I'll take the red one.", ["Wezmę tę czerwoną.", "Wezmę to czerwone."]),
        ("Zniknęli.", "They vanished.", ["Zniknęły."]),
        ("Widzę ich.", "I see them.", ["Widzę je."]),
        ("Nie mam tego.", "I don't have it.", ["Nie mam go.", "Nie mam jej."]),
        ("To było ciężkie.", "It was heavy.", ["Był ciężki.", "Była ciężka."]),
        ("To jest ciężki dzień.", "It's a hard day.", []),
        ("Było ich więcej.", "There were more of them.", []),
        ("Zatrzymam ich wozy.", "I'll hold them up.", []),
        ("Widzę go.", "I see him.", []),
        ("Padał śnieg.", "It was snowing.", []),
        ("Znalazła list i spaliła go.", "Ann found a letter and burnt it.", []),
        ("Mówię to, żebyś wiedział.", "I say it so you know.", []),
        ("Rower był zepsuty.", "It was a broken bike.", []),
        ("Było zimno.", "It was cold.", []),
        ("Zgubił to.", "He lost it.", []),
    ],
)
def test_pronoun_variants(text, source, expected):
    assert [apply_edits(text, variant) for variant in POLISH.pronoun_variants(text, source)] == expected


def test_lemmas():
    assert POLISH.lemmas("Psami") >= {"pies"}
    assert POLISH.lemmas("Xyzzy") == {"xyzzy"}


@pytest.mark.parametrize(
    ("word", "gender"),
    [("stołem", "masculine"), ("Książkę", "feminine"), ("okno", "neuter"), ("szybko", None), ("xyzzy", None)],
)
def test_noun_gender(word, gender):
    assert POLISH.noun_gender(word) == gender


@pytest.mark.parametrize(
    ("phrase", "some"),
    [
        ("napęd warp", {"napędu warp", "napędem warp", "napędy warp"}),
        ("Czarna Wieża", {"Czarnej Wieży", "Czarną Wieżę"}),
        ("miecz świetlny", {"mieczem świetlnym", "miecze świetlne"}),
        ("Berło Ognia", {"Berła Ognia", "Berłem Ognia"}),
        ("xyzzy", set()),
        ("", set()),
    ],
)
def test_forms(phrase, some):
    forms = POLISH.forms(phrase)
    assert forms[0] == phrase
    assert some <= set(forms)
