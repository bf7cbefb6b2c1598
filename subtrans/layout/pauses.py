"""How a language marks a pause, an interruption and a sentence that runs on into the next cue."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from subtrans.dialogue.sentence import Piece, Sentence
from subtrans.edits import Edit, apply_edits
from subtrans.formats.cue import Cue
from subtrans.languages.conventions import Typography
from subtrans.support.addresses import ADDRESS

PAUSE = 2000
"""A sentence that goes on after fewer milliseconds than this merely continues."""

_LETTER = r"[^\W\d_]"
_LINE_END = r"(?=[?!\"”“»\])\xa0 ]*(?:$|\n\s*[-–—]|\n[A-ZÀ-Ž]))"
_MARK = re.compile(
    rf"(?P<opening>(?<![^\n\"“„«])(?:\.{{2,}}+|…|-{{2,}}+)[^\S\n]*+(?=\w))"
    rf"|(?P<dots>(?<![\[(.])\.{{3,}}+|\.(?: \.){{2,}}+|(?<={_LETTER})\.\.(?![^\s?!]))"
    rf"|(?P<broken>(?<=[\w,]) ?(?:-{{2,}}+|[–—]){_LINE_END}"
    rf"|(?<={_LETTER})-(?=[?!]|$|\n\s*-)|(?<={_LETTER})-{{2,}}+(?=\s))"
    rf"|(?P<dash>(?<=\w)-{{2,}}+(?={_LETTER})|(?<=\S) -{{2,}}+(?:(?=\n)| ))"
)
_TRAILING = re.compile(r" ?(?:\.{2,}|…|--+|[–—])")
_LEADING = re.compile(r"(?:\.{2,}|…|--+) ?$")


def mark_edits(text: str, style: Typography) -> list[Edit]:
    """Dots, and the dashes of an interruption, become the language's ellipsis. Any other `--` becomes a dash."""
    if not style.ellipsis:
        return []
    addresses = [range(*found.span()) for found in ADDRESS.finditer(text)] if "/" in text else []
    edits = []
    for found in _MARK.finditer(text):
        new = " – " if found["dash"] else style.ellipsis
        new = new.rstrip() if text.startswith("\n", found.end()) else new
        if new != found[0] and not any(found.start() in each and found.end() in each for each in addresses):
            edits.append(Edit(*found.span(), new))
    return edits


def with_marks(text: str, style: Typography) -> str:
    return apply_edits(text, mark_edits(text, style))


def continuation_edits(passages: Sequence[Cue], sentence: Sentence, style: Typography) -> Iterator[tuple[int, Edit]]:
    """The edits to the dots on either side of each cue boundary in a sentence, each with its passage."""
    for before, after in pairwise(sentence.pieces if style.ellipsis else ()):
        if before.cue == after.cue:
            continue
        trailing = _TRAILING.match(passages[before.cue].text.plain, before.end)
        pauses = passages[after.cue].start - passages[before.cue].end >= PAUSE
        if trailing and not pauses:
            yield before.cue, Edit(*trailing.span(), "")
        old = _leading(passages[after.cue].text.plain, after)
        new = style.ellipsis if pauses and style.resumes_with_ellipsis and (trailing or old) else ""
        if bool(old) != bool(new):
            yield after.cue, Edit(after.start - len(old), after.start, new)


def _leading(plain: str, piece: Piece) -> str:
    found = _LEADING.search(plain, max(piece.start - 9, 0), piece.start)
    return found[0] if found else ""
