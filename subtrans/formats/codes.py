"""The inline markup of MicroDVD and MPL2: `|` between lines, and codes at a line's start that style all of it."""

import re
from bisect import bisect_right
from itertools import accumulate
from types import MappingProxyType

from subtrans.formats.cue import LINE_END, Span, Styled
from subtrans.formats.markup import JOINER, PARENTHESES, Hazard, Look, Markup, swap_red_and_blue
from subtrans.formats.nesting import Tag, merge
from subtrans.formats.reading import Reading

_LEADING = re.compile(r" *+(?:/+|\{[A-Za-z]:[^{}]*\})")
_CODE = re.compile(r"(\{(?:[A-Za-z]:|\\)[^{}]*\})")
_STYLE = re.compile(r" *(?:/|\{[ycfsYCFS]:)")
_WHOLE_CUE = re.compile(r" *\{[A-Z]:")
_EMPHASIS = re.compile(r"\{[yY]:([^}]*)\}")
_COLOUR = re.compile(r"\{[cC]:\$([0-9a-fA-F]{6})\}")


class _CodeMarkup(Markup):
    escapes = MappingProxyType({"\n": "|"})
    hazards = (
        Hazard(re.compile(r"\|"), {"|": "¦"}),
        Hazard(re.compile(r"^ *+/", re.MULTILINE), {"/": "∕"}),
        Hazard(re.compile(r"\{(?:[A-Za-z]:|\\)[^{}]*\}?"), PARENTHESES),
        Hazard(re.compile(r"\\N"), {"\\": "\\" + JOINER}),
    )

    def read(self, raw: str) -> Reading:
        lines = [_split_line(line) for line in raw.split("|")]
        plain = "\n".join("".join(pieces[::2]) for _, pieces in lines)
        spans = []
        position = 0
        for codes, pieces in lines:
            line_end = position + sum(map(len, pieces[::2]))
            for code in codes:
                end = len(plain) if _WHOLE_CUE.match(code) else line_end
                spans.append(Span(position, end, code, LINE_END) if _STYLE.match(code) else _point(position, code))
            for text, code in zip(pieces[::2], pieces[1::2], strict=False):
                position += len(text)
                spans.append(_point(position, code))
            position = line_end + 1
        breaks = {match.start(): "|" for match in re.finditer("\n", plain)}
        return Reading(Styled(plain, tuple(spans)), spellings=breaks)

    def place(self, text: Styled, source: Reading) -> list[Tag]:
        """A line gets a span's code if the span covers at least half of it."""
        starts = [0, *accumulate(len(line) + 1 for line in text.plain.split("\n"))]
        tags: list[Tag] = []
        for span in merge(text.spans):
            if not span.closing:
                tags.append((span.start, span.opening))
                continue
            touched = range(bisect_right(starts, span.start) - 1, bisect_right(starts, span.end - 1))
            if _WHOLE_CUE.match(span.opening) and span.end == len(text.plain) and span.start == starts[touched[0]]:
                tags.append((span.start, span.opening))
                continue
            code = _WHOLE_CUE.sub(lambda match: match[0].lower(), span.opening)
            tags += [(starts[line], code) for line in touched if _covers(span, starts[line], starts[line + 1] - 1)]
        return sorted(dict.fromkeys(tags), key=lambda tag: tag[0])

    def looks(self, span: Span) -> list[Look]:
        code = span.opening.strip()
        if emphasis := _EMPHASIS.fullmatch(code):
            return [Look(letter) for letter in "ibus" if letter in emphasis[1].lower()]
        if colour := _COLOUR.fullmatch(code):
            return [Look("colour", swap_red_and_blue(colour[1]))]
        return [Look("i")] if code.startswith("/") else []


class MicroDvdMarkup(_CodeMarkup):
    def tags(self, look: Look) -> tuple[str, str] | None:
        if look.kind == "colour":
            return f"{{c:${swap_red_and_blue(look.value)}}}", LINE_END
        return (f"{{y:{look.kind}}}", LINE_END) if look.kind in ("i", "b", "u", "s") else None


class Mpl2Markup(_CodeMarkup):
    def tags(self, look: Look) -> tuple[str, str] | None:
        return ("/", LINE_END) if look.kind == "i" else None


def _split_line(line: str) -> tuple[list[str], list[str]]:
    """The codes at the start of a line, and the rest of the line as alternating text and codes."""
    codes, position = [], 0
    while match := _LEADING.match(line, position):
        codes.append(match[0])
        position = match.end()
    return codes, _CODE.split(line[position:])


def _point(position: int, code: str) -> Span:
    return Span(position, position, code)


def _covers(span: Span, start: int, end: int) -> bool:
    return 2 * (min(span.end, end) - max(span.start, start)) >= end - start > 0
