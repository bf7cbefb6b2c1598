"""Cues that show the very same text again: the frames of a sign, a moving highlight, a layer, a doubled cue."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from subtrans.dialogue.casing import initial
from subtrans.formats.cue import Cue, Styled

TOUCHING = 50
"""Milliseconds between two cues that a viewer sees as no gap."""
_BETWEEN_WORDS = 1000
"""Milliseconds for which a highlighted caption may go away between two of its words."""
_FLASH = 700
"""A cue shown for fewer milliseconds than this cannot be read on its own."""
_MANY = 20
"""With at least this many touching cues, and few others, a file is taken to leave no gaps at all."""


@dataclass(slots=True)
class Run:
    """The indexes of the cues that show one text, and from when until when."""

    cues: list[int]
    start: int
    end: int


def find_runs(cues: Sequence[Cue], order: Sequence[int], apart: Collection[int]) -> list[Run]:
    """The cues in `order`, grouped with their repeats. A cue in `apart` may be another speaker saying the same."""
    touching = sum(cues[after].start - cues[before].end <= TOUCHING for before, after in pairwise(order))
    gapless = touching >= max(_MANY, 0.8 * len(order))
    runs: list[Run] = []
    latest: dict[tuple[str, bool, tuple[tuple[int, str], ...]], Run] = {}
    for index in order:
        cue = cues[index]
        key = cue.text.plain, cue.sign, () if cue.sign else cue.voices
        run = latest.get(key)
        is_apart = index in apart or (run is not None and cues[run.cues[0]].track != cue.track)
        if run and gapless:  # if every cue touches the next, touching is no sign of a repeat
            is_apart = is_apart or (_stands_alone(cue) and _stands_alone(cues[run.cues[-1]]))
        if run and (cue.sign or _repeats(cues[run.cues[-1]], cue, cue.start - run.end, is_apart)):
            run.cues.append(index)
            if cue.start - run.end <= _BETWEEN_WORDS:
                run.end = max(run.end, cue.end)
        else:
            latest[key] = run = Run([index], cue.start, cue.end)
            runs.append(run)
    return runs


def _repeats(before: Cue, cue: Cue, gap: int, is_apart: bool) -> bool:
    """Whether a cue only shows the same words again.

    After a visible gap, or in another colour or slant, they are being said a second time.
    """
    if gap > _BETWEEN_WORDS:
        return False
    restyled = before.text.spans != cue.text.spans
    if 2 * gap < cue.start - cue.end or (restyled and (_is_highlighted(before.text) or _is_highlighted(cue.text))):
        return True
    is_flash = min(before.end - before.start, cue.end - cue.start) < _FLASH
    return gap <= TOUCHING and not is_apart and (is_flash or not restyled)


def _stands_alone(cue: Cue) -> bool:
    """Whether it is whole sentences, shown for long enough to be read."""
    plain = cue.text.plain
    return cue.end - cue.start >= _FLASH and initial(plain).isupper() and plain.rstrip().endswith((".", "?", "!"))


def _is_highlighted(text: Styled) -> bool:
    """Whether markup begins or ends between two of its letters."""
    letters = [place for place, character in enumerate(text.plain) if character.isalnum()]
    return bool(letters) and any(
        letters[0] < place <= letters[-1] for span in text.spans for place in (span.start, span.end)
    )
