"""What is known about each sentence's people before it is spread to other sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from subtrans.dialogue import Sentence
from subtrans.english import English, analyse
from subtrans.english.titles import is_unheard, name_words
from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import LIKELY, Claim, Origin, Subject, strongest_claims
from subtrans.speakers.inference.clues import Clues, read_clues
from subtrans.speakers.inference.directory import Directory
from subtrans.speakers.scenes import Scene

Side = Literal["speaker", "addressee"]
GENDER_TAGS: dict[Side, Subject] = {"speaker": "speaker_gender", "addressee": "addressee_gender"}

WOMAN, MAN = Character("", "female", "singular"), Character("", "male", "singular")
STRANGER, GROUP = Character("", None, "singular"), Character("", None, "plural")
"""These four stand for anyone who has neither a name nor a voice."""
_VOICE = "\0"
"""A voice is treated as a person, whose name is its number after this character, which no real name has."""


@dataclass(frozen=True, slots=True)
class Known:
    """Someone who is believed to be a sentence's speaker or addressee."""

    person: Character
    origin: Origin


@dataclass(frozen=True)
class Evidence:
    """All but `claims` and `people` have one entry for each sentence."""

    sentences: Sequence[Sentence]
    english: Sequence[English]
    """Empty for what is not the speaker's own English words."""
    clues: Sequence[Clues]
    believed: Sequence[Mapping[Subject, Claim]]
    known: Sequence[Mapping[Side, Known]]
    claims: Sequence[Claim]
    """The claims that the text adds to the given ones."""
    people: Directory

    @cached_property
    def speakers(self) -> set[Character]:
        return {sides["speaker"].person for sides in self.known if "speaker" in sides}

    def with_speakers(self, named: Mapping[Character, Character]) -> "Evidence":
        """The evidence with some voices replaced by the people that they are guessed to be."""
        known = list(self.known)
        for index, sides in enumerate(known):
            if (speaker := sides.get("speaker")) and speaker.person in named:
                known[index] = {**sides, "speaker": replace(speaker, person=named[speaker.person])}
        return replace(self, known=known)

    def leaning(self, index: int, side: Side) -> float:
        """The log-odds of a woman, by what is believed about this sentence alone.

        A weak hint counts for nothing, since a translator who guesses errs in the same way on every line.
        """
        claim = self.believed[index].get(GENDER_TAGS[side])
        if not claim or (claim.origin.source == "hint" and claim.origin.confidence < LIKELY):
            return 0
        return claim.origin.log_odds * {"female": 1, "male": -1}.get(str(claim.value), 0)

    def plurality(self, index: int) -> float:
        """The log-odds that several are addressed, by what is believed about this sentence alone."""
        if claim := self.believed[index].get("addressee_number"):
            return claim.origin.log_odds * (1 if claim.value == "plural" else -1)
        if (claim := self.believed[index].get("addressee")) and len(claim.value) > 1:
            return claim.origin.log_odds
        called = self.known[index].get("addressee")
        return called.origin.log_odds * (1 if called.person.number == "plural" else -1) if called else 0


def voice_person(voice: str) -> Character:
    return Character(_VOICE + voice, None, "singular")


def voice_of(person: Character) -> str | None:
    """The voice that a person is, if that is all that is known of them."""
    return person.name[1:] if person.name.startswith(_VOICE) else None


def has_name(person: Character) -> bool:
    return bool(person.name) and not voice_of(person)


def is_talk(sentence: Sentence) -> bool:
    """Whether this is a turn in a conversation: not a song, a sound, a narrator or a broadcast."""
    return sentence.kind == "speech" and not (sentence.label and is_unheard(name_words(sentence.label)))


def is_present(claim: Claim, scene: Scene) -> bool:
    """Whether a claim names someone in the scene's stated cast. Any other name is a nickname or someone absent."""
    if not scene.cast or claim.subject not in ("speaker", "addressee"):
        return True
    return any(claim.value in (person.name, (person.name,)) for person in scene.cast)


def gather(
    sentences: Sequence[Sentence], scenes: Sequence[Scene], cast: Cast, given: Sequence[Claim], *, english: bool
) -> Evidence:
    """If the sentences are not in `english`, their words are not read."""
    directory = Directory(cast.characters)
    named = (claim.value for claim in given if claim.subject in GENDER_TAGS)
    directory.add(
        [*cast.characters.unlisted, *(name for value in named for name in _names(value))]
        + [name for scene in set(scenes) for name in scene.seen]
    )
    said = [analyse(s.text if english and s.kind == "speech" and not s.quoted else "") for s in sentences]
    clues = read_clues(said, directory)
    claims = [claim for each in clues for claim in each.claims if is_present(claim, scenes[claim.sentence])]
    believed = strongest_claims([*given, *claims], len(sentences))
    return Evidence(sentences, said, clues, believed, [_known(each, directory) for each in believed], claims, directory)


def _known(believed: Mapping[Subject, Claim], directory: Directory) -> dict[Side, Known]:
    """Who is named for each side. A speaker who is named only by the words ("I'm Anna") stays their voice."""
    known = {}
    for side in GENDER_TAGS:
        claim = believed.get(side)
        if claim and len(names := _names(claim.value)) == 1 and (person := directory.find(names[0])):
            known[side] = Known(person, claim.origin)
    speaker, voice = known.get("speaker"), believed.get("voice")
    if voice and (not speaker or speaker.origin.source == "description"):
        known["speaker"] = Known(voice_person(str(voice.value)), voice.origin)
    if len(known) == 2 and known["speaker"].person == known["addressee"].person and not known["speaker"].origin.stated:
        del known[min(known, key=lambda side: known[side].origin.confidence)]  # nobody addresses themselves
    return known


def _names(value: str | tuple[str, ...]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value
