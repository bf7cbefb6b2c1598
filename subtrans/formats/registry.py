"""The supported formats, and detecting a file's format from its content."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from subtrans.errors import FileError, SubtransError, UsageError
from subtrans.formats import blocks, frames, imports, sami, substation, unsupported
from subtrans.formats.cue import Cue, Document
from subtrans.formats.document import split_lines
from subtrans.formats.encoding import decode
from subtrans.formats.markup import Markup
from subtrans.formats.timing import is_damaged, read_timing
from subtrans.formats.ttml.reading import read_ttml
from subtrans.formats.ttml.writing import IMSC, relabel_ttml, write_imsc
from subtrans.support.files import is_stream, kind, read_bytes

MAX_BYTES = 50_000_000
MAX_LINES = 3_000_000


Reader = Callable[[str, str, float | None], Document]


@dataclass(frozen=True, slots=True)
class Format:
    recognises: Callable[[str], object]
    """Whether a line shows that its file is of this format."""
    read: Reader
    write: Callable[[Iterable[Cue], float | None], str]
    markup: Markup
    relabel: Callable[[str, str], str] = lambda content, language: content
    """Changes the language that a file says it is in."""


def _substation(dialect: str) -> Format:
    start = re.compile(r"[\s\ufeff]*+(?:\[(?:Script Info|V4\+? Styles|Events)\]|Dialogue:.{0,12},\d:)", re.IGNORECASE)
    write = partial(substation.write_substation, dialect=dialect)
    return Format(start.match, substation.read_substation, write, substation.SUBSTATION, substation.relabel_substation)


_TTML_ROOT = re.compile(
    r"(?:\s++|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*+)?>)*+<(?:[\w.-]+:)?tt[\s>]", re.DOTALL
)

FORMATS = {
    ".srt": Format(
        lambda line: read_timing(line) or is_damaged(line), blocks.read_srt, blocks.write_srt, blocks.SUBRIP
    ),
    ".vtt": Format(
        re.compile(r"[\s\ufeff]*+WEBVTT").match, blocks.read_vtt, blocks.write_vtt, blocks.WEBVTT, blocks.relabel_vtt
    ),
    ".ass": _substation("ass"),
    ".ssa": _substation("ssa"),
    ".sub": Format(frames.MICRODVD_LINE.match, frames.read_microdvd, frames.write_microdvd, frames.MICRODVD),
    ".mpl": Format(frames.MPL2_LINE.match, frames.read_mpl2, frames.write_mpl2, frames.MPL2),
    ".ttml": Format(_TTML_ROOT.match, read_ttml, write_imsc, IMSC, relabel_ttml),
}
_TTML_ENDINGS = (".dfxp", ".itt", ".xml")
SUFFIXES = (*FORMATS, ".dfxp", ".itt", ".txt")
"""The endings of subtitle files that subtrans reads and writes. `.txt` may hold any of the formats."""
WRITTEN = (*SUFFIXES, ".xml")
"""The endings that an output may have."""
READ = (*WRITTEN, ".stl", ".scc", ".smi", ".sami", ".sbv")
"""The endings that an input may have."""
_NOT_ONLY_SUBTITLES = (".txt", ".xml", ".stl")
_IMPORTS: tuple[tuple[Callable[[str], object], Reader], ...] = (
    (imports.SCC_START.match, imports.read_scc),
    (imports.SBV_TIMES.match, imports.read_sbv),
    (sami.SAMI_START.search, sami.read_sami),
)

_NAMES = "SRT, WebVTT, TTML, ASS/SSA, MicroDVD, MPL2, EBU STL, SCC, SAMI or SBV"
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body)\b", re.IGNORECASE)


def format_suffix(suffix: str) -> str:
    """The usual ending of the format that files with this ending hold: `.ttml` for `.DFXP`."""
    return ".ttml" if suffix.lower() in _TTML_ENDINGS else suffix.lower()


def output_suffix(suffix: str) -> str:
    """The ending of a file's translation: its own if that can be written, and otherwise SRT's."""
    return suffix if suffix.lower() in WRITTEN else ".srt"


def is_subtitle_file(path: Path) -> bool:
    """Judged by the ending. A `.txt`, `.xml` or `.stl` must be readable too, and a `.sub` with an `.idx` is VobSub."""
    suffix = path.suffix.lower()
    if suffix not in READ or is_stream(path):
        return False
    if suffix in _NOT_ONLY_SUBTITLES:
        try:
            return bool(read(path).cues)
        except SubtransError:
            return False
    return not (suffix == ".sub" and kind(path.with_suffix(".idx")))


def read(path: Path, encoding: str | None = None, fps: float | None = None, language: str | None = None) -> Document:
    """The subtitles in a file. Their `language`, if it is known, helps to tell the encoding."""
    return load(read_bytes(path, MAX_BYTES), str(path), encoding, fps, language)


def load(
    data: bytes, name: str, encoding: str | None = None, fps: float | None = None, language: str | None = None
) -> Document:
    _check_size(len(data), name)
    if imports.STL_START.match(data):
        return _filled(imports.read_stl(data, name, fps), name)
    unsupported.refuse_binary(data, name)
    text = decode(data, name, encoding, language)
    return parse(text, f"{name} (read with --encoding {encoding})" if encoding else name, fps)


def parse(text: str, name: str, fps: float | None = None) -> Document:
    """The subtitles in `text`, in the format of the first line that shows one. `name` is for messages."""
    if fps is not None and not (math.isfinite(fps) and 1 <= fps <= 1000):
        raise UsageError(f"--fps must be a frame rate such as 23.976 or 25, not {fps:g}")
    _check_size(len(text), name)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise FileError(f"{name} is not a subtitle file: it has more than the limit of {MAX_LINES:,} lines")
    return _filled(_recognise(text, name)(text, name, fps), name)


def _filled(document: Document, name: str) -> Document:
    if not document.cues:
        raise FileError(f"{name} has no subtitles in it, only a header")
    return document


def _recognise(text: str, name: str) -> Reader:
    if not text.replace("\ufeff", "").strip():
        raise FileError(f"{name} is not a subtitle file: it is empty")
    if _TTML_ROOT.match(text):
        return read_ttml
    readers = [*_IMPORTS, *((each.recognises, each.read) for each in reversed(FORMATS.values()))]
    for line in split_lines(text):
        for recognises, reader in readers:  # SRT last: its pattern may match anywhere in a line
            if recognises(line.text):
                return reader
        if _WEB_PAGE.search(line.text):
            if sami.SAMI_START.search(text):
                return sami.read_sami
            unsupported.refuse_text(text, name)
            if text.lstrip().startswith("<?xml") and "<html" not in text.lower():
                break
            raise FileError(f"{name} is not a subtitle file: it is a web page; download the file itself")
    unsupported.refuse_text(text, name)
    raise FileError(f"{name} is not a subtitle file: it has no cues of {_NAMES}")


def _check_size(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise FileError(f"{name} is not a subtitle file: it is larger than the limit of {MAX_BYTES / 1e6:g} MB")
