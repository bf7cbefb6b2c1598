"""Faults in a language model's translations that a well-formed reply can still have."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from subtrans.engines.checks import fault, must_change
from subtrans.engines.protocol import Request

_SYNTAX = re.compile(r"</?[A-Za-z|]|\{\\|\\[Nn]|-->|```|\*\*")
_DISTINCT = 8
"""Texts of this many letters are seldom the same by chance."""


def unlabelled(request: Request, text: str) -> str:
    """The text without the "Anna:" that a model may put first because it was told who speaks."""
    label, colon, rest = text.partition(":")
    is_added = colon and ":" not in request.text and label.strip().casefold() == (request.speaker or "").casefold()
    return rest.lstrip() if is_added else text


def seems_merged(sources: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether the model seems to have merged sentences: an item is empty, or two neighbours got the same text."""
    pairs = pairwise(zip(map(_letters, sources), map(_letters, texts), strict=True))
    return not all(texts) or any(a != b and text == other and len(text) >= _DISTINCT for (a, text), (b, other) in pairs)


def flaws(requests: Sequence[Request], texts: Sequence[str]) -> Iterator[str | None]:
    """Why each text is unusable, or `None`: it has markup, copies the prompt's English, or fails `checks.fault`."""
    sources = {source for request in requests for source in (*request.context, request.text)}
    english = {_letters(source) for source in sources if must_change(source)}
    for request, text in zip(requests, texts, strict=True):
        if set(_SYNTAX.findall(text)) - set(_SYNTAX.findall(request.text)):
            yield "marked up"
        else:
            yield "left in English" if _letters(text) in english else fault(request.text, text)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
