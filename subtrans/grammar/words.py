"""Words with their places in a line, and edits to them, for every language."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product

from subtrans.dialogue.quotes import find_quotes
from subtrans.edits import Edit, Rewrite

MAX_REWRITES = 6
REMEMBERED_LINES = 2048
"""How many analyses a grammar keeps: a line is usually read and then rewritten."""

_TOKEN = re.compile(r"(?:https?://|www\.)\S+|[^\W_]+|\.{2,}|\S")
_QUOTATION = re.compile(r'"[^"]*"|„[^„“”"]*[“”"]|“[^“”]*”|«[^«»]*»|»[^«»]*«')


@dataclass(frozen=True, slots=True)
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


def tokenize(text: str) -> list[Token]:
    """Split a line. `lower` spells every apostrophe as `'`."""
    quoted = bytearray(len(text))
    for start, end in _quotations(text):
        quoted[start:end] = b"\1" * (end - start)
    return [
        Token(found[0], found[0].lower().replace("’", "'"), found.start(), found.end(), bool(quoted[found.start()]))
        for found in _TOKEN.finditer(text)
    ]


def _quotations(text: str) -> Iterator[tuple[int, int]]:
    """Quoted spans. One that runs on into the next line, or from the last, has only one of its marks here.

    That mark divides the line into quoted and own words. A line that lies wholly inside such a quotation is
    `Sentence.quoted`, which only its neighbours can tell.
    """
    yield from (found.span() for found in _QUOTATION.finditer(text))
    for quote in find_quotes(_QUOTATION.sub(lambda found: "x" * len(found[0]), text))[:1]:
        before, after = text[: quote.position], text[quote.position + 1 :]
        if not before[-1:].isdigit() and any(map(str.isalpha, before if quote.opens else after)):
            yield (quote.position, len(text)) if quote.opens else (0, quote.position + 1)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def match_case(new: str, old: str) -> str:
    """`new` in capitals, or with a capital first, if `old` is."""
    if len(old) > 1 and old.isupper():
        return new.upper()
    return capitalised(new) if old[:1].isupper() else new


def combine(text: str, choices: Iterable[Sequence[Sequence[Edit]]]) -> list[Rewrite]:
    """Whole rewrites from independent choices, each a list of alternatives with the likeliest first.

    Edits that change nothing are dropped, and of two that overlap the earlier choice wins.
    An empty list comes back if no alternative changes anything.
    """
    rewrites: dict[Rewrite, None] = {}
    for picked in islice(product(*filter(None, choices)), MAX_REWRITES):
        taken: set[int] = set()
        edits = []
        for edit in (edit for alternative in picked for edit in alternative):
            places = range(2 * edit.start + 1, 2 * edit.end) or [2 * edit.start]  # odd: a character; even: a gap
            if text[edit.start : edit.end] != edit.new and taken.isdisjoint(places):
                taken.update(places)
                edits.append(edit)
        rewrites[tuple(sorted(edits))] = None
    return list(rewrites) if any(rewrites) else []


def noun_pairs(built_in: Mapping[str, str], users: Mapping[str, str]) -> dict[str, str]:
    """Masculine to feminine nouns for people, in lower case, with the user's entries on top. `keep` removes one."""
    merged = {masculine.lower(): feminine.lower() for masculine, feminine in (*built_in.items(), *users.items())}
    return {masculine: feminine for masculine, feminine in merged.items() if feminine != "keep"}
