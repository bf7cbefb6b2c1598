"""Turning answers into meta.yaml entries."""

from collections.abc import Mapping, Sequence
from typing import Any

from subtrans.pipeline.film import Film
from subtrans.review.insertion import Addition
from subtrans.review.people import is_listed
from subtrans.review.topics import Topic
from subtrans.speakers.cast import anchor
from subtrans.speakers.claims import VOICED, Subject

Facts = Mapping[Subject, str]

_KEYS = {"addressee": "to", "we_gender": "we"}


def about_topic(film: Film, topic: Topic, facts: Facts) -> Addition:
    """The entries for an answer."""
    values = as_values(film, facts)
    match topic.kind:
        case "film":
            return values
        case "character":
            number = {"number": "plural"} if facts.get("addressee_number") == "plural" else {}
            return {"characters": {topic.names[0]: {"gender": facts["addressee_gender"], **number}}}
        case "pair":
            return listing(film, topic.names) | {"relationships": [{"between": list(topic.names), **values}]}
        case "direction":
            entry = {"speaker": topic.names[0], "to": topic.names[1], **values}
            return listing(film, topic.names) | {"relationships": [entry]}
    names = [name for subject, name in facts.items() if subject in ("speaker", "addressee")]
    values |= {key: [name] for key, name in values.items() if key in ("speaker", "to") and "," in name}
    return listing(film, names) | {"lines": [line_entry(film, index, values) for index in topic.lines]}


def as_values(film: Film, facts: Mapping[Subject, Any]) -> dict[str, Any]:
    """Facts under the keys of meta.yaml.

    Formality is saved for this language only: French may use the formal *vous* where German uses the informal *du*.
    """
    values: dict[str, Any] = {_KEYS.get(subject, subject): value for subject, value in facts.items()}
    if "formality" in facts:
        values["formality"] = {film.cast.language: facts["formality"]}
    return values


def about_scene(film: Film, index: int, names: Sequence[str]) -> Addition:
    cues = scene_cues(film, index)
    return listing(film, names) | {"scenes": [_entry(film, cues[0], cues[-1], {"cast": list(names)})]}


def scene_cues(film: Film, index: int) -> range:
    """The cues of a sentence's scene."""
    scene = film.scenes[index]
    cues = [cue for each in film.utterances if each.scene == scene for cue in each.sentence.cues]
    return range(min(cues), max(cues) + 1)


def listing(film: Film, names: Sequence[str]) -> dict[str, Any]:
    """Adds new names to `characters`, where otherwise they could be refused as typing errors for listed ones."""
    new: dict[str, Any] = {name: {} for name in names if not is_listed(name, film)}
    return {"characters": new} if new else {}


def line_entry(film: Film, index: int, values: Mapping[str, Any], *, by_number: bool = False) -> dict[str, Any]:
    """A `lines` entry for exactly this sentence: by its cues or, if it shares them, by its number in the first.

    An entry `by_number` covers one cue only, so no earlier entry is narrower and wins over it.
    """
    sentence = film.sentences[index]
    first, last = min(sentence.cues), max(sentence.cues)
    around = {
        at: other
        for at, other in enumerate(film.sentences)
        if other.kind in VOICED and any(first <= piece.cue <= last for piece in other.pieces)
    }
    if len(around) == 1 and not by_number and not any(piece.turn for piece in sentence.pieces):
        return _entry(film, first, last, values)
    number = [at for at, other in around.items() if first in other.cues].index(index) + 1
    return _entry(film, first, first, {"sentence": str(number), **values})


def _entry(film: Film, first: int, last: int, values: Mapping[str, Any]) -> dict[str, Any]:
    cues = f"{first + 1}-{last + 1}" if last > first else f"{first + 1}"
    text = anchor(film.document.cues[first].text.plain)
    return {"cues": cues, **values} | ({"text": text} if text else {})
