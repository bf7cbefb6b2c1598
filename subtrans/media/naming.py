"""Subtitle file names as Plex and Jellyfin read them: `title.language.qualifiers.suffix`."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from subtrans.formats import output_suffix
from subtrans.languages import find_language
from subtrans.media import VIDEOS, has_only_forced, is_video
from subtrans.support.files import kind, real

_SDH = ("sdh", "cc", "hi")
_FORCED = ("forced", "foreign")
QUALIFIERS = frozenset({*_SDH, *_FORCED, "default"})
_EPISODE = re.compile(r"(?<![a-z0-9])(?:s(\d{1,4})[ ._-]?e(\d{1,4})|(\d{1,2})x(\d{2,3}))(?!\d)", re.IGNORECASE)
_TRACK = re.compile(r"(?:\d+_)?([^\W\d_]{4,})")
"""`2_English`, as in the Subs folder of a release."""

Episode = tuple[int, int]


@dataclass(frozen=True, slots=True)
class SubtitleName:
    """The parts of `film.en.sdh.srt`."""

    title: str
    language: str | None
    qualifiers: tuple[str, ...]
    suffix: str
    spelt: str = ""
    """The language as the name spells it, if that is a word such as `German`, which could also end a title."""

    @classmethod
    def of(cls, path: Path) -> "SubtitleName":
        """`film.en.hi.srt` is English for the hearing impaired, `film.hi.srt` is Hindi, and `Dr.No.srt` is a title."""
        if is_video(path):  # players look for subtitles under its whole name; in `film.de.mkv`, `de` is the sound
            return cls(path.stem, None, (), path.suffix)
        parts = path.stem.split(".")
        cut = len(parts)
        while cut > 1 and parts[cut - 1].lower() in QUALIFIERS:
            cut -= 1
        title, qualifiers = parts[:cut], parts[cut:]
        if cut == 1 and (track := _TRACK.fullmatch(title[0])) and (language := find_language(track[1])):
            return cls(title[0], language, tuple(qualifiers), path.suffix)
        language, spelt = _language_tag(title[-1]) if cut > 1 else None, ""
        if language and len(title[-1]) > 3 and title[-1].isalpha():
            language, spelt = (None, "") if _is_title(path.parent, ".".join(title)) else (language, title[-1])
        if language:
            title.pop()
        elif qualifiers[:1] == ["hi"]:
            language = qualifiers.pop(0)
        return cls(".".join(title), language, tuple(qualifiers), path.suffix, spelt)

    @property
    def is_forced(self) -> bool:
        return any(qualifier.lower() in _FORCED for qualifier in self.qualifiers)

    @property
    def is_track(self) -> bool:
        """Whether the name is only a language, as in `2_English.srt`."""
        return bool((track := _TRACK.fullmatch(self.title)) and find_language(track[1]))

    def without_sdh(self) -> "SubtitleName":
        return replace(self, qualifiers=tuple(each for each in self.qualifiers if each.lower() not in _SDH))

    def translated(self, language: str) -> str:
        """The name of this file's translation: in the same format, or else SubRip.

        Only English is translated, so the last word of `The.Good.German.srt` must belong to its title.
        """
        suffix = output_suffix(self.suffix)
        title = f"{self.title}.{self.spelt}" if self.spelt and self.language not in ("en", language) else self.title
        return ".".join((title, language, *self.qualifiers)) + suffix


def output_name(source: Path, language: str) -> str:
    """The name of a file's translation. It includes `.forced` if the source is a video with only forced subtitles."""
    name = SubtitleName.of(source)
    if is_video(source) and has_only_forced(source):
        name = replace(name, qualifiers=("forced",))
    return name.translated(language)


def _is_title(folder: Path, words: str) -> bool:
    """`Johnny.English` is a title if a video or a film's own meta.yaml has that name."""
    return any(kind(folder / f"{words}{ending}") for ending in (".meta.yaml", *VIDEOS))


def _language_tag(part: str) -> str | None:
    """The language that a part of a file name stands for, or `None`.

    A short capitalised word (`No`, `It`, `Cat`, `May`) is taken as part of the title, unless it can only be a language.
    """
    if len(part) <= 3 and part.istitle() and part not in ("En", "Eng", "Pl", "Pol", "Fr", "Fre", "Ger"):
        return None
    return find_language(part)


def find_episode(text: str) -> Episode | None:
    """The season and episode in `Show.S01E04.en.srt` or `Show 1x04`."""
    found = _EPISODE.search(text)
    return (int(found[1] or found[3]), int(found[2] or found[4])) if found else None


def episode_of(path: Path) -> Episode | None:
    """The episode in a file's name, or else in its folder's: `Subs/Show.S01E04/2_English.srt`."""
    return find_episode(path.name) or find_episode(real(path.parent).name)


def show_of(path: Path) -> str:
    """The words before the episode's number, in lower case: `theshow` for `The.Show.S01E04.en.srt`."""
    name = next((name for name in (path.name, real(path.parent).name) if _EPISODE.search(name)), "")
    return "".join(filter(str.isalnum, _EPISODE.split(name)[0].casefold()))


def is_script(path: Path) -> bool:
    """Whether this is a `film.script.txt`, which goes with a film and is not translated itself."""
    return path.stem.lower().endswith(".script")


def own_meta_file(path: Path) -> Path:
    """`film.meta.yaml`, for `film.en.sdh.srt` and all its translations."""
    return path.with_name(f"{SubtitleName.of(path).title}.meta.yaml")
