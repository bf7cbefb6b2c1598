"""The keys of meta.yaml, and the ways in which people spell their values."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Self, get_args

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from subtrans.formats.yamlfile import Entry, WrongKey, suggestion
from subtrans.languages import find_language
from subtrans.media.naming import Episode, find_episode
from subtrans.tags import Formality, Gender, GroupGender, Number

MAX_NAMES = 50

_SYNONYMS = {"f": "female", "woman": "female", "feminine": "female", "m": "male", "man": "male", "masculine": "male"}
_QUOTES = "“”„‘’«» "
_DASH = r"\s*(?:-+>?|[–—−]|\.\.|to)\s*"
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,3}):([0-5]\d)(?:[.,](\d{1,3}))?")
_CUES = re.compile(rf"(\d{{1,9}})(?:{_DASH}(\d{{1,9}}))?")


@dataclass(frozen=True, slots=True)
class Moment:
    """A time in milliseconds, in one episode of a series if it names one."""

    episode: Episode | None
    time: int


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("expected one value here" if value is not None else "a value is missing here")
    return value.strip(_QUOTES)


def _one_of(kind: Any) -> BeforeValidator:
    def check(value: Any) -> str:
        word = _text(value).lower()
        if (word := _SYNONYMS.get(word, word)) not in get_args(kind):
            raise ValueError(f"{value!r} is not allowed here; {suggestion(word, get_args(kind))}")
        return word

    return BeforeValidator(check)


def _listed(value: Any) -> Any:
    """A list may also be written `Anna, Tom`, or as its only entry."""
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _names(value: Any) -> Any:
    names = _listed(value)
    if isinstance(names, list) and len(names) > MAX_NAMES:
        raise ValueError(f"more than the limit of {MAX_NAMES} names in one list")
    return names


def _milliseconds(text: str) -> int:
    if not (found := _CLOCK.fullmatch(text.strip())):
        raise ValueError(f"{text!r} is not a time such as 00:41:10")
    hours, minutes, seconds, fraction = found.groups("0")
    return ((int(hours) * 60 + int(minutes)) * 60 + int(seconds)) * 1000 + int(fraction.ljust(3, "0"))


def _moment(value: Any) -> Moment:
    text = _text(value)
    first, _, rest = text.partition(" ")
    episode = find_episode(first)
    return Moment(episode, _milliseconds((rest or "0:00") if episode else text))


def _time_range(value: Any) -> range:
    ends = re.split(_DASH, _text(value))
    if len(ends) != 2:
        raise ValueError(f"{value!r} is not a range such as 00:12:00-00:15:30")
    if not (times := range(*map(_milliseconds, ends))):
        raise ValueError(f"{value!r} does not end after it starts")
    return times


def _cue_ranges(value: Any) -> tuple[range, ...]:
    """Positions from 1 become indexes from 0."""
    ranges = []
    for part in _listed(value) or [""]:
        if not (found := _CUES.fullmatch(_text(part))):
            raise ValueError(f"{part!r} is not a cue or a range of cues such as 12-14")
        first, last = int(found[1]), int(found[2] or found[1])
        if not 1 <= first <= last:
            raise ValueError(f"{part!r} is not a range of cues: they count upwards from 1")
        ranges.append(range(first - 1, last))
    return tuple(ranges)


def _language_key(key: str) -> str:
    if key.lower() == "default":
        return "default"
    if language := find_language(key):
        return language
    raise WrongKey(key, f"{key!r} is not a language; {suggestion(key, ['default', 'pl', 'de', 'fr', 'pt-BR'])}")


def _by_language(value: Any) -> Any:
    """One value for every language, or a mapping by language with an optional `default`."""
    if not isinstance(value, dict):
        return {"default": value}
    return {_language_key(key): item for key, item in value.items()}


def _short_form(key: str) -> Callable[[Any], Any]:
    return lambda value: value if isinstance(value, dict) else {key: value}


Name = Annotated[str, BeforeValidator(_text), Field(min_length=1, max_length=200)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_names)]
NameOrNames = Annotated[Names, BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
"""Text is kept whole, since a listed name may have a comma. `Characters.split` cuts it if it is no such name."""
AnyGender = Annotated[GroupGender, _one_of(GroupGender)]
AnyNumber = Annotated[Number, _one_of(Number)]
Formalities = Annotated[dict[str, Annotated[Formality, _one_of(Formality)]], BeforeValidator(_by_language)]


class CharacterEntry(Entry):
    gender: AnyGender | None = None
    number: AnyNumber | None = None
    aliases: Names = ()

    @model_validator(mode="after")
    def _mixed_is_a_group(self) -> Self:
        if self.gender == "mixed" and self.number == "singular":
            raise ValueError("only a group can be `mixed`")
        return self


class RelationshipEntry(Entry):
    between: Names = ()
    speaker: NameOrNames = ()
    to: NameOrNames = ()
    formality: Formalities
    since: Annotated[Moment, PlainValidator(_moment)] | None = Field(None, alias="from")

    @model_validator(mode="after")
    def _names_a_pair(self) -> Self:
        mutual = len(self.between) >= 2 and not (self.speaker or self.to)
        if not (mutual or (self.speaker and self.to and not self.between)):
            raise ValueError("a relationship needs either `between: [A, B]`, or `speaker` and `to`")
        return self


class RangedEntry(Entry):
    cues: Annotated[tuple[range, ...], PlainValidator(_cue_ranges)] = ()
    time: Annotated[range, PlainValidator(_time_range)] | None = None
    text: str | None = None

    @model_validator(mode="after")
    def _has_one_range(self) -> Self:
        if bool(self.cues) == bool(self.time):
            raise ValueError("this entry needs either `cues` or `time`")
        return self


class SceneEntry(RangedEntry):
    cast: Names = ()
    about: Annotated[str, Field(max_length=1000)] | None = None


class LineEntry(RangedEntry):
    turn: Annotated[int, Field(ge=1)] | None = None
    sentence: Annotated[int, Field(ge=1)] | None = None
    speaker: Names = ()
    to: Names = ()
    formality: Formalities = Field(default_factory=dict)
    we: AnyGender | None = None
    speaker_gender: Annotated[Gender, _one_of(Gender)] | None = None
    addressee_gender: AnyGender | None = None
    addressee_number: AnyNumber | None = None

    @model_validator(mode="after")
    def _sentence_is_one(self) -> Self:
        if self.sentence and (self.turn or len(self.speaker) > 1 or sum(map(len, self.cues)) != 1):
            raise ValueError("`sentence` goes with one cue, at most one speaker, and no `turn`")
        return self


class Meta(Entry):
    """One meta.yaml."""

    characters: dict[Name, Annotated[CharacterEntry, BeforeValidator(_short_form("gender"))]] = Field(
        default_factory=dict
    )
    formality: Formalities = Field(default_factory=dict)
    relationships: tuple[RelationshipEntry, ...] = ()
    scenes: tuple[SceneEntry, ...] = ()
    lines: tuple[LineEntry, ...] = ()
    glossary: dict[Name, Annotated[dict[str, Name], BeforeValidator(_by_language)]] = Field(default_factory=dict)
    feminine_nouns: Annotated[dict[str, dict[Name, Name]], BeforeValidator(_by_language)] = Field(default_factory=dict)
