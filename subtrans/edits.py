"""Changes to spans of a text: what grammar returns, and what layout and the report apply."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """Replace `text[start:end]` with `new`. An empty span inserts, an empty `new` deletes."""

    start: int
    end: int
    new: str


Rewrite = tuple[Edit, ...]
"""Edits to one text, in order and not overlapping."""


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """The text with every edit made."""
    parts: list[str] = []
    position = 0
    for edit in edits:
        parts += text[position : edit.start], edit.new
        position = edit.end
    return "".join(parts) + text[position:]


def edits_between(old: str, new: str) -> Rewrite:
    """The edits to whole words that turn one text into another."""
    olds, news = (re.findall(r"\w+|\W", text) for text in (old, new))
    places = list(accumulate(map(len, olds), initial=0))
    changes = SequenceMatcher(None, olds, news, autojunk=False).get_opcodes()
    return tuple(Edit(places[a], places[b], "".join(news[c:d])) for kind, a, b, c, d in changes if kind != "equal")
