"""Captions that roll up or grow: each cue shows the end of the one before it, and perhaps some more."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from subtrans.dialogue.repeats import TOUCHING
from subtrans.dialogue.stops import CLOSERS
from subtrans.formats.cue import Cue

LINE = re.compile(r"\S(?:[^\n]*\S)?")
"""A line without the spaces around it."""
_LONGEST = 500
"""No caption has more characters than this."""
_NEAR = 1000
"""The longest gap, in milliseconds, over which a cue may repeat the last, in a file that only sometimes rolls."""
_PHRASE = 3
"""The fewest words that count as a repeat. Fewer recur by chance, and are too few to translate as a line."""


@dataclass(frozen=True, slots=True)
class Window:
    """A cue as a view on the running text: each line's place in that text, its place in the cue, and its length."""

    cue: Cue
    lines: tuple[tuple[int, int, int], ...]

    @property
    def first(self) -> int:
        return self.lines[0][0]

    @property
    def last(self) -> int:
        return self.lines[-1][0] + self.lines[-1][2]


def find_overlaps(cues: Sequence[Cue]) -> list[int]:
    """For each of a track's cues, how many of its first characters roll over from the cue before."""
    texts = [_flat(cue.text.plain) for cue in cues]
    found = [0, *(_overlap(cues[at - 1], *texts[at - 1 : at + 1]) for at in range(1, len(cues)))]
    moves = [bool(size) and texts[at] != texts[at - 1] for at, size in enumerate(found)]
    throughout = sum(moves) >= max(3, 0.4 * sum(before != after for before, after in pairwise(texts)))
    if not throughout:
        found = [size if size and cues[at].start - cues[at - 1].end <= _NEAR else 0 for at, size in enumerate(found)]
    for overlaps, group in groupby(range(len(cues)), key=[bool(size) for size in found].__getitem__):
        chain = list(group)
        moving = [at for at in chain if moves[at]]
        if not overlaps or len(moving) > 1 or (moving and throughout):
            continue
        if not (moving and _is_plainly_rolled(cues[moving[0] - 1], cues[moving[0]], found[moving[0]])):
            found[chain[0] : chain[-1] + 1] = [0] * len(chain)
    return found[: len(cues)]


def _flat(plain: str) -> str:
    return " ".join(LINE.findall(plain)) if len(plain) <= _LONGEST else ""


def _overlap(before: Cue, earlier: str, later: str) -> int:
    """The length of the longest suffix of `earlier` that begins `later`, and is whole lines or at least a phrase."""
    start = earlier.find(later[:1]) if later else -1
    while start >= 0:
        rest = earlier[start:]
        repeats = (not start or earlier[start - 1] == " ") and later.startswith(rest)
        if repeats and (rest.count(" ") + 1 >= _PHRASE or any(start == line[0] for line in _lines(before, 0))):
            return len(rest)
        start = earlier.find(later[0], start + 1)
    return 0


def _is_plainly_rolled(before: Cue, cue: Cue, size: int) -> bool:
    """Whether a single overlap is rolling, rather than a reply that repeats the same words.

    It is if the second cue only adds to the first, or if the repeated lines stop in mid-sentence.
    """
    text = _flat(cue.text.plain)
    if cue.start - before.end > TOUCHING or cue.voices[:1] != before.voices[:1] or text[size : size + 1].strip():
        return False
    whole_lines = any(size == first + length for first, _, length in _lines(cue, 0))
    finished = text[:size].rstrip(CLOSERS + " ♪").endswith((".", "?", "!"))
    if size == len(_flat(before.text.plain)):
        return whole_lines or (not finished and text[:size].count(" ") + 1 >= _PHRASE)
    return whole_lines and not finished


def _lines(cue: Cue, first: int) -> Iterator[tuple[int, int, int]]:
    for line in LINE.finditer(cue.text.plain):
        yield first, line.start(), len(line[0])
        first += len(line[0]) + 1


class Roll:
    """The running text of cues that roll, cut into the lines in which it is translated."""

    def __init__(self, cues: Sequence[Cue], overlaps: Sequence[int]) -> None:
        self.windows: list[Window] = []
        parts: list[str] = []
        length = 0
        for cue, overlap in zip(cues, overlaps, strict=True):
            self.windows.append(Window(cue, tuple(_lines(cue, length - overlap))))
            parts.append(_flat(cue.text.plain)[overlap:])
            length += len(parts[-1])
        self.text = "".join(parts)
        self._lasts = [window.last for window in self.windows]
        self.lines = list(self._cut())
        """Where each line starts and ends in `text`."""
        self._starts = [start for start, _ in self.lines]

    def home(self, end: int) -> int:
        """The number of the first cue that shows the text as far as this."""
        return bisect_left(self._lasts, end)

    def time(self, place: int) -> int:
        """When the character at this place is said: what is new in a cue is spread over the cue's time."""
        at = self.home(place + 1)
        first, cue = self._lasts[at - 1] if at else 0, self.windows[at].cue
        end = min([cue.end, *(window.cue.start for window in self.windows[at + 1 : at + 2])])
        return cue.start + max(0, end - cue.start) * max(0, place - first - 1) // max(1, self._lasts[at] - first - 2)

    def shown(self, window: Window) -> Iterator[tuple[int, int, int, int]]:
        """For each line that a cue shows: its number, the part of it that is shown, and where that is in the cue."""
        for first, start, length in window.lines:
            for number in range(bisect_right(self._starts, first) - 1, bisect_left(self._starts, first + length)):
                left, right = self.lines[number]
                begin, end = max(left, first), min(right, first + length)
                yield number, begin - left, end - left, start + begin - first

    def _cut(self) -> Iterator[tuple[int, int]]:
        """Cuts the text at each line break of a cue, and where a cue begins if a phrase has passed since the last cut.

        Each resulting line is shown whole by at least one cue.
        """
        breaks = {line[0] for window in self.windows for line in window.lines[1:]}
        cuts = sorted({*breaks, *(window.first for window in self.windows), len(self.text) + 1})
        start = 0
        for cut, following in pairwise(cuts[1:]):
            can_go_on = self.windows[self.home(following - 1)].first <= start
            if cut in breaks or self.text.count(" ", start, cut) > _PHRASE or not can_go_on:
                yield start, start + len(self.text[start:cut].rstrip())
                start = cut
        yield start, len(self.text)
