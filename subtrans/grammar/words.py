"""Tokens with their positions in a line, and edits to them, for every language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar

from subtrans.edits import Edit, Rewrite
from subtrans.english.quotations import quoted_spans

MAX_REWRITES = 6
"""The most wordings offered for one line. An engine has to score each of them."""

_Change = TypeVar("_Change")
_TOKEN = re.compile(r"(?:https?://|www\.)\S+|[^\W_]+|\.{2,}|\S")


@dataclass(slots=True)  # not frozen, which would triple the cost of making one for every word
class Token:
    """A word or a punctuation mark. Apostrophes and hyphens are tokens of their own."""

    text: str
    lower: str
    start: int
    end: int
    quoted: bool

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()

    def replace(self, new: str) -> Edit:
        """An edit that puts `new` here, capitalised as this token is."""
        return Edit(self.start, self.end, match_case(new, self.text))


def tokenize(text: str, introduces_speech: Callable[[list[str]], bool] | None = None) -> list[Token]:
    """Split a line. `introduces_speech` tells from the words before a colon whether reported speech follows it."""
    quoted = bytearray(len(text))
    for start, end in quoted_spans(text, introduces_speech):
        quoted[start:end] = b"\1" * (end - start)
    return [
        Token(found[0], found[0].lower().replace("’", "'"), found.start(), found.end(), bool(quoted[found.start()]))
        for found in _TOKEN.finditer(text)
    ]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def match_case(new: str, old: str) -> str:
    """`new` in capitals, or with a capital first, if `old` is."""
    if len(old) > 1 and old.isupper():
        return new.upper()
    return capitalised(new) if old[:1].isupper() else new


def combinations(choices: Sequence[Sequence[Sequence[_Change]]]) -> Iterator[list[_Change]]:
    """The changes for the likeliest alternative of every choice, and then those with one choice made otherwise."""
    others = ({at: other} for at, alternatives in enumerate(choices) for other in alternatives[1:])
    for picked in islice(chain([{}], others), MAX_REWRITES):
        yield [change for at, alternatives in enumerate(choices) for change in picked.get(at, alternatives[0])]


def merged(text: str, edits: Iterable[Edit]) -> Rewrite:
    """Edits in order, without those that change nothing. Of two that overlap, the first given wins."""
    taken: set[int] = set()
    kept = []
    for edit in edits:
        places = range(2 * edit.start + 1, 2 * edit.end) or [2 * edit.start]  # odd: a character; even: a gap
        if text[edit.start : edit.end] != edit.new and taken.isdisjoint(places):
            taken.update(places)
            kept.append(edit)
    return tuple(sorted(kept))


def noun_pairs(built_in: Mapping[str, str], users: Mapping[str, str]) -> dict[str, str]:
    """Masculine to feminine nouns for people, in lower case, with the user's entries on top. `keep` removes one."""
    merged = {masculine.lower(): feminine.lower() for masculine, feminine in (*built_in.items(), *users.items())}
    return {masculine: feminine for masculine, feminine in merged.items() if feminine != "keep"}
