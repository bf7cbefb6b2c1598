"""Evidence about a sentence's people, with where it came from and how sure it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from subtrans.tags import TagName

CONFIDENT = 0.8
"""A claim that is less sure than this changes no wording. `review` may still show it as a suggestion."""

VOICED = ("speech", "lyric")
"""The kinds of sentence that someone says."""

Subject = Literal["speaker", "addressee", "voice"] | TagName


@dataclass(frozen=True, slots=True)
class Origin:
    """A source of evidence. Only what the user or the file states has confidence 1."""

    source: str
    confidence: float

    @property
    def stated(self) -> bool:
        return self.confidence == 1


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


def strongest_claims(claims: Iterable[Claim], count: int) -> list[dict[Subject, Claim]]:
    """For each of `count` sentences, the surest claim about each subject.

    Of two stated claims the later wins. Two confident guesses that conflict cancel out.
    """
    believed: list[dict[Subject, Claim]] = [{} for _ in range(count)]
    disputed = set()
    for claim in claims:
        if claim.origin.confidence < CONFIDENT:
            continue
        rival = believed[claim.sentence].get(claim.subject)
        if rival and rival.value != claim.value:
            disputed.add((claim.sentence, claim.subject))
        if not rival or claim.origin.confidence >= rival.origin.confidence:
            believed[claim.sentence][claim.subject] = claim
    for sentence, subject in disputed:
        if not believed[sentence][subject].origin.stated:
            del believed[sentence][subject]
    return believed
