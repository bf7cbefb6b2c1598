"""What every target language offers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from subtrans.edits import Rewrite
from subtrans.tags import Gender, TagName, Tags


@dataclass(frozen=True, slots=True)
class Mark:
    """`text[start:end]` shows that `tag` has `value`: Polish *poszłam* ("I went") marks `speaker_gender` as female.

    A group's masculine form has the value `male`, and fits a mixed group too.
    """

    start: int
    end: int
    tag: TagName
    value: str

    def contradicts(self, tags: Tags) -> bool:
        wanted = getattr(implied(tags), self.tag)
        return wanted is not None and self.value != ("male" if wanted == "mixed" else wanted)

    def is_open(self, tags: Tags) -> bool:
        """Whether its tag is unknown, and learning it could change the word."""
        return getattr(implied(tags), self.tag) is None

    def awaits_number(self, tags: Tags) -> bool:
        """Whether it is right for several addressees and wrong for one, while the tags do not say how many."""
        return False


@dataclass(frozen=True, slots=True)
class Referent:
    """A noun, or the pronoun for one, with the genders that it may have: `masculine`, `feminine`, `neuter`."""

    genders: frozenset[str]
    plural: bool
    person: bool = False
    oblique: bool = False
    """It follows a preposition, and so is less likely to be what a later pronoun means."""


@dataclass(frozen=True, slots=True)
class StandIn:
    """A common English noun that is translated in a term's place, because its translation inflects as the term does.

    `swaps` maps each form in which the stand-in may come back to the forms of the term that can replace it.
    """

    english: str
    swaps: Mapping[str, Sequence[str]]


class Grammar(Protocol):
    """A language's morphology. `text` is plain and on one line; `source` is its English, or empty if there is none."""

    def read(self, text: str, source: str = "") -> list[Mark]:
        """The words that mark a tag. Third parties, quotations and generic "you" mark nothing."""

    def rewrite(self, text: str, tags: Tags, source: str = "") -> list[Rewrite]:
        """The ways to make the text agree with the known tags, likeliest first; none if it already agrees."""

    def pronoun_variants(self, text: str, source: str) -> list[Rewrite]:
        """The text with the source's "it", "they" or "one" in each other gender, and what agrees with it."""

    def lemmas(self, word: str) -> frozenset[str]:
        """The lower-case dictionary forms that a word may have; the word itself if it is unknown."""

    def noun_gender(self, word: str) -> str | None:
        """`masculine`, `feminine` or `neuter`; `None` if that is unsure."""

    def forms(self, phrase: str) -> list[str]:
        """A term, followed by the other forms that it may take in a sentence."""

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        """Stand-ins for a noun phrase, or for the name of a `person`; none if it is not known how it inflects.

        One of them may be the phrase itself, for a model that copies it uninflected.
        """

    def referents(self, text: str) -> list[Referent]:
        """The nouns that a later pronoun may stand for."""

    def pronouns(self, text: str, source: str) -> list[Referent]:
        """The genders and numbers that the words which `pronoun_variants` would change have now."""


def implied(tags: Tags) -> Tags:
    """The tags with what follows from them: a man's "we" is never feminine, and mixed addressees are several."""
    if tags.speaker_gender == "male" and not tags.we_gender:
        tags = replace(tags, we_gender="mixed")
    if tags.addressee_gender == "mixed" and not tags.addressee_number:
        tags = replace(tags, addressee_number="plural")
    return tags


def marked_tags(marks: Iterable[Mark]) -> Tags:
    """The tags that a line shows. One that is marked both ways stays unknown."""
    values: dict[str, Any] = {}
    for mark in marks:
        values[mark.tag] = mark.value if values.get(mark.tag, mark.value) == mark.value else None
    return Tags(**values)
