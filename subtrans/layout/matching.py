"""Which words of a translation stand for some words of its source, where that can be told without a model."""

import re
import unicodedata
from functools import lru_cache

from subtrans.dialogue.casing import initial

SHORT = 6
"""In a sentence of up to this many words, the first or last word is taken to stay first or last."""

WORD = re.compile(r"\w+(?:['’-]\w+)*")
_CLAUSE_MARK = re.compile(r"(?<![,;:.?!…–—])[,;:.?!…–—]++[”“»\"\u00a0]*\s+(?=\S)")
_QUOTATION = re.compile(r"[\"“„«]\s?([^\"“”„«»]+?)\s?[\"”“»]")


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """What a name, a number or a borrowed word keeps in translation: its first letters, without accents."""
    letters = unicodedata.normalize("NFD", word.lower())
    return "".join(char for char in letters if char.isalnum())[:5]


def match_words(old: str, new: str, start: int, end: int) -> tuple[int | None, int | None]:
    """Where `old[start:end]` starts and ends in its translation `new`. Either is None if it is unsure."""
    at_start, at_end = not initial(old[:start]), not initial(old[end:])
    if not (at_start and at_end):
        for rule in (_same_words, _same_quotation):
            if found := rule(old, new, start, end):
                return found
    first = _edge_start(old, new, start) if at_start else _clause_start(old, new, start)
    last = _edge_end(old, new, end) if at_end else _clause_end(old, new, end)
    if first is None or last is None:
        return _outer_word(old, new, start, end, first, last)
    return (first, last) if first < last else (None, None)


def _same_words(old: str, new: str, start: int, end: int) -> tuple[int, int] | None:
    """Finds words that the translation keeps, perhaps inflected: "Titanic" as the Polish *Titanica*.

    If they occur several times, the nth in the source matches the nth in the translation.
    """
    words = re.findall(r"\w+", old[start:end])
    if not words or (len(words) == 1 and len(words[0]) < 4 and words[0].islower()):
        return None
    stems = (re.escape(word[:-1]) + r"\w{0,4}" if len(word) > 3 and word.isalpha() else word for word in words)
    pattern = re.compile(r"\b" + r"\W+".join(stems) + r"\b", re.IGNORECASE)
    sources, targets = list(pattern.finditer(old)), list(pattern.finditer(new))
    for source, target in zip(sources, targets, strict=False):
        if len(sources) == len(targets) and start <= source.start() < end:
            closes = end > source.end() and not initial(old[end:]) and not initial(new[target.end() :])
            opens = start < source.start() and not initial(old[:start]) and not initial(new[: target.start()])
            return 0 if opens else target.start(), _edge_end(old, new, end) if closes else target.end()
    return None


def _same_quotation(old: str, new: str, start: int, end: int) -> tuple[int, int] | None:
    """Matches a span that is a whole quotation, as in `"<i>run</i>"`, with the translation's quotation."""
    sources, targets = list(_QUOTATION.finditer(old)), list(_QUOTATION.finditer(new))
    for source, target in zip(sources, targets, strict=False):
        if len(sources) == len(targets) and (start, end) in (source.span(), source.span(1)):
            return target.span(0 if start == source.start() else 1)
    return None


def _edge_start(old: str, new: str, start: int) -> int:
    """The translation's start, or its first word if the source's span leaves out the opening punctuation."""
    word = WORD.search(new)
    return word.start() if word and old[:start].strip() else 0


def _edge_end(old: str, new: str, end: int) -> int:
    """The translation's end, or that of its last word if the source's span leaves out the closing punctuation."""
    words = list(WORD.finditer(new))
    return words[-1].end() if words and old[end:].strip() else len(new)


def _clause_marks(old: str, new: str) -> list[tuple[re.Match[str], re.Match[str]]]:
    """The marks between clauses, paired up if both texts have equally many. Failing that, only their colons."""
    sources, targets = list(_CLAUSE_MARK.finditer(old)), list(_CLAUSE_MARK.finditer(new))
    if len(sources) != len(targets):
        sources, targets = ([mark for mark in marks if ":" in mark[0]] for marks in (sources, targets))
    return list(zip(sources, targets, strict=True)) if len(sources) == len(targets) else []


def _clause_start(old: str, new: str, start: int) -> int | None:
    for source, target in _clause_marks(old, new):
        if source.start() < start and not initial(old[source.end() : start]) and start <= source.end() + 1:
            return target.end()
    return start if old[:start] == new[:start] and not old[start - 1].isalnum() else None


def _clause_end(old: str, new: str, end: int) -> int | None:
    for source, target in _clause_marks(old, new):
        if source.start() - 1 <= end <= source.end():
            outside = end <= source.start()
            return len(new[: target.start() if outside else target.end()].rstrip())
    return len(new) - len(old[end:]) if new.endswith(old[end:]) and not old[end].isalnum() else None


def _outer_word(
    old: str, new: str, start: int, end: int, first: int | None, last: int | None
) -> tuple[int | None, int | None]:
    """In a short sentence, a marked first or last word matches the translation's: `I said <i>now</i>.`"""
    sources, targets = WORD.findall(old), list(WORD.finditer(new))
    alike = len(sources) <= SHORT and abs(len(sources) - len(targets)) <= 2
    if alike and targets and len(WORD.findall(old[start:end])) == 1:
        if first is None and last is not None and not initial(old[end:]):
            return targets[-1].start(), last
        if last is None and first is not None and not initial(old[:start]):
            return first, targets[0].end()
    return first, last
