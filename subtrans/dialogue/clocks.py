"""Mapping the times of one version of a film to another's: a frame rate, and an offset that may change at a cut.

Candidate clocks are proposed from the cues' start times, each cue is scored under each clock, and Viterbi's method
picks a clock for each cue. Two cues that start and end together under a clock are called twins.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, permutations
from math import log2

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_RATES = (24000 / 1001, 24, 25, 30000 / 1001)
_RATIOS = (1.0, *(ours / theirs for ours, theirs in permutations(_RATES, 2)))

_EXACT, _NEAR = 60, 450
"""Two times within `_EXACT` milliseconds are the same. Two subtitlers time the same words within `_NEAR`."""
_BLOCK, _BLOCKS = 30, 24
"""Offsets are proposed from blocks of `_BLOCK` consecutive cues, at up to `_BLOCKS` places in the film."""
_REACH = 600_000
"""How far, in milliseconds, an offset is searched from zero and from those that align the files' starts or ends."""
_KEPT = 40
"""How many of the proposed clocks are weighed against each other."""

# Evidence is in log-odds that two cues are the same rather than together by chance.
_START = 2.0, 0.5, -1.0
"""The evidence from a cue whose start is exactly at, near to, or far from the nearest start in the other file."""
_END, _MARK = 0.5, 0.5
"""The evidence from ending together too, and from both being questions."""
_CUT = 10.0
"""The cost of switching to another clock in mid-film."""
_OFFSET, _FARTHEST = 1.3, 7
"""An offset costs `_OFFSET`, and as much again for each doubling of its seconds, up to `_FARTHEST` times in all."""
_RATIO = 3.0
"""The cost of assuming another frame rate."""
_CLEAR = 2.0
"""The margin by which an offset must beat every other, since evenly spaced cues fit many offsets."""

_STRETCH, _FEWEST = 30, 20
"""Text lengths are compared in stretches of about `_STRETCH` twins, if there are at least `_FEWEST`."""
_SPREAD, _CORRELATION = 0.2, 0.35
"""Where the log lengths have this standard deviation, those of a true translation correlate at least this well."""


@dataclass(frozen=True, slots=True)
class Clock:
    """Turns one file's milliseconds into another's."""

    ratio: float = 1.0
    offset: float = 0.0

    def __call__(self, time: float) -> float:
        return time * self.ratio + self.offset

    @property
    def cost(self) -> float:
        """The prior cost: how unlikely this clock is before any cue is looked at."""
        offset = _OFFSET * min(1 + log2(1 + abs(self.offset) / 1000), _FARTHEST) if self.offset else 0
        return offset + _RATIO * (self.ratio != 1)


@dataclass(frozen=True)
class Beats:
    """A file's spoken cues in order of time, with the features of their text that survive translation."""

    starts: Floats
    ends: Floats
    sizes: Floats
    """The logarithm of each one's length."""
    asks: Floats
    """1 for a question."""

    @classmethod
    def of(cls, cues: Sequence[tuple[int, int, str]]) -> "Beats":
        rows = [(start, end, np.log(len(text) + 4), "?" in text) for start, end, text in cues]
        return cls(*np.array(rows, dtype=np.float64).reshape(-1, 4).T)


def find_clocks(ours: Beats, theirs: Beats) -> list[Clock | None]:
    """For each of our cues, the clock that puts it among theirs; None where the files are not in step."""
    if not (len(ours.starts) and len(theirs.starts)):
        return [None] * len(ours.starts)
    if np.array_equal(ours.starts, theirs.starts):
        clocks = [Clock()]
    else:
        proposed = sorted(set(_proposals(ours, theirs)), key=lambda clock: (clock.cost, clock.offset))
        proposed.sort(key=lambda clock: clock.cost - _best_run(_evidence(ours, theirs, clock)))
        clocks = list(dict.fromkeys([Clock(), *proposed[:_KEPT]]))
    evidence = np.array([_evidence(ours, theirs, clock) for clock in clocks])
    found: list[Clock | None] = []
    for state, run in groupby(_best_path(evidence, clocks)):
        first, last = len(found), len(found) + len(list(run))
        is_most = 2 * (last - first) > len(ours.starts)
        if state is None or _has_rival(state, evidence[:, first:last], clocks, ours.starts[first], is_most):
            found += [None] * (last - first)
        else:
            found += _trusted(ours, theirs, clocks[state], range(first, last))
    return found


def without_strays(ours: Beats, theirs: Beats, clocks: Sequence[Clock | None]) -> list[Clock | None]:
    """The clocks, with `None` for stretches where the times match but the text lengths do not.

    In such a stretch the text has slipped onto the wrong cues.
    """
    timed = [
        (clock(a), clock(b)) if clock else (np.inf, np.inf)
        for clock, a, b in zip(clocks, ours.starts, ours.ends, strict=True)
    ]
    kept = list(clocks)
    if not any(clocks):
        return kept
    starts, ends = np.array(timed).T
    twins, _, is_twin = _twins(starts, ends, theirs)
    pairs = np.flatnonzero(is_twin)
    for stretch in np.array_split(pairs, max(1, len(pairs) // _STRETCH)) if len(pairs) >= _FEWEST else ():
        sizes = np.array([ours.sizes[stretch], theirs.sizes[twins[stretch]]])
        if sizes.std(axis=1).min() >= _SPREAD and np.corrcoef(sizes)[0, 1] < _CORRELATION:
            kept[stretch[0] : stretch[-1] + 1] = [None] * (stretch[-1] + 1 - stretch[0])
    return kept


def _proposals(ours: Beats, theirs: Beats) -> Iterator[Clock]:
    """For each frame rate and each block of our cues, the offsets at which most of them start with one of theirs."""
    count = min(_BLOCKS, -(-len(ours.starts) // _BLOCK))
    for ratio in _RATIOS:
        starts = ours.starts * ratio
        guesses = 0, theirs.starts[0] - starts[0], theirs.starts[-1] - starts[-1]
        for first in np.linspace(0, max(0, len(starts) - _BLOCK), count, dtype=int):
            block = starts[first : first + _BLOCK]
            near = np.any([np.abs(theirs.starts - block[0] - guess) <= _REACH for guess in guesses], axis=0)
            offsets = np.sort((theirs.starts[near][:2000, None] - block).ravel())
            support = np.searchsorted(offsets, offsets + _NEAR / 2) - np.arange(len(offsets))
            for _ in range(3 if count > 3 else 12):
                if not support.any():
                    break
                best = int(np.argmax(support))
                offset = float(offsets[best + support[best] // 2])
                support[np.abs(offsets - offset) < 2 * _NEAR] = 0
                yield Clock(ratio, round(_centred(offset, block, theirs.starts), -1))


def _centred(offset: float, starts: Floats, theirs: Floats) -> float:
    """The offset corrected by its median error, so that as many cues are a little early as a little late."""
    misses = theirs[_nearest(starts + offset, theirs)] - starts - offset
    return offset + float(np.median(misses[np.abs(misses) <= 2 * _NEAR]))


def _nearest(times: Floats, among: Floats) -> NDArray[np.intp]:
    return np.searchsorted((among[1:] + among[:-1]) / 2, times)


def _twins(starts: Floats, ends: Floats, theirs: Beats) -> tuple[NDArray[np.intp], Floats, NDArray[np.bool_]]:
    """For each of these cues: their cue that starts nearest, the distance to it, and whether the two are twins."""
    twins = _nearest(starts, theirs.starts)
    apart = np.abs(starts - theirs.starts[twins])
    return twins, apart, (apart <= _NEAR) & (np.abs(ends - theirs.ends[twins]) <= _NEAR)


def _evidence(ours: Beats, theirs: Beats, clock: Clock) -> Floats:
    """The evidence for this clock from each of our cues. Length and question marks count only between twins."""
    starts, ends = (times * clock.ratio + clock.offset for times in (ours.starts, ours.ends))
    twins, apart, is_twin = _twins(starts, ends, theirs)
    timing = np.where(apart <= _EXACT, _START[0], np.where(apart <= _NEAR, _START[1], _START[2]))
    unlike = np.abs(ours.sizes - ours.sizes.mean() - theirs.sizes[twins] + theirs.sizes.mean())
    text = np.maximum(0.6 - 2.5 * unlike, -1) + _MARK * np.where(ours.asks == theirs.asks[twins], ours.asks, -2)
    return np.asarray(timing + is_twin * (_END + text))


def _best_run(evidence: Floats) -> float:
    """The highest total evidence of any run of consecutive cues."""
    totals = np.cumsum(np.append(0, evidence))
    return float(np.max(totals - np.minimum.accumulate(totals)))


def _best_path(evidence: Floats, clocks: Sequence[Clock]) -> list[int | None]:
    """The index of the likeliest clock for each cue, by Viterbi's method. An extra last state means no clock."""
    costs = np.array([*(clock.cost for clock in clocks), 0.0])
    totals, steps = -costs, []
    totals[-1] = -_CUT / 4
    for column in np.vstack([evidence, np.zeros(evidence.shape[1])]).T:
        best = int(np.argmax(totals))
        changed = totals[best] - _CUT - costs
        steps.append((best, changed > totals))
        totals = np.maximum(totals, changed) + column
    state, path = int(np.argmax(totals)), []
    for best, changes in reversed(steps):
        path.append(state if state < len(clocks) else None)
        state = best if changes[state] else state
    return path[::-1]


def _has_rival(state: int, evidence: Floats, clocks: Sequence[Clock], time: float, is_most: bool) -> bool:
    """Whether a clearly different clock fits these cues about as well, which makes the match ambiguous.

    If the cues are most of the film (`is_most`), the prior costs count too, so a small offset wins a tie.
    """
    if is_most and clocks[state] == Clock():
        return False
    scores = evidence.sum(axis=1) - [clock.cost * is_most for clock in clocks]
    others = (at for at, clock in enumerate(clocks) if abs(clock(time) - clocks[state](time)) > 2 * _NEAR)
    return any(scores[at] > scores[state] - _CLEAR for at in others)


def _trusted(ours: Beats, theirs: Beats, clock: Clock, run: range) -> list[Clock | None]:
    """The clock for each cue of the run that it really fits, and `None` for the others.

    A cue fits if it, or both its neighbours, start or end with one of theirs. Next to a cut a cue or two may fit by
    chance, so there the run is trimmed until it begins or ends with three twins.
    """
    starts, ends = (times[run.start : run.stop] * clock.ratio + clock.offset for times in (ours.starts, ours.ends))
    hits = np.zeros(len(run), np.bool_)
    for times, other in ((starts, theirs.starts), (ends, np.sort(theirs.ends))):
        hits |= np.abs(times - other[_nearest(times, other)]) <= _NEAR
    beside = np.pad(hits, 1, constant_values=(run.start == 0, run.stop == len(ours.starts)))
    hits |= beside[:-2] & beside[2:]
    is_twin = _twins(starts, ends, theirs)[2]
    sure = np.flatnonzero(is_twin[:-2] & is_twin[1:-1] & is_twin[2:])
    if run.start:
        hits[: sure[0] if len(sure) else None] = False
    if run.stop < len(ours.starts):
        hits[sure[-1] + 3 if len(sure) else 0 :] = False
    return [clock if hit else None for hit in hits]
