"""Clock times, the timing lines of SRT and WebVTT, and the lines that only look like one."""

import re

BLANKS = " \t\xa0\ufeff\x00\x1a"
"""Characters that a blank line may hold: spaces, the BOM of a concatenated file, and end-of-file padding."""

_TIME = r"-?(?:\d{1,4}: ?\d\d?: ?\d\d?(?:[,.:] ?\d{1,9})?|\d{1,4}:\d\d[,.]\d{1,9})"
_TIMING = re.compile(rf"[{BLANKS}]*+({_TIME})\s*+(?:[-–—]{{1,3}} ?>|→)\s*+({_TIME})(?![^\sX])")
_MINUTES_ONLY = re.compile(r"(\d\d:\d\d) --> (\d\d:\d\d)(?=(?: ++\w++:\S++)*+\s*+$)")
_STAMP = re.compile(r"\d:\d\d?:\d\d?[,.]\d")
_NEAR_ARROW = re.compile(r"\d:\w\w[:,.][\w,.]{1,12}\s{0,9}-->|-->\s{0,9}\w{1,4}:\w\w[:,.]\d")
_TWO_TIMES = re.compile(rf"[{BLANKS}]*+{_TIME}\W{{1,9}}{_TIME}\s*+$")


def read_timing(line: str) -> tuple[int, int] | None:
    """The start and end, in milliseconds, if this is a timing line."""
    match = _TIMING.match(line) or _MINUTES_ONLY.match(line)
    return (_milliseconds(match[1]), _milliseconds(match[2])) if match else None


def read_time(text: str) -> int | None:
    """One time, in milliseconds."""
    return _milliseconds(text.strip()) if re.fullmatch(_TIME, text.strip()) else None


def has_trailing_text(line: str) -> bool:
    """Whether a timing line goes on with more than settings such as `X1:40` and `align:left`."""
    return any(":" not in word for word in _TIMING.sub("", line, count=1).split() if word[0].isalpha())


def is_damaged(line: str) -> bool:
    """Whether a line that `read_timing` rejects was clearly meant as a timing line."""
    return bool(_NEAR_ARROW.search(line) or (_STAMP.search(line) and _TWO_TIMES.match(line)))


def resembles_timing(line: str) -> bool:
    """Whether this parser or another might take the line for the start of a cue."""
    return read_timing(line) is not None or is_damaged(line) or len(_STAMP.findall(line)) > 1


def write_timing(start: int, end: int, separator: str) -> str:
    return f"{write_time(start, separator)} --> {write_time(end, separator)}"


def _milliseconds(time: str) -> int:
    parts = re.findall(r"\d+", time)
    fraction = parts.pop() if len(parts) == 4 or "," in time or "." in time else ""
    seconds = sum(int(part) * 60**place for place, part in enumerate(reversed(parts)))
    return (-1 if time.startswith("-") else 1) * (seconds * 1000 + int(fraction[:3].ljust(3, "0")))


def write_time(time: int, separator: str) -> str:
    seconds, milliseconds = divmod(max(time, 0), 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{separator}{milliseconds:03}"
