"""The other English subtitles of a film, which share its FILM.meta.yaml but number their cues differently."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path

from subtrans import formats
from subtrans.errors import FileError
from subtrans.media import has_only_forced, is_video
from subtrans.media.naming import SubtitleName
from subtrans.speakers.ranges import Track
from subtrans.support.files import kind, stamp

PLAIN, DESCRIBED, FORCED = range(3)
"""The kinds of track. If a range could refer to several, it is taken to refer to the first in this order."""

_KINDS = {"default": PLAIN, "sdh": DESCRIBED, "cc": DESCRIBED, "hi": DESCRIBED, "forced": FORCED, "foreign": FORCED}
_ENGLISH = ("en", "eng", "English", "english", "en-US", "en-GB", "")


def kind_of(path: Path) -> int:
    if is_video(path):
        return FORCED if has_only_forced(path) else PLAIN
    return max((_KINDS[word.lower()] for word in SubtitleName.of(path).qualifiers), default=PLAIN)


def is_named_english(path: Path) -> bool:
    return SubtitleName.of(path).language == "en"


def other_tracks(film: Path) -> Iterator[tuple[Path, Track]]:
    """The English tracks beside a film. The usual names are tried, since listing a large folder would be slow."""
    title = SubtitleName.of(film).title
    for language, qualifier, suffix in product(_ENGLISH, ("", *_KINDS, "SDH"), formats.SUFFIXES):
        path = film.with_name(".".join(filter(None, (title, language, qualifier))) + suffix)
        if path.name.lower() != film.name.lower() and kind(path) == "file":
            with suppress(FileError):
                if SubtitleName.of(path).language in (None, "en"):
                    yield path, _read(path, stamp(path))


def original_of(translation: Path, cues: int) -> Track | None:
    """The English track that a translation was made from: one of the same kind with the same number of cues."""
    same = (track for path, track in other_tracks(translation) if kind_of(path) == kind_of(translation))
    return next((track for track in same if len(track.cues) == cues), None)


@lru_cache(maxsize=4)
def _read(path: Path, _stamp: bytes) -> Track:
    return Track(path.name, formats.read(path, language="en").cues)
