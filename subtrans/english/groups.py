"""Wordings which show that "you" is several people, or exactly one."""

import re

from subtrans.english.clauses import Clauses
from subtrans.support.word_sets import word_set

_GROUP = re.compile(
    r"\b(?:yourselves|among you|between you(?! and)|y['’]all"
    r"|you (?:guys|two|three|four|both|all|lot|people|boys|girls|kids|folks|ladies|men)"
    r"(?! (?:right|day|night|the|about|of|this|that|my|along|over)\b)"
    r"|(?:all|both|each|two|three|none|neither|either|any|some|one|rest) of you|you(?:['’]re| are) (?:both|two))\b",
    re.IGNORECASE,
)
_COUNTS_SOMETHING_ELSE = re.compile(
    r"\b(?:g[ia]ve|giving|get|got|bring|brought|owe|tell|told|ask|asked|pay|paid|buy|bought|sent|send|show|showed|offer"
    r"|left|made|make|cost|take|took|taught|teach|called|wish|save|see|keep|leave|for|to)"
    r" you (?:two|three|four|all|both|men|people)[ -](?!(?:to|that|are|were|and|for|so|here|again|very)\b)\w"
    r"|\byou (?:two|three|four)(?:-| (?:\w+ )?(?:times|hundred"
    r"|thousand|million|seconds|minutes|hours|days|nights|weeks|months|years)\b)",
    re.IGNORECASE,
)
"""The number after "you" belongs to an object or a measure: "I gave you two chances", "I told you three times"."""
_OTHER_PARTIES = word_set("i me we us they them and people think thought say said believe who that . ! ?")
"""After one of these, "each other" may be about someone other than the "you" before it."""
_COMPANION = re.compile(r"\b[Yy]ou and (?:your|his|her|my|the|that|he|she|him|them|[A-Z][a-z]+)\b")
_ONE_PERSON = re.compile(
    r"\byourself\b|\b(?:you(?:['’]re| are| were)|are you) (?:not |such |just )?an? "
    r"(?!\w* ?(?:team|couple|family|bunch|group|pair)\b)",
    re.IGNORECASE,
)


def has_plural_you(english: Clauses) -> bool:
    """True of "you guys", "both of you", "yourselves" and "Do you know each other?"."""
    is_counted = _GROUP.search(english.text) and not _COUNTS_SOMETHING_ELSE.search(english.text)
    return bool(is_counted) or any(_is_reciprocal_you(english, place) for place in english.indexes("other", "another"))


def has_singular_you(text: str) -> bool:
    """True of "yourself" and "You're a doctor", but not of "You're a team"."""
    return bool(_ONE_PERSON.search(text))


def names_companion(text: str) -> bool:
    """Whether "you" shares its verb with someone else: "you and your sister"."""
    return bool(_COMPANION.search(text))


def _is_reciprocal_you(english: Clauses, other: int) -> bool:
    """Whether "each other" or "one another" ends here, and is said of "you" or in an order: "Help each other"."""
    if (english[other - 1], english[other]) not in (("each", "other"), ("one", "another")):
        return False
    before = reversed(english.words[: other - 1])
    nearest = next((word for word in before if word == "you" or word in _OTHER_PARTIES), None)
    return nearest == "you" or (nearest is None and bool(english.orders) and not english.says("let"))
