"""Reading with a size limit and writing atomically, with the system's errors turned into messages for the user."""

import os
import secrets
import shutil
import stat
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO, Literal

from platformdirs import user_cache_path

from subtrans.errors import FileError


def cache_dir() -> Path:
    """Where models and drafts are kept: `SUBTRANS_CACHE`, or the user's cache folder."""
    return Path(os.environ.get("SUBTRANS_CACHE") or user_cache_path("subtrans"))


@contextmanager
def file_errors(action: str, path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `FileError` that names the file."""
    try:
        yield
    except OSError as error:
        raise FileError(f"cannot {action} {path}: {error.strerror or error}") from error


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    """All of a stream, or an error if it holds more than `limit` bytes."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise FileError(f"{name} is larger than the limit of {limit / 1e6:g} MB")
    return data


def read_bytes(path: Path, limit: int) -> bytes:
    with file_errors("read", path), path.open("rb") as stream:
        return read_stream(stream, str(path), limit)


def stamp(path: Path) -> bytes:
    """A file's size and modification time, to notice a change in a file that is too large to hash."""
    with file_errors("read", path):
        status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}".encode()


def digest(*parts: bytes, size: int = 8) -> str:
    """A short fingerprint. Stored records hold these, so the formula must not change."""
    return blake2b(b"\0".join(parts), digest_size=size).hexdigest()


def real(path: Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, it raises no error on a loop of links."""
    return Path(os.path.realpath(path))


def identity(path: Path) -> Hashable:
    """A value shared by all paths to one file: other spellings, links, and letter cases that the disk ignores."""
    try:
        status = path.stat()
    except OSError:
        return real(path)
    return (status.st_dev, status.st_ino) if status.st_ino else real(path)


def kind(path: Path) -> Literal["file", "folder", "stream"] | None:
    """What is at `path`, or `None` if it cannot be reached. Unlike `Path.is_file`, this never raises."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return None
    return "file" if stat.S_ISREG(mode) else "folder" if stat.S_ISDIR(mode) else "stream"


def is_stream(path: Path) -> bool:
    """Whether this is a pipe or a device."""
    return kind(path) == "stream"


def check_writable(path: Path, size: int = 0) -> None:
    """Fail now, not after the work, if about `size` bytes cannot be written to `path`."""
    with file_errors("write", path):
        if path.is_dir():
            raise FileError(f"cannot write {path}: it is a folder")
        if is_stream(path):
            return
        folder = next(parent for parent in real(path).parents if parent.exists())
        probe = _beside(folder / path.name)
        probe.touch(exist_ok=False)
        probe.unlink()
        if shutil.disk_usage(folder).free < size:
            raise FileError(f"cannot write {path}: the disk is full")


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 atomically: after any interruption, `path` holds either its old content or all of `text`."""
    data = text.encode(errors="backslashreplace")  # a report may hold a file name that is not Unicode
    with file_errors("write", path):
        if is_stream(path):  # it must not be replaced
            path.write_bytes(data)
            return
        target = real(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        replace_file(target, [data], target if target.exists() else None)


def replace_file(path: Path, chunks: Iterable[bytes], like: Path | None = None) -> None:
    """Put a new file at `path` in one step, without following a link there. It gets the owner and mode of `like`."""
    partial = _beside(path)
    try:
        with partial.open("xb") as stream:
            if like:
                _copy_access(like, partial)
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _copy_access(model: Path, path: Path) -> None:
    """Copy `model`'s owner and mode where possible. Only root may change an owner, and some disks have neither."""
    status = model.stat()
    for owner, group in ((-1, status.st_gid), (status.st_uid, -1)) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(path, owner, group)
    with suppress(PermissionError):
        path.chmod(stat.S_IMODE(status.st_mode) & (0o666 if stat.S_ISDIR(status.st_mode) else 0o7777))


def _beside(path: Path) -> Path:
    return path.with_name(f".subtrans-{secrets.token_hex(6)}.part")
