"""Translated sentences, whatever they were read from."""

import re
from dataclasses import dataclass, field

from subtrans.tags import Tags

_LONGEST = 500
"""A pair with more characters than this on a side is dropped."""
_LENGTH_RATIO = 2.5
_LENGTH_SLACK = 15
"""So is one whose longer side exceeds `_LENGTH_RATIO` times the shorter by more than this: it is likely mispaired."""


@dataclass(frozen=True, slots=True)
class Pair:
    """A sentence and its translation. Pairs of one `scene` are never split between training and validation."""

    source: str
    target: str
    scene: str
    about: str | None = None
    context: tuple[str, ...] = ()
    tags: Tags = field(default_factory=Tags)

    @property
    def is_plausible(self) -> bool:
        """Both sides have words, their lengths match, and the target is not the English left as it was."""
        shorter, longer = sorted((len(self.source), len(self.target)))
        if longer > min(_LONGEST, _LENGTH_RATIO * shorter + _LENGTH_SLACK):
            return False
        source, target = (re.findall(r"\w+", text.lower()) for text in (self.source, self.target))
        return bool(source and target) and (source != target or len(source) < 4)
