"""One choice for each sentence, among candidates that already agree."""

from collections.abc import Sequence

from subtrans.choice.candidates import Candidate, Task, make_agree
from subtrans.choice.length import length_cost, worth_shortening
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.engines.protocol import Engine, Hypothesis, Search
from subtrans.flags import Flag

_DISAGREEMENT = 0.5
_RANK = 0.02
"""What each step down the list costs, for an engine that gives no scores."""


def choose(tasks: Sequence[Task], drafts: Sequence[Draft], engine: Engine) -> list[Candidate | None]:
    """The translation of each sentence, or `None` where the engine gave nothing usable."""
    pools = _agreeing(tasks, [draft.hypotheses[:1] for draft in drafts], engine)
    doubtful = [index for index, pool in enumerate(pools) if pool and _doubtful(tasks[index], pool[0])]
    wider = translate_guarded(engine, [tasks[index].request for index in doubtful], Search.WIDE)
    others = [_new(drafts[index], draft) for index, draft in zip(doubtful, wider, strict=True)]
    for index, more in zip(doubtful, _agreeing([tasks[index] for index in doubtful], others, engine), strict=True):
        pools[index] += more
    return [_best(task, pool) if pool else None for task, pool in zip(tasks, pools, strict=True)]


def _agreeing(
    tasks: Sequence[Task], hypotheses: Sequence[Sequence[Hypothesis]], engine: Engine
) -> list[list[Candidate]]:
    pairs = [(task, hypothesis) for task, some in zip(tasks, hypotheses, strict=True) for hypothesis in some]
    candidates = iter(make_agree(pairs, engine))
    return [[next(candidates) for _ in some] for some in hypotheses]


def _doubtful(task: Task, candidate: Candidate) -> bool:
    return Flag.DISAGREEMENT in candidate.flags or worth_shortening(candidate.text, task.room)


def _new(first: Draft, wider: Draft) -> list[Hypothesis]:
    """The wider search's other wordings, unless they have lost a name or a number."""
    return [] if wider.flags else [other for other in wider.hypotheses if other.text != first.hypotheses[0].text]


def _best(task: Task, pool: Sequence[Candidate]) -> Candidate:
    def merit(rank: int) -> float:
        candidate = pool[rank]
        score = -_RANK * rank if candidate.score is None else candidate.score
        disagreement = _DISAGREEMENT * (Flag.DISAGREEMENT in candidate.flags)
        return score - disagreement - length_cost(candidate.text, pool[0].text, task.room)

    return pool[max(range(len(pool)), key=merit)]
