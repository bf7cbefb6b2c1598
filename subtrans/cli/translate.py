"""`subtrans translate`."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.outcomes import show_outcomes, show_plan
from subtrans.cli.terminal import ProgressBar, progress_bar, say
from subtrans.errors import Notify, UsageError
from subtrans.support.extras import require_extra

if TYPE_CHECKING:
    from subtrans.batch.contents import Catalogue
    from subtrans.batch.jobs import Job
    from subtrans.batch.run import Outcome
    from subtrans.pipeline.options import Options

    Groups = Sequence[tuple[Options, list[Job]]]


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
    quiet: Annotated[bool, Option("--quiet", "-q", help="Print only what failed.")] = False,
    fail_on: p.FailOn = None,
    no_cache: Annotated[bool, Option("--no-cache", help="Neither use nor store drafts.")] = False,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Translate on a Dask cluster.")] = None,
    bilingual: Annotated[bool, Option(show_default=False, help="Show the English under the translation.")] = False,
    keep_lyrics: Annotated[bool, Option(show_default=False, help="Leave sung lines in English.")] = False,
    no_sdh: Annotated[bool, Option("--no-sdh", help="Leave out sound descriptions and speaker labels.")] = False,
    max_chars: p.MaxChars = 42,
    max_lines: p.MaxLines = 2,
    max_cps: p.MaxCps = 17,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """Translate English subtitles: one film, or folders of them."""
    from subtrans.batch.contents import Catalogue
    from subtrans.batch.jobs import Destination
    from subtrans.batch.plan import by_setup, plan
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
        no_sdh=no_sdh,
        bilingual=bilingual,
        encoding=encoding,
        fps=fps,
    )
    output = "-" if output and p.is_standard(output) else output
    destination = Destination(output, report, "overwrite" if overwrite else "update" if update else "keep", not no_sdh)
    if quiet:
        os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    catalogue = Catalogue(options, cache=not no_cache)
    with progress_bar(shown=not quiet) as bar:
        listening = bar.listening()
        sources = [
            p.open_input(path, speaker_meta, options, hints, media, listening, script=script, voice_model=voice_model)
            for path in paths
        ]
        sources = [replace(source, device=device, cache=not no_cache) for source in sources]
        groups = by_setup(plan(sources, languages, destination, catalogue), options, settings, given, update=update)
        jobs = [job for _, group in groups for job in group]
        if as_json and any(job.action == "translate" and not job.output for job in jobs):
            raise UsageError("--json and the subtitles cannot share standard output; name a file with -o")
        if dry_run:
            raise Exit(show_plan(_rehearsed(groups, catalogue), as_json=as_json, quiet=quiet))
        if scheduler:
            require_extra("cluster", "--scheduler", "distributed")
        if "ranges" in given:
            _forget_ranges(jobs)
        shared = [("model", not server and model), ("formality", formality), ("encoding", encoding), ("fps", fps)]
        shared.append(("no-voices", no_voices))
        outcomes = _run(groups, catalogue, scheduler, bar, (lambda _: None) if quiet else say)
        raise Exit(show_outcomes(outcomes, faults, bar, shared, as_json=as_json, quiet=quiet))


def _rehearsed(groups: "Groups", catalogue: "Catalogue") -> Iterator["Job"]:
    from subtrans.batch.preparing import rehearse

    return (rehearse(job, options, catalogue) for options, jobs in groups for job in jobs)


def _run(
    groups: "Groups", catalogue: "Catalogue", scheduler: str | None, bar: ProgressBar, notify: Notify
) -> Iterator["Outcome"]:
    from subtrans.batch.local import locally
    from subtrans.batch.run import run
    from subtrans.batch.series import Shelf

    shelf = Shelf([job for _, jobs in groups for job in jobs], catalogue)
    for options, jobs in groups:
        engine = jobs[0].engine
        if scheduler and any(job.has_work for job in jobs):
            from subtrans.batch.cluster import on_cluster

            work = on_cluster(scheduler, engine, options, notify)
        else:
            work = locally(partial(engine.open, notify=notify), options, bar.stage("Translating"))
        yield from run(jobs, options, work, together=not engine.server, shelf=shelf)


def _forget_ranges(jobs: Sequence["Job"]) -> None:
    from subtrans.speakers.pins import forget_ranges

    for job in jobs:
        if job.source.path and job.has_work:
            forget_ranges(job.source.path, job.source.speaker_meta)
