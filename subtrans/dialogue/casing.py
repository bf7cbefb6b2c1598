"""Shouted text in ordinary case, letter for letter, so that places in it stay the same."""

import re
from collections.abc import Mapping

from subtrans.dialogue.lexicon import word_set

WORD = re.compile(r"[^\W\d_]+")

_ACRONYMS = word_set("OK TV FBI CIA NSA DNA USA UK EU NASA NYPD LAPD CEO GPS CPR BBC CNN VIP DVD SOS NATO KGB UFO")
_ENGLISH_CAPITALS = word_set("""I Mr Mrs Ms Dr Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February
    April June July September October November December Christmas God English American America""")
_SMALL_PREFIX = re.compile(r"\b(?:Mc|Mac|De|Di|La|Le)(?=[A-Z]{2})")


def is_shouted(text: str) -> bool:
    """Whether this is in capitals for another reason than being `OK`, `I` or initials."""
    if not text.isupper() and not (text[-4:].isupper() and _SMALL_PREFIX.sub("", text).isupper()):
        return False
    return any(len(word) > 1 and word not in _ACRONYMS for word in WORD.findall(text))


def usual_spellings(language: str) -> dict[str, str]:
    """The words that always have capitals, by their lower case."""
    return {word.lower(): word for word in _ACRONYMS | (_ENGLISH_CAPITALS if language == "en" else frozenset())}


def ordinary_case(text: str, spellings: Mapping[str, str]) -> str:
    """Lower case, but for the words in `spellings` and a name after a title."""

    def respell(word: re.Match[str]) -> str:
        lower = word[0].lower()
        after_title = text[max(0, word.start() - 5) : word.start()].endswith(("MR. ", "MRS. ", "MS. ", "DR. "))
        new = spellings.get(lower, lower.capitalize() if after_title else lower)
        return new if len(new) == len(lower) == len(word[0]) else word[0]

    return WORD.sub(respell, text)


def with_initial(text: str, *, capital: bool) -> str:
    """The text with its first letter in upper or lower case, unless a digit comes first."""
    for index, char in enumerate(text):
        if char.isalnum():
            new = char.upper() if capital else char.lower()
            return text[:index] + new + text[index + 1 :] if len(new) == 1 else text
    return text


def initial(text: str) -> str:
    """The first letter or digit, if there is one."""
    return next((char for char in text if char.isalnum()), "")
