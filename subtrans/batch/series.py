"""Gathering the episodes of a series, and reading them ahead for recurring names and lines."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import chain
from pathlib import Path

from subtrans import layout
from subtrans.batch.contents import Catalogue
from subtrans.batch.jobs import Job
from subtrans.batch.scan import walk, whole
from subtrans.choice.series import Script, Series
from subtrans.errors import SubtransError
from subtrans.formats import Document
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.episodes import (
    SeriesKey,
    episode_key,
    episode_order,
    has_shared_cast,
    is_inside_series,
    series_key,
)
from subtrans.pipeline.film import read_sentences
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.support.files import kind

MAX_EPISODES = 200
"""A longer series is split into runs of this many episodes, which bounds the memory."""
MAX_OTHER_VIDEOS = 12
"""How many videos of a series a run reads only for what they share, since each must be read to its end."""


class Shelf:
    """The series of the files that a plan translates. Their other episodes are found on disk."""

    def __init__(self, jobs: Sequence[Job], catalogue: Catalogue | None = None) -> None:
        self.catalogue = catalogue or Catalogue(cache=all(job.engine.cache for job in jobs))
        self.due = {job.source.path for job in jobs if job.has_work and job.source.path}
        key_of = cache(partial(series_key, has_cast=cache(has_shared_cast)))
        found: dict[SeriesKey, dict[Path, Input]] = defaultdict(dict)
        wanted: set[SeriesKey] = set()
        for job in sorted(jobs, key=lambda job: job.has_work) if self.due else ():
            if (job.output or job.has_work) and (path := job.source.path) and (key := key_of(path)):
                found[key][whole(path)] = job.source
                wanted.update([key] * (job.has_work and bool(job.series or series_key(path, lambda _: False))))
        for folder in {folder for folder, _ in wanted}:
            for path in walk(folder, is_inside_series):
                if SubtitleName.of(path).language in (None, "en") and (key := key_of(path)) and key in wanted:
                    found[key].setdefault(whole(path), Input(path))
        busy = (files.values() for files in found.values() if any(it.path in self.due for it in files.values()))
        self.runs = [run for files in busy for run in _runs(files)]
        self.places = {source.path: place for place, run in enumerate(self.runs) for source in run}


class Library:
    """Each series is read when it is first needed, and only the last few are kept."""

    def __init__(self, shelf: Shelf, language: str, options: Options) -> None:
        self.catalogue, self._places = shelf.catalogue, shelf.places
        self._read = lru_cache(maxsize=4)(lambda place: read_series(shelf.runs[place], language, options, shelf))

    def series_of(self, source: Input) -> Series:
        return self._read(self._places[source.path]) if source.path in self._places else Series()


def read_series(sources: Sequence[Input], language: str, options: Options, shelf: Shelf | None = None) -> Series:
    """What the episodes share. Only the first usable version of each (plain, SDH, a video's track) is read."""
    files = (source for source in sources if source.path and kind(source.path) == "file")
    episodes = _episodes(files) if options.context else []
    if len(episodes) < 2:
        return Series()
    catalogue, due = (shelf.catalogue, shelf.due) if shelf else (Catalogue(), {source.path for source in sources})
    return Series.of(_scripts(episodes, language, options, catalogue, due))


def _episodes(sources: Iterable[Input]) -> list[list[Input]]:
    """The versions of each episode, in order."""
    episodes: dict[Hashable, list[Input]] = defaultdict(list)
    for source in sorted(sources, key=episode_order):
        episodes[episode_key(Path(source.name))].append(source)
    return [sorted(versions, key=_worth) for versions in episodes.values()]


def _runs(sources: Iterable[Input]) -> Iterator[list[Input]]:
    episodes = _episodes(sources)
    for at in range(0, len(episodes), MAX_EPISODES):
        yield list(chain.from_iterable(episodes[at : at + MAX_EPISODES]))


@dataclass(frozen=True)
class _Extracted(Input):
    """A video whose track has been read already."""

    track: Document | None = None

    def read(self, options: Options, written_in: str = "en") -> Document:
        return replace(self, subtitles=self.track, track=None).read(options) if self.track else super().read(options)


def _scripts(
    episodes: Iterable[Sequence[Input]],
    language: str,
    options: Options,
    catalogue: Catalogue,
    due: Container[Path | None],
) -> Iterator[Script]:
    """`due` are the files that are read in any case."""
    spare = MAX_OTHER_VIDEOS
    for versions in episodes:
        for source in versions:
            with suppress(SubtransError):  # a bad file fails when its own turn comes
                if video := source.video:
                    is_free = video in due or catalogue.of(video).problem or catalogue.has_track(video)
                    if not is_free and (spare := spare - 1) < 0:
                        continue
                    source = _Extracted(
                        video, source.speaker_meta, source.alone, track=catalogue.track(video, keep=True)
                    )
                document, _, sentences = read_sentences(source, language, options)
                yield list(zip(sentences, layout.room(sentences, document.cues, options.limits), strict=True))
                break


def _worth(source: Input) -> tuple[bool, bool]:
    """A sort key: full subtitles before forced ones, and a file before a video, which is slow to read."""
    return SubtitleName.of(Path(source.name)).is_forced, bool(source.video)
