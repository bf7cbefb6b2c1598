"""One choice for each sentence, among candidates that already agree."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from subtrans.choice.candidates import Candidate, Task, make_agree
from subtrans.choice.context import Doubt, find_doubts, is_variant, other_pronouns, said_after
from subtrans.choice.glossary import enforce_terms, missing_terms
from subtrans.choice.length import length_cost, overflowing, shorter, worth_searching
from subtrans.choice.memory import repeat_lines, settle_terms
from subtrans.choice.weighing import Contest, weigh
from subtrans.edits import edits_between
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.engines.protocol import Engine, Hypothesis, Search
from subtrans.flags import Flag

Pool = list[Candidate]
"""A sentence's candidates. The engine's own choice is the first."""
Wordings = Mapping[int, Sequence[Hypothesis]]
"""Hypotheses by the index of their task."""

_DISAGREEMENT = 0.5
"""The penalty for contradicting the tags, in mean log-probability per token."""
_RANK = 0.02
"""For an engine that gives no scores, the penalty for each place that a candidate is down its list."""


def choose(
    tasks: Sequence[Task], drafts: Sequence[Draft], engine: Engine, *, second_pass: bool = False
) -> list[Candidate | None]:
    """The translation of each sentence with all its flags, or `None` where the engine gave nothing usable."""
    tasks = settle_terms(tasks, drafts, engine)
    drafts = enforce_terms(tasks, drafts, engine)
    pools: list[Pool] = [[] for _ in tasks]
    _add(pools, {at: draft.hypotheses[:1] for at, draft in enumerate(drafts)}, tasks, engine)
    texts = [pool[0].text if pool else None for pool in pools]
    doubts = find_doubts(tasks, texts, engine) if second_pass else {}
    too_long = (
        overflowing(tasks, texts)
        if engine.abilities.instructed
        else worth_searching(tasks, texts)
        if second_pass
        else ()
    )
    _add(pools, _next_best(tasks, drafts, pools, too_long, engine), tasks, engine)
    _add(pools, _reworded(tasks, doubts, pools, engine), tasks, engine)
    _add_pronouns(pools, doubts, tasks, engine)
    _weigh_in_context(pools, doubts, tasks, engine)
    choices = [_best(*each) if each[1] else None for each in zip(tasks, pools, drafts, strict=True)]
    return repeat_lines(tasks, choices)


def _add(pools: list[Pool], more: Wordings, tasks: Sequence[Task], engine: Engine) -> None:
    """Make new wordings agree and add them to their pools, unless they lack a term that the first candidate has."""
    new = [(at, each) for at, some in more.items() for each in some if _is_rival(tasks[at], each.text, pools[at])]
    for (at, _), candidate in zip(new, make_agree([(tasks[at], each) for at, each in new], engine), strict=True):
        pools[at].append(candidate)


def _is_rival(task: Task, text: str, pool: Pool) -> bool:
    if any(text == candidate.draft for candidate in pool):
        return False
    return not pool or set(missing_terms(task, text)) <= set(missing_terms(task, pool[0].draft))


def _next_best(
    tasks: Sequence[Task], drafts: Sequence[Draft], pools: Sequence[Pool], too_long: Iterable[int], engine: Engine
) -> Wordings:
    """The engine's runners-up: all of them for a line that disagrees with its tags, else only the shorter ones.

    If the engine gave none, a wider search is run for the lines that disagree or are `too_long`.
    """
    firsts = {at: pool[0] for at, pool in enumerate(pools) if pool}
    disagreeing = {at for at, first in firsts.items() if Flag.DISAGREEMENT in first.flags}
    others = {at: drafts[at].hypotheses[1:] for at in firsts}
    unsearched = [at for at in sorted(disagreeing.union(too_long)) if engine.abilities.alternatives and not others[at]]
    wider = translate_guarded(engine, [tasks[at].request for at in unsearched], Search.WIDE) if unsearched else []
    others |= {at: draft.hypotheses for at, draft in zip(unsearched, wider, strict=True) if not draft.flags}
    return {
        at: some if at in disagreeing else shorter(some, firsts[at].text, tasks[at].room)
        for at, some in others.items()
        if some and (at in disagreeing or engine.abilities.alternatives)
    }


def _reworded(tasks: Sequence[Task], doubts: Mapping[int, Doubt], pools: Sequence[Pool], engine: Engine) -> Wordings:
    """For lines whose wording is in doubt, variants from translating them together with their context."""
    pairs = {at: (tasks[at].request, doubt.before) for at, doubt in doubts.items() if doubt.wording}
    found = zip(pairs, said_after(list(pairs.values()), engine), strict=True)
    return {at: [each for each in some if is_variant(tasks[at], each.text, pools[at][0].draft)] for at, some in found}


def _add_pronouns(pools: list[Pool], doubts: Mapping[int, Doubt], tasks: Sequence[Task], engine: Engine) -> None:
    """Adds each candidate with its "it" or "they" in other genders, as further edits to the same draft."""
    varied = [
        (at, candidate.draft, Hypothesis(text, candidate.score))
        for at, doubt in doubts.items()
        for candidate in pools[at]
        for text in other_pronouns(tasks[at], candidate.draft, doubt)
    ]
    agreeing = make_agree([(tasks[at], hypothesis) for at, _, hypothesis in varied], engine)
    for (at, draft, _), candidate in zip(varied, agreeing, strict=True):
        pools[at].append(replace(candidate, draft=draft, edits=edits_between(draft, candidate.text)))


def _weigh_in_context(pools: list[Pool], doubts: Mapping[int, Doubt], tasks: Sequence[Task], engine: Engine) -> None:
    contests = {
        at: Contest(tasks[at].request, tuple(each.text for each in pools[at]), doubt.before, tasks[at].grammar)
        for at, doubt in doubts.items()
        if len(pools[at]) > 1
    }
    for at, merits in zip(contests, weigh(list(contests.values()), engine), strict=True):
        pools[at] = [replace(each, score=merit) for each, merit in zip(pools[at], merits, strict=True)]


def _best(task: Task, pool: Pool, draft: Draft) -> Candidate:
    """The candidate with the best score after penalties. If the first agrees with the tags, so must the winner."""

    def merit(rank: int) -> float:
        candidate = pool[rank]
        score = -_RANK * rank if candidate.score is None else candidate.score
        disagreement = _DISAGREEMENT * (Flag.DISAGREEMENT in candidate.flags)
        return score - disagreement - length_cost(candidate, pool[0].text, task.room)

    is_sound = [Flag.DISAGREEMENT not in candidate.flags for candidate in pool]
    ranks = [rank for rank in range(len(pool)) if is_sound[rank] or not is_sound[0]]
    best = pool[max(ranks, key=merit)]
    lacks = (Flag.GLOSSARY for term in missing_terms(task, best.draft) if term.kind == "glossary")
    return replace(best, flags=tuple(dict.fromkeys((*draft.flags, *best.flags, *lacks))))
