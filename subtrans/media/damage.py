"""Telling whether a video has lost any of a subtitle track's packets.

FFmpeg skips what it cannot read and goes on, so a track with a hole in it looks like a shorter track.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

import av
import av.logging
from av.container import InputContainer
from av.stream import Stream

from subtrans.support.files import file_errors

Complaint = tuple[int, str, str]
"""A message of FFmpeg's: its level, the part of FFmpeg that gave it, and its text."""

_MISSING = 0.02, 5.0
"""A file counts as truncated if the missing part exceeds both this share of its stated length and these seconds."""
_BOXES = frozenset(b"ftyp styp moov moof mdat mfra sidx meta free skip wide uuid".split())
_LOG_SETTINGS = Lock()  # FFmpeg's log settings are global to the process


@contextmanager
def complaints() -> Iterator[list[Complaint]]:
    """Collect the errors that FFmpeg logs inside this context."""
    with _LOG_SETTINGS, av.logging.Capture() as logged:
        level, skips = av.logging.get_level(), av.logging.get_skip_repeated()
        av.logging.set_level(av.logging.ERROR)
        av.logging.set_skip_repeated(False)
        try:
            yield logged
        finally:
            av.logging.set_level(level)
            av.logging.set_skip_repeated(skips)


def stated_packets(track: Stream) -> int:
    """How many packets Matroska's statistics give a track, or 0. A file that was trimmed may keep its old number."""
    counts = [value for key, value in track.metadata.items() if key.startswith("NUMBER_OF_FRAMES")]
    return int(counts[0]) if counts and re.fullmatch(r"[0-9]{1,9}", counts[0]) else 0


def find_loss(
    video: Path, container: InputContainer, track: Stream, read: int, reached: float, logged: Sequence[Complaint]
) -> str | None:
    """Why packets may be missing. `read` is how many were read, and `reached` is the last second read."""
    if read and read == stated_packets(track):
        return None
    length = (container.duration or 0) / av.time_base
    if length - reached > max(_MISSING[0] * length, _MISSING[1]):
        return f"only {reached:,.0f} of its {length:,.0f} s can be read"
    if "mp4" in container.format.name and _ends_inside_a_box(video):
        return "its end is missing"
    all_samples = 0 < track.frames - 1 <= read  # MP4 counts them, with an empty one at the end
    if not all_samples and any(part == container.format.name for _, part, _ in logged):
        return "a part of it cannot be read"
    with suppress(av.FFmpegError):
        container.seek(0)  # Matroska's index is read at the first seek
    listed = [entry for entry in track.index_entries if not entry.is_discard]
    if len(listed) > read:
        return "its index lists subtitles that are not in it"
    return None


def _ends_inside_a_box(video: Path) -> bool:
    """Whether an MP4 file ends in the middle of one of its top-level boxes. FFmpeg does not report that."""
    with file_errors("read", video), video.open("rb") as file:
        at, end = 0, video.stat().st_size
        while at + 8 <= end:
            file.seek(at)
            header = file.read(16)
            size = int.from_bytes(header[:4])
            size = int.from_bytes(header[8:]) if size == 1 else size
            if size < 8 or header[4:8] not in _BOXES:  # a box that runs to the end, or an app's own trailer
                return False
            at += size
    return at > end
