"""From each person's chance of saying a run, and of hearing it, to claims about its sentences."""

from collections.abc import Iterable, Iterator
from math import prod

from subtrans.speakers.characters import Character
from subtrans.speakers.claims import Claim, Subject, chance_of, guess, log_odds
from subtrans.speakers.inference.addressees import Chances
from subtrans.speakers.inference.evidence import GENDER_TAGS, Evidence, Side, has_name
from subtrans.speakers.inference.genders import Genders
from subtrans.speakers.inference.runs import Run

_Finding = tuple[Subject, str | tuple[str, ...], float]

_EVEN = 0.51
"""Up to this chance a guess is a toss-up, and no claim is made."""
_TRUST = 0.6
"""Among unknown people, a guess by turn-taking is right only as often as this share of its log-odds says."""
_ALL_WOMEN = 0.2
"""The chance that a group of unknown people has no man in it."""


def conclude(
    run: Run,
    speaks: Chances,
    listens: Chances,
    company: Iterable[Character],
    evidence: Evidence,
    genders: Genders,
    *,
    loose: bool = False,
) -> Iterator[Claim]:
    """`company` is who else is there, and so whom a plural "you" takes in.

    `loose` says that the chances come from turn-taking among an unknown number of people.
    """
    findings: dict[Side, list[_Finding]] = {
        "speaker": [*_name("speaker", speaks), _gender("speaker", speaks, run.leanings[0], genders)],
        "addressee": [*_name("addressee", listens), *_addressee(run, listens, company, genders)],
    }
    for (side, found), leaning in zip(findings.items(), run.leanings, strict=True):
        is_hearsay = loose and not leaning and not (run.speaker if side == "speaker" else run.called)
        for index in run.indexes:
            known = evidence.known[index].get(side)
            source = ("name" if known.origin.stated else known.origin.source) if known else "turn-taking"
            for subject, value, chance in found:
                own = evidence.believed[index].get(subject)
                if chance > _EVEN and not (own and own.value == value and own.origin.confidence >= chance):
                    tempered = is_hearsay and subject != "addressee_number"
                    sure = chance_of(_TRUST * log_odds(min(chance, 0.99))) if tempered else chance
                    yield Claim(index, subject, value, guess(source, sure))


def _name(side: Side, chances: Chances) -> Iterator[_Finding]:
    for person, chance in chances.items():
        if chance > _EVEN and has_name(person):
            yield side, person.name if side == "speaker" else (person.name,), chance


def _gender(side: Side, chances: Chances, leaning: float, genders: Genders) -> _Finding:
    """The likelier gender of one person, given the run's own `leaning`."""
    single = {person: chance for person, chance in chances.items() if person.number != "plural"}
    female = sum(chance * chance_of(genders.leaning(person) + leaning) for person, chance in single.items())
    female = female / total if (total := sum(single.values())) else 0.5
    return GENDER_TAGS[side], "female" if female > 0.5 else "male", max(female, 1 - female)


def _addressee(run: Run, chances: Chances, company: Iterable[Character], genders: Genders) -> Iterator[_Finding]:
    several = sum(chance for person, chance in chances.items() if person.number == "plural")
    if several <= 0.5:
        yield "addressee_number", "singular", 1 - several
        yield _gender("addressee", chances, run.leanings[1], genders)
        return
    yield "addressee_number", "plural", several
    if not (run.leanings[1] or run.called):
        women = [genders.chance(person) for person in company]
        female = prod(women) * (0.85 if len(women) > 1 else 2 * _ALL_WOMEN if women else _ALL_WOMEN)
        yield "addressee_gender", "female" if female > 0.5 else "mixed", max(female, 1 - female)
