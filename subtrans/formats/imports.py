"""The formats that are read but not written: EBU STL, SCC, SAMI and SBV. Each becomes SRT as it is read."""

import io
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from subtrans.errors import FileError
from subtrans.formats.blocks import SUBRIP, read_srt, write_srt
from subtrans.formats.cue import Cue, Styled
from subtrans.formats.document import SourceFile, line_error, split_lines
from subtrans.formats.timing import read_time
from subtrans.formats.ttml.reading import read_ttml

STL_START = re.compile(rb".{3}STL\d\d\.01", re.DOTALL)
SCC_START = re.compile(r"\s*+Scenarist_SCC")
SBV_TIMES = re.compile(r"\s*+(\d{1,3}:\d\d:\d\d\.\d{1,3}) ?, ?(\d{1,3}:\d\d:\d\d\.\d{1,3})\s*$")

_STL_HEADER, _STL_BLOCK = 1024, 128
_SCC_LINE = re.compile(r"\s*+(\d\d[:;.,]\d\d[:;.,]\d\d[:;.,]\d\d)((?:\s++[0-9a-fA-F]{4})*+)\s*+$")
_SBV_LIKE = re.compile(r"\s*+\d+:\d\d:\d\d\S*,\s*\d+:\d\d\S*\s*$")


def read_stl(data: bytes, name: str, fps: float | None) -> SourceFile:
    """Times count from the programme's start, often 10:00:00:00. Comments and the slate before it are left out."""
    from ttconv.stl.config import STLReaderConfiguration  # type: ignore[import-untyped]
    from ttconv.stl.reader import to_model  # type: ignore[import-untyped]

    if len(data) < _STL_HEADER or (len(data) - _STL_HEADER) % _STL_BLOCK:
        raise FileError(f"{name} is a damaged EBU STL file: it breaks off in the middle of a block")
    blocks = [data[at : at + _STL_BLOCK] for at in range(_STL_HEADER, len(data), _STL_BLOCK)]
    blocks = [block for block in blocks if block[15] != 1]
    start = data[256:264]
    first = bytes(int(start[at : at + 2]) for at in range(0, 8, 2)) if start.isdigit() else b"\xff"
    from_start = 2 * sum(block[5:9] >= first for block in blocks) >= len(blocks) > 0
    config = STLReaderConfiguration(program_start_tc="TCP" if from_start else None)
    header = data[:238] + b"%05d" % max(len(blocks), 1) + data[243:_STL_HEADER]  # files often miscount their blocks
    return _converted(lambda: to_model(io.BytesIO(header + b"".join(blocks)), config), name, "EBU STL", fps)


def read_scc(source: str, name: str, fps: float | None) -> SourceFile:
    from ttconv.scc.reader import to_model  # type: ignore[import-untyped]

    lines = []
    for line in split_lines(source):
        if found := _SCC_LINE.match(line.text):
            lines.append(f"{found[1]}\t{' '.join(found[2].split())}")
        elif line.text.strip() and not SCC_START.match(line.text):  # ttconv would skip it without a word
            raise line_error(name, line, "expected a timecode and groups of four hexadecimal digits, but found")
    return _converted(lambda: to_model("\n".join(lines)), name, "SCC", fps)


def read_sbv(source: str, name: str, fps: float | None) -> SourceFile:
    """YouTube's SBV, and SubViewer, from which it comes."""
    timed: list[tuple[int, int, list[str]]] = []
    for line in split_lines(source):
        if times := SBV_TIMES.match(line.text):
            timed.append((read_time(times[1]) or 0, read_time(times[2]) or 0, []))
        elif _SBV_LIKE.match(line.text):
            raise line_error(name, line, "expected times like 0:01:02.500,0:01:04.000, but found")
        elif timed:
            timed[-1][2].append(line.text.strip().replace("[br]", "\n"))
    return as_subrip([Cue(start, end, SUBRIP.read("\n".join(text)).text) for start, end, text in timed], name, fps)


def as_subrip(cues: list[Cue], name: str, fps: float | None) -> SourceFile:
    """A document of cues whose markup is SRT's."""
    return read_srt(write_srt(cues, fps), name, fps)


def _converted(read: Callable[[], Any], name: str, kind: str, fps: float | None) -> SourceFile:
    """What one of ttconv's readers finds, by way of TTML, which keeps italics, colours and a place at the top."""
    from ttconv.imsc.writer import from_model  # type: ignore[import-untyped]

    with _logged_errors() as errors:
        try:
            xml = io.BytesIO()
            from_model(read()).write(xml, encoding="utf-8")
        except Exception as error:  # ttconv has no errors of its own: damage may raise any
            raise FileError(f"{name} is a damaged {kind} file ({error})") from error
    if errors:
        raise FileError(f"{name} is a damaged {kind} file ({errors[0]})")
    file = read_ttml(xml.getvalue().decode(), name, fps)
    cues = [
        replace(cue, text=_trimmed(SUBRIP.adopt(cue, cue.text, file.markup_at(at)))) for at, cue in enumerate(file.cues)
    ]
    return as_subrip(sorted((cue for cue in cues if cue.text.plain), key=lambda cue: cue.start), name, fps)


def _trimmed(text: Styled) -> Styled:
    return SUBRIP.read(SUBRIP.write(text)).text


@contextmanager
def _logged_errors() -> Iterator[list[str]]:
    """ttconv logs an error where it leaves a subtitle out. Its warnings, which are about layout, are not shown."""
    errors: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            errors.append(record.getMessage())

    logger, handler = logging.getLogger("ttconv"), Collector(logging.ERROR)
    logger.addHandler(handler)
    try:
        yield errors
    finally:
        logger.removeHandler(handler)
