"""What stands around the sentences in a cue: dashes, stammers and the spaces that become line breaks."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from subtrans.dialogue.sentence import Piece
from subtrans.dialogue.turns import DASHES, split_turns
from subtrans.edits import Edit
from subtrans.formats.cue import Cue
from subtrans.layout.lines import WISH

_SPACE = re.compile(r"(?<!\s)[^\S\n]*+\n\s*|[^\S\u00a0\u202f]+")
"""No-break spaces count only at a line's ends, where they are padding."""


def turn_starts(cue: Cue, pieces: Sequence[Piece]) -> list[int]:
    """Where each speaker begins in a cue. The sorted `pieces` add turns whose labels only the cast could recognise."""
    plain = cue.text.plain
    if cue.sign or (len(pieces) == 1 and pieces[0].end - pieces[0].start == len(plain)):
        return [0]
    starts = {turn.start for turn in split_turns(cue)}
    for before, after in pairwise(pieces):
        if before.turn != after.turn and starts.isdisjoint(range(before.end, after.start + 1)):
            starts.add(max(before.end, plain.rfind("\n", before.end, after.start) + 1))
    inside = {place for piece in pieces for place in range(piece.start + 1, piece.end)} if len(starts) > 1 else set()
    return sorted(starts - inside)


def dash_edits(cue: Cue, starts: Sequence[int], dash: str) -> list[Edit]:
    """If one turn has a dash, every turn gets the language's own."""
    plain = cue.text.plain
    marks = {turn.start: turn.mark for turn in split_turns(cue) if turn.mark}
    if not any(mark[0] in DASHES for mark in marks.values()):
        return []
    edits = (Edit(start, start + len(marks.get(start, "")), dash) for start in starts)
    return [replace(edit, new=dash.rstrip()) if plain[edit.end : edit.end + 1] in "\n" else edit for edit in edits]


def spacing_edits(plain: str, starts: Sequence[int], taken: Sequence[Edit]) -> Iterator[Edit]:
    """Normalises the whitespace outside the `taken` edits: a new line for each turn, and otherwise one space.

    A line break with no punctuation before it, as between two lines of a song, becomes an optional break (`WISH`).
    """
    edges = [0, *(edge for edit in taken for edge in (edit.start, edit.end)), len(plain)]
    for first, last in zip(edges[::2], edges[1::2], strict=True):
        for space in _SPACE.finditer(plain, first, last):
            start, end = space.span()
            following = bisect_left(starts, start)
            if start == 0 or end == len(plain):
                new = ""
            elif following < len(starts) and starts[following] <= end:
                new = "\n" + "\u00a0" * space[0].partition("\n")[2].count("\u00a0")
            else:
                parted = plain[start - 1] in ".?!…,;:" and plain[end] not in ".…"
                new = WISH if "\n" in space[0] and not parted else " "
            if new != space[0]:
                yield Edit(start, end, new)
