"""Scenes, with what meta.yaml says about them."""

from collections.abc import Sequence
from dataclasses import dataclass

from subtrans.dialogue import Sentence, split_scenes
from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character


@dataclass(frozen=True, slots=True)
class Scene:
    """`cast` is everyone present, or empty if that is not stated."""

    number: int
    cast: tuple[Character, ...] = ()
    about: str | None = None


def find_scenes(sentences: Sequence[Sentence], cast: Cast) -> list[Scene]:
    """The scene of each sentence. A scene stated within another keeps whatever it does not restate."""
    present: dict[int, tuple[Character, ...]] = {}
    about: dict[int, str] = {}
    for placed in cast.scenes:
        if placed.entry.cast:
            present |= dict.fromkeys(placed.cues, tuple(dict.fromkeys(map(cast.characters.find, placed.entry.cast))))
        if placed.entry.about:
            about |= dict.fromkeys(placed.cues, placed.entry.about)
    numbers = split_scenes(sentences, [placed.cues for placed in cast.scenes])
    first_cues = (sentence.pieces[0].cue for sentence in sentences)
    return [Scene(n, present.get(cue, ()), about.get(cue)) for n, cue in zip(numbers, first_cues, strict=True)]
