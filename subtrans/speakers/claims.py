"""Evidence about a sentence's people, with where it came from and how sure it is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import exp, log
from typing import Literal

from subtrans.tags import TagName

CONFIDENT = 0.9
"""A tag that is less sure than this is in doubt: `translate` acts on it, but flags the line."""
LIKELY = 0.8
"""A guess that is less sure than this is not held against a translation that a person may have made."""
SUREST_GUESS = 0.99

VOICED = ("speech", "lyric")
"""The kinds of sentence that someone says."""

Subject = Literal["speaker", "addressee", "voice"] | TagName


@dataclass(frozen=True, slots=True)
class Origin:
    """A source of evidence, and the chance that it is right. Only what the user or the file states has confidence 1."""

    source: str
    confidence: float

    @property
    def stated(self) -> bool:
        return self.confidence == 1

    @property
    def log_odds(self) -> float:
        return log_odds(self.confidence)


META = Origin("meta", 1)
LABEL = Origin("label", 1)


@dataclass(frozen=True, slots=True)
class Claim:
    """One piece of evidence that `subject` is `value` in the sentence with this index.

    The value is a tag's value or a name, or several names for an addressee.
    """

    sentence: int
    subject: Subject
    value: str | tuple[str, ...]
    origin: Origin


def weakest(*origins: Origin) -> Origin:
    """A conclusion is as sure as its least sure premise."""
    return min(origins, key=lambda origin: origin.confidence)


def log_odds(chance: float) -> float:
    """Independent pieces of evidence add up on this scale. Certainty is given a large but finite value."""
    return log(max(chance, 1e-6) / max(1 - chance, 1e-6))


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-max(log_odds, -50)))


def guess(source: str, chance: float) -> Origin:
    """The origin of something inferred, which is never certain."""
    return Origin(source, round(min(chance, SUREST_GUESS), 3))


def strongest_claims(claims: Iterable[Claim], count: int) -> list[dict[Subject, Claim]]:
    """For each of `count` sentences, the surest claim about each subject.

    Of two stated claims the later wins. A guess is weakened by one that contradicts it.
    """
    believed: list[dict[Subject, Claim]] = [{} for _ in range(count)]
    for claim in claims:
        if rival := believed[claim.sentence].get(claim.subject):
            claim, rival = (claim, rival) if claim.origin.confidence >= rival.origin.confidence else (rival, claim)
            if claim.value != rival.value and not claim.origin.stated and rival.origin.log_odds > 0:
                chance = chance_of(claim.origin.log_odds - rival.origin.log_odds)
                claim = replace(claim, origin=guess(claim.origin.source, chance))
        believed[claim.sentence][claim.subject] = claim
    return believed
