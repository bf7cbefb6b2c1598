"""Showing what `translate` would do, or has done, to each file."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from subtrans.cli.summary import REVIEW, command_line, cue_list, in_doubt, summarise
from subtrans.cli.terminal import ProgressBar, emit, printable, say
from subtrans.flags import Flag

if TYPE_CHECKING:
    from subtrans.batch.jobs import Job
    from subtrans.batch.run import Outcome


def show_plan(jobs: Iterable["Job"], *, as_json: bool, quiet: bool) -> int:
    """Returns the exit status."""
    failed = False
    for job in jobs:
        failed |= job.action == "fail"
        detail = f": {job.reason}" if job.reason else f" -> {job.output or '-'}"
        detail += f" ({_taken_over(job)})" if job.earlier and job.has_work else ""
        if as_json:
            emit(_json(job, action=job.action, message=job.reason) + "\n")
        elif job.action == "fail" or not quiet:
            emit(printable(f"{job.action} {job.source.name}{detail}") + "\n")
    return int(failed)


def show_outcomes(
    outcomes: Iterable["Outcome"],
    faults: frozenset[Flag],
    bar: ProgressBar,
    shared: Sequence[tuple[str, object]],
    *,
    as_json: bool,
    quiet: bool,
) -> int:
    """Returns the exit status. `shared` are the options that `review` would need too."""
    from subtrans.report import summary

    statuses: Counter[str] = Counter()
    faulty, said, doubtful = False, "", None
    for outcome in outcomes:
        job, result = outcome.job, outcome.result
        statuses[outcome.status] += 1
        found = [flag for flag in result.flags if flag in faults] if result else []
        faulty |= bool(found)
        if not doubtful and result and job.source.path and in_doubt(result):
            doubtful = job
        bar.hide()
        if result and not job.output:
            emit(result.text)
        if outcome.status == "failed" and outcome.message != said:  # a model's error fails many files
            say(f"error: {(said := outcome.message)}")
        elif not quiet:
            _show(outcome)
        elif result and found:
            details = "; ".join(f"{flag} in {cue_list(result.cues_with(flag))}" for flag in found)
            say(f"{job.output or 'standard output'} has faults: {details}")
        if as_json:
            facts = {"status": outcome.status, "message": outcome.message, "conflicts": outcome.conflicts}
            emit(_json(job, **facts, **(summary(result) if result else {})) + "\n")
    if statuses.total() > 1 and not quiet:
        say(", ".join(f"{number:,} {status}" for status, number in statuses.items()))
    if doubtful and not quiet:
        say(REVIEW + ", a film at a time" * (statuses.total() > 1) + ":")
        say(f"  {command_line('review', doubtful.source, doubtful.language, shared)}")
    return 1 if statuses["failed"] else 3 if faulty else 0


def _show(outcome: "Outcome") -> None:
    job, result = outcome.job, outcome.result
    if outcome.status == "skipped":
        named = outcome.message.startswith(job.source.name)
        say(f"skipped: {outcome.message}" if named else f"skipped {job.source.name}: {outcome.message}")
    if not result:
        return
    summarise(result, f"{job.source.name} -> {job.output or 'standard output'}")
    if job.earlier:
        say(f"  {_taken_over(job)}")
    if job.recalled:
        say(f"  as before: {job.recalled}")
    if outcome.message:
        say(f"  {outcome.message}")
    if outcome.conflicts:
        say(f"  conflicts, kept as you edited them: {cue_list(outcome.conflicts, len(outcome.conflicts))}")


def _taken_over(job: "Job") -> str:
    return "with the edits from before it was deleted" if job.earlier == job.output else f"in place of {job.earlier}"


def _json(job: "Job", **facts: object) -> str:
    output = str(job.output) if job.output else None
    return json.dumps({"input": job.source.name, "language": job.language, "output": output} | facts)
