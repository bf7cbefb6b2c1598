"""Which person each voice is, from the lines whose speaker is known."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from subtrans.speakers.voices.assigning import assign
from subtrans.speakers.voices.talk import Array, Members, Talk, normal, with_stranger

_CAST = 10
"""A voice with no name yet is any given person's once in so many times."""
_SHARED = 0.003
"""The chance that a voice with one name is also a given other person's."""
_SECOND_NAME = 0.7, 0.25
"""A voice is split for a second name that has this many lines in it, and this share of the first name's."""
_INSEPARABLE = 0.96
"""A split is undone if its halves have this likeness."""
_MOST_SPLITS = 20
_ONE_PERSON, _ONE_PERSON_WIDTH = 0.82, 0.025
"""The likeness at which two voices are as likely one person's as not, and how much more adds 1 to the log-odds."""


@dataclass(frozen=True)
class Known:
    """The clips whose speaker is known. `names` has a row for each, with the chance of each person."""

    clips: NDArray[np.intp]
    names: Array
    leanings: Array
    """For each person, 1 if she is female, -1 if he is male, and otherwise 0."""


def name_voices(
    talk: Talk, members: Members, known: Known, leanings: Callable[[Members], Array]
) -> tuple[Members, Array]:
    """The voices as the known clips correct them, and for each voice the chance that it is each person."""
    lone = np.flatnonzero((members[:, np.sum(members > 0.5, axis=0) == 1] > 0.5).any(axis=1))
    fixed = np.union1d(known.clips, lone)
    members = members.copy()
    members[known.clips] = _placed(members[known.clips], known, leanings(members))
    whole = _with_newcomers(members, known)
    members, pairs = _split(talk, whole, known)
    for _ in range(3 if pairs else 1):
        members = assign(talk, members, fixed)
    centres = talk.centres(members)
    for voice, half in reversed(pairs):
        if centres[voice] @ centres[half] > _INSEPARABLE:
            members[:, voice] += members[:, half]
            members = np.delete(members, half, axis=1)
    votes = members[known.clips].T @ known.names
    return members, _spread(talk, members, votes / np.maximum(votes.sum(axis=1, keepdims=True), 1))


def one_person(likeness: Array) -> Array:
    """The chance that two voices are one person's."""
    return np.asarray(1 / (1 + np.exp((_ONE_PERSON - likeness) / _ONE_PERSON_WIDTH)))


def _placed(members: Members, known: Known, leanings: Array) -> Members:
    """The voices of the known clips. A short one may sound like several, but few voices are two people's."""
    agreement = np.outer(known.names @ known.leanings, np.tanh(np.append(leanings, 0) / 2))
    heard = (with_stranger(members) + 1e-9) * (1 + agreement)
    who, placed = normal(known.names), normal(heard)
    weight = known.names.sum(axis=1, keepdims=True)
    for _ in range(12):
        votes = placed.T @ known.names
        same, total = who @ votes.T - weight * placed, votes.sum(axis=1) - weight * placed
        fitting = (np.maximum(same, 0) + _SHARED) / (np.maximum(total, 0) + _SHARED * _CAST)
        fitting[:, -1] = 1 / _CAST
        placed = (placed + normal(heard * (weight * fitting + (1 - weight) / _CAST))) / 2
    return placed[:, :-1]


def _with_newcomers(members: Members, known: Known) -> Members:
    """A person whose known clips are like no voice gets a new one."""
    chances = with_stranger(members[known.clips])
    new = np.flatnonzero((chances.T @ known.names).argmax(axis=0) == members.shape[1])[:_MOST_SPLITS]
    added = np.zeros((len(members), len(new)), members.dtype)
    added[known.clips] = chances[:, -1:] * (known.names[:, new] > 0)
    return np.column_stack([members, added])


def _split(talk: Talk, members: Members, known: Known) -> tuple[Members, list[tuple[int, int]]]:
    """Divide each voice that has several names, by which name's clips each clip is nearest in sound and in time.

    It also gives each divided voice with the new one that came from it.
    """
    votes = members[known.clips].T @ known.names
    strong = votes >= np.maximum(_SECOND_NAME[0], _SECOND_NAME[1] * votes.max(axis=1, keepdims=True, initial=0))
    pairs: list[tuple[int, int]] = []
    for voice in np.flatnonzero(strong.sum(axis=1) > 1)[:_MOST_SPLITS]:
        names = np.flatnonzero(strong[voice])
        names = names[np.argsort(-votes[voice, names], kind="stable")]
        seeds = np.zeros((len(members), len(names)), members.dtype)
        seeds[known.clips] = known.names[:, names] * members[known.clips, voice, None]
        gaps = [
            np.abs(np.subtract.outer(np.arange(len(members)), np.flatnonzero(own > own.max() / 2))) for own in seeds.T
        ]
        nearness = np.column_stack([1 / (1 + gap.min(axis=1) / 10) for gap in gaps])
        shares = normal(np.exp(20 * talk.embeddings @ talk.centres(seeds).T) * nearness**2).astype(members.dtype)
        theirs = seeds.any(axis=1)
        shares[theirs] = normal(seeds[theirs])
        halves = members[:, [voice]] * shares
        pairs += [(int(voice), members.shape[1] + at) for at in range(len(names) - 1)]
        members = np.column_stack([members, halves[:, 1:]])
        members[:, voice] = halves[:, 0]
    return members, pairs


def _spread(talk: Talk, members: Members, names: Array) -> Array:
    """A voice without a name takes that of the named voice which it is most like, as far as they are one person."""
    centres, named = talk.centres(members), names.sum(axis=1)
    links = one_person(centres @ centres.T) * (1 - np.eye(len(centres)))
    for _ in range(2):
        nearest = (links * named).argmax(axis=1)
        taken = links[np.arange(len(links)), nearest, None] * names[nearest]
        names = np.where(taken.sum(axis=1, keepdims=True) > named[:, None], names + (1 - named[:, None]) * taken, names)
        named = names.sum(axis=1)
    return names
