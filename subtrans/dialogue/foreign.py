"""Telling subtitles that are not in English, which a model would turn into nonsense."""

import re
from collections.abc import Sequence

from subtrans.dialogue.sentence import Sentence
from subtrans.word_sets import word_set

_ONLY_ENGLISH = word_set("the you and that it what this have are your not with she they don can how why just there")
"""About a fifth of English dialogue, and next to none of any other language's."""
_SAMPLE = 300
_ENOUGH = 40


def is_foreign(sentences: Sequence[Sentence], named_foreign: bool) -> bool:
    """Whether the speech lacks English's commonest words, and has other letters or a file name to match."""
    speech = [sentence.text for sentence in sentences if sentence.kind == "speech"]
    words = re.findall(r"[^\W\d]+", " ".join(speech[:: len(speech) // _SAMPLE + 1]).lower())
    if len(words) < _ENOUGH or sum(word in _ONLY_ENGLISH for word in words) > 0.02 * len(words):
        return False
    return named_foreign or sum(not word.isascii() for word in words) > 0.03 * len(words)
