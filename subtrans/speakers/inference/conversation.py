"""A conversation as a hidden Markov chain, whose state is who speaks to whom.

From one run of lines to the next the speaker goes on, or the addressee replies, or anyone speaks to anyone. Evidence
about one run thus reaches its neighbours, and fades with each uncertain gap on the way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from subtrans.speakers.characters import Character

Odds = tuple[float, ...]
"""A number for each party."""

_WITHIN_TURN = 0.2
"""The share of `unrest` that remains while one speaker goes on, since they may turn to someone else."""


@dataclass(frozen=True)
class Company:
    """Who may be there, each with their share of the talk. A party with no name stands for any number of others."""

    shares: tuple[tuple[Character, float], ...]
    unrest: float
    """The chance that a new turn has a fresh speaker and addressee, and is neither a reply nor a continuation."""

    @property
    def parties(self) -> list[Character]:
        return [party for party, _ in self.shares]


@dataclass(frozen=True)
class Step:
    """One run: each party's likelihood as its speaker and as its addressee, and the signs at the gap before it."""

    speaks: Odds
    listens: Odds
    change: float
    """The chance of a new speaker."""
    fresh: float
    """The chance that a new conversation begins, as it may after a silence."""


@lru_cache(maxsize=512)
def follow(company: Company, steps: tuple[Step, ...]) -> list[tuple[Odds, Odds]]:
    """Each party's chance of being each run's speaker, and its addressee. This is the forward-backward algorithm."""
    chain = _Chain(company)
    evidence = [[step.speaks[one] * step.listens[other] for one, other in chain.states] for step in steps]
    forward = chain.sweep(evidence, steps[1:])
    backward = chain.sweep(evidence[::-1], steps[:0:-1])[::-1]  # the chain is reversible
    return [
        chain.by_party([a * own * b / prior for a, own, b, prior in zip(*each, chain.prior, strict=True)])
        for each in zip(forward, evidence, backward, strict=True)
    ]


class _Chain:
    def __init__(self, company: Company) -> None:
        self._company = company
        everyone, shares = range(len(company.shares)), company.shares
        self.states = [(a, b) for a in everyone for b in everyone if a != b or not shares[a][0].name]
        self.prior = _normalised([shares[one][1] * shares[other][1] for one, other in self.states])
        self._replies = [self.states.index((other, one)) for one, other in self.states]

    def sweep(self, evidence: Sequence[Sequence[float]], gaps: Sequence[Step]) -> list[list[float]]:
        """For each run, the chance of each state given the runs before it."""
        beliefs = [self.prior]
        for own, gap in zip(evidence, gaps, strict=False):
            last = _normalised(list(map(mul, beliefs[-1], own)))
            anew = max(gap.fresh, self._company.unrest * min(1.0, _WITHIN_TURN + 2 * gap.change))
            same, reply = (1 - anew) * (1 - gap.change), (1 - anew) * gap.change
            moves = zip(last, self._replies, self.prior, strict=True)
            beliefs.append([same * belief + reply * last[back] + anew * prior for belief, back, prior in moves])
        return beliefs

    def by_party(self, odds: Sequence[float]) -> tuple[Odds, Odds]:
        speaks, listens = [0.0] * len(self._company.shares), [0.0] * len(self._company.shares)
        for (one, other), chance in zip(self.states, _normalised(odds), strict=True):
            speaks[one] += chance
            listens[other] += chance
        return tuple(speaks), tuple(listens)


def _normalised(odds: Sequence[float]) -> list[float]:
    total = sum(odds)
    return [each / total for each in odds]
