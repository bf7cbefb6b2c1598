"""What a language reports to the agreement core: the places in a line that show something about a person."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from subtrans.edits import Rewrite
from subtrans.grammar.protocol import Referent
from subtrans.grammar.words import MAX_REWRITES
from subtrans.tags import Formality, GroupGender, Number, TagName, Tags

Role = Literal["speaker", "we", "addressee", "thing", "other"]
"""Whom a word is about. A `thing` is the English "it" or "they". No tag applies to it, nor to any `other` party."""
GENDER_TAGS: dict[Role, TagName] = {"speaker": "speaker_gender", "we": "we_gender", "addressee": "addressee_gender"}

Scope = Literal["own", "group", "contrast", "wider"]
"""Whom a "you" covers, and so how far the addressee's tags apply to it.

- `own`: exactly those addressed. It follows every tag.
- `group`: several people whom the line itself names ("you two"). It stays plural.
- `contrast`: a plural beside an informal singular. It is a `group` unless formal address removes the contrast.
- `wider`: the addressee with people who are not addressed. It changes only when several are addressed.
"""


class Person(NamedTuple):
    """What a word shows about someone, or should show. `None` is not shown, or not known."""

    gender: GroupGender | None = None
    number: Number | None = None
    formality: Formality | None = None

    @property
    def is_formal(self) -> bool:
        return self.formality == "formal"

    def over(self, other: "Person") -> "Person":
        """This person, with the gaps filled from `other`."""
        return Person(self.gender or other.gender, self.number or other.number, self.formality or other.formality)


UNKNOWN = Person()


class Located(Protocol):
    """Anything that lies at `text[start:end]`."""

    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Span(NamedTuple):
    """Where the word at `at` lies, for a language that refers to its words by their index."""

    at: int
    start: int
    end: int


W = TypeVar("W", bound=Located)
"""A language's type for a word."""
C = TypeVar("C")
"""A language's type for one change to a line."""


@dataclass(slots=True)
class Place(Generic[W, C]):
    """A word that shows something about a person: Polish *poszłam* ("I went") shows the speaker to be female."""

    word: W
    role: Role
    shows: Person
    reword: Callable[[Person], Sequence[Sequence[C]]]
    """The ways to say it of another person, likeliest first. Each way is the changes that it takes."""
    needs_gender: bool = False
    """Its formal wording is impossible without the addressee's gender, as with Polish *pan* and *pani* (sir, madam)."""
    keeps: Person = UNKNOWN
    """What no tag may change, such as the gender of a word for "bride"."""
    scope: Scope = "own"
    exact_gender: bool = False
    """Its form tells a group of men from a mixed one. Any other masculine plural fits both."""
    polite_plural: bool = False
    """The same form is the formal singular and the plural, as French *vous* ("you") is."""
    is_surely_you: bool = False
    """Its title means "you" even if the English has none, as in Polish *wie pan* ("you know")."""

    def keeping(self, kept: Person) -> Self:
        """This place with a number or a formality that no tag changes, and that says nothing about the tags."""
        shows = Person(
            self.shows.gender,
            None if kept.number else self.shows.number,
            None if kept.formality else self.shows.formality,
        )
        return replace(self, shows=shows, keeps=kept.over(self.keeps))


class Parse(ABC, Generic[W, C]):
    """One line as a language has read it."""

    places: Sequence[Place[W, C]] = ()
    early: Sequence[Place[W, C]] = ()
    """More places. These are reworded first, in one way each, because the wording of the others may depend on them."""
    names_group: bool = False
    """The translation's own words show that several people are addressed."""
    names_one: bool = False
    """The line shows that a polite plural is said to one person: *Vous êtes prête* ("You are ready")."""
    called: Sequence[Person] = ()
    """Whom the line calls by a title, which may show a gender that the tags lack."""

    @abstractmethod
    def spell(self, changes: Sequence[C]) -> Rewrite:
        """Changes as edits to the text, with the capitals and spaces right. Of two that clash, the first wins."""

    @abstractmethod
    def variants(self) -> Iterable[Sequence[C]]:
        """The changes that put the English "it", "they" or "one" into each other gender."""

    @abstractmethod
    def pronouns(self) -> Iterator[Referent]:
        """What the words that `variants` would change can stand for now."""

    def amended(self, changes: Sequence[C], tags: Tags) -> Self:
        """The line as it reads once the `early` places have agreed with `tags` through `changes`."""
        return self

    def target(self, place: Place[W, C], wanted: Person, rest: Person) -> Person:
        """Whom a "you" should show. What the tags leave unknown comes from the place, else the `rest` of the line."""
        return place.keeps.over(wanted).over(place.shows).over(rest)

    def rewrites(self, alternatives: Iterable[Sequence[C]]) -> list[Rewrite]:
        """The distinct rewrites that some sets of changes make, without any that changes nothing."""
        return list(dict.fromkeys(filter(None, map(self.spell, alternatives))))[:MAX_REWRITES]
