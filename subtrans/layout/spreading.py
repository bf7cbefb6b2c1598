"""Mapping positions in a text proportionally onto its translation, keeping their order."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from subtrans.layout.matching import WORD

_TOKEN = re.compile(r"\S+")


def is_inside_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and text[place - 1 : place + 1].isalnum()


def spread(old: str, new: str, places: Sequence[int]) -> list[int]:
    """Where these ascending places inside `old` are in `new`: by words, or by letters if one is inside a word."""
    olds, news = list(WORD.finditer(old)), list(WORD.finditer(new))
    if not (olds and news) or any(is_inside_word(old, place) for place in places):
        return [min(len(new), max(1, place * len(new) // len(old))) for place in places]
    starts = [word.start() for word in olds]
    passed = [bisect_left(starts, place) for place in places]
    counts = _counts(sorted(set(passed)), len(olds), len(news))
    found = (_in_gap(old, place, new, news, counts[words]) for place, words in zip(places, passed, strict=True))
    return list(accumulate(found, max))


def part_of(old: str, new: str, first: int, last: int) -> str:
    """The words of `new` that stand for `old[first:last]`; at least one."""
    olds, news = len(old.split()), list(_TOKEN.finditer(new))
    if not news:
        return ""
    start = min(len(old[:first].split()) * len(news) // olds, len(news) - 1)
    end = max(start + 1, round(len(old[:last].split()) * len(news) / olds))
    return new[news[start].start() : news[end - 1].end()]


def _counts(passed: Sequence[int], olds: int, news: int) -> dict[int, int]:
    """Maps a count of source words to a count of translated words.

    The counts are kept distinct where possible, so that no pair of tags ends up around nothing.
    """
    counts = [words * news // olds for words in passed]
    if passed[0] and not counts[0] and (len(passed) < news or len(passed) > 2 or passed == [1]):
        counts = [max(1, count) for count in counts]  # the first word stays before the first tag
    if len(passed) <= news + (not counts[0]):
        rising = accumulate(counts, lambda before, count: max(before + 1, count))
        counts = [min(count, news - (len(passed) - number)) for number, count in enumerate(rising, 1)]
    return dict(zip(passed, counts, strict=True))


def _in_gap(old: str, place: int, new: str, words: Sequence[re.Match[str]], count: int) -> int:
    """After `count` words of `new`, and on the same side of the punctuation and the space as in `old`."""
    start, end = words[count - 1].end() if count else 0, words[count].start() if count < len(words) else len(new)
    if old[place - 1].isalnum():
        return start
    if old[place].isalnum() and not old[place - 1].isspace():
        return end
    space = new.find(" ", start, end)
    return (end if count else 0) if space < 0 else space + old[place - 1].isspace()
