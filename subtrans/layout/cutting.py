"""Cutting one translation into a share for each cue of its sentence.

The costs are on the scale of `gaps`. They were tuned on the longest film of `benchmarks/layout.py`.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import inf

from subtrans.dialogue.lexicon import lexicon_for
from subtrans.dialogue.stops import first_word
from subtrans.languages.conventions import conventions_for
from subtrans.layout.brackets import depth
from subtrans.layout.gaps import gap_cost
from subtrans.layout.matching import stem

BY_TIME = 0.5
"""The weight of a cue's time on screen in the length of its share. The rest follows the length of its English."""
OFF_CENTRE = 0.35
"""The cost of each character between a cut and its proportional place."""
STRAYED = 6.0
"""The cost of each name, number or borrowed word that lands in another cue than the one in which it is heard."""
SAME_MARK = 5.0
"""The gain of cutting at punctuation where the source's cue ends in punctuation too."""
SAME_OPENING = 5.0
"""The gain of cutting before a translation of the word with which the source's next cue begins."""
IN_BRACKETS = 50.0
"""The cost of cutting inside brackets where the source's cut is outside them."""

_LIKE_THAT = ("which", "who", "what")
"""Relative pronouns, which share the translations of "that"."""
_WORD = re.compile(r"\w{4,}|\d+|\b[A-Z]\w+")


@dataclass(frozen=True, slots=True)
class Slot:
    """The place of one share: the words that it replaces, and for how many milliseconds they are shown."""

    cue: int
    source: str
    time: float


def stretched(words: Sequence[str], count: int) -> list[str]:
    """Fills `count` shares with too few words by repeating some. Only a word's last showing keeps its punctuation."""
    bounds = [number * len(words) // count for number in range(count + 1)]
    return [
        " ".join(words[first:last]) or words[first].rstrip(".,;:?!\u00a0") or words[first]
        for first, last in pairwise(bounds)
    ]


class Cutter:
    """The ways to cut one translation into a share for each slot."""

    def __init__(self, text: str, slots: Sequence[Slot], language: str) -> None:
        self._words = text.split(" ")
        self._slots = slots
        self._costs = _cut_costs(self._words, slots, language) if len(self._words) >= len(slots) else []

    def best(self) -> list[str]:
        """The shares that read best. With fewer words than slots, only the last slot of each cue gets any."""
        if shares := self.best_fitting(None):
            return shares
        last_slots = {slot.cue: number for number, slot in enumerate(self._slots)}.values()
        words = dict(zip(last_slots, stretched(self._words, len(last_slots)), strict=True))
        return [words.get(number, "") for number in range(len(self._slots))]

    def best_fitting(self, fits: Callable[[int, str], bool] | None) -> list[str] | None:
        """The best shares for which `fits(slot number, share)` always holds, or `None` if there are none."""
        if not self._costs:
            return None
        words = self._words
        totals = [0.0] + [inf] * len(words)
        origins = []
        for slot, costs in enumerate(self._costs):
            before, totals, origin = totals, [inf] * (len(words) + 1), [0] * (len(words) + 1)
            first = 0
            for end in range(1, len(words) + 1):
                if costs[end] == inf:
                    continue
                while first < end and (before[first] == inf or (fits and not fits(slot, " ".join(words[first:end])))):
                    first += 1
                if first < end:
                    least = min(before[first:end])
                    totals[end], origin[end] = least + costs[end], before.index(least, first)
            origins.append(origin)
        if totals[-1] == inf:
            return None
        shares, end = [], len(words)
        for origin in reversed(origins):
            shares.append(" ".join(words[origin[end] : end]))
            end = origin[end]
        return shares[::-1]


def _cut_costs(words: Sequence[str], slots: Sequence[Slot], language: str) -> list[list[float]]:
    """For each slot, what it costs to end its share after each number of words."""
    gaps = [gap_cost(before, after, language) for before, after in pairwise(words)]
    places = list(accumulate(len(word) + 1 for word in words))
    time, length = sum(slot.time for slot in slots), sum(len(slot.source) for slot in slots)
    weights = (BY_TIME * slot.time / time + (1 - BY_TIME) * len(slot.source) / length for slot in slots[:-1])
    homes = _homes(words, slots)
    depths = list(accumulate(map(depth, words)))
    source_depths = list(accumulate(depth(slot.source) for slot in slots))
    table = []
    for number, along in enumerate(accumulate(weights)):
        gains = _likeness(words, slots[number].source, slots[number + 1].source, language)
        strayed = sum(home <= number for home in homes.values())
        costs = [inf]
        for index, gap in enumerate(gaps):
            if index in homes:
                strayed += 1 if homes[index] > number else -1
            distance = abs(places[index] - along * places[-1])
            inside = depths[index] > max(0, source_depths[number])
            costs.append(gap - gains[index] + OFF_CENTRE * distance + STRAYED * strayed + IN_BRACKETS * inside)
        table.append([*costs, inf])
    return [*table, [inf] * len(words) + [0.0]]


def _likeness(words: Sequence[str], before: str, after: str, language: str) -> list[float]:
    """For each gap between words, the gain for resembling the source's cut between `before` and `after`."""
    opening = first_word(after).lower()
    if opening in lexicon_for("en").prepositions:
        openings = lexicon_for(language).prepositions
    else:
        openings = conventions_for(language).connectives.get("that" if opening in _LIKE_THAT else opening, frozenset())
    stopped, quoted = not before[-1].isalnum(), after[0] in '"“'
    return [
        SAME_MARK * ((stopped and not left[-1].isalnum()) + (quoted and right[0] in "„“«"))
        + SAME_OPENING * (right.rstrip(",").partition("'")[0] in openings)
        for left, right in pairwise(words)
    ]


def _homes(words: Sequence[str], slots: Sequence[Slot]) -> dict[int, int]:
    """By word index, the slot whose English has that word, for the words that match exactly one slot."""
    sources = [set(map(stem, _WORD.findall(slot.source))) for slot in slots]
    counts = Counter(key for keys in sources for key in keys)
    slot_of = {key: number for number, keys in enumerate(sources) for key in keys if counts[key] == 1}
    keys = (stem(word.rpartition("'")[2]) for word in words)
    return {index: slot_of[key] for index, key in enumerate(keys) if key in slot_of}
