"""Finding a film's voices, without knowing how many there are.

Too many voices cost little, and too few cost much. So it begins with small, tight groups, and joins only those that
prove nearly the same.
"""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage  # type: ignore[import-untyped]
from scipy.spatial.distance import squareform  # type: ignore[import-untyped]

from subtrans.speakers.voices.assigning import assign
from subtrans.speakers.voices.talk import Members, Talk, with_stranger

_LONG, _MOST_SEEDS = 0.8, 2500
"""The first groups are made of the clips that last this many seconds, or of the longest so many."""
_REACH, _FURTHEST = 1.2, 0.45
"""A first group's width: in usual distances from a clip to its third nearest, and at most as a cosine distance."""
_FEW = 40
"""With fewer long clips than this, the usual distance is unknown."""
_REPEAT = 0.1
"""A clip this near to another is the same recording again, as in a recap, and would make a voice of the two."""
_SAME = 0.87
"""Two voices of this likeness are joined."""
_ROUNDS = 4
_PITCHED = 0.4
"""A group in which a smaller share of the clips has a pitch is noise or music."""


def find_voices(talk: Talk) -> Members:
    """The voices, in order of how much they say."""
    members = _seeds(talk)
    for _ in range(_ROUNDS if members.size else 0):
        members = assign(talk, members)
        members = _joined(talk, members[:, _is_voice(talk, members)])
    members = _joined(talk, _with_loners(talk, assign(talk, members) if members.size else members))
    members = assign(talk, members) if members.size else members
    return members[:, np.argsort(-talk.seconds @ members, kind="stable")]


def _seeds(talk: Talk) -> Members:
    long = np.argsort(-talk.seconds, kind="stable")[: min(np.sum(talk.seconds >= _LONG), _MOST_SEEDS)]
    distances = np.maximum(1 - talk.embeddings[long] @ talk.embeddings[long].T, 0)
    if (new := ~np.tril(distances < _REPEAT, -1).any(axis=1)).sum() >= _FEW:
        long, distances = long[new], distances[np.ix_(new, new)]
    if len(long) < 2:
        return np.zeros((len(talk.seconds), 0), np.float32)
    usual = np.median(np.partition(distances, 3, axis=1)[:, 3]) if len(long) >= _FEW else 1
    tree = linkage(squareform(distances, checks=False), "average")
    groups = np.zeros(len(talk.seconds), np.intp)
    groups[long] = fcluster(tree, min(max(_REACH * usual, _FURTHEST / 2), _FURTHEST), "distance")
    numbers, sizes = np.unique(groups[long], return_counts=True)
    return np.equal.outer(groups, numbers[sizes > 1]).astype(np.float32)


def _is_voice(talk: Talk, members: Members) -> np.ndarray:
    own = (members > 0.5) & (talk.seconds[:, None] > 0)
    return np.asarray((own.sum(axis=0) > 1) & (own[talk.pitches > 0].sum(axis=0) >= _PITCHED * own.sum(axis=0)))


def _joined(talk: Talk, members: Members) -> Members:
    centres = talk.centres(members)
    alike = np.triu(centres @ centres.T, 1)
    kept = np.ones(len(centres), np.bool_)
    while alike.size and alike.max() >= _SAME:
        one, other = np.unravel_index(alike.argmax(), alike.shape)
        members[:, one] += members[:, other]
        centres[one], centres[other], kept[other] = talk.centres(members[:, [one]])[0], 0, False
        alike = np.triu(centres @ centres.T, 1)
    return members[:, kept]


def _with_loners(talk: Talk, members: Members) -> Members:
    """A long clip that is like no voice becomes a voice of its own."""
    strange = with_stranger(members)[:, -1]
    loners = np.flatnonzero((strange > 0.8) & (talk.seconds >= _LONG) & (talk.pitches > 0))
    loners = loners[np.argsort(-talk.seconds[loners], kind="stable")][:_FEW]
    return np.column_stack([members, np.equal.outer(np.arange(len(members)), loners) * strange[:, None]])
