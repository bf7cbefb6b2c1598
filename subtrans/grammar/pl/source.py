"""What the English says about the words that Polish leaves in doubt."""

import re
from dataclasses import dataclass
from typing import Literal

from subtrans.grammar.english import says_you

_YOUR = re.compile(r"\byours?\b", re.IGNORECASE)
_YOU_ALONE = re.compile(r"\b(?:you|ya)\b", re.IGNORECASE)
_TITLED = re.compile(r"\b(?:Mrs?|Ms|Miss|[Mm]ister|Madame?|Dr|Lady|Lord|Sir)\.? ?[A-Z]")
_MASTER = re.compile(r"\b(?:lords?|masters?|mistress|god|owners?)\b", re.IGNORECASE)
_STRANGER = re.compile(r"\b(?:lady|ladies|gentlem[ae]n|wom[ae]n|m[ae]n|teacher|mrs?|ms|miss)\b", re.IGNORECASE)
_STATE = re.compile(r"\b(?:states?|country|countries|nations?|governments?|realm|kingdom|empire)\b", re.IGNORECASE)
_THIRD_PARTY = re.compile(r"\b(?:he|she|it|they|there|who|this)\b", re.IGNORECASE)
_THESE = re.compile(r"\b(?:these|those)\b", re.IGNORECASE)
_ONE_STATE = re.compile(r"(?:(?P<speaker>I['’]m|I am)|(?:are )?you(?:['’]re| are)?) \w+[.?!]", re.IGNORECASE)
_YOU_AND = re.compile(r"\b[Yy]ou and (?:your|his|her|my|the|that|he|she|him|them|[A-Z][a-z]+)\b")


@dataclass(frozen=True, slots=True)
class Source:
    """An English line. An empty one neither says nor denies anything."""

    text: str

    @property
    def says_you(self) -> bool:
        return says_you(self.text)

    @property
    def lacks_you(self) -> bool:
        return bool(self.text) and not self.says_you

    @property
    def lacks_your(self) -> bool:
        """With "you" and no "your", *pani* is no possessive."""
        return self.says_you and not _YOUR.search(self.text)

    @property
    def only_your(self) -> bool:
        """With "your" and no "you", *pani* is a possessive."""
        return bool(_YOUR.search(self.text)) and not _YOU_ALONE.search(self.text)

    @property
    def count_of_you(self) -> int:
        return len(_YOU_ALONE.findall(self.text))

    @property
    def says_third_party(self) -> bool:
        return bool(_THIRD_PARTY.search(self.text))

    @property
    def names_with_title(self) -> bool:
        return bool(_TITLED.search(self.text))

    @property
    def says_master(self) -> bool:
        return bool(_MASTER.search(self.text))

    @property
    def says_stranger(self) -> bool:
        return bool(_STRANGER.search(self.text))

    @property
    def says_state(self) -> bool:
        return bool(_STATE.search(self.text))

    @property
    def says_these(self) -> bool:
        return bool(_THESE.search(self.text))

    @property
    def only_subject(self) -> Literal["speaker", "addressee"] | None:
        """Whom a line as short as "Are you ready?" or "I'm tired." is about."""
        found = _ONE_STATE.fullmatch(self.text)
        return None if found is None else "speaker" if found["speaker"] else "addressee"

    @property
    def says_you_and_another(self) -> bool:
        return bool(_YOU_AND.search(self.text))
