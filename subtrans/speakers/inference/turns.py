"""How likely the speaker is to change between two sentences.

A new cue alone says little: one person often has several.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from subtrans.dialogue import Sentence
from subtrans.dialogue.scenes import SCENE_PAUSE
from subtrans.english.replies import answers_question, reply_signs
from subtrans.speakers.claims import chance_of

WEIGHTS = {
    "new cue": 0.1,
    "same turn": -4.5,
    "second dash": 5.0,
    "only dash": 0.9,
    "question": 0.8,
    "answer": 0.6,
    "another question": -0.6,
    "own answer": 2.8,
    "response": 0.8,
    "reaction": 0.8,
    "short question": 1.2,
    "echo": 1.0,
    "interruption": 1.2,
    "greeting returned": 2.0,
    "you, then I": 0.6,
    "I, then you": 0.2,
    "same word turned round": 0.6,
    "contradiction": 1.4,
    "order taken up": 1.3,
    "I, then I": -1.0,
    "you, then you": -0.3,
    "goes on": -1.5,
    "holds the floor": -2.0,
    "after a bare reply": -0.5,
    "pause": 0.4,
    "into a cue for two": 0.7,
    "out of a cue for two": 0.4,
    "after a long sentence": -0.5,
    "short": 0.5,
    "after a short one": -0.5,
    "trails off": -0.7,
    "both exclaim": -0.9,
    "same opening": -0.6,
}
"""What each sign adds to the log-odds of a change of speaker. They were fitted on sitcom and written scenes."""
_PAUSE = 500
"""Milliseconds between two cues that count as a pause."""


def changes(sentences: Sequence[Sentence]) -> list[float]:
    """For each sentence but the first, the chance that its speaker is not that of the one before."""
    return [
        chance_of(sum(map(WEIGHTS.__getitem__, found)) * _fading(before, after))
        for found, before, after in zip(signs(sentences), sentences, sentences[1:], strict=False)
    ]


def signs(sentences: Sequence[Sentence]) -> Iterator[list[str]]:
    """The signs at each gap between sentences."""
    shared = {piece.cue for sentence in sentences for piece in sentence.pieces if piece.turn}
    for before, after in pairwise(sentences):
        last, first = before.pieces[-1], after.pieces[0]
        if last.cue != first.cue:
            layout = {
                "new cue": True,
                # A cue for two has a dash on its first line too, whoever spoke before.
                "only dash": after.new_turn and not after.label and first.cue not in shared,
                "into a cue for two": first.cue in shared,
                "out of a cue for two": last.cue in shared,
                "after a long sentence": before.pieces[0].cue != last.cue,
                "pause": after.start - before.end > _PAUSE,
            }
            yield [*(sign for sign, shown in layout.items() if shown), *reply_signs(before.text, after.text)]
        elif last.turn != first.turn:
            yield ["second dash"]
        else:  # some files put two speakers in a cue without dashes
            yield ["same turn", "own answer"] if answers_question(before.text, after.text) else ["same turn"]


def _fading(before: Sentence, after: Sentence) -> float:
    """The weight of the signs at a gap, from 1 down to 0 as the silence grows: a reply would have come at once."""
    return min(1.0, max(0.0, (SCENE_PAUSE - (after.start - before.end)) / (SCENE_PAUSE * 0.6)))
