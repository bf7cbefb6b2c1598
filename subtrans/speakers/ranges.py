"""The cues that an entry's `cues`, `time` and `text` name in one list of cues."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property

from subtrans.formats.cue import Cue
from subtrans.formats.matching import Mark, mark
from subtrans.speakers.schema import RangedEntry


class Track:
    """One version of a film's subtitles."""

    def __init__(self, name: str, cues: Sequence[Cue]) -> None:
        self.name, self.cues = name, cues

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(map(mark, self.cues))

    @cached_property
    def _starts(self) -> list[tuple[int, int]]:
        return sorted((cue.start, index) for index, cue in enumerate(self.cues))

    def runs(self, entry: RangedEntry) -> Sequence[range]:
        """The indexes of an entry's cues, or a `ValueError` that says why it does not fit."""
        if problem := self._problem(entry):
            raise ValueError(problem + self._advice(entry))
        return self._literal(entry)

    def fits(self, entry: RangedEntry) -> bool:
        return not self._problem(entry)

    def starting_with(self, text: str) -> list[int]:
        wanted = _letters(text)
        found = []
        for at in range(bisect_left(self._openings, (wanted,)), len(self._openings)):
            if not self._openings[at][0].startswith(wanted):
                break
            found.append(self._openings[at][1])
        return sorted(set(found))

    def first_from(self, time: int) -> int | None:
        """The first cue that starts at this time or later."""
        at = bisect_left(self._starts, (time,))
        return self._starts[at][1] if at < len(self._starts) else None

    @cached_property
    def _openings(self) -> list[tuple[str, int]]:
        return sorted((opening, index) for index, cue in enumerate(self.cues) for opening in _openings(cue))

    def _literal(self, entry: RangedEntry) -> Sequence[range]:
        return entry.cues if entry.time is None else as_runs(within(self._starts, entry.time))

    def _problem(self, entry: RangedEntry) -> str | None:
        if not (runs := self._literal(entry)):
            return "no cue starts within this time"
        if (last := max(run.stop for run in runs)) > len(self.cues):
            return f"cue {last} is out of range: the subtitles have {len(self.cues)} cues"
        first = self.cues[runs[0].start]
        if entry.text and not any(opening.startswith(_letters(entry.text)) for opening in _openings(first)):
            return f"cue {runs[0].start + 1} ({first.text.plain[:40]!r}) does not start with {entry.text!r}"
        return None

    def _advice(self, entry: RangedEntry) -> str:
        runs = self._literal(entry)
        if not (entry.text and runs) or max(run.stop for run in runs) > len(self.cues):
            return ""
        nearest = min(self.starting_with(entry.text), key=lambda index: abs(index - runs[0].start), default=None)
        if nearest is None:
            return ". Have the subtitles changed? If they are a translation, give the English with --source"
        return f"; cue {nearest + 1} does. Have the subtitles shifted?"


def within(starts: Sequence[tuple[int, int]], time: range) -> list[int]:
    """The indexes of the cues that start within `time`. `starts` has sorted (start, index) pairs."""
    return [index for _, index in starts[bisect_left(starts, (time.start,)) : bisect_left(starts, (time.stop,))]]


def as_runs(indexes: Iterable[int]) -> list[range]:
    runs: list[range] = []
    for index in sorted(set(indexes)):
        runs.append(range(runs.pop().start if runs and runs[-1].stop == index else index, index + 1))
    return runs


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.casefold())


def _openings(cue: Cue) -> Iterable[str]:
    """The texts that an entry's `text` may be the start of: the cue, or what follows a label or a sound in it.

    Punctuation and case are removed.
    """
    text = cue.text.plain
    return map(_letters, (text, *re.split(r"[:\])]", text[:400], maxsplit=2)[1:]))
