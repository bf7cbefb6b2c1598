"""A sentence, and where in the cues it came from."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["speech", "lyric", "sound", "role", "sign"]


@dataclass(frozen=True, slots=True)
class Piece:
    """The part of a sentence that is `cues[cue].text.plain[start:end]`, in that cue's turn number `turn` (from 0)."""

    cue: int
    turn: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Sentence:
    """Something to translate. What no sentence covers (dashes, names as labels, notes, `1984`) stays as it is."""

    text: str
    """Its pieces joined on one line, without markup, in ordinary case if shouted, and with `"` for English `'…'`."""
    pieces: tuple[Piece, ...]
    start: int
    end: int
    """The times of its first and last cue, in milliseconds."""
    kind: Kind = "speech"
    """A `sound` is a description in brackets, a `role` is a label such as `Interviewer`, and nobody says a `sign`."""
    label: str | None = None
    """The speaker that the file names for this turn."""
    new_turn: bool = False
    """A dash or a label shows that someone else has begun to speak. Set on the turn's first spoken sentence."""
    shouted: bool = False
    """The file shows it in capitals."""
    quoted: bool = False
    """It begins inside a quotation that an earlier sentence opened, or opens one that a later sentence closes."""

    @property
    def in_own_words(self) -> bool:
        """Whether its "I" and "you" are the speaker and the addressee: it is said or sung, and not quoted."""
        return self.kind in ("speech", "lyric") and not self.quoted

    @property
    def cues(self) -> tuple[int, ...]:
        """The indexes of its cues, without those that only repeat it."""
        return tuple(dict.fromkeys(piece.cue for piece in self.pieces))


def same_turn(before: Sentence, after: Sentence) -> bool:
    last, first = before.pieces[-1], after.pieces[0]
    return (last.cue, last.turn) == (first.cue, first.turn)
