"""A subtitle track's packets, as a document."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import av
from av.subtitles.stream import SubtitleStream

from subtrans import formats
from subtrans.errors import FileError
from subtrans.formats import Document
from subtrans.formats.document import SourceFile

_EVENTS = "[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"


@dataclass(frozen=True, slots=True)
class _Event:
    """A cue as the track stores it. Times are in milliseconds."""

    start: int
    end: int
    text: str
    settings: str = ""


class Collector:
    """Gathers one text track's cues while a video is read. `origin` is the second that a player shows as 0:00."""

    def __init__(self, video: Path, track: SubtitleStream, origin: float) -> None:
        self.track, self._video, self._origin = track, video, origin
        self.packets = self._size = 0
        self._events: list[_Event] = []

    def add(self, packet: "av.Packet[Any]", start: float, end: float) -> None:
        self.packets += 1
        if (text := _text(packet, self.track)) is None:
            when = _clock(round(1000 * start))
            raise FileError(f"{self._video} is damaged: the subtitle at {when} is not UTF-8 text")
        if text:
            first, last = (max(round(1000 * (time - self._origin)), 0) for time in (start, end))
            self._events.append(_Event(first, last, text, _settings(packet)))
            self._size += len(text)
        if self._size > formats.MAX_BYTES:
            limit = f"{formats.MAX_BYTES / 1e6:g} MB"
            raise FileError(f"the subtitle track of {self._video} is over the limit of {limit}")

    def document(self, language: str) -> Document:
        """The cues so far. `language` is for messages."""
        if not self._events:
            raise FileError(f"the {language} subtitle track of {self._video} is empty")
        context = self.track.codec_context
        header = (context.subtitle_header or context.extradata or b"").decode(errors="replace")
        return _READERS[codec(self.track)](self._events, header, f"the subtitle track of {self._video}")


def codec(track: SubtitleStream) -> str:
    return track.codec_context.codec.canonical_name if track.codec_context else "unknown"


def is_text(track: SubtitleStream) -> bool:
    return codec(track) in _READERS


def _text(packet: "av.Packet[Any]", track: SubtitleStream) -> str | None:
    """A packet's text, or `None` if it is damaged. An unfinished download has zeros where its bytes should be.

    MP4's binary styles are left to the decoder, which gives an ASS event. The other formats are stored as text.
    """
    stored = bytes(packet)
    try:
        if codec(track) == "mov_text":
            length = int.from_bytes(stored[:2])
            if b"\0\0" in stored[2 : 2 + length] or (len(stored) > 2 and not any(stored[:6])):
                return None
            stored = b"".join(getattr(each, "ass", b"") for each in track.decode(packet))
        text = stored.removesuffix(b"\0").decode()
    except (av.FFmpegError, UnicodeDecodeError):
        return None
    if "\0" in text or packet.is_corrupt:
        return None
    return "\n".join(line for line in re.split(r"[\r\n]+", text) if line.strip())


def _settings(packet: "av.Packet[Any]") -> str:
    return bytes(packet.get_sidedata("webvtt_settings") or b"").decode(errors="replace")


def _subrip(events: Sequence[_Event], _header: str, name: str) -> Document:
    blocks = (f"{n}\n{_clock(e.start, ',')} --> {_clock(e.end, ',')}\n{e.text}\n\n" for n, e in enumerate(events, 1))
    return formats.parse("".join(blocks), name)


def _webvtt(events: Sequence[_Event], _header: str, name: str) -> Document:
    blocks = (f"{_clock(e.start)} --> {_clock(e.end)} {e.settings}".rstrip() + f"\n{e.text}\n\n" for e in events)
    return formats.parse("WEBVTT\n\n" + "".join(blocks), name)


def _substation(events: Sequence[_Event], header: str, name: str) -> Document:
    """Build an ASS document from events stored as `order,layer,style,...,text`.

    ASS text has only hundredths of a second, so the exact times are put back on the cues after parsing.
    """
    lines = []
    for event in events:
        layer, _, rest = event.text.partition(",")[2].partition(",")
        start, end = (_clock(round(time, -1)).removeprefix("0")[:-1] for time in (event.start, event.end))
        lines.append(f"Dialogue: {layer},{start},{end},{rest}".replace("\n", "\\N") + "\n")
    styles = header.partition("[Events]")[0].replace("\r\n", "\n")
    document = formats.parse(styles + _EVENTS + "".join(lines), name)
    assert isinstance(document, SourceFile)
    if len(document.cues) != len(events):
        raise FileError(f"{name} is damaged")
    cues = (replace(cue, start=e.start, end=e.end) for cue, e in zip(document.cues, events, strict=True))
    return replace(document, cues=tuple(cues))


def _timed_text(events: Sequence[_Event], header: str, name: str) -> Document:
    return formats.parse(formats.render(_substation(events, header, name), {}, ".srt"), name)


def _clock(time: int, point: str = ".") -> str:
    return f"{time // 3_600_000:02}:{time // 60_000 % 60:02}:{time // 1000 % 60:02}{point}{time % 1000:03}"


_READERS: dict[str, Callable[[Sequence[_Event], str, str], Document]] = {
    "subrip": _subrip,
    "text": _subrip,
    "webvtt": _webvtt,
    "ass": _substation,
    "mov_text": _timed_text,
}
