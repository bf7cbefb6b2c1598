"""Changes to words as edits to the text, with capitals and spaces kept in order."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from subtrans.edits import Edit, Rewrite
from subtrans.grammar.pl.line import Word
from subtrans.grammar.pl.people import Change
from subtrans.grammar.words import capitalised, match_case


def spell(text: str, words: list[Word], changes: Iterable[Change]) -> Rewrite:
    """One edit a changed word. A sentence's capital stays on whichever word comes first."""
    placed: dict[int, dict[str, str]] = defaultdict(dict)
    for change in changes:
        placed[change.word.index].setdefault(change.place, change.text)
    shouted = text.isupper()
    spelled: dict[int, str] = {}
    for index in sorted(placed):
        spelled[index] = _respell(words[index], placed[index], shouted)
    for index in [index for index, new in spelled.items() if not new]:
        _pass_capital(words, spelled, index)
    edits = [Edit(words[i].token.start, words[i].token.end, new) for i, new in spelled.items() if new]
    edits += _deletions(words, sorted(index for index, new in spelled.items() if not new))
    return tuple(sorted(edit for edit in edits if text[edit.start : edit.end] != edit.new))


def _respell(word: Word, parts: dict[str, str], shouted: bool) -> str:
    old = word.token.text
    own = match_case(parts["instead"], old) if "instead" in parts else old
    capital = word.opens_sentence and old[0].isupper()
    if not capital and own.startswith("Sw") and "instead" in parts:  # "your" has a polite capital; "own" has none
        own = own if word.is_name else own.lower()
    if capital and parts.get("before") and not word.is_name and own.istitle():
        own = own.lower()
    new = " ".join(filter(None, (parts.get("before"), own, parts.get("after"))))
    return new.upper() if shouted else capitalised(new) if capital else new


def _pass_capital(words: list[Word], spelled: dict[int, str], deleted: int) -> None:
    if not (words[deleted].opens_sentence and words[deleted].token.text[0].isupper()):
        return
    for index in range(deleted + 1, len(words)):
        if heir := spelled.get(index, words[index].token.text):
            spelled[index] = capitalised(heir)
            return


def _deletions(words: list[Word], indices: list[int]) -> Iterable[Edit]:
    """Each run of deleted tokens goes with the space on one side of it."""
    for _, run in groupby(enumerate(indices), key=lambda pair: pair[1] - pair[0]):
        deleted = [words[index] for _, index in run]
        first, last = deleted[0], deleted[-1]
        gap_start = words[first.index - 1].token.end if first.index else first.token.start
        leads = first.token.is_word and (first.opens_sentence or gap_start == first.token.start)
        if leads and last.index + 1 < len(words):
            yield Edit(first.token.start, words[last.index + 1].token.start, "")
        else:
            yield Edit(gap_start, last.token.end, "")
