"""The supported formats, and detecting a file's format from its content."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from subtrans.errors import FileError, UsageError
from subtrans.formats import blocks, frames, substation
from subtrans.formats.cue import Cue, Document
from subtrans.formats.document import split_lines
from subtrans.formats.encoding import decode
from subtrans.formats.markup import Markup
from subtrans.formats.timing import is_damaged, read_timing
from subtrans.support.files import read_bytes

MAX_BYTES = 50_000_000
MAX_LINES = 3_000_000


@dataclass(frozen=True, slots=True)
class Format:
    recognises: Callable[[str], object]
    """Whether a line shows that its file is of this format."""
    read: Callable[[str, str, float | None], Document]
    write: Callable[[Iterable[Cue], float | None], str]
    markup: Markup


def _substation(dialect: str) -> Format:
    start = re.compile(r"[\s\ufeff]*+(?:\[(?:Script Info|V4\+? Styles|Events)\]|Dialogue:.{0,12},\d:)", re.IGNORECASE)
    write = partial(substation.write_substation, dialect=dialect)
    return Format(start.match, substation.read_substation, write, substation.SUBSTATION)


FORMATS = {
    ".srt": Format(
        lambda line: read_timing(line) or is_damaged(line), blocks.read_srt, blocks.write_srt, blocks.SUBRIP
    ),
    ".vtt": Format(re.compile(r"[\s\ufeff]*+WEBVTT").match, blocks.read_vtt, blocks.write_vtt, blocks.WEBVTT),
    ".ass": _substation("ass"),
    ".ssa": _substation("ssa"),
    ".sub": Format(frames.MICRODVD_LINE.match, frames.read_microdvd, frames.write_microdvd, frames.MICRODVD),
    ".mpl": Format(frames.MPL2_LINE.match, frames.read_mpl2, frames.write_mpl2, frames.MPL2),
}
SUFFIXES = (*FORMATS, ".txt")
"""The endings of the files that subtrans reads. `.txt` may hold any of the formats."""

_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body)\b", re.IGNORECASE)


def read(path: Path, encoding: str | None = None, fps: float | None = None, language: str | None = None) -> Document:
    """The subtitles in a file. Their `language`, if it is known, helps to tell the encoding."""
    return load(read_bytes(path, MAX_BYTES), str(path), encoding, fps, language)


def load(
    data: bytes, name: str, encoding: str | None = None, fps: float | None = None, language: str | None = None
) -> Document:
    _check_size(len(data), name)
    text = decode(data, name, encoding, language)
    return parse(text, f"{name} (read with --encoding {encoding})" if encoding else name, fps)


def parse(text: str, name: str, fps: float | None = None) -> Document:
    """The subtitles in `text`, in the format of the first line that shows one. `name` is for messages."""
    if fps is not None and not (math.isfinite(fps) and 1 <= fps <= 1000):
        raise UsageError(f"--fps must be a frame rate such as 23.976 or 25, not {fps:g}")
    _check_size(len(text), name)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise FileError(f"{name} is not a subtitle file: it has more than the limit of {MAX_LINES:,} lines")
    document = _recognise(text, name).read(text, name, fps)
    if not document.cues:
        raise FileError(f"{name} has no subtitles in it, only a header")
    return document


def _recognise(text: str, name: str) -> Format:
    if not text.replace("\ufeff", "").strip():
        raise FileError(f"{name} is not a subtitle file: it is empty")
    for line in split_lines(text):
        for candidate in reversed(FORMATS.values()):  # SRT last: its pattern may match anywhere in a line
            if candidate.recognises(line.text):
                return candidate
        if _WEB_PAGE.search(line.text):
            raise FileError(f"{name} is not a subtitle file: it is a web page; download the file itself")
    raise FileError(f"{name} is not a subtitle file: it has no cues of SRT, WebVTT, ASS/SSA, MicroDVD or MPL2")


def _check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise FileError(f"{name} is not a subtitle file: it is larger than the limit of {MAX_BYTES / 1e6:g} MB")
