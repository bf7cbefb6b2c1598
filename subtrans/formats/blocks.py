"""SRT and WebVTT: blocks of an optional number, a timing line and text."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from subtrans.formats.cue import Cue
from subtrans.formats.document import Line, Slot, SourceFile, line_error, raw_text, split_lines
from subtrans.formats.markup import Markup
from subtrans.formats.tags import SubRipMarkup, WebVttMarkup, voices
from subtrans.formats.timing import BLANKS, has_trailing_text, is_damaged, read_timing, write_timing

SUBRIP, WEBVTT = SubRipMarkup(), WebVttMarkup()

_NUMBER = re.compile(rf"[{BLANKS}]*+#?(\d{{1,9}})\.?[{BLANKS}]*")
_ARROW = re.compile(r"\s*+\d\S*+\s*+-->|\d[^\s>]*-->")
_ASIDE = re.compile(r"\ufeff?(?:NOTE|STYLE|REGION|WEBVTT)(?:\s|$)")


def read_srt(source: str, name: str, fps: float | None) -> SourceFile:
    return _read(source, name, fps, SUBRIP, ".srt")


def read_vtt(source: str, name: str, fps: float | None) -> SourceFile:
    return _read(source, name, fps, WEBVTT, ".vtt")


def write_srt(cues: Iterable[Cue], fps: float | None) -> str:
    return "".join(f"{number}\n{_block(cue, SUBRIP, ',')}" for number, cue in enumerate(cues, 1))


def write_vtt(cues: Iterable[Cue], fps: float | None) -> str:
    return "WEBVTT\n\n" + "".join(_block(cue, WEBVTT, ".") for cue in cues)


def _block(cue: Cue, markup: Markup, separator: str) -> str:
    return "\n".join(filter(None, [write_timing(cue.start, cue.end, separator), markup.write(cue.text)])) + "\n\n"


def _read(source: str, name: str, fps: float | None, markup: Markup, suffix: str) -> SourceFile:
    lines = list(split_lines(source))
    timings = {index: times for index, line in enumerate(lines) if (times := read_timing(line.text))}
    bounds = [*timings, len(lines)]
    header = lines[: bounds[0]]
    _check(header, 0, name, after_blank=True)
    number = next((_number(line) for line in reversed(header) if not _is_blank(line)), None)
    cues, slots = [], []
    for index, following in pairwise(bounds):
        body = lines[index + 1 : following]
        text, next_number = _split_body(body, number, following == len(lines), markup is WEBVTT)
        _check(body, number, name, after_blank=False)
        number = next_number
        slots.append(_slot(lines[index], _before_asides(text) if markup is WEBVTT else text))
        styled = markup.read(raw_text(source, slots[-1])).text
        if not styled.plain and has_trailing_text(lines[index].text):
            raise line_error(name, lines[index], "a cue's text belongs on the line below its times")
        cues.append(Cue(*timings[index], styled, voices(styled)))
    return SourceFile(source, tuple(cues), tuple(slots), markup, suffix, fps)


def _split_body(body: list[Line], number: int | None, last: bool, webvtt: bool) -> tuple[list[Line], int | None]:
    """Part the lines between two timing lines into the first cue's text and the second cue's number."""
    filled = [index for index, line in enumerate(body) if not _is_blank(line)]
    if not filled:
        return [], None
    index = filled[-1]
    found = _number(body[index])
    after_blank = index > 0 and _is_blank(body[index - 1])
    before_timing = not last and index == len(body) - 1
    if last:  # a file that breaks off after a number
        is_label = after_blank and number is not None and found == number + 1
    elif found is None:
        is_label = webvtt and after_blank and before_timing
    else:  # `1984` may be text, so it takes two signs to make it a cue's number
        is_label = after_blank + before_timing + (number is not None) >= 2
    return (body[:index], found) if is_label else (body, None)


def _check(lines: Sequence[Line], number: int | None, name: str, after_blank: bool) -> None:
    """Refuse a cue whose timing line cannot be read, which would otherwise pass for text."""
    numbered = False
    for line in lines:
        blank = _is_blank(line)
        if is_damaged(line.text) or (numbered and not blank) or (after_blank and _ARROW.match(line.text)):
            raise line_error(name, line, "expected times like 00:01:02,500 --> 00:01:04,000, but found")
        numbered = after_blank and number is not None and _number(line) == number + 1
        after_blank = blank


def _slot(timing: Line, lines: Sequence[Line]) -> Slot:
    text = [line for line in lines if not _is_blank(line)]
    if not text:
        return Slot(timing.end, timing.end, timing.newline, lead=timing.newline)
    return Slot(text[0].start, text[-1].end, timing.newline)


def _before_asides(lines: list[Line]) -> list[Line]:
    """The lines up to WebVTT's first NOTE, STYLE or REGION block."""
    for index, (previous, line) in enumerate(pairwise(lines)):
        if _is_blank(previous) and _ASIDE.match(line.text):
            return lines[:index]
    return lines


def _number(line: Line) -> int | None:
    match = _NUMBER.fullmatch(line.text)
    return int(match[1]) if match else None


def _is_blank(line: Line) -> bool:
    return not line.text.strip(BLANKS).strip()
