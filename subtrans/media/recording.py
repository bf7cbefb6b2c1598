"""A film's dialogue track, decoded once, so that any part of it can be had again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import IO

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer

from subtrans.errors import FileError
from subtrans.media.container import opened
from subtrans.media.pitch import HOP, Contour, trace
from subtrans.media.sound import RATE, Floats, dialogue_track, samples
from subtrans.support.files import file_errors

_STORED = np.dtype(np.float16)
_lock = Lock()


@dataclass(frozen=True)
class Recording:
    """The samples lie in a temporary file, which has no name and takes 115 MB for an hour."""

    contour: Contour
    _file: IO[bytes]

    def cut(self, start: int, end: int) -> Floats:
        """The samples of these frames."""
        with _lock:
            self._file.seek(start * HOP * _STORED.itemsize)
            return np.frombuffer(self._file.read((end - start) * HOP * _STORED.itemsize), _STORED).astype(np.float32)


def check_track(path: Path) -> None:
    """Raise now the error that `recorded` would raise for a file without usable sound."""
    with opened(path) as container:
        _track(container, path)


def _track(container: InputContainer, path: Path) -> AudioStream:
    if track := dialogue_track(container):
        return track
    if not container.streams.audio:
        raise FileError(f"{path} has no sound track")
    raise FileError(
        f"{path} has no sound track with the actors' own voices; a commentary, a voice-over or a track in "
        "another language is not used, unless that is marked as the original"
    )


@contextmanager
def recorded(path: Path, progress: Callable[[float], None]) -> Iterator[Recording]:
    """Decode a file's dialogue. `progress` is told the share that is done."""
    with file_errors("keep a temporary copy of the sound of", path), TemporaryFile() as file:
        with opened(path) as container:
            track = _track(container, path)
            size = max((container.duration or 0) / av.time_base, 1) * RATE * _STORED.itemsize

            def kept(piece: Floats) -> Floats:
                progress(min(file.tell() / size, 1))
                file.write(piece.astype(_STORED).tobytes())
                return piece

            contour = trace(map(kept, samples(container, track)))
        yield Recording(contour, file)
