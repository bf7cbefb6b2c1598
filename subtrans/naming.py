"""Subtitle file names as Plex and Jellyfin read them: `title.language.qualifiers.suffix`."""

import re
from dataclasses import dataclass
from pathlib import Path

from subtrans.formats import SUFFIXES
from subtrans.languages import find_language
from subtrans.media import is_video

_QUALIFIERS = frozenset({"sdh", "cc", "hi", "forced", "foreign", "default"})
_EPISODE = re.compile(r"(?<![a-z0-9])(?:s(\d{1,4})[ ._-]?e(\d{1,4})|(\d{1,2})x(\d{2,3}))(?!\d)", re.IGNORECASE)

Episode = tuple[int, int]


@dataclass(frozen=True, slots=True)
class SubtitleName:
    """The parts of `film.en.sdh.srt`."""

    title: str
    language: str | None
    qualifiers: tuple[str, ...]
    suffix: str

    @classmethod
    def of(cls, path: Path) -> "SubtitleName":
        """`film.en.hi.srt` is English for the hearing impaired, `film.hi.srt` is Hindi, and `Dr.No.srt` is a title."""
        if is_video(path):  # players look for subtitles under its whole name, and `film.de.mkv` is only its sound
            return cls(path.stem, None, (), path.suffix)
        parts = path.stem.split(".")
        cut = len(parts)
        while cut > 1 and parts[cut - 1].lower() in _QUALIFIERS:
            cut -= 1
        title, qualifiers = parts[:cut], parts[cut:]
        language = _language_tag(title[-1]) if cut > 1 else None
        if language:
            title.pop()
        elif qualifiers[:1] == ["hi"]:
            language = qualifiers.pop(0)
        return cls(".".join(title), language, tuple(qualifiers), path.suffix)

    def translated(self, language: str) -> str:
        """The name of this file's translation: in the same format, or else SubRip."""
        suffix = self.suffix if self.suffix.lower() in SUFFIXES else ".srt"
        return ".".join((self.title, language, *self.qualifiers)) + suffix


def _language_tag(part: str) -> str | None:
    """A short word with a capital (`No`, `It`, `Cat`, `May`) ends a title, unless it can only be a language."""
    if len(part) <= 3 and part.istitle() and part not in ("En", "Eng", "Pl", "Pol", "Fr", "Fre", "Ger"):
        return None
    return find_language(part)


def find_episode(text: str) -> Episode | None:
    """The season and episode in `Show.S01E04.en.srt` or `Show 1x04`."""
    found = _EPISODE.search(text)
    return (int(found[1] or found[3]), int(found[2] or found[4])) if found else None


def own_meta_file(path: Path) -> Path:
    """`film.meta.yaml`, for `film.en.sdh.srt` and all its translations."""
    return path.with_name(f"{SubtitleName.of(path).title}.meta.yaml")
