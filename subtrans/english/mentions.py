"""What the English source says about its people, for the rules of every language. An empty source says nothing."""

import re

_YOU = re.compile(r"\b(?:you|your|yours|yourself|yourselves|ya|y'all|u|thou|thee|thy)\b", re.IGNORECASE)
_SHE = re.compile(r"\b(?:she|her|hers|herself)\b", re.IGNORECASE)
_HE = re.compile(r"\b(?:he|him|his|himself)\b", re.IGNORECASE)
_THEY = re.compile(r"\b(?:they|them|their|theirs|themselves)\b", re.IGNORECASE)
_GROUP = re.compile(
    r"\b(?:y['’]all|yourselves|you (?:guys|two|three|four|both|all|lot|people|boys|girls|kids|folks|ladies|men)"
    r"(?! (?:right|day|night|the|about|of|this|that|my|along|over|times|days|hours|minutes|years|weeks)\b)"
    r"|(?:all|both|each|two|three|none|neither|either|any|some|one|rest) of you|you(?:['’]re| are) (?:both|two))\b",
    re.IGNORECASE,
)


def says_you(source: str) -> bool:
    return bool(_YOU.search(source))


def says_she(source: str) -> bool:
    return bool(_SHE.search(source))


def says_he(source: str) -> bool:
    return bool(_HE.search(source))


def says_they(source: str) -> bool:
    return bool(_THEY.search(source))


def addresses_group(source: str) -> bool:
    """ "You guys", "both of you", "yourselves"."""
    return bool(_GROUP.search(source))
