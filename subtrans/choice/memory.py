"""Keeping one translation for the recurring terms of a film or a series, and for a film's repeated lines."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from subtrans.choice.candidates import Candidate, Task
from subtrans.choice.glossary import shows
from subtrans.choice.terms import Term
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.engines.protocol import Engine, Request
from subtrans.english.anaphors import anaphors
from subtrans.english.ellipsis import spell_out
from subtrans.english.homonyms import has_homonym
from subtrans.english.replies import echoes, is_answer
from subtrans.grammar import Grammar


def settle_terms(tasks: Sequence[Task], drafts: Sequence[Draft], engine: Engine) -> list[Task]:
    """Give each recurring term the translation that at least half of its drafts use, or else drop it.

    The candidates are the term translated by itself, and the term left in English.
    """
    uses: dict[tuple[int, str], list[Draft]] = defaultdict(list)
    terms: dict[tuple[int, str], tuple[Term, Grammar | None]] = {}
    for task, draft in zip(tasks, drafts, strict=True):
        for term in task.terms if draft.hypotheses else ():
            if term.kind == "recurring":
                uses[task.film, term.translation].append(draft)
                terms[task.film, term.translation] = term, task.term_grammar
    asked = list(dict.fromkeys(text for term, _ in terms.values() for text in (term.translation, *term.voters)))
    drafted = dict(zip(asked, translate_guarded(engine, list(map(Request, asked))) if asked else (), strict=True))
    settled = {}
    for key, (term, grammar) in terms.items():
        votes = [drafted[text] for text in term.voters] or uses[key]
        texts = [draft.hypotheses[0].text for draft in votes if draft.hypotheses]
        alone = (each.text.strip(" .") for each in drafted[term.translation].hypotheses[:1])
        for wording in (*alone, term.translation) if texts else ():
            if 2 * sum(shows(text, wording, grammar) for text in texts) >= len(texts):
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
    """Give one translation to a line that a film repeats with the same tags.

    The one with the fewest flags is taken, and among those the one from the cue with the least room.
    """
    groups: dict[Hashable, list[tuple[int, Candidate]]] = defaultdict(list)
    for at, (task, choice) in enumerate(zip(tasks, choices, strict=True)):
        if choice:
            groups[task.film, task.request.text, task.request.tags, task.grammar is None].append((at, choice))
    repeated = list(choices)
    for group in groups.values():
        if len({choice.text for _, choice in group}) > 1:
            free = [(at, choice) for at, choice in group if not depends_on_context(tasks[at].request)]
            for at, _ in free:
                repeated[at] = min(free, key=lambda use: (len(use[1].flags), tasks[use[0]].room))[1]
    return repeated


def depends_on_context(request: Request) -> bool:
    """Whether what was said before, or the scene, may change a line's translation.

    An ambiguous noun is taken to have the same sense in each repeat, unless the scene has an `about`.
    """
    text, context = request.text, request.context
    if request.scene.about and has_homonym(text):
        return True
    if not context:
        return False
    looks_back = anaphors(text) or spell_out(text, context) or is_answer(text, context[-1])
    return bool(looks_back or (text != context[-1] and echoes(text, context[-1])))
