"""The times and the order of an updated output's cues, when both the source and the user may have moved them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise

from subtrans.formats.entries import Entry, Sheet, comments_of

Span = tuple[int, int]

_STRETCH = 5000
"""If the source lines of one merged cue move this many milliseconds further apart, it follows the first alone."""
_NEIGHBOURS = 3
"""How many lines on each side of a new cue are checked for a shift that the user has applied."""


def span_of(entry: Entry) -> Span:
    return entry.cue.start, entry.cue.end


class Timeline:
    """Builds the output's cues. Call `move` for those with a line in the source, then `add`, then `carry` the rest."""

    def __init__(self, theirs: Sheet) -> None:
        self._theirs = theirs
        self._kept: dict[int, Entry] = {}
        self._added: dict[int, list[Entry]] = defaultdict(list)
        """New entries, by the index of the entry that they follow."""
        self._lines: dict[int, tuple[int, int]] = {}
        """For each cue of the new translation: the last entry that holds it, and how far the user has shifted it."""

    def move(self, entries: Mapping[int, Entry], before: Span, after: Span, line: int) -> None:
        """Shift entries as their source line moved from `before` to `after`, unless the user already has."""
        start, end = _extent(entries.values())
        moved = after[0] - before[0]
        by_start, by_end = moved, after[1] - before[1]
        if len(entries) == 1 and moved and 4 * abs(start - after[0]) <= abs(moved):
            by_start, by_end = 0, (by_end - moved if end - start == before[1] - before[0] else 0)
        elif (start, end) != before and (by_end - by_start > _STRETCH or end + by_end <= start + by_start):
            by_end = by_start

        def shifted(time: int) -> int:
            return time + by_start + (by_end - by_start) * (time - start) // max(end - start, 1)

        for at, entry in entries.items():
            last = entry.cue.end + by_end if entry.cue.end == end else shifted(entry.cue.end)
            self._kept[at] = self._theirs.retimed(entry, shifted(entry.cue.start), last)
        self._lines[line] = max(entries), start + by_start - after[0]

    def add(self, entry: Entry, line: int) -> None:
        """Insert a new cue. If the user has shifted all the cues around it, it is shifted alike."""
        place = bisect_left(self._line_order, line)
        around = self._line_order[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]
        offset = min((self._lines[each][1] for each in around), key=abs, default=0)
        follows = self._lines[self._line_order[place - 1]][0] if place else -1
        self._added[follows].append(self._theirs.retimed(entry, entry.cue.start + offset, entry.cue.end + offset))

    def carry(self, indexes: Sequence[int], *, always: bool) -> int | None:
        """Shift entries that have no source line as far as a neighbouring cue moved, and return the shift.

        If every shift would put them over another cue, they are dropped and this returns `None`, unless `always`.
        """
        entries = [self._theirs.entries[at] for at in indexes]
        start, end = _extent(entries)
        before, after = self._busy
        place = bisect_left(self._anchors, (start,))
        beside = sorted(self._anchors[max(place - 1, 0) : place + 1], key=lambda anchor: abs(anchor[0] - start))
        shifts = [shift for _, shift in beside] or [0]
        free = [
            by for by in shifts if start + by >= 0 and after.overlap(start + by, end + by) <= before.overlap(start, end)
        ]
        if not (free or always):
            return None
        shift = free[0] if free else max(shifts[0], -start)
        for at, entry in zip(indexes, entries, strict=True):
            self._kept[at] = self._theirs.retimed(entry, entry.cue.start + shift, entry.cue.end + shift)
        return shift

    def counts(self) -> dict[str, int]:
        return {
            "retimed": sum(span_of(entry) != span_of(self._theirs.entries[at]) for at, entry in self._kept.items()),
            "added": sum(map(len, self._added.values())),
            "removed": len(self._theirs.entries) - len(self._kept),
        }

    def render(self, sheet: Sheet, fresh: Sheet) -> str:
        """The file's text. Cues keep the user's order, but are sorted if they were before, or have changed places."""
        theirs, entries, comments = self._theirs.entries, list(self._added[-1]), ""
        for at, original in enumerate(theirs):
            if at in self._kept:
                entries.append(self._kept[at])
            elif entries:
                entries[-1] = _with_comments(entries[-1], original)
            else:
                comments += comments_of(original).lstrip("\r\n")
            entries += self._added[at]
        stayed = sorted(self._kept, key=lambda at: theirs[at].cue.start)
        overtaken = any(self._kept[a].cue.start > self._kept[b].cue.end for a, b in pairwise(stayed))
        in_order = all(one.cue.start <= other.cue.start for one, other in pairwise(theirs))
        ordered = sorted(entries, key=lambda entry: entry.cue.start) if in_order or overtaken else entries
        rearranged = ordered != entries or not len(entries) == len(self._kept) == len(theirs)
        used = {entry.cue.track for entry in theirs}
        sheet = sheet.with_styles_of(fresh, [entry for entry in entries if entry.cue.track not in used])
        return replace(sheet, header=sheet.header + comments).render(ordered, rearranged=rearranged)

    @cached_property
    def _line_order(self) -> list[int]:
        return sorted(self._lines)

    @cached_property
    def _anchors(self) -> list[tuple[int, int]]:
        """The start that each moved entry had, and by how much it has moved."""
        starts = {at: self._theirs.entries[at].cue.start for at in self._kept}
        return sorted((start, self._kept[at].cue.start - start) for at, start in starts.items())

    @cached_property
    def _busy(self) -> tuple["_Busy", "_Busy"]:
        """When the screen is occupied by cues that have a source line: before the update, and after it."""
        added = (entry for entries in self._added.values() for entry in entries)
        return _Busy(self._theirs.entries[at] for at in self._kept), _Busy([*self._kept.values(), *added])


class _Busy:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._spans = sorted(map(span_of, entries))
        self._reach = list(accumulate((end for _, end in self._spans), max))

    def overlap(self, start: int, end: int) -> bool:
        """Whether anything is shown during the middle half of this time."""
        margin = (end - start) // 4
        earlier = bisect_left(self._spans, (end - margin,))
        return bool(earlier) and self._reach[earlier - 1] > start + margin


def _extent(entries: Iterable[Entry]) -> Span:
    starts, ends = zip(*map(span_of, entries), strict=True)
    return min(starts), max(ends)


def _with_comments(entry: Entry, removed: Entry) -> Entry:
    """Comments that followed a removed entry stay."""
    comments = comments_of(removed)
    return replace(entry, after=comments_of(entry).rstrip("\r\n") + comments) if comments else entry
