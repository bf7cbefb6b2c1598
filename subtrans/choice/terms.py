"""Finding the names and glossary terms in a source sentence."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from subtrans.choice.names import Names
from subtrans.english.names import STARTERS
from subtrans.english.words import ARTICLES
from subtrans.support.addresses import ADDRESS
from subtrans.tags import Gender

Kind = Literal["glossary", "person", "recurring"]

_LONGEST = 5000
"""How many characters of a sentence are searched: as many as a local model translates."""
_WORD = re.compile(r"\w+")
_LAST_WORD = re.compile(r"(\w+) $")
_BEFORE_VERB = frozenset({"i", "we", "they", "to", "will", "can", "must", "t", "ll", "please"})
_AFTER_NAME = re.compile(
    r"[,.!?]|['’]s\b|$| and [A-Z]| (?:(?:is|was|has|had|does|did|would)(?:n['’]t)?|will|won|can|said|says|told|came"
    r"|went|took|gave|left|knew|knows|wants|needs|likes|loves|thinks|[a-z]+ed)\b"
)
_PLURAL = ("s", "men")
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
    voters: tuple[str, ...] = ()
    """The sentences of a series whose drafts decide a recurring term's translation. If none, the film's own do."""


@dataclass(frozen=True, slots=True)
class _Entry:
    english: str
    translation: str
    kind: Kind


class Terms:
    """Finds a film's glossary terms and names. The longer of two that overlap wins, and the glossary wins a tie."""

    def __init__(
        self, glossary: Mapping[str, str], names: Names, voters: Mapping[str, tuple[str, ...]] | None = None
    ) -> None:
        self._voters = voters or {}
        self._people, self._wordlike = names.people, names.wordlike | STARTERS
        entries = [
            *(_Entry(name, name, "recurring") for name in names.recurring),
            *(_Entry(name, name, "person") for name in names.people),
            *(_Entry(term, translation, "glossary") for term, translation in glossary.items()),
        ]
        self._entries = {tuple(_WORD.findall(entry.english.casefold())): entry for entry in entries}
        self._lengths = sorted({len(key) for key in self._entries if key}, reverse=True)
        self._openings = {key[0] for key in self._entries if key}

    def find(self, text: str) -> tuple[Term, ...]:
        """The terms in a sentence, outside URLs.

        Glossary terms match in any case and in the plural, names only exactly.
        """
        words = list(_WORD.finditer(text, 0, _LONGEST)) if self._entries else []
        for address in ADDRESS.finditer(text, 0, _LONGEST) if words and "." in text else ():
            words = [word for word in words if not address.start() <= word.start() < address.end()]
        terms: list[Term] = []
        for at, word in enumerate(words):
            folded = word[0].casefold()
            lengths = self._lengths if folded in self._openings else [1] if folded.endswith(_PLURAL) else []
            if lengths and (not terms or word.start() >= terms[-1].end):
                terms += next(([term] for n in lengths for term in self._terms(text, words[at : at + n])), [])
        return tuple(terms)

    def _terms(self, text: str, words: list[re.Match[str]]) -> Iterator[Term]:
        *first, last = (word[0].casefold() for word in words)
        singulars = [re.sub(*rule, last) for rule in _PLURALS if last.endswith(_PLURAL)]
        for ending in dict.fromkeys((last, *singulars)):
            entry = self._entries.get((*first, ending))
            start, end = words[0].start(), words[-1].end()
            if entry and text[start : start + len(entry.english)].casefold() == entry.english.casefold():
                end = max(end, start + len(entry.english))  # "C++"
            if entry and _is_meant(entry, text, start, end, ending != last) and self._stands_out(entry, text, start):
                term = self._term(entry, text, start, end, plural=ending != last)
                if term.proper or term.kind != "person":  # "the Wizard" is a role
                    yield term

    def _stands_out(self, entry: _Entry, text: str, start: int) -> bool:
        """Whether a name that is also a word is the name here.

        It needs its capital. At the start of a sentence it must also look like a subject, unlike in "Will you come?".
        """
        name = entry.english
        if name != entry.translation or not name.istitle() or name.lower() not in self._wordlike:
            return True
        after = text[start + len(name) : start + len(name) + 30]
        opens = not any(map(str.isalnum, text[max(start - 4, 0) : start]))
        is_subject = name.lower() not in STARTERS and bool(_AFTER_NAME.match(after))
        return text.startswith(name, start) and (not opens or is_subject)

    def _term(self, entry: _Entry, text: str, start: int, end: int, plural: bool) -> Term:
        before = found[1].lower() if (found := _LAST_WORD.search(text[max(start - 20, 0) : start])) else ""
        is_capital = entry.english[0].isupper()
        proper = is_capital and not plural and before not in ARTICLES
        noun = is_capital or before not in _BEFORE_VERB
        gender, voters = self._people.get(entry.english), self._voters.get(entry.english, ())
        return Term(start, end, entry.translation, entry.kind, plural, proper, noun, gender, voters)


def _is_meant(entry: _Entry, text: str, start: int, end: int, plural: bool) -> bool:
    """Whether a match is real: not across punctuation, not "us" for "US", and not just the start of a longer name."""
    found = text[start:end]
    if re.search(r"[.,;:!?] ", found) and not re.search(r"[.,;:!?]", entry.english):
        return False
    if entry.kind == "glossary":
        return not entry.english.isupper() or found.startswith(entry.english)
    goes_on = entry.kind == "recurring" and re.match(r" [A-Z][a-z]", text[end : end + 3])
    return found == entry.english and not plural and not goes_on
