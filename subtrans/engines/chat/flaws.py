"""How a language model goes wrong inside a well-formed answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from subtrans.engines.checks import fault
from subtrans.engines.protocol import Request
from subtrans.word_sets import word_set

_SYNTAX = re.compile(r"</?[A-Za-z|]|\{\\|\\[Nn]|-->|```|\*\*")
_SMALL_WORD = re.compile(r"(?<![\w'’./@-])[a-z]+")
_PLAIN_ENGLISH = word_set(
    """you your she they it this that what who why how where when here there are were have not yes thanks thank please
    good wait look listen know with and really right"""
)
"""Words that no other language would keep, as it may "OK", "stop" or "no"."""
_DISTINCT = 8
"""Texts of this many letters are seldom the same by chance."""


def unlabelled(request: Request, text: str) -> str:
    """Without the "Anna:" that a model may put first because it was told who speaks."""
    label, colon, rest = text.partition(":")
    is_added = colon and ":" not in request.text and label.strip().casefold() == (request.speaker or "").casefold()
    return rest.lstrip() if is_added else text


def seems_merged(sources: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether an item is empty, or two different neighbours have one translation."""
    pairs = pairwise(zip(map(_letters, sources), map(_letters, texts), strict=True))
    return not all(texts) or any(a != b and text == other and len(text) >= _DISTINCT for (a, text), (b, other) in pairs)


def flaws(requests: Sequence[Request], texts: Sequence[str]) -> Iterator[str | None]:
    """Why each text is no translation: a fault that any engine can have, markup, or a copy from the prompt."""
    sources = {source for request in requests for source in (*request.context, request.text)}
    english = {_letters(source) for source in sources if _must_change(source)}
    for request, text in zip(requests, texts, strict=True):
        if set(_SYNTAX.findall(text)) - set(_SYNTAX.findall(request.text)):
            yield "marked up"
        else:
            yield "left in English" if _letters(text) in english else fault(request.text, text)


def _must_change(source: str) -> bool:
    """ "Anna, wait." must, but not "Anna!", "Oui, madame." or a title in capitals."""
    words, small = re.findall(r"\w+", source.lower()), len(_SMALL_WORD.findall(source))
    return small >= 3 or ((small > 0 or len(words) == 1) and not _PLAIN_ENGLISH.isdisjoint(words))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
