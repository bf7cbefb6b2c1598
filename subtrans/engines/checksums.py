"""Checksums of a model's files, to notice when a cached model has been damaged."""

import hashlib
import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from subtrans.errors import FileError
from subtrans.files import file_errors, write_text

_RECORD = ".checksums.json"


def checksums(folder: Path) -> dict[str, str]:
    """The SHA-256 of each visible file in a folder, by name."""
    with file_errors("read", folder):
        files = [(file, file.stat()) for file in sorted(folder.glob("[!.]*")) if file.is_file()]
        return {file.name: _sha256(file, (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)) for file, stat in files}


def record_checksums(folder: Path) -> None:
    """Note the files as they are now. A read-only folder is still usable, so failing to is no error."""
    with suppress(FileError):
        write_text(folder / _RECORD, json.dumps(checksums(folder)))


def damaged_files(folder: Path) -> list[str]:
    """The files that are missing or have changed since they were recorded. With no record yet, one is made."""
    found = checksums(folder)
    try:
        recorded = dict(json.loads((folder / _RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        record_checksums(folder)
        return []
    return [name for name, checksum in recorded.items() if found.get(name) != checksum]


@lru_cache(maxsize=64)
def _sha256(file: Path, _state: tuple[int, ...]) -> str:
    """A large file is read only once while its size and times, `_state`, stay the same."""
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
