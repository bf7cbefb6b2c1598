"""Telling from their names which files are episodes of one series."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path

from subtrans.errors import SubtransError
from subtrans.formats.yamlfile import YamlFile
from subtrans.media.naming import SubtitleName, episode_of, find_episode, show_of
from subtrans.pipeline.inputs import Input
from subtrans.speakers import Layer
from subtrans.support.files import kind, real

SUBTITLE_FOLDERS = ("subs", "subtitles")
_SEASON = re.compile(r"(?:(.*)[ ._-])?(?:season|series|staffel|saison|sezon|temporada|s)[ ._-]*\d{1,2}\b.*")
_NUMBERED = re.compile(r"(.*?)(?:(?<![^\W_])(?:e|(?:ep|episode|odcinek|folge)[ ._-]*)\d{1,4}| - \d{2,4})(?![^\W_])")
"""`e4`, `Episode 4` and `Show - 04`. A bare number does not mark an episode, since sequels have one too."""
_YEAR = re.compile(r"[ .(_](?:19|20)\d\d(?:[ .)_]|$)")

SeriesKey = tuple[Path, str]
"""What identifies a series: the folder above any season folders, and the show's name from the file names."""


def series_key(path: Path, has_cast: Callable[[Path], bool]) -> SeriesKey | None:
    """A file is an episode only if its name, its folder's name or a cast for the whole folder says so."""
    folder, title = real(path.parent), SubtitleName.of(path).title.lower()
    episode, numbered = episode_of(path), _NUMBERED.match(title)
    if not episode and _YEAR.search(title):
        return None
    own_folder = folder
    seasons: list[re.Match[str]] = []
    while is_inside_series(folder):
        seasons += filter(None, [_season(folder)])
        folder = folder.parent
    if not (episode or numbered or seasons or has_cast(own_folder)):
        return None
    names = show_of(path), numbered and not episode and numbered[1], seasons and seasons[-1][1]
    shows = ("".join(filter(str.isalnum, name)) for name in names if isinstance(name, str))
    return folder, next(filter(None, shows), "")


def is_inside_series(folder: Path) -> bool:
    """Whether this is the folder of a season, of an episode or of their subtitles."""
    return folder.name.lower() in ("specials", *SUBTITLE_FOLDERS) or bool(find_episode(folder.name) or _season(folder))


def _season(folder: Path) -> re.Match[str] | None:
    return _SEASON.fullmatch(folder.name.lower())


def has_shared_cast(folder: Path) -> bool:
    with suppress(SubtransError):
        if kind(path := folder / "meta.yaml") == "file":
            return bool(Layer.of(YamlFile.read(path)).meta.characters)
    return False


def episode_key(path: Path) -> Hashable:
    """What all versions of one episode of a series share."""
    return episode_of(path) or (real(path.parent), SubtitleName.of(path).title)


def episode_order(source: Input) -> tuple[object, ...]:
    """By episode, then by name with its numbers as numbers, a plain version before one with qualifiers."""
    path = Path(source.name)
    name = SubtitleName.of(path)
    padded = re.sub(r"\d+", lambda number: number[0].zfill(8), str(real(path.parent) / name.title))
    return episode_of(path) or (0, 0), padded, name.qualifiers, path.name
