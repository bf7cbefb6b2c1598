"""Subtitles that name their speakers, as a script."""

from collections.abc import Sequence

from subtrans.dialogue import split_sentences
from subtrans.formats import Cue
from subtrans.script.contents import Builder, Script


def parse_subtitles(cues: Sequence[Cue], name: str) -> Script:
    """A label holds for its own turn only: subtitles for the deaf name just the speakers who cannot be seen."""
    builder = Builder()
    for sentence in split_sentences(cues):
        if sentence.kind in ("speech", "lyric"):
            builder.speech(sentence.label, sentence.text, start=sentence.start, end=sentence.end)
    return builder.finish(name)
