"""Keeping one translation for a film's recurring terms and repeated lines."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from subtrans.choice.candidates import Candidate, Task
from subtrans.choice.clues import anaphors, echoes, has_homonym, is_answer
from subtrans.choice.ellipsis import spell_out
from subtrans.choice.glossary import shows
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.engines.protocol import Engine, Request


def settle_terms(tasks: Sequence[Task], drafts: Sequence[Draft], engine: Engine) -> list[Task]:
    """Give each recurring term the translation that at least half of its film's drafts use, or else drop it.

    The two that are tried, its translation on its own and its English, are the same in every episode of a series.
    """
    uses: dict[tuple[int, str], list[int]] = defaultdict(list)
    for at, task in enumerate(tasks):
        for term in task.terms if drafts[at].hypotheses else ():
            if term.kind == "recurring":
                uses[task.film, term.translation].append(at)
    alone = translate_guarded(engine, [Request(english) for _, english in uses]) if uses else []
    settled = {}
    for (key, places), draft in zip(uses.items(), alone, strict=True):
        for wording in (*(each.text.strip(" .") for each in draft.hypotheses[:1]), key[1]):
            if 2 * sum(shows(drafts[at].hypotheses[0].text, wording, tasks[at].term_grammar) for at in places) >= len(
                places
            ):
                settled[key] = wording
                break
    return [_with_settled(task, settled) if task.terms else task for task in tasks]


def _with_settled(task: Task, settled: dict[tuple[int, str], str]) -> Task:
    terms = [
        replace(term, translation=settled[task.film, term.translation]) if term.kind == "recurring" else term
        for term in task.terms
        if term.kind != "recurring" or (task.film, term.translation) in settled
    ]
    return replace(task, terms=tuple(terms))


def repeat_lines(tasks: Sequence[Task], choices: Sequence[Candidate | None]) -> list[Candidate | None]:
    """Give a line that a film repeats with the same tags one translation: the soundest, where it has least room."""
    groups: dict[Hashable, list[tuple[int, Candidate]]] = defaultdict(list)
    for at, (task, choice) in enumerate(zip(tasks, choices, strict=True)):
        if choice:
            groups[task.film, task.request.text, task.request.tags, task.grammar is None].append((at, choice))
    repeated = list(choices)
    for group in groups.values():
        if len({choice.text for _, choice in group}) > 1:
            free = [(at, choice) for at, choice in group if not _depends_on_context(tasks[at].request)]
            for at, _ in free:
                repeated[at] = min(free, key=lambda use: (len(use[1].flags), tasks[use[0]].room.fit))[1]
    return repeated


def _depends_on_context(request: Request) -> bool:
    text, context = request.text, request.context
    if not context:
        return bool(request.scene.about) and has_homonym(text)
    looks_back = anaphors(text) or spell_out(text, context) or is_answer(text, context[-1])
    return bool(looks_back or has_homonym(text) or (text != context[-1] and echoes(text, context[-1])))
