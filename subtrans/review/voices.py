"""The voices of a film, each with a few of its lines by which a person can tell whose it is."""

from collections import defaultdict
from dataclasses import dataclass

from subtrans.pipeline.film import Film

SAMPLES = 4
_FEWEST_LINES = 3
"""A voice with fewer lines is left out, since those may as well be labelled one by one."""
_LONG_ENOUGH = 50
"""A line of this many characters is as good a sample as any longer one."""


@dataclass(frozen=True)
class Voice:
    """`lines` are the indexes of all that it says, and `samples` those of the surest long ones, the best first."""

    number: str
    lines: tuple[int, ...]
    samples: tuple[int, ...]


def unnamed_voices(film: Film) -> list[Voice]:
    """The voices of which the user has stated nothing, the most talkative first."""
    lines: dict[str, list[int]] = defaultdict(list)
    for index, who in enumerate(film.people):
        if who.voice and film.sentences[index].kind == "speech":
            lines[who.voice].append(index)
    sure = {claim.sentence: claim.origin.confidence for claim in film.claims if claim.subject == "voice"}

    def merit(index: int) -> float:
        return sure.get(index, 0) * min(len(film.sentences[index].text), _LONG_ENOUGH)

    return [
        Voice(number, tuple(indexes), tuple(sorted(indexes, key=merit, reverse=True)[:SAMPLES]))
        for number, indexes in sorted(lines.items(), key=lambda item: -len(item[1]))
        if len(indexes) >= _FEWEST_LINES
        and not any(film.people[index].is_stated("speaker", "speaker_gender") for index in indexes)
    ]
