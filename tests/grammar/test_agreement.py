"""The policies of the core, which must hold alike in every language."""

from functools import cache

import pytest

from subtrans.edits import apply_edits
from subtrans.grammar import CONTROLLED, load_grammar
from subtrans.tags import Tags

grammar = cache(load_grammar)


def in_each_language(*texts):
    return pytest.mark.parametrize(("language", "text"), list(zip(CONTROLLED, texts, strict=True)))


def rewritten(language, text, tags, source=""):
    return apply_edits(text, next(iter(grammar(language).rewrite(text, tags, source)), ()))


@in_each_language("Nigdy nie wiesz.", "Du weißt ja nie.", "Tu ne sais jamais.", "Você nunca sabe.")
def test_generic_you_marks_nothing(language, text):
    assert grammar(language).read(text)
    assert grammar(language).read(text, "You never know.") == []


@in_each_language("Idziesz?", "Kommst du?", "Tu viens ?", "Você vem?")
def test_mixed_addressees_are_several(language, text):
    mixed = Tags(addressee_gender="mixed")
    assert any(mark.contradicts(mixed) for mark in grammar(language).read(text))
    assert rewritten(language, text, mixed) == rewritten(language, text, Tags(addressee_number="plural")) != text
