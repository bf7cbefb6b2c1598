"""Putting text in capitals into ordinary case. Its length never changes, so positions in it stay valid."""

import re
from collections.abc import Mapping

from subtrans.dialogue.lexicon import lexicon_for
from subtrans.support.word_sets import word_set

WORD = re.compile(r"[^\W\d_]+")

_ACRONYMS = word_set("OK TV FBI CIA NSA DNA USA UK EU NASA NYPD LAPD CEO GPS CPR BBC CNN VIP DVD SOS NATO KGB UFO")
_ENGLISH_CAPITALS = word_set("""I Mr Mrs Ms Dr Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February
    April June July September October November December Christmas God English American America""")
_ALSO_WORDS = word_set("""will hope mark bill grace faith joy may rose rob sue pat frank chase dawn summer max art
    drew jack ray hunter penny chuck grant miles rich guy young brown white black green gray king cook long love""")
"""Names that are also ordinary words."""
_TITLES = ("MR. ", "MRS. ", "MS. ", "DR. ")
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
    """The text in lower case, except for the words in `spellings` and a name after a title."""

    def respell(word: re.Match[str]) -> str:
        lower = word[0].lower()
        if lower in _ALSO_WORDS and not _stands_as_name(text, word, spellings):
            return lower
        after_title = text.endswith(_TITLES, 0, word.start())
        new = spellings.get(lower, lower.capitalize() if after_title else lower)
        return new if len(new) == len(lower) == len(word[0]) else word[0]

    return WORD.sub(respell, text)


def _stands_as_name(text: str, word: re.Match[str], spellings: Mapping[str, str]) -> bool:
    """`WILL` is a name in `GO, WILL!`, `ASK WILL.` and `WILL BAKER`, and not in `I WILL.` or `IT WILL RAIN`."""
    before, after = text[: word.start()], text[word.end() :]
    if before.endswith(_TITLES) or after.startswith(("'S", "’S")):
        return True
    previous = before.lower().split()[-1:] or [""]
    following = WORD.match(after, 1) if after.startswith(" ") else None
    if following:
        return len(following[0]) > 1 and following[0].lower() in spellings
    english = lexicon_for("en")
    return previous[0] not in english.subjects | english.determiners | {"no"}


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
