"""Sentences to scenes."""

from collections.abc import Sequence

from subtrans.dialogue.sentence import Sentence

SCENE_PAUSE = 5000
"""A silence of this many milliseconds starts a new scene, since other people may be talking after it."""


def split_scenes(sentences: Sequence[Sentence], stated: Sequence[range] = ()) -> list[int]:
    """A scene number from 1 for each sentence.

    Each `stated` range of cue indexes is one scene, and a later one wins where they overlap. The rest is cut at pauses.
    """
    limit = max((sentence.pieces[0].cue for sentence in sentences), default=0) + 1
    owners = {cue: number for number, cues in enumerate(stated) for cue in range(cues.start, min(cues.stop, limit))}
    stated_numbers: dict[int, int] = {}
    numbers: list[int] = []
    count, heard_until = 0, None
    for sentence in sentences:
        owner = owners.get(sentence.pieces[0].cue)
        if owner is not None:
            if owner not in stated_numbers:
                stated_numbers[owner] = count = count + 1
            numbers.append(stated_numbers[owner])
            heard_until = None
            continue
        if heard_until is None or sentence.start - heard_until >= SCENE_PAUSE:
            count, heard_until = count + 1, sentence.end
        heard_until = max(heard_until, sentence.end)
        numbers.append(count)
    return numbers
