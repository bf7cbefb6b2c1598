import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.edits import Edit, apply_edits
from subtrans.evaluation.rewriting import repaired
from subtrans.grammar.pt import Portuguese
from subtrans.tags import Tags

from ..constructions import parse_tags, read_constructions

HERE = Path(__file__).parent
BENCHMARK = HERE.parents[2] / "benchmarks" / "cases" / "pt-pairs.jsonl"
CASES = [*map(json.loads, BENCHMARK.read_text(encoding="utf-8").splitlines()), *read_constructions(HERE)]
TAGS = st.builds(
    Tags,
    st.sampled_from([None, "female", "male"]),
    st.sampled_from([None, "female", "male", "mixed"]),
    st.sampled_from([None, "singular", "plural"]),
    st.sampled_from([None, "formal", "informal"]),
    st.sampled_from([None, "female", "male", "mixed"]),
)
WORDS = sorted({word for case in CASES for word in case["draft"].split()} | {"-", '"', "-lo", "-te"})


def rewritten(grammar, text, tags, source=""):
    return repaired(grammar, {"draft": text, "tags": parse_tags(tags), "en": source})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["draft"])
def test_a_line_comes_to_agree_and_then_stays(grammar, case):
    assert repaired(grammar, case) == case["reference"]
    assert repaired(grammar, case, "reference") == case["reference"]


@pytest.mark.parametrize(
    ("tags", "text", "expected"),
    [
        ("speaker=female", "Obrigado, estou pronto.", "Obrigada, estou pronta."),
        ("plural", "Você sabe o que quer?", "Vocês sabem o que querem?"),
        ("plural", "Se quiser, venha.", "Se quiserem, venham."),
        ("plural", "Você não pode se levantar.", "Vocês não podem se levantar."),
        ("formal to=female", "Sabes onde ele mora?", "Sabe onde ele mora?"),
        ("to=female", "Prazer em conhecê-lo.", "Prazer em conhecê-la."),
        ("informal", "O senhor viu o senhor Lima?", "Você viu o senhor Lima?"),
        ("to=female", "Vou levá-lo.", "Vou levá-lo."),
        ("speaker=female to=female", "Estava cansado.", "Estava cansado."),
        ("plural", "Saiu cedo.", "Saiu cedo."),
    ],
)
def test_without_the_english_only_what_is_sure_changes(grammar, tags, text, expected):
    assert rewritten(grammar, text, tags) == expected


def test_formal_address_takes_the_gender_that_the_line_shows_and_guesses_none(grammar):
    assert rewritten(grammar, "Você está cansada?", "formal") == "A senhora está cansada?"
    assert rewritten(grammar, "Você está bem?", "formal") == "Você está bem?"
    assert rewritten(grammar, "Tu estás bem?", "formal") == "Você está bem?"


def test_a_counted_group_has_no_singular(grammar):
    assert rewritten(grammar, "Um de vocês mentiu.", "singular") == "Um de vocês mentiu."


def test_generic_you_is_left_alone(grammar):
    assert rewritten(grammar, "Você nunca sabe.", "plural formal to=male", "You never know.") == "Você nunca sabe."


def test_each_changed_word_is_an_edit_of_its_own(grammar):
    rewrites = grammar.rewrite("Gosto de você.", Tags(addressee_gender="female", formality="formal"))
    assert rewrites == [(Edit(6, 8, "da"), Edit(9, 13, "senhora"))]


def test_where_grammar_cannot_decide_there_are_several_rewrites(grammar):
    text = "Eu te vi."
    rewrites = grammar.rewrite(text, Tags(addressee_gender="female", formality="formal"))
    assert [apply_edits(text, rewrite) for rewrite in rewrites] == ["Eu a vi.", "Eu vi a senhora."]


def test_users_extend_the_nouns_for_people():
    grammar = Portuguese({"Presidente": "presidenta", "capitão": "keep", "advogado": "keep"})
    assert rewritten(grammar, "Sou o presidente.", "speaker=female") == "Sou a presidenta."
    assert rewritten(grammar, "Sou o capitão.", "speaker=female") == "Sou o capitão."
    assert rewritten(grammar, "Sou advogado.", "speaker=female") == "Sou advogado."


def test_a_very_long_line_is_rewritten_throughout(grammar):
    assert rewritten(grammar, "estou cansado, " * 2000, "speaker=female") == "estou cansada, " * 2000


@given(TAGS, st.booleans())
def test_rewriting_twice_equals_rewriting_once(grammar, tags, with_english):
    for case in CASES[::7]:
        row = {"draft": case["draft"], "tags": tags.known(), "en": case["en"] if with_english else ""}
        once = repaired(grammar, row)
        assert repaired(grammar, {**row, "draft": once}) == once


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=14).map(" ".join), TAGS, st.sampled_from(CASES))
def test_any_text_gives_ordered_edits_and_only_where_a_mark_disagrees(grammar, text, tags, case):
    rewrites = grammar.rewrite(text, tags, case["en"])
    assert not rewrites or any(mark.contradicts(tags) for mark in grammar.read(text, case["en"]))
    for rewrite in rewrites + grammar.pronoun_variants(text, case["en"]):
        places = [0, *(place for edit in rewrite for place in (edit.start, edit.end)), len(text)]
        assert places == sorted(places)
