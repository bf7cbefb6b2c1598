"""Tracking the pitch of speech through a sound track, after removing the held notes of music."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter1d  # type: ignore[import-untyped]
from scipy.signal import resample_poly  # type: ignore[import-untyped]

from subtrans.media.sound import RATE, Floats

STEP = 20
"""Milliseconds from one frame to the next."""
HOP = RATE * STEP // 1000
"""Samples from one frame to the next."""

_RATE = 4000
"""The sound is thinned to this many samples a second: enough for a voice's first harmonics."""
_THINNED = RATE // _RATE
_WINDOW = np.hanning(200).astype(np.float32)
_FFT = 384
_FINER = 2
"""The autocorrelation is oversampled by this factor, to measure periods more precisely."""
_LOWEST, _HIGHEST = 65, 600
_BLOCK = 500
_HELD = 15
"""A frequency that is held for this many frames is a note or a hum. Those of speech change sooner."""
_POWER = 1.5
"""The exponent applied to the spectrum. It is below 2, so that one strong harmonic does not outweigh the others."""
_PERIODIC = 0.42
"""The least autocorrelation at which a frame counts as having a pitch."""
_OCTAVE_COST = 0.07
"""The penalty for each doubling of the period, since multiples of the true period correlate almost as well."""
_SILENCE = -70
_LEAP = 2.8
"""A jump of this many semitones between two frames is too large for one voice."""
_SHORTEST = 3
_FLAT = 0.15
"""The least change of pitch per frame, in semitones, that counts as the movement of speech."""
_NEARBY, _RANGE = 4000 // STEP, 25
"""A frame is a pause if it lies `_RANGE` decibels below the loudest of the `_NEARBY` frames around it."""


@dataclass(frozen=True)
class Contour:
    """For each frame, the pitch in hertz, 0 where nobody is heard, and the loudness in decibels."""

    pitch: Floats
    loudness: Floats

    @cached_property
    def talk(self) -> Floats:
        """How much each frame sounds like speech, from 0 to 1: half for having a pitch, half for standing out."""
        below = maximum_filter1d(self.loudness, _NEARBY) - self.loudness
        loud = np.clip(1 - below / _RANGE, 0, 1) * (self.loudness > _SILENCE)
        talk: Floats = ((loud + (self.pitch > 0)) / 2).astype(np.float32)
        return talk


def trace(sound: Iterable[Floats]) -> Contour:
    """Follow the pitch through sound that comes in pieces, holding only seconds of it."""
    pitch, loudness = np.concatenate([_measure(block) for block in _blocks(sound)], axis=1)
    return Contour(np.where(_in_syllables(pitch), pitch, np.float32(0)), loudness)


def _blocks(sound: Iterable[Floats]) -> Iterator[Floats]:
    """Blocks of frames, each with a margin of `_HELD` frames on either side."""
    margin = np.zeros(_HELD * HOP + _THINNED * len(_WINDOW) // 2, np.float32)
    size = _BLOCK * HOP + 2 * len(margin) - HOP
    waiting = margin
    for piece in sound:
        waiting = np.concatenate([waiting, piece])
        while len(waiting) >= size + HOP:
            yield _framed(waiting[:size])
            waiting = waiting[_BLOCK * HOP :]
    yield _framed(np.concatenate([waiting, margin]))


def _framed(sound: Floats) -> Floats:
    return sliding_window_view(resample_poly(sound, 1, _THINNED), len(_WINDOW))[:: HOP // _THINNED]


def _measure(frames: Floats) -> Floats:
    spectra = np.abs(np.fft.rfft(frames * _WINDOW, _FFT)).astype(np.float32)
    spectra[:, : _LOWEST * _FFT // _RATE] = 0
    moving = np.maximum(spectra[_HELD:-_HELD] - _held(spectra), 0)
    loudness = 10 * np.log10(np.square(moving).sum(axis=1) / (_FFT * np.square(_WINDOW).sum() / 2) + 1e-12)
    pitch, strength = _periodicity(moving**_POWER)
    return np.array([np.where((strength > _PERIODIC) & (loudness > _SILENCE), pitch, 0), loudness], np.float32)


def _held(spectra: Floats) -> Floats:
    """The part of each spectrum that lasts `_HELD` frames (a morphological opening in time), without the margins."""
    count = len(spectra) - _HELD
    floor = np.minimum.reduce([spectra[at : at + count] for at in range(_HELD + 1)])
    held: Floats = np.maximum.reduce([floor[at : at + count - _HELD] for at in range(_HELD + 1)])
    return held


def _periodicity(spectra: Floats) -> tuple[Floats, Floats]:
    """Each frame's likeliest pitch and its strength, from the peaks of the autocorrelation."""
    lags = np.arange(_FINER * _RATE // _HIGHEST - 1, _FINER * _RATE // _LOWEST + 2)
    taper = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, _FFT)) ** 2, _FINER * _FFT)
    alike = np.fft.irfft(spectra, _FINER * _FFT)
    alike = alike[:, lags] / (alike[:, :1] + 1e-12) / (taper[lags] / taper[0]).astype(np.float32)
    before, peak, after = alike[:, :-2], alike[:, 1:-1], alike[:, 2:]
    scores = np.where((peak > before) & (peak >= after), peak - _OCTAVE_COST * np.log2(lags[1:-1]), -np.inf)
    best = np.arange(len(alike)), scores.argmax(axis=1)
    bend = np.minimum(before[best] - 2 * peak[best] + after[best], -1e-6)
    period = lags[1:-1][best[1]] + np.clip((before[best] - after[best]) / (2 * bend), -0.5, 0.5)
    return _FINER * _RATE / period, np.where(np.isfinite(scores[best]), peak[best], 0)


def _in_syllables(pitch: Floats) -> NDArray[np.bool_]:
    """Which frames are speech: runs whose pitch glides. Noise jumps about, and an instrument holds its note."""
    moves = np.abs(np.diff(12 * np.log2(np.maximum(pitch, 1)), prepend=0))
    joined = (moves < _LEAP) & (pitch > 0)
    run = np.cumsum(~joined)
    length = np.bincount(run)
    gliding = np.bincount(run, joined & (moves > _FLAT))
    spoken: NDArray[np.bool_] = (length >= _SHORTEST) & (gliding >= 0.4 * (length - 1))
    return spoken[run]
