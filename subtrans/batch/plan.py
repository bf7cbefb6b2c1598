"""Which inputs become which outputs, and which are left alone."""

import os
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from subtrans import formats
from subtrans.batch.contents import NEEDS_EXTRA, Catalogue
from subtrans.batch.deciding import Decider
from subtrans.batch.jobs import Destination, Job
from subtrans.batch.recall import Setup, has_other_options, recall
from subtrans.batch.records import load_record
from subtrans.batch.scan import Neighbours, walk, whole
from subtrans.engines.settings import EngineSettings
from subtrans.errors import SubtransError, UsageError
from subtrans.media import is_video
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.report import check_report_name
from subtrans.support.files import is_stream, kind


class _Found(NamedTuple):
    source: Input
    place: Path
    """Its folder, relative to the one that the user named."""
    named: bool


def plan(
    sources: Sequence[Input], languages: Sequence[str], destination: Destination, catalogue: Catalogue | None = None
) -> list[Job]:
    """A job for each file and language, a language at a time. Nothing is written, and a finished file is not parsed."""
    first, catalogue, neighbours = sources[0], catalogue or Catalogue(), Neighbours()
    alone = len(sources) == 1 and not (first.path and kind(first.path) == "folder")
    single = alone and len(languages) == 1
    _check(destination, first, single)
    _check_companions(first, alone)
    hooked = destination.existing == "update" and not destination.output  # as from Bazarr, for any file it fetches
    found = [each for source in sources for each in _expand(replace(source, alone=alone), neighbours, catalogue)]
    if len(sources) > 1:
        found = list({whole(Path(each.source.name)): each for each in found}.values())
    jobs, english = [], []
    for each in found:
        source = each.source
        if source.path and kind(source.path) in ("folder", None):
            jobs.append(Job(source, languages[0], None, action="fail", reason=_why_unusable(source.path)))
        elif (hooked or not alone) and (reason := _not_english(source, languages, neighbours)):
            jobs += [Job(source, languages[0], None, action="skip", reason=reason)] * (each.named or not source.paired)
        else:
            english.append(each)
    english.sort(key=lambda each: _rank(each.source, destination))
    paths = (path for each in english for path in (each.source.path, each.source.paired) if path)
    catalogue.recall(() if alone else dict.fromkeys(paths))
    decider = Decider((each.source for each in english), destination, neighbours, catalogue)
    for language in languages:
        for source, place, named in english:
            if source.video and decider.is_served(source.video, language):
                continue
            output = _output(source, place, language, destination.output, single, decider)
            report = _report(destination.report, place, output, single)
            job = Job(source, language, output, report, replaces=destination.existing == "overwrite")
            job = replace(job, unattended=not alone or (hooked and bool(job.video)))
            jobs.append(decider.decide(job, named=named))
    if jobs and all(job.reason == NEEDS_EXTRA for job in jobs):
        return [job.failed(NEEDS_EXTRA) for job in jobs]
    return jobs


def by_setup(
    jobs: Sequence[Job], options: Options, engine: EngineSettings, given: Collection[str], *, update: bool
) -> list[tuple[Options, list[Job]]]:
    """The jobs in groups that share a language, an engine and options.

    `given` names the parameters that the user set. A job that updates takes the rest from its output's record, as all
    do with `update`.
    """
    groups: dict[Hashable, tuple[Options, list[Job]]] = {}
    for job in jobs:
        setup = Setup(job.source, options, engine)
        try:
            if job.output and job.has_work and job.current and not _is_due(setup, job.output, given):
                job = job.skipped(f"{job.output} is up to date")
            if job.output and job.has_work and (update or job.action == "update" or job.earlier):
                upgraded = bool(job.earlier or (job.video and job.action == "translate"))
                setup = recall(setup, job.earlier or job.output, given, any_cast=upgraded)
        except SubtransError as error:
            job = job.failed(str(error))
        job = replace(job, source=setup.source, engine=setup.engine, recalled=setup.recalled, series=setup.series)
        groups.setdefault((job.language, setup.engine, setup.options), (setup.options, []))[1].append(job)
    return list(groups.values())


def _is_due(setup: Setup, output: Path, given: Collection[str]) -> bool:
    """Whether to update an output whose files are unchanged: for new options, or for lines that a server left out."""
    if has_other_options(setup, output, given):
        return True
    record = load_record(output) if setup.engine.server else None
    return bool(record and not all(cue.basis for cue in record.cues))


def english_inputs(folder: Input) -> list[Input]:
    """The subtitle files in and below a folder, except those that are named as translations."""
    paths = walk(folder.path) if folder.path and kind(folder.path) == "folder" else []
    sources = (replace(folder, subtitles=path) for path in paths if path != folder.path and not is_video(path))
    return [source for source in sources if not _not_english(source, ())]


def with_video(source: Input, neighbours: Neighbours | None = None) -> Input:
    """A subtitle file, paired with the video that it lies beside."""
    sidecar = (neighbours or Neighbours()).sidecar(source.path) if source.path and not source.video else None
    return replace(source, paired=sidecar.video) if sidecar else source


def _check_companions(first: Input, alone: bool) -> None:
    if first.hints and not alone:
        raise UsageError("a hint is a translation of one film, so --hint takes one input file")
    if first.media and not alone:
        raise UsageError("--media is the sound of one film, so it takes one input file")
    if first.script and not alone:
        raise UsageError("--script is the script of one film; for several, put FILM.script.txt beside each")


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


def _expand(source: Input, neighbours: Neighbours, catalogue: Catalogue) -> Iterator[_Found]:
    """The subtitle files and videos of an input. A named video that has no English stands for its English sidecar.

    An unreadable folder, or one with nothing in it, is yielded itself, so that it can be reported as failed.
    """
    root = source.path
    if root and kind(root) == "folder":
        for path in walk(root) or [root]:
            place = Path(*path.parts[len(root.parts) : -1])
            yield _Found(with_video(replace(source, subtitles=path), neighbours), place, named=False)
        return
    if root and source.video and neighbours.sidecars(root) and catalogue.of(root).problem:
        sidecars = [it for it in neighbours.sidecars(root) if it.played and it.language in ("en", None)]
        usable = [replace(source, subtitles=it.path) for it in sidecars if not catalogue.of(it.path).problem]
        source = min(usable, key=lambda it: _rank(it, Destination(sdh=False)), default=source)
    yield _Found(with_video(source, neighbours), Path(), named=True)


def _rank(source: Input, destination: Destination) -> tuple[bool, ...]:
    """Of two inputs with one output, the first wins: a sidecar, one that is named as English, one without SDH."""
    name = SubtitleName.of(Path(source.name))
    qualified = not destination.sdh and bool(name.qualifiers)
    return bool(source.video), name.is_forced and qualified, name.language is None, qualified


def _why_unusable(path: Path) -> str:
    """The error message for a path that is missing, or is a folder that gave no files."""
    try:
        os.scandir(path).close()
    except OSError as error:
        return f"cannot read {path}: {error.strerror}"
    return f"no subtitle files or videos in {path}"


def _not_english(source: Input, targets: Sequence[str], neighbours: Neighbours | None = None) -> str | None:
    """Why a file's name rules it out. The last word of `The.Good.German.srt` does not, if that file was named alone."""
    path = Path(source.name)
    if neighbours and source.paired and (sidecar := neighbours.sidecar(path)):
        language = sidecar.language
    else:
        name = SubtitleName.of(path)
        language = None if name.spelt and source.alone and neighbours else name.language
    if language is None and not source.video and (last := path.stem.rpartition(".")[2]) in targets:
        language = last
    if language in (None, "en"):
        return None
    return "a translation" if language in targets else f"its name says that it is in another language ({language})"


def _output(source: Input, place: Path, language: str, output: str | None, single: bool, by: Decider) -> Path | None:
    if output == "-" or not (output or source.path):
        return None
    if output and single and not _is_folder(output):
        return Path(output)
    return by.output(source, Path(output, place) if output else Path(source.name).parent, language)


def _report(report: Path | None, place: Path, output: Path | None, single: bool) -> Path | None:
    """With several outputs, `--report logs/qc.json` gives `logs/Season 1/film.pl.srt.qc.json`."""
    return report.parent / place / f"{output.name}.{report.name}" if report and output and not single else report
