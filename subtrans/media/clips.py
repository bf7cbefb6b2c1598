"""Cutting the sound into clips, each of which should hold one speaker's part of one cue."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.ndimage import uniform_filter1d  # type: ignore[import-untyped]

from subtrans.dialogue import Sentence
from subtrans.dialogue.sentence import Piece
from subtrans.formats import Cue
from subtrans.media.pitch import STEP, Contour
from subtrans.media.sound import Floats
from subtrans.media.timing import MOST_LAG, Shown, lags

_PER_CHARACTER = 70
"""Milliseconds that one character takes to say. A cue stays on screen for longer than its speech lasts."""
_BREATH = 4
"""The pause that goes with each sentence, counted in characters."""
_LONGEST = 30_000 // STEP
"""Only this many frames from the start of a cue are used."""
_SHORTEST = 200 // STEP
_SYLLABLE = 140 // STEP
_SPEECH = 0.3
"""The least `Contour.talk` of a syllable."""
_SLACK = 0.12
"""How far a change of speaker usually lies from where the lengths of the texts put it, as a share of the cue."""
_OTHER_PITCH, _FEWEST_VOICED = 7, 8
"""Two sentences may be two speakers' if they lie so many semitones apart, each judged by so many frames."""


@dataclass(frozen=True, slots=True)
class Clip:
    """The frames `start:end` of the sound, in which a cue's text is said from the character `offset` on."""

    cue: int
    offset: int
    start: int
    end: int


def find_clips(
    cues: Sequence[Cue], sentences: Sequence[Sentence], contour: Contour, replies: Collection[Piece] = ()
) -> list[Clip]:
    """The clips of the cues that are in step with the sound, in order of time. A clip without speech is empty.

    `replies` are pieces that may be another speaker's although no dash says so.
    """
    pieces = defaultdict(list)
    for sentence in sentences:
        for piece in sentence.pieces if sentence.kind in ("speech", "lyric") else ():
            pieces[piece.cue].append(piece)
    shown = {at: _shown(cues[at], own) for at, own in pieces.items()}
    reach = len(contour.talk) + MOST_LAG
    order = sorted((at for at in shown if shown[at].start < reach), key=lambda at: shown[at].start)
    on_screen = np.zeros(reach + _LONGEST, np.int32)
    for at in order:
        on_screen[shown[at].start : shown[at].end] += 1
    clips: list[Clip] = []
    for at, lag in zip(order, lags([shown[at] for at in order], contour.talk), strict=True):
        if lag is not None:
            alone = shown[at].start + lag + np.flatnonzero(on_screen[shown[at].start : shown[at].end] == 1)
            start, end = (max(int(alone[0]), 0), max(int(alone[-1]) + 1, 0)) if len(alone) else (0, 0)
            clips += _divided(pieces[at], *_trimmed(contour, start, end), contour, replies)
    return clips


def _length(piece: Piece) -> int:
    return piece.end - piece.start + _BREATH


def _shown(cue: Cue, pieces: Sequence[Piece]) -> Shown:
    start = max(cue.start, 0) // STEP
    end = min(max(cue.end // STEP, start), start + _LONGEST)
    return Shown(start, end, sum(map(_length, pieces)) * _PER_CHARACTER // STEP)


def _trimmed(contour: Contour, start: int, end: int) -> tuple[int, int]:
    """These frames without the pauses at either end, or none if too little is left or nothing has a pitch."""
    spoken = np.flatnonzero(uniform_filter1d(contour.talk[start:end], _SYLLABLE) > _SPEECH)
    if len(spoken) < _SHORTEST // 2 or not contour.pitch[start:end].any():
        return start, start
    first, last = max(start + int(spoken[0]) - _SYLLABLE // 2, start), start + int(spoken[-1]) + _SYLLABLE
    last = min(last, end, len(contour.talk))
    return (first, last) if last - first >= _SHORTEST else (start, start)


def _divided(
    pieces: Sequence[Piece], start: int, end: int, contour: Contour, replies: Collection[Piece]
) -> Iterator[Clip]:
    """One cue's speech, cut wherever its speaker may change."""
    shares = np.cumsum([*map(_length, pieces)]) / sum(map(_length, pieces))
    cuts = sorted([start, *(_pause(contour.talk, start, end, share) for share in shares[:-1]), end])
    pitches = [contour.pitch[first:last] for first, last in pairwise(cuts)]
    firsts = [0] + [
        at
        for at in range(1, len(pieces))
        if pieces[at].turn != pieces[at - 1].turn or pieces[at] in replies or _apart(pitches[at - 1], pitches[at])
    ]
    for first, last in pairwise([*firsts, len(pieces)]):
        yield Clip(pieces[first].cue, pieces[first].start, *_trimmed(contour, cuts[first], cuts[last]))


def _pause(talk: Floats, start: int, end: int, share: float) -> int:
    """The quietest frame near the point where this share of the speech has been said."""
    if start == end:
        return start
    place = np.linspace(0, 1, end - start)
    return start + int(np.argmin(uniform_filter1d(talk[start:end], _SYLLABLE) + 0.1 * ((place - share) / _SLACK) ** 2))


def _apart(one: Floats, other: Floats) -> bool:
    one, other = one[one > 0], other[other > 0]
    if min(len(one), len(other)) < _FEWEST_VOICED:
        return False
    return bool(abs(12 * np.log2(np.median(one) / np.median(other))) > _OTHER_PITCH)
