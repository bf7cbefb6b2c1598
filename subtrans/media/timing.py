"""Which frames of the sound belong to which sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from subtrans.dialogue import Sentence
from subtrans.dialogue.sentence import Piece
from subtrans.formats import Cue
from subtrans.media.pitch import STEP, Floats

Frames = NDArray[np.intp]

_TOGETHER = 30
"""Cues whose delay is found together. It may drift, or change at a cut."""
_MOST_DELAY = 3000 // STEP
_SEARCHED = 20_000 // STEP
"""A better match this far off shows that a near one is chance."""
_ALIKE = 0.2
_SYLLABLE = 300 // STEP
_PER_CHARACTER = 70
"""Milliseconds of speech. A cue stays on screen for longer."""
_BREATH = 4
"""The time that a sentence takes besides its letters, in characters."""
_EDGE = 100 // STEP
_UNSURE = 0.25
"""The part of a sentence's share of a cue that may be its neighbour's."""


@dataclass(frozen=True, slots=True)
class _Spoken:
    """A cue's frames by the subtitles' clock, and its pieces, each with its sentence."""

    start: int
    end: int
    pieces: Sequence[tuple[int, Piece]]

    @property
    def lengths(self) -> list[int]:
        return [piece.end - piece.start + _BREATH for _, piece in self.pieces]


def voiced_frames(cues: Sequence[Cue], sentences: Sequence[Sentence], pitch: Floats) -> dict[int, Frames]:
    """The voiced frames that are surely each sentence's own. Those out of step with the sound are left out."""
    spoken = _spoken(cues, sentences, len(pitch))
    shown = np.zeros(len(pitch), np.int32)
    for cue in spoken:
        shown[cue.start : cue.end] += 1
    talk = np.convolve(pitch > 0, np.ones(_SYLLABLE), "same") > 0
    found = defaultdict(list)
    for group in _groups(spoken):
        if (delay := _delay(group, talk)) is None:
            continue
        for cue in group:
            frames = np.arange(cue.start + _EDGE, min(cue.end - _EDGE, len(pitch)))
            frames = frames[shown[frames] == 1] + delay
            frames = frames[(frames >= 0) & (frames < len(pitch))]
            for index, share in _shares(cue, frames[pitch[frames] > 0]):
                found[index].append(share)
    return {index: np.concatenate(shares) for index, shares in found.items()}


def _spoken(cues: Sequence[Cue], sentences: Sequence[Sentence], frames: int) -> list[_Spoken]:
    pieces = defaultdict(list)
    for index, sentence in enumerate(sentences):
        for piece in sentence.pieces if sentence.kind in ("speech", "lyric") else ():
            pieces[piece.cue].append((index, piece))
    spoken = (_Spoken(max(cues[at].start, 0) // STEP, cues[at].end // STEP, own) for at, own in pieces.items())
    return sorted((cue for cue in spoken if cue.start < min(cue.end, frames)), key=lambda cue: cue.start)


def _groups(spoken: Sequence[_Spoken]) -> list[Sequence[_Spoken]]:
    count = max(len(spoken) // _TOGETHER, bool(spoken))
    return [spoken[len(spoken) * at // count : len(spoken) * (at + 1) // count] for at in range(count)]


def _delay(group: Sequence[_Spoken], talk: NDArray[np.bool_]) -> int | None:
    """By how many frames the talk follows these cues, if it does follow them."""
    first, last = group[0].start - _MOST_DELAY, min(max(cue.end for cue in group), len(talk)) + _MOST_DELAY
    expected = np.zeros(last - first)
    for cue in group:
        expected[cue.start - first : cue.end - first][: sum(cue.lengths) * _PER_CHARACTER // STEP] = 1
    around = np.arange(first - _SEARCHED, last + _SEARCHED)
    heard = talk.take(around, mode="clip") & (around >= 0) & (around < len(talk))
    expected -= expected.mean()
    size = 1 << len(heard).bit_length()
    match = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(expected, size).conj())[: 2 * _SEARCHED + 1]
    best = int(match.argmax())
    spread = heard[best : best + len(expected)].std() * expected.std() * len(expected)
    return best - _SEARCHED if abs(best - _SEARCHED) <= _MOST_DELAY and match[best] > _ALIKE * spread > 0 else None


def _shares(cue: _Spoken, frames: Frames) -> Iterator[tuple[int, Frames]]:
    """A cue's speech is shared out by length, less a margin wherever two sentences meet."""
    bounds = np.cumsum([0, *cue.lengths]) * len(frames) / sum(cue.lengths)
    for at, (index, _) in enumerate(cue.pieces):
        margin = _UNSURE * (bounds[at + 1] - bounds[at])
        start, end = bounds[at] + margin * (at > 0), bounds[at + 1] - margin * (at < len(cue.pieces) - 1)
        yield index, frames[round(start) : round(end)]
