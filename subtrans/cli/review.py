"""`subtrans review`."""

import gc
import io
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option

from subtrans.cli import parameters as p
from subtrans.cli.terminal import ProgressBar, count, progress_bar, say
from subtrans.cli.translate import translate
from subtrans.errors import FileError, UsageError

if TYPE_CHECKING:
    from rich.console import Console

    from subtrans.batch.jobs import Job
    from subtrans.engines.settings import EngineSettings
    from subtrans.pipeline.inputs import Input
    from subtrans.pipeline.options import Options
    from subtrans.review import Review

_BATCH_ONLY = ("paths", "update", "dry_run", "as_json", "quiet", "fail_on", "scheduler")
"""The parameters of `translate` that mean nothing in a review of one film."""


def _with_translate_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options of `translate` too. They arrive in its last parameter, `**shared`."""
    *own, _ = signature(command).parameters.values()
    taken = {*_BATCH_ONLY, *(parameter.name for parameter in own)}
    others = [parameter for name, parameter in signature(translate).parameters.items() if name not in taken]
    command.__signature__ = Signature([*own, *others])  # type: ignore[attr-defined]  # typer reads the options here
    return command


@_with_translate_options
def review(
    command: Context,
    path: Annotated[Path, Argument(metavar="FILE", help="English subtitles, or a video that holds them.")],
    tgt: p.Target,
    web: Annotated[bool, Option("--web", help="Review on a page in your browser, with the film in view.")] = False,
    port: Annotated[int | None, Option(min=0, max=65535, metavar="N", help="The port of that page.")] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the page's address.")] = False,
    **shared: Any,
) -> None:
    """Say who speaks to whom, and save it to film.meta.yaml. With --web, also watch the film and edit its lines."""
    from subtrans.grammar import CONTROLLED
    from subtrans.languages import target_language

    language = target_language(tgt)
    if language not in CONTROLLED:
        raise UsageError(f"review works for {', '.join(CONTROLLED)}, but not for {language}")
    if p.is_standard(path) or p.is_standard(shared["output"] or ""):
        raise UsageError("review saves its answers beside the subtitles, so name their file")
    for_web = {"port": port is not None, "no-browser": no_browser, **{n: shared[n] for n in ("overwrite", "report")}}
    if not web and (option := next(filter(for_web.get, for_web), None)):
        raise UsageError(f"--{option} goes with --web")
    if web:
        from subtrans.cli.review_web import serve

        serve(partial(_plan, command, path, language, shared, web=True), port, browser=not no_browser)
    else:
        _ask(command, path, language, shared)


def _plan(
    command: Context, path: Path, language: str, shared: Mapping[str, Any], bar: ProgressBar, *, web: bool = False
) -> tuple["Job", "Options"]:
    """The job as `translate --update` would do it. The terminal writes no output, so any model will do there."""
    from subtrans.batch.jobs import Destination
    from subtrans.batch.plan import plan
    from subtrans.batch.recall import Setup, recall
    from subtrans.batch.recipe import flattened, options_of
    from subtrans.engines.chat import Endpoint
    from subtrans.engines.settings import EngineSettings
    from subtrans.pipeline.options import Options
    from subtrans.speakers.pins import forget_ranges

    if path.is_dir():
        raise UsageError(f"review takes one film, and {path} is a folder")
    given, options = p.given(command, shared["forget"]), options_of(**{n: shared[n] for n in flattened(Options())})
    server = Endpoint.of(shared["server"], shared["server_jobs"], shared["server_context"])
    engine = EngineSettings(shared["model"], shared["device"], not shared["no_cache"], server, shared["beam"])
    files = {name: shared[name] for name in ("speaker_meta", "hints", "media", "script", "voice_model")}
    source = p.open_input(path, options=options, listening=bar.listening(), **files)
    source = replace(source, device=engine.device, cache=engine.cache)
    destination = Destination(
        shared["output"], shared["report"], "overwrite" if shared["overwrite"] else "update", options.sdh
    )
    [job] = plan([source], [language], destination)
    if job.action == "skip" and job.output:  # a run over a library would pass this film by, but it was asked for
        [job] = plan([source], [language], replace(destination, output=str(job.output)))
    if not job.has_work:
        raise FileError(job.reason)
    setup = Setup(job.source, options, engine)
    if job.output and job.action == "update":
        setup = recall(setup, job.earlier or job.output, given, any_model=not web, any_cast=bool(job.earlier))
    if "ranges" in given:
        forget_ranges(path, setup.source.speaker_meta)
    return replace(job, source=setup.source, engine=setup.engine, series=setup.series), setup.options


def _ask(command: Context, path: Path, language: str, shared: Mapping[str, Any]) -> None:
    from rich.console import Console

    from subtrans.cli.review_keys import converse

    console = Console(markup=False, highlight=False, emoji=False)
    if not _has_terminal(console):
        raise UsageError("review needs a terminal, or --web; `translate --report` lists the lines in doubt")
    with progress_bar() as bar:
        job, options = _plan(command, path, language, shared, bar)
        session = _start(job.source, language, options, job.engine, bar)
    if session.open:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a terminal may lack the language's letters
        gc.freeze()  # so that no key has to wait while the collector scans the grammar's tables and the drafts
        converse(session, console)
        _summarise(session)
    else:
        say(f"Nothing to ask: no line of {path} has a wording that depends on something unknown.")
    updates = job.action == "update"
    say(f"To update {job.output}, keeping your edits:" if updates else f"To write {job.output}:")
    words = ["subtrans", "translate", f"./{path}" if str(path).startswith("-") else str(path), "--tgt", language]
    say(f"  {shlex.join([*words, *_typed(command, shared), *['--update'] * updates])}")


def _typed(command: Context, shared: Mapping[str, Any]) -> Iterator[str]:
    """The options of `translate` that were on the command line."""
    for parameter in command.command.params:
        name = parameter.name or ""
        source = command.get_parameter_source(name)
        if name in shared and source and source.name == "COMMANDLINE":
            for value in shared[name] if isinstance(shared[name], list) else [shared[name]]:
                option = (parameter.secondary_opts if value is False else parameter.opts)[0]
                yield from [option] if isinstance(value, bool) else [option, str(value)]


def _has_terminal(console: "Console") -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and console.is_terminal and not console.is_dumb_terminal


def _start(
    source: "Input", language: str, options: "Options", settings: "EngineSettings", bar: ProgressBar
) -> "Review":
    from subtrans.pipeline.film import read_film
    from subtrans.pipeline.translation import translate_films
    from subtrans.review import Review

    film = read_film(source, language, options)
    engine = settings.open(language, say)
    progress = bar.stage("Drafting")
    whole = replace(options, lyrics=True, sdh=True)  # a review needs a draft of every sentence
    session = Review(
        film,
        lambda part: translate_films([part], engine, whole, progress)[0].lines,
        source.speaker_meta,
        options.formality,
    )
    progress = None  # the bar is gone when a later answer makes a sentence that needs a draft
    return session


def _summarise(session: "Review") -> None:
    say(f"Saved {count(session.saved, 'answer')} to {session.path}." if session.saved else "Nothing was changed.")
    if session.open:
        say(f"Still in doubt: {count(session.open, 'line')}. Run review again to go on.")
    else:
        say("No line is in doubt now.")
