"""Plain text as a document: a cue for each line, with no markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from subtrans.formats.cue import Cue, Styled

_PAUSE = 1500
"""Milliseconds between lines: long enough that no sentence spans two, and short enough that all are one scene."""


@dataclass(frozen=True)
class PlainText:
    cues: Sequence[Cue]
    suffix: str = ".txt"
    fps: float | None = None

    @classmethod
    def of(cls, text: str) -> "PlainText":
        lines = text.replace("\r\n", "\n").split("\n")
        return cls([Cue(n * _PAUSE, (n + 1) * _PAUSE, Styled(line), track=str(n)) for n, line in enumerate(lines)])

    def render(self, texts: Mapping[int, Styled]) -> str:
        return "\n".join(texts.get(n, cue.text).plain.replace("\n", " ") for n, cue in enumerate(self.cues))
