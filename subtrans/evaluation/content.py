"""Linking two files by what they say, for a reference whose times cannot be trusted.

Words that both files have equally often mark out a rough path. The best path of similar captions is then sought only
near that one, so the work is linear however far the files drift apart.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from subtrans.evaluation.alignment import Caption, Link, trigrams

_BAND = 15
"""How many captions the path may stray from the rough one."""
_STEPS = ((1, 1), (2, 1), (1, 2), (1, 3), (1, 0), (0, 1))
"""How many of our captions may go with how many of the reference's."""

_Point = tuple[int, int]
_Runs = dict[int, list[frozenset[str]]]
"""By length, the trigrams of the run of captions that begins at each place."""


def link_by_content(ours: Sequence[Caption], reference: Sequence[Caption]) -> list[Link]:
    """The order-keeping links with the most character trigrams in common. Times play no part."""
    mine, theirs = _runs(ours, 2), _runs(reference, 3)
    links = []
    for (start, first), (stop, last) in pairwise(_best_path(mine, theirs, _rough_path(ours, reference))):
        for at in range(start, stop):
            if last > first:
                links.append(Link({other: len(reference[other].text) for other in range(first, last)}))
            else:
                near = range(max(first - 1, 0), min(first + 1, len(reference)))
                _, nearest = max((_likeness(mine[1][at], theirs[1][other]), other) for other in near)
                links.append(Link({nearest: 1}, stray=True))
    return links


def _runs(captions: Sequence[Caption], longest: int) -> _Runs:
    runs = {1: [trigrams(caption.text) for caption in captions]}
    for length in range(2, longest + 1):
        runs[length] = [
            run | following for run, following in zip(runs[length - 1], runs[1][length - 1 :], strict=False)
        ]
    return runs


def _likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def _best_path(mine: _Runs, theirs: _Runs, rough: Sequence[int]) -> list[_Point]:
    end = len(mine[1]), len(theirs[1])
    best: dict[_Point, tuple[float, _Point]] = {(0, 0): (0, (0, 0))}
    for point in _near(rough, end[1]):
        for down, across in _STEPS:
            before = row, column = point[0] - down, point[1] - across
            if before in best:
                gain = _likeness(mine[down][row], theirs[across][column]) if down and across else 0
                if point not in best or best[before][0] + gain > best[point][0]:
                    best[point] = best[before][0] + gain, before
    path = [end]
    while path[-1] != (0, 0):
        path.append(best[path[-1]][1])
    return path[::-1]


def _near(rough: Sequence[int], columns: int) -> Iterator[_Point]:
    for row, (here, following) in enumerate(pairwise([*rough, columns])):
        yield from ((row, column) for column in range(max(here - _BAND, 0), min(following + _BAND, columns) + 1))


def _rough_path(ours: Sequence[Caption], reference: Sequence[Caption]) -> list[int]:
    """For each of our captions, and for their end, about where the reference is by then."""
    mine, theirs = _places(ours), _places(reference)
    anchors = {
        anchor
        for word, places in mine.items()
        if len(places) == len(theirs.get(word, ()))
        for anchor in zip(places, theirs[word], strict=True)
    }
    corners = [(0, 0), *_longest_chain(sorted(anchors)), (len(ours), len(reference))]
    rough = [
        first + (last - first) * (row - start) // (stop - start)
        for (start, first), (stop, last) in pairwise(corners)
        for row in range(start, stop)
    ]
    return [0, *rough[1:], len(reference)]


def _places(captions: Sequence[Caption]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for at, caption in enumerate(captions):
        words = re.findall(r"\w+", caption.text.lower())
        for phrase in {*words, *map(" ".join, pairwise(words))}:
            places[phrase].append(at)
    return places


def _longest_chain(anchors: Sequence[_Point]) -> list[_Point]:
    """The most anchors that never go back in either file."""
    ends: list[int] = []
    previous: list[int] = []
    for at, (_, column) in enumerate(anchors):
        length = bisect_right(ends, column, key=lambda end: anchors[end][1])
        previous.append(ends[length - 1] if length else -1)
        ends[length : length + 1] = [at]
    chain, at = [], ends[-1] if ends else -1
    while at >= 0:
        chain.append(anchors[at])
        at = previous[at]
    return chain[::-1]
