"""What English hides and the target language must show about the people in a line."""

from dataclasses import dataclass
from typing import Literal, get_args

from subtrans.errors import UsageError

Gender = Literal["female", "male"]
GroupGender = Literal["female", "male", "mixed"]
Number = Literal["singular", "plural"]
Formality = Literal["formal", "informal"]
TagName = Literal["speaker_gender", "addressee_gender", "addressee_number", "formality", "we_gender"]

TAG_NAMES: tuple[TagName, ...] = get_args(TagName)
_ALLOWED = dict(zip(TAG_NAMES, map(get_args, (Gender, GroupGender, Number, Formality, GroupGender)), strict=True))

_PAIRS = {"female": "male", "singular": "plural", "formal": "informal"}
OPPOSITE = _PAIRS | {second: first for first, second in _PAIRS.items()} | {"mixed": "female"}
"""For each tag value, one that needs a different form."""


@dataclass(frozen=True, slots=True)
class Tags:
    """The people of one sentence. `None` is unknown, and an unknown tag changes nothing."""

    speaker_gender: Gender | None = None
    addressee_gender: GroupGender | None = None
    addressee_number: Number | None = None
    formality: Formality | None = None
    we_gender: GroupGender | None = None

    def __post_init__(self) -> None:
        for name, allowed in _ALLOWED.items():
            if (value := getattr(self, name)) is not None and value not in allowed:
                raise UsageError(f"{name} must be {' or '.join(allowed)}, not {value!r}")

    def known(self) -> dict[TagName, str]:
        """The tags that have a value."""
        return {name: value for name in TAG_NAMES if (value := getattr(self, name))}
