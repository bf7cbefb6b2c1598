"""Cutting one speaker's turn into fragments of speech, lyrics, sound descriptions and role labels."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from subtrans.dialogue.casing import WORD, initial
from subtrans.dialogue.noise import find_stammers
from subtrans.dialogue.sentence import Kind
from subtrans.dialogue.stops import split_at_stops
from subtrans.dialogue.turns import Turn
from subtrans.languages.conventions import Lexicon
from subtrans.support.addresses import ADDRESS

NOTES = "♪♫♬♩🎵🎶¶"
"""Television captions have `¶` for a note."""

_MARKER = r"(?:\[[^\w\[\]]{0,9}_*+[^\w\[\]]{0,9}\]|\([.… ]{1,7}\)|\[[A-Z\d]{0,20}_[A-Z_\d]{1,30}\])"
"""Brackets with no words for a reader: `[...]`, the `[ __ ]` of a censored word, a program's `[BLANK_AUDIO]`."""

_APART = re.compile(
    rf"{_MARKER}|\[(?P<square>(?:{_MARKER}|[^\[\]]){{1,200}}+)\]:?|\((?P<round>(?:{_MARKER}|[^()]){{1,200}}+)\):?"
    rf"|\{{(?P<curly>[^{{}} ]{{1,40}} [^{{}}]{{1,200}})\}}|(?<!\S)\*(?P<starred>\w[^*\n]{{0,60}})\*(?!\S)"
    rf"|(?P<notes>(?!¶+ ?\d)[{NOTES}]+|(?<!\S)#+(?=\s+\D|\s*$))"
    rf"|(?m:^[^\S\n]*(?:{ADDRESS.pattern})[.,;:!?/=]*[^\S\n]*$)"
)
_OUTSIDE_BRACKETS = re.compile(rf"{_MARKER}|(?P<words>(?:(?!{_MARKER}).)+)", re.DOTALL)
_OMISSION = re.compile(r"[(\[][.… ]{1,7}[)\]]\s*")
_LEADING_DOTS = re.compile(r"(?:\.{2,}|…|--+|[–—])\s*")


@dataclass(frozen=True, slots=True)
class Fragment:
    """`plain[start:end]`: a sentence or a part of one."""

    start: int
    end: int
    kind: Kind
    after_stop: bool = False
    """A sentence has ended just before it, in the same turn."""
    resumes: bool = False
    """An ellipsis or a dash stands before it."""
    stammered: bool = False


@lru_cache(maxsize=4096)  # a review splits the film again after most answers
def split_fragments(plain: str, turn: Turn, lexicon: Lexicon, *, singing: bool = False) -> tuple[Fragment, ...]:
    """The turn's fragments in order. `singing` says that a song's opening note was in an earlier cue."""
    return tuple(_fragments(plain, turn, lexicon, singing))


def _fragments(plain: str, turn: Turn, lexicon: Lexicon, singing: bool) -> Iterator[Fragment]:
    if turn.label and turn.label.role:
        yield Fragment(*turn.label.role, "role")
    if turn.label and turn.label.aside:
        yield Fragment(*turn.label.aside, "sound")
    omission = _OMISSION.match(plain, turn.speech, turn.end)
    for start, end, kind in _stretches(plain, turn, singing):
        for number, (first, last) in enumerate(split_at_stops(plain, start, end, lexicon)):
            for fragment in _without_stammers(plain, first, last, kind, after_stop=number > 0):
                yield replace(fragment, resumes=True) if omission and fragment.start == omission.end() else fragment


def _stretches(plain: str, turn: Turn, singing: bool) -> Iterator[tuple[int, int, Kind]]:
    """Separates sounds in brackets, music notes and lines that are only a web address from the words around them."""
    marks = [found for found in _APART.finditer(plain, turn.speech, turn.end) if _stands_apart(found, turn)]
    position = turn.speech
    notes = [found for found in marks if found["notes"]]
    if len(notes) == 1 and not initial(plain[notes[0].end() : turn.end]):  # only the closing note is in this cue
        singing = len(notes[0][0]) == 1 or singing
    for found in marks:
        yield position, found.start(), "lyric" if singing else "speech"
        if found.lastgroup == "notes":
            singing = not (singing and initial(plain[position : found.start()]))
        elif found.lastgroup:
            for words in _OUTSIDE_BRACKETS.finditer(plain, *found.span(found.lastgroup)):
                if words["words"]:
                    yield *words.span(), "sound"
        position = found.end()
    yield position, turn.end, "lyric" if singing else "speech"


def _stands_apart(found: re.Match[str], turn: Turn) -> bool:
    """Whether a bracket is a sound, as in `(sighs) Fine.`, and not part of a sentence: `I left (too late) at once`."""
    if found["square"]:
        return bool(WORD.search(found["square"]))
    words = found["round"] or found["starred"]
    if not words:
        return True
    before = found.string[max(turn.speech, found.start() - 4) : found.start()].rstrip(" ")
    after = found.string[found.end() : min(turn.end, found.end() + 4)]
    between_sentences = not (before[-1:].isalnum() or before.endswith(",")) and not initial(after).islower()
    is_action = len(words.split()) <= 2 and words.endswith(("s", "ing")) and words.islower()
    return between_sentences or (
        bool(found["round"]) and (not before or is_action or (words.isupper() and len(words) > 4))
    )


def _without_stammers(plain: str, start: int, end: int, kind: Kind, *, after_stop: bool) -> Iterator[Fragment]:
    start, end = _trimmed(plain, start, end)
    dots = _LEADING_DOTS.match(plain, start, end)
    start = dots.end() if dots else start
    offset, stammered, resumes = start, False, bool(dots)
    after_stop = after_stop and not resumes
    for first, last in (*find_stammers(plain[start:end]), (end - offset, end - offset)):
        text = plain[start : offset + first].rstrip()
        if initial(text):
            yield Fragment(start, start + len(text), kind, after_stop, resumes, stammered)
            after_stop = resumes = False
        start, stammered = offset + last, True


def _trimmed(plain: str, start: int, end: int) -> tuple[int, int]:
    """Without the spaces, emoji and other pictures at either end."""
    while start < end and _is_ornament(plain[start]):
        start += 1
    while start < end and _is_ornament(plain[end - 1]):
        end -= 1
    return start, end


def _is_ornament(char: str) -> bool:
    if char < "\u2000":
        return char.isspace()
    return char.isspace() or char == "\ufe0f" or unicodedata.category(char) in ("So", "Sk", "Cf")
