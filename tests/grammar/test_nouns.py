import pytest

from subtrans.grammar import load_grammar


def shown(referents):
    """`f`, `mn`, `m*` for a plural, `m!` for a person, `(f)` after a preposition."""
    found = []
    for referent in referents:
        marks = (
            "".join(sorted(gender[0] for gender in referent.genders)) + "*" * referent.plural + "!" * referent.person
        )
        found.append(f"({marks})" if referent.oblique else marks)
    return " ".join(found)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "Der Lehrer legte die alte Lampe auf den Tisch.", "m! f (m)"),
        ("de", "Anna hat einen Quirl.", "m"),
        ("de", "Wo sind die Schlüssel?", ""),
        ("fr", "Mon frère a mis sa vieille voiture dans le garage.", "m! f (m)"),
        ("fr", "Je la vois ce matin.", ""),
        ("fr", "Où sont mes lampes ?", "f*"),
        ("pt-BR", "O médico pôs a minha chave no carro.", "m! f (m)"),
        ("pt-BR", "Eu a vi quando começou a chover.", ""),
        ("pl", "Lekarz położył książkę na biurku.", "m! f (n)"),
        ("pl", "Widziałem żołnierzy.", "m*!"),
    ],
)
def test_the_nouns_that_a_pronoun_may_stand_for(language, text, expected):
    assert shown(load_grammar(language).referents(text)) == expected


@pytest.mark.parametrize(
    ("language", "text", "source", "expected"),
    [
        ("de", "Ich habe ihn verkauft.", "I sold it.", "m"),
        ("de", "Ich habe ihn gesehen.", "I saw him.", ""),
        ("fr", "Je les ai vendues.", "I sold them.", "f*"),
        ("fr", "Il pleut.", "It's raining.", ""),
        ("pt-BR", "Ela está quebrada.", "It's broken.", "f"),
        ("pt-BR", "Vou comprá-los.", "I'll buy them.", "m*"),
        ("pl", "Sprzedałem ją.", "I sold it.", "f"),
    ],
)
def test_what_a_pronoun_can_stand_for(language, text, source, expected):
    assert shown(load_grammar(language).pronouns(text, source)) == expected


@pytest.mark.parametrize(
    ("language", "term", "options", "english", "written", "forms"),
    [
        ("pl", "napęd warp", {}, "computer", "komputerem", ["napędem warp"]),
        ("pl", "czarna skrzynka", {"plural": True}, "machines", "maszyn", ["czarnych skrzynek"]),
        ("pl", "strażnik", {}, "teacher", "z nauczycielem", ["ze strażnikiem"]),
        ("pl", "Marek Zarg", {"person": "male"}, "Tom", "Tomem", ["Markiem Zargiem"]),
        ("pl", "Zenia Baker", {"person": "female"}, "Anna", "Annę", ["Zenię Baker"]),
        ("de", "Zauberlampe", {"plural": True}, "machines", "Maschinen", ["Zauberlampen"]),
        ("fr", "épée magique", {"plural": True}, "islands", "îles", ["épées magiques"]),
        ("pt-BR", "motor de dobra", {"plural": True}, "robots", "robôs", ["motores de dobra"]),
    ],
)
def test_a_stand_in_lends_its_form_to_the_term(language, term, options, english, written, forms):
    first = load_grammar(language).stand_ins(term, **options)[0]
    assert (first.english, first.swaps[written]) == (english, forms)


@pytest.mark.parametrize(
    ("language", "term", "person"),
    [("de", "Tom", "male"), ("de", "die Zauberlampe", None), ("fr", "prendre", None)],
)
def test_no_stand_in_for_what_does_not_decline_as_a_noun(language, term, person):
    assert load_grammar(language).stand_ins(term, person=person) == []
