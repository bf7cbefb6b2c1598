"""A file as a header and a list of entries, so that cues can be retimed, added and removed with no other change."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from subtrans.formats.cue import Cue, Document
from subtrans.formats.document import NEWLINE, SourceFile
from subtrans.formats.registry import FORMATS
from subtrans.formats.timing import BLANKS, read_timing, write_timing
from subtrans.formats.ttml.reading import TtmlFile

FRAME_RATE = 25
"""MicroDVD is read at this rate whatever the file states, so that a change of stated rate moves no cue."""

_BLOCKS = (".srt", ".vtt")
_UNITS = {".sub": 1000 // FRAME_RATE, ".mpl": 100}
"""Milliseconds per unit, for the formats that write times as counts: frames or tenths of a second."""
_LINE = re.compile(r"[^\r\n]*(?:\r{0,2}\n|\r)|[^\r\n]+")
_CLOCK = re.compile(r"-?\d+(?:: ?\d+)+(?:[,.] ?\d+)?")
_COUNT = re.compile(r"-?\d+")
_NUMBER = re.compile(rf"[{BLANKS}]*#?\d+\.?[{BLANKS}]*\s*")
_STYLE = re.compile(r"(?<![^\r\n])Style *: *([^,\r\n]*),[^\r\n]*", re.IGNORECASE)
_SPACE = BLANKS + "\r\n"


@dataclass(frozen=True, slots=True)
class Entry:
    """One cue as its file writes it."""

    cue: Cue
    label: str
    """Its number or identifier, with the line end."""
    head: str
    """Its times and settings."""
    gap: str
    text: str
    after: str = ""
    """What follows up to the next entry: line ends, and perhaps comments."""


@dataclass(frozen=True)
class Sheet:
    """A subtitle file split into entries. `tail` is what follows the last entry's text."""

    suffix: str
    header: str
    entries: Sequence[Entry]
    tail: str
    newline: str

    @classmethod
    def of(cls, document: Document) -> "Sheet":
        assert isinstance(document, SourceFile)
        if isinstance(document, TtmlFile):
            from subtrans.formats.ttml.sheet import TtmlSheet  # a subclass, which imports this module

            return TtmlSheet.of_ttml(document)
        source, slots = document.source, document.slots
        ends = [0, *(slot.end for slot in slots)]
        cut = [_cut(source[end : slot.start], document.suffix) for end, slot in zip(ends, slots, strict=False)]
        afters = [*(parts[0] for parts in cut[1:]), ""]
        entries = [
            Entry(cue, label, head, gap, source[slot.start : slot.end], after)
            for cue, slot, (_, label, head, gap), after in zip(document.cues, slots, cut, afters, strict=True)
        ]
        newline = NEWLINE.search(source)
        return cls(document.suffix, cut[0][0], entries, source[ends[-1] :], newline[0] if newline else "\n")

    def setting(self, entry: Entry) -> str:
        """What an entry says besides its times and its text, such as a position or a style."""
        return "" if self.suffix in _UNITS else "".join(_CLOCK.sub("", entry.head, 2).replace("-->", "").split())

    def with_text(self, entry: Entry, text: str) -> Entry:
        gap = (entry.gap or self.newline) * bool(text) if self.suffix in _BLOCKS else ""
        return replace(entry, gap=gap, text=NEWLINE.sub(self.newline, text))

    def joined(self, entries: Sequence[Entry]) -> str:
        """The texts of several entries, joined into one."""
        return " ".join(NEWLINE.sub("\n", entry.text) for entry in entries)

    def read(self, entry: Entry) -> Cue:
        """The cue with the text that the entry has now."""
        return replace(entry.cue, text=FORMATS[self.suffix].markup.read(NEWLINE.sub("\n", entry.text)).text)

    def adopted(self, entry: Entry) -> Entry:
        """An entry from another file of the same format, converted to this file's line ends."""
        label = NEWLINE.sub(self.newline, entry.label)
        return self.with_text(replace(entry, label=label, gap="", after=""), entry.text)

    def retimed(self, entry: Entry, start: int, end: int) -> Entry:
        cue = entry.cue
        if (start, end) == (cue.start, cue.end):
            return entry
        moves = start - cue.start, end - cue.end
        if unit := _UNITS.get(self.suffix):
            steps = iter(moves)
            head = _COUNT.sub(lambda found: str(max(int(found[0]) + round(next(steps) / unit), 0)), entry.head, 2)
        else:
            stamps = self._stamps(entry, *moves)
            head = _CLOCK.sub(lambda _: next(stamps), entry.head, 2)
        return replace(entry, head=head, cue=replace(cue, start=start, end=end))

    def _stamps(self, entry: Entry, start_by: int, end_by: int) -> Iterator[str]:
        start, end = read_timing(entry.head) or (entry.cue.start, entry.cue.end)
        start, end = start + start_by, end + end_by
        if self.suffix in _BLOCKS:
            return iter(write_timing(start, end, "," if self.suffix == ".srt" else ".").split(" --> "))
        stamps = write_timing(round(start, -1), round(end, -1), ".").split(" --> ")
        return (stamp.removeprefix("0")[:-1] for stamp in stamps)

    def with_styles_of(self, other: "Sheet", entries: Sequence[Entry]) -> "Sheet":
        """This file, plus any ASS styles from `other` that these entries use and this file lacks."""
        ours = list(_STYLE.finditer(self.header))
        lacking = {entry.cue.track.partition(":")[2] for entry in entries} - {style[1].strip() for style in ours}
        lines = [self.newline + style[0] for style in _STYLE.finditer(other.header) if style[1].strip() in lacking]
        at = ours[-1].end() if ours else 0
        return replace(self, header=self.header[:at] + "".join(lines) + self.header[at:]) if ours else self

    def render(self, entries: Sequence[Entry], *, rearranged: bool) -> str:
        """The file with these entries. If they are `rearranged`, their separators and numbers are rewritten."""
        if rearranged:
            entries = list(self._tidied(entries))
        body = "".join(entry.label + entry.head + entry.gap + entry.text + entry.after for entry in entries)
        return self.header + (body.rstrip("\r\n") if rearranged else body) + self.tail

    def _tidied(self, entries: Sequence[Entry]) -> Iterator[Entry]:
        parting = self.newline * (2 if self.suffix in _BLOCKS else 1)
        numbered = all(_NUMBER.fullmatch(entry.label) for entry in self.entries)
        for number, entry in enumerate(entries, 1):
            label = f"{number}{self.newline}" if numbered or (self.suffix == ".srt" and entry.label) else entry.label
            yield replace(entry, label=label, after=comments_of(entry) or parting)


def comments_of(entry: Entry) -> str:
    """What stands between an entry and the next, if it is more than line ends."""
    return entry.after if entry.after.strip(_SPACE) else ""


def _cut(piece: str, suffix: str) -> list[str]:
    """Split what precedes a cue's text into the previous entry's `after`, and this one's `label`, `head` and `gap`."""
    lines = _LINE.findall(piece)
    if suffix not in _BLOCKS:
        return ["".join(lines[:-1]), "", lines[-1], ""]
    timing = next(at for at in reversed(range(len(lines))) if lines[at].strip(_SPACE).strip())
    label = next((at for at in reversed(range(timing)) if lines[at].strip(_SPACE)), timing)
    named = suffix == ".vtt" and 0 < label == timing - 1 and not lines[label - 1].strip(_SPACE)
    label = label if named or _NUMBER.fullmatch(lines[label]) else timing
    head = lines[timing].rstrip("\r\n")
    return ["".join(lines[:label]), "".join(lines[label:timing]), head, "".join(lines[timing:])[len(head) :]]
