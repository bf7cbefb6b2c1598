"""From a pair to what the model is shown: tagging, balancing, dropout, names and batches."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.engines.manifest import Manifest
from subtrans.grammar import load_grammar
from subtrans.tags import Tags
from subtrans.training.asides import Asides
from subtrans.training.batches import make_batches
from subtrans.training.names import NameSwapper
from subtrans.training.pairs import Pair
from subtrans.training.recipe import Inputs
from subtrans.training.sampling import Sampler
from subtrans.training.tagging import learnt_tags, tag

CAME = Pair("I came back by tram.", "Wróciłem tramwajem.", "a", context=("Well?",))
RAIN = Pair("The rain is warm.", "Deszcz jest ciepły.", "a")


@pytest.fixture(scope="module")
def polish():
    return load_grammar("pl")


def test_the_translation_beats_what_the_data_says_and_the_rest_is_kept(polish):
    pair = Pair(CAME.source, CAME.target, "a", tags=Tags("female", formality="formal"))
    assert tag(pair, polish).original.tags == Tags("male", formality="formal")


def test_each_shown_tag_is_flipped_in_a_variant(polish):
    [variant] = tag(CAME, polish, random.Random(1)).variants
    assert (variant.text, variant.tags, variant.flipped) == ("Wróciłam tramwajem.", Tags("female"), {"speaker_gender"})
    variants = tag(Pair("You have my comb.", "Masz mój grzebień.", "a"), polish, random.Random(1)).variants
    assert {variant.text for variant in variants} - {"Ma pan mój grzebień.", "Ma pani mój grzebień."} == {
        "Macie mój grzebień."
    }
    assert len(variants) == 2


def test_a_language_without_a_grammar_learns_the_stated_tags():
    example = tag(Pair("Sit.", "Siéntese.", "a", tags=Tags(formality="formal")), None, random.Random(1))
    assert learnt_tags([example]) == {"formality": ["formal"]}


def test_tags_and_context_come_and_go_but_never_lie(polish):
    examples = [tag(pair, polish, random.Random(1)) for pair in (CAME, RAIN)]
    sampler = Sampler(examples * 200, Manifest("marian", ("pl",), learnt_tags(examples), context=1), Inputs())
    assert set(sampler.epoch(random.Random(1))) == {
        *((f"{tags}{before}{CAME.source}", CAME.target) for tags in ("", "man| ") for before in ("", "Well? | ")),
        *((f"woman| {before}{CAME.source}", "Wróciłam tramwajem.") for before in ("", "Well? | ")),
        *((f"{tags}{RAIN.source}", RAIN.target) for tags in ("", "man| ", "woman| ")),
    }


def test_names_are_swapped_on_both_sides_and_keep_their_endings(polish):
    pair = Pair("Hotel guests saw Adam in London.", "Hotel widział Adama w Londynie.", "a")
    swapper = NameSwapper([pair, Pair("This hotel is nice.", "", "b")], polish)
    source, target = swapper.swap(pair.source, pair.target, random.Random(1))
    name = source.split()[3]
    assert name != "Adam"
    assert (source, target) == (f"Hotel guests saw {name} in London.", f"Hotel widział {name}a w Londynie.")


@given(st.lists(st.tuples(*[st.lists(st.just(1), min_size=1, max_size=30)] * 2), max_size=40))
def test_batches_hold_every_line_within_their_budget(lines):
    batches = make_batches(lines, 100, random.Random(1))
    assert sorted(line for batch in batches for line in batch) == sorted(lines)
    for batch in batches:
        assert len(batch) * sum(max(map(len, side)) for side in zip(*batch, strict=True)) <= 100


def test_asides_come_from_the_corpus_and_mark_no_tag(polish):
    lines = [
        ("Well, we see Adam.", "Cóż, widzimy Adama."),
        ("Listen, it rains.", "Słuchaj, pada."),
        ("It is late, but we work.", "Jest późno, ale pracujemy."),
    ]
    pairs = [Pair(source, target, "a") for source, target in lines * 3]
    asides, rng = Asides(pairs, polish, NameSwapper(pairs, polish)), random.Random(1)
    made = {asides.add("We wait.", "Czekamy.", rng) for _ in range(40)}
    unnamed = {("Well, we wait.", "Cóż, czekamy."), ("But we wait.", "Ale czekamy.")}
    assert unnamed < made
    for source, target in made - unnamed:
        assert source.replace("We wait", "Czekamy").replace("we wait", "czekamy") == target
    assert all("Adam " in asides.add("Adam waits.", "Adam czeka.", rng)[0] for _ in range(10))
