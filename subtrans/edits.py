"""Changes to spans of a text: what grammar returns, and what layout and the report apply."""

from collections.abc import Iterable
from dataclasses import dataclass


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
