"""The words of a line that show how someone is addressed."""

from dataclasses import dataclass
from typing import Literal

from subtrans.grammar.de.clauses import Word
from subtrans.grammar.de.pronouns import Address, Case
from subtrans.grammar.de.verbs import Verb


@dataclass(frozen=True, slots=True)
class Pronoun:
    """`cases` has the likeliest first: two where the clause leaves a doubt, and none where it shows nothing."""

    word: Word
    address: Address
    cases: tuple[Case, ...]
    reflexive: bool = False
    of_order: bool = False
    """It is the subject of an imperative, and is reworded with that."""


@dataclass(frozen=True, slots=True)
class Possessive:
    word: Word
    address: Address
    ending: str


@dataclass(frozen=True, slots=True)
class Predicate:
    """A verb that agrees with the addressee. A `joint` one has a second subject too: "you and Tom are".

    Speech may drop the subject, which then belongs `before` or `after` the verb: *hast recht*, *kannste* ("can you").
    """

    word: Word
    address: Address
    verb: Verb
    joint: bool = False
    dropped: Literal["", "before", "after"] = ""


@dataclass(frozen=True, slots=True)
class Order:
    """An imperative, with the `subject` that follows it, if any: *gehen Sie* ("go")."""

    word: Word
    address: Address
    verb: Verb
    subject: Word | None = None


Use = Pronoun | Possessive | Predicate | Order
