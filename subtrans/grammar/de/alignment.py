"""The English sentence behind each German one."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from subtrans.english import English


def align(english: English, starts: Sequence[int], length: int) -> list[English]:
    """The English for each German sentence, given where those start: in order if the counts match, else by position."""
    if len(starts) == 1:
        return [english]
    sentences = english.sentences
    if len(sentences) == len(starts):
        return sentences
    cuts = list(accumulate(len(sentence.text) for sentence in sentences[:-1]))
    middles = ((start + end) / 2 / length for start, end in pairwise([*starts, length]))
    return [sentences[bisect_right(cuts, middle * len(english.text))] for middle in middles]
