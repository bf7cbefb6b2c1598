"""The people as the page lists them: voices, characters, and how each pair address each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from subtrans.pipeline.film import Film
from subtrans.review.people import is_listed, known_people
from subtrans.speakers.characters import Character
from subtrans.web.rows import Json

SAMPLES = 3
_LONG_ENOUGH = 2000
"""Milliseconds of a line in which a voice can be recognised."""


def voice_lines(film: Film) -> dict[str, list[int]]:
    """The sentences of each voice, the best samples first: those that are sure, long, and alone in their cues."""
    sureness = {claim.sentence: claim.origin.confidence for claim in film.claims if claim.subject == "voice"}
    shared = {piece.cue for sentence in film.sentences for piece in sentence.pieces if piece.turn}

    def merit(index: int) -> tuple[bool, float]:
        sentence = film.sentences[index]
        length = min((sentence.end - sentence.start) / _LONG_ENOUGH, len(sentence.text) / 30, 1)
        return shared.isdisjoint(sentence.cues), length * round(sureness.get(index, 0), 1)

    lines = defaultdict(list)
    for index, who in enumerate(film.people):
        if who.voice:
            lines[who.voice].append(index)
    return {voice: sorted(found, key=merit, reverse=True) for voice, found in lines.items()}


def usual(film: Film, lines: Sequence[int], subject: str) -> Json:
    """The value that most of these lines have for a subject, and whether it is stated for any of them."""
    people = [film.people[index] for index in lines]
    values = [who.speaker if subject == "speaker" else getattr(who.tags, subject) for who in people]
    value = Counter(values).most_common(1)[0][0] if values else None
    stated = (who.origins[subject].stated for who, its in zip(people, values, strict=True) if its == value)  # type: ignore[index]
    return {"value": value, "stated": bool(value) and any(stated)}


def people(film: Film) -> Json:
    spoken = defaultdict(list)
    for index, who in enumerate(film.people):
        spoken[who.speaker].append(index)
    everyone = sorted(known_people(film), key=lambda person: -len(spoken[person.name]))
    return {
        "voices": sorted(_voices(film), key=lambda voice: voice["voice"].zfill(4)),
        "characters": [_character(film, person, spoken[person.name]) for person in everyone],
        "pairs": sorted(_pairs(film, everyone), key=lambda pair: -pair["lines"]),
        "formality": film.cast.default_formality,
    }


def _character(film: Film, person: Character, lines: Sequence[int]) -> Json:
    gender = {"value": person.gender, "stated": True} if person.gender else usual(film, lines, "speaker_gender")
    listed, group = is_listed(person.name, film), person.number == "plural"
    return {"name": person.name, "listed": listed, "gender": gender, "group": group, "lines": len(lines)}


def _voices(film: Film) -> Iterator[Json]:
    for voice, lines in voice_lines(film).items():
        samples = (film.sentences[index] for index in sorted(lines[:SAMPLES]))
        yield {
            "voice": voice,
            "lines": len(lines),
            "name": usual(film, lines, "speaker"),
            "gender": usual(film, lines, "speaker_gender"),
            "samples": [{"start": each.start, "end": each.end, "text": each.text} for each in samples],
        }


def _pairs(film: Film, everyone: Sequence[Character]) -> Iterator[Json]:
    """Each pair who talk, with the periods in which meta.yaml says the same about them."""
    named = {person.name: person for person in everyone}
    talks = defaultdict(list)
    for index, who in enumerate(film.people):
        if who.speaker in named and who.addressee in named and who.speaker != who.addressee:
            talks[tuple(sorted((who.speaker or "", who.addressee or "")))].append(index)
    for names, lines in talks.items():
        yield {"names": names, "lines": len(lines), "periods": list(_periods(film, [named[n] for n in names], lines))}


def _periods(film: Film, pair: Sequence[Character], lines: Sequence[int]) -> Iterator[Json]:
    """`ways` has how the first addresses the second, and the second the first."""

    def stated(index: int) -> list[str | None]:
        time = film.sentences[index].start
        return [film.cast.formality(pair[0], pair[1], time), film.cast.formality(pair[1], pair[0], time)]

    for number, (values, run) in enumerate(groupby(lines, stated)):
        indexes, ways = list(run), []
        for person, value in zip(pair, values, strict=True):
            said = [index for index in indexes if film.people[index].speaker == person.name]
            ways.append({"value": value or usual(film, said, "formality")["value"], "stated": bool(value)})
        yield {"since": film.sentences[indexes[0]].start if number else 0, "ways": ways}
