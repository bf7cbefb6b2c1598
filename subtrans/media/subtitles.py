"""Which subtitle tracks a video has, and reading those that are of use in one pass."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from av.container import InputContainer
from av.stream import Disposition
from av.subtitles.stream import SubtitleStream

from subtrans.errors import FileError
from subtrans.formats import Document
from subtrans.languages import language_name
from subtrans.media.container import is_marked, language, opened, packets, title, zero
from subtrans.media.damage import Complaint, complaints, find_loss, stated_packets
from subtrans.media.events import Collector, codec, is_text
from subtrans.support.files import real, stamp

_TELLING = ("pl", "de", "fr", "pt-BR", "pt")
"""The languages whose translations show gender and number in forms that subtrans reads."""


@dataclass(frozen=True, slots=True)
class SubtitleTrack:
    """What a video's header says about one track. `index` counts all of its streams, from 0."""

    index: int
    language: str | None
    """`None` if it is untagged. A video's only track, or one whose title says so, counts as English."""
    forced: bool
    sdh: bool
    text: bool
    """Text that subtrans reads, and not pictures."""
    commentary: bool


def list_tracks(video: Path) -> list[SubtitleTrack]:
    """A video's subtitle tracks. Only the file's header is read."""
    with opened(video) as container:
        return [_describe(container, track) for track in container.streams.subtitles]


def extract(video: Path) -> Document:
    """The best English text track."""
    with opened(video) as container:
        index = _english_track(container, video).index
    found = _read(video, real(video), stamp(video))[index]
    if isinstance(found, FileError):
        raise FileError(str(found))
    return found


def side_tracks(video: Path) -> dict[str, Document | FileError]:
    """The English SDH track and the translations by language, each as a document or as why it cannot be read."""
    with opened(video) as container:
        tracks = [_describe(container, track) for track in _side_tracks(container)]
    return {str(track.language): _read(video, real(video), stamp(video))[track.index] for track in tracks}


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
    texts = [track for track in wanted if is_text(track)]
    if not texts:
        context = wanted[0].codec_context
        kind = (
            "pictures, not text" if context and context.codec.bitmap_sub else "in a format that subtrans does not read"
        )
        raise FileError(
            f"the English subtitles of {video} are {kind} ({codec(wanted[0])}); convert them to SubRip, "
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


def _is_sdh(track: SubtitleStream) -> bool:
    return is_marked(track, Disposition.hearing_impaired, "sdh", "hearing") or "cc" in re.findall(r"\w+", title(track))


def _is_called_full(track: SubtitleStream) -> bool:
    if is_marked(track, Disposition(0), "full", "non-forced", "non forced", "not forced", "unforced"):
        return True
    return is_marked(track, Disposition(0), "dialog") and not is_marked(track, Disposition(0), "forced", "foreign")


def _preference(track: SubtitleStream) -> tuple[bool, int]:
    """A sort key, best last. A track with few cues ranks low, because forced tracks often lack their flag."""
    cues = stated_packets(track) or track.frames
    return not 0 < cues < 100, -_is_sdh(track)


def _describe(container: InputContainer, track: SubtitleStream) -> SubtitleTrack:
    named = "en" if _is_english(track, alone=len(container.streams.subtitles) == 1) else language(track)
    return SubtitleTrack(track.index, named, _is_forced(track), _is_sdh(track), is_text(track), _is_commentary(track))


def _side_tracks(container: InputContainer) -> list[SubtitleStream]:
    """The best full text track of each telling language, and the best English one for the hard of hearing."""
    best: dict[str | None, SubtitleStream] = {}
    for track in sorted(container.streams.subtitles, key=_preference, reverse=True):
        it = _describe(container, track)
        wanted = it.sdh if it.language == "en" else it.language in _TELLING
        if wanted and it.text and not (it.forced or it.commentary):
            best.setdefault(it.language, track)
    return sorted(best.values(), key=lambda track: track.index)


@lru_cache(maxsize=2)
def _read(video: Path, _real: Path, _stamp: bytes) -> Mapping[int, Document | FileError]:
    """The English track and the side tracks, by index. It is cached so that one pass serves all who ask."""
    with complaints() as logged, opened(video) as container:
        tracks = _side_tracks(container)
        with suppress(FileError):
            tracks.append(_english_track(container, video))
        return _collect(container, tracks, video, logged)


def _collect(
    container: InputContainer, tracks: Iterable[SubtitleStream], video: Path, logged: Sequence[Complaint]
) -> dict[int, Document | FileError]:
    """All streams are read to the end, because only picture and sound reveal a truncated file."""
    collectors = {track.index: Collector(video, track, zero(container)) for track in tracks}
    found: dict[int, Document | FileError] = {}
    reached = 0.0
    for packet in packets(container):
        if packet.pts is None:
            continue
        unit = float(packet.time_base)
        start, end = packet.pts * unit, (packet.pts + (packet.duration or 0)) * unit
        reached = max(reached, end)
        if collector := collectors.get(packet.stream_index):
            try:
                collector.add(packet, start, end)
            except FileError as error:
                found[packet.stream_index] = error
                del collectors[packet.stream_index]
    logged = list(logged)  # looking for one track's loss must not add complaints about the next
    for index, collector in collectors.items():
        try:
            if loss := find_loss(video, container, collector.track, collector.packets, reached, logged):
                raise FileError(f"{video} is cut short or damaged, so subtitles would be missing: {loss}")
            found[index] = collector.document(language_name(language(collector.track) or "en"))
        except FileError as error:
            found[index] = error
    return found
