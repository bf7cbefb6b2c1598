"""Which files are episodes of one series, and reading them ahead for what recurs."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from subtrans import layout
from subtrans.choice.series import Script, Series
from subtrans.errors import SubtransError
from subtrans.files import kind, real
from subtrans.film import Input, read_sentences
from subtrans.naming import SubtitleName, episode_of, find_episode, show_of
from subtrans.options import Options

MAX_EPISODES = 200
"""A longer series is taken so many files at a time, which bounds the memory."""

_PART = re.compile(r"(?:.*[ ._-])?(?:season|series|staffel|saison|sezon|temporada|s)[ ._-]*\d+\b.*|specials|subs")
_YEAR = re.compile(r"[ .(_](?:19|20)\d\d(?:[ .)_]|$)")


class Library:
    """The series among some files. Each is read when it is first needed, and only the last few are kept."""

    def __init__(self, sources: Iterable[Input], language: str, options: Options) -> None:
        found: dict[Hashable, list[Input]] = defaultdict(list)
        for source in sources:
            if source.path and (key := _series_key(source.path)):
                found[key].append(source)
        ordered = (sorted(files, key=_order) for files in found.values())
        runs = [files[at : at + MAX_EPISODES] for files in ordered for at in range(0, len(files), MAX_EPISODES)]
        self._places = {source.path: place for place, run in enumerate(runs) for source in run}
        self._read = lru_cache(maxsize=4)(lambda place: read_series(runs[place], language, options))

    def series_of(self, source: Input) -> Series:
        return self._read(self._places[source.path]) if source.path in self._places else Series()


def read_series(sources: Sequence[Input], language: str, options: Options) -> Series:
    """Of an episode's versions (SDH, other formats) the first is read. Videos and pipes are not read twice."""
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


def _series_key(path: Path) -> Hashable:
    """The folder above any seasons, and the show that the file names. A film, which has a year, has none."""
    if not episode_of(path) and _YEAR.search(SubtitleName.of(path).title):
        return None
    folder, show = real(path.parent), show_of(path)
    while _PART.fullmatch(folder.name.lower()) or find_episode(folder.name):
        folder = folder.parent
    return folder, show


def _order(source: Input) -> tuple[object, ...]:
    """By episode, then by name with its numbers as numbers, a plain version before one with qualifiers."""
    path = Path(source.name)
    name = SubtitleName.of(path)
    padded = re.sub(r"\d+", lambda number: number[0].zfill(8), str(real(path.parent) / name.title))
    return episode_of(path) or (0, 0), padded, name.qualifiers, path.name
