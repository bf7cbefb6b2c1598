"""Whether a voice sounds female or male, by a linear probe on its embeddings and by its pitch."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from subtrans.speakers.voices.talk import Array, Members, Talk

PROBE = Path(__file__).with_name("campplus.npz")
"""Written by `benchmarks/fit_voices.py`."""

_BY_PITCH = {100: -2.0, 135: -1.6, 165: -0.6, 185: 0.0, 215: 0.8, 260: 1.2}
"""Log-odds by hertz. Acted speech is higher than read speech, so a high voice proves less than a low one."""
_PITCH_ALONE = 2.4
"""Without the probe, pitch counts this many times as much."""
_SUREST = {150: 4.0, 250: 3.5, 310: 1.0}
"""The largest leaning by hertz. Some men and women sound like the other sex, and a very high voice may be a boy's."""
_LITTLE = 0.4
"""A voice of which this much was heard gets half of its leaning."""


@dataclass(frozen=True)
class _Probe:
    weights: Array
    bias: Array
    signature: Array


@cache
def _probe() -> _Probe:
    with np.load(PROBE) as stored:
        return _Probe(**stored)


def has_probe(signature: Array) -> bool:
    """Whether the model with this `Network.signature` has the weights of CAM++, for which the probe was fitted."""
    known = _probe().signature
    return signature.shape == known.shape and bool(signature @ known > 0.95)


def leanings(talk: Talk, members: Members, *, probed: bool) -> Array:
    """Each voice's log-odds of being female."""
    heard = talk.heard(members)
    pitches = np.array([_pitch(talk, own) for own in members.T])
    odds = np.where(pitches > 0, np.interp(pitches, [*_BY_PITCH], [*_BY_PITCH.values()]), 0)
    if probed:
        scores = talk.embeddings @ _probe().weights + _probe().bias
        odds = odds + (scores * talk.clarity**2) @ members / np.maximum(heard, 1e-6)
    else:
        odds = odds * _PITCH_ALONE
    surest = np.interp(pitches, [*_SUREST], [*_SUREST.values()])
    return np.asarray(np.clip(odds * heard / (heard + _LITTLE), -surest, surest))


def _pitch(talk: Talk, own: Array) -> float:
    pitches = talk.pitches[(own > 0.5) & (talk.pitches > 0)]
    return float(np.median(pitches)) if len(pitches) else 0
