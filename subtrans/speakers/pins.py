"""Which version of the subtitles each range of a meta.yaml was written for. It is kept in the subtitles' ledger."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from subtrans.errors import FileError
from subtrans.formats.matching import Mark
from subtrans.media.naming import episode_of
from subtrans.speakers.layers import layer_paths
from subtrans.support.files import cache_dir, digest, kind, real
from subtrans.support.ledger import Ledger

MAX_VERSIONS = 100


class Pin(NamedTuple):
    """One meta.yaml entry: digests of its range and of its other values, and the start and stop of its cue runs."""

    where: str
    what: str
    runs: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Version:
    """One version of the subtitles, and the entries that use its cue numbers."""

    cues: tuple[Mark, ...]
    pins: tuple[Pin, ...]

    def __post_init__(self) -> None:
        if not all(0 <= start < stop <= len(self.cues) for pin in self.pins for start, stop in pin.runs):
            raise ValueError("a range lies outside the cues")


@dataclass(frozen=True)
class _Stored:
    versions: Annotated[tuple[Version, ...], Field(max_length=MAX_VERSIONS)]


@dataclass(frozen=True)
class Pins:
    """The stored pins of one meta.yaml for one film. If the film's folder is read-only, they go to the cache."""

    film: Path
    meta: Path

    def load(self) -> tuple[Version, ...] | None:
        """`None` if these ranges have never been used here."""
        try:
            stored = next(filter(None, (ledger.get(self._name, _Stored) for ledger in self._ledgers)), None)
        except FileError as error:
            raise FileError(f"{error}; check the ranges in {self.meta}, then translate with --forget ranges") from error
        return stored.versions if stored else None

    def save(self, versions: Sequence[Version]) -> None:
        ledger = self._ledgers[0]
        with ledger.locked():
            ledger.put(self._name, {"versions": versions[:MAX_VERSIONS]})

    @property
    def _name(self) -> str:
        """The key in the ledger. It has the meta.yaml's name but not its path, since the film's folder may be moved."""
        beside = self.film.with_name(self.meta.name)
        second = self.meta.name == "meta.yaml" and kind(beside) == "file" and real(beside) != real(self.meta)
        episode = "/S{}E{}".format(*found) if (found := episode_of(self.film)) else ""
        return f"ranges/{'../' * second}{self.meta.name}{episode}"

    @property
    def _ledgers(self) -> list[Ledger]:
        folder = real(self.film.parent)
        ledgers = [Ledger(folder), Ledger(cache_dir() / "folders" / digest(bytes(folder)))]
        return ledgers if os.access(folder, os.W_OK) else ledgers[::-1]


def forget_ranges(film: Path, speaker_meta: Path | None) -> None:
    """Forget the stored versions, so that every range refers to the subtitles as they are now."""
    for meta in layer_paths(film, speaker_meta):
        Pins(film, meta).save([])
