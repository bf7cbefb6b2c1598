"""Preferring a shorter wording of nearly the same score where a line would break the limits."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from subtrans.choice.candidates import Candidate, Task
from subtrans.engines.protocol import Hypothesis
from subtrans.layout import Room

_OVERFLOW = 0.07
_TOO_FAST = 0.03
"""What breaking each limit costs, in mean log-probability a token."""
_SHORTEST = 0.8
"""A wording below this share of the first one's length has probably dropped something."""
_SEARCHED = 160
"""A line is searched again for its length if that length, times the characters that overflow, is at most this."""


def length_cost(wording: Candidate | Hypothesis, first: str, room: Room) -> float:
    """What a wording loses for its length. One that says less than the `first` gains nothing over it.

    One with no score is a language model's, which was asked to condense.
    """
    length = len(wording.text if wording.score is None or _is_whole(wording.text, first) else first)
    return _OVERFLOW * (length > room.fit) + _TOO_FAST * (length > room.read)


def shorter(others: Iterable[Hypothesis], first: str, room: Room) -> list[Hypothesis]:
    """The wordings that keep a limit which the first breaks."""
    cost = length_cost(Hypothesis(first), first, room)
    return [other for other in others if length_cost(other, first, room) < cost] if cost else []


def overflowing(tasks: Sequence[Task], texts: Sequence[str | None]) -> Iterator[int]:
    """The places of a language model's lines that do not fit: it is asked once to shorten each."""
    for at, (task, text) in enumerate(zip(tasks, texts, strict=True)):
        if text and len(text) > task.room.fit:
            yield at


def worth_searching(tasks: Sequence[Task], texts: Sequence[str | None]) -> Iterator[int]:
    """The places of the short lines that overflow by little: a beam costs three times a first draft."""
    for at, (task, text) in enumerate(zip(tasks, texts, strict=True)):
        if text and _SHORTEST * len(text) <= task.room.fit and 0 < (len(text) - task.room.fit) * len(text) <= _SEARCHED:
            yield at


def _is_whole(text: str, first: str) -> bool:
    """Whether it puts things otherwise, and does not merely leave words out."""
    if len(text) >= len(first):
        return True
    ours, theirs = (Counter(re.findall(r"\w{3,}", each.lower())) for each in (text, first))
    ends_alike = text[-1:].isalnum() == first[-1:].isalnum()
    return len(text) >= _SHORTEST * len(first) and ours.total() >= theirs.total() and ends_alike
