"""Matching the cues of two versions of some subtitles: a new cut, another track, or an edited copy.

Cues with the same text are paired first. The cues in the gaps between those pairs are then compared by their words and
by their times, allowing for how far the pairs on either side have moved.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby, product, takewhile
from typing import Annotated, NamedTuple, TypeVar
from zlib import crc32

from pydantic import Field

from subtrans.formats import Cue
from subtrans.formats.registry import MAX_LINES
from subtrans.support.files import digest

Node = TypeVar("Node", bound=Hashable)
Pair = tuple[int, int]
Time = Annotated[int, Field(gt=-(10**13), lt=10**13)]

_ASIDES = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|^\W{0,4}[A-Z][A-Z0-9 .'#-]{0,30}:", re.MULTILINE)
"""Sounds and speaker labels, which only some tracks have."""
_DASH = re.compile(r"\n *[-–—]")
_WORD = re.compile(r"[^\W_]+")
_NEAR = 500
"""Milliseconds by which two times may differ and still be the same place."""
_LONGEST_CUE = 10_000
_MOST_RIVALS = 60
"""The most candidates that one cue is compared with, which keeps the work linear in the film's length."""
_ALIKE = 0.6


class Mark(NamedTuple):
    """A cue's stored fingerprint. `words` is a bit set of word hashes, which shows similarity but not the text."""

    key: str
    start: Time
    end: Time
    words: int = 0
    turns: Annotated[int, Field(le=MAX_LINES)] = 1


class Link(NamedTuple):
    """Cues of both versions that hold the same line. There are several on a side if it was split or joined."""

    old: tuple[int, ...]
    new: tuple[int, ...]


@lru_cache(maxsize=4096)
def mark(cue: Cue) -> Mark:
    """A cue's fingerprint, ignoring case, punctuation, markup, speaker labels and sound descriptions.

    Fingerprints are stored in users' folders, so the formula must not change.
    """
    plain = cue.text.plain.replace("'", "").replace("’", "")
    words = _WORD.findall(_ASIDES.sub(" ", plain).casefold()) or _WORD.findall(plain.casefold()) or [plain]
    encoded = [word.encode(errors="replace") for word in words]
    bits = sum({1 << crc32(word) % 52 for word in encoded})  # 52 bits fit a JSON number in any parser
    return Mark(digest(*encoded, size=5), cue.start, cue.end, bits, 1 + len(_DASH.findall(plain)))


def link_versions(old: Sequence[Mark], new: Sequence[Mark]) -> list[Link]:
    """The lines that two versions share, also where they were moved, retimed, reworded or cut into other cues."""
    if [each.key for each in old] == [each.key for each in new]:
        return _each_to_its_own(len(old))
    match = _Match(old, new)
    match.unique_texts()
    match.unique_lengths()
    match.repeated_texts()
    return _links([*match.pairs.items(), *(pair for gap in match.gaps() for pair in gap.reworded())])


def link_edited(old: Sequence[Mark], new: Sequence[Mark]) -> list[Link]:
    """Like `link_versions`, for a copy that someone has edited. Here a cue's time counts for more than its text."""
    if [each[1:3] for each in old] == [each[1:3] for each in new]:
        return _each_to_its_own(len(old))
    match = _Match(old, new)
    match.unchanged()
    match.unique_texts()
    match.repeated_texts()
    match.drop_strays()
    return _links([*match.pairs.items(), *(pair for gap in match.gaps() for pair in gap.edited())])


def are_related(old: Sequence[Mark], new: Sequence[Mark]) -> bool:
    """Whether these are versions of one film in one language."""
    ours, theirs = ({each.key for each in marks} for marks in (old, new))
    return 3 * len(ours & theirs) >= min(len(ours), len(theirs))


def connected(groups: Iterable[Iterable[Node]]) -> list[list[Node]]:
    """The connected components: groups that share a member are merged."""
    leaders: dict[Node, Node] = {}

    def leader(node: Node) -> Node:
        while (above := leaders.setdefault(node, node)) != node:
            leaders[node] = leaders[above]
            node = above
        return node

    for first, *others in groups:
        head = leader(first)
        for other in others:
            leaders[leader(other)] = head
    found = defaultdict(list)
    for node in leaders:
        found[leader(node)].append(node)
    return list(found.values())


def _each_to_its_own(count: int) -> list[Link]:
    return [Link((index,), (index,)) for index in range(count)]


def _links(pairs: Iterable[Pair]) -> list[Link]:
    groups = map(sorted, connected((("old", old), ("new", new)) for old, new in pairs))
    sides = ([tuple(index for side, index in group if side == name) for name in Link._fields] for group in groups)
    return sorted(Link(*each) for each in sides)


def _unique(old: Sequence[Mark], new: Sequence[Mark], trait: Callable[[Mark], Hashable]) -> dict[int, int]:
    """Pair the cues whose `trait` has a value that occurs exactly once in each version."""
    ours, theirs = ([*map(trait, marks)] for marks in (old, new))
    here, there = Counter(ours), Counter(theirs)
    places = {each: index for index, each in enumerate(theirs) if here[each] == there[each] == 1}
    return {index: places[each] for index, each in enumerate(ours) if each in places}


def _shared(one: Mark, other: Mark, whose: Callable[[int, int], int]) -> float:
    """The words that both have, as a share of those of the longer cue (`max`) or of the shorter (`min`)."""
    return (one.words & other.words).bit_count() / (whose(one.words.bit_count(), other.words.bit_count()) or 1)


def _best(ranked: Iterable[tuple[float, int, int]]) -> dict[int, int]:
    """Choose pairs greedily, lowest rank first, using no cue twice."""
    pairs: dict[int, int] = {}
    taken = set()
    for _, old, new in sorted(ranked):
        if old not in pairs and new not in taken:
            pairs[old] = new
            taken.add(new)
    return pairs


@dataclass(frozen=True)
class _Gap:
    """A run of unpaired cues in both versions, by index. `shifts` is how far the pairs around it have moved."""

    old: dict[int, Mark]
    new: dict[int, Mark]
    shifts: Sequence[int]

    def same_text_and_time(self) -> dict[int, int]:
        same = (pair for pair in self._overlapping() if self.old[pair[0]].key == self.new[pair[1]].key)
        return _best((self._distance(*pair), *pair) for pair in same if self._distance(*pair) <= 2 * _NEAR)

    def same_text_in_order(self) -> dict[int, int]:
        old, new = list(self.old), list(self.new)
        ours, theirs = ([each.key for each in side.values()] for side in (self.old, self.new))
        blocks = SequenceMatcher(None, ours, theirs).get_matching_blocks()
        return {old[block.a + step]: new[block.b + step] for block in blocks for step in range(block.size)}

    def reworded(self) -> Iterator[Pair]:
        """Pair cues that have similar words, or else the same time.

        If the film was recut within this gap, another line may fall at about the same time by chance, so times must
        then match closely.
        """
        overlapping = set(self._overlapping())
        rivals = product(self.old, self.new) if len(self.new) <= _MOST_RIVALS else overlapping
        scores = {pair: self._shared(*pair, max) + 0.2 * (pair in overlapping) for pair in rivals}
        alike = _best((self._distance(*p) / 1e9 - score, *p) for p, score in scores.items() if score >= _ALIKE)
        yield from alike.items()
        taken, uncut = set(alike.values()), max(self.shifts) - min(self.shifts) <= 2 * _NEAR
        free = [(old, new) for old, new in overlapping if old not in alike and new not in taken]
        if uncut:
            yield from free
        else:
            exact = (pair for pair in free if self._distance(*pair) <= _NEAR / 2)
            yield from _best((-self._shared(*pair, max), *pair) for pair in exact).items()
        parts = (pair for pair in overlapping if pair[0] not in alike or pair[1] not in taken)
        yield from (pair for pair in parts if self._shared(*pair, min) >= 0.9)

    def edited(self) -> Iterator[Pair]:
        """Pair cues by time; then the rest by text; then what is left by order, if the durations match."""
        overlapping = list(self._overlapping())
        exact = _best((self._distance(*pair), *pair) for pair in overlapping if self._distance(*pair) <= _NEAR)
        taken = set(exact.values())
        pairs = [*exact.items(), *((old, new) for old, new in overlapping if old not in exact and new not in taken)]
        yield from pairs
        rest = self._without(pairs)
        yield from (same := rest.same_text_in_order().items())
        rest = rest._without(same)
        if len(rest.old) == len(rest.new):
            for (old, ours), (new, theirs) in zip(rest.old.items(), rest.new.items(), strict=True):
                if abs((ours.end - ours.start) - (theirs.end - theirs.start)) <= _NEAR:
                    yield old, new

    def _without(self, pairs: Iterable[Pair]) -> "_Gap":
        old, new = dict(self.old), dict(self.new)
        for one, other in pairs:
            old.pop(one, None)
            new.pop(other, None)
        return _Gap(old, new, self.shifts)

    def _overlapping(self) -> Iterator[Pair]:
        """The pairs in which the shorter cue lies mostly within the other."""
        starts = sorted((each.start, index) for index, each in self.new.items())
        for (index, old), shift in product(self.old.items(), set(self.shifts)):
            start, end = old.start + shift, old.end + shift
            first, here, last = (bisect_left(starts, (time,)) for time in (start - _LONGEST_CUE, start, end + 1))
            for _, other in starts[max(first, here - _MOST_RIVALS // 2) : min(last, here + _MOST_RIVALS // 2)]:
                new = self.new[other]
                if 2 * (min(end, new.end) - max(start, new.start)) >= min(end - start, new.end - new.start):
                    yield index, other

    def _distance(self, old: int, new: int) -> int:
        ours, theirs = self.old[old], self.new[new]
        return min(abs(theirs.start - ours.start - by) + abs(theirs.end - ours.end - by) for by in self.shifts)

    def _shared(self, old: int, new: int, whose: Callable[[int, int], int]) -> float:
        return _shared(self.old[old], self.new[new], whose)


class _Match:
    """The cues that have been paired by their text so far."""

    def __init__(self, old: Sequence[Mark], new: Sequence[Mark]) -> None:
        self._old, self._new = old, new
        self.pairs: dict[int, int] = {}

    def unchanged(self) -> None:
        places = defaultdict(list)
        for index in reversed(range(len(self._new))):
            places[self._new[index]].append(index)
        self.pairs |= {index: places[each].pop() for index, each in enumerate(self._old) if places[each]}

    def unique_texts(self) -> None:
        """Pair the cues whose text is unique, in any order, since a new cut may move a scene."""
        self.pairs |= _unique(self._old, self._new, lambda each: each.key)

    def unique_lengths(self) -> None:
        """Pair cues by a unique duration, which survives a move. This tells repeats apart and finds rewordings."""
        same = _unique(self._old, self._new, lambda each: (each.key, each.end - each.start))
        alike = _unique(self._old, self._new, lambda each: each.end - each.start)
        taken = set(self.pairs.values())
        for old, new in (*same.items(), *alike.items()):
            if old not in self.pairs and new not in taken and _shared(self._old[old], self._new[new], max) >= _ALIKE:
                self.pairs[old] = new
                taken.add(new)

    def repeated_texts(self) -> None:
        for find in (_Gap.same_text_and_time, _Gap.same_text_in_order, _Gap.same_text_and_time):
            taken = set(self.pairs.values())
            for old, new in [pair for gap in self.gaps() for pair in find(gap).items()]:
                if new not in taken:  # where scenes have moved, two gaps may offer one cue
                    self.pairs[old] = new
                    taken.add(new)

    def drop_strays(self) -> None:
        """Drop a pair that has moved while its neighbours have not: it may be an edit that reads like another cue."""
        order = sorted(self.pairs)
        shifts = [self._shift(index) for index in order]
        for at, index in enumerate(order):
            others = (*shifts[max(at - 1, 0) : at], *shifts[at + 1 : at + 2], 0)
            if len(order) > 1 and all(abs(shifts[at] - other) > _NEAR for other in others):
                del self.pairs[index]

    def gaps(self) -> Iterator[_Gap]:
        taken = set(self.pairs.values())

        def free(indexes: range) -> Iterator[int]:
            return takewhile(lambda index: index not in taken, indexes)

        for paired, run in groupby(range(len(self._old)), self.pairs.__contains__):
            if paired:
                continue
            old = list(run)
            before, after = old[0] - 1, old[-1] + 1
            onwards = free(range(self.pairs.get(before, -1) + 1, len(self._new)))
            backwards = free(range(self.pairs.get(after, len(self._new)) - 1, -1, -1))
            new = {index: self._new[index] for index in sorted({*onwards, *backwards})}
            shifts = [self._shift(index) for index in (before, after) if index in self.pairs]
            yield _Gap({index: self._old[index] for index in old}, new, shifts or [0])

    def _shift(self, old: int) -> int:
        return self._new[self.pairs[old]].start - self._old[old].start
