"""Sentences in runs, each said by one speaker to one addressee."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from subtrans.dialogue.scenes import SCENE_PAUSE
from subtrans.speakers.characters import Character
from subtrans.speakers.inference.evidence import Evidence, Known, Side, is_talk
from subtrans.speakers.inference.turns import changes
from subtrans.speakers.scenes import Scene

_LONG_SILENCE = 4 * SCENE_PAUSE
"""Where no scenes are stated, a shorter silence only makes it less likely that the same people go on."""
_SAME_SPEAKER = 0.1
"""Unnamed sentences are one speaker's if the chance of a change between them is below this."""


@dataclass(frozen=True)
class Run:
    """Consecutive sentences, with what any of them shows."""

    indexes: tuple[int, ...]
    speaker: Character | None
    stated: bool
    """Whether the speaker is stated."""
    called: Character | None
    """The addressee whom one of its sentences names."""
    mentioned: frozenset[str]
    leanings: tuple[float, float]
    """The log-odds that the speaker is female, and that the addressee is."""
    plurality: float
    """The log-odds that several are addressed."""
    change: float
    """The chance that its speaker is not that of the run before, by the words and the dashes alone."""
    silence: int
    """Milliseconds since the run before."""

    @property
    def people(self) -> list[Character]:
        return [person for person in (self.speaker, self.called) if person]


def conversations(evidence: Evidence, scenes: Sequence[Scene]) -> Iterator[list[Run]]:
    """The runs of each stated scene, and of each stretch between long silences."""
    sentences = evidence.sentences
    talk: list[int] = []
    for index in (index for index, sentence in enumerate(sentences) if is_talk(sentence)):
        if talk and scenes[index] != (last := scenes[talk[-1]]):
            stated = last.cast or last.seen or scenes[index].cast or scenes[index].seen
            if stated or sentences[index].start - sentences[talk[-1]].end >= _LONG_SILENCE:
                yield _runs(talk, evidence)
                talk = []
        talk.append(index)
    if talk:
        yield _runs(talk, evidence)


def _runs(talk: Sequence[int], evidence: Evidence) -> list[Run]:
    """A run ends where the speaker probably changes, or where the words show another addressee.

    A vocative after two sentences or more also starts one, since people often name someone as they turn to them.
    """
    said = [evidence.sentences[index] for index in talk]
    silences = [0, *(after.start - before.end for before, after in pairwise(said))]
    parts: list[tuple[list[int], float, int]] = []
    shown: dict[str, object] = {}
    for index, change, silence in zip(talk, [1.0, *changes(said)], silences, strict=True):
        own, before = _shown(index, evidence), parts[-1][0] if parts else []
        same_speaker = change < _SAME_SPEAKER or ("speaker" in own and "speaker" in shown)
        clash = any(shown.get(fact, value) != value for fact, value in own.items())
        turns = len(before) > 1 and "several listen" in own and "several listen" not in shown
        if clash or turns or not same_speaker or silence >= SCENE_PAUSE or not before:
            parts.append(([], change, silence))
            shown = {}
        parts[-1][0].append(index)
        shown |= own
    return [gathered(indexes, evidence, change, silence) for indexes, change, silence in parts]


def _shown(index: int, evidence: Evidence) -> dict[str, object]:
    """The facts about a sentence that all the sentences of a run share."""
    if not evidence.believed[index]:
        return {}
    facts: dict[str, object] = {side: known.person for side, known in evidence.known[index].items()}
    odds = {
        "she speaks": evidence.leaning(index, "speaker"),
        "she listens": evidence.leaning(index, "addressee"),
        "several listen": evidence.plurality(index),
    }
    return facts | {fact: value > 0 for fact, value in odds.items() if value}


def gathered(indexes: Sequence[int], evidence: Evidence, change: float = 1, silence: int = 0) -> Run:
    """These sentences as one run."""

    def first(side: Side) -> Known | None:
        return next((evidence.known[at][side] for at in indexes if side in evidence.known[at]), None)

    def strongest(side: Side) -> float:
        return max((evidence.leaning(at, side) for at in indexes), key=abs)

    speaker, called = first("speaker"), first("addressee")
    return Run(
        tuple(indexes),
        speaker.person if speaker else None,
        bool(speaker and speaker.origin.stated),
        called.person if called else None,
        frozenset[str]().union(*(evidence.clues[at].mentioned for at in indexes)),
        (strongest("speaker"), strongest("addressee")),
        max(map(evidence.plurality, indexes), key=abs),
        change,
        silence,
    )
