"""The English text track of a video, as a document."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer
from av.stream import Disposition
from av.subtitles.stream import SubtitleStream

from subtrans import formats
from subtrans.errors import FileError
from subtrans.formats import Document
from subtrans.formats.document import SourceFile
from subtrans.media.container import is_marked, language, opened, packets, zero
from subtrans.media.damage import Complaint, complaints, find_loss, stated_packets

_EVENTS = "[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"


@dataclass(frozen=True, slots=True)
class _Event:
    """A cue as the track stores it. Times are in milliseconds."""

    start: int
    end: int
    text: str
    settings: str = ""


def extract(video: Path) -> Document:
    with complaints() as logged, opened(video) as container:
        track = _english_track(container, video)
        events = _events(container, track, video, logged)
        if not events:
            raise FileError(f"the English subtitle track of {video} is empty")
        header = (track.codec_context.subtitle_header or track.codec_context.extradata or b"").decode(errors="replace")
        return _READERS[_codec(track)](events, header, f"the subtitle track of {video}")


def is_forced(video: Path) -> bool:
    """Whether the track that `extract` takes has only foreign speech or signs. Only the file's header is read."""
    with opened(video) as container:
        return _is_forced(_english_track(container, video))


def _english_track(container: InputContainer, video: Path) -> SubtitleStream:
    """The best English text track: a full one before a forced one, and a plain one before SDH."""
    tracks = container.streams.subtitles
    if not tracks:
        raise FileError(f"{video} has no subtitle track; give a subtitle file, and the video with --media")
    english = [track for track in tracks if _is_english(track, alone=len(tracks) == 1)]
    if not english:
        found = ", ".join(dict.fromkeys(language(track) or "untagged" for track in tracks))
        raise FileError(f"{video} has no subtitle track that is marked as English, only: {found}")
    english = [track for track in english if not _is_commentary(track)]
    if not english:
        raise FileError(f"the only English subtitles of {video} are those of a commentary")
    wanted = [track for track in english if not _is_forced(track)] or english
    texts = [track for track in wanted if _codec(track) in _READERS]
    if not texts:
        codec = wanted[0].codec_context
        kind = "pictures, not text" if codec and codec.codec.bitmap_sub else "in a format that subtrans does not read"
        raise FileError(
            f"the English subtitles of {video} are {kind} ({_codec(wanted[0])}); convert them to SubRip, "
            "for example with Subtitle Edit, then give that file, and the video with --media"
        )
    return max(texts, key=_preference)


def _is_english(track: SubtitleStream, alone: bool) -> bool:
    named = language(track)
    return named == "en" if named else alone or is_marked(track, Disposition(0), "english")


def _is_commentary(track: SubtitleStream) -> bool:
    return is_marked(track, Disposition.comment, "comment") and not _is_called_full(track)


def _is_forced(track: SubtitleStream) -> bool:
    """Whether a track has only foreign speech or signs. One titled `Full (with signs)` is a full track."""
    return is_marked(track, Disposition.forced, "forced", "foreign", "signs") and not _is_called_full(track)


def _is_called_full(track: SubtitleStream) -> bool:
    if is_marked(track, Disposition(0), "full", "non-forced", "non forced", "not forced", "unforced"):
        return True
    return is_marked(track, Disposition(0), "dialog") and not is_marked(track, Disposition(0), "forced", "foreign")


def _preference(track: SubtitleStream) -> tuple[bool, int]:
    """A sort key, best last. A track with few cues ranks low, because forced tracks often lack their flag."""
    cues = stated_packets(track) or track.frames
    return not 0 < cues < 100, -is_marked(track, Disposition.hearing_impaired, "sdh")


def _codec(track: SubtitleStream) -> str:
    return track.codec_context.codec.canonical_name if track.codec_context else "unknown"


def _events(container: InputContainer, track: SubtitleStream, video: Path, logged: Sequence[Complaint]) -> list[_Event]:
    """The track's cues. All streams are read to the end, because only picture and sound reveal a truncated file."""
    origin, reached, size, read = zero(container), 0.0, 0, 0
    events = []
    for packet in packets(container):
        if packet.pts is None:
            continue
        unit = float(packet.time_base)
        start, end = packet.pts * unit, (packet.pts + (packet.duration or 0)) * unit
        reached = max(reached, end)
        if packet.stream_index != track.index:
            continue
        read += 1
        if (text := _text(packet, track)) is None:
            raise FileError(f"{video} is damaged: the subtitle at {_clock(round(1000 * start))} is not UTF-8 text")
        if text:
            first, last = (max(round(1000 * (time - origin)), 0) for time in (start, end))
            events.append(_Event(first, last, text, _settings(packet)))
            if (size := size + len(text)) > formats.MAX_BYTES:
                raise FileError(f"the subtitle track of {video} is over the limit of {formats.MAX_BYTES / 1e6:g} MB")
    if loss := find_loss(video, container, track, read, reached, logged):
        raise FileError(f"{video} is cut short or damaged, so subtitles would be missing: {loss}")
    return events


def _text(packet: "av.Packet[Any]", track: SubtitleStream) -> str | None:
    """A packet's text, or `None` if it is damaged. An unfinished download has zeros where its bytes should be.

    MP4's binary styles are left to the decoder, which gives an ASS event. The other formats are stored as text.
    """
    stored = bytes(packet)
    try:
        if _codec(track) == "mov_text":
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
