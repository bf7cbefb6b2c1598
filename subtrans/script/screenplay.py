"""A screenplay, in which a name in capitals stands above each speech: indented, in Fountain, or pasted flat."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from subtrans.script.contents import Builder, Script

HEADING = re.compile(
    r"(?:\d{1,4}[A-Z]{0,2}[\s.]{1,40})?((?:(?i:int|ext|est|i/e)[./]|(?:INT|EXT|INTERIOR|EXTERIOR)\b).*)"
)
_SCENE_NUMBER = re.compile(r"\s(?:\s\d{1,4}[A-Z]{0,2}\.?|#[\w.-]{1,9}#)$")
_FURNITURE = re.compile(
    r"""\d{1,4}[A-Z]?\.? | ={3,} | [A-Z ]{3,20}\ TO: | FADE\ (?:IN|OUT)[.:]?
    | (?:\d{1,4}\s+)? \(?(?:MORE|CONTINUED|CONT['’]D)\)?:? (?:\ ?\(\d+\))? (?:\s+\d{1,4}\.?)?""",
    re.VERBOSE,
)
"""Page numbers, transitions, and what is printed where a page breaks."""
_NOT_A_NAME = re.compile(
    r"""\b(?:TO|FADE|CUT|DISSOLVE|ANGLE|CLOSE|CLOSEUP|SHOT|POV|INSERT|MONTAGE|INTERCUT|LATER|FLASHBACK|SUPER|TITLES?
    |CREDITS|END|SCENE|ACT|OMITTED|CONTINUOUS|TEASER)\b|[!?]|\.\.|--|\ [-–—]\ """,
    re.VERBOSE,
)
_CUE = re.compile(r"(?P<name>[^()]{1,50}?)\s*(?:\([^()]{0,80}\)\s*){0,3}[:^]?")
_HIDDEN = re.compile(r"/\*(?:(?!/\*).)*?\*/|\[\[(?:(?!\[\[).)*?\]\]|</?[biu]>", re.DOTALL)
"""Fountain's boneyard and notes, and the bold type of a script saved from the web."""
_OFTEN = 3
_SLACK = 3
"""How many columns two lines may differ by, and still have the same indent."""


@dataclass(frozen=True, slots=True)
class _Line:
    indent: int
    text: str
    after_gap: bool


@dataclass(frozen=True, slots=True)
class _Layout:
    """`margin` is the least indent of a name, and 0 if names are not indented."""

    margin: int
    names_at: int
    speech_at: int
    spaced: bool
    """An empty line follows each name."""
    solid: bool
    """No empty line precedes a name."""
    names: frozenset[str] = frozenset()
    """Names in ordinary case, which count because they often stand alone above a speech."""


def parse_screenplay(text: str, name: str) -> Script:
    lines = _lines(text)
    layout, builder = _layout(lines), Builder()
    opening = next((at for at, line in enumerate(lines) if _heading(line)), 0)
    counts = Counter(line.text.partition("(")[0].strip() for line in lines)
    at = 0
    while at < len(lines):
        line, end = lines[at], at + 1
        if heading := _heading(line):
            builder.scene(heading)
        elif _is_cue(lines, at, layout) and not (at < opening and counts[line.text] == 1):  # that is the title page
            end = _end_of_speech(lines, at, layout)
            said = " ".join(each.text for each in lines[at + 1 : end])
            side_by_side = re.search(r"[^\s(]\s{4,}[^\s(]", line.text)  # two people at once, in two columns
            builder.speech(None if side_by_side else line.text, said)
        else:
            while end < len(lines) and not (lines[end].after_gap or _starts_element(lines, end, layout)):
                end += 1
            builder.action(" ".join(each.text for each in lines[at:end]))
        at = end
    return builder.finish(name)


def _lines(text: str) -> list[_Line]:
    lines, gap = [], True
    for raw in _HIDDEN.sub("", text).splitlines():
        raw = raw.expandtabs().replace("*", "").replace("_", "").rstrip()
        content = raw.lstrip()
        if not content or (len(content) < 150 and _FURNITURE.fullmatch(content)):
            gap = True
        else:
            lines.append(_Line(len(raw) - len(content), content, gap))
            gap = False
    return lines


def _layout(lines: list[_Line]) -> _Layout:
    """How this screenplay sets its names, going by the lines that look like one."""
    titled = Counter(_titled(line.text) for line in lines if line.after_gap)
    names = frozenset(name for name, count in titled.items() if name and count >= _OFTEN)
    named = [(one, after) for one, after in pairwise(lines) if _is_name(one.text, names) and not _heading(one)]
    counts = Counter(line.text for line, _ in named)
    named = [pair for pair in named if counts[pair[0].text] > 1] or named
    if not named:
        return _Layout(0, 0, 0, spaced=False, solid=False)
    names_at = Counter(line.indent for line, _ in named).most_common(1)[0][0]
    speech_at = Counter(after.indent for _, after in named if after.text[0] != "(").most_common(1) or [(0, 0)]
    left = sorted(line.indent for line in lines)[len(lines) // 20]
    margin = left + _SLACK + 1 if names_at > left + _SLACK else 0
    spaced, solid = (2 * sum(after.after_gap for _, after in named), 2 * sum(not n.after_gap for n, _ in named))
    return _Layout(margin, names_at, speech_at[0][0], spaced > len(named), solid > len(named), names)


def _heading(line: _Line) -> str | None:
    if found := HEADING.fullmatch(line.text):
        return _SCENE_NUMBER.sub("", found[1])
    forced = line.after_gap and re.match(r"\.[^\W_]", line.text)  # Fountain's `.ON THE ROOF`
    return _SCENE_NUMBER.sub("", line.text[1:]) if forced else None


def _titled(text: str) -> str:
    """The name in a short line such as `Anna Nowak (quietly)`, or nothing."""
    name = text.partition("(")[0].strip(" :") if len(text) < 50 else ""
    return name if name.istitle() and name[-1].isalnum() and len(name.split()) <= 4 else ""


def _is_name(text: str, names: frozenset[str]) -> bool:
    """Whether a line is a name in capitals or one of `names`, with any extensions in brackets."""
    if names and _titled(text) in names:
        return True
    found = _CUE.fullmatch(text) if len(text) < 200 else None
    name = found["name"] if found else ""
    capitals = re.sub(r"\b(?:Ma?c|De|Le|and\b)|['’]s\b|(?<=\d)[a-z]{2}", "", name).isupper()
    return capitals and name[0].isalnum() and len(name.split()) <= 6 and not _NOT_A_NAME.search(name)


def _is_cue(lines: list[_Line], at: int, layout: _Layout) -> bool:
    """Whether this line names the speaker of the next."""
    line = lines[at]
    if at + 1 == len(lines) or line.indent < layout.margin:
        return False
    following = lines[at + 1]
    in_place = layout.margin and abs(line.indent - layout.names_at) + abs(following.indent - layout.speech_at) <= 1
    if _heading(following) or (following.after_gap and not (layout.spaced or in_place)):
        return False
    if not layout.margin:
        plain = _is_name(line.text, layout.names) and (line.after_gap or (layout.solid and not line.text.endswith(".")))
        return plain or (line.text.startswith("@") and line.after_gap)
    stands_out = following.indent < line.indent or following.text.startswith("(")
    if abs(line.indent - layout.names_at) <= 1 and stands_out and not line.text.startswith("("):
        return bool(line.after_gap and _titled(line.text)) or _is_name(line.text, layout.names)
    return line.after_gap and (stands_out or len(line.text) > 20) and _is_name(line.text, layout.names)


def _starts_element(lines: list[_Line], at: int, layout: _Layout) -> bool:
    return bool(_heading(lines[at])) or _is_cue(lines, at, layout)


def _end_of_speech(lines: list[_Line], cue: int, layout: _Layout) -> int:
    end, indent = cue + 2, min(lines[cue + 1].indent, layout.speech_at)
    while end < len(lines) and not _starts_element(lines, end, layout):
        line, before = lines[end], lines[end - 1]
        if layout.margin and line.indent < indent - _SLACK:
            break
        around_direction = layout.spaced and (line.text.startswith("(") or before.text.endswith(")"))
        same_column = 0 < layout.margin <= line.indent == layout.speech_at
        if line.after_gap and not (around_direction or same_column):
            break
        end += 1
    return end
