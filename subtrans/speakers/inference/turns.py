"""How likely the speaker is to change between two sentences.

A new cue alone says little: one person often has several.
"""

from collections.abc import Iterator, Sequence
from math import exp

from subtrans.dialogue import Sentence
from subtrans.dialogue.scenes import SCENE_PAUSE
from subtrans.english.replies import Said, answers_question, reply_signs

WEIGHTS = {
    "new cue": 0.4,
    "same turn": -4.5,
    "second dash": 5.0,
    "only dash": 1.3,
    "question": 1.5,
    "question to you": 0.3,
    "answer": 1.1,
    "another question": -1.0,
    "own answer": 3.0,
    "response": 2.1,
    "reaction": 0.9,
    "short question": 1.2,
    "echo": 2.2,
    "interruption": 1.2,
    "greeting returned": 2.0,
    "you, then I": 0.8,
    "I, then you": 0.5,
    "same word turned round": 1.0,
    "contradiction": 1.0,
    "order taken up": 1.3,
    "I, then I": -0.8,
    "you, then you": -0.3,
    "goes on": -1.6,
    "holds the floor": -1.8,
    "after a bare reply": -0.8,
}
"""What each sign adds to the log-odds of a change of speaker. They were set on the development scenes."""


def changes(sentences: Sequence[Sentence]) -> list[float]:
    """For each sentence but the first, the chance that its speaker is not that of the one before."""
    return [
        1 / (1 + exp(-sum(map(WEIGHTS.__getitem__, found)) * _fading(before, after)))
        for found, before, after in zip(signs(sentences), sentences, sentences[1:], strict=False)
    ]


def signs(sentences: Sequence[Sentence]) -> Iterator[list[str]]:
    """The signs at each gap between sentences."""
    said = [Said(sentence.text) for sentence in sentences]
    shared = {piece.cue for sentence in sentences for piece in sentence.pieces if piece.turn}
    for at in range(1, len(sentences)):
        last, first = sentences[at - 1].pieces[-1], sentences[at].pieces[0]
        before, after = said[at - 1], said[at]
        if last.cue != first.cue:
            # A cue for two has a dash on its first line too, whoever spoke before.
            dashed = sentences[at].new_turn and not sentences[at].label and first.cue not in shared
            yield ["new cue", *(["only dash"] if dashed else []), *reply_signs(before, after)]
        elif last.turn != first.turn:
            yield ["second dash"]
        else:  # some files put two speakers in a cue without dashes
            yield ["same turn", "own answer"] if answers_question(before, after) else ["same turn"]


def _fading(before: Sentence, after: Sentence) -> float:
    """The weight of the signs at a gap, from 1 down to 0 as the silence grows: a reply would have come at once."""
    return min(1.0, max(0.0, (SCENE_PAUSE - (after.start - before.end)) / (SCENE_PAUSE * 0.6)))
