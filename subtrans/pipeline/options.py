"""The settings that are not about the model."""

from dataclasses import dataclass, field
from typing import get_args

from subtrans.errors import UsageError
from subtrans.layout import Limits
from subtrans.tags import Formality


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """How files are read, translated and laid out."""

    formality: Formality | None = None
    """In place of meta.yaml's top-level `formality`."""
    limits: Limits = field(default_factory=Limits)
    context: int = 2
    """How many preceding sentences may bear on a translation."""
    lyrics: bool = True
    """Whether sung lines are translated."""
    voices: bool = True
    """Whether the film's sound is listened to."""
    sdh: bool = True
    """Whether sound descriptions and speaker labels stay in the translation."""
    bilingual: bool = False
    encoding: str | None = None
    fps: float | None = None
    """The frame rate of a MicroDVD file that states none."""

    def __post_init__(self) -> None:
        if self.formality not in (None, *get_args(Formality)):
            raise UsageError(f"formality must be formal or informal, not {self.formality!r}")
        if self.context < 0:
            raise UsageError("context must be 0 or more")
        if not all(limit > 0 for limit in (self.limits.max_chars, self.limits.max_lines, self.limits.max_cps)):
            raise UsageError("the limits on characters, lines and reading speed must be above 0")
