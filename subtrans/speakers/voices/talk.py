"""A film's clips as arrays, and the arithmetic of their embeddings."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]
Members = Array
"""For each clip and voice, the chance that the clip is of that voice. What a row lacks to 1 is for a stranger."""

_HALF_CLEAR = 1.0
"""A clip of this many seconds shows half as much of its voice as a very long one."""
_NOISE = 0.85
"""The noise in a voice's mean embedding is as strong as the voice when its clips' squared clarity adds up to this."""


@dataclass(frozen=True)
class Talk:
    """Each array has a row for each clip, in order of time."""

    embeddings: Array
    seconds: Array
    """How much of the clip was embedded: 0 if it has no speech."""
    pitches: Array
    """In hertz, or 0."""
    changes: Array
    """The chance, by the text, that the clip's speaker is not that of the clip before."""

    @cached_property
    def clarity(self) -> Array:
        """The expected cosine between each clip and a very long one of the same voice."""
        return np.sqrt(self.seconds / (self.seconds + _HALF_CLEAR))

    def sums(self, members: Members) -> Array:
        """Each voice's embeddings, summed with more weight on the clear ones."""
        return (members * self.clarity[:, None]).T @ self.embeddings

    def heard(self, members: Members) -> Array:
        """How much of each voice was heard, counted in very long clips."""
        return members.T @ self.clarity**2

    def centres(self, members: Members) -> Array:
        """A vector for each voice. The dot product of two is their likeness: the cosine they would have without noise.

        One person's voices are mostly above 0.9, and two people's below 0.8.
        """
        sums = self.sums(members)
        lengths = np.sqrt(1 + _NOISE / (self.heard(members) + 0.5))
        return np.asarray(sums * (lengths / (np.linalg.norm(sums, axis=1) + 1e-6))[:, None])


def normal(chances: Array) -> Array:
    """Each row scaled to add up to 1."""
    return np.asarray(chances / np.maximum(chances.sum(axis=1, keepdims=True), 1e-30))


def with_stranger(members: Members) -> Array:
    """The chances with a last column for a stranger."""
    return np.column_stack([members, np.maximum(1 - members.sum(axis=1), 0)])
