"""The words of a line that show how someone is addressed."""

from dataclasses import dataclass

from subtrans.grammar.de.clauses import Word
from subtrans.grammar.de.pronouns import Address, Case
from subtrans.grammar.de.verbs import Verb


@dataclass(frozen=True, slots=True)
class Pronoun:
    """`cases` has the likeliest first, and two only where the clause does not decide."""

    word: Word
    address: Address
    cases: tuple[Case, ...]
    reflexive: bool = False


@dataclass(frozen=True, slots=True)
class Possessive:
    word: Word
    address: Address
    ending: str


@dataclass(frozen=True, slots=True)
class Predicate:
    """A verb that agrees with the addressee. A `joint` one has a second subject too: "you and Tom are"."""

    word: Word
    address: Address
    verb: Verb
    joint: bool = False


@dataclass(frozen=True, slots=True)
class Order:
    """An imperative, with the `subject` that follows it, if any: *gehen Sie* ("go")."""

    word: Word
    address: Address
    verb: Verb
    subject: Word | None = None


Use = Pronoun | Possessive | Predicate | Order
