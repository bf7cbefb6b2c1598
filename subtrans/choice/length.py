"""Preferring a shorter wording of nearly the same score where a line would break the limits."""

from subtrans.layout import Room

_OVERFLOW = 0.15
_TOO_FAST = 0.05
"""What breaking each limit costs, in mean log-probability a token."""
_SHORTEST = 0.8
"""A wording below this share of the best one's length has probably dropped something."""


def length_cost(text: str, best: str, room: Room) -> float:
    """What `text` loses for its length. One much shorter than `best` gains nothing over it."""
    length = len(text) if len(text) >= _SHORTEST * len(best) else len(best)
    return _OVERFLOW * (length > room.fit) + _TOO_FAST * (length > room.read)


def worth_shortening(text: str, room: Room) -> bool:
    """Whether the text overflows its cues by so little that another wording may fit."""
    return _SHORTEST * len(text) <= room.fit < len(text)
