"""A lock on a folder that others may have written to, which leaves no file behind."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from subtrans.errors import FileError

__all__ = ["lock", "without_links"]


def without_links(path: str | Path, flags: int) -> int:
    """An opener that follows no link and waits for no pipe."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0), 0o666)


if sys.platform == "win32":
    from filelock import FileLock as lock
else:
    import fcntl

    @contextmanager
    def lock(path: Path) -> Iterator[None]:
        """The lock's file is removed afterwards, which `filelock` does only on Windows."""
        while True:
            try:
                descriptor = without_links(path, os.O_RDWR | os.O_CREAT)
            except OSError:
                if path.is_symlink():
                    raise FileError(f"{path} is a link; remove it") from None
                if not path.exists():
                    raise
                descriptor = without_links(path, os.O_RDONLY)  # another user's
            try:
                with suppress(OSError):  # some network disks have no locks
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
                if _is_at(descriptor, path):  # or its last holder has removed it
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
