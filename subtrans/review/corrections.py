"""Answers that replace earlier ones. They change the entry that is there, so that meta.yaml never says both."""

from collections.abc import Mapping, Sequence
from typing import Any

from subtrans.dialogue.labels import name_key
from subtrans.formats.timing import write_timing
from subtrans.pipeline.film import Film
from subtrans.review import entries
from subtrans.speakers import Layer
from subtrans.speakers.claims import Subject
from subtrans.speakers.schema import LineEntry
from subtrans.tags import Formality

Correction = Mapping[str, Any]
"""Like an `Addition`, but its values replace the file's and `None` removes a key.

A list of entries is given as a mapping from positions in the file's list; a position past its end adds an entry.
"""

_DETAILS = {"speaker": ("speaker_gender",), "to": ("addressee_gender", "addressee_number")}
"""For each key that names someone, those that give their gender and number instead."""


def corrected(data: Any, correction: Any, short_key: str = "default") -> Any:
    """A file's data with a correction made. A single value in place of a mapping stands for its `short_key`."""
    if not isinstance(correction, Mapping):
        return correction
    if any(isinstance(key, int) for key in correction):
        items = dict(enumerate(data or ()))
        return list((items | {at: corrected(items.get(at), entry) for at, entry in correction.items()}).values())
    if isinstance(data, str) and list(correction) in ([], [short_key]):
        return correction.get(short_key, data)
    merged = {short_key: data} if isinstance(data, str) else dict(data or {})
    spellings = {name_key(key): key for key in merged}
    for key, value in correction.items():
        spelling = spellings.get(name_key(key), key)
        if value is None:
            merged.pop(spelling, None)
        else:
            inner = "characters" if key == "characters" else "gender" if short_key == "characters" else "default"
            merged[spelling] = corrected(merged.get(spelling), value, inner)
    return merged


def about_lines(film: Film, own: Layer, facts: Mapping[int, Mapping[Subject, Any]]) -> dict[str, Any]:
    """States facts about the sentences with these indexes. `own` is the film's own meta.yaml.

    A speaker is a name, and an addressee a list of names.
    """
    changes: dict[int, Mapping[str, Any]] = {}
    names: list[str] = []
    for index, stated in facts.items():
        values = entries.as_values(film, stated)
        names += [*filter(None, [values.get("speaker")]), *values.get("to", ())]
        if len(values.get("to", ())) == 1:
            values["to"] = values["to"][0]
        place, change = _line(film, own, index, values)
        changes[len(own.meta.lines) + len(changes) if place is None else place] = change
    return entries.listing(film, names) | {"lines": changes}


def about_pair(
    film: Film, own: Layer, names: Sequence[str], formality: Formality, *, mutual: bool, since: int = 0
) -> Correction:
    """States how the first of two people addresses the second, or both each other, from a time in milliseconds on."""

    def directions(pair: Sequence[str], both: bool) -> set[tuple[str, ...]]:
        one = tuple(film.cast.characters.find(name).name for name in pair)
        return {one, one[::-1]} if both else {one}

    value, wanted = entries.as_values(film, {"formality": formality}), directions(names, mutual)
    changes: dict[int, Mapping[str, Any]] = {}
    covered: set[tuple[str, ...]] = set()
    for place, entry in enumerate(own.meta.relationships):
        its = set(film.cast.pairs(entry))
        if its <= wanted and (entry.since.time if entry.since else 0) == since:
            changes[place] = value
            covered |= its
    if covered != wanted:
        pair = {"between": list(names)} if mutual else {"speaker": names[0], "to": names[1]}
        start = {"from": write_timing(since, since, ".").split()[0].removesuffix(".000")} if since else {}
        changes[len(own.meta.relationships)] = pair | value | start
    return entries.listing(film, names) | {"relationships": changes}


def _line(film: Film, own: Layer, index: int, values: Mapping[str, Any]) -> tuple[int | None, Mapping[str, Any]]:
    """The position of the sentence's own entry with the changes to it, or else `None` and a new entry."""
    cues = film.sentences[index].cues
    first, last = min(cues), max(cues)
    numbered = entries.line_entry(film, index, {}, by_number=True)
    rivals = [
        placed
        for placed in film.cast.lines
        if placed.cues.start <= last and first < placed.cues.stop
        if placed.entry.sentence is None
        or (placed.cues.start, str(placed.entry.sentence)) == (first, numbered["sentence"])
    ]
    entry = entries.line_entry(film, index, {}, by_number=any(len(each.cues) <= last - first for each in rivals))
    if rivals and rivals[-1].layer.file.name == own.file.name:
        strongest, place = rivals[-1], int(rivals[-1].keys[1])
        found = strongest.entry
        alone = found.sentence or ("sentence" not in entry and strongest.cues == range(first, last + 1))
        simple = len(found.cues) == 1 and len(found.speaker) < 2 and not found.turn
        if alone and simple and own.meta.lines[place : place + 1] == (found,):
            return place, _outdated(film, found, values) | dict(values)
    text = entry.pop("text", None)
    return None, entry | dict(values) | {"text": text}


def _outdated(film: Film, entry: LineEntry, values: Mapping[str, Any]) -> dict[str, None]:
    """The keys that new values supersede: a name replaces a description, and a description a name that it belies."""
    gone: list[str] = []
    for role, keys in _DETAILS.items():
        people = [film.cast.characters.find(name) for name in getattr(entry, role)]
        known = (people[0].gender, people[0].number) if len(people) == 1 else (None, "plural")
        if role in values:
            gone += keys
        elif any(its and values.get(key, its) != its for key, its in zip(keys, known, strict=False)):
            gone.append(role)
    return dict.fromkeys(gone)
