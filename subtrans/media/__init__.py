"""Videos: the subtitles inside them, and the voices in their sound. PyAV is not imported until one is opened."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from subtrans.errors import SubtransError
from subtrans.extras import require_extra
from subtrans.formats import Document

if TYPE_CHECKING:
    from subtrans.media.voices import Voices

VIDEOS = frozenset({".mkv", ".mks", ".webm", ".mp4", ".m4v", ".mov", ".avi", ".ts", ".m2ts", ".mpg", ".vob", ".wmv"})


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEOS


def read_subtitles(video: Path) -> Document:
    """A video's English text track."""
    require_extra("media", f"reading the video {video}", "av")
    from subtrans.media.subtitles import extract

    return extract(video)


def has_only_forced(video: Path) -> bool:
    """Whether a video's English subtitles are only forced ones. Errors are left for `read_subtitles` to raise."""
    try:
        require_extra("media", f"reading the video {video}", "av")
        from subtrans.media.subtitles import is_forced

        return is_forced(video)
    except SubtransError:
        return False


def listen(path: Path, *, named: bool, progress: Callable[[int, int], None] | None = None) -> "Voices":
    """The voices in a video or a sound file. If the user `named` it for that, it is an error to find none.

    `progress` is told how many seconds have been heard, and of how many.
    """
    require_extra("media", "--media", "av")
    from subtrans.media.voices import Voices

    return Voices(path, required=named, progress=progress)
