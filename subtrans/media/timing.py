"""By how much the speech lags the subtitles. The lag may drift, change at a cut, or not be found at all."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d  # type: ignore[import-untyped]
from scipy.signal import correlate  # type: ignore[import-untyped]

from subtrans.media.pitch import STEP
from subtrans.media.sound import Floats

_TOGETHER = 20
"""A lag is found for each group of this many cues."""
MOST_LAG = 20_000 // STEP
_LAGS = np.arange(-MOST_LAG, MOST_LAG + 1)
_TREND = 2000 // STEP
"""Only changes faster than this many frames are matched. In dense speech, the pauses between cues are all there is."""
_CHANCE = 2.0
"""A match, in standard deviations over all lags, that is as likely by chance as not. The costs have the same unit."""
_DRIFT_COST = 0.1
"""For each frame by which the lag moves from one group to the next."""
_JUMP_COST = 4.0
"""For a sudden change of the lag, or for losing or finding the speech."""
_FAR, _FAR_COST = 10_000 // STEP, 4.0
"""What it costs to begin with a large lag. Most subtitles have next to none."""
_PROOF = 0.3
"""What a whole film's matches must add up to above chance. It matters only with a few dozen cues."""
_FEWEST = 0.3
"""If a smaller share of the groups with sound is matched, the matches are taken for chance."""


@dataclass(frozen=True, slots=True)
class Shown:
    """The frames in which a cue is on screen, and how many it should take to say."""

    start: int
    end: int
    length: int


def lags(cues: Sequence[Shown], talk: Floats) -> list[int | None]:
    """For cues in order of time, by how many frames the speech lags each, or `None` where no speech matches."""
    count = max(len(cues) // _TOGETHER, 1)
    groups = [cues[len(cues) * at // count : len(cues) * (at + 1) // count] for at in range(count) if cues]
    matches = [_matches(group, talk) for group in groups]
    path = _best_path(matches) if groups else []
    if sum(lag is not None for lag in path) < _FEWEST * sum(match.any() for match in matches):
        return [None] * len(cues)
    return [lag for group, lag in zip(groups, path, strict=True) for _ in group]


def _matches(group: Sequence[Shown], talk: Floats) -> NDArray[np.float64]:
    """How well the speech fits these cues at each of `_LAGS`, in standard deviations."""
    first, last = group[0].start - _TREND, max(cue.end for cue in group) + _TREND
    expected = np.zeros(last - first)
    for cue in group:
        expected[cue.start - first : cue.end - first][: cue.length] = 1
    frames = np.arange(first - MOST_LAG, last + MOST_LAG)
    heard = talk.take(frames, mode="clip") * ((frames >= 0) & (frames < len(talk)))
    match = correlate(heard, expected - uniform_filter1d(expected, _TREND), "valid", "fft")
    standard: NDArray[np.float64] = (match - match.mean()) / max(match.std(), 1)
    return standard


def _best_path(matches: Sequence[NDArray[np.float64]]) -> list[int | None]:
    """The likeliest lag of each group, by Viterbi's algorithm. The last state is that no speech matches."""
    slope = _DRIFT_COST * _LAGS
    scores = [np.append(matches[0] - _FAR_COST * np.minimum(np.abs(_LAGS) / _FAR, 1) ** 0.4, _CHANCE + _PROOF)]
    for match in matches[1:]:
        before = scores[-1][:-1]
        rising = np.maximum.accumulate(before + slope) - slope
        falling = np.maximum.accumulate((before - slope)[::-1])[::-1] + slope
        stayed = np.append(np.maximum(rising, falling), scores[-1][-1])
        scores.append(np.maximum(stayed, scores[-1].max() - _JUMP_COST) + np.append(match, _CHANCE))
    path = [int(scores[-1].argmax())]
    for score in reversed(scores[:-1]):
        cost = np.full(len(score), _JUMP_COST)
        if path[-1] < len(_LAGS):
            cost[:-1] = np.minimum(np.abs(slope - slope[path[-1]]), _JUMP_COST)
        cost[path[-1]] = 0
        path.append(int((score - cost).argmax()))
    return [int(_LAGS[state]) if state < len(_LAGS) else None for state in reversed(path)]
