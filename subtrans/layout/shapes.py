"""The line breaks of a source that mean something: all of a sign's, and those between lines that differ in style."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from subtrans.dialogue.rolling import LINE
from subtrans.dialogue.sentence import Piece
from subtrans.formats.cue import Cue, Span

_WORDS = re.compile(r"\w(?:.*\w)?")
_MAX_LINES = 20
"""A cue with more lines does not fit a screen, and is simply wrapped."""


def style_changes(cue: Cue) -> list[int]:
    """The start of each line whose style differs from the line above. In a sign, every line but the first counts."""
    if "\n" not in cue.text.plain or not (cue.sign or cue.text.spans):
        return []
    lines = list(LINE.finditer(cue.text.plain))
    if len(lines) > _MAX_LINES and not cue.sign:
        return []
    return [below.start() for above, below in pairwise(lines) if cue.sign or _style(cue, above) != _style(cue, below)]


def by_lines(piece: Piece, plain: str, changes: Sequence[int]) -> Iterator[Piece]:
    """The piece, cut at these line starts, so that each of the lines gets its own share of the translation."""
    start = piece.start
    for change in changes:
        if piece.start < change < piece.end:
            yield replace(piece, start=start, end=start + len(plain[start:change].rstrip()))
            start = change
    yield piece if start == piece.start else replace(piece, start=start)


def _style(cue: Cue, line: re.Match[str]) -> set[str]:
    words = _WORDS.search(cue.text.plain, *line.span()) or line

    def covers(span: Span) -> bool:
        return span.start <= words.start() and words.end() <= span.end

    return {span.opening.strip().lower() for span in cue.text.spans if covers(span)}
