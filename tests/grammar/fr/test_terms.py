import pytest


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("Sommes", "être"), ("prises", "prendre"), ("belles", "beau"), ("chevaux", "cheval"), ("actrices", "acteur")],
)
def test_lemmas(french, word, lemma):
    assert lemma in french.lemmas(word)


def test_an_unknown_word_is_its_own_lemma(french):
    assert french.lemmas("Zorglub") == {"zorglub"}


@pytest.mark.parametrize(
    ("gender", "words"),
    [
        ("feminine", "Maison voitures révolution clés eaux chanteuse"),
        ("masculine", "musée châteaux problèmes ordinateur silence journaux"),
        (None, "tour artiste zorgle 42"),
    ],
)
def test_noun_gender(french, gender, words):
    assert {word: french.noun_gender(word) for word in words.split()} == dict.fromkeys(words.split(), gender)


@pytest.mark.parametrize(
    ("term", "form"),
    [
        ("cheval de guerre", "chevaux de guerre"),
        ("Épée magique", "Épées magiques"),
        ("gardien royal", "gardiennes royales"),
        ("prendre le large", "prenons le large"),
        ("moteur d'appoint", "moteurs d'appoint"),
    ],
)
def test_forms(french, term, form):
    forms = french.forms(term)
    assert forms[0] == term
    assert form in forms
