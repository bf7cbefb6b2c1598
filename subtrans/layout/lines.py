"""Line breaks. Only spaces are turned into breaks, so positions in the text, and so its markup, stay valid."""

import re
from math import ceil, inf

from subtrans.layout.gaps import gap_cost
from subtrans.layout.limits import Limits

WISH = "\x1f"
"""An optional line break, where the source had a meaningful one. It is kept if the cue then fits, else a space."""

STRETCH = 1.5
"""Text that cannot fit gets longer lines, up to this many times the limit, before it gets more lines."""
UNEVEN = 0.2
"""The cost of each character by which a line is shorter than the next."""
TOP_HEAVY = 0.26
"""The cost of each character by which a line is longer than the next. It is higher: the longer line belongs below."""
MAX_BALANCED = 4
"""Up to this many lines are balanced. More are filled greedily."""

_SPACE = re.compile(" ")


def fits(text: str, limits: Limits) -> bool:
    """Whether the text can be broken within the limits, with a new line wherever it has one now."""
    if len(text) > (limits.max_chars + 1) * limits.max_lines:
        return False
    return (
        sum(_lines_needed(turn, limits.max_chars) for turn in text.replace(WISH, " ").split("\n")) <= limits.max_lines
    )


def break_lines(text: str, language: str, limits: Limits) -> str:
    """The text in as few lines as will hold it, broken where it reads best. Its existing line breaks are kept."""
    wished = text.replace(WISH, "\n")
    turns = (wished if WISH in text and fits(wished, limits) else text.replace(WISH, " ")).split("\n")
    spare = max(0, limits.max_lines - len(turns))
    broken = []
    for turn in turns:
        count, width = _shape(turn, limits.max_chars, spare + 1)
        spare = max(0, spare - count + 1)
        broken += _balanced(turn, count, width, language) if 1 < count <= MAX_BALANCED else _filled(turn, width)
    return "\n".join(broken)


def _shape(text: str, width: int, allowed: int) -> tuple[int, int]:
    """How many lines the text gets, and how long they may be."""
    if (needed := _lines_needed(text, width)) <= allowed:
        return int(needed), width
    widest = int(width * STRETCH)
    if _lines_needed(text, widest) > allowed:
        lines = _filled(text, widest if len(text) <= widest * MAX_BALANCED else width)
        return len(lines), max(map(len, lines))
    snug = next(
        w for w in range(max(width, ceil(len(text) / allowed) - 1), widest + 1) if _lines_needed(text, w) <= allowed
    )
    width = min(widest, snug + width // 7) if allowed > 1 else snug
    return len(_filled(text, width)), width


def _filled(text: str, width: int) -> list[str]:
    """Each line as full as it can be. A word that is too long has a line to itself."""
    lines, start = [], 0
    while len(text) - start > width:
        end = text.rfind(" ", start, start + width + 1)
        if end < 0 and (end := text.find(" ", start)) < 0:
            break
        lines.append(text[start:end])
        start = end + 1
    return [*lines, text[start:]]


def _lines_needed(text: str, width: int) -> float:
    if len(text) <= width:
        return 1
    lines = _filled(text, width)
    return len(lines) if max(map(len, lines)) <= width else inf


def _balanced(text: str, count: int, width: int, language: str) -> list[str]:
    """The best way to make `count` lines of at most `width`, of which there is at least one."""
    endings: dict[int, tuple[float, list[str]]] = {len(text): (0, [])}  # the best last lines after each break
    for above in reversed(range(count)):
        spaces = _spaces(text, len(text) - (count - above) * (width + 1), above * (width + 1)) if above else [-1]
        shorter, endings = endings, {}
        for space in spaces:
            options = [
                (cost + _break_cost(text[space + 1 : end], below, language), [text[space + 1 : end], *below])
                for end, (cost, below) in shorter.items()
                if space < end <= space + 1 + width
            ]
            if options:
                endings[space] = min(options)
    return endings[-1][1]


def _spaces(text: str, start: int, end: int) -> list[int]:
    return [space.start() for space in _SPACE.finditer(text, max(0, start), end)]


def _break_cost(line: str, below: list[str], language: str) -> float:
    if not below:
        return 0
    longer = len(line) - len(below[0])
    shape = longer * TOP_HEAVY if longer > 0 else -longer * UNEVEN
    return shape + gap_cost(line.rpartition(" ")[2], below[0].partition(" ")[0], language)
