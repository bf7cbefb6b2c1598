"""Which inputs become which outputs, and which are left alone."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from subtrans import formats
from subtrans.batch.records import out_of_date
from subtrans.errors import FileError, SubtransError, UsageError
from subtrans.film import Input
from subtrans.naming import SubtitleName
from subtrans.report import check_report_name

Existing = Literal["keep", "overwrite", "update"]
Action = Literal["translate", "update", "skip", "fail"]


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


@dataclass(frozen=True)
class Destination:
    """Where the user wants things. `output` may be a file, a folder or `-`."""

    output: str | None = None
    report: Path | None = None
    existing: Existing = "keep"


def plan(sources: Sequence[Input], languages: Sequence[str], destination: Destination) -> list[Job]:
    """A job for each file and language, a language at a time. Nothing is read but folders and file names."""
    first = sources[0]
    alone = len(sources) == 1 and not (first.path and first.path.is_dir())
    single = alone and len(languages) == 1
    _check(destination, first, single)
    if first.hints and not alone:
        raise UsageError("a hint is a translation of one film, so --hint takes one input file")
    if first.media and not alone:
        raise UsageError("--media is the sound of one film, so it takes one input file")
    found = [(replace(each, alone=alone), place) for source in sources for each, place in _expand(source)]
    found = list({each.path and each.path.resolve(): (each, place) for each, place in found}.values())
    jobs, english = [], []
    for source, place in found:
        if not alone and (reason := _not_english(source, languages)):
            jobs.append(Job(source, languages[0], None, action="skip", reason=reason))
        else:
            english.append((source, place))
    claimed = {source.path.resolve(): "it is an input" for source, _ in english if source.path}
    claimed |= {hint.resolve(): "it is a hint" for hint in first.hints}
    for language in languages:
        for source, place in sorted(english, key=lambda each: _language_of(each[0]) is None):
            output = _output(source, place, language, destination.output, single)
            report = _report(destination.report, place, output, single)
            job = Job(source, language, output, report, replaces=destination.existing == "overwrite")
            jobs.append(_decide(job, claimed, destination.existing, alone))
    return jobs


def english_inputs(folder: Input) -> list[Input]:
    """The subtitle files in and below a folder, less those that are named as translations."""
    return [source for source, _ in _expand(folder) if not _not_english(source, ())]


def _check(destination: Destination, first: Input, single: bool) -> None:
    output = destination.output
    if destination.report:
        check_report_name(destination.report)
    if not single and (output == "-" or not first.path):
        raise UsageError("standard input and output take one file and one language")
    if not single and output and not _is_folder(output) and Path(output).suffix.lower() in formats.SUFFIXES:
        raise UsageError(f"with several outputs, -o must be a folder, not {output}")
    if output and output != "-" and single and not _is_folder(output):
        formats.check_suffix(Path(output).suffix)
    if not first.path and output and output != "-" and _is_folder(output):
        raise UsageError("standard input has no name, so -o must name a file")


def _is_folder(output: str) -> bool:
    return output.endswith(("/", os.sep)) or Path(output).is_dir() or not Path(output).suffix


def _expand(source: Input) -> Iterator[tuple[Input, Path]]:
    """The subtitle files of an input, each with its folder relative to that input."""
    root = source.path
    if not root or not root.is_dir():
        yield source, Path()
        return
    count = 0
    for folder, children, names in os.walk(root, onerror=_unreadable):
        children[:] = sorted(child for child in children if not child.startswith((".", "@eaDir", "__MACOSX")))
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            if is_subtitle_file(path):
                count += 1
                yield replace(source, subtitles=path), path.parent.relative_to(root)
    if not count:
        raise FileError(f"no subtitle files in {root}")


def _unreadable(error: OSError) -> None:
    raise FileError(f"cannot read {error.filename}: {error.strerror}")


def is_subtitle_file(path: Path) -> bool:
    """By its ending; but a `.txt` may be anything, and a `.sub` beside an `.idx` holds pictures."""
    suffix = path.suffix.lower()
    if suffix == ".txt":
        try:
            return bool(formats.read(path).cues)
        except SubtransError:
            return False
    return suffix in formats.SUFFIXES and not (suffix == ".sub" and path.with_suffix(".idx").exists())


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
    return (Path(output, place) if output else path.parent) / SubtitleName.of(path).translated(language)


def _report(report: Path | None, place: Path, output: Path | None, single: bool) -> Path | None:
    """With several outputs, `--report logs/qc.json` gives `logs/Season 1/film.pl.srt.qc.json`."""
    return report.parent / place / f"{output.name}.{report.name}" if report and output and not single else report


def _decide(job: Job, claimed: dict[Path, str], existing: Existing, alone: bool) -> Job:
    if not job.output:
        return job
    if (target := job.output.resolve()) in claimed:
        return replace(job, action="fail", reason=f"will not write {job.output}: {claimed[target]}")
    claimed[target] = f"it is the output of {job.source.name}"
    if not job.output.is_file() or existing == "overwrite":
        return job
    if existing == "update":
        return replace(job, action="update")
    if alone:
        advice = "use --overwrite to replace it, or --update to keep your edits"
        return replace(job, action="fail", reason=f"{job.output} exists; {advice}")
    stale = out_of_date(job.source, job.output)
    state = "is out of date; use --update or --overwrite" if stale else "exists"
    return replace(job, action="skip", reason=f"{job.output} {state}")
