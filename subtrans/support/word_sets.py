"""Tables of words, written as running text."""

from functools import cache


@cache
def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
