"""Carrying out a plan. One bad file fails alone, and only a few files are in memory at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from subtrans.batch.jobs import Job
from subtrans.batch.output import update_output, write_output
from subtrans.batch.preparing import Ready, prepare, stopped
from subtrans.batch.recipe import Recipe
from subtrans.batch.series import Library, Shelf
from subtrans.batch.upgrades import keep_copy
from subtrans.errors import ModelError, SubtransError
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.report import write_report
from subtrans.support.files import is_stream, write_text

_CUES_AT_ONCE = 1000
"""Small files are translated together until they have this many cues."""


@dataclass(frozen=True)
class Outcome:
    """What became of a job."""

    job: Job
    status: Literal["translated", "updated", "skipped", "failed"]
    message: str = ""
    result: Result | None = None
    conflicts: tuple[int, ...] = ()


Done = tuple[Sequence[Ready], Sequence[Result] | SubtransError]
"""A group of films in one language, with their results or the reason why there are none."""
Translate = Callable[[Iterable[Sequence[Ready]]], Iterator[Done]]
"""Translates groups that are all in one language, and gives them back in any order."""


def run(
    jobs: Sequence[Job], options: Options, translate: Translate, *, together: bool = True, shelf: Shelf | None = None
) -> Iterator[Outcome]:
    """Each job's outcome, as it finishes. With `together`, small files are translated in shared batches.

    If a language's model fails, so do its remaining jobs, and the next language goes on. If these jobs are only part of
    a plan, `shelf` has the series found in the whole plan.
    """
    shelf = shelf or Shelf(jobs)
    for language, same in groupby(jobs, lambda job: job.language):
        library = Library(shelf, language, options)
        waiting = {id(job.source): job for job in same}
        try:
            for outcome in _outcomes([*waiting.values()], options, translate, together, library):
                del waiting[id(outcome.job.source)]
                yield outcome
        except ModelError as error:
            yield from (_foregone(job.failed(str(error)) if job.has_work else job) for job in waiting.values())


def _foregone(job: Job) -> Outcome:
    """The outcome of a job that is skipped or has failed."""
    if job.edited and job.output:
        keep_copy(job.source, job.output)
    return Outcome(job, "skipped" if job.action == "skip" else "failed", job.reason)


def _outcomes(
    jobs: Sequence[Job], options: Options, translate: Translate, together: bool, library: Library
) -> Iterator[Outcome]:
    early: list[Outcome] = []
    try:
        for group, results in translate(_groups(jobs, options, early.append, _CUES_AT_ONCE * together, library)):
            yield from early
            early.clear()
            if isinstance(results, SubtransError):
                yield from (Outcome(ready.job, "failed", f"{ready.film.name}: {results}") for ready in group)
            else:
                yield from (_write(ready, result, options) for ready, result in zip(group, results, strict=True))
    except SubtransError:
        yield from early
        raise
    yield from early


def _groups(
    jobs: Sequence[Job], options: Options, ended: Callable[[Outcome], None], cap: int, library: Library
) -> Iterator[list[Ready]]:
    """Reads the jobs' films, in groups of about `cap` cues. A job that goes no further is passed to `ended`."""
    group: list[Ready] = []
    size = 0
    for job in jobs:
        if group and size >= cap:
            yield group
            group, size = [], 0
        if not job.has_work:
            ended(_foregone(job))
            continue
        try:
            group.append(prepare(job, options, library))
            size += len(group[-1].film.document.cues)
        except SubtransError as error:
            ended(_foregone(stopped(job, error, library.catalogue)))
    if group:
        yield group


def _write(ready: Ready, result: Result, options: Options) -> Outcome:
    job, result = ready.job, replace(result, remarks=(*result.remarks, *ready.notes))
    try:
        outcome = _write_output(ready, result, options)
        if job.report:
            write_report(outcome.result or result, job.report)
    except SubtransError as error:
        return Outcome(job, "failed", str(error))
    return outcome


def _write_output(ready: Ready, result: Result, options: Options) -> Outcome:
    job, outcome = ready.job, Outcome(ready.job, "translated", result=result)
    if not job.output:
        return outcome
    if is_stream(job.output):
        write_text(job.output, result.render())
        return outcome
    recipe = Recipe.of(job.source, options, job.engine, job.output.parent, series=bool(ready.film.series.episodes))
    if job.action == "update":
        update = update_output(result, job.output, recipe=recipe, inputs=ready.inputs)
        if job.video:
            keep_copy(job.source, job.output)
        return Outcome(job, "updated", update.message, update.result, update.conflicts)
    write_output(result, job.output, recipe=recipe, inputs=ready.inputs, replaces=job.replaces)
    return outcome
