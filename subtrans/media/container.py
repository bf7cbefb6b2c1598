"""Opening one local media file, without letting FFmpeg follow it to other files or URLs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition, Stream

from subtrans.errors import FileError
from subtrans.languages import find_language
from subtrans.support.files import file_errors

_SELF_CONTAINED = "matroska,mov,avi,mpegts,mpeg,asf,flv,mxf,ogg,wav,w64,aiff,caf,flac,mp3,aac,ac3,eac3,dts,truehd"
"""FFmpeg's demuxers that open no other files, unlike those for playlists, manifests and scripts."""


@contextmanager
def opened(path: Path) -> Iterator[InputContainer]:
    with file_errors("read", path):
        path.stat()
        if not path.is_file():
            raise FileError(f"cannot read {path}: it is not a file")
        path.open("rb").close()
    limits = {"protocol_whitelist": "file", "format_whitelist": _SELF_CONTAINED}
    try:
        container = av.open(f"file:{path.resolve()}", container_options=limits, metadata_errors="replace")
    except av.FFmpegError as error:
        raise FileError(f"{path} is not a video or sound file, or it is damaged; playlists are not read") from error
    with container:
        yield container


def packets(container: InputContainer, *streams: Stream) -> Iterator["av.Packet[Any]"]:
    """The packets of these streams, or of all, up to the end of the file or to damage that FFmpeg cannot skip."""
    with suppress(av.FFmpegError, IndexError):  # PyAV raises the second if damage looks like a new stream
        yield from (packet for packet in container.demux(*streams) if packet.size)


def zero(container: InputContainer) -> float:
    """The timestamp, in seconds, that a player shows as 0:00."""
    played = (*container.streams.video, *container.streams.audio)
    starts = [s.start_time * s.time_base for s in played if s.start_time is not None and s.time_base]
    return max(float(min(starts, default=0)), 0)


def language(stream: Stream) -> str | None:
    tag = stream.language or "und"
    found = None if tag in ("und", "unk") else find_language(tag) or tag
    is_brazilian = found == "pt" and re.search(r"bra[sz]il|\bbr\b", title(stream))  # three-letter codes have no region
    return "pt-BR" if is_brazilian else found


def is_marked(stream: Stream, flags: Disposition, *words: str) -> bool:
    """Whether a track has one of these flags, or says one of these words in its title."""
    return bool(stream.disposition & flags) or any(word in title(stream) for word in words)


def title(stream: Stream) -> str:
    """A track's title, in lower case."""
    return " ".join(stream.metadata.get(key, "") for key in ("title", "name", "handler_name")).lower()
