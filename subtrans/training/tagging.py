"""Reading each pair's tags off its translation, and rewriting it into the forms that the data lacks."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from subtrans.choice.candidates import first_rewrite
from subtrans.edits import apply_edits
from subtrans.engines.manifest import TAG_WORDS
from subtrans.grammar import Grammar, marked_tags
from subtrans.tags import OPPOSITE, TagName, Tags
from subtrans.training.pairs import Pair


@dataclass(frozen=True, slots=True)
class Wording:
    """A translation with its tags."""

    text: str
    tags: Tags
    flipped: frozenset[TagName] = frozenset()
    """The tags that were changed to make it. They are never dropped, so an untagged line stays as people write it."""


@dataclass(frozen=True, slots=True)
class Example:
    """A pair, as its translator wrote it and as it would be for other people."""

    pair: Pair
    original: Wording
    variants: tuple[Wording, ...] = ()


def tag(pair: Pair, grammar: Grammar | None, rng: random.Random | None = None) -> Example:
    """A pair with its tags. Those that the translation shows beat those that the data states.

    With `rng`, it also gets a variant for each shown tag, with that tag reversed.
    """
    marks = grammar.read(pair.target, pair.source) if grammar else []
    shown = marked_tags(marks)
    contradicted: dict[str, Any] = {mark.tag: None for mark in marks if mark.contradicts(pair.tags)}
    stated = replace(pair.tags, **contradicted)
    original = Wording(pair.target, make_tags(shown.known() | stated.known()))
    if not (grammar and rng):
        return Example(pair, original)
    variants = {wording.text: wording for wording in _variants(pair, shown, grammar, rng)}
    return Example(pair, original, tuple(variants.values()))


def learnt_tags(examples: Iterable[Example]) -> dict[str, list[str]]:
    """The values that occur of each tag. A group's masculine forms teach `mixed` too."""
    wordings = (wording for example in examples for wording in (example.original, *example.variants))
    seen = {item for tags in {wording.tags for wording in wordings} for item in tags.known().items()}
    seen |= {(name, "mixed") for name, value in seen if value == "male"}
    learnt = {name: [value for value in values if (name, value) in seen] for name, values in TAG_WORDS.items()}
    return {name: values for name, values in learnt.items() if values}


def make_tags(values: dict[TagName, Any]) -> Tags:
    return Tags(**{str(name): value for name, value in values.items()})


def _variants(pair: Pair, shown: Tags, grammar: Grammar, rng: random.Random) -> Iterator[Wording]:
    """Only rewrites that read back as intended: a wrong example would teach the model to ignore a tag."""
    before = shown.known()
    for name in before:
        wanted = make_tags(_flip(before, name, rng))
        if rewrite := first_rewrite(grammar, pair.target, wanted, pair.source):
            text = apply_edits(pair.target, rewrite)
            marks = grammar.read(text, pair.source)
            after = marked_tags(marks).known()
            if marks and not any(mark.contradicts(wanted) for mark in marks):
                asked = wanted.known()
                flipped = frozenset(key for key, value in before.items() if value != asked[key])
                tags = after | {key: value for key, value in asked.items() if key in flipped or key in after}
                yield Wording(text, make_tags(tags), flipped)


def _flip(shown: dict[TagName, str], name: TagName, rng: random.Random) -> dict[TagName, str]:
    """The tags with one reversed.

    A new form of address may need a gender too: the Polish *masz* ("you have") is formally *ma pan* or *ma pani*.
    """
    wanted = shown | {name: OPPOSITE[shown[name]]}
    if name in ("formality", "addressee_number"):
        group = wanted.setdefault("addressee_number", "singular") == "plural"
        wanted["addressee_gender"] = rng.choice(("female", "male", "mixed") if group else ("female", "male"))
    return wanted
