"""Checksums of a model's files, to notice when one has been damaged."""

import hashlib
import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from subtrans.errors import FileError
from subtrans.support.files import file_errors, write_text

RECORD = ".checksums.json"


def checksums(folder: Path) -> dict[str, str]:
    """The SHA-256 of each visible file in a folder, by name."""
    with file_errors("read", folder):
        files = [(file, file.stat()) for file in sorted(folder.glob("[!.]*")) if file.is_file()]
        return {file.name: _sha256(file, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)) for file, stat in files}


def record_checksums(folder: Path, only: str | None = None) -> None:
    """Record the checksums of all the files, or of `only` one. Failure is ignored, so read-only folders work."""
    noted = {name: checksum for name, checksum in checksums(folder).items() if only in (None, name)}
    with suppress(FileError):
        write_text(folder / RECORD, json.dumps(noted))


def damaged_files(folder: Path) -> list[str] | None:
    """The files that are missing or have changed since they were recorded; `None` if there is no record."""
    try:
        recorded = dict(json.loads((folder / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    found = checksums(folder)
    return [name for name, checksum in recorded.items() if found.get(name) != checksum]


@lru_cache(maxsize=64)
def _sha256(file: Path, _state: tuple[int, ...]) -> str:
    """A file's hash, cached so that it is read again only when `_state`, its size and times, changes."""
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
