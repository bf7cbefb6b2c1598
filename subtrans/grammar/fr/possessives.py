""" "Your" and "yours". The informal *ton* and *ta* show their noun's gender, which the formal *votre* hides."""

from collections.abc import Mapping

from subtrans.grammar.fr import inflection, nouns
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import DETERMINERS, is_adverb, is_function_word, starts_with_vowel
from subtrans.grammar.fr.line import Line
from subtrans.support.word_sets import word_set

FAMILIAR = word_set("ton ta tes tien tienne tiens tiennes")
POSSESSIVES = FAMILIAR | word_set("votre vos vôtre vôtres")
_ARTICLES = word_set("le la les du des au aux")
_BEFORE_TONE = word_set("bon mauvais même autre petit demi")
_VERB_HEADS = word_set("porte casse lance tire pare cache passe lave sèche taille gratte")
"""Verbs that open a masculine compound noun: *porte-monnaie* ("purse")."""
_STYLES = word_set("majesté altesse honneur excellence éminence sainteté seigneurie grâce")


def possessive_twins(line: Line, index: int, people: Mapping[str, Paradigm]) -> tuple[str, ...]:
    """The word in the other address, likeliest first.

    None for the noun *ton* ("tone") or a title like "Your Honour".
    """
    word, before = line[index], line[index - 1]
    if word.startswith(("tien", "vôtre")):
        return _pronoun(word, before) if before in _ARTICLES and not _is_verb(line, index) else ()
    if line.joined(index + 1) or (word == "ton" and _is_tone(line, index)):
        return ()
    if word != "votre":
        return ("tes",) if word == "vos" else ("vos",) if word == "tes" else ("votre",)
    if line[index + 1] in _STYLES and (line.capitalised(index + 1) or not line.is_word(index + 2)):
        return ()
    if before in _ARTICLES and not line.is_word(index + 1):
        return _pronoun("vôtre", before)
    return ("ton",) if starts_with_vowel(line[index + 1]) else _by_gender(line, index + 1, people)


def _is_verb(line: Line, index: int) -> bool:
    """Whether *tiens* or *tienne* is "hold", not "yours": *je le tiens* ("I am holding it")."""
    subject = line[index - 2] in ("je", "tu", "ne", "me", "te", "il", "elle", "on", "qui")
    return line[index].startswith("tien") and (subject or line.reads(index - 1, "le", "tiens"))


def _is_tone(line: Line, index: int) -> bool:
    """Whether *ton* is the noun: *sur ce ton* ("in that tone")."""
    before, following = line[index - 1], line[index + 1]
    if (before in DETERMINERS and not line.joined(index - 1)) or (
        before in _BEFORE_TONE and line[index - 2] in DETERMINERS
    ):
        return True
    if following[:1] in ("…", '"', "«", "“") or following.startswith("..") or not following:
        return before in ("de", "du")
    return not line.is_word(index + 1) or (
        is_function_word(following) and following != "ton" and not is_adverb(following)
    )


def _pronoun(word: str, article: str) -> tuple[str, ...]:
    if word.startswith("tien"):
        return ("vôtres" if word.endswith("s") else "vôtre",)
    return ("tiens", "tiennes") if word.endswith("s") else ("tienne",) if article == "la" else ("tien",)


def _by_gender(line: Line, index: int, people: Mapping[str, Paradigm]) -> tuple[str, ...]:
    """*Ton* or *ta*, by the first adjective or noun that shows a gender. Both, if none does."""
    index += line[index] in ('"', "«", "“")
    if line.joined(index + 1) and line[index] in _VERB_HEADS:
        return ("ton",)
    index += line[index] == "grand" and line.joined(index + 1)
    index += line[index] in ("très", "plus", "si", "super", "tout", "toute")
    while (forms := inflection.prenominal(line[index], line[index + 1])) and line[index] not in people:
        if (feminine := forms.is_feminine(line[index])) is not None:
            return ("ta",) if feminine else ("ton",)
        index += 1
    noun = line[index]
    if noun in people:
        feminine = people[noun].is_feminine(noun)
    else:
        feminine = {"feminine": True, "masculine": False, None: None}[nouns.gender(noun)]
    if feminine is None and (forms := inflection.adjective(line[index + 1])):
        feminine = forms.is_feminine(line[index + 1])
    if feminine is not None:
        return ("ta",) if feminine else ("ton",)
    is_neutral = noun in people or inflection.epicene(noun) or line.is_name(index)
    likely = nouns.likely_gender(noun) or ("feminine" if noun.endswith("e") and not is_neutral else "masculine")
    return ("ta", "ton") if likely == "feminine" else ("ton", "ta")
