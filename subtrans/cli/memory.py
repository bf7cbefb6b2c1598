"""Tuning the allocator and the garbage collector for the command. A program that uses the library is not affected."""

import atexit
import ctypes
import gc
import platform

_M_TRIM_THRESHOLD, _M_TOP_PAD, _M_MMAP_THRESHOLD = -1, -2, -3


def keep_memory() -> None:
    """Collect garbage seldom, and keep the buffers that each decoding step frees and the next one asks for again."""
    gc.set_threshold(50_000, 1, 1)
    atexit.register(gc.freeze)  # spares the last collection
    if platform.libc_ver()[0] == "glibc":
        for parameter, megabytes in (_M_TRIM_THRESHOLD, 256), (_M_TOP_PAD, 64), (_M_MMAP_THRESHOLD, 32):
            ctypes.CDLL(None).mallopt(parameter, megabytes << 20)
