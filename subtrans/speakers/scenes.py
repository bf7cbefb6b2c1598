"""Scenes, with what meta.yaml says about them."""

from collections.abc import Sequence
from dataclasses import dataclass

from subtrans.dialogue import Sentence, split_scenes
from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character
from subtrans.speakers.witness import ScriptScene


@dataclass(frozen=True, slots=True)
class Scene:
    """`cast` is everyone present, or empty if that is not stated. `seen` are those whom a script puts in it."""

    number: int
    cast: tuple[Character, ...] = ()
    about: str | None = None
    seen: tuple[str, ...] = ()


def find_scenes(sentences: Sequence[Sentence], cast: Cast, scripted: Sequence[ScriptScene] = ()) -> list[Scene]:
    """The scene of each sentence. One stated in meta.yaml beats a script's, and keeps whatever it does not restate."""
    present: dict[int, tuple[Character, ...]] = {}
    about: dict[int, str] = {}
    seen: dict[int, tuple[str, ...]] = {}
    first_cues = [sentence.pieces[0].cue for sentence in sentences]
    ranges = []
    for scene in (scene for scene in scripted if scene.sentences):
        ranges.append(cues := range(first_cues[scene.sentences[0]], first_cues[scene.sentences[-1]] + 1))
        seen |= dict.fromkeys(cues, scene.present)
        about |= dict.fromkeys(cues, scene.about) if scene.about else {}
    for placed in cast.scenes:
        if placed.entry.cast:
            present |= dict.fromkeys(placed.cues, tuple(dict.fromkeys(map(cast.characters.find, placed.entry.cast))))
        if placed.entry.about:
            about |= dict.fromkeys(placed.cues, placed.entry.about)
    numbers = split_scenes(sentences, [*ranges, *(placed.cues for placed in cast.scenes)])
    return [
        Scene(number, present.get(cue, ()), about.get(cue), seen.get(cue, ()))
        for number, cue in zip(numbers, first_cues, strict=True)
    ]
