"""MicroDVD and MPL2: a cue on each line, timed in frames or in tenths of a second."""

import re
from collections.abc import Iterable, Iterator

from subtrans.errors import UsageError
from subtrans.formats.codes import MicroDvdMarkup, Mpl2Markup
from subtrans.formats.cue import Cue
from subtrans.formats.document import Slot, SourceFile, line_error, open_end, raw_text, split_lines
from subtrans.formats.markup import Markup
from subtrans.formats.timing import read_timing

MICRODVD, MPL2 = MicroDvdMarkup(), Mpl2Markup()
MICRODVD_LINE = re.compile(r"[\s\ufeff]*+\{ *(-?\d{1,9}) *\} *\{ *+(-?\d{1,9})? *\} *")
MPL2_LINE = re.compile(r"[\s\ufeff]*+\[ *(-?\d{1,9}) *\] *\[ *+(-?\d{1,9})? *\] *")

_CUE_LIKE = re.compile(r"\s*+(?:[{\[] *\d|.{0,12}[}\]][{\[]\d)")
_RATE = re.compile(r"(\d{1,3}(?:[.,]\d+)?) *(?:fps)?\s*", re.IGNORECASE)
_USUAL_FPS = 23.976
"""The frame rate assumed for pauses and reading speed when none is stated. It is never written to a file."""
_MPL2_RATE = 10

_Entry = tuple[int, int | None, Slot]


def read_microdvd(source: str, name: str, fps: float | None) -> SourceFile:
    entries = list(_entries(source, name, MICRODVD_LINE))
    if entries and (stated := _stated_rate(source, entries[0])):
        entries, fps = entries[1:], fps or stated
    return _document(source, entries, fps or _USUAL_FPS, MICRODVD, ".sub", fps)


def read_mpl2(source: str, name: str, fps: float | None) -> SourceFile:
    return _document(source, list(_entries(source, name, MPL2_LINE)), _MPL2_RATE, MPL2, ".mpl", fps)


def write_microdvd(cues: Iterable[Cue], fps: float | None) -> str:
    if fps is None:
        raise UsageError("MicroDVD counts frames: give the video's frame rate with --fps")
    return f"{{1}}{{1}}{fps:g}\n" + "".join(_line(cue, fps, MICRODVD, "{{{}}}{{{}}}{}\n") for cue in cues)


def write_mpl2(cues: Iterable[Cue], fps: float | None) -> str:
    return "".join(_line(cue, _MPL2_RATE, MPL2, "[{}][{}]{}\n") for cue in cues)


def _line(cue: Cue, rate: float, markup: Markup, template: str) -> str:
    start, end = (max(round(time * rate / 1000), 0) for time in (cue.start, cue.end))
    return template.format(start, end, markup.write(cue.text))


def _entries(source: str, name: str, pattern: re.Pattern[str]) -> Iterator[_Entry]:
    for line in split_lines(source):
        if match := pattern.match(line.text):
            yield int(match[1]), int(match[2]) if match[2] else None, Slot(line.start + match.end(), line.end)
        elif _CUE_LIKE.match(line.text) or read_timing(line.text):
            raise line_error(name, line, "expected a cue like {120}{180}Text or [50][75]Text, but found")


def _stated_rate(source: str, entry: _Entry) -> float | None:
    """The frame rate in a first line such as `{1}{1}23.976`."""
    start, end, slot = entry
    match = _RATE.fullmatch(raw_text(source, slot))
    return float(match[1].replace(",", ".")) if match and max(start, end or 0) <= 1 else None


def _document(
    source: str, entries: list[_Entry], rate: float, markup: Markup, suffix: str, fps: float | None
) -> SourceFile:
    starts = [round(start * 1000 / rate) for start, _, _ in entries]
    cues = []
    for index, (_, last, slot) in enumerate(entries):
        start = starts[index]
        end = open_end(start, starts[index + 1 : index + 2]) if last is None else round(last * 1000 / rate)
        cues.append(Cue(start, end, markup.read(raw_text(source, slot)).text))
    return SourceFile(source, tuple(cues), tuple(slot for _, _, slot in entries), markup, suffix, fps)
