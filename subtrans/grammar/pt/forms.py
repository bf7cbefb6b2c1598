"""What the rules find in a line: words that show something about a person and can be respelled."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from subtrans.edits import Edit
from subtrans.tags import Formality, Gender, Number


class Person(Enum):
    SPEAKER = auto()
    WE = auto()
    ADDRESSEE = auto()
    IT = auto()
    """What the English calls "it" or "they": its gender depends on an earlier line."""
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Form:
    """What a word shows, or is to show. `None` is not shown, or not to be changed."""

    gender: Gender | None = None
    number: Number | None = None
    formality: Formality | None = None

    def over(self, other: "Form") -> "Form":
        """This form, with the other's values where it has none."""
        return Form(self.gender or other.gender, self.number or other.number, self.formality or other.formality)


Alternatives = list[list[Edit]]
"""Ways to make one change, likeliest first."""


@dataclass(frozen=True, slots=True)
class Slot:
    """The word at `index` shows `shows` about `person`, and `respell` gives the edits for another form."""

    index: int
    person: Person
    shows: Form
    respell: Callable[[Form], Alternatives]
    keeps_gender: bool = False
    """The English states the word's gender, as "bride" does."""
