"""`subtrans translate`."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.summary import REVIEW, command_line, cue_list, in_doubt, summarise
from subtrans.cli.terminal import ProgressBar, emit, printable, progress_bar, say
from subtrans.errors import UsageError
from subtrans.flags import Flag
from subtrans.support.extras import require_extra

if TYPE_CHECKING:
    from subtrans.batch.plan import Job
    from subtrans.batch.run import Outcome
    from subtrans.pipeline.options import Options


def translate(
    command: Context,
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Subtitles, videos, folders, or - for stdin.")],
    tgt: Annotated[list[str], Option(metavar="LANG", help="pl, de, fr, pt-BR or another language. May be repeated.")],
    speaker_meta: p.SpeakerMeta = None,
    hints: p.Hints = None,
    script: p.Script = None,
    media: p.Media = None,
    voice_model: p.VoiceModel = None,
    no_voices: p.NoVoices = False,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE|DIR", help="By default film.LANG.srt beside the input.")
    ] = None,
    model: p.Model = None,
    device: p.Device = "auto",
    beam: Annotated[
        int | None, Option(metavar="N", help="The width of the search, 1 to 8; 2 by default, and 1 is faster.")
    ] = None,
    server: p.Server = None,
    server_jobs: p.Jobs = None,
    server_context: p.ServerContext = None,
    formality: p.Formality = None,
    context: Annotated[int, Option(min=0, max=20, metavar="N", help="Preceding sentences to consider.")] = 2,
    report: p.Report = None,
    overwrite: p.Overwrite = False,
    update: Annotated[
        bool, Option("--update", help="Refresh an output with the options that it was made with, and keep your edits.")
    ] = False,
    forget: p.Forget = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would be done.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each file.")] = False,
    fail_on: p.FailOn = None,
    no_cache: Annotated[bool, Option("--no-cache", help="Neither use nor store drafts.")] = False,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Translate on a Dask cluster.")] = None,
    bilingual: Annotated[bool, Option(show_default=False, help="Show the English under the translation.")] = False,
    keep_lyrics: Annotated[bool, Option(show_default=False, help="Leave sung lines in English.")] = False,
    max_chars: p.MaxChars = 42,
    max_lines: p.MaxLines = 2,
    max_cps: p.MaxCps = 17,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """Translate English subtitles: one film, or folders of them."""
    from subtrans.batch.plan import Destination, by_setup, plan
    from subtrans.batch.recipe import options_of
    from subtrans.engines.chat import Endpoint
    from subtrans.engines.settings import EngineSettings
    from subtrans.languages import target_language

    if overwrite and update:
        raise UsageError("use either --overwrite or --update")
    faults, given = p.faults(fail_on), p.given(command, forget)
    settings = EngineSettings(model, device, not no_cache, Endpoint.of(server, server_jobs, server_context), beam)
    languages = list(dict.fromkeys(map(target_language, p.split_commas(tgt) or [""])))
    options = options_of(
        formality=formality,
        max_chars=max_chars,
        max_lines=max_lines,
        max_cps=max_cps,
        context=context,
        keep_lyrics=keep_lyrics,
        no_voices=no_voices,
        bilingual=bilingual,
        encoding=encoding,
        fps=fps,
    )
    output = "-" if output and p.is_standard(output) else output
    destination = Destination(output, report, "overwrite" if overwrite else "update" if update else "keep")
    with progress_bar() as bar:
        listening = bar.listening()
        sources = [
            p.open_input(path, speaker_meta, options, hints, media, listening, script=script, voice_model=voice_model)
            for path in paths
        ]
        groups = by_setup(plan(sources, languages, destination), options, settings, given if update else None)
        jobs = [job for _, group in groups for job in group]
        if as_json and any(job.action == "translate" and not job.output for job in jobs):
            raise UsageError("--json and the subtitles cannot share standard output; name a file with -o")
        if dry_run:
            raise Exit(_show_plan(jobs, as_json))
        if scheduler:
            require_extra("cluster", "--scheduler", "distributed")
        if "ranges" in given:
            _forget_ranges(jobs)
        shared = [("model", not server and model), ("formality", formality), ("encoding", encoding), ("fps", fps)]
        shared.append(("no-voices", no_voices))
        raise Exit(_show_outcomes(_run(groups, scheduler, bar), faults, as_json, bar, shared))


def _run(
    groups: Sequence[tuple["Options", list["Job"]]], scheduler: str | None, bar: ProgressBar
) -> Iterator["Outcome"]:
    from subtrans.batch.local import locally
    from subtrans.batch.run import run
    from subtrans.batch.series import Shelf

    shelf = Shelf([job for _, jobs in groups for job in jobs])
    for options, jobs in groups:
        engine = jobs[0].engine
        if scheduler:
            from subtrans.batch.cluster import on_cluster

            work = on_cluster(scheduler, engine, options, say)
        else:
            work = locally(partial(engine.open, notify=say), options, bar.stage("Translating"))
        yield from run(jobs, options, work, together=not engine.server, shelf=shelf)


def _forget_ranges(jobs: Sequence["Job"]) -> None:
    from subtrans.speakers.pins import forget_ranges

    for job in jobs:
        if job.source.path and job.action in ("translate", "update"):
            forget_ranges(job.source.path, job.source.speaker_meta)


def _show_plan(jobs: Sequence["Job"], as_json: bool) -> int:
    for job in jobs:
        detail = f": {job.reason}" if job.reason else f" -> {job.output or '-'}"
        line = (
            _json(job, action=job.action, message=job.reason) if as_json else f"{job.action} {job.source.name}{detail}"
        )
        emit(printable(line) + "\n")
    return int(any(job.action == "fail" for job in jobs))


def _show_outcomes(
    outcomes: Iterable["Outcome"],
    faults: frozenset[Flag],
    as_json: bool,
    bar: ProgressBar,
    shared: Sequence[tuple[str, object]],
) -> int:
    """`shared` are the options that `review` would need too."""
    from subtrans.report import summary

    statuses: Counter[str] = Counter()
    faulty, said, doubtful = False, "", None
    for outcome in outcomes:
        result = outcome.result
        statuses[outcome.status] += 1
        faulty |= bool(result and not faults.isdisjoint(result.flags))
        if not doubtful and result and outcome.job.source.path and in_doubt(result):
            doubtful = outcome.job
        bar.hide()
        if outcome.status != "failed" or outcome.message != said:  # a model's error fails many files
            _show(outcome)
        said = outcome.message if outcome.status == "failed" else said
        if as_json:
            facts = {"status": outcome.status, "message": outcome.message, "conflicts": outcome.conflicts}
            emit(_json(outcome.job, **facts, **(summary(result) if result else {})) + "\n")
    if statuses.total() > 1:
        say(", ".join(f"{number:,} {status}" for status, number in statuses.items()))
    if doubtful:
        say(REVIEW + ", a film at a time" * (statuses.total() > 1) + ":")
        say(f"  {command_line('review', doubtful.source, doubtful.language, shared)}")
    return 1 if statuses["failed"] else 3 if faulty else 0


def _show(outcome: "Outcome") -> None:
    job, result = outcome.job, outcome.result
    if not result:
        say(
            f"error: {outcome.message}"
            if outcome.status == "failed"
            else f"skipped {job.source.name}: {outcome.message}"
        )
        return
    if not job.output:
        emit(result.text)
    summarise(result, f"{job.source.name} -> {job.output or 'standard output'}")
    if job.recalled:
        say(f"  as before: {job.recalled}")
    if outcome.message:
        say(f"  {outcome.message}")
    if outcome.conflicts:
        say(f"  conflicts, kept as you edited them: {cue_list(outcome.conflicts, len(outcome.conflicts))}")


def _json(job: "Job", **facts: object) -> str:
    output = str(job.output) if job.output else None
    return json.dumps({"input": job.source.name, "language": job.language, "output": output} | facts)
