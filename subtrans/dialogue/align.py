"""Matching the sentences of two versions of a film by when they are said. All pairing by time starts here."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from heapq import heappop, heappush
from operator import itemgetter

from subtrans.dialogue.clocks import Beats, Clock, find_clocks, without_strays
from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.dialogue.transcript import Transcript
from subtrans.errors import FileError
from subtrans.formats.cue import Cue

Interval = tuple[float, float]

_SHARED = 0.45
"""Two intervals match if they overlap by this share of the shorter one."""
_MAX_AT_ONCE = 50
"""The most overlapping intervals that are compared at once, which bounds the work on a malformed file."""


class Version:
    """What is said or sung in one version of a film, and when."""

    def __init__(self, cues: Sequence[Cue], sentences: Sequence[Sentence], name: str = "the subtitles") -> None:
        self.name = name
        self.count = len(sentences)
        transcript, sentences = Transcript.of(cues, sentences)
        times = _spoken_times(transcript.passages, sentences)
        self.times = {at: times[at] for at, sentence in enumerate(sentences) if sentence.kind in ("speech", "lyric")}
        """For each spoken sentence, by its index."""
        said: dict[int, list[str]] = defaultdict(list)
        for piece in (piece for at in self.times for piece in sentences[at].pieces):
            said[piece.cue].append(transcript.passages[piece.cue].text.plain[piece.start : piece.end])
        order = sorted(said, key=lambda at: transcript.passages[at].start)
        passages = (transcript.passages[at] for at in order)
        self.beats = Beats.of(
            [(cue.start, cue.end, " ".join(said[at])) for at, cue in zip(order, passages, strict=True)]
        )
        places = {passage: place for place, passage in enumerate(order)}
        self.first_cue = {at: places[sentences[at].pieces[0].cue] for at in self.times}
        """For each spoken sentence, the index in `beats` of the cue in which it begins."""


def clocks_at(ours: Version, theirs: Version, times: Sequence[int]) -> list[Clock]:
    """For each of our `times`, the clock that converts it to their time: that of the last matched cue before it.

    If half of our cues or more have no match, times are left as they are.
    """
    clocks = find_clocks(ours.beats, theirs.beats)
    known = [(start, clock) for start, clock in zip(ours.beats.starts, clocks, strict=True) if clock]
    if 2 * len(known) <= len(clocks):
        return [Clock()] * len(times)
    return [known[max(0, bisect_right(known, time, key=itemgetter(0)) - 1)][1] for time in times]


def pair_sentences(ours: Version, theirs: Version) -> list[list[int]]:
    """For each of our sentences, the indexes of theirs that are said at that point of the film.

    An offset or another frame rate is followed. A sentence in a stretch where the files do not match gets no indexes.
    If that is most of the file, this raises `FileError`.
    """
    found = _in_step(ours, theirs, without_strays(ours.beats, theirs.beats, find_clocks(ours.beats, theirs.beats)))
    if 2 * sum(map(bool, found)) < len(ours.times):
        raise FileError(
            f"the lines of {ours.name} and {theirs.name} do not match in time, "
            "even with an offset or another frame rate; are they for the same release?"
        )
    return found


def _in_step(ours: Version, theirs: Version, clocks: Sequence[Clock | None]) -> list[list[int]]:
    timed = {
        at: (clock(start), clock(end))
        for at, (start, end) in ours.times.items()
        if (clock := clocks[ours.first_cue[at]])
    }
    others = list(theirs.times)
    found = dict(zip(timed, _overlaps(list(timed.values()), list(theirs.times.values())), strict=True))
    return [[others[at] for at in found.get(index, ())] for index in range(ours.count)]


def _spoken_times(cues: Sequence[Cue], sentences: Sequence[Sentence]) -> list[Interval]:
    """When each sentence is said. A cue's time is shared equally by its turns, and within a turn by length."""
    turns: dict[int, dict[int, list[Piece]]] = defaultdict(lambda: defaultdict(list))
    for piece in (piece for sentence in sentences for piece in sentence.pieces):
        turns[piece.cue][piece.turn].append(piece)

    def time(piece: Piece, position: int) -> float:
        cue, cue_turns = cues[piece.cue], turns[piece.cue]
        first, last = cue_turns[piece.turn][0].start, cue_turns[piece.turn][-1].end
        share = (piece.turn + (position - first) / max(last - first, 1)) / (max(cue_turns) + 1)
        return cue.start + share * max(cue.end - cue.start, 1)

    return [(time(s.pieces[0], s.pieces[0].start), time(s.pieces[-1], s.pieces[-1].end)) for s in sentences]


def _overlaps(ours: Sequence[Interval], theirs: Sequence[Interval]) -> list[list[int]]:
    """For each of our intervals, the indexes of theirs that cover much the same time."""
    matches: list[list[int]] = [[] for _ in ours]
    starts = sorted((*span, side, i) for side, spans in enumerate((ours, theirs)) for i, span in enumerate(spans))
    running: tuple[list[tuple[float, float, int]], ...] = ([], [])
    for start, end, side, index in starts:
        others = running[1 - side]
        while others and (others[0][0] <= start or len(others) > _MAX_AT_ONCE):
            heappop(others)
        for other_end, other_start, other in others:
            if min(end, other_end) - start >= _SHARED * min(end - start, other_end - other_start):
                matches[other if side else index].append(index if side else other)
        heappush(running[side], (end, start, index))
    return [sorted(found) for found in matches]
