"""Matching the sentences of two versions of a film by when they are said."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import heappop, heappush

from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.formats.cue import Cue

Interval = tuple[float, float]

_SHARED = 0.45
"""Two intervals match if they share this much of the shorter one."""
_MAX_AT_ONCE = 50
"""How many simultaneous intervals are kept in view; typeset signs can pile up in thousands."""


def spoken_times(cues: Sequence[Cue], sentences: Sequence[Sentence]) -> list[Interval]:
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


def overlaps(ours: Sequence[Interval], theirs: Sequence[Interval]) -> list[list[int]]:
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


def align_sentences(
    our_cues: Sequence[Cue], ours: Sequence[Sentence], their_cues: Sequence[Cue], theirs: Sequence[Sentence]
) -> list[tuple[range, range]]:
    """Runs of our sentences and of theirs that cover the same time. Sentences with no counterpart are left out."""
    groups: list[tuple[range, range]] = []
    for index, found in enumerate(overlaps(spoken_times(our_cues, ours), spoken_times(their_cues, theirs))):
        if not found:
            continue
        first, start, stop = index, found[0], found[-1] + 1
        if groups and start in groups[-1][1]:
            mine, other = groups.pop()
            first, start, stop = mine.start, other.start, max(stop, other.stop)
        groups.append((range(first, index + 1), range(start, stop)))
    return groups
