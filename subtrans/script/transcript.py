"""A transcript, in which each speech begins with `NAME:`."""

import re
from collections import Counter
from collections.abc import Container
from itertools import pairwise

from subtrans.script.contents import Builder, Script
from subtrans.script.screenplay import HEADING
from subtrans.support.word_sets import word_set

_TIME = r"[\[(]?\d{1,2}(?::\d\d){1,3}(?:[.,]\d{1,3})?[\])]?"
_PREFIX = re.compile(rf"(?:{_TIME}(?: ?-+>? ?{_TIME})?|\d{{1,5}}[.)]|[-–—•>]{{1,2}})\s+")
_LABEL = re.compile(r"(?P<label>(?P<name>[^\W_][^:()\[\]!?\"]{0,70})(?:[(\[][^()\[\]]{0,200}[)\]]\s?){0,2}):(?!\d|//)")
_ODD_LABEL = re.compile(r"[^:(\[]{1,80}(?:\([^:]{0,400}\)\s?)?:\s")
"""It names nobody that can be made out, but what follows is no longer the last speaker's."""
_RUN_ON = re.compile(r"(?<=[.?!)\]])\s(?=(\w[\w .'’-]{0,40})(?:\([^()]{0,80}\))?:\s)")
_SCENE = re.compile(
    r"""[\[(#=\s-]{0,9}scene(?:\ \d{1,4}\w?\b|(?=\s?[:.\]–—-]))[\s:.–—-]{0,9}(?P<about>.*)
    | \[\s?(?:(?:cut|cuts|back|scene\ changes|flashback)\ to)\b:?(?P<cut>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_JOINING = word_set("and & / the of on in at to with from over de la van von der voice")
_CREDITS = word_set("""by title episode season note notes source date airdate aired credits starring teleplay story
    transcript author cast copyright""")


def parse_transcript(text: str, name: str) -> Script:
    lines = [_PREFIX.sub("", line.replace("*", "").strip(), count=1) for line in text.splitlines()]
    counts = Counter(label["name"].strip().lower() for label in map(_LABEL.match, lines) if label)
    lines = [part for line in lines for part in _speeches_in(line, counts)]
    labels = [_LABEL.match(line) or _ODD_LABEL.match(line) for line in lines]
    builder, at = Builder(), 0
    while at < len(lines):
        line, label, end = lines[at], labels[at], at + 1
        if _is_heading(line):
            _open_scene(builder, line)
        elif label:
            if not line[label.end() :] and end + 1 < len(lines) and not lines[end] and not labels[end + 1]:
                end += 1  # the name stands alone, above an empty line
            while end < len(lines) and lines[end] and not (labels[end] or _is_heading(lines[end])):
                end += 1
            known = label.re is _LABEL and _is_name(label["name"], counts[label["name"].strip().lower()])
            builder.speech(label["label"] if known else None, " ".join([line[label.end() :], *lines[at + 1 : end]]))
        elif line:
            builder.action(line.strip("[]()"))
        at = end
    return builder.finish(name)


def _speeches_in(line: str, names: Container[str]) -> list[str]:
    """A line, cut wherever a known name begins a speech within it. Pasting loses line breaks."""
    cuts = [found.end() for found in _RUN_ON.finditer(line) if found[1].strip().lower() in names]
    return [line[start:end] for start, end in pairwise([0, *cuts, len(line)])]


def _is_heading(line: str) -> bool:
    return bool(_SCENE.fullmatch(line) or HEADING.fullmatch(line))


def _open_scene(builder: Builder, line: str) -> None:
    found = _SCENE.fullmatch(line)
    about = (found["about"] or found["cut"] or "").strip(" []()=#") if found else line
    builder.scene(about)
    builder.action(about)  # `[Scene: The kitchen. Anna and Ben are cooking.]` also says who is there


def _is_name(name: str, count: int) -> bool:
    """Whether the words before a colon are a speaker's name. One in lower case must occur more than once."""
    words = name.split()
    if len(words) > 8 or not _CREDITS.isdisjoint(name.lower().split()):
        return False
    return count > 1 or all(not word[0].islower() or word in _JOINING for word in words)
