"""A film's voices with the people that they are, going by the lines whose speaker is known."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from subtrans.speakers.characters import Character
from subtrans.speakers.claims import strongest_claims
from subtrans.speakers.voices.gender import leanings
from subtrans.speakers.voices.heard import Heard
from subtrans.speakers.voices.naming import Known, name_voices
from subtrans.speakers.voices.talk import Array, Members
from subtrans.speakers.witness import Inquiry

_FIRM = 0.8
"""A claim about a line's speaker that is less sure than this names no voice."""
_SIGNS = {"female": 1, "male": -1}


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
