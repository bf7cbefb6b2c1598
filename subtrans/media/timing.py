"""Finding which frames of the sound belong to which sentence, allowing for subtitles that are early or late."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from subtrans.dialogue import Sentence
from subtrans.dialogue.sentence import Piece
from subtrans.formats import Cue
from subtrans.media.pitch import STEP, Floats

Frames = NDArray[np.intp]
Flags = NDArray[np.bool_]

_TOGETHER = 30
"""The delay is estimated for groups of this many cues, because it may drift, or change at a cut."""
_MOST_DELAY = 3000 // STEP
"""The largest offset between subtitles and sound that is accepted, in frames."""
_DRIFT = 500 // STEP
"""How much the delays of two neighbouring groups may differ, in frames."""
_SEARCHED = 20_000 // STEP
"""How far to search, in frames. A better match beyond `_MOST_DELAY` shows that a nearer one is a coincidence."""
_NEARNESS = 0.1
"""The penalty on a distant match. It is needed because evenly spaced cues match at many delays."""
_ALIKE = 0.2
"""The least correlation between where the cues expect speech and where it is heard."""
_SYLLABLE = 300 // STEP
_PER_CHARACTER = 70
"""Milliseconds that one character takes to say. A cue stays on screen for longer than its speech lasts."""
_BREATH = 4
"""The pause that goes with each sentence, counted in characters."""
_LONGEST = 30_000 // STEP
"""Only this many frames from the start of a cue are used."""
_EDGE = 100 // STEP
_UNSURE = 0.35
"""Where two speakers share a cue, this part of a sentence's frames is dropped: it may be the other's speech."""


@dataclass(frozen=True, slots=True)
class _Spoken:
    """A cue's first and last frame, before any delay, and its parts, each with the index of its sentence."""

    start: int
    end: int
    pieces: Sequence[tuple[int, Piece]]

    @property
    def lengths(self) -> list[int]:
        return [piece.end - piece.start + _BREATH for _, piece in self.pieces]


def own_frames(cues: Sequence[Cue], sentences: Sequence[Sentence], pitch: Floats) -> dict[int, Frames]:
    """The frames that surely belong to each sentence. Sentences that are out of sync with the sound are left out."""
    length = len(pitch) + _MOST_DELAY
    spoken = _spoken(cues, sentences, length)
    shown, expected = np.zeros(length, np.int32), np.zeros(length, np.bool_)
    for cue in spoken:
        shown[cue.start : cue.end] += 1
        expected[cue.start : cue.end][: sum(cue.lengths) * _PER_CHARACTER // STEP] = True
    talk = np.convolve(pitch > 0, np.ones(_SYLLABLE), "same") > 0
    found = defaultdict(list)
    for group, delay in _in_step(_groups(spoken), expected, talk):
        for cue in group:
            frames = np.arange(cue.start + _EDGE, cue.end - _EDGE)
            frames = frames[shown[frames] == 1] + delay
            frames = frames[(frames >= 0) & (frames < len(pitch))]
            for index, share in _shares(cue, frames, pitch[frames] > 0):
                found[index].append(share)
    return {index: np.concatenate(shares) for index, shares in found.items()}


def _spoken(cues: Sequence[Cue], sentences: Sequence[Sentence], frames: int) -> list[_Spoken]:
    pieces = defaultdict(list)
    for index, sentence in enumerate(sentences):
        for piece in sentence.pieces if sentence.kind in ("speech", "lyric") else ():
            pieces[piece.cue].append((index, piece))
    spoken = []
    for at, own in pieces.items():
        start = max(cues[at].start, 0) // STEP
        spoken.append(_Spoken(start, min(cues[at].end // STEP, start + _LONGEST, frames), own))
    return sorted((cue for cue in spoken if cue.start < cue.end), key=lambda cue: cue.start)


def _groups(spoken: Sequence[_Spoken]) -> list[Sequence[_Spoken]]:
    count = max(len(spoken) // _TOGETHER, bool(spoken))
    return [spoken[len(spoken) * at // count : len(spoken) * (at + 1) // count] for at in range(count)]


def _in_step(
    groups: Sequence[Sequence[_Spoken]], expected: Flags, talk: Flags
) -> Iterator[tuple[Sequence[_Spoken], int]]:
    """The groups that match the speech, with their delays. A match may be chance, so a neighbour's must agree."""
    delays = [_delay(group, expected, talk) for group in groups]
    for at, (group, delay) in enumerate(zip(groups, delays, strict=True)):
        beside = [*delays[max(at - 1, 0) : at], *delays[at + 1 : at + 2]] or [delay]
        if delay is not None and any(other is not None and abs(other - delay) <= _DRIFT for other in beside):
            yield group, delay


def _delay(group: Sequence[_Spoken], expected: Flags, talk: Flags) -> int | None:
    """By how many frames the speech lags these cues, or `None` if it does not match them."""
    first, last = group[0].start - _MOST_DELAY, max(cue.end for cue in group) + _MOST_DELAY
    pattern, heard = _cut(expected, first, last), _cut(talk, first - _SEARCHED, last + _SEARCHED)
    pattern -= pattern.mean()
    size = 1 << len(heard).bit_length()
    match = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(pattern, size).conj())[: 2 * _SEARCHED + 1]
    far = np.minimum(np.abs(np.arange(len(match)) - _SEARCHED) / _MOST_DELAY, 1)
    best = int(np.argmax(match * (1 - _NEARNESS * far)))
    spread = heard[best : best + len(pattern)].std() * pattern.std() * len(pattern)
    return best - _SEARCHED if far[best] < 1 and match[best] > _ALIKE * spread > 0 else None


def _cut(flags: Flags, start: int, end: int) -> Floats:
    """`flags[start:end]` as floats, padded with zeros where it reaches past either end."""
    frames = np.arange(start, end)
    return (flags.take(frames, mode="clip") & (frames >= 0) & (frames < len(flags))).astype(np.float32)


def _shares(cue: _Spoken, frames: Frames, voiced: Flags) -> Iterator[tuple[int, Frames]]:
    """Divide a cue's voiced frames among its sentences by their length, less a margin where the speaker changes."""
    said = np.cumsum(voiced)
    bounds = np.cumsum([0, *cue.lengths]) / sum(cue.lengths) * voiced.sum()
    changes = [False, *(one.turn != other.turn for (_, one), (_, other) in pairwise(cue.pieces)), False]
    for at, (index, _) in enumerate(cue.pieces):
        margin = _UNSURE * (bounds[at + 1] - bounds[at])
        start, end = bounds[at] + margin * changes[at], bounds[at + 1] - margin * changes[at + 1]
        yield index, frames[np.searchsorted(said, start) : np.searchsorted(said, end, "right")]
