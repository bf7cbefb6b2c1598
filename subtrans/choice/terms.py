"""Finding the names and glossary terms in a source sentence."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from subtrans.choice.clues import DETERMINERS
from subtrans.choice.names import ALSO_WORDS, Names
from subtrans.tags import Gender

Kind = Literal["glossary", "person", "recurring"]

_WORD = re.compile(r"\w+")
_LAST_WORD = re.compile(r"(\w+) $")
_BEFORE_VERB = frozenset({"i", "we", "they", "to", "will", "can", "must", "t", "ll", "please"})
_AFTER_NAME = re.compile(r"[,.!?]|['’]s\b|$| (?:and [A-Z]|(?:is|was|has|had|said|will|would|can|did|[a-z]+(?:ed|s))\b)")
_PLURALS = ((r"ies$", "y"), (r"ves$", "f"), (r"ves$", "fe"), (r"men$", "man"), (r"es$", ""), (r"s$", ""))


@dataclass(frozen=True, slots=True)
class Term:
    """A name or a term at `text[start:end]`, and its translation in the dictionary form."""

    start: int
    end: int
    translation: str
    kind: Kind
    plural: bool = False
    proper: bool = False
    """It is used as a name is, without an article."""
    noun: bool = True
    gender: Gender | None = None
    """The gender of the person whom it names."""


@dataclass(frozen=True, slots=True)
class _Entry:
    english: str
    translation: str
    kind: Kind


class Terms:
    """A film's glossary and names. Of two that overlap the longer wins, and of two alike the glossary's."""

    def __init__(self, glossary: Mapping[str, str], names: Names) -> None:
        self._people = names.people
        entries = [
            *(_Entry(name, name, "recurring") for name in names.recurring),
            *(_Entry(name, name, "person") for name in names.people),
            *(_Entry(term, translation, "glossary") for term, translation in glossary.items()),
        ]
        self._entries = {tuple(_WORD.findall(entry.english.casefold())): entry for entry in entries}
        self._lengths = sorted({len(key) for key in self._entries if key}, reverse=True)
        self._openings = {key[0] for key in self._entries if len(key) > 1}

    def find(self, text: str) -> tuple[Term, ...]:
        """The glossary's terms in any case and in the plural, and names as they are written."""
        words = list(_WORD.finditer(text)) if self._entries else []
        terms: list[Term] = []
        for at, word in enumerate(words):
            if not terms or word.start() >= terms[-1].end:
                lengths = self._lengths if word[0].casefold() in self._openings else [1]
                terms += next(([term] for n in lengths for term in self._terms(text, words[at : at + n])), [])
        return tuple(terms)

    def _terms(self, text: str, words: list[re.Match[str]]) -> Iterator[Term]:
        *first, last = (word[0].casefold() for word in words)
        singulars = [re.sub(*rule, last) for rule in _PLURALS if last.endswith(("s", "men"))]
        for ending in dict.fromkeys((last, *singulars)):
            entry = self._entries.get((*first, ending))
            start, end = words[0].start(), words[-1].end()
            if entry and text[start : start + len(entry.english)].casefold() == entry.english.casefold():
                end = max(end, start + len(entry.english))  # "C++"
            if entry and _is_meant(entry, text, start, end, plural=ending != last):
                term = self._term(entry, text, start, end, plural=ending != last)
                if term.proper or term.kind != "person":  # "the Wizard" is a role
                    yield term

    def _term(self, entry: _Entry, text: str, start: int, end: int, plural: bool) -> Term:
        before = found[1].lower() if (found := _LAST_WORD.search(text[max(start - 20, 0) : start])) else ""
        is_capital = entry.english[0].isupper()
        proper = is_capital and not plural and before not in DETERMINERS
        noun = is_capital or before not in _BEFORE_VERB
        return Term(start, end, entry.translation, entry.kind, plural, proper, noun, self._people.get(entry.english))


def _is_meant(entry: _Entry, text: str, start: int, end: int, plural: bool) -> bool:
    """A name that is also a word needs its capital, and more at the start of a sentence: "Will you come?"."""
    found = text[start:end]
    if re.search(r"[.,;:!?] ", found) and not re.search(r"[.,;:!?]", entry.english):
        return False
    is_name = entry.english == entry.translation and entry.english.istitle()
    if entry.kind != "glossary" and (plural or found != entry.english):
        return False
    if entry.kind == "recurring" and re.match(r" [A-Z][a-z]", text[end : end + 3]):
        return False  # part of a longer name
    if entry.english.isupper() and not found.startswith(entry.english):
        return False  # "US" is not "us"
    if not is_name or entry.english.lower() not in ALSO_WORDS:
        return True
    opens = not any(map(str.isalnum, text[max(start - 4, 0) : start]))
    return found == entry.english and (not opens or bool(_AFTER_NAME.match(text[end : end + 30])))
