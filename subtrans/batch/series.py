"""Finding which files are episodes of one series, and reading them ahead for recurring names and lines."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import chain
from pathlib import Path

from subtrans import layout
from subtrans.batch.contents import Catalogue
from subtrans.batch.jobs import Job
from subtrans.batch.scan import SUBTITLE_FOLDERS, walk, whole
from subtrans.choice.series import Script, Series
from subtrans.errors import SubtransError
from subtrans.formats import Document
from subtrans.formats.yamlfile import YamlFile
from subtrans.media.naming import SubtitleName, episode_of, find_episode, show_of
from subtrans.pipeline.film import read_sentences
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers import Layer
from subtrans.support.files import kind, real

MAX_EPISODES = 200
"""A longer series is split into runs of this many episodes, which bounds the memory."""
MAX_OTHER_VIDEOS = 12
"""How many videos of a series a run reads only for what they share, since each must be read to its end."""

_SEASON = re.compile(r"(?:(.*)[ ._-])?(?:season|series|staffel|saison|sezon|temporada|s)[ ._-]*\d{1,2}\b.*")
_NUMBERED = re.compile(r"(.*?)(?:(?<![^\W_])(?:e|(?:ep|episode|odcinek|folge)[ ._-]*)\d{1,4}| - \d{2,4})(?![^\W_])")
"""`e4`, `Episode 4` and `Show - 04`. A bare number does not mark an episode, since sequels have one too."""
_YEAR = re.compile(r"[ .(_](?:19|20)\d\d(?:[ .)_]|$)")

_Key = tuple[Path, str]
"""What identifies a series: the folder above any season folders, and the show's name from the file names."""


class Shelf:
    """The series of the files that a plan translates. Their other episodes are found on disk."""

    def __init__(self, jobs: Sequence[Job], catalogue: Catalogue | None = None) -> None:
        self.catalogue = catalogue or Catalogue(cache=all(job.engine.cache for job in jobs))
        self.due = {job.source.path for job in jobs if job.has_work and job.source.path}
        key_of = cache(partial(_series_key, has_cast=cache(_has_cast)))
        found: dict[_Key, dict[Path, Input]] = defaultdict(dict)
        wanted: set[_Key] = set()
        for job in sorted(jobs, key=lambda job: job.has_work) if self.due else ():
            if (job.output or job.has_work) and (path := job.source.path) and (key := key_of(path)):
                found[key][whole(path)] = job.source
                wanted.update([key] * (job.has_work and bool(job.series or _series_key(path, lambda _: False))))
        for folder in {folder for folder, _ in wanted}:
            for path in walk(folder, _is_inside_series):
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
    for source in sorted(sources, key=_order):
        path = Path(source.name)
        episodes[episode_of(path) or (real(path.parent), SubtitleName.of(path).title)].append(source)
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


def _series_key(path: Path, has_cast: Callable[[Path], bool]) -> _Key | None:
    """A file is an episode only if its name, its folder's name or a cast for the whole folder says so."""
    folder, title = real(path.parent), SubtitleName.of(path).title.lower()
    episode, numbered = episode_of(path), _NUMBERED.match(title)
    if not episode and _YEAR.search(title):
        return None
    own_folder = folder
    seasons: list[re.Match[str]] = []
    while _is_inside_series(folder):
        seasons += filter(None, [_season(folder)])
        folder = folder.parent
    if not (episode or numbered or seasons or has_cast(own_folder)):
        return None
    names = show_of(path), numbered and not episode and numbered[1], seasons and seasons[-1][1]
    shows = ("".join(filter(str.isalnum, name)) for name in names if isinstance(name, str))
    return folder, next(filter(None, shows), "")


def _is_inside_series(folder: Path) -> bool:
    """Whether this is the folder of a season, of an episode or of their subtitles."""
    return folder.name.lower() in ("specials", *SUBTITLE_FOLDERS) or bool(find_episode(folder.name) or _season(folder))


def _season(folder: Path) -> re.Match[str] | None:
    return _SEASON.fullmatch(folder.name.lower())


def _has_cast(folder: Path) -> bool:
    with suppress(SubtransError):
        if kind(path := folder / "meta.yaml") == "file":
            return bool(Layer.of(YamlFile.read(path)).meta.characters)
    return False


def _worth(source: Input) -> tuple[bool, bool]:
    """A sort key: full subtitles before forced ones, and a file before a video, which is slow to read."""
    return SubtitleName.of(Path(source.name)).is_forced, bool(source.video)


def _order(source: Input) -> tuple[object, ...]:
    """By episode, then by name with its numbers as numbers, a plain version before one with qualifiers."""
    path = Path(source.name)
    name = SubtitleName.of(path)
    padded = re.sub(r"\d+", lambda number: number[0].zfill(8), str(real(path.parent) / name.title))
    return episode_of(path) or (0, 0), padded, name.qualifiers, path.name
