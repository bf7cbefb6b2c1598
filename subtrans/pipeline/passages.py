"""A translation beside its source: which sentences say the same thing, and which cues have no counterpart."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from subtrans.dialogue import Sentence
from subtrans.dialogue.align import Version, clocks_at
from subtrans.formats.matching import connected
from subtrans.pipeline.film import Film

_COVERED = 0.25
"""A source cue has a counterpart if a translated one is on screen for this share of its time."""


@dataclass(frozen=True, slots=True)
class Passage:
    """The indexes of sentences of the translation (`ours`) and of the source (`theirs`) that are said together."""

    ours: Sequence[int]
    theirs: Sequence[int]
    text: str
    english: str


def find_passages(film: Film, original: Film, matches: Sequence[Sequence[int]]) -> Iterator[Passage]:
    """The spoken sentences of both files, in order. Those that are left unpaired between two passages make one more."""
    sides = film.sentences, original.sentences

    def passage(indexes: Sequence[Sequence[int]]) -> Passage:
        text, english = (" ".join(sides[side][at].text for at in indexes[side]) for side in (0, 1))
        return Passage(indexes[0], indexes[1], text, english)

    links = ([(0, at), *((1, other) for other in found)] for at, found in enumerate(matches) if found)
    groups = sorted([sorted(at for its, at in group if its == side) for side in (0, 1)] for group in connected(links))
    paired = [{at for group in groups for at in group[side]} for side in (0, 1)]
    done = [0, 0]
    for group in [*groups, []]:
        ends = [group[side][0] if group else len(sides[side]) for side in (0, 1)]
        left = [
            [at for at in range(done[side], ends[side]) if at not in paired[side] and _is_spoken(sides[side][at])]
            for side in (0, 1)
        ]
        yield from map(passage, (each for each in (left, group) if any(each)))
        done = list(map(max, done, ends))


def uncovered_cues(film: Film, original: Film) -> set[int]:
    """The source's spoken cues during which the translation shows nothing, allowing for an offset between the two."""
    ours = [cue for cue in film.document.cues if cue.text.plain.strip() and not cue.frozen]
    cues, starts = original.document.cues, {cue.start for cue in ours}
    spoken = {at for sentence in original.sentences if _is_spoken(sentence) for at in sentence.cues}
    if starts <= {cue.start for cue in cues}:
        shown: list[tuple[float, float]] = sorted((cue.start, cue.end) for cue in ours)
    else:
        versions = (Version(each.document.cues, each.sentences) for each in (film, original))
        clocks = clocks_at(next(versions), next(versions), [cue.start for cue in ours])
        shown = sorted((clock(cue.start), clock(cue.end)) for cue, clock in zip(ours, clocks, strict=True))
    reach = list(accumulate((end for _, end in shown), max))

    def is_covered(start: int, end: int) -> bool:
        margin = _COVERED * (end - start)
        earlier = bisect_left(shown, (end - margin + 1,))
        return earlier > 0 and reach[earlier - 1] >= start + margin

    return {at for at in spoken if not is_covered(cues[at].start, cues[at].end)}


def _is_spoken(sentence: Sentence) -> bool:
    return sentence.kind in ("speech", "lyric")
