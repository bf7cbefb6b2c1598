"""What the grammar offers to the choice among candidates: other pronouns, lemmas, genders and a term's forms."""

import pytest

from subtrans.edits import apply_edits


@pytest.mark.parametrize(
    ("source", "text", "variants"),
    [
        ("It's broken.", "Ele está quebrado.", ["Ela está quebrada."]),
        ("It's broken.", "Está quebrada.", ["Está quebrado."]),
        ("I'll buy them all.", "Vou comprá-los todos.", ["Vou comprá-las todas."]),
        ("I like it.", "Gosto dele.", ["Gosto dela."]),
        ("They are our allies.", "Eles são nossos aliados.", ["Elas são nossas aliadas."]),
        ("I want a new one.", "Quero um novo.", ["Quero uma nova."]),
        ("Take the red one.", "Pegue a vermelha.", ["Pegue o vermelho."]),
        ("He broke it.", "Ele quebrou.", []),
        ("It's good to rest.", "É bom descansar.", []),
        ("I have one car.", "Tenho um carro.", []),
        ("", "Ele está quebrado.", []),
    ],
)
def test_pronoun_variants(grammar, source, text, variants):
    assert [apply_edits(text, variant) for variant in grammar.pronoun_variants(text, source)] == variants


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("Fizeram", "fazer"), ("professoras", "professor"), ("dragões", "dragão"), ("naves", "nave"), ("Zork", "zork")],
)
def test_lemmas(grammar, word, lemma):
    assert lemma in grammar.lemmas(word)


@pytest.mark.parametrize(
    ("gender", "nouns"),
    [
        ("masculine", "carro problema Dia corações motores professor"),
        ("feminine", "casa mão cidades viagem canção flor atriz cama"),
        (None, "artista capital xyz de"),
    ],
)
def test_noun_gender(grammar, gender, nouns):
    assert {noun: grammar.noun_gender(noun) for noun in nouns.split()} == dict.fromkeys(nouns.split(), gender)


@pytest.mark.parametrize(
    ("phrase", "forms"),
    [
        ("motor de dobra", ["motor de dobra", "motores de dobra"]),
        ("Nave Espacial", ["Nave Espacial", "Naves Espaciais"]),
        ("guardião", ["guardião", "guardiões", "guardiã", "guardiãs"]),
        ("", [""]),
    ],
)
def test_forms(grammar, phrase, forms):
    assert grammar.forms(phrase) == forms
