"""From what is known about some sentences of a conversation to claims about all of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from subtrans.dialogue import Sentence
from subtrans.english.titles import name_words
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import Claim, Origin, Subject
from subtrans.speakers.inference.conversation import Company, Odds
from subtrans.speakers.inference.evidence import GENDER_TAGS, Evidence, Side
from subtrans.speakers.inference.turns import changes

_CAUTION = 2
"""A probability is raised to this power to give a confidence, so only one of about 90% changes a translation."""
_WORTH_SUGGESTING = 0.65
"""No claim is made with a lower probability than this."""
_MENTIONED = {"speaker": 0.1, "addressee": 0.3}
"""How likely someone who is talked about is to be speaking or addressed, relative to anyone else."""
_ANOTHERS_ROLE = 0.05
"""How likely "Doctor" is to be said to someone else, when one of those present is called Doctor."""


def spread(
    stretch: Sequence[int], sentences: Sequence[Sentence], company: Company, evidence: Evidence
) -> Iterator[Claim]:
    """Claims about the speaker and addressee of each sentence. There are none if the stretch has no evidence at all."""
    fits = [_fits(index, company.parties, evidence) for index in stretch]
    if not any(fits):
        return
    chances = company.follow(fits, changes([sentences[index] for index in stretch]))
    for index, sides in zip(stretch, chances, strict=True):
        believed = evidence.believed[index]
        for side, odds in zip(GENDER_TAGS, sides, strict=True):
            own = believed.get(side)
            source = ("name" if own.origin.stated else own.origin.source) if own else "turn-taking"
            for subject, value, chance in _likeliest(side, company.parties, odds):
                if subject not in believed or (believed[subject].value != value and subject != side):
                    yield Claim(index, subject, value, Origin(source, round(min(chance**_CAUTION, 0.98), 3)))


def _fits(index: int, parties: Sequence[Character], evidence: Evidence) -> tuple[Odds, Odds] | None:
    clues = evidence.clues[index]
    if not (evidence.believed[index] or clues.mentioned):
        return None
    speaks, listens = ([_fit(party, side, index, evidence) for party in parties] for side in GENDER_TAGS)
    if clues.role and any(holders := [clues.role.words[-1] in name_words(party.name) for party in parties]):
        listens = [fit if holds else fit * _ANOTHERS_ROLE for fit, holds in zip(listens, holders, strict=True)]
    return (speaks, listens) if len({*speaks}) > 1 or len({*listens}) > 1 else None


def _fit(party: Character, side: Side, index: int, evidence: Evidence) -> float:
    """How well a party fits what is believed about a sentence's speaker or its addressee."""
    believed = evidence.believed[index]
    fit = _MENTIONED[side] if party.name in evidence.clues[index].mentioned else 1.0
    if claim := believed.get(side):
        name = evidence.named[index].get(side)
        fits = party.name == name if name else party.number != "singular"
        return 1.0 if fits else _doubt(claim) / 4
    if claim := believed.get(GENDER_TAGS[side]):
        fit *= 1.0 if party.gender == claim.value else _doubt(claim) if party.gender else 0.5
    if side == "addressee" and (claim := believed.get("addressee_number")) and party.number:
        fit *= 1.0 if party.number == claim.value else _doubt(claim)
    return fit


def _doubt(claim: Claim) -> float:
    return max(1 - claim.origin.confidence, 1e-5)


def _likeliest(
    side: Side, parties: Sequence[Character], odds: Odds
) -> Iterator[tuple[Subject, str | tuple[str, ...], float]]:
    """The names, genders and numbers that are likely enough to claim, each with its probability.

    Most parties are singular, so a number is claimed only together with one gender, or for a group.
    """
    kinds: dict[tuple[str | None, str | None], float] = defaultdict(float)
    for party, chance in zip(parties, odds, strict=True):
        kinds[party.gender, party.number] += chance
        if party.name and chance >= _WORTH_SUGGESTING:
            yield side, party.name if side == "speaker" else (party.name,), chance
    for (gender, number), chance in kinds.items():
        if chance >= _WORTH_SUGGESTING and gender and (side == "addressee" or gender != "mixed"):
            yield GENDER_TAGS[side], gender, chance
        if chance >= _WORTH_SUGGESTING and number and side == "addressee":
            yield "addressee_number", number, chance
