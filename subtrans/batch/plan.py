"""Which inputs become which outputs, and which are left alone."""

import os
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from subtrans import formats
from subtrans.batch.recall import Setup, out_of_date, recall
from subtrans.engines.settings import EngineSettings
from subtrans.errors import SubtransError, UsageError
from subtrans.media.naming import SubtitleName, output_name
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.report import check_report_name
from subtrans.support.files import identity, is_stream, kind, real

Existing = Literal["keep", "overwrite", "update"]
Action = Literal["translate", "update", "skip", "fail"]

_NOT_WALKED = (".", "@eaDir", "__MACOSX", "lost+found", "#recycle", "$RECYCLE.BIN")


@dataclass(frozen=True)
class Job:
    """One input in one language. `output` is `None` for standard output; `reason` explains a skip or a failure."""

    source: Input
    language: str
    output: Path | None
    report: Path | None = None
    action: Action = "translate"
    reason: str = ""
    replaces: bool = False
    """Whether the user allows existing files to be replaced."""
    engine: EngineSettings = field(default_factory=EngineSettings)
    recalled: str = ""
    """The options that came from the output's record."""
    series: bool = False
    """Whether the output was made as an episode of a series."""


@dataclass(frozen=True)
class Destination:
    """Where the user wants things. `output` may be a file, a folder or `-`."""

    output: str | None = None
    report: Path | None = None
    existing: Existing = "keep"


def plan(sources: Sequence[Input], languages: Sequence[str], destination: Destination) -> list[Job]:
    """A job for each file and language, a language at a time. Nothing is read but folders and file names."""
    first = sources[0]
    alone = len(sources) == 1 and not (first.path and kind(first.path) == "folder")
    single = alone and len(languages) == 1
    _check(destination, first, single)
    if first.hints and not alone:
        raise UsageError("a hint is a translation of one film, so --hint takes one input file")
    if first.media and not alone:
        raise UsageError("--media is the sound of one film, so it takes one input file")
    if first.script and not alone:
        raise UsageError("--script is the script of one film; for several, put FILM.script.txt beside each")
    found = [(replace(each, alone=alone), place) for source in sources for each, place in _expand(source)]
    found = list(
        {each.path and real(each.path.parent) / each.path.name: (each, place) for each, place in found}.values()
    )
    jobs, english = [], []
    for source, place in found:
        if source.path and kind(source.path) in ("folder", None):
            jobs.append(Job(source, languages[0], None, action="fail", reason=_why_unusable(source.path)))
        elif not alone and (reason := _not_english(source, languages)):
            jobs.append(Job(source, languages[0], None, action="skip", reason=reason))
        else:
            english.append((source, place))
    claimed = {identity(path): "it is an input" for source, _ in english for path in source.files}
    claimed |= {identity(hint): "it is a hint" for hint in first.hints}
    for language in languages:
        for source, place in sorted(english, key=lambda each: _language_of(each[0]) is None):
            output = _output(source, place, language, destination.output, single)
            report = _report(destination.report, place, output, single)
            job = Job(source, language, output, report, replaces=destination.existing == "overwrite")
            jobs.append(_decide(job, claimed, destination.existing, alone))
    return jobs


def by_setup(
    jobs: Sequence[Job], options: Options, engine: EngineSettings, given: Collection[str] | None
) -> list[tuple[Options, list[Job]]]:
    """The jobs in groups that share a language, an engine and options.

    `given` names the parameters that the user set for an update. Each job takes the rest from its output's record.
    """
    groups: dict[Hashable, tuple[Options, list[Job]]] = {}
    for job in jobs:
        setup = Setup(job.source, options, engine)
        try:
            if given is not None and job.output and job.action in ("translate", "update"):
                setup = recall(setup, job.output, given)
        except SubtransError as error:
            job = replace(job, action="fail", reason=str(error))
        job = replace(job, source=setup.source, engine=setup.engine, recalled=setup.recalled, series=setup.series)
        groups.setdefault((job.language, setup.engine, setup.options), (setup.options, []))[1].append(job)
    return list(groups.values())


def english_inputs(folder: Input) -> list[Input]:
    """The subtitle files in and below a folder, except those that are named as translations."""
    return [source for source, _ in _expand(folder) if source.path != folder.path and not _not_english(source, ())]


def _check(destination: Destination, first: Input, single: bool) -> None:
    output = destination.output
    if destination.report:
        check_report_name(destination.report)
    if not single and (output == "-" or not first.path):
        raise UsageError("standard input and output take one file and one language")
    if not single and output and not _is_folder(output) and Path(output).suffix.lower() in formats.SUFFIXES:
        raise UsageError(f"with several outputs, -o must be a folder, not {output}")
    if output and is_stream(Path(output)):
        if not single:
            raise UsageError(f"{output} takes one file and one language")
    elif output and output != "-" and single and not _is_folder(output):
        formats.check_suffix(Path(output).suffix, f"; for a new folder, write {output}{os.sep}")
    if not first.path and output and output != "-" and _is_folder(output):
        raise UsageError("standard input has no name, so -o must name a file")


def _is_folder(output: str) -> bool:
    if found := kind(Path(output)):
        return found == "folder"
    return output.endswith(("/", os.sep)) or not Path(output).suffix


def _expand(source: Input) -> Iterator[tuple[Input, Path]]:
    """The subtitle files of an input, each with its folder relative to that input.

    An unreadable folder, or an input without subtitles, is yielded itself, so that it can be reported as failed.
    """
    root = source.path
    if not root or kind(root) != "folder":
        yield source, Path()
        return
    paths: list[Path] = []
    for folder, children, names in os.walk(root, onerror=lambda error: paths.append(Path(error.filename))):
        children[:] = sorted(child for child in children if not child.startswith(_NOT_WALKED))
        visible = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        paths.extend(filter(_is_subtitle_file, visible))
    for path in paths or [root]:
        yield replace(source, subtitles=path), path.relative_to(root).parent


def _why_unusable(path: Path) -> str:
    """The error message for a path that is missing, or is a folder that gave no files."""
    try:
        os.scandir(path).close()
    except OSError as error:
        return f"cannot read {path}: {error.strerror}"
    return f"no subtitle files in {path}"


def _is_subtitle_file(path: Path) -> bool:
    """Judged by the suffix. But a `.txt` must parse as subtitles, and a `.sub` beside an `.idx` holds pictures."""
    suffix = path.suffix.lower()
    if suffix not in formats.SUFFIXES or is_stream(path):
        return False
    if suffix == ".txt":
        try:
            return bool(formats.read(path).cues)
        except SubtransError:
            return False
    return not (suffix == ".sub" and kind(path.with_suffix(".idx")))


def _language_of(source: Input) -> str | None:
    return SubtitleName.of(Path(source.name)).language


def _not_english(source: Input, targets: Sequence[str]) -> str | None:
    language = _language_of(source)
    if language is None and (last := Path(source.name).stem.rpartition(".")[2]) in targets:
        language = last
    if language in (None, "en"):
        return None
    return "a translation" if language in targets else f"its name says that it is in another language ({language})"


def _output(source: Input, place: Path, language: str, output: str | None, single: bool) -> Path | None:
    if output == "-" or not (output or source.path):
        return None
    if output and single and not _is_folder(output):
        return Path(output)
    path = Path(source.name)
    return (Path(output, place) if output else path.parent) / output_name(path, language)


def _report(report: Path | None, place: Path, output: Path | None, single: bool) -> Path | None:
    """With several outputs, `--report logs/qc.json` gives `logs/Season 1/film.pl.srt.qc.json`."""
    return report.parent / place / f"{output.name}.{report.name}" if report and output and not single else report


def _decide(job: Job, claimed: dict[Hashable, str], existing: Existing, alone: bool) -> Job:
    """The job with its action. `claimed` has the paths that must not be written, each with the reason."""
    if not job.output:
        return job
    if is_stream(job.output):
        return job
    if objection := claimed.get(identity(job.output)) or claimed.get(real(job.output)):
        return replace(job, action="fail", reason=f"will not write {job.output}: {objection}")
    claimed[real(job.output)] = f"it is the output of {job.source.name}"
    if kind(job.output) != "file" or existing == "overwrite":
        return job
    if existing == "update":
        return replace(job, action="update")
    if alone:
        advice = "use --overwrite to replace it, or --update to keep your edits"
        return replace(job, action="fail", reason=f"{job.output} exists; {advice}")
    stale = out_of_date(job.source, job.output)
    state = "is out of date; use --update or --overwrite" if stale else "exists"
    return replace(job, action="skip", reason=f"{job.output} {state}")
