"""From claims and the cast to each sentence's tags."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from subtrans.dialogue.sentence import Sentence
from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import CONFIDENT, META, VOICED, Claim, Origin, Subject, strongest_claims, weakest
from subtrans.speakers.scenes import Scene
from subtrans.tags import TAG_NAMES, TagName, Tags

Value = TypeVar("Value")
_Findings = dict[Subject, tuple[Any, Origin]]


@dataclass(frozen=True, slots=True)
class Attribution:
    """Who says a sentence to whom, its tags, and where each of these came from."""

    speaker: str | None = None
    addressee: str | None = None
    tags: Tags = field(default_factory=Tags)
    origins: Mapping[Subject, Origin] = field(default_factory=dict)
    voice: str | None = None
    by_default: bool = False
    """Its formality is the film's default, and not a relationship's or a line's."""
    contested: bool = False
    """Its words contradict that default, as "sir" does an informal one."""

    @property
    def stated_tags(self) -> Tags:
        """The tags that follow from meta.yaml, speaker labels and a script alone, without any inference."""
        return self.tags_above(1)

    @property
    def sure_tags(self) -> Tags:
        """The tags that are not in doubt."""
        tags = self.tags_above(CONFIDENT)
        return replace(tags, formality=None) if self.contested else tags

    @property
    def pair_confidence(self) -> float:
        """How sure it is that this speaker or voice is talking to this addressee."""
        return min(
            (self.origins[side].confidence for side in ("speaker", "addressee") if side in self.origins), default=0
        )

    def is_stated(self, *subjects: Subject) -> bool:
        """Whether any of these is stated."""
        return any(self.origins[subject].stated for subject in subjects if subject in self.origins)

    def sure_of(self, subject: Subject) -> bool:
        return subject in self.origins and self.origins[subject].confidence >= CONFIDENT

    def tags_above(self, confidence: float) -> Tags:
        """The tags that are at least this sure."""
        weak: dict[Any, None] = {tag: None for tag in self.tags.known() if self.origins[tag].confidence < confidence}
        return replace(self.tags, **weak) if weak else self.tags

    def with_tags(self, origin: Origin, **tags: Any) -> "Attribution":
        """The attribution with these tags, from this origin. One that is `None` becomes unknown."""
        origins: Any = {**self.origins, **dict.fromkeys(tags, origin)}
        return replace(
            self,
            tags=replace(self.tags, **tags),
            origins={subject: its for subject, its in origins.items() if tags.get(subject, True)},
            by_default=self.by_default and "formality" not in tags,
            contested=self.contested and "formality" not in tags,
        )

    def without(self, *tags: TagName) -> "Attribution":
        return self.with_tags(META, **dict.fromkeys(tags)) if tags else self


@dataclass(frozen=True, slots=True)
class _Side:
    """The speaker's or the addressee's side of a sentence: all of `people` if `certain`, else some of them.

    If `people` is empty, it may be anyone.
    """

    people: tuple[Character, ...]
    certain: bool
    origin: Origin


def attribute(
    sentences: Sequence[Sentence], scenes: Sequence[Scene], cast: Cast, claims: Iterable[Claim]
) -> list[Attribution]:
    """A tag is known if a claim gives it, or if everyone who may be meant agrees on it."""
    believed = strongest_claims(claims, len(sentences))
    return [
        _attribute(claimed, scene, sentence.start, cast) if sentence.kind in VOICED else Attribution()
        for sentence, scene, claimed in zip(sentences, scenes, believed, strict=True)
    ]


def _attribute(claims: Mapping[Subject, Claim], scene: Scene, time: int, cast: Cast) -> Attribution:
    """One sentence's attribution. What follows from the stated claims alone beats what needs a guess.

    There are two exceptions. If the guessed speaker and addressee have a relationship of their own in meta.yaml, its
    formality beats the more general one that the stated claims give. And "you guys" is a group even in a scene of two.
    """
    voice = str(claims["voice"].value) if "voice" in claims else None
    claims = {subject: claim for subject, claim in claims.items() if claim.origin.confidence > 0.5}
    found = _find(claims, scene, time, cast)
    stated = {subject: claim for subject, claim in claims.items() if claim.origin.stated}
    if len(stated) < len(claims) and (stated or scene.cast or cast.default_formality):
        for subject, finding in _find(stated, scene, time, cast).items():
            if subject != "formality" or found.get(subject, finding)[0] == finding[0]:
                found[subject] = finding
    number = claims.get("addressee_number")
    if number and number.value == "plural" and number.origin.source == "description" and "addressee" not in stated:
        found["addressee_number"] = number.value, number.origin
    values = {subject: value for subject, (value, _) in found.items()}
    return Attribution(
        values.pop("speaker", None),
        values.pop("addressee", None),
        Tags(**{str(tag): value for tag, value in values.items()}),
        {subject: origin for subject, (_, origin) in found.items()},
        voice,
        _by_default(claims, scene, time, cast),
    )


def _by_default(claims: Mapping[Subject, Claim], scene: Scene, time: int, cast: Cast) -> bool:
    if not cast.default_formality or ("formality" in claims and claims["formality"].origin.stated):
        return False
    speaker, addressee = _sides(claims, scene, cast)
    return not any(cast.formality(one, other, time) for one in speaker.people for other in addressee.people)


def _find(claims: Mapping[Subject, Claim], scene: Scene, time: int, cast: Cast) -> _Findings:
    speaker, addressee = _sides(claims, scene, cast)
    found = _about_speaker(speaker) | _about_addressee(addressee, len(scene.cast) == 2 and not speaker.certain)
    pairs = [(one, other) for one in speaker.people for other in addressee.people if one.name != other.name]
    default = cast.default_formality
    formalities = {cast.formality(one, other, time) or default for one, other in pairs}
    if addressee.certain and "formal" in formalities:  # a group is addressed formally if any member is
        formalities = {"formal"}
    formality = _agreed(formalities) or default
    found["formality"] = formality, META if formality == default else weakest(speaker.origin, addressee.origin)
    found = {subject: finding for subject, finding in found.items() if finding[0]}
    for tag in TAG_NAMES:
        claim = claims.get(tag)
        if claim and (tag not in found or claim.origin.confidence >= found[tag][1].confidence):
            found[tag] = claim.value, claim.origin
    return found


def _sides(claims: Mapping[Subject, Claim], scene: Scene, cast: Cast) -> tuple[_Side, _Side]:
    speaker, addressee = (_named(claims.get(role), cast) for role in ("speaker", "addressee"))
    if speaker and addressee and speaker.people[0] in addressee.people:  # nobody addresses themselves
        if speaker.origin.confidence < addressee.origin.confidence:
            speaker = None
        else:
            others = tuple(person for person in addressee.people if person != speaker.people[0])
            addressee = replace(addressee, people=others) if others else None
    speaker = speaker or _among(scene, addressee, claims.get("speaker_gender"))
    addressee = addressee or _among(scene, speaker, claims.get("addressee_gender"))
    if not speaker.certain:
        speaker = _among(scene, addressee, claims.get("speaker_gender"))
    return speaker, addressee


def _named(claim: Claim | None, cast: Cast) -> _Side | None:
    if not claim:
        return None
    names = (claim.value,) if isinstance(claim.value, str) else claim.value
    return _Side(tuple(map(cast.characters.find, names)), True, claim.origin)


def _among(scene: Scene, other: _Side | None, gender: Claim | None) -> _Side:
    """The candidates for one side: the scene's cast, without the `other` side and anyone of the wrong `gender`."""
    people, origin = scene.cast, META
    if other and other.certain:
        people, origin = tuple(person for person in people if person not in other.people), other.origin
    if gender and len(people) > 1:
        fitting = tuple(person for person in people if person.gender in (gender.value, None))
        if 0 < len(fitting) < len(people):
            people, origin = fitting, weakest(origin, gender.origin)
    return _Side(people, len(people) == 1, origin)


def _about_speaker(side: _Side) -> _Findings:
    gender = _agreed(person.gender for person in side.people)
    group = _agreed(person.number for person in side.people) == "plural"
    return {
        "speaker": (side.people[0].name if side.certain else None, side.origin),
        "speaker_gender": (None if gender == "mixed" else gender, side.origin),
        "we_gender": (gender if group else None, side.origin),
    }


def _about_addressee(side: _Side, one_of_two: bool) -> _Findings:
    """The addressee's name, gender and number, as far as they are known.

    Several candidates may also be addressed together, so the number is unknown. But with `one_of_two` the scene has
    only two people, of whom one is speaking.
    """
    genders = {person.gender for person in side.people}
    numbers = {person.number for person in side.people}
    gender, number = _agreed(genders), _agreed(numbers)
    if side.certain and len(side.people) > 1:
        gender, number = "mixed" if "mixed" in genders or {"female", "male"} <= genders else gender, "plural"
    elif not side.certain and not one_of_two and number == "singular":
        number = None
    return {
        "addressee": (", ".join(person.name for person in side.people) if side.certain else None, side.origin),
        "addressee_gender": (gender, side.origin),
        "addressee_number": (number, side.origin),
    }


def _agreed(values: Iterable[Value]) -> Value | None:
    """The value that all share, or `None`."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
