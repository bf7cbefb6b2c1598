"""Finding which files are episodes of one series, and reading them ahead for recurring names and lines."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

from subtrans import layout
from subtrans.batch.plan import Job, english_inputs
from subtrans.choice.series import Script, Series
from subtrans.errors import SubtransError
from subtrans.formats.yamlfile import YamlFile
from subtrans.media.naming import SubtitleName, episode_of, find_episode, show_of
from subtrans.pipeline.film import read_sentences
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers import Layer
from subtrans.support.files import kind, real

MAX_EPISODES = 200
"""A longer series is split into runs of this many files, which bounds the memory."""

_SEASON = re.compile(r"(?:(.*)[ ._-])?(?:season|series|staffel|saison|sezon|temporada|s)[ ._-]*\d{1,2}\b.*")
_NUMBERED = re.compile(r"(.*?)(?:(?<![^\W_])(?:e|(?:ep|episode|odcinek|folge)[ ._-]*)\d{1,4}| - \d{2,4})(?![^\W_])")
"""`e4`, `Episode 4` and `Show - 04`. A bare number does not mark an episode, since sequels have one too."""
_YEAR = re.compile(r"[ .(_](?:19|20)\d\d(?:[ .)_]|$)")

_Key = tuple[Path, str]
"""What identifies a series: the folder above any season folders, and the show's name from the file names."""


class Shelf:
    """The series among a plan's files. For an episode that is updated alone, the others are found on disk."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        key_of = cache(partial(_series_key, has_cast=cache(_has_cast)))
        found: dict[_Key, dict[Path, Input]] = defaultdict(dict)
        wanted: set[_Key] = set()
        for job in jobs:
            if job.output and job.source.path and (key := key_of(job.source.path)):
                found[key][_whole(job.source.path)] = job.source
                wanted.update([key] * job.series)
        for folder in {folder for folder, _ in wanted}:
            for source in english_inputs(Input(folder)):
                if source.path and (key := key_of(source.path)) and key in wanted:
                    found[key].setdefault(_whole(source.path), source)
        ordered = (sorted(files.values(), key=_order) for files in found.values())
        self.runs = [files[at : at + MAX_EPISODES] for files in ordered for at in range(0, len(files), MAX_EPISODES)]
        self.places = {source.path: place for place, run in enumerate(self.runs) for source in run}


class Library:
    """Each series is read when it is first needed, and only the last few are kept."""

    def __init__(self, shelf: Shelf, language: str, options: Options) -> None:
        self._places = shelf.places
        self._read = lru_cache(maxsize=4)(lambda place: read_series(shelf.runs[place], language, options))

    def series_of(self, source: Input) -> Series:
        return self._read(self._places[source.path]) if source.path in self._places else Series()


def read_series(sources: Sequence[Input], language: str, options: Options) -> Series:
    """What the episodes share. Only the first version of each (plain, SDH, another format) is read.

    Videos and pipes are left out, since they would have to be read twice.
    """
    episodes: dict[Hashable, Input] = {}
    for source in sorted(sources, key=_order) if options.context else ():
        if source.path and not source.video and kind(source.path) == "file":
            episode = episode_of(source.path) or (real(source.path.parent), SubtitleName.of(source.path).title)
            episodes.setdefault(episode, source)
    return Series.of(_scripts(episodes.values(), language, options)) if len(episodes) > 1 else Series()


def _scripts(sources: Iterable[Input], language: str, options: Options) -> Iterator[Script]:
    for source in sources:
        with suppress(SubtransError):  # a bad file fails when its own turn comes
            document, _, sentences = read_sentences(source, language, options)
            yield list(zip(sentences, layout.room(sentences, document.cues, options.limits), strict=True))


def _series_key(path: Path, has_cast: Callable[[Path], bool]) -> _Key | None:
    """A file is an episode only if its name, its folder's name or a cast for the whole folder says so."""
    folder, title = real(path.parent), SubtitleName.of(path).title.lower()
    episode, numbered = episode_of(path), _NUMBERED.match(title)
    if not episode and _YEAR.search(title):
        return None
    own_folder = folder
    seasons: list[re.Match[str]] = []
    while folder.name.lower() in ("specials", "subs") or find_episode(folder.name) or _season(folder):
        seasons += filter(None, [_season(folder)])
        folder = folder.parent
    if not (episode or numbered or seasons or has_cast(own_folder)):
        return None
    names = show_of(path), numbered and not episode and numbered[1], seasons and seasons[-1][1]
    shows = ("".join(filter(str.isalnum, name)) for name in names if isinstance(name, str))
    return folder, next(filter(None, shows), "")


def _season(folder: Path) -> re.Match[str] | None:
    return _SEASON.fullmatch(folder.name.lower())


def _has_cast(folder: Path) -> bool:
    with suppress(SubtransError):
        if kind(path := folder / "meta.yaml") == "file":
            return bool(Layer.of(YamlFile.read(path)).meta.characters)
    return False


def _whole(path: Path) -> Path:
    return real(path.parent) / path.name


def _order(source: Input) -> tuple[object, ...]:
    """By episode, then by name with its numbers as numbers, a plain version before one with qualifiers."""
    path = Path(source.name)
    name = SubtitleName.of(path)
    padded = re.sub(r"\d+", lambda number: number[0].zfill(8), str(real(path.parent) / name.title))
    return episode_of(path) or (0, 0), padded, name.qualifiers, path.name
