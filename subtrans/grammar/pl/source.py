"""What the English says about the words that Polish leaves in doubt."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from subtrans.english import mentions as english

_CUES = {
    "your": r"(?i)\byours?\b",
    "titled name": r"\b(?:Mrs?|Ms|Miss|[Mm]ister|Madame?|Dr|Lady|Lord|Sir)\.? ?[A-Z]",
    "calls man": r"(?i)(?:^|[,.!?] ?)(?:sir|mister|my lord|milord)(?:[,.!?]|$)",
    "calls woman": r"(?i)(?:^|[,.!?] ?)(?:ma['’]am|madame?|my lady|milady)(?:[,.!?]|$)|, miss[,.!?]",
    "offer": r"\b(?:Here[,.!]|[HT]here you (?:go|are)\b)",
    "request": r"(?i)\bcould you\b"
    r"|\b(?:can|will|would) you (?:please|kindly|excuse (?:me|us)\b|[^.!?]{1,80}\bplease\?)",
    "master": r"(?i)\b(?:lords?|masters?|mistress|god|owners?)\b",
    "stranger": r"(?i)\b(?:lady|ladies|gentlem[ae]n|wom[ae]n|m[ae]n|teacher)\b",
    "state": r"(?i)\b(?:states?|country|countries|nations?|governments?|realm|kingdom|empire)\b",
    "third party": r"(?i)\b(?:he|she|it|they|there|who|this)\b",
    "these": r"(?i)\b(?:these|those)\b",
    "you and another": r"\b[Yy]ou and (?:your|his|her|my|the|that|he|she|him|them|[A-Z][a-z]+)\b",
    "it": r"(?i)\b(?:it|its|itself)\b",
    "it as subject": r"(?i)(?:^|[^\w\s] ?|\b(?:and|but|that|when|if|so|because|is|was|did|does|will|would|has) )it\b"
    r"|\bit(?:['’]| (?:is|was|has|had|did|does|will|would|[a-z]+ed)\b)",
    "they as subject": r"(?i)\bthey\b",
    "its": r"(?i)\bits\b",
    "they": r"(?i)\b(?:they|them)\b",
    "their": r"(?i)\btheir\b",
    "one": r"(?i)\b(?:this|that|which|another|(?:the|an?|my|your) (?!only )\w+) one\b",
    "ones": r"(?i)\bones\b",
}
_TESTS = {"you": english.says_you, "he": english.says_he, "she": english.says_she}
_YOU_ALONE = re.compile(r"\b(?:you|ya)\b", re.IGNORECASE)
_ONE_STATE = re.compile(r"(?:(?P<speaker>I['’]m|I am)|(?:are )?you(?:['’]re| are)?) \w+[.?!]", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    """An English line. An empty one neither says nor denies anything."""

    text: str
    _found: dict[str, bool] = field(default_factory=dict)

    def says(self, cue: str) -> bool:
        """Whether the line has one of the kinds of word named above. Each is looked for once."""
        if cue not in self._found:
            self._found[cue] = _TESTS[cue](self.text) if cue in _TESTS else bool(re.search(_CUES[cue], self.text))
        return self._found[cue]

    @cached_property
    def count_of_you(self) -> int:
        return len(_YOU_ALONE.findall(self.text))

    @property
    def lacks_you(self) -> bool:
        return bool(self.text) and not self.says("you")

    @property
    def lacks_your(self) -> bool:
        """With "you" and no "your", *pani* is no possessive."""
        return self.says("you") and not self.says("your")

    @property
    def only_your(self) -> bool:
        """With "your" and no "you", *pani* is a possessive."""
        return self.says("your") and not self.count_of_you

    @property
    def only_subject(self) -> Literal["speaker", "addressee"] | None:
        """Whom a line as short as "Are you ready?" or "I'm tired." is about."""
        found = _ONE_STATE.fullmatch(self.text)
        return None if found is None else "speaker" if found["speaker"] else "addressee"
