"""Whom each run of lines is said to, when the speakers around it are known.

Everyone nearby is a candidate, and so are a group and a stranger. Each candidate's signs are weighed and summed, and
the sums are turned into chances.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import exp, log1p

from subtrans.english.words import HE, ME, SHE, YOU
from subtrans.speakers.characters import Character
from subtrans.speakers.inference.evidence import GROUP, STRANGER, Evidence
from subtrans.speakers.inference.runs import Run
from subtrans.speakers.scenes import Scene

Chances = Mapping[Character, float]
Signs = dict[Character, dict[str, float]]

WEIGHTS = {
    "spoke before": 0.97,
    "spoke before that": 0.37,
    "speaks next": 0.34,
    "is answered": 0.55,
    "answers": 0.46,
    "asked": 0.77,
    "is asked": 0.79,
    "speaks nearby": 0.53,
    "often talks with the speaker": 0.69,
    "said I": 0.71,
    "says I next": 0.73,
    "says you nearby": -0.34,
    "is called nearby": 0.53,
    "is mentioned": -0.27,
    "is he or she": -0.43,
    "stranger": -0.03,
    "group": -0.09,
    "group, many present": 0.58,
    "group, said we": 0.9,
    "group, two spoke": 0.48,
    "group, two answer": 0.62,
}
"""What each sign adds to a candidate's log-odds. `benchmarks/people.py --fit` finds them."""

NEARBY = 6
"""How many runs before and after are looked at for most signs."""
_HABIT = 25
"""How many runs before and after show who talks with whom."""
_FADING = 6000
"""A silence of this many milliseconds leaves a third of what one run says about the next."""


@dataclass(frozen=True, slots=True)
class Turn:
    """What the signs need to know about one run."""

    speaker: Character | None
    called: Character | None
    mentioned: frozenset[str]
    silence: int
    replies: float
    """The chance, by its words, that it answers the run before."""
    pronoun: int
    """1 if it says "she" and not "he", -1 for the reverse."""
    asks: bool
    is_brief: bool
    says_i: bool
    says_you: bool
    says_we: bool

    @classmethod
    def of(cls, run: Run, evidence: Evidence) -> "Turn":
        words = frozenset[str]().union(*(evidence.english[index].vocabulary for index in run.indexes))
        return cls(
            speaker=GROUP if run.speaker and run.speaker.number == "plural" else run.speaker,
            called=GROUP if run.plurality > 0 else run.called,
            mentioned=run.mentioned,
            silence=run.silence,
            replies=run.change,
            pronoun=bool(words & SHE) - bool(words & HE),
            asks="?" in evidence.sentences[run.indexes[-1]].text[-3:],
            is_brief=len(words) < 4,
            says_i=bool(words & ME),
            says_you=bool(words & YOU),
            says_we="we" in words,
        )


@dataclass(frozen=True)
class Talk:
    """One conversation. `women` has 1 for each person who is probably a woman, and -1 for a man."""

    turns: tuple[Turn, ...]
    women: frozenset[tuple[Character, int]]
    present: tuple[Character, ...]
    closed: bool
    """Nobody is there but those `present`."""

    @classmethod
    def of(cls, runs: Sequence[Run], scene: Scene, evidence: Evidence, leaning: Callable[[Character], float]) -> "Talk":
        """`leaning` gives the log-odds that a person is female."""
        present = tuple(filter(None, map(evidence.people.find, [person.name for person in scene.cast] or scene.seen)))
        people = {*present, *(person for run in runs for person in run.people)}
        women = frozenset((person, 1 if lean > 0 else -1) for person in people if abs(lean := leaning(person)) > 1)
        return cls(tuple(Turn.of(run, evidence) for run in runs), women, present, closed=len(scene.cast) > 1)


@lru_cache(maxsize=512)
def find_addressees(talk: Talk) -> list[Chances]:
    """Each run's chances, before its own vocative is counted. Empty for a run whose speaker is unknown."""
    return [_weigh(signs) for signs in all_signs(talk)]


def all_signs(talk: Talk) -> list[Signs]:
    women = dict(talk.women)
    return [_signs(talk, at, women) if turn.speaker else {} for at, turn in enumerate(talk.turns)]


def _weigh(signs: Signs) -> Chances:
    odds = {who: exp(sum(WEIGHTS[sign] * size for sign, size in its.items())) for who, its in signs.items()}
    total = sum(odds.values())
    return {who: each / total for who, each in odds.items()}


def _signs(talk: Talk, at: int, women: Mapping[Character, int]) -> Signs:
    turns, turn = talk.turns, talk.turns[at]
    signs: Signs = defaultdict(lambda: defaultdict(float))
    for person in talk.present:
        signs[person]["speaks nearby"] += 0.3
    signs[STRANGER]["stranger"] = signs[GROUP]["group"] = 1
    _add_neighbours(signs, turns, at, -1)
    _add_neighbours(signs, turns, at, 1)
    allowed = (*talk.present, *[GROUP] * (len(talk.present) > 2)) if talk.closed else signs
    signs = {person: signs[person] for person in allowed if person != turn.speaker or person == GROUP}
    if GROUP in signs:
        company = sum(min(its["speaks nearby"], 1) for person, its in signs.items() if person.name)
        signs[GROUP]["group, many present"] = log1p(company)
    speakers = [each.speaker for each in turns[max(at - _HABIT, 0) : at + _HABIT]]
    partners = Counter(
        b if a is turn.speaker else a for a, b in pairwise(speakers) if turn.speaker is a or turn.speaker is b
    )
    for person, its in signs.items():
        its["speaks nearby"] = log1p(its["speaks nearby"])
        its["often talks with the speaker"] = log1p(partners[person])
        its["is mentioned"] = person.name in turn.mentioned
        its["is he or she"] = turn.pronoun != 0 and turn.pronoun == women.get(person)
    return signs


def _add_neighbours(signs: Signs, turns: Sequence[Turn], at: int, step: int) -> None:
    """The signs from the runs before (`step` is -1) or after (1). Each fades with distance and with silence."""
    turn, silence = turns[at], 0
    met: list[Character] = []
    for distance, index in enumerate(range(at + step, max(-1, min(at + step * (NEARBY + 1), len(turns))), step)):
        other = turns[index]
        silence += max(turns[max(index, index - step)].silence - 1000, 0)
        close = exp(-silence / _FADING)
        near = close * 0.8**distance
        if other.called:
            signs[other.called]["is called nearby"] += near * (2 if other.speaker == turn.speaker else 1)
        if other.speaker == turn.speaker or (not other.speaker and other.is_brief):
            continue
        its = signs[person := other.speaker or STRANGER]
        its["speaks nearby"] += near
        its["said I" if step < 0 else "says I next"] += near * other.says_i
        its["says you nearby"] += near * other.says_you
        if not met:
            signs[GROUP]["group, said we"] += close * other.says_we
            if step < 0:
                its.update({"spoke before": close, "asked": close * other.asks, "is answered": close * turn.replies})
            else:
                its.update({"speaks next": close, "is asked": close * turn.asks, "answers": close * other.replies})
        elif len(met) == 1 and person != met[0]:
            its["spoke before that"] += close * (step < 0)
            signs[GROUP]["group, two spoke" if step < 0 else "group, two answer"] = close * (distance == 1)
        met += [person] * (person not in met)
