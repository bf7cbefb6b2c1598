"""All that the meta.yaml layers say, as it applies to one film and one target language."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import pairwise, permutations
from operator import itemgetter
from pathlib import Path
from typing import Generic, TypeVar

from subtrans.formats.cue import Cue
from subtrans.naming import episode_of
from subtrans.speakers.characters import Character, Characters
from subtrans.speakers.layers import Layer
from subtrans.speakers.schema import LineEntry, RangedEntry, RelationshipEntry, SceneEntry
from subtrans.tags import Formality
from subtrans.yamlfile import Keys

Ranged = TypeVar("Ranged", bound=RangedEntry)
Value = TypeVar("Value")

MAX_OVERLAP = 30
"""How many entries of a section may cover each cue, on average; a short film counts as `_FEATURE` cues."""
_FEATURE = 2000
MAX_PAIRS = 100_000
"""How many pairs of a speaker and an addressee one file's relationships may name."""


@dataclass(frozen=True)
class Placed(Generic[Ranged]):
    """A `scenes` or `lines` entry on one run of cue indexes."""

    entry: Ranged
    cues: range
    layer: Layer
    keys: Keys


class Cast:
    """The layers, checked against a film's cues. `film_name` tells which episode of a series it is."""

    def __init__(
        self,
        layers: Sequence[Layer],
        cues: Sequence[Cue],
        language: str,
        film_name: str = "",
        formality: Formality | None = None,
    ) -> None:
        self.language = language
        self.files = tuple(layer.file.name for layer in layers)
        self.characters = Characters(layers)
        self.scenes: list[Placed[SceneEntry]] = _place(layers, "scenes", cues)
        self.lines: list[Placed[LineEntry]] = _place(layers, "lines", cues)
        self.default_formality = formality
        self.glossary: dict[str, str] = {}
        """Each term's translation; a term to keep maps to itself."""
        self.feminine_nouns: dict[str, str] = {}
        self._relationships: dict[tuple[str, str], list[tuple[int, Formality]]] = defaultdict(list)
        """For a speaker and an addressee, each formality from its time on, in order."""
        for layer in layers:
            self.default_formality = formality or self.in_language(layer.meta.formality) or self.default_formality
            self.feminine_nouns |= self.in_language(layer.meta.feminine_nouns) or {}
            for term, translations in layer.meta.glossary.items():
                if translation := self.in_language(translations):
                    self.glossary[term] = term if translation.lower() == "keep" else translation
            self._relate(layer, Path(film_name))

    @property
    def breaks(self) -> set[int]:
        """The cues at which a stated scene or speaker begins or has ended. No sentence runs over one."""
        breaks = {end for scene in self.scenes for end in (scene.cues.start, scene.cues.stop)}
        whole = (line for line in self.lines if line.entry.speaker and not line.entry.sentence)
        speakers = {cue: line.entry.speaker for line in whole for cue in line.cues}
        for before, after in pairwise(sorted(speakers)):
            if self.characters.find(speakers[before][-1]) != self.characters.find(speakers[after][0]):
                breaks.update((before + 1, after))
        return breaks

    def without_ranges(self) -> "Cast":
        """What also holds for another version of the film, whose cues are numbered otherwise."""
        cast = copy(self)
        cast.scenes, cast.lines = [], []
        return cast

    def in_language(self, values: Mapping[str, Value]) -> Value | None:
        return values.get(self.language, values.get("default"))

    def formality(self, speaker: Character, addressee: Character, time: int) -> Formality | None:
        """What a relationship says about one addressing the other at this time."""
        changes = self._relationships.get((speaker.name, addressee.name), ())
        passed = bisect_right(changes, time, key=itemgetter(0)) if changes else 0
        return changes[passed - 1][1] if passed else None

    def _relate(self, layer: Layer, film: Path) -> None:
        """Add a layer's relationships, weakest first: a later `from` wins, then one direction, then a later entry."""
        episode = episode_of(film)
        dated, room = [], MAX_PAIRS
        for index, entry in enumerate(layer.meta.relationships):
            if (room := room - max(len(entry.between) * (len(entry.between) - 1), 1)) < 0:
                raise layer.file.error(("relationships", index), f"more than the limit of {MAX_PAIRS:,} pairs")
            when, since = (entry.since.episode, entry.since.time) if entry.since else ((0, 0), 0)
            if entry.since and when and not episode:
                message = f"`from` names an episode, but the file name {film.name!r} has none (such as S01E04)"
                raise layer.file.error(("relationships", index, "from"), message)
            here = episode or (0, 0)
            when = when or here
            if when <= here:
                dated.append(((when, since, not entry.between, index), since if when == here else 0, entry))
        for _, since, entry in sorted(dated, key=lambda item: item[0]):
            if formality := self.in_language(entry.formality):
                for pair in self._pairs(entry):
                    changes = self._relationships[pair]
                    changes[bisect_left(changes, since, key=itemgetter(0)) :] = [(since, formality)]

    def _pairs(self, entry: RelationshipEntry) -> Iterable[tuple[str, str]]:
        if entry.speaker and entry.to:
            return [(self.characters.find(entry.speaker).name, self.characters.find(entry.to).name)]
        return permutations((self.characters.find(name).name for name in entry.between), 2)


def _place(layers: Sequence[Layer], section: str, cues: Sequence[Cue]) -> list[Placed[Ranged]]:
    """A section's entries, weakest first: narrower ones win, then later ones."""
    placed, room = [], MAX_OVERLAP * max(len(cues), _FEATURE)
    starts = sorted((cue.start, index) for index, cue in enumerate(cues))
    for layer in layers:
        for index, entry in enumerate(getattr(layer.meta, section)):
            try:
                runs = _runs(entry, cues, starts)
            except ValueError as error:
                raise layer.file.error((section, index), str(error)) from None
            if (room := room - sum(map(len, runs))) < 0:
                message = f"the ranges of `{section}` overlap more than the limit of {MAX_OVERLAP} entries for each cue"
                raise layer.file.error((section, index), message)
            placed += [Placed(entry, run, layer, (section, index)) for run in runs]
    return sorted(placed, key=lambda item: -len(item.cues))


def _runs(entry: RangedEntry, cues: Sequence[Cue], starts: Sequence[tuple[int, int]]) -> Sequence[range]:
    runs = entry.cues if entry.time is None else _runs_in_time(entry.time, starts)
    if not runs:
        raise ValueError("no cue starts within this time")
    if (last := max(run.stop for run in runs)) > len(cues):
        raise ValueError(f"cue {last} is out of range: the subtitles have {len(cues)} cues")
    if entry.text and not _starts_with(found := cues[runs[0].start].text.plain, entry.text):
        matching = (index for index, cue in enumerate(cues) if _starts_with(cue.text.plain, entry.text or ""))
        nearest = min(matching, key=lambda index: abs(index - runs[0].start), default=None)
        cause = (
            ". Have the subtitles changed? If they are a translation, give the English with --source"
            if nearest is None
            else f"; cue {nearest + 1} does. Have the subtitles shifted?"
        )
        raise ValueError(f"cue {runs[0].start + 1} ({found[:40]!r}) does not start with {entry.text!r}{cause}")
    return runs


def _runs_in_time(time: range, starts: Sequence[tuple[int, int]]) -> list[range]:
    """`starts` has each cue's start and index, in order."""
    within = starts[bisect_left(starts, (time.start,)) : bisect_left(starts, (time.stop,))]
    runs: list[range] = []
    for index in sorted(index for _, index in within):
        runs.append(range(runs.pop().start if runs and runs[-1].stop == index else index, index + 1))
    return runs


def anchor(text: str) -> str:
    """How a cue starts, in whole words where there are any."""
    visible = " ".join("".join(char if char.isprintable() else " " for char in text[:200]).split())
    return visible if len(visible) <= 40 else visible[:40].rsplit(" ", 1)[0]


def _starts_with(text: str, start: str) -> bool:
    """Punctuation and case do not count, and a label or a sound may come first."""
    wanted = re.sub(r"\W+", "", start.casefold())
    openings = (text, *re.split(r"[:\])]", text[:400], maxsplit=2)[1:])
    return any(re.sub(r"\W+", "", opening.casefold()).startswith(wanted) for opening in openings)
