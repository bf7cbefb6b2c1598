"""How much of its cues' lines and time each sentence has."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.dialogue.transcript import Transcript
from subtrans.formats.cue import Cue
from subtrans.layout.frame import turn_starts
from subtrans.layout.limits import Limits


@dataclass(frozen=True, slots=True, order=True)
class Room:
    """How long a sentence may be: the characters that `fit` its cues' lines, and that can be `read` in their time."""

    fit: int
    read: int


def pieces_by_cue(sentences: Iterable[Sentence]) -> dict[int, list[Piece]]:
    """The pieces in each cue that has any, from left to right."""
    pieces = defaultdict(list)
    for sentence in sentences:
        for piece in sentence.pieces:
            pieces[piece.cue].append(piece)
    return {index: sorted(found, key=lambda piece: piece.start) for index, found in pieces.items()}


def room(sentences: Sequence[Sentence], cues: Sequence[Cue], limits: Limits) -> list[Room]:
    """The room for each sentence. Those in one cue share it by their length, after labels and dashes are taken off."""
    transcript, sentences = Transcript.of(cues, sentences)
    fit: dict[Piece, float] = {}
    read: dict[Piece, float] = {}
    for index, pieces in pieces_by_cue(sentences).items():
        cue = transcript.passages[index]
        starts = turn_starts(cue, pieces) or [0]
        ends = [*starts[1:], len(cue.text.plain)]
        turns = [max(0, bisect_right(starts, piece.start) - 1) for piece in pieces]
        covered: Counter[int] = Counter()
        for piece, turn in zip(pieces, turns, strict=True):
            covered[turn] += piece.end - piece.start
        total = covered.total()
        lines = 1 if index in transcript.rolling else limits.max_lines
        capacity = limits.max_chars * max(1, lines // len(starts))
        free = {
            turn: capacity - len(cue.text.plain[starts[turn] : ends[turn]].strip()) + covered[turn] for turn in covered
        }
        readable = limits.max_cps * (cue.end - cue.start) / 1000 - len(cue.text.plain.strip()) + total + len(starts) - 1
        for piece, turn in zip(pieces, turns, strict=True):
            fit[piece] = max(0, free[turn]) * (piece.end - piece.start) / covered[turn]
            read[piece] = max(0, readable) * (piece.end - piece.start) / total
    return [Room(*(int(sum(shares[piece] for piece in s.pieces)) for shares in (fit, read))) for s in sentences]
