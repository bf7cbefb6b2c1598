"""Drafts made to agree with their tags."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from subtrans.choice.caution import is_toss_up
from subtrans.choice.continuing import continued_edits
from subtrans.choice.terms import Term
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
    terms: tuple[Term, ...] = ()
    term_grammar: Grammar | None = None
    """The grammar that inflects its terms. Unlike `grammar`, it is set for a quotation too."""
    earlier: tuple[int, ...] = ()
    """For each sentence of the request's `context`, how many tasks before this one it is."""
    film: int = 0
    sure: Tags | None = None
    """Those of the request's tags that are not in doubt, if some are."""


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
    options = [
        _rewrites(task.grammar, hypothesis.text, task.request.tags, task.request.text) for task, hypothesis in pairs
    ]
    rivals = [
        (task.request, [apply_edits(hypothesis.text, rewrite) for rewrite in rewrites])
        for (task, hypothesis), rewrites in zip(pairs, options, strict=True)
    ]
    candidates = []
    scored = zip(pairs, options, rivals, _scores(rivals, engine), strict=True)
    for at, ((task, hypothesis), rewrites, (request, wordings), scores) in enumerate(scored):
        edits = rewrites[best := _best(scores)]
        if task.grammar and not edits:
            edits = continued_edits(task.grammar, hypothesis.text, request.tags, request.text, _said_before(pairs, at))
        flags = agreement_flags(task.grammar, hypothesis.text, edits, request.tags, request.text, task.sure)
        if Flag.UNSURE_CHANGE not in flags and is_toss_up(wordings, scores, best):
            flags += (Flag.UNSURE_CHANGE,)
        candidates.append(Candidate(hypothesis.text, edits, hypothesis.score, flags))
    return candidates


def _said_before(pairs: Sequence[tuple[Task, Hypothesis]], at: int) -> Iterator[tuple[str, str]]:
    """The draft and the English of the lines that lead up to one, nearest first, as long as the people are the same."""
    for index in range(at, 0, -1):
        (task, draft), own = pairs[index - 1], pairs[index][0].request
        before = task.request
        is_alike = (before.speaker, before.tags.speaker_gender) == (own.speaker, own.tags.speaker_gender)
        if not (task.grammar and is_alike) or own.context[-1:] != (before.text,) or before.text.endswith("?"):
            return
        yield draft.text, before.text


def likeliest(rivals: Sequence[tuple[Request, Sequence[str]]], engine: Engine) -> list[int]:
    """For each request, the index of the text that the engine scores highest; 0 if it cannot score."""
    return list(map(_best, _scores(rivals, engine)))


def _scores(rivals: Sequence[tuple[Request, Sequence[str]]], engine: Engine) -> list[list[float]]:
    """The mean score of each text; none for a text without rivals, or if the engine cannot score."""
    trials = [Trial(request, text) for request, texts in rivals if len(texts) > 1 for text in texts]
    scores = iter(engine.score(trials) if trials and engine.abilities.scores else ())
    return [[score.mean for score in islice(scores, len(texts))] if len(texts) > 1 else [] for _, texts in rivals]


def _best(scores: Sequence[float]) -> int:
    return scores.index(max(scores)) if scores else 0


def first_rewrite(grammar: Grammar, text: str, tags: Tags, source: str) -> Rewrite:
    """The edits that the grammar thinks likeliest, for when no engine is there to choose. Empty if none are needed."""
    return _rewrites(grammar, text, tags, source)[0]


def rewritten(grammar: Grammar, text: str, tags: Tags, source: str) -> str:
    """The text after its `first_rewrite`."""
    return apply_edits(text, first_rewrite(grammar, text, tags, source))


def _rewrites(grammar: Grammar | None, text: str, tags: Tags, source: str) -> list[Rewrite]:
    """The ways to make the text agree, or else the one way of leaving it as it is."""
    return (grammar.rewrite(text, tags, source) if grammar and tags.known() else []) or [()]


def agreement_flags(
    grammar: Grammar | None, draft: str, edits: Rewrite, tags: Tags, source: str, sure: Tags | None = None
) -> tuple[Flag, ...]:
    """Flags for the forms in the edited draft that contradict the tags, or that depend on a tag that is not `sure`.

    Contradicting a guess is no fault. Without `sure`, all the known tags are sure.
    """
    if not grammar:
        return ()
    text = apply_edits(draft, edits)
    marks = grammar.read(text, source)
    sure = sure or tags
    wrong = [mark for mark in marks if mark.contradicts(tags)]
    flags = [Flag.DISAGREEMENT for mark in wrong if not mark.is_open(sure)]
    flags += [NEEDS[mark.tag] for mark in marks if mark.is_open(sure)]
    awaits_title = wrong and tags.formality == "formal" and not tags.addressee_gender
    if awaits_title and grammar.rewrite(text, replace(tags, addressee_gender="female"), source):
        flags.append(Flag.NEEDS_ADDRESSEE)
    if edits and not sure.addressee_number and _singular(marks) and not _singular(grammar.read(draft, source)):
        flags.append(Flag.ASSUMED_SINGULAR)
    if edits and not wrong and grammar.rewrite(text, tags, source):
        flags.append(Flag.UNSURE_CHANGE)  # the rules would change their own wording again
    return tuple(dict.fromkeys(flags))


def _singular(marks: Iterable[Mark]) -> bool:
    return any(mark.tag == "addressee_number" and mark.value == "singular" for mark in marks)
