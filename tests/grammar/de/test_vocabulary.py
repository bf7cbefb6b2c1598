import pytest

from subtrans.edits import apply_edits


@pytest.mark.parametrize(
    ("source", "text", "expected"),
    [
        ("It is broken.", "Es ist kaputt.", {"Er ist kaputt.", "Sie ist kaputt."}),
        ("I found it.", "Ich habe es gefunden.", {"Ich habe ihn gefunden.", "Ich habe sie gefunden."}),
        ("Take it.", "Nehmen Sie sie.", {"Nehmen Sie ihn.", "Nehmen Sie es."}),
        ("He took it.", "Er nahm ihn.", {"Er nahm sie.", "Er nahm es."}),
        ("Follow it.", "Folge ihm.", {"Folge ihr."}),
        ("It has its price.", "Er hat seinen Preis.", {"Sie hat ihren Preis.", "Es hat seinen Preis."}),
        ("I have one.", "Ich habe eins.", {"Ich habe einen.", "Ich habe eine."}),
        ("Then Tom saw it.", "Dann sah es Tom.", {"Dann sah er Tom.", "Dann sah ihn Tom.", "Dann sah sie Tom."}),
        ("It is raining.", "Es regnet.", set()),
        ("It is a dog.", "Es ist ein Hund.", set()),
        ("It is good that we met.", "Es ist gut, dass wir uns trafen.", set()),
        ("How is it going?", "Wie geht es dir?", set()),
        ("I have one dog.", "Ich habe einen Hund.", set()),
        ("He is here.", "Er ist hier.", set()),
    ],
)
def test_pronoun_variants(german, source, text, expected):
    assert {apply_edits(text, rewrite) for rewrite in german.pronoun_variants(text, source)} == expected


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("nimmst", "nehmen"), ("aufgestanden", "aufstehen"), ("Häusern", "haus"), ("Zeitungen", "zeitung"), ("Xq", "xq")],
)
def test_lemmas(german, word, lemma):
    assert lemma in german.lemmas(word)


@pytest.mark.parametrize(
    ("word", "gender"),
    [
        ("Schlüssel", "masculine"),
        ("Haustür", "feminine"),
        ("Raumschiff", "neuter"),
        ("Lampe", "feminine"),
        ("Rechnung", "feminine"),
        ("Ursprung", "masculine"),
        ("Kästchen", "neuter"),
        ("Kollege", "masculine"),
        ("Hunde", None),
        ("Zorblax", None),
    ],
)
def test_noun_gender(german, word, gender):
    assert german.noun_gender(word) == gender


@pytest.mark.parametrize(
    ("phrase", "form"),
    [
        ("Warpantrieb", "Warpantriebs"),
        ("Schutzwald", "Schutzwäldern"),
        ("Eiserner Thron", "Eisernen Throns"),
        ("Stein der Weisen", "Steins der Weisen"),
        ("die Nachtwache", "der Nachtwache"),
        ("fliegen", "flog"),
        ("R2", "R2"),
        ("", ""),
    ],
)
def test_forms(german, phrase, form):
    forms = german.forms(phrase)
    assert forms[0] == phrase
    assert form in forms
