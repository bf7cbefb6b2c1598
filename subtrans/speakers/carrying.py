"""Moving a meta.yaml entry from the cues that it was written for to the same lines in another version."""

from collections.abc import Iterator, Sequence
from typing import Any

from subtrans.formats.matching import Link, Mark, link_versions
from subtrans.speakers.ranges import Track, as_runs, within
from subtrans.speakers.schema import LineEntry, RangedEntry


class Carrier:
    """Maps cue indexes and times from the `old` version of the subtitles to `track`."""

    def __init__(self, old: Sequence[Mark], track: Track) -> None:
        self._old, self._track = old, track
        self._links = {index: link for link in link_versions(old, track.marks) for index in link.old}
        origins = {index: link.old[0] for link in self._links.values() for index in link.new}
        self._inserted: dict[int, tuple[list[int], int]] = {}
        """For a cue of the new version: the cues inserted after it, and the old cue that follows those."""
        self._unlinked: list[tuple[int, int]] = []
        """Each inserted cue's start in the old version's time, and its index. Cues of an added scene are left out."""
        last, shift, waiting = -1, 0, []
        for index, new in enumerate(track.marks):
            if index not in origins:
                waiting.append(index)
                continue
            start = old[origins[index]].start
            shift = new.start - start if last < 0 else shift
            self._inserted[last] = waiting, origins[index]
            self._unlinked += (each for each in self._on_old_clock(waiting, shift) if each[0] < start)
            last, shift, waiting = index, new.start - start, []
        self._unlinked = sorted([*self._unlinked, *self._on_old_clock(waiting, shift)])

    def cues(self, run: range) -> list[int]:
        """Where these cues are now, with those that were inserted among them."""
        found = [index for old in run if old in self._links for index in self._links[old].new]
        between = (self._inserted[index] for index in found if index in self._inserted)
        return found + [index for inserted, following in between if following in run for index in inserted]

    def carry(self, entry: RangedEntry, run: range) -> Iterator[tuple[RangedEntry, range]]:
        """The entry, or its parts for single turns, each with its new cues."""
        cues = set(self.cues(run))
        cues.update(within(self._unlinked, entry.time) if entry.time else ())
        recut = {link for old in run if (link := self._links.get(old)) and len(link.old) + len(link.new) > 2}
        for link in sorted(recut):
            if isinstance(entry, LineEntry) and (parts := self._by_turn(entry, run, link)) is not None:
                cues.difference_update(link.new)
                yield from ((entry.model_copy(update=changes), range(at, at + 1)) for at, changes in parts)
        yield from ((entry, each) for each in as_runs(cues))

    def time(self, time: int, first: int) -> int:
        """A time in the new version, which is as long before the old cue `first` as it was."""
        old = next((at for at in range(first, len(self._old)) if at in self._links), None)
        if old is None:
            return max((cue.end for cue in self._track.cues), default=time)
        new = self._links[old].new[0]
        earliest = min(self._track.cues[new - 1].start + 1, self._track.cues[new].start) if new else 0
        return max(self._track.cues[new].start - (self._old[first].start - time), earliest)

    def _by_turn(self, entry: LineEntry, run: range, link: Link) -> list[tuple[int, dict[str, Any]]] | None:
        """For cues that were joined or split: the entry's changes for each new cue, or `None` if it needs none.

        If the speakers' turns cannot be told apart, the entry is dropped for these cues rather than risk being wrong.
        """
        turns = [self._track.marks[at].turns for at in link.new]
        was_dialogue = any(self._old[at].turns > 1 for at in link.old)
        if len(link.new) == 1 and turns == [len(link.old)] and not (was_dialogue or entry.sentence):
            return [(link.new[0], {"turn": turn}) for turn, old in enumerate(link.old, 1) if old in run]
        if len(link.old) == 1 and turns == [1] * self._old[link.old[0]].turns:
            return _shared_out(entry, run, link)
        simple = not (was_dialogue or max(turns) > 1 or entry.sentence or len(entry.speaker) > 1)
        return None if simple and all(old in run for old in link.old) else []

    def _on_old_clock(self, indexes: Sequence[int], shift: int) -> list[tuple[int, int]]:
        return [(self._track.cues[index].start - shift, index) for index in indexes]


def _shared_out(entry: LineEntry, run: range, link: Link) -> list[tuple[int, dict[str, Any]]] | None:
    """The entry's changes when a cue with several turns has been split into one cue for each turn."""
    if entry.sentence:
        return []
    if entry.turn:
        return [(at, {"turn": None}) for at in link.new[entry.turn - 1 : entry.turn]]
    if len(entry.speaker) > 1:
        paired = len(entry.to) == len(entry.speaker)
        return [
            (at, {"speaker": entry.speaker[turn : turn + 1], "to": entry.to[turn : turn + 1] if paired else entry.to})
            for turn, at in enumerate(link.new)
        ]
    if not (entry.speaker or entry.speaker_gender):
        return None
    return [(link.new[0], {})] if link.old[0] == run[-1] else [(link.new[-1], {})] * (link.old[0] == run[0])
