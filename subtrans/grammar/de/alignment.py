"""The English sentence behind each German one."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from subtrans.english import English, analyse

_SENTENCE_END = re.compile(r"(?<![MD][rs])(?<!Mrs)(?<!\.)[.!?]\s+")


def align(source: str, starts: Sequence[int], length: int) -> list[English]:
    """The English for each German sentence, given where those start: by count if that matches, else by position."""
    cuts = [0, *(found.end() for found in _SENTENCE_END.finditer(source.strip()))]
    sentences = [analyse(source.strip()[a:b]) for a, b in zip(cuts, [*cuts[1:], None], strict=True)]
    if len(sentences) == len(starts):
        return sentences
    if len(starts) == 1:
        return [analyse(source.strip())]
    middles = ((start + end) / 2 / length for start, end in zip(starts, [*starts[1:], length], strict=False))
    return [sentences[bisect_right(cuts, middle * len(source)) - 1] for middle in middles]
