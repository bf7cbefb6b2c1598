"""Cues as the rest of subtrans sees them, free of any file's syntax."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

_PLACING = re.compile(r"\\(?:an[13-9]|a\d+|pos\([^)]*)")
LINE_END = "|"
"""The `closing` of a code in MicroDVD and MPL2. It is never written: a code ends with its line."""


@dataclass(frozen=True, slots=True)
class Span:
    """Markup around `plain[start:end]`. Only `formats` looks inside `opening` and `closing`.

    Markup that stands at one point (`{\\an8}`) has `start == end` and no `closing`.
    """

    start: int
    end: int
    opening: str
    closing: str = ""

    @property
    def styles_lines(self) -> bool:
        """Whether the format can put this markup on whole lines only."""
        return self.closing == LINE_END


@dataclass(frozen=True, slots=True)
class Styled:
    """What the viewer reads, with `\\n` between lines, and its markup in the order in which it opens."""

    plain: str
    spans: tuple[Span, ...] = ()


@dataclass(frozen=True, slots=True)
class Cue:
    """One subtitle. Times are in milliseconds."""

    start: int
    end: int
    text: Styled
    voices: tuple[tuple[int, str], ...] = ()
    """Speakers that the format names (WebVTT's `<v>`, ASS's Name), each with the place in `plain` where it begins."""
    frozen: bool = False
    """Not text to translate: a drawing, a comment, karaoke."""
    track: str = ""
    """Cues on different tracks (ASS's styles and layers) never share a sentence."""
    sign: bool = False
    """Text in the picture, such as a shop's name or a title, which nobody says."""
    repeated: bool = False
    """Its words appear in other cues too, so the viewer has longer to read them than this cue lasts."""
    region: str = ""
    """TTML's region, or WebVTT's `line` or `region` setting."""

    @property
    def place(self) -> str:
        """Where the cue stands on the screen, in the file's own terms. It is empty for the usual place."""
        return self.region + "".join(found for span in self.text.spans for found in _PLACING.findall(span.opening))


class Document(Protocol):
    """A subtitle file that has been read."""

    @property
    def cues(self) -> Sequence[Cue]:
        """Every cue, in the file's order."""

    @property
    def suffix(self) -> str:
        """The usual ending of this format's files, such as `.srt`."""

    @property
    def fps(self) -> float | None:
        """The frame rate, if the file or the user has stated one."""

    def render(self, texts: Mapping[int, Styled]) -> str:
        """The file with new texts for the cues at these indexes, and everything else as it was."""
