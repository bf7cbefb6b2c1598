"""Matching sentences to a script by when they are said, for a translation or a list without the English."""

from collections import defaultdict
from collections.abc import Sequence

from subtrans.dialogue import Sentence
from subtrans.dialogue.align import Version, pair_sentences
from subtrans.dialogue.sentence import Piece
from subtrans.errors import FileError
from subtrans.formats import Cue, Styled
from subtrans.script.contents import Script
from subtrans.script.matching import Match

_PER_CHARACTER, _SHORTEST, _UNKNOWN = 75, 1000, 20_000
"""In milliseconds, how long a speech without an end is taken to last: by its text, at least, and if it has no text."""
_SHARED = 0.5
"""The confidence for a sentence that overlaps the speeches of two people."""


def match_by_time(script: Script, cues: Sequence[Cue], sentences: Sequence[Sentence]) -> list[Match | None]:
    """A match for each sentence that has one. Raises `FileError` if the times do not fit at any offset or speed."""
    timed = sorted((speech.start, index) for index, speech in enumerate(script.speeches) if speech.start is not None)
    own_cues, own_sentences = [], []
    for at, (start, index) in enumerate(timed):
        speech = script.speeches[index]
        end = speech.end or start + (max(_PER_CHARACTER * len(speech.text), _SHORTEST) if speech.text else _UNKNOWN)
        if not speech.end and at + 1 < len(timed) and timed[at + 1][0] > start:
            end = min(end, timed[at + 1][0])
        text = speech.text or str(at)
        own_cues.append(Cue(start, max(end, start + 1), Styled(text)))
        own_sentences.append(Sentence(text, (Piece(at, 0, 0, len(text)),), start, own_cues[-1].end))
    overlapping: dict[int, list[int]] = defaultdict(list)
    for own, sentence in _pairs(Version(own_cues, own_sentences, script.name), Version(cues, sentences)):
        overlapping[sentence].append(timed[own][1])
    return [_match(script, overlapping[at]) for at in range(len(sentences))]


def _pairs(script: Version, film: Version) -> list[tuple[int, int]]:
    """Either may be only a part of the other, such as one reel, so it is enough if most of one has a match."""
    try:
        return [(own, sentence) for own, found in enumerate(pair_sentences(script, film)) for sentence in found]
    except FileError:
        return [(own, sentence) for sentence, found in enumerate(pair_sentences(film, script)) for own in found]


def _match(script: Script, speeches: Sequence[int]) -> Match | None:
    speakers = {script.speeches[index].speaker for index in speeches}
    return Match(speeches[0], 1 if len(speakers) == 1 else _SHARED) if speeches else None
