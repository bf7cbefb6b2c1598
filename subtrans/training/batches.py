"""Batches of lines of like length, so that little is spent on padding."""

import random
from collections.abc import Sequence

from subtrans.training.vocabulary import Encoded

Batch = list[Encoded]

LONGEST = 400
"""Tokens on either side. Marian has 512 positions."""


def make_batches(lines: Sequence[Encoded], tokens: int, rng: random.Random) -> list[Batch]:
    """Shuffled batches of at most `tokens` tokens, both sides and padding counted."""
    fitting = [line for line in lines if max(map(len, line)) <= LONGEST]
    rng.shuffle(fitting)
    fitting.sort(key=_likeness)
    batches: list[Batch] = []
    sources = targets = 0
    for line in fitting:
        sources, targets = max(sources, len(line[0])), max(targets, len(line[1]))
        if not batches or (len(batches[-1]) + 1) * (sources + targets) > tokens:
            batches.append([])
            sources, targets = map(len, line)
        batches[-1].append(line)
    rng.shuffle(batches)
    return batches


def _likeness(line: Encoded) -> tuple[int, int]:
    """Bands of target length, in which source length rises and falls in turn, so that neighbours are alike in both."""
    band = int(2.5 * len(line[1]) ** 0.5)
    return band, len(line[0]) if band % 2 else -len(line[0])
