"""Where each of a film's sentences stands in its script.

The film is a hidden Markov chain whose state is how far the script has been spoken. A sentence usually goes on from
there, but it may skip words, jump to another scene, or not be in the script at all.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from subtrans.script.concordance import Concordance, Phrase, Place, Window

_ADDED, _ADDED_AGAIN = 0.12, 0.5
"""The chance that a sentence is not in the script, after one that is, and after one that is not."""
_NEXT, _SKIP, _BACK, _JUMP = 0.55, 0.3, 0.01, 0.015
"""The chances that a sentence begins at the next word, somewhat later, somewhat earlier, and anywhere."""
_USUAL_SKIP = 8
_BEHIND, _AHEAD, _FARTHEST = 25, 60, 150
"""How many words around the present position are searched. Unmatched sentences add theirs, up to `_FARTHEST`."""
_LANDMARK, _LEAD_IN = 18.0, 6
"""The `_LEAD_IN` sentences before one that scores `_LANDMARK` are also looked for just before its place."""
_BEAM, _SURE = 8, 60.0


@dataclass(frozen=True, slots=True)
class _State:
    """The script has been spoken up to `end`, and `since` words have been said after that which are not in it."""

    end: int
    since: int
    place: Place | None = None


Options = list[tuple[Place, float]]
"""The places where a sentence may stand, each with its probability."""


class Aligner:
    """Remembers its searches, since `review` aligns a film again whenever an answer cuts a sentence in two."""

    def __init__(self, text: Concordance) -> None:
        self._text = text
        self._found: dict[tuple[Phrase, tuple[Window, ...]], list[Place]] = {}

    def align(self, phrases: Sequence[Phrase]) -> list[Options]:
        states, weights = [_State(0, 0)], [1.0]
        steps = []
        for words, windows in zip(phrases, self._far_windows(phrases), strict=True):
            near = ((s.end - _BEHIND, s.end + len(words) + min(_AHEAD + s.since, _FARTHEST)) for s in states[:2])
            following, links = self._step(states, len(words), self._places(words, (*windows, *near)))
            reached = [sum(weights[source] * chance for source, chance in each) for each in links]
            kept = sorted(range(len(following)), key=reached.__getitem__, reverse=True)[:_BEAM]
            total = sum(reached[at] for at in kept)
            states, weights = [following[at] for at in kept], [reached[at] / total for at in kept]
            steps.append((states, weights, [links[at] for at in kept], total))
        found, ahead = [], [1.0] * _BEAM
        for states, weights, links, total in reversed(steps):
            chances = (weight * rest for weight, rest in zip(weights, ahead, strict=False))
            found.append([(state.place, chance) for state, chance in zip(states, chances, strict=True) if state.place])
            behind = [0.0] * _BEAM
            for each, rest in zip(links, ahead, strict=False):
                for source, chance in each:
                    behind[source] += chance * rest / total
            ahead = behind
        return found[::-1]

    def _places(self, words: Phrase, windows: tuple[Window, ...]) -> list[Place]:
        if (words, windows) not in self._found:
            self._found[words, windows] = self._text.places(words, windows) if windows else []
        return self._found[words, windows]

    def _far_windows(self, phrases: Sequence[Phrase]) -> list[tuple[Window, ...]]:
        """For each sentence, where to look whatever came before: at its rare phrases, and before the next landmark."""
        found = []
        landmark, distance = 0, _LEAD_IN
        for words in reversed(phrases):
            own = self._places(words, tuple(dict.fromkeys(self._text.seeds(words))))
            lead_in = [(landmark - _AHEAD - len(words), landmark)] if distance < _LEAD_IN else []
            found.append((*((place.start, place.end) for place in own), *lead_in))
            landmark, distance = (own[0].start, 0) if own and own[0].score >= _LANDMARK else (landmark, distance + 1)
        return found[::-1]

    def _step(
        self, states: Sequence[_State], length: int, places: Sequence[Place]
    ) -> tuple[list[_State], list[list[tuple[int, float]]]]:
        """The states after a sentence, and for each the chance of reaching it from each of `states`."""
        following = [_State(state.end, state.since + max(length, 1)) for state in states]
        links = [[(at, _ADDED_AGAIN if state.since else _ADDED)] for at, state in enumerate(states)]
        excess = max(max((place.score for place in places), default=0) - _SURE, 0)
        for place in places:
            odds = exp(place.score - excess)
            following.append(_State(place.end, 0, place))
            links.append([(at, odds * self._chance(state, place.start)) for at, state in enumerate(states)])
        return following, links

    def _chance(self, state: _State, start: int) -> float:
        """The chance that the next sentence is in the script and begins at `start`."""
        gap, usual = start - state.end, _USUAL_SKIP + state.since
        chance = _JUMP / len(self._text.words)
        if gap < 0:
            return chance + _BACK * usual / (usual - gap) ** 2
        return chance + _SKIP * usual / (usual + gap) ** 2 + (0 if gap else _NEXT * _USUAL_SKIP / usual)
