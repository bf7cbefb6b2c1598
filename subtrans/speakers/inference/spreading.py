"""Who says each run to whom where the speakers are not known: what some lines show is spread by turn-taking."""

from collections.abc import Iterator, Sequence

from subtrans.dialogue.scenes import SCENE_PAUSE
from subtrans.english.titles import name_words
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import chance_of
from subtrans.speakers.inference.addressees import Chances
from subtrans.speakers.inference.conversation import Company, Odds, Step, follow
from subtrans.speakers.inference.evidence import Evidence, Side
from subtrans.speakers.inference.genders import Genders
from subtrans.speakers.inference.runs import Run

_MENTIONED = {"speaker": 0.1, "addressee": 0.5}
"""How likely someone who is talked about is to be speaking or addressed, relative to anyone else."""
_ANOTHERS_ROLE = 0.05
"""How likely "Doctor" is to be said to someone else, when one of those present is called Doctor."""
_AFTER_PAUSE = 0.7
"""The chance that other people are talking after a pause that may end a scene."""


def spread(
    stretch: Sequence[Run], company: Company, evidence: Evidence, genders: Genders
) -> Iterator[tuple[Chances, Chances]]:
    """Each run's chances of being said by each party, and to each."""
    parties = company.parties
    women = [genders.chance(party) for party in parties]
    steps = tuple(
        Step(
            _fits(run, "speaker", parties, women, evidence),
            _fits(run, "addressee", parties, women, evidence),
            run.change,
            _AFTER_PAUSE * (run.silence >= SCENE_PAUSE),
        )
        for run in stretch
    )
    for speaks, listens in follow(company, steps):
        yield dict(zip(parties, speaks, strict=True)), dict(zip(parties, listens, strict=True))


def _fits(run: Run, side: Side, parties: Sequence[Character], women: Sequence[float], evidence: Evidence) -> Odds:
    """How well each party fits what is believed about a run's speaker or its addressee."""
    if known := max(
        (evidence.known[index][side] for index in run.indexes if side in evidence.known[index]),
        key=lambda each: each.origin.confidence,
        default=None,
    ):
        doubt = max(1 - known.origin.confidence, 1e-5) / 4
        return tuple(1.0 if party == known.person else doubt for party in parties)
    shown = round(chance_of(run.leanings[side == "addressee"]), 5)
    fits = [max(shown * woman + (1 - shown) * (1 - woman), 1e-5) for woman in women]
    several = chance_of(run.plurality) if side == "addressee" else 0.5
    roles = [role.words[-1] for index in run.indexes if (role := evidence.clues[index].role) and side == "addressee"]
    holders = [party for party in parties if roles[0] in name_words(party.name)] if roles else ()
    for at, party in enumerate(parties):
        fits[at] *= several if party.number == "plural" else 1 - several
        fits[at] *= _MENTIONED[side] if party.name in run.mentioned else 1
        fits[at] *= _ANOTHERS_ROLE if holders and party not in holders else 1
    return tuple(fits)
