"""Restoring the brackets that a model lost, and removing those that it invented."""

import re

from subtrans.dialogue.casing import initial
from subtrans.edits import Edit, apply_edits

_BRACKET = re.compile(r"[()\[\]]")
_OPENERS = {")": "(", "]": "["}


def depth(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    return sum(1 if bracket in "([" else -1 for bracket in _BRACKET.findall(text))


def with_source_brackets(source: str, text: str) -> str:
    """The translation with the same unpaired brackets as the source, and wrapped in brackets if the source is."""
    wanted, found = _unpaired(source), _unpaired(text)
    if [source[place] for place in wanted] != [text[place] for place in found]:
        text = " ".join(apply_edits(text, (Edit(place, place + 1, "") for place in found)).split())
        marks = [source[place] for place in wanted]
        text = "".join([*(m for m in marks if m not in _OPENERS), text, *(m for m in marks if m in _OPENERS)])
    brackets = _BRACKET.findall(source)
    is_wrapped = len(brackets) == 2 and not wanted and source[0] == brackets[0]
    if is_wrapped and not initial(source.rpartition(brackets[1])[2]) and not _BRACKET.search(text):
        return f"{brackets[0]}{text}{brackets[1]}"
    return text


def _unpaired(text: str) -> list[int]:
    places: list[int] = []
    for bracket in _BRACKET.finditer(text):
        if places and text[places[-1]] == _OPENERS.get(bracket[0]):
            places.pop()
        else:
            places.append(bracket.start())
    return places
