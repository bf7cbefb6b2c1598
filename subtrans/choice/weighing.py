"""How well each of a sentence's translations follows what was said before."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from subtrans.engines.protocol import Engine, Request, Trial
from subtrans.grammar import Grammar

Before = tuple[tuple[str, str], ...]
"""Earlier sentences with their translations, oldest first."""

_CONTEXT = 2.0
"""What the context adds to a translation's log-probability counts double, since a stock model underrates it."""


@dataclass(frozen=True, slots=True)
class Contest:
    """Rival translations of one sentence."""

    request: Request
    texts: tuple[str, ...]
    before: Before
    grammar: Grammar | None = None


def weigh(contests: Sequence[Contest], engine: Engine) -> list[list[float]] | None:
    """The merit of each text, in log-probability a token, or `None` if the engine cannot score."""
    trials = [
        Trial(contest.request, text, before)
        for contest in contests
        for text in contest.texts
        for before in ((), contest.before)
    ]
    scores = engine.score(trials) if trials else []
    if scores is None:
        return None
    pairs = zip(scores[::2], scores[1::2], strict=True)
    merits = []
    for contest in contests:
        own = [next(pairs) for _ in contest.texts]
        tokens = fmean(alone.tokens for alone, _ in own)
        merits.append([alone.mean + _CONTEXT * (following.total - alone.total) / tokens for alone, following in own])
    return merits
