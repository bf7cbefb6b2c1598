"""Videos, their subtitles and sound, and the names of the files around them.

PyAV is not imported until a video is opened.
"""

from pathlib import Path

from subtrans.errors import FileError, SubtransError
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


def read_side_tracks(video: Path) -> dict[str, Document | FileError]:
    """A video's English SDH track (`en`) and the translations that can be hints, or why each cannot be read."""
    require_extra("media", f"reading the video {video}", "av")
    from subtrans.media.subtitles import side_tracks

    return side_tracks(video)


def read_described(video: Path) -> Document:
    """A video's English SDH track, or else its plain one."""
    found = read_side_tracks(video).get("en") or read_subtitles(video)
    if isinstance(found, FileError):
        raise FileError(str(found))
    return found


def has_only_forced(video: Path) -> bool:
    """Whether a video's English subtitles are only forced ones. Errors are left for `read_subtitles` to raise."""
    try:
        require_extra("media", f"reading the video {video}", "av")
        from subtrans.media.subtitles import is_forced

        return is_forced(video)
    except SubtransError:
        return False
