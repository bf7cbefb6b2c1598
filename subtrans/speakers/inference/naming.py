"""Giving a voice the name by which others call it."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from subtrans.speakers.characters import Character
from subtrans.speakers.claims import CONFIDENT, log_odds
from subtrans.speakers.inference.addressees import Chances
from subtrans.speakers.inference.evidence import Evidence, voice_of
from subtrans.speakers.inference.genders import Genders
from subtrans.speakers.inference.runs import Run

_ENOUGH = 1.2
"""The votes that a name needs. One vocative gives at most 1, and an introduction ("I'm Anna") gives this many."""
_LEAD = 2
"""A voice needs this many times the votes of any other for a name, and the name as many times any other name's."""
_OWN_NAME = 1
"""The votes that a voice loses each time that it calls or mentions the name."""


def name_voices(
    evidence: Evidence, addressed: Iterable[tuple[Run, Chances]], genders: Genders
) -> dict[Character, Character]:
    """The person that each unnamed voice is, where that is clear. `addressed` has each run with its likely hearers."""
    if not any(map(voice_of, evidence.speakers)):
        return {}
    votes: dict[Character, dict[Character, float]] = defaultdict(lambda: defaultdict(float))
    said: Counter[tuple[Character | None, str]] = Counter()
    for run, chances in addressed:
        said.update((run.speaker, name) for name in run.mentioned)
        if run.called:
            said[run.speaker, run.called.name] += 1
            for hearer in filter(voice_of, chances):
                votes[run.called][hearer] += chances[hearer]
    for believed, sides in zip(evidence.believed, evidence.known, strict=True):
        own, speaker = believed.get("speaker"), sides.get("speaker")
        if own and speaker and voice_of(speaker.person) and (person := evidence.people.find(str(own.value))):
            votes[person][speaker.person] += _ENOUGH
    totals = {
        (person, voice): count - _OWN_NAME * said[voice, person.name]
        for person, its in votes.items()
        for voice, count in its.items()
        if person.number != "plural" and genders.leaning(person) * genders.leaning(voice) > -1
    }
    strong = {pair: count for pair, count in totals.items() if count >= _ENOUGH / _LEAD}
    return {
        voice: person
        for (person, voice), count in strong.items()
        if count >= _ENOUGH
        and person not in evidence.speakers
        and all(count >= _LEAD * rival for (who, its), rival in strong.items() if (who == person) != (its == voice))
    }


def doubtful_voices(evidence: Evidence, genders: Genders) -> list[str]:
    """The voices that say most of their lines as someone whose gender is in doubt."""
    doubts: Counter[str] = Counter()
    for believed, sides in zip(evidence.believed, evidence.known, strict=True):
        if (voice := believed.get("voice")) and (speaker := sides.get("speaker")):
            doubts[str(voice.value)] += 1 if abs(genders.leaning(speaker.person)) < log_odds(CONFIDENT) else -1
    return sorted((voice for voice, count in doubts.items() if count > 0), key=lambda voice: (len(voice), voice))
