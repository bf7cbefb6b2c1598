"""Any stretch of a film as a clip that a browser plays, made when it is asked for.

Clips are WebM with VP8 and Opus, which need no licensed decoder. They start on whole seconds and have no gaps, so that
one can follow another: a missing picture is repeated, and missing sound is silence.
"""

import io
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.container import InputContainer
from av.stream import Discard, Disposition, Stream
from av.video.stream import VideoStream

from subtrans.errors import FileError
from subtrans.media.container import opened, packets, zero
from subtrans.media.sound import dialogue_track

_RATE = 48_000
_WIDTH = 640
_STILL_WIDTH = 240
_MAX_FPS = 30
_MILLISECOND = Fraction(1, 1000)
_SLACK = _RATE // 20
"""Samples by which the sound may stray from its timestamps."""
_STEPS_BACK = (0, 3, 12, 60)
"""Seconds before the wanted time to seek to, in turn. In a file without an index, a seek may land after it."""
_QUICK = {"deadline": "realtime", "cpu-used": "-12", "lag-in-frames": "0"}


@dataclass(frozen=True)
class Playable:
    """A film's file. `seconds` is 0 if it states no length."""

    path: Path
    seconds: float
    has_picture: bool
    has_sound: bool

    @classmethod
    def of(cls, path: Path) -> "Playable":
        with opened(path) as container:
            picture, sound = bool(_picture(container)), bool(_sound(container))
            if not (picture or sound):
                raise FileError(f"{path} has neither picture nor sound")
            return cls(path, (container.duration or 0) / av.time_base, picture, sound)

    @property
    def mime_type(self) -> str:
        codecs = ",".join(["vp8"] * self.has_picture + ["opus"] * self.has_sound)
        return f'{"video" if self.has_picture else "audio"}/webm; codecs="{codecs}"'

    def clip(self, start: int, seconds: int) -> Generator[bytes, None, None]:
        """The clip's bytes as they are made. Its own time starts at 0."""
        made = _Pipe()
        options = {"live": "1", "cluster_time_limit": "100", "flush_packets": "1"}
        with opened(self.path) as seen, opened(self.path) as heard, av.open(made, "w", "webm", options) as clip:
            fps = 25
            if picture := _picture(seen):
                fps = _frame_rate(picture)
                video = clip.add_stream("libvpx", fps, _QUICK)
                assert isinstance(video, VideoStream)
                video.width, video.height = _size(picture, _WIDTH)
                video.codec_context.time_base = _MILLISECOND
                video.bit_rate, video.gop_size, video.thread_count = 1_500_000, fps, 1
                frames = _pictures(seen, picture, start, fps, video.width, video.height)
            if self.has_sound:
                audio = clip.add_stream("libopus", _RATE, {"compression_level": "3"}, layout="stereo")
                samples = _Samples(heard, start)
            for number in range(seconds * fps):
                if picture:
                    frame = next(frames)
                    frame.pts, frame.time_base = _timestamp(number, fps), _MILLISECOND
                    clip.mux(video.encode(frame))
                if self.has_sound:
                    clip.mux(audio.encode(samples.until((number + 1) * _RATE // fps)))
                yield from made.take()
            for stream in clip.streams:
                clip.mux(stream.encode(None))  # type: ignore[attr-defined]  # each is of sound or of video
        yield from made.take()

    def still(self, time: float) -> bytes:
        """A small JPEG of the picture at this time."""
        with opened(self.path) as container:
            if not (picture := _picture(container)):
                raise FileError(f"{self.path} has no picture")
            encoder = av.CodecContext.create("mjpeg", "w")
            encoder.width, encoder.height = _size(picture, _STILL_WIDTH)
            encoder.pix_fmt, encoder.time_base, encoder.qmax = "yuvj420p", Fraction(1, 25), 5
            frame = next(_pictures(container, picture, time, 25, encoder.width, encoder.height))
            return b"".join(map(bytes, encoder.encode(frame) + encoder.encode(None)))


class _Pipe(io.RawIOBase):
    """Collects what the muxer writes."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._parts.append(bytes(data))
        return len(data)

    def take(self) -> list[bytes]:
        data, self._parts = b"".join(self._parts), []
        return [data] if data else []


def _picture(container: InputContainer) -> VideoStream | None:
    """The film's picture, which is not a cover."""
    films = (each for each in container.streams.video if not each.disposition & Disposition.attached_pic)
    return next((each for each in films if each.codec_context and each.width and each.height), None)


def _sound(container: InputContainer) -> av.AudioStream | None:
    return dialogue_track(container) or next((each for each in container.streams.audio if each.codec_context), None)


def _frame_rate(picture: VideoStream) -> int:
    """The film's rate as a whole number. 50 and 60 frames a second are halved."""
    rate = round(picture.guessed_rate or picture.average_rate or 25)
    return max(min(rate // 2 if rate > _MAX_FPS else rate, _MAX_FPS), 12)


def _timestamp(number: int, fps: int) -> int:
    """A frame's time in milliseconds, moved to 2 or 12 past a multiple of 20.

    FFmpeg sorts each 20 ms packet of Opus 7 ms before the time that it then writes. A frame in between would be out of
    order, which Chromium refuses.
    """
    return round(number * 100 / fps) * 10 + 2


def _size(picture: VideoStream, widest: int) -> tuple[int, int]:
    """An even size with square pixels, in which the longer side is at most `widest`."""
    width, height = picture.width * float(picture.sample_aspect_ratio or 1), picture.height
    scale = min(widest / max(width, height), 1)
    return max(round(width * scale / 2), 1) * 2, max(round(height * scale / 2), 1) * 2


def _from(container: InputContainer, stream: Stream, time: float) -> Iterator["av.Packet[Any]"]:
    """A stream's packets from a key frame at or before this timestamp, if there is one."""
    for each in container.streams:
        each.discard = Discard.default if each.index == stream.index else Discard.all
    assert stream.time_base
    for back in _STEPS_BACK:
        with suppress(av.FFmpegError):
            container.seek(int(max(time - back, 0) / stream.time_base), stream=stream)
        found = packets(container, stream)
        first = next((packet for packet in found if packet.is_keyframe), None)
        if first and ((first.pts or 0) * stream.time_base <= time or time <= back or back == _STEPS_BACK[-1]):
            return chain([first], found)
    return iter(())


def _decoded(container: InputContainer, picture: VideoStream, time: float) -> Iterator[av.VideoFrame]:
    """The frames from a little before this timestamp on. Earlier ones are decoded only if later ones need them."""
    picture.thread_type = "AUTO"
    for packet in chain(_from(container, picture, time), [None]):
        early = packet and packet.pts is not None and packet.time_base and packet.pts * packet.time_base < time - 0.1
        picture.codec_context.skip_frame = "NONREF" if early else "DEFAULT"
        with suppress(av.FFmpegError):
            yield from picture.decode(packet)


def _pictures(
    container: InputContainer, picture: VideoStream, start: float, fps: int, width: int, height: int
) -> Iterator[av.VideoFrame]:
    """What is on screen at `start`, and then `fps` times a second for ever."""
    start += zero(container)
    scaler, latest, given = av.video.reformatter.VideoReformatter(), None, 0

    def scaled(frame: av.VideoFrame | None) -> av.VideoFrame:
        frame = frame or av.VideoFrame.from_ndarray(np.zeros((height, width, 3), np.uint8))
        frame = scaler.reformat(frame, width, height, "yuv420p", interpolation="FAST_BILINEAR", threads=1)
        frame.pict_type = av.video.frame.PictureType.NONE
        return frame

    for frame in _decoded(container, picture, start):
        due = given + 1 if frame.pts is None else round((frame.time - start) * fps)
        if due > given:
            yield from repeat(scaled(latest or frame), due - given)
            given = due
        latest = frame
    yield from repeat(scaled(latest))


class _Samples:
    """The film's sound in stereo from a given second on."""

    def __init__(self, container: InputContainer, start: int) -> None:
        self._pieces = self._read(container, start + zero(container))
        self._waiting = np.zeros((2, 0), np.float32)
        self._given = 0

    def until(self, end: int) -> av.AudioFrame:
        """The next samples, up to the one with this number."""
        size = end - self._given
        while self._waiting.shape[1] < size:
            self._waiting = np.hstack([self._waiting, next(self._pieces, np.zeros((2, size), np.float32))])
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(self._waiting[:, :size]), "fltp", "stereo")
        frame.sample_rate, frame.time_base, frame.pts = _RATE, Fraction(1, _RATE), self._given
        self._waiting, self._given = self._waiting[:, size:], end
        return frame

    @staticmethod
    def _read(container: InputContainer, start: float) -> Iterator[np.ndarray]:
        track = _sound(container)
        assert track
        given, kind, resampler = 0, None, av.AudioResampler()
        for packet in _from(container, track, start - 0.2):
            with suppress(av.FFmpegError):
                for frame in track.decode(packet):
                    if kind != (kind := (frame.format.name, frame.layout.name, frame.rate)):
                        resampler = av.AudioResampler("fltp", "stereo", _RATE)
                    ahead = 0 if frame.time is None else round((frame.time - start) * _RATE) - given
                    ahead = ahead if abs(ahead) > _SLACK or not given else 0
                    yield from (np.zeros((2, min(_RATE, ahead - at)), np.float32) for at in range(0, ahead, _RATE))
                    given += max(ahead, 0)
                    frame.pts = None
                    for converted in resampler.resample(frame):
                        piece = converted.to_ndarray()[:, max(-ahead, 0) :]
                        given += piece.shape[1]
                        yield piece
