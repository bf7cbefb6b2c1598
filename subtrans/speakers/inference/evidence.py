"""All that is known of a film's people before turn-taking spreads it to other sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import log
from typing import Literal

from subtrans.dialogue import Sentence
from subtrans.english.titles import is_unheard, name_words, role_of
from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import Claim, Origin, Subject, strongest_claims
from subtrans.speakers.inference.clues import Clues, read_clues
from subtrans.speakers.inference.directory import Directory

Side = Literal["speaker", "addressee"]
GENDER_TAGS: dict[Side, Subject] = {"speaker": "speaker_gender", "addressee": "addressee_gender"}

_SHARED_CUE = Origin("shared cue", 0.9)
_CONVINCING = 2.5
"""The log-odds needed to give someone a gender: one self-description, or two lines from a voice or a hint."""


@dataclass(frozen=True)
class Evidence:
    """`clues`, `believed` and `named` have one entry for each sentence."""

    claims: Sequence[Claim]
    """The claims that the text adds to the given ones."""
    clues: Sequence[Clues]
    believed: Sequence[Mapping[Subject, Claim]]
    named: Sequence[Mapping[Side, str]]
    people: Mapping[str, Character]
    """By name, each with the gender that is stated or shown."""


def is_talk(sentence: Sentence) -> bool:
    """Whether this is a turn in a conversation: not a song, a sound, a narrator or a broadcast."""
    return sentence.kind == "speech" and not (sentence.label and is_unheard(name_words(sentence.label)))


def gather(sentences: Sequence[Sentence], cast: Cast, given: Sequence[Claim]) -> Evidence:
    directory = Directory(cast.characters)
    directory.add([*cast.characters.unlisted, *(str(claim.value) for claim in given if claim.subject == "speaker")])
    clues = read_clues(sentences, directory)
    claims = [claim for each in clues for claim in each.claims]
    claims += _replies_in_one_cue(sentences, strongest_claims([*given, *claims], len(sentences)), clues)
    believed = strongest_claims([*given, *claims], len(sentences))
    named = [dict(_named(each, directory)) for each in believed]
    people = {person.name: person for person in _with_genders(directory, believed, named)}
    return Evidence(claims, clues, believed, named, people)


def _replies_in_one_cue(
    sentences: Sequence[Sentence], believed: Sequence[Mapping[Subject, Claim]], clues: Sequence[Clues]
) -> Iterator[Claim]:
    """The two stated speakers of a cue address each other, unless their words say otherwise."""
    speakers: dict[int, dict[int, str]] = defaultdict(dict)
    for index, sentence in enumerate(sentences):
        if is_talk(sentence) and (claim := believed[index].get("speaker")) and claim.origin.stated:
            for cue in sentence.cues:
                speakers[cue][index] = str(claim.value)
    for said in speakers.values():
        if len(pair := set(said.values())) == 2:
            for index, speaker in said.items():
                if not any(subject.startswith("addressee") for subject in believed[index]):
                    (other,) = pair - {speaker}
                    if other not in clues[index].mentioned:
                        yield Claim(index, "addressee", (other,), _SHARED_CUE)


def _named(believed: Mapping[Subject, Claim], directory: Directory) -> Iterator[tuple[Side, str]]:
    for side in GENDER_TAGS:
        names = believed[side].value if side in believed else ()
        names = (names,) if isinstance(names, str) else names
        if len(names) == 1 and (person := directory.find(names[0])):
            yield side, person.name


def _with_genders(
    people: Iterable[Character], believed: Sequence[Mapping[Subject, Claim]], named: Sequence[Mapping[Side, str]]
) -> Iterator[Character]:
    """Each person with the gender that their lines show. Not a role such as `NURSE`, which may be several people."""
    leanings: dict[str, list[float]] = defaultdict(list)
    for claims, names in zip(believed, named, strict=True):
        for side, name in names.items():
            if (claim := claims.get(GENDER_TAGS[side])) and claim.value != "mixed":
                doubt = max(1 - claim.origin.confidence, 0.001)
                leanings[name].append(log((1 - doubt) / doubt) * (1 if claim.value == "female" else -1))
    for person in people:
        lean, weight = sum(leanings[person.name]), sum(map(abs, leanings[person.name]))
        shown = abs(lean) >= max(_CONVINCING, 0.7 * weight) and not role_of(name_words(person.name))
        yield replace(person, gender="female" if lean > 0 else "male") if shown and not person.gender else person
