"""A film's dialogue as one channel of samples, in sync with the picture.

Of surround sound only the centre channel is used, because it carries the dialogue.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer
from av.stream import Discard, Disposition
from numpy.typing import NDArray

from subtrans.languages import find_language
from subtrans.media.container import is_marked, language, packets, title, zero

Floats = NDArray[np.float32]

RATE = 16_000
"""Samples a second."""

_PIECE = 2.0
"""Seconds that are converted at once."""
_SLACK = 0.1
"""Seconds by which the samples may stray from their timestamps."""
_LONGEST = 24 * 3600
"""A timestamp beyond this many seconds is taken to be corrupt."""
_VOICE_OVER = re.compile(r"voice.?over|le[ck]tor|\b[adm]vo\b|закадр|голос")


def dialogue_track(container: InputContainer) -> AudioStream | None:
    """The track with the actors' own voices, preferably in English: no commentary, description or voice-over."""
    aside = Disposition.comment | Disposition.visual_impaired | Disposition.descriptions
    tracks = [s for s in container.streams.audio if s.codec_context and not is_marked(s, aside, "comment", "descri")]
    return max(filter(_has_the_actors, tracks), key=_preference, default=None)


def _has_the_actors(track: AudioStream) -> bool:
    """Whether a track has the original actors' voices.

    A track in another language may be a voice-over, in which one reader says every line, and few files mark that. So
    such a track is trusted only if it is marked as the original.
    """
    if _VOICE_OVER.search(title(track)):
        return False
    if is_marked(track, Disposition.original, "original") or language(track) == "en":
        return True
    titled = {find_language(word) for word in re.findall(r"[^\W\d_]{4,}", title(track))}
    return not (language(track) or titled - {None, "en"} or is_marked(track, Disposition.dub))


def _preference(track: AudioStream) -> tuple[bool, bool, bool]:
    return language(track) == "en", is_marked(track, Disposition.original), is_marked(track, Disposition.default)


def samples(container: InputContainer, track: AudioStream) -> Iterator[Floats]:
    """The track from 0:00, with silence wherever it has a gap or cannot be decoded."""
    for stream in container.streams:
        stream.discard = Discard.default if stream.index == track.index else Discard.all
    origin, given = zero(container), 0
    for time, piece in _converted(_frames(container, track)):
        ahead = 0 if time is None or time - origin > _LONGEST else round((time - origin) * RATE) - given
        if abs(ahead) > _SLACK * RATE:
            yield from (np.zeros(min(RATE, ahead - done), np.float32) for done in range(0, ahead, RATE))
            piece = piece[max(-ahead, 0) :]
            given += max(ahead, 0)
        given += len(piece)
        yield np.clip(np.nan_to_num(piece), -8, 8)


def _frames(container: InputContainer, track: AudioStream) -> Iterator[av.AudioFrame]:
    for packet in packets(container, track):
        with suppress(av.FFmpegError):
            yield from track.decode(packet)


def _converted(frames: Iterable[av.AudioFrame]) -> Iterator[tuple[float | None, Floats]]:
    """Pieces at `RATE`, each with its time. A broadcast may change its channels or its rate midway."""
    for _, alike in groupby(frames, lambda frame: (frame.format.name, frame.layout.name, frame.rate)):
        resampler = None
        with suppress(av.FFmpegError):
            for time, frame in _joined(alike):
                channels = [channel.name for channel in frame.layout.channels]
                centre = channels.index("FC") if "FC" in channels else None
                resampler = resampler or av.AudioResampler("fltp", None, RATE)
                for converted in resampler.resample(frame):
                    planes = converted.to_ndarray().astype(np.float32)
                    yield time, planes.mean(axis=0) if centre is None else planes[centre]


def _joined(frames: Iterable[av.AudioFrame]) -> Iterator[tuple[float | None, av.AudioFrame]]:
    """Frames that follow without a gap, joined: converting each alone would take longer than decoding it."""
    waiting, start = av.AudioFifo(), None
    for frame in frames:
        held = waiting.samples / frame.rate
        time = None if frame.pts is None else frame.time
        gap = time is not None and start is not None and abs(time - start - held) > _SLACK
        if (gap or held >= _PIECE) and (joined := waiting.read()):
            yield start, joined
        if not waiting.samples:
            start = time
        frame.pts = None
        waiting.write(frame)
    if joined := waiting.read():
        yield start, joined
