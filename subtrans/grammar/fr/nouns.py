"""The gender and the number of nouns."""

from typing import Literal

from subtrans.grammar.fr.lexicon import word_list
from subtrans.support.word_sets import word_set

NounGender = Literal["masculine", "feminine"]

_FEMININE_ENDINGS = (
    "tion", "sion", "xion", "nion", "gion", "aison", "té", "tié", "ance", "ence", "anse", "ense", "esse", "ette",
    "elle", "ille", "ure", "ude", "ade", "ie", "ée", "ue", "euse", "trice", "ière", "enne", "onne", "ine", "ise",
    "aine", "ive", "ante", "ente", "ace", "asse", "otte", "ouille", "oche", "ousse",
)  # fmt: skip
_MASCULINE_ENDINGS = (
    "age",
    "isme",
    "asme",
    "ège",
    "ème",
    "phone",
    "code",
    "scope",
    "mètre",
    "gramme",
    "acle",
    "teur",
    "o",
    "i",
)
_UNTELLING_ENDINGS = ("e", "a", "eur", "ion", "s", "x")
_EITHER = word_set("aide garde mémoire manche mode tour voile poste mort")
_PLURALS = {"œil": "yeux", "ciel": "cieux", "travail": "travaux", "vitrail": "vitraux", "corail": "coraux"}
_PLURAL_IN_S = word_set("bal carnaval festival récital banal fatal natal naval final bleu pneu")
_PLURAL_IN_X = word_set("bijou caillou chou genou hibou joujou pou")


def plural(word: str) -> str:
    """The plural of a noun or of an adjective."""
    if word in _PLURALS or word.endswith(("s", "x", "z")):
        return _PLURALS.get(word, word)
    if word.endswith("al") and word not in _PLURAL_IN_S:
        return word[:-1] + "ux"
    return word + ("x" if word in _PLURAL_IN_X or (word.endswith(("au", "eu")) and word not in _PLURAL_IN_S) else "s")


def singulars(word: str) -> list[str]:
    """The words whose plural this may be."""
    guesses = [word[:-1], word[:-2] + "l", *_PLURALS] if word.endswith(("s", "x")) else []
    return [guess for guess in guesses if guess and plural(guess) == word]


def is_listed(word: str) -> bool:
    return word in word_list("feminine_nouns") or word in word_list("masculine_nouns")


def likely_gender(word: str) -> NounGender | None:
    """The gender of a singular noun, from the lists and else from its ending."""
    if word in word_list("masculine_nouns"):
        return "masculine"
    if word in word_list("feminine_nouns"):
        return "feminine"
    if word.endswith(_FEMININE_ENDINGS) and not word.endswith(("que", "gue")):
        return "feminine"
    return "masculine" if word.endswith(_MASCULINE_ENDINGS) or not word.endswith(_UNTELLING_ENDINGS) else None


def gender(word: str) -> NounGender | None:
    """The gender of a noun in either number; `None` if it is in doubt, or has both as *tour* ("turn", "tower") does."""
    candidates = [word, *singulars(word)]
    singular = next(filter(is_listed, candidates), candidates[-1])
    return None if singular in _EITHER or not singular.isalpha() else likely_gender(singular)
