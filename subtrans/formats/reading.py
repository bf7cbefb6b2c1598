"""A cue's raw text taken apart: what the viewer reads, its markup, and how the file wrote both."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from subtrans.formats.cue import Span, Styled

Edge = tuple[int, bool]
"""One end of a span: the span's index, and whether it is the closing end."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A tag as the file wrote it. It may hold several edges: `{\\an8\\i1}` sets a position and opens italics."""

    raw: str
    edges: tuple[Edge, ...]
    implied: bool = False
    """True for a closing tag that the file left out, as the format allows."""


@dataclass(frozen=True, slots=True)
class Reading:
    text: Styled = field(default_factory=lambda: Styled(""))
    marks: tuple[Mark, ...] = ()
    spellings: Mapping[int, str] = field(default_factory=dict)
    """The characters of `text.plain` that the file wrote in another way (`&amp;`, `\\N`), by position."""
    mended: bool = False
    """The tags were unbalanced, so `marks` must not be copied when the cue is written."""


class Scanner:
    """Collects a `Reading` from left to right. Open spans are found again by a name of the caller's choice."""

    def __init__(self) -> None:
        self.mended = False
        self._pieces: list[str] = []
        self._position = 0
        self._spellings: dict[int, str] = {}
        self._spans: list[Span] = []
        self._marks: list[Mark] = []
        self._edges: list[Edge] = []
        self._open: defaultdict[str, list[int]] = defaultdict(list)
        self._inherited: list[Span] = []

    def text(self, text: str) -> None:
        self._pieces.append(text)
        self._position += len(text)

    def character(self, character: str, spelling: str) -> None:
        self._spellings[self._position] = spelling
        self.text(character)

    def point(self, tag: str) -> None:
        self._begin(tag, "")

    def open(self, name: str, opening: str, closing: str) -> None:
        self._open[name].append(len(self._spans))
        self._begin(opening, closing)

    def close(self, name: str, closing: str | None = None) -> None:
        index = self._open[name].pop()
        span = self._spans[index]
        self._spans[index] = replace(span, end=self._position, closing=closing or span.closing)
        self._edges.append((index, True))

    def imply_close(self, name: str) -> None:
        closing = self._spans[self._open[name][-1]].closing
        self.close(name)
        self.mark(closing, implied=True)

    def inherit(self, opening: str, closing: str) -> None:
        """Close a span that an earlier cue opened."""
        self._inherited.append(Span(0, self._position, opening, closing))

    def mark(self, raw: str, implied: bool = False) -> None:
        """Note that the edges since the last mark were written as `raw`."""
        self._marks.append(Mark(raw, tuple(self._edges), implied))
        self._edges.clear()

    def opening(self, name: str) -> str | None:
        """The tag of the innermost open span of this name."""
        indexes = self._open.get(name)
        return self._spans[indexes[-1]].opening if indexes else None

    def open_names(self) -> list[str]:
        """The name of each open span, the innermost first."""
        spans = [(index, name) for name, indexes in self._open.items() for index in indexes]
        return [name for _, name in sorted(spans, reverse=True)]

    def finish(self) -> Reading:
        for name in self.open_names():
            self.imply_close(name)
        text = Styled("".join(self._pieces), (*reversed(self._inherited), *self._spans))
        return Reading(text, tuple(self._marks), self._spellings, self.mended)

    def _begin(self, opening: str, closing: str) -> None:
        self._edges.append((len(self._spans), False))
        self._spans.append(Span(self._position, self._position, opening, closing))
