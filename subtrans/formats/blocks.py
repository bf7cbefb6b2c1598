"""SRT and WebVTT: blocks of an optional number, a timing line and text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from subtrans.formats.cue import Cue
from subtrans.formats.document import Line, Slot, SourceFile, line_error, raw_text, split_lines
from subtrans.formats.markup import Markup
from subtrans.formats.tags import SubRipMarkup, WebVttMarkup, voices
from subtrans.formats.timing import BLANKS, has_trailing_text, is_damaged, read_time, read_timing, write_timing

SUBRIP, WEBVTT = SubRipMarkup(), WebVttMarkup()

_NUMBER = re.compile(rf"[{BLANKS}]*+#?(\d{{1,9}})\.?[{BLANKS}]*")
_ARROW = re.compile(r"\s*+\d\S*+\s*+-->|\d[^\s>]*-->")
_ASIDE = re.compile(r"\ufeff?(?:NOTE|STYLE|REGION|WEBVTT)(?:\s|$)")
_HEADER = re.compile(r"^\ufeff?(?:WEBVTT(?:\s*$| +- | FILE)|X-TIMESTAMP-MAP=)|(?<=[^\sA-Z(\"'])\ufeff?WEBVTT\s*$")
"""A WebVTT header. In concatenated files it may follow a cue with no blank line, or even on the same line."""
_CLOCK = re.compile(r"X-TIMESTAMP-MAP=(?=.*MPEGTS:(\d{1,12}))(?=.*LOCAL:([\d:.]+))")
_LANGUAGE_HEADER = re.compile(r"([\r\n]Language *: *)[^\r\n]+", re.IGNORECASE)
_ENGLISH_TAG = re.compile(r"(<lang(?:\.[^\s<>]*)? +)eng?(?:-\w+)* *>", re.IGNORECASE)
_PLACE = re.compile(r"\b(?:line|region):\S+")
_TICKS = 90
"""MPEG's clock ticks in a millisecond."""


def read_srt(source: str, name: str, fps: float | None) -> SourceFile:
    return _read(source, name, fps, SUBRIP, ".srt")


def read_vtt(source: str, name: str, fps: float | None) -> SourceFile:
    return _read(source, name, fps, WEBVTT, ".vtt")


def write_srt(cues: Iterable[Cue], fps: float | None) -> str:
    return "".join(f"{number}\n{_block(cue, SUBRIP, ',')}" for number, cue in enumerate(cues, 1))


def write_vtt(cues: Iterable[Cue], fps: float | None) -> str:
    return "WEBVTT\n\n" + "".join(_block(cue, WEBVTT, ".") for cue in cues)


def relabel_vtt(source: str, language: str) -> str:
    """The file with `language` in its `Language:` header, and in the `<lang>` tags that said English."""
    header, *rest = re.split("(?=-->)", source, maxsplit=1)
    header = _LANGUAGE_HEADER.sub(rf"\g<1>{language}", header)
    return header + _ENGLISH_TAG.sub(rf"\g<1>{language}>", "".join(rest))


def _block(cue: Cue, markup: Markup, separator: str) -> str:
    return "\n".join(filter(None, [write_timing(cue.start, cue.end, separator), markup.write(cue.text)])) + "\n\n"


def _read(source: str, name: str, fps: float | None, markup: Markup, suffix: str) -> SourceFile:
    lines = list(split_lines(source))
    timings = {index: times for index, line in enumerate(lines) if (times := read_timing(line.text))}
    bounds = [*timings, len(lines)]
    header = lines[: bounds[0]]
    _check(header, 0, name, after_blank=True)
    number = next((_number(line) for line in reversed(header) if not _is_blank(line)), None)
    cues: list[Cue] = []
    slots, clocks = [], [_clock(header)]
    for index, following in pairwise(bounds):
        body = lines[index + 1 : following]
        text, next_number = _split_body(body, number, following == len(lines), markup is WEBVTT)
        _check(body, number, name, after_blank=False)
        number = next_number
        slots.append(_slot(lines[index], _before_asides(text) if markup is WEBVTT else text))
        styled = markup.read(raw_text(source, slots[-1])).text
        if not styled.plain and has_trailing_text(lines[index].text):
            raise line_error(name, lines[index], "a cue's text belongs on the line below its times")
        cues.append(Cue(*timings[index], styled, voices(styled), region=" ".join(_PLACE.findall(lines[index].text))))
        clocks.append(_clock(body))
    return SourceFile(source, tuple(_on_one_clock(cues, clocks)), tuple(slots), markup, suffix, fps)


def _split_body(body: list[Line], number: int | None, last: bool, webvtt: bool) -> tuple[list[Line], int | None]:
    """Split the lines between two timing lines into the first cue's text and the second cue's number."""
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
    else:  # `1984` may be text, so a number is taken for the next cue's only if two of these three clues agree
        is_label = after_blank + before_timing + (number is not None) >= 2
    return (body[:index], found) if is_label else (body, None)


def _check(lines: Sequence[Line], number: int | None, name: str, after_blank: bool) -> None:
    """Raise an error for a damaged timing line, which would otherwise be read as the previous cue's text."""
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
    """The lines up to WebVTT's first NOTE, STYLE or REGION block, or up to a repeated header."""
    for index, line in enumerate(lines):
        if header := _HEADER.search(line.text):
            return [*lines[:index], line._replace(text=line.text[: header.start()])]
        if index and _is_blank(lines[index - 1]) and _ASIDE.match(line.text):
            return lines[:index]
    return lines


def _clock(lines: Iterable[Line]) -> int | None:
    """A streamed segment's offset in its video, in milliseconds, if one of these lines is an X-TIMESTAMP-MAP."""
    found = [match for line in lines if (match := _CLOCK.match(line.text))]
    return int(found[-1][1]) // _TICKS - (read_time(found[-1][2]) or 0) if found else None


def _on_one_clock(cues: Sequence[Cue], clocks: Sequence[int | None]) -> Iterator[Cue]:
    """The cues on one timeline, since concatenated segments may each count from 0.

    `clocks` holds the offset stated just before each cue, or `None`.
    """
    first, shift, latest = clocks[0], 0, 0
    for cue, clock in zip(cues, clocks, strict=False):
        if first is not None and clock is not None and cue.start + shift < latest:
            shift = max(shift, clock - first)
        latest = cue.start + shift
        yield replace(cue, start=cue.start + shift, end=cue.end + shift) if shift else cue


def _number(line: Line) -> int | None:
    match = _NUMBER.fullmatch(line.text)
    return int(match[1]) if match else None


def _is_blank(line: Line) -> bool:
    return not line.text.strip(BLANKS).strip()
