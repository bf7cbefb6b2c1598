"""A film's voices with the people that they are, by its own named lines and by those of other episodes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from subtrans.speakers.characters import Character
from subtrans.speakers.claims import strongest_claims
from subtrans.speakers.voices.gender import leanings
from subtrans.speakers.voices.heard import Heard
from subtrans.speakers.voices.naming import Known, name_voices, one_person
from subtrans.speakers.voices.talk import Array, Members
from subtrans.speakers.witness import Inquiry

_FIRM = 0.8
"""A claim about a line's speaker that is less sure than this names no voice."""
_SIGNS = {"female": 1, "male": -1}
_STRICTER = 0.04
"""Across episodes two voices must be this much more alike, since there are more people to be mistaken for."""
_NOT_MENTIONED = 0.75
"""Lowers the chance of someone whom this episode never names. Series reuse actors, and dubs more so."""


@dataclass(frozen=True)
class Acquaintance:
    """A voice that another episode names: who it is, its centre, and the chance that the name is right."""

    person: Character
    centre: Array
    chance: float


@dataclass(frozen=True)
class People:
    members: Members
    persons: Sequence[Character]
    names: Array
    """For each voice, the chance that it is each of the persons."""
    given: frozenset[int] = frozenset()
    """The sentences whose speaker was already known."""


def find_people(heard: Heard, inquiry: Inquiry, clips: Sequence[Sequence[int]]) -> People:
    """`clips` are those of each sentence. A clip with two speakers, or with a group, names no voice."""
    claims = (each for each in inquiry.claims if each.subject == "speaker" and each.origin.confidence >= _FIRM)
    believed = {at: each["speaker"] for at, each in enumerate(strongest_claims(claims, len(clips))) if each}
    found = {name: inquiry.cast.characters.find(name) for name in {str(claim.value) for claim in believed.values()}}
    said: dict[int, dict[Character, float]] = defaultdict(dict)
    for at, claim in believed.items():
        for clip in clips[at]:
            said[clip][found[str(claim.value)]] = claim.origin.confidence
    rows = [
        (clip, person, chance)
        for clip, its in sorted(said.items())
        for person, chance in its.items()
        if len(its) == 1 and person.number != "plural" and heard.talk.seconds[clip]
    ]
    persons = {person: at for at, person in enumerate(dict.fromkeys(person for _, person, _ in rows))}
    if not rows:
        return People(heard.members, (), np.zeros((heard.members.shape[1], 0)), frozenset(believed))
    names = np.zeros((len(rows), len(persons)), np.float32)
    for row, (_, person, chance) in enumerate(rows):
        names[row, persons[person]] = chance
    signs = np.array([_SIGNS.get(person.gender or "", 0) for person in persons])
    known = Known(np.array([clip for clip, _, _ in rows]), names, signs)
    members, named = name_voices(heard.talk, heard.members, known, partial(leanings, heard.talk, probed=heard.probed))
    return People(members, [*persons], named, frozenset(believed))


def acquaintances(heard: Heard, people: People) -> list[Acquaintance]:
    """The voices that are surely someone's, and heard well enough to be recognised."""
    centres, enough = heard.talk.centres(people.members), heard.talk.heard(people.members) >= 1
    return [
        Acquaintance(people.persons[at], centres[voice], float(people.names[voice, at]))
        for voice, at in np.argwhere((people.names > 0.5) & enough[:, None])
    ]


def with_recognised(heard: Heard, people: People, others: Sequence[Acquaintance], inquiry: Inquiry) -> People:
    """The people, with those of other episodes added for the voices that this one does not name."""
    if not others:
        return people
    characters = inquiry.cast.characters
    persons = {person.name: person for person in people.persons}
    for other in others:
        here = characters.find(other.person.name)
        persons.setdefault(here.name, here if here.gender else replace(here, gender=other.person.gender))
    columns = {name: at for at, name in enumerate(persons)}
    likeness = heard.talk.centres(people.members) @ np.array([other.centre for other in others]).T
    matched = np.zeros((len(people.names), len(persons)))
    for other, chances in zip(others, one_person(likeness - _STRICTER).T, strict=True):
        column = columns[characters.find(other.person.name).name]
        matched[:, column] = np.maximum(matched[:, column], chances * other.chance)
    odds = matched / np.maximum(1 - matched, 1e-3)
    matched = odds / (1 + odds.sum(axis=1, keepdims=True))
    words = set(re.findall(r"\w+", " ".join(sentence.text for sentence in inquiry.sentences)))
    matched *= [1 if _is_mentioned(person, words) else _NOT_MENTIONED for person in persons.values()]
    own = np.pad(people.names, ((0, 0), (0, len(persons) - len(people.persons))))
    return replace(people, persons=[*persons.values()], names=own + (1 - own.sum(axis=1, keepdims=True)) * matched)


def _is_mentioned(person: Character, words: set[str]) -> bool:
    return any(not words.isdisjoint(name.split()) for name in (person.name, *person.aliases))
