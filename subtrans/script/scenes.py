"""Which of a film's sentences are in each scene of its script."""

from collections.abc import Sequence
from itertools import pairwise

from subtrans.dialogue import Sentence
from subtrans.dialogue.scenes import SCENE_PAUSE
from subtrans.script.contents import Script
from subtrans.script.matching import Match

_SURE = 0.9
_WITHIN, _AT_EDGE = 15, 4
"""How many unmatched sentences in a row are still counted to a scene: between two of its lines, and at its ends."""


def scene_ranges(
    script: Script, sentences: Sequence[Sentence], matches: Sequence[Match | None]
) -> list[tuple[int, range]]:
    """Each run of sentences that are in one scene, with that scene's index. Added scenes lie between the runs."""
    known = [(at, script.speeches[m.speech].scene) for at, m in enumerate(matches) if m and m.confidence >= _SURE]
    if len(script.settings) == 1 or not known:
        return []
    found, start = [], _edge(sentences, known[0][0], range(known[0][0] - 1, -1, -1))
    for (last, scene), (first, following) in pairwise(known):
        if scene == following and first - last <= _WITHIN + 1:
            continue
        if first - last <= _AT_EDGE + 1:
            stop = begin = max(range(last + 1, first + 1), key=lambda at: _pause(sentences, at - 1, at))
        else:
            stop = _edge(sentences, last, range(last + 1, first)) + 1
            begin = _edge(sentences, first, range(first - 1, stop - 1, -1))
        found.append((scene, range(start, stop)))
        start = begin
    last, scene = known[-1]
    return [*found, (scene, range(start, _edge(sentences, last, range(last + 1, len(sentences))) + 1))]


def _edge(sentences: Sequence[Sentence], inside: int, outwards: range) -> int:
    """The farthest sentence that a scene reaches from one inside it: a few more, but none after a long pause."""
    for at in outwards[:_AT_EDGE]:
        if _pause(sentences, min(at, inside), max(at, inside)) >= SCENE_PAUSE / 2:
            break
        inside = at
    return inside


def _pause(sentences: Sequence[Sentence], before: int, after: int) -> int:
    return sentences[after].start - sentences[before].end
