"""Recognising in one episode the people whom others name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from subtrans.speakers.characters import Character
from subtrans.speakers.voices.heard import Heard
from subtrans.speakers.voices.naming import one_person
from subtrans.speakers.voices.people import People, find_people
from subtrans.speakers.voices.talk import Array
from subtrans.speakers.witness import Inquiry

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

    def packed(self) -> list[Any]:
        return [self.person.name, self.person.gender, self.centre.astype(float).round(4).tolist(), self.chance]

    @classmethod
    def unpacked(cls, packed: Sequence[Any]) -> "Acquaintance":
        name, gender, centre, chance = packed
        return cls(Character(name, gender), np.array(centre), chance)


def acquaintances(heard: Heard, inquiry: Inquiry) -> list[Acquaintance]:
    """An episode's voices that are surely someone's, and heard well enough to be recognised."""
    if heard.fault:
        return []
    people = find_people(heard, inquiry, [heard.clips_of(sentence) for sentence in inquiry.sentences])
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
