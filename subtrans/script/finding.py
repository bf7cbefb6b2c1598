"""Finding `FILM.script.*` beside a film."""

import os
import re
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from subtrans.media.naming import SubtitleName
from subtrans.support.files import kind

_SUFFIXES = "xlsx|csv|tsv|fountain|txt|md|docx|pdf|srt|vtt|ass|ssa|ttml|dfxp|sub|xls|ods|doc|odt|rtf|fdx|html|htm"
"""Best first. Those after `sub` cannot be read, but are found so that the user is told."""
_NAME = re.compile(rf"(.+)\.script(?:\.en)?\.({_SUFFIXES})", re.IGNORECASE)
_SETTLED = 2.0
"""A folder's time may be this coarse, in seconds, so a listing is kept only if the folder is older."""


def script_beside(film: Path) -> Path | None:
    """The script of `film.en.srt` or `film.mkv`. A folder is listed once for all of its films."""
    try:
        status = film.parent.stat()
        listed = _scripts_in if time.time() - status.st_mtime > _SETTLED else _scripts_in.__wrapped__
        scripts = listed(film.parent, status.st_ino, status.st_mtime_ns)
    except OSError:
        return None
    name = scripts and (scripts.get(film.stem.casefold()) or scripts.get(SubtitleName.of(film).title.casefold()))
    return film.with_name(name) if name and kind(film.with_name(name)) == "file" else None


@lru_cache(maxsize=4096)
def _scripts_in(folder: Path, _inode: int, _changed: int) -> Mapping[str, str]:
    """The best script's name for each title."""
    names = os.listdir(folder)  # noqa: PTH208 (making a Path of each name would take most of the time)
    found = filter(None, (_NAME.fullmatch(name) for name in names if ".script." in name.lower()))
    order = _SUFFIXES.split("|")
    worst_first = sorted(found, key=lambda each: (order.index(each[2].lower()), each[0]), reverse=True)
    return {each[1].casefold(): each[0] for each in worst_first}
