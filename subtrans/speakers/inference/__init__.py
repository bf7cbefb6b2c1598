"""Who speaks to whom: the witnesses' claims and the English text, weighed together.

Sentences are grouped into runs. Where a run's speaker and those around it are known, `addressees` finds whom it is said
to. Elsewhere `spreading` finds both by turn-taking. `genders` pools what is known about each person.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from subtrans.dialogue import Sentence
from subtrans.dialogue.scenes import SCENE_PAUSE
from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import VOICED, Claim, chance_of
from subtrans.speakers.inference.addressees import NEARBY, Chances, Talk, find_addressees
from subtrans.speakers.inference.company import find_company, is_open, only_pair, share_of_women, stretches
from subtrans.speakers.inference.conclusions import conclude
from subtrans.speakers.inference.evidence import GROUP, STRANGER, Evidence, gather, is_present, is_talk
from subtrans.speakers.inference.genders import Genders
from subtrans.speakers.inference.naming import doubtful_voices, name_voices
from subtrans.speakers.inference.runs import Run, conversations, gathered
from subtrans.speakers.inference.spreading import spread
from subtrans.speakers.scenes import Scene
from subtrans.speakers.witness import Account

__all__ = ["Inference", "infer"]


@dataclass(frozen=True)
class Inference:
    """`runs` has, for each sentence, the first of the sentences that one speaker probably says to one addressee."""

    claims: Sequence[Claim]
    runs: Sequence[int]
    notes: Sequence[str]


@dataclass(frozen=True)
class _Conversation:
    """`heard` has each run's addressee by the order of the speakers; it is empty where too few of those are known."""

    runs: Sequence[Run]
    scene: Scene
    heard: Sequence[Chances]


def infer(
    sentences: Sequence[Sentence],
    scenes: Sequence[Scene],
    cast: Cast,
    given: Sequence[Claim],
    accounts: Sequence[Account] = (),
    *,
    english: bool = True,
) -> Inference:
    """The claims that follow from the `given` ones and, if the sentences are in `english`, from their words."""
    evidence = gather(sentences, scenes, cast, given, english=english)
    genders, talks = _listen(evidence, scenes, accounts)
    addressed = [pair for talk in talks for pair in zip(talk.runs, talk.heard, strict=True)]
    if named := name_voices(evidence, addressed, genders):
        evidence = evidence.with_speakers(named)
        genders, talks = _listen(evidence, scenes, accounts)
    pair, women = only_pair(evidence, cast), share_of_women(evidence, genders)
    claims, firsts = [*evidence.claims], list(range(len(sentences)))
    for talk in talks:
        claims += (claim for claim in _claims(talk, evidence, genders, pair, women) if is_present(claim, talk.scene))
        for before, run in zip([None, *talk.runs], talk.runs, strict=False):
            first = firsts[before.indexes[0]] if before and _goes_on(before, run) else run.indexes[0]
            for index in run.indexes:
                firsts[index] = first
    for index, sentence in enumerate(sentences):  # a singer or a narrator, who takes no part in the conversation
        if sentence.kind in VOICED and not is_talk(sentence) and (run := gathered([index], evidence)).speaker:
            found = conclude(run, _speaker(run, evidence), {}, (), evidence, genders)
            claims += (claim for claim in found if claim.subject.startswith("speaker"))
    voices = doubtful_voices(evidence, genders)
    notes = [f"the gender of {len(voices)} of the voices is in doubt: {', '.join(voices)}"] if voices else []
    return Inference(claims, firsts, notes)


def _goes_on(before: Run, run: Run) -> bool:
    """Whether a run is more likely than not to continue the one before, with nothing to show a new addressee."""
    is_plain = not (run.speaker or run.called or run.plurality or any(run.leanings))
    return is_plain and not before.speaker and run.change < 0.45 and run.silence < SCENE_PAUSE


def _listen(
    evidence: Evidence, scenes: Sequence[Scene], accounts: Sequence[Account]
) -> tuple[Genders, list[_Conversation]]:
    """Finds the addressees that the order of speakers shows, and learns genders from what they are called."""
    genders, talks = Genders(evidence, accounts), []
    for runs in conversations(evidence, scenes):
        scene = scenes[runs[0].indexes[0]]
        usable = [_speakers_known(runs, at) for at in range(len(runs))]
        found = find_addressees(Talk.of(runs, scene, evidence, genders.leaning)) if any(usable) else [{}] * len(runs)
        talks.append(_Conversation(runs, scene, [each if use else {} for each, use in zip(found, usable, strict=True)]))
    genders.learn([each for talk in talks for each in _gendered(talk, evidence, genders)])
    return genders, talks


def _speakers_known(runs: Sequence[Run], at: int) -> bool:
    around = runs[max(at - NEARBY // 2, 0) : at + NEARBY // 2 + 1]
    return bool(runs[at].speaker) and 2 * sum(bool(run.speaker) for run in around) > len(around)


def _gendered(talk: _Conversation, evidence: Evidence, genders: Genders) -> Iterator[tuple[Chances, float]]:
    """The runs that show the gender of an addressee who is not known to be one of the speakers."""
    for run, heard in zip(talk.runs, talk.heard, strict=True):
        if heard and run.plurality <= 0 and run.called not in evidence.speakers:
            leaning = max(-3, min(3, genders.leaning(run.called))) if run.called else run.leanings[1]
            if leaning:
                yield {person: chance for person, chance in heard.items() if person != run.called}, leaning


def _claims(
    talk: _Conversation, evidence: Evidence, genders: Genders, pair: Sequence[Character], women: float
) -> Iterator[Claim]:
    heard = dict(zip((run.indexes for run in talk.runs), talk.heard, strict=True))
    spread_out: dict[tuple[int, ...], tuple[Chances, Chances]] = {}
    loose: set[tuple[int, ...]] = set()
    for stretch in stretches(talk.runs):
        if not all(heard[run.indexes] for run in stretch):
            company = find_company(stretch, talk.scene, evidence, pair, women)
            found = spread(stretch, company, evidence, genders)
            spread_out |= zip((run.indexes for run in stretch), found, strict=True)
            loose.update(run.indexes for run in stretch if is_open(company) and not heard[run.indexes])
    for at, run in enumerate(talk.runs):
        if chances := heard[run.indexes]:
            speaks, listens = _speaker(run, evidence), _addressee(run, chances, evidence, genders)
        else:
            speaks, listens = spread_out[run.indexes]
        yield from conclude(run, speaks, listens, _others(talk, at), evidence, genders, loose=run.indexes in loose)


def _others(talk: _Conversation, at: int) -> Iterator[Character]:
    """Who is there during a run, besides its speaker."""
    speaker, around = talk.runs[at].speaker, talk.runs[max(at - NEARBY, 0) : at + NEARBY + 1]
    company = talk.scene.cast or dict.fromkeys(person for other in around for person in other.people)
    yield from (person for person in company if not speaker or person.name != speaker.name)


def _speaker(run: Run, evidence: Evidence) -> Mapping[Character, float]:
    known = (evidence.known[index].get("speaker") for index in run.indexes)
    sure = fmean(each.origin.confidence for each in known if each)
    return {run.speaker or STRANGER: sure, STRANGER: 1 - sure}


def _addressee(run: Run, heard: Chances, evidence: Evidence, genders: Genders) -> Chances:
    """The chances by the order of speakers, corrected by the run's own words."""
    odds = {GROUP: 0.001, STRANGER: 0.001, **heard}
    woman, several = chance_of(run.leanings[1]), chance_of(2 * run.plurality)
    for person in odds:
        female = 0.5 if person == GROUP else genders.chance(person)
        odds[person] *= (woman * female + (1 - woman) * (1 - female)) * (several if person == GROUP else 1 - several)
    total = sum(odds.values())
    chances = {person: each / total for person, each in odds.items()}
    if not run.called:
        return chances
    sure = max(known.origin.confidence for at in run.indexes if (known := evidence.known[at].get("addressee")))
    chances = {person: chance * (1 - sure) for person, chance in chances.items()}
    return chances | {run.called: sure + chances.get(run.called, 0)}
