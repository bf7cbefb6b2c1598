"""Grouping and naming on made-up embeddings: a direction for each person, and more noise on a short clip."""

import numpy as np
import pytest

pytest.importorskip("scipy", reason="needs the extra `media`")

from subtrans.speakers.voices.gender import PROBE, has_probe, leanings
from subtrans.speakers.voices.grouping import find_voices
from subtrans.speakers.voices.naming import Known, name_voices
from subtrans.speakers.voices.talk import Talk


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def talk_of(who, seconds=2.5, changes=0.6, alike=0.3, seed=0):
    """`who` has a number for each clip's speaker. `alike` is the cosine between two people."""
    chance, who = np.random.default_rng(seed), np.array(who)
    seconds, changes = np.broadcast_to(seconds, who.shape), np.broadcast_to(changes, who.shape)
    common, *own = unit(chance.normal(size=(who.max() + 2, 192)))
    people = unit(alike**0.5 * common + (1 - alike) ** 0.5 * np.array(own))
    clear = 0.8 * (seconds / (seconds + 1))[:, None]
    embeddings = unit(clear**0.5 * people[who] + (1 - clear) ** 0.5 * unit(chance.normal(size=(len(who), 192))))
    return Talk(embeddings, seconds, np.full(len(who), 150), changes)


def named(talk, lines):
    """Each clip's likeliest person, or -1. `lines` gives a person's number for some clips."""
    people = max(lines.values()) + 1
    known = Known(np.array([*lines]), np.eye(people)[[*lines.values()]], np.zeros(people))
    members, names = name_voices(talk, find_voices(talk), known, lambda members: np.zeros(members.shape[1]))
    chances = members @ names
    return np.where(chances.max(axis=1) > 0.5, chances.argmax(axis=1), -1)


@pytest.mark.parametrize(("people", "alike"), [(1, 0.3), (2, 0.75), (6, 0.7), (15, 0.3)])
@pytest.mark.parametrize("seed", range(3))
def test_the_number_of_people_is_found(people, alike, seed):
    who = np.random.default_rng(seed).integers(people, size=300)
    found = find_voices(talk_of(who, alike=alike, seed=seed)).argmax(axis=1)
    assert len({*zip(who, found, strict=True)}) == len({*found}) == people


@pytest.mark.parametrize(("change", "expected"), [(0.02, 1), (0.98, 0)])
def test_turn_taking_places_a_clip_that_sounds_like_nobody(change, expected):
    who = [0, 1] * 20 + [1]
    found = find_voices(talk_of(who, [2.5] * 40 + [0.01], [0.8] * 40 + [change])).argmax(axis=1)
    assert found[-1] == found[expected]


def test_someone_with_one_line_gets_a_voice_and_no_name():
    talk = talk_of([0, 1] * 20 + [2])
    assert find_voices(talk).shape[1] == 3
    assert [*named(talk, {0: 0, 1: 1})[-3:]] == [0, 1, -1]


def test_a_very_short_line_names_the_voice_that_is_still_free():
    who = [0, 1, 2] * 20 + [2]
    assert [*named(talk_of(who, [2.5] * 60 + [0.01], 0.5), {0: 0, 1: 1, 60: 2})] == who


def test_two_names_split_a_voice():
    who = [0] * 20 + [1] * 20
    talk = talk_of(who, changes=0.3, alike=0.93)
    assert find_voices(talk).shape[1] == 1
    assert np.mean(named(talk, {3: 0, 30: 1}) == who) > 0.85


def test_one_wrong_line_does_not_rename_a_voice_of_someone_who_has_another():
    who = [0, 1] * 20
    found = named(talk_of(who), {0: 0, 1: 1, 10: 1})
    assert [*np.delete(found, 10)] == [*np.delete(who, 10)]


def test_a_voice_that_sounds_sure_can_still_be_overruled_and_a_childs_is_in_doubt():
    with np.load(PROBE) as probe:
        female, signature = unit(probe["weights"]), probe["signature"]
    talk = Talk(np.repeat([female, -female, female], 9, axis=0), np.full(27, 3), np.repeat([250, 150, 340], 9), None)
    assert leanings(talk, np.eye(3).repeat(9, axis=0), probed=True).tolist() == [3.5, -4, 1]
    assert has_probe(signature)
    assert not has_probe(signature[::-1])
