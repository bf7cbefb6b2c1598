"""A conversation as a hidden Markov chain, whose state is who speaks to whom.

From one sentence to the next the speaker goes on, or the addressee replies, or anyone speaks to anyone. Evidence
about one sentence thus reaches its neighbours, and fades with each uncertain gap on the way.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import mul

from subtrans.speakers.characters import Character

Odds = Sequence[float]
"""A number for each party, or for each state."""


@dataclass(frozen=True)
class Company:
    """Who may be there, each with their share of the talk. A party with no name stands for any number of others."""

    shares: Mapping[Character, float]
    unrest: float
    """The chance that a new turn has a fresh speaker and addressee, and is neither a reply nor a continuation."""

    @cached_property
    def parties(self) -> list[Character]:
        return list(self.shares)

    @cached_property
    def states(self) -> list[tuple[int, int]]:
        everyone = range(len(self.parties))
        return [(one, other) for one in everyone for other in everyone if one != other or not self.parties[one].name]

    @cached_property
    def _prior(self) -> Odds:
        shares = list(self.shares.values())
        return _normalised([shares[one] * shares[other] for one, other in self.states])

    @cached_property
    def _replies(self) -> list[int]:
        return [self.states.index((other, one)) for one, other in self.states]

    def follow(self, fits: Sequence[tuple[Odds, Odds] | None], changes: Sequence[float]) -> list[tuple[Odds, Odds]]:
        """For each sentence, each party's chance of being its speaker, and its addressee.

        `fits` has each party's likelihood in those two roles, given a sentence's own evidence. `changes` has the chance
        of a new speaker at each gap. This is the forward-backward algorithm.
        """
        evidence = [fit and [fit[0][one] * fit[1][other] for one, other in self.states] for fit in fits]
        forward = self._sweep(evidence, changes)
        backward = self._sweep(evidence[::-1], changes[::-1])[::-1]  # the chain is reversible
        chances = []
        for before, own, after in zip(forward, evidence, backward, strict=True):
            joint = [a * b / prior for a, b, prior in zip(before, after, self._prior, strict=True)]
            chances.append(self._by_party(_normalised(list(map(mul, joint, own)) if own else joint)))
        return chances

    def _sweep(self, evidence: Sequence[Odds | None], changes: Sequence[float]) -> list[Odds]:
        """For each sentence, the chance of each state given the sentences before it."""
        beliefs = [self._prior]
        for own, change in zip(evidence, changes, strict=False):
            last = _normalised(list(map(mul, beliefs[-1], own))) if own else beliefs[-1]
            anew = self.unrest * min(1.0, _WITHIN_TURN + 2 * change)
            same, reply = (1 - anew) * (1 - change), (1 - anew) * change
            steps = zip(last, self._replies, self._prior, strict=True)
            beliefs.append([same * belief + reply * last[back] + anew * prior for belief, back, prior in steps])
        return beliefs

    def _by_party(self, chances: Odds) -> tuple[Odds, Odds]:
        speaks, listens = [0.0] * len(self.parties), [0.0] * len(self.parties)
        for (one, other), chance in zip(self.states, chances, strict=True):
            speaks[one] += chance
            listens[other] += chance
        return speaks, listens


_WITHIN_TURN = 0.2
"""The share of `unrest` that remains while one speaker goes on, since they may turn to someone else."""


def _normalised(odds: Odds) -> Odds:
    total = sum(odds)
    return [each / total for each in odds]
