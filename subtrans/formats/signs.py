"""Which events of an ASS file are signs: text in the picture, as opposed to what someone says."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from subtrans.formats.cue import Cue
from subtrans.support.word_sets import word_set

_SIGN_WORDS = word_set("sign signs typeset typesetting ts title titles eptitle onscreen logo banner scroll credits")
_NAME_PART = re.compile(r"(?i:on[ _-]?screen)|[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_PLACED = re.compile(r"\\(?:pos|move)\([^)]*")
_TYPESET = re.compile(r"\\(?:i?clip|org)\(|\\(?:fr[xyz]?|fa[xy])-?[0.]*[1-9]")
_SPOKEN_END = re.compile(r"[.?!,…♪\])—-][\"”']?\s*$")
_AT_ONCE = 250
"""Milliseconds within which one line of speech follows another."""
_MANY = 10


def names_a_sign(*fields: str) -> bool:
    """Whether a style, an actor or an effect is called something like `Sign`, `EpTitle` or `On-screen`."""
    parts = (re.sub(r"[ _-]", "", part).lower() for field in fields for part in _NAME_PART.findall(field))
    return not _SIGN_WORDS.isdisjoint(parts)


def with_signs(cues: Sequence[Cue]) -> list[Cue]:
    """The cues, with `sign` set on those that are slanted or clipped, or are positioned and do not look like speech."""
    styles: dict[str, list[int]] = defaultdict(list)
    for index in sorted(range(len(cues)), key=lambda index: cues[index].start):
        if not (cues[index].frozen or cues[index].sign):
            styles[cues[index].track.partition(":")[2]].append(index)
    unplaced = {style for style, indexes in styles.items() if not all(_place(cues[index]) for index in indexes)}
    signs = {
        indexes[at]
        for style, indexes in styles.items()
        for at in _signs([cues[index] for index in indexes], for_signs=bool(unplaced) and style not in unplaced)
    }
    return [replace(cue, sign=True) if index in signs else cue for index, cue in enumerate(cues)]


def _signs(cues: Sequence[Cue], *, for_signs: bool) -> Iterator[int]:
    """The indexes of the signs among one style's cues.

    A position alone proves nothing: dialogue may be moved out of a sign's way, and television captions position every
    line. `for_signs` is true if all of this style's events are positioned while some of another style's are not.
    """
    placed: dict[str, list[Cue]] = defaultdict(list)
    for cue in filter(_place, cues):
        placed[cue.text.plain].append(cue)
    in_a_row = sum(abs(after[0].start - before[-1].end) <= _AT_ONCE for before, after in pairwise(placed.values()))
    is_talk = len(placed) >= _MANY and 2 * in_a_row >= len(placed)
    tracked = {text for text, frames in placed.items() if len(set(map(_place, frames))) > 2}
    spoken: Cue | None = None
    for at, cue in reversed(list(enumerate(cues))):
        reads_as_speech = _SPOKEN_END.search(cue.text.plain[-9:]) or _runs_on(cue, spoken)
        is_speech = is_talk or (cue.text.plain not in tracked and (cue.voices or (reads_as_speech and not for_signs)))
        if any(_TYPESET.search(span.opening) for span in cue.text.spans) or (_place(cue) and not is_speech):
            yield at
        else:
            spoken = cue


def _place(cue: Cue) -> str:
    """The override that puts the cue somewhere, if it has one."""
    return next((found[0] for span in cue.text.spans if (found := _PLACED.search(span.opening))), "")


def _runs_on(cue: Cue, spoken: Cue | None) -> bool:
    """Whether the next spoken cue continues this one: it follows at once, and starts no new sentence."""
    if spoken is None or abs(spoken.start - cue.end) > _AT_ONCE:
        return False
    text = spoken.text.plain.strip()
    return text[:1].islower() or text.isupper() or text.startswith(("I ", "I'", "I’")) or text == cue.text.plain.strip()
