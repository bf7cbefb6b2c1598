"""A folder's hidden file, which holds what subtrans remembers about the files in it.

It has one JSON object on each line. The first has an `id` that changes whenever the file is rewritten. Every other line
begins with the `name` of the file that it describes and its `format`; the last complete line for a name counts. Lines
are appended, so a killed run can leave only the last one incomplete, and readers need no lock. It is not SQLite because
media libraries often lie on network shares, where SQLite's locks fail.

The file may come with a folder from someone else, so links are not followed and every line is validated before use.
"""

import json
import os
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from pydantic import TypeAdapter

from subtrans.errors import FileError
from subtrans.support.files import file_errors, real, replace_file
from subtrans.support.locking import lock, without_links

NAME = ".subtrans.jsonl"
FORMAT = 2
"""The version of a line. Format 1 kept a separate file for each output, in the cache folder."""

_LONGEST_LINE = 400_000_000
_OPENING = re.compile(rb'\{"name": ?("(?:[^"\\]|\\.){0,2000}")')

Value = TypeVar("Value")


@dataclass
class _Index:
    """The offset and length of each name's latest line. `end` is the bytes read, and `used` the bytes still current."""

    lines: dict[bytes, tuple[int, int]] = field(default_factory=dict)
    end: int = 0
    used: int = 0

    def extend(self, file: BinaryIO) -> None:
        """Take in the lines that were added since the last call."""
        file.seek(at := self.end)
        while (line := file.readline(_LONGEST_LINE)).endswith(b"\n"):
            if opening := _OPENING.match(line):
                self.used += len(line) - self.lines.get(opening[1], (0, 0))[1]
                self.lines[opening[1]] = at, len(line)
            self.end = at = at + len(line)


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = real(folder) / NAME

    def names(self) -> list[str]:
        """Every name that has or once had a value."""
        with file_errors("read", self.path), self._opened() as (_, index):
            names = []
            for key in index.lines:
                with suppress(ValueError):
                    names.append(json.loads(key))
        return names

    def get(self, name: str, shape: type[Value], without: str = "") -> Value | None:
        """What was last stored under a name, checked against the dataclass `shape`.

        `without` names a long table of numbers and digests, which is read as empty to save the time.
        """
        with file_errors("read", self.path), self._opened() as (file, index):
            if not file or not (place := index.lines.get(_key(name))):
                return None
            file.seek(place[0])
            line = file.read(place[1])
        if without and (start := line.find(opening := b'"%s":[[' % without.encode())) > 0:
            line = line[: start + len(opening) - 1] + line[line.find(b"]]", start) + 1 :]
        try:
            data = json.loads(line)
            if data["format"] > FORMAT:
                raise FileError(f"the record of {name} in {self.path} is from a later release; upgrade subtrans")
            if data["name"] != name:
                raise ValueError("the file was changed in place")
            if data.get("removed"):
                return None
            value: Value = _adapter(shape).validate_python(data)  # type: ignore[arg-type]
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            raise FileError(f"the record of {name} in {self.path} is damaged") from error
        return value

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs from writing to this file while the context is open."""
        with file_errors("write", self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with lock(self.path.with_suffix(".lock")):
                yield

    def put(self, name: str, value: Mapping[str, Any]) -> None:
        """Store a value, in which dataclasses become objects. Call it while `locked`."""
        data = {"name": name, "format": FORMAT, **value}
        line = json.dumps(data, separators=(",", ":"), default=vars).encode() + b"\n"
        with file_errors("write", self.path):
            with self._opened() as (file, index):
                appendable = file and _can_append(self.path, index, _key(name), len(line))
            if appendable:
                with open(self.path, "ab", opener=without_links) as end:
                    end.write(line)
                    end.flush()
                    os.fsync(end.fileno())
            else:
                header = json.dumps({"id": secrets.token_hex(8)}).encode() + b"\n"
                replace_file(self.path, chain([header], self._other_lines(name), [line]), like=self.path.parent)

    def remove(self, name: str) -> None:
        """Call it while `locked`."""
        self.put(name, {"removed": True})

    def _other_lines(self, name: str) -> Iterator[bytes]:
        with self._opened() as (file, index):
            for key, (start, length) in list(index.lines.items()):
                if file and key != _key(name):
                    file.seek(start)
                    yield file.read(length)

    @contextmanager
    def _opened(self) -> Iterator[tuple[BinaryIO | None, _Index]]:
        if self.path.is_symlink() or not self.path.is_file():
            yield None, _Index()
            return
        with open(self.path, "rb", opener=without_links) as file:
            status = os.fstat(file.fileno())
            index = _index(self.path, status.st_ino, file.readline(100))
            if status.st_size < index.end:
                index.lines, index.end, index.used = {}, 0, 0
            index.extend(file)
            yield file, index


def _key(name: str) -> bytes:
    return json.dumps(name).encode()


@lru_cache(maxsize=16)
def _index(_path: Path, _inode: int, _first_line: bytes) -> _Index:
    """The cached index of one version of the file. It lasts until a rewrite, so that a run reads each line once."""
    return _Index()


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _can_append(path: Path, index: _Index, key: bytes, length: int) -> bool:
    """Whether a line can be appended, rather than the file rewritten.

    It cannot if the last line is incomplete, if the file is read-only or has hard links, or if a third of the file
    would then be out of date.
    """
    status = path.stat()
    used = index.used + length - index.lines.get(key, (0, 0))[1]
    sound = status.st_size == index.end and status.st_nlink <= 1 and os.access(path, os.W_OK)
    return sound and 2 * (index.end + length) < 3 * used
