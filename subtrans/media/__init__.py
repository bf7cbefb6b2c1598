"""Videos, their subtitles and sound, and the names of the files around them.

PyAV is not imported until a video is opened.
"""

from pathlib import Path

from subtrans.errors import SubtransError
from subtrans.formats import Document
from subtrans.support.extras import require_extra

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
