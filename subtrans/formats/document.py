"""A file kept as it was read, with the places where its cues' texts stand."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from subtrans.errors import FileError
from subtrans.formats.cue import Cue, Styled
from subtrans.formats.markup import Markup

NEWLINE = re.compile(r"\r{0,2}\n|\r")
_OPEN_END = 3000


class Line(NamedTuple):
    number: int
    start: int
    text: str
    newline: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Slot:
    """Where a cue's text stands in the file."""

    start: int
    end: int
    newline: str = "\n"
    lead: str = ""
    """What to write before a new text if the cue was empty: the line end after its timing line."""
    markup: Markup | None = None
    """In TTML, the markup of a text depends on where it stands."""


@dataclass(frozen=True, slots=True)
class SourceFile:
    """The `Document` of every format: new texts are spliced in, so nothing else can change."""

    source: str
    cues: tuple[Cue, ...]
    slots: tuple[Slot, ...]
    markup: Markup
    suffix: str
    fps: float | None = None

    def markup_at(self, index: int) -> Markup:
        return self.slots[index].markup or self.markup

    def render(self, texts: Mapping[int, Styled]) -> str:
        pieces, done = [], 0
        for index, slot in enumerate(self.slots):
            if index not in texts:
                continue
            original = raw_text(self.source, slot)
            raw = self.markup_at(index).write(texts[index], original)
            if raw != original:
                pieces += [self.source[done : slot.start], slot.lead, raw.replace("\n", slot.newline)]
                done = slot.end
        return "".join([*pieces, self.source[done:]])


def open_end(start: int, following: Iterable[int]) -> int:
    """When a cue without an end goes: as the `following` one starts, or after three seconds."""
    return min([start + _OPEN_END, *(time for time in following if time > start)])


def raw_text(source: str, slot: Slot) -> str:
    return NEWLINE.sub("\n", source[slot.start : slot.end])


def split_lines(source: str) -> Iterator[Line]:
    """The lines of a file. The last is given the line end of the one before it."""
    number, start, newline = 1, 0, "\n"
    for match in NEWLINE.finditer(source):
        newline = match[0]
        yield Line(number, start, source[start : match.start()], newline)
        number, start = number + 1, match.end()
    yield Line(number, start, source[start:], newline)


def line_error(name: str, line: Line, problem: str) -> FileError:
    return FileError(f"{name}, line {line.number}: {problem}: {line.text[:60]!r}")
