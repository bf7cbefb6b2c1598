"""Drafts made to agree with their tags."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from subtrans.edits import Rewrite, apply_edits
from subtrans.engines.protocol import Engine, Hypothesis, Request, Trial
from subtrans.flags import NEEDS, Flag
from subtrans.grammar import Grammar, Mark
from subtrans.layout import Room
from subtrans.tags import Tags


@dataclass(frozen=True, slots=True)
class Task:
    """A sentence that awaits its translation. Without a `grammar` nothing in it is re-inflected."""

    request: Request
    room: Room
    grammar: Grammar | None


@dataclass(frozen=True, slots=True)
class Candidate:
    """An engine's wording with the edits that make it agree. `score` is that of the unedited draft."""

    draft: str
    edits: Rewrite = ()
    score: float | None = None
    flags: tuple[Flag, ...] = ()

    @property
    def text(self) -> str:
        return apply_edits(self.draft, self.edits)


def make_agree(pairs: Sequence[tuple[Task, Hypothesis]], engine: Engine) -> list[Candidate]:
    """Re-inflect each hypothesis. Where the rules offer several ways, the engine scores them, all in one batch."""
    options = [_rewrites(task, hypothesis.text) for task, hypothesis in pairs]
    trials = [
        Trial(task.request, apply_edits(hypothesis.text, rewrite))
        for (task, hypothesis), rewrites in zip(pairs, options, strict=True)
        if len(rewrites) > 1
        for rewrite in rewrites
    ]
    scores = iter((engine.score(trials) if trials else None) or ())
    candidates = []
    for (task, hypothesis), rewrites in zip(pairs, options, strict=True):
        means = [score.mean for _, score in zip(rewrites, scores, strict=False)] if len(rewrites) > 1 else []
        edits = rewrites[means.index(max(means)) if means else 0]
        flags = agreement_flags(task.grammar, hypothesis.text, edits, task.request.tags, task.request.text)
        candidates.append(Candidate(hypothesis.text, edits, hypothesis.score, flags))
    return candidates


def _rewrites(task: Task, text: str) -> list[Rewrite]:
    request = task.request
    if task.grammar and request.tags.known():
        return task.grammar.rewrite(text, request.tags, request.text) or [()]
    return [()]


def agreement_flags(grammar: Grammar | None, draft: str, edits: Rewrite, tags: Tags, source: str) -> tuple[Flag, ...]:
    """What the edited draft shows that contradicts the tags, or that no tag settles."""
    if not grammar:
        return ()
    marks = grammar.read(apply_edits(draft, edits), source)
    flags = [Flag.DISAGREEMENT for mark in marks if mark.contradicts(tags)]
    flags += [NEEDS[mark.tag] for mark in marks if getattr(tags, mark.tag) is None]
    if edits and not tags.addressee_number and _singular(marks) and not _singular(grammar.read(draft, source)):
        flags.append(Flag.ASSUMED_SINGULAR)
    return tuple(dict.fromkeys(flags))


def _singular(marks: Iterable[Mark]) -> bool:
    return any(mark.tag == "addressee_number" and mark.value == "singular" for mark in marks)
