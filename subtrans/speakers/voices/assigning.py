"""Giving each clip a voice, by its sound, by who speaks around it, and by where the text has the speaker change."""

import numpy as np
from numpy.typing import NDArray

from subtrans.speakers.voices.talk import Array, Members, Talk, normal, with_stranger

_SHARPNESS = 38.0
"""Log-likelihood for each unit of cosine similarity."""
_STRANGER = 0.5
"""A clip that is less like every voice than this is probably someone else's."""
_STRANGERS = 0.02
"""The share of clips that are expected to be of no voice that was found."""
_REACH, _FADING = 20, 0.85
"""So many clips on each side tell who is present, each less than the nearer one."""
_ELSEWHERE = 0.5
"""The weight of the whole film in that, as a number of nearby clips."""
_RARE = 0.15
"""Following a neighbour's voice is never more surprising than for a voice with this share of the talk."""


def assign(talk: Talk, members: Members, fixed: NDArray[np.intp] | None = None) -> Members:
    """Each clip's voice anew, given the voices that `members` describe. The `fixed` clips keep theirs, as does
    a voice's only clip.

    It is belief propagation along the chain of clips, with all messages passed at once.
    """
    own = members > 0.5
    lone = np.flatnonzero(own[:, own.sum(axis=0) == 1].any(axis=1))
    fixed = lone if fixed is None else np.union1d(fixed, lone)
    fits, kept = _fits(talk, members), with_stranger(members[fixed])
    changes = np.clip(talk.changes[1:, None], 0.01, 0.99)
    for _ in range(2):
        present = _present(members)
        alone = fits * present
        alone[fixed] = kept
        before, after = np.ones_like(alone), np.ones_like(alone)
        for _ in range(3):
            before[1:] = _message(normal(alone * before)[:-1], present[1:], changes)
            after[:-1] = _message(normal(alone * after)[1:], present[:-1], changes)
        members = normal(alone * before * after)[:, :-1]
        members[fixed] = kept[:, :-1]
    return members


def _fits(talk: Talk, members: Members) -> Array:
    """The likelihood of each clip under each voice, and last under a stranger's. No clip is compared with itself."""
    clarity = talk.clarity[:, None]
    sums, own = talk.sums(members), members * clarity
    dots = talk.embeddings @ sums.T
    lengths = np.sqrt(np.maximum(np.square(sums).sum(axis=1) - 2 * own * dots + own**2, 1e-2))
    logs = _SHARPNESS * clarity * np.column_stack([(dots - own) / lengths, _STRANGER * clarity])
    return np.asarray(np.exp(np.maximum(logs - logs.max(axis=1, keepdims=True), -25)))


def _present(members: Members) -> Array:
    """Who is likely to speak each clip, going by the clips around it. The last column is a stranger."""
    near = np.zeros_like(members)
    for gap in range(1, min(_REACH, len(members))):
        near[gap:] += _FADING**gap * members[:-gap]
        near[:-gap] += _FADING**gap * members[gap:]
    return with_stranger(normal(near + _ELSEWHERE * members.mean(axis=0) + 1e-4) * (1 - _STRANGERS))


def _message(beside: Array, present: Array, changes: Array) -> Array:
    """By what factor a neighbour's voice, and the chance of a change between the two, favour each voice."""
    others = beside / (1 - np.minimum(present, 0.8))
    stays = beside / np.maximum(present, _RARE)
    return np.asarray((1 - changes) * stays + changes * (others.sum(axis=1, keepdims=True) - others))
