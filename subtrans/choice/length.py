"""Preferring a shorter wording of nearly the same score where a line would break the limits."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from subtrans.choice.candidates import Candidate, Task
from subtrans.engines.protocol import Hypothesis
from subtrans.layout import Room

_OVERFLOW = 0.07
"""The penalty, in mean log-probability per token, for a wording that does not fit on screen."""
_TOO_FAST = 0.03
"""The same penalty for a wording that is too long to read in its time."""
_SHORTEST = 0.8
"""A wording below this share of the first one's length has probably dropped something."""
_SEARCHED = 160
"""The budget for a second search, as the line's length times its excess characters.

A wider search costs more for a long line, and seldom saves more than a few characters. So a line of 40 characters may
be 4 over, and one of 80 only 2.
"""


def length_cost(wording: Candidate | Hypothesis, first: str, room: Room) -> float:
    """The penalty for a wording's length. One that is shorter only by dropping words is charged as `first` is.

    A wording with no score comes from a language model that was asked to condense, so its own length counts.
    """
    length = len(wording.text if wording.score is None or _is_whole(wording.text, first) else first)
    return _OVERFLOW * (length > room.fit) + _TOO_FAST * (length > room.read)


def shorter(others: Iterable[Hypothesis], first: str, room: Room) -> list[Hypothesis]:
    """The wordings that stay within a limit which the first one breaks."""
    cost = length_cost(Hypothesis(first), first, room)
    return [other for other in others if length_cost(other, first, room) < cost] if cost else []


def overflowing(tasks: Sequence[Task], texts: Sequence[str | None]) -> Iterator[int]:
    """The indexes of the lines that do not fit. A language model is asked once to shorten each."""
    for at, (task, text) in enumerate(zip(tasks, texts, strict=True)):
        if text and len(text) > task.room.fit:
            yield at


def worth_searching(tasks: Sequence[Task], texts: Sequence[str | None]) -> Iterator[int]:
    """The indexes of the short lines that nearly fit. A beam search costs three times as much as a first draft."""
    for at, (task, text) in enumerate(zip(tasks, texts, strict=True)):
        if text and _SHORTEST * len(text) <= task.room.fit and 0 < (len(text) - task.room.fit) * len(text) <= _SEARCHED:
            yield at


def _is_whole(text: str, first: str) -> bool:
    """Whether a shorter wording rephrases the first, and does not merely leave words out."""
    if len(text) >= len(first):
        return True
    ours, theirs = (Counter(re.findall(r"\w{3,}", each.lower())) for each in (text, first))
    ends_alike = text[-1:].isalnum() == first[-1:].isalnum()
    return len(text) >= _SHORTEST * len(first) and ours.total() >= theirs.total() and ends_alike
