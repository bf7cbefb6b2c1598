"""A lock that is safe in a folder that other people can write to, and that leaves no file behind."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from subtrans.errors import FileError

__all__ = ["lock", "without_links"]


def without_links(path: str | Path, flags: int) -> int:
    """An `opener` for `open` that neither follows a symbolic link nor blocks on a named pipe."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0), 0o666)


if sys.platform == "win32":
    from filelock import FileLock as lock
else:
    import fcntl

    @contextmanager
    def lock(path: Path) -> Iterator[None]:
        """Hold an exclusive lock on `path`, then remove the file. `filelock` removes it only on Windows."""
        while True:
            try:
                descriptor = without_links(path, os.O_RDWR | os.O_CREAT)
            except OSError:
                if path.is_symlink():
                    raise FileError(f"{path} is a link; remove it") from None
                if not path.exists():
                    raise
                descriptor = without_links(path, os.O_RDONLY)  # the file belongs to another user
            try:
                with suppress(OSError):  # some network disks have no locks
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
                if _is_at(descriptor, path):  # otherwise the previous holder removed the file, so try again
                    try:
                        yield
                    finally:
                        with suppress(OSError):
                            path.unlink()
                    return
            finally:
                os.close(descriptor)

    def _is_at(descriptor: int, path: Path) -> bool:
        try:
            return os.path.samestat(os.fstat(descriptor), path.lstat())
        except FileNotFoundError:
            return False
