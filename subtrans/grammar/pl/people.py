"""What the Polish rules share: the subject of a clause, and a change to a word."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.places import Person, Place, Role
from subtrans.tags import GroupGender, Number


@dataclass(frozen=True, slots=True)
class Change:
    """Put `text` in a word's place, or beside it. No text deletes the word."""

    word: Word
    text: str
    place: Literal["instead", "before", "after"] = "instead"


Wordings = Sequence[Sequence[Change]]
"""Alternatives, the likeliest first."""


WordPlace = Place[Word, Change]


@dataclass(frozen=True, slots=True)
class Subject:
    """One of the line's people as the subject of a clause.

    `pronoun` is the word for "I" or "you", if there is one. `host` is a word that carries the verb's ending, such as
    *żebyś* ("so that you"). A second verb after "and" has neither, and `shares` the subject of its `origin`.
    """

    clause: Clause
    role: Role
    person: Person
    pronoun: Word | None = None
    host: Word | None = None
    origin: Clause | None = None

    @property
    def shares(self) -> bool:
        return self.origin is not None


def number_tag(person: Person) -> str:
    return "pl" if person.number == "plural" else "sg"


def gender_tag(person: Person) -> str:
    return "f" if person.gender == "female" else "m1"


def number_of(reading: Reading) -> Number:
    return "singular" if reading.has("sg") else "plural"


def gender_of(reading: Reading, subject: Person) -> GroupGender:
    """The gender that an agreeing form shows. A masculine plural is `mixed`, unless its subject is known to be men."""
    if not reading.has("m1"):
        return "female"
    return "male" if reading.has("sg") or subject.gender == "male" else "mixed"


def instead(word: Word, text: str | None) -> list[Change]:
    """The change to another form, if there is such a form."""
    return [Change(word, text)] if text and text != word.lower else []


def drop_aside(words: Sequence[Word], forward: bool) -> list[Change]:
    """Delete words that are set off, with the comma that follows them (`forward`) or else the one before."""
    comma = words[-1].comma_after if forward else words[0].comma_before
    return [Change(word, "") for word in (*words, comma) if word]
