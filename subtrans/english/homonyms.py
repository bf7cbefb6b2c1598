"""Nouns with two senses, whose translation depends on what the scene is about."""

from subtrans.english.analysis import analyse
from subtrans.english.words import DETERMINERS
from subtrans.support.word_sets import word_set

_SHORT = 10
"""A sentence of more tokens than this usually shows a word's sense by itself."""
_HOMONYMS = word_set(
    """arms ball band bank bar bark bat beam bill block board bolt bow bug cabinet cap case cast cell change chest
    charge check chip clip club coach company course court crane crew current date deck draft drill drug engagement
    fan figure file fine firm foot fork frame free game gear glasses hot interest iron jam key letter light lighter
    log match mine mint mold mole mouse nail note nut order organ paper party patient pen pick pilot pipe pitch plane
    plant play plot point pool port post pound power present press race racket range record right ring rock round
    ruler scale score seal season sentence service set shell shot sign sink speaker spell spirit spring square staff
    stage star stock strike suit table tank tape tear temple tie tip toast track train trial trip trunk volume watch
    wave yard"""
)


def has_homonym(text: str) -> bool:
    """Whether a short sentence has a noun of two senses: "Look at that bat", but not "You are right"."""
    words = analyse(text).words
    return len(words) <= _SHORT and any(
        _HOMONYMS.intersection((word, word.removesuffix("s"))) and DETERMINERS.intersection(words[max(at - 2, 0) : at])
        for at, word in enumerate(words)
    )
