"""Cues written on one line: ` / ` is a line break and ` ¦ ` a cue boundary."""

from dataclasses import replace

from subtrans import formats
from subtrans.dialogue import split_sentences


def document(text):
    blocks = (f"{n}\n00:00:01,000 --> 00:00:02,000\n{cue}\n\n" for n, cue in enumerate(text.split(" ¦ "), 1))
    return formats.parse("".join(blocks).replace(" / ", "\n"), "film.srt")


def script(text, times=None):
    """Two seconds a cue and a tenth between, unless `times` has each one's start and end in seconds."""
    cues = document(text).cues
    times = times or [(2.1 * n, 2.1 * n + 2) for n in range(len(cues))]
    return [replace(c, start=int(a * 1000), end=int(b * 1000)) for c, (a, b) in zip(cues, times, strict=True)]


def texts(text, times=None, **options):
    return [sentence.text for sentence in split_sentences(script(text, times), **options)]
