"""A cue's turns: the stretches that one speaker says."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise

from subtrans.dialogue.casing import initial
from subtrans.dialogue.labels import MACHINE_IN_LINE, Label, find_label
from subtrans.dialogue.lexicon import lexicon_for
from subtrans.formats.cue import Cue

DASHES = "-‐‑–—−"

_MARK = re.compile(rf"(?:[{DASHES}](?![{DASHES}])|>>+)[^\S\n]*")
_MAY_HAVE_TURNS = re.compile(rf"[{DASHES}>:(\[]")
_LINE = re.compile(r"(\S)[^\n]*")
_DASH_IN_LINE = re.compile(rf"(?<=[.?!…\])♪¶\"”»])[^\S\n]+(?=[{DASHES}] ?[^{DASHES}\s\d])")


@dataclass(frozen=True, slots=True)
class Turn:
    """`plain[start:end]`, which begins with `mark` (a dash or `>>`, with its space) and `label`, if it has them."""

    start: int
    end: int
    mark: str = ""
    label: Label | None = None
    voice: str | None = None

    @property
    def speech(self) -> int:
        """Where the words begin."""
        return self.label.end if self.label else self.start + len(self.mark)

    @property
    def speaker(self) -> str | None:
        return self.label.name if self.label else self.voice


def split_turns(cue: Cue, cast: Collection[str] = (), language: str = "en") -> list[Turn]:
    """The turns of a cue, which cover all of its text. Each begins at a dash, a label or a change of voice."""
    plain = cue.text.plain
    if not cue.voices and plain[:1].isalnum() and not _MAY_HAVE_TURNS.search(plain):
        return [Turn(0, len(plain))]
    voices = _changes_of_voice(cue)
    turns: list[Turn] = []
    voice = None
    for start in sorted({*_possible_starts(plain), *voices}):
        if turns and turns[-1].label and start <= turns[-1].label.end:
            continue
        voice = voices.get(start, voice)
        mark = _mark_at(plain, start, dashed=bool(turns and turns[0].mark), first=not turns)
        label = find_label(plain, start + len(mark), cast, english=language == "en")
        is_sure = mark or MACHINE_IN_LINE.match(plain, start)
        if label and turns and not is_sure and _is_unfinished(plain[max(0, start - 20) : start], language):
            label = None
        if mark or label or start in voices or not turns:
            turns.append(Turn(start, len(plain), mark, label, voice))
    return [replace(turn, end=following.start) for turn, following in pairwise(turns)] + turns[-1:]


def _changes_of_voice(cue: Cue) -> dict[int, str]:
    """Each new voice, at the first character that it says or at the dash before that."""
    plain = cue.text.plain
    changes: dict[int, str] = {}
    previous = None
    for position, name in cue.voices:
        before = plain[max(0, position - 3) : position].rstrip(" ")
        if before.endswith(tuple(DASHES)) and before[-2:-1] in ("", "\n"):
            position = max(0, position - 3) + len(before) - 1
        while position < len(plain) and plain[position].isspace():
            position += 1
        if name != previous and position < len(plain):
            changes[position] = previous = name
    return changes


def _possible_starts(plain: str) -> list[int]:
    starts = [found.start() for pattern in (_LINE, MACHINE_IN_LINE) for found in pattern.finditer(plain)]
    dashed = plain.lstrip().startswith(tuple(DASHES))
    after = (space.end() for space in _DASH_IN_LINE.finditer(plain))
    return starts + [
        start
        for start in after
        if dashed or (plain[start - 2] in ".?!" and initial(plain[start : start + 5]).isupper())
    ]


def _mark_at(plain: str, start: int, *, dashed: bool, first: bool) -> str:
    """The dash here, unless it is a minus sign or opens an aside in the middle of a sentence."""
    found = _MARK.match(plain, start)
    if not found:
        return ""
    following = plain[found.end() : found.end() + 1]
    if following.isdigit() and len(found[0]) == 1 and not dashed and not (first and f"\n{found[0]}" in plain):
        return ""
    before = plain[max(0, start - 4) : start].rstrip()[-1:]
    return "" if following.islower() and before.isalnum() and not dashed and plain[:1].isupper() else found[0]


def _is_unfinished(before: str, language: str) -> bool:
    """`I asked about / Boston: Nothing` has no label on its second line."""
    words = before.lower().split()
    return bool(words) and lexicon_for(language).leans_forward(words[-1])
