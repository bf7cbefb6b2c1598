"""How much a cue may hold."""

from dataclasses import dataclass

from subtrans.flags import Flag
from subtrans.formats.cue import Cue, Styled


@dataclass(frozen=True, slots=True)
class Limits:
    """Characters a line, lines a cue, and characters a second. Spaces count; markup and line breaks do not."""

    max_chars: int = 42
    max_lines: int = 2
    max_cps: float = 17.0


NO_LIMITS = Limits(max_chars=10**9, max_cps=10**9)
"""For text that is not shown as subtitles."""


def line_lengths(text: Styled) -> list[int]:
    return [len(line.strip()) for line in text.plain.strip().split("\n")]


def reading_speed(cue: Cue, text: Styled) -> float:
    """Characters a second, or 0 for a cue that is never on screen or is not read on its own."""
    if cue.sign or cue.repeated:
        return 0
    return 1000 * sum(line_lengths(text)) / (cue.end - cue.start) if cue.end > cue.start else 0


def faults(cue: Cue, text: Styled, limits: Limits) -> list[Flag]:
    """The limits that `text` breaks when it is shown for this cue's time. A sign has none."""
    if cue.frozen or cue.sign:
        return []
    lengths = line_lengths(text)
    broken = {
        Flag.LINE_LENGTH: max(lengths) > limits.max_chars,
        Flag.LINE_COUNT: len(lengths) > limits.max_lines,
        Flag.READING_SPEED: reading_speed(cue, text) > limits.max_cps,
    }
    return [flag for flag, is_broken in broken.items() if is_broken]
