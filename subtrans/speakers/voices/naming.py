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
_MISHEARD = 0.002, 0.01
"""The chance that a known clip's sound misleads, and its voice is really a new one, or that of its speaker's others."""
_SECOND_NAME = 0.7, 0.25
"""A voice is split for a second name that has this many lines in it, and this share of the first name's."""
_INSEPARABLE = 0.96
"""The halves of a split that have this likeness differ only in time, so each keeps some of the other's name."""
_MOST_SPLITS = 20
_LARGER = 0.02
"""Likeness granted to a voice for each doubling by which it outweighs a named one, which may be a splinter of it."""
_ONE_PERSON, _ONE_PERSON_WIDTH = 0.82, 0.025
"""The likeness at which two voices are as likely one person's as not, and how much more adds 1 to the log-odds."""


@dataclass(frozen=True)
class Known:
    """The clips whose speaker is known. `names` has a row for each, with the chance of each person."""

    clips: NDArray[np.intp]
    names: Array
    genders: Array
    """For each person, 1 if she is female, -1 if he is male, and otherwise 0."""


def name_voices(
    talk: Talk, members: Members, known: Known, leanings: Callable[[Members], Array]
) -> tuple[Members, Array]:
    """The voices as the known clips correct them, and for each voice the chance that it is each person."""
    members = members.copy()
    members[known.clips] = _placed(talk, members, known, leanings(members))
    members, pairs = _split(talk, _with_newcomers(members, known), known)
    for _ in range(3 if pairs else 1):
        members = assign(talk, members, known.clips)
    centres, own = talk.centres(members), members[known.clips].T @ known.names
    votes = own.copy()
    for voice, half in pairs:
        if centres[voice] @ centres[half] > _INSEPARABLE:
            votes[[voice, half]] += own[[half, voice]] / 3
    return members, _spread(talk, members, votes / np.maximum(votes.sum(axis=1, keepdims=True), 1))


def one_person(likeness: Array) -> Array:
    """The chance that two voices are one person's."""
    return np.asarray(1 / (1 + np.exp((_ONE_PERSON - likeness) / _ONE_PERSON_WIDTH)))


def _links(talk: Talk, members: Members) -> Array:
    """The chance that the voice of each row is the person whom that of each column is known to be."""
    centres, size = talk.centres(members), np.log2(talk.heard(members) + 0.5)
    links = one_person(centres @ centres.T + _LARGER * np.clip(np.subtract.outer(size, size), 0, 5))
    np.fill_diagonal(links, 1)
    return links


def _placed(talk: Talk, members: Members, known: Known, leanings: Array) -> Members:
    """The voices of the known clips.

    A short clip may sound like several. But few voices are two people's, or of the other gender, and a voice that says
    much is likelier to be someone whom the user names.
    """
    size = (np.append(talk.heard(members), 0) + 0.5) ** 0.6
    agreement = 1 + np.outer(known.names @ known.genders, np.tanh(np.append(leanings, 0) / 2))
    heard = normal(with_stranger(members[known.clips]) * size) * agreement
    heard[:, -1] += _MISHEARD[0]
    links, weight = np.pad(_links(talk, members), (0, 1)), known.names.sum(axis=1, keepdims=True)
    who, placed = normal(known.names), normal(heard)
    for _ in range(12):  # each clip moves by the names that the other clips give to each voice
        own = weight * placed @ links.T
        votes = who.T @ own
        same, total = np.maximum(who @ votes - own, 0), np.maximum(votes.sum(axis=0) - own, 0)
        fitting = weight * (same + _SHARED) / (total + _SHARED * _CAST) + (1 - weight) / _CAST
        placed = (placed + normal((heard + _MISHEARD[1] * np.minimum(same, 1)) * fitting)) / 2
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
        shares = normal(np.exp(10 * talk.embeddings @ talk.centres(seeds).T) * nearness**3).astype(members.dtype)
        theirs = seeds.any(axis=1)
        shares[theirs] = normal(seeds[theirs])
        halves = members[:, [voice]] * shares
        pairs += [(int(voice), members.shape[1] + at) for at in range(len(names) - 1)]
        members = np.column_stack([members, halves[:, 1:]])
        members[:, voice] = halves[:, 0]
    return members, pairs


def _spread(talk: Talk, members: Members, names: Array) -> Array:
    """A voice without a name takes that of the named voice which it is most like, as far as they are one person."""
    links, named = _links(talk, members) - np.eye(len(names)), names.sum(axis=1)
    for _ in range(2):
        nearest = (links * named).argmax(axis=1)
        taken = links[np.arange(len(links)), nearest, None] * names[nearest]
        names = np.where(taken.sum(axis=1, keepdims=True) > named[:, None], names + (1 - named[:, None]) * taken, names)
        named = names.sum(axis=1)
    return names
