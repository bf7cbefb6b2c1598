"""Sharing a translation's words out over a reference's cues, so that every system is scored on the same segments."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from subtrans.formats import Cue

_SLIVER = 0.2
"""Two cues that overlap by less than this share of the shorter one's time are not linked."""
_REACH = 12
"""How many words a cut may move from its proportional position."""
_PULL = 0.05
"""The cost of each word of that distance. A word whose trigrams are all in its caption gains 1."""


@dataclass(frozen=True, slots=True)
class Caption:
    """A cue's words on one line. `index` is its place in the file."""

    index: int
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Link:
    """The reference captions that one caption belongs to, in order, each with a weight for its share.

    A `stray` caption has no counterpart. It is put with the nearest one, because chrF ignores text whose reference is
    empty.
    """

    shares: Mapping[int, float]
    stray: bool = False


def captions(cues: Sequence[Cue]) -> list[Caption]:
    """The cues that have text to read, in order of time."""
    found = (
        Caption(index, cue.start, max(cue.end, cue.start + 1), one_line(cue.text.plain))
        for index, cue in enumerate(cues)
        if not cue.frozen
    )
    return sorted((caption for caption in found if caption.text), key=lambda caption: caption.start)


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def trigrams(text: str) -> frozenset[str]:
    padded = f" {text.lower()} "
    return frozenset(padded[at : at + 3] for at in range(len(padded) - 2))


def link_by_time(ours: Sequence[Caption], reference: Sequence[Caption]) -> list[Link]:
    """Each caption goes to the one with the very same times, or else to those that it overlaps."""
    twins: dict[tuple[int, int], deque[int]] = defaultdict(deque)
    for at, caption in enumerate(reference):
        twins[caption.start, caption.end].append(at)
    borders = [(min(one.end, after.start) + after.start) / 2 for one, after in pairwise(reference)]
    return [
        Link({same.popleft(): 1}) if (same := twins.get((one.start, one.end))) else _overlapped(one, reference, borders)
        for one in ours
    ]


def _overlapped(caption: Caption, reference: Sequence[Caption], borders: Sequence[float]) -> Link:
    first, last = bisect_right(borders, caption.start), bisect_left(borders, caption.end)
    while first and reference[first - 1].end > caption.start and last - first < _REACH:
        first -= 1
    shares = {}
    for at in range(first, last + 1)[: len(caption.text) + _REACH]:
        other = reference[at]
        shared = min(caption.end, other.end) - max(caption.start, other.start)
        if shared >= _SLIVER * min(caption.end - caption.start, other.end - other.start):
            shares[at] = shared
    return Link(shares) if shares else Link({bisect_right(borders, (caption.start + caption.end) / 2): 1}, stray=True)


def share_out(texts: Iterable[str], links: Sequence[Link], reference: Sequence[Caption]) -> list[str]:
    """For each reference caption, the words that belong to it. Every word of `texts` is in exactly one."""
    segments: list[list[str]] = [[] for _ in reference]
    known = [trigrams(caption.text) for caption in reference]
    for text, link in zip(texts, links, strict=True):
        words = text.split()
        cuts = _cuts(words, [known[at] for at in link.shares], list(link.shares.values()))
        for at, (start, stop) in zip(link.shares, pairwise(cuts), strict=True):
            segments[at] += words[start:stop]
    return [" ".join(words) for words in segments]


def _cuts(words: Sequence[str], known: Sequence[frozenset[str]], weights: Sequence[float]) -> list[int]:
    """Where to cut words that span several captions: near each one's share, where the words fit the two sides best."""
    cuts, left_over = [0], sum(weights)
    for (before, after), weight in zip(pairwise(known), weights, strict=False):
        expected = cuts[-1] + (len(words) - cuts[-1]) * weight / left_over
        left_over -= weight
        low, high = max(cuts[-1], round(expected) - _REACH), min(len(words), round(expected) + _REACH)
        leanings = (_fit(word, before) - _fit(word, after) for word in words[low:high])
        gains = dict(enumerate(accumulate(leanings, initial=0.0), low))
        cuts.append(max((gain - _PULL * abs(cut - expected), cut) for cut, gain in gains.items())[1])
    return [*cuts, len(words)]


def _fit(word: str, known: frozenset[str]) -> float:
    own = trigrams(word)
    return len(own & known) / len(own)
