"""`subtrans evaluate`."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from subtrans.cli import parameters as p
from subtrans.cli.terminal import emit, say
from subtrans.errors import UsageError
from subtrans.languages import target_language

if TYPE_CHECKING:
    from subtrans.evaluation.suite_files import Suite


def evaluate(
    translations: Annotated[
        list[Path] | None, Argument(metavar="[FILE]...", help="Translations of one film. The first is the baseline.")
    ] = None,
    tgt: Annotated[
        str | None, Option(metavar="LANG", help="The translations' language. A suite's name may give it.")
    ] = None,
    reference: Annotated[Path | None, Option(metavar="FILE", help="A human translation of the film.")] = None,
    source: p.Source = None,
    speaker_meta: p.SpeakerMeta = None,
    align: Annotated[
        Literal["time", "content"] | None,
        Option(case_sensitive=False, help="How cues are paired. [default: time, unless the files drift apart]"),
    ] = None,
    suite: Annotated[Path | None, Option(metavar="FILE|DIR", help="Run a test suite, or a folder of them.")] = None,
    rows: Annotated[int | None, Option(min=1, metavar="N", help="Use a fixed sample of each suite.")] = None,
    sensitivity: Annotated[
        bool, Option("--sensitivity", help="Corrupt the reference's forms in steps, and show each metric.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of tables.")] = False,
    model: p.Model = None,
    device: p.Device = "auto",
    server: p.Server = None,
    server_jobs: p.Jobs = None,
    server_context: p.ServerContext = None,
    context: Annotated[int, Option(min=0, max=20, metavar="N", help="Preceding sentences to consider.")] = 2,
    no_cache: Annotated[bool, Option("--no-cache", help="Neither use nor store drafts.")] = False,
    max_chars: p.MaxChars = 42,
    max_lines: p.MaxLines = 2,
    max_cps: p.MaxCps = 17,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """Measure translations against a reference, or run test suites."""
    if suite:
        _refuse("--suite", FILE=translations, reference=reference, source=source, meta=speaker_meta, align=align)
    elif sensitivity and reference:
        _refuse(
            "--sensitivity", FILE=translations, meta=speaker_meta, align=align, rows=rows, model=model, server=server
        )
    elif translations and not sensitivity:
        _refuse("a FILE", rows=rows, model=model, server=server)
    else:
        raise UsageError("give translations to measure, or --suite, or --sensitivity with --reference or --suite")
    language = target_language(tgt) if tgt else None

    from subtrans.cli import figures
    from subtrans.engines.chat import Endpoint
    from subtrans.engines.settings import EngineSettings
    from subtrans.evaluation.films import evaluate_films
    from subtrans.evaluation.sensitivity import film_sensitivity
    from subtrans.evaluation.suites import run_suite, suite_sensitivity
    from subtrans.layout import Limits
    from subtrans.pipeline.options import Options

    options = Options(limits=Limits(max_chars, max_lines, max_cps), encoding=encoding, fps=fps)
    if suite and sensitivity:
        chosen = _suites(suite, language, rows, lambda each: each.type != "rewriting", "it has no drafts")
        _print_all("sensitivity", map(suite_sensitivity, chosen), figures.sensitivity_tables, as_json)
    elif suite:
        settings = EngineSettings(model, device, not no_cache, Endpoint.of(server, server_jobs, server_context))
        named = model or server
        chosen = _suites(suite, language, rows, lambda each: each.needs_model and not named, "it needs --model")
        engine = cache(lambda language: settings.open(language, say))
        _print_all("suites", (run_suite(each, engine, context) for each in chosen), figures.suite_tables, as_json)
    elif not language:
        raise UsageError("name the translation's language with --tgt")
    elif translations:
        found = evaluate_films(
            translations,
            language,
            options,
            reference=reference,
            source=source,
            speaker_meta=speaker_meta,
            alignment=align,
        )
        for note in found.notes:
            say(f"note: {note}")
        emit(_json(asdict(found)) if as_json else _text(figures.film_tables(found)))
    elif reference:
        steps = film_sensitivity(reference, source, language, options)
        _print_all("sensitivity", [steps], figures.sensitivity_tables, as_json)


def _refuse(mode: str, **given: object) -> None:
    """An option that would do nothing is a mistake."""
    for name in filter(given.get, given):
        spelling = {"FILE": "a FILE", "meta": "--speaker-meta"}.get(name, f"--{name}")
        raise UsageError(f"{spelling} does not go with {mode}")


def _suites(
    path: Path, language: str | None, rows: int | None, unfit: Callable[["Suite"], bool], reason: str
) -> list["Suite"]:
    """All are read before any is run, so that a bad file fails at once. In a folder, the unfit are left out."""
    from subtrans.evaluation.suites import find_suites

    chosen = []
    for suite in find_suites(path, language):
        if suite.path != path and unfit(suite):
            say(f"skipped {suite.path}: {reason}")
        else:
            chosen.append(suite.sample(rows))
    if not chosen:
        raise UsageError(f"{path} holds no suite to run{f' for {language}' if language else ''}")
    return chosen


def _print_all(key: str, results: Iterable[Any], tables: Callable[[Any], Iterable[str]], as_json: bool) -> None:
    if as_json:
        emit(_json({key: [asdict(result) for result in results]}))
        return
    for number, result in enumerate(results):
        emit("\n" * bool(number) + _text(tables(result)))


def _text(tables: Iterable[str]) -> str:
    return "\n\n".join(tables) + "\n"


def _json(figures: object) -> str:
    return json.dumps(figures, indent=2) + "\n"
