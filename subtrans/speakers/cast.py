"""All that the meta.yaml layers say, as it applies to one film and one target language."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import pairwise, permutations, product
from operator import itemgetter
from pathlib import Path
from typing import Any, Generic, TypeVar

from subtrans.formats.cue import Cue
from subtrans.formats.yamlfile import Keys
from subtrans.media.naming import SubtitleName, episode_of
from subtrans.speakers.characters import Character, Characters
from subtrans.speakers.following import Ranges
from subtrans.speakers.layers import Layer
from subtrans.speakers.ranges import Track
from subtrans.speakers.schema import LineEntry, RangedEntry, RelationshipEntry, SceneEntry
from subtrans.speakers.tracks import original_of
from subtrans.support.files import kind
from subtrans.tags import Formality

Ranged = TypeVar("Ranged", bound=RangedEntry)
Value = TypeVar("Value")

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
    """The layers, checked against a film's cues. `film_name` is the path of the subtitles, if they have one."""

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
        film = Path(film_name) if kind(Path(film_name)) == "file" else None
        track = _numbering(film, cues, any(layer.meta.scenes or layer.meta.lines for layer in layers))
        self._ranges = [(layer, Ranges(layer, track, film)) for layer in layers]
        self.scenes: list[Placed[SceneEntry]] = _place(self._ranges, "scenes")
        self.lines: list[Placed[LineEntry]] = _place(self._ranges, "lines")
        self.default_formality = formality
        self.glossary: dict[str, str] = {}
        """Each term's translation; a term to keep maps to itself."""
        self.feminine_nouns: dict[str, str] = {}
        self._relationships: dict[tuple[str, str], list[tuple[int, Formality]]] = defaultdict(list)
        """For a speaker and an addressee: each time from which a formality holds, and that formality, in order."""
        for layer, ranges in self._ranges:
            self.default_formality = formality or self.in_language(layer.meta.formality) or self.default_formality
            self.feminine_nouns |= self.in_language(layer.meta.feminine_nouns) or {}
            for term, translations in layer.meta.glossary.items():
                if translation := self.in_language(translations):
                    self.glossary[term] = term if translation.lower() == "keep" else translation
            self._relate(layer, ranges, Path(film_name))

    @property
    def breaks(self) -> set[int]:
        """The cue indexes at which meta.yaml starts a new scene or speaker. No sentence continues across one."""
        breaks = {end for scene in self.scenes for end in (scene.cues.start, scene.cues.stop)}
        whole = (line for line in self.lines if line.entry.speaker and not line.entry.sentence)
        speakers = {cue: line.entry.speaker for line in whole for cue in line.cues}
        for before, after in pairwise(sorted(speakers)):
            if self.characters.find(speakers[before][-1]) != self.characters.find(speakers[after][0]):
                breaks.update((before + 1, after))
        return breaks

    @property
    def notes(self) -> list[str]:
        """Notes for the user about ranges that were written for another version of the subtitles."""
        return [
            f"ranges in {layer.file.name} were written for another version or track, and follow their lines"
            + f"; the lines of {ranges.lost:,} are not in this one" * bool(ranges.lost)
            for layer, ranges in self._ranges
            if ranges.moved or ranges.lost
        ]

    @property
    def has_relationships(self) -> bool:
        return bool(self._relationships)

    @property
    def has_bare_ranges(self) -> bool:
        """Whether some range lacks the `text` by which a shift onto the wrong cues would be noticed."""
        return any(not placed.entry.text for section in (self.scenes, self.lines) for placed in section)

    @property
    def knows_its_ranges(self) -> bool:
        """Whether an earlier run stored which version of the subtitles the ranges were written for."""
        return not all(ranges.is_new for _, ranges in self._ranges)

    def remember_ranges(self) -> None:
        """Store which version the ranges refer to, so that they can follow their lines when the source is revised."""
        for _, ranges in self._ranges:
            ranges.remember()

    def without_ranges(self) -> "Cast":
        """The cast without its scenes and lines, for a version of the film whose cues are numbered differently."""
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

    def _relate(self, layer: Layer, ranges: Ranges, film: Path) -> None:
        """Add a layer's relationships, weakest first: a later `from` wins, then one direction, then a later entry."""
        episode = episode_of(film)
        dated, room = [], MAX_PAIRS
        for index, entry in enumerate(layer.meta.relationships):
            if (room := room - max(sum(1 for _ in self.pairs(entry)), 1)) < 0:
                raise layer.file.error(("relationships", index), f"more than the limit of {MAX_PAIRS:,} pairs")
            when, since = (entry.since.episode, entry.since.time) if entry.since else ((0, 0), 0)
            if entry.since and when and not episode:
                message = f"`from` names an episode, but the file name {film.name!r} has none (such as S01E04)"
                raise layer.file.error(("relationships", index, "from"), message)
            here, since = episode or (0, 0), ranges.moment(("relationships", index), since)
            when = when or here
            if when <= here:
                dated.append(((when, since, not entry.between, index), since if when == here else 0, entry))
        for _, since, entry in sorted(dated, key=lambda item: item[0]):
            if formality := self.in_language(entry.formality):
                for pair in self.pairs(entry):
                    changes = self._relationships[pair]
                    changes[bisect_left(changes, since, key=itemgetter(0)) :] = [(since, formality)]

    def pairs(self, entry: RelationshipEntry) -> Iterable[tuple[str, str]]:
        """Each speaker and addressee that a relationship is about."""

        def named(names: Iterable[str]) -> list[str]:
            return [self.characters.find(name).name for name in names]

        if entry.between:
            return permutations(named(entry.between), 2)
        return product(named(self.characters.split(entry.speaker)), named(self.characters.split(entry.to)))


def _place(ranges: Sequence[tuple[Layer, Ranges]], section: str) -> list[Placed[Any]]:
    """A section's entries, weakest first: narrower ones win, then later ones."""
    placed = []
    for layer, its_ranges in ranges:
        for index, entry in enumerate(getattr(layer.meta, section)):
            for part, run, width in its_ranges.place((section, index), entry):
                placed.append((width, Placed(part, run, layer, (section, index))))
    return [item for _, item in sorted(placed, key=lambda each: -each[0])]


def _numbering(film: Path | None, cues: Sequence[Cue], ranged: bool) -> Track:
    """The track whose cue numbers the ranges use. For a translation that is its English source, if it is at hand."""
    translated = ranged and film and SubtitleName.of(film).language not in (None, "en")
    return (original_of(film, len(cues)) if film and translated else None) or Track(film.name if film else "", cues)


def anchor(text: str, most: int = 40) -> str:
    """The first words of a cue, for an entry's `text`."""
    visible = " ".join("".join(char if char.isprintable() else " " for char in text[:200]).split())
    return visible if len(visible) <= most else visible[:most].rsplit(" ", 1)[0]
