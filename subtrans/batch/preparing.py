"""Reading a job's input, and finding out before the model's work whether the job can succeed."""

from dataclasses import dataclass, replace
from importlib.util import find_spec

from subtrans import formats
from subtrans.batch.contents import NEEDS_EXTRA, Catalogue, NoEnglishError
from subtrans.batch.jobs import Job
from subtrans.batch.legacy import OldRecord
from subtrans.batch.output import no_record
from subtrans.batch.records import inputs_digest, load_record
from subtrans.batch.series import Library
from subtrans.batch.upgrades import carry_over
from subtrans.engines.firefox import files as firefox
from subtrans.engines.loading import identify
from subtrans.errors import NotEnglishError, SubtransError
from subtrans.formats import Document
from subtrans.pipeline.film import Film, read_film, read_sentences
from subtrans.pipeline.options import Options
from subtrans.report import check_report
from subtrans.support.files import check_writable, is_stream, kind, stamp

_SMALL_VIDEO = 100_000_000
"""A dry run reads the subtitles of a video up to this many bytes. A larger one is judged by its header."""


@dataclass(frozen=True)
class Ready:
    """A job whose input has been read, and the digest of what was read."""

    job: Job
    film: Film
    inputs: str
    notes: tuple[str, ...] = ()


def prepare(job: Job, options: Options, library: Library) -> Ready:
    if job.source.video and job.unattended:
        library.catalogue.track(job.source.video)
    if job.earlier and job.output:
        carry_over(job.earlier, job.source, job.output)
    inputs = inputs_digest(job.source)
    film, notes = _read(job, options)
    _check_outputs(job, film.document)
    return Ready(job, replace(film, series=library.series_of(job.source)), inputs, notes)


def rehearse(job: Job, options: Options, catalogue: Catalogue) -> Job:
    """The job as it would end, as far as that shows without a model and without the sound."""
    if not job.has_work:
        return job
    try:
        video, document = job.source.video, None
        if job.engine.model not in (None, firefox.NAME) and not job.engine.server:
            identify(str(job.engine.model))
        for path in job.source.files:
            stamp(path)
        if not video or video.stat().st_size <= _SMALL_VIDEO or catalogue.of(video).problem:
            if video and job.unattended:
                catalogue.track(video)
            document = read_sentences(job.source, job.language, options)[0]
            if job.source.script_file or job.source.hints:  # they may not fit the subtitles
                read_film(replace(job.source, media=None, paired=None), job.language, replace(options, voices=False))
        _check_outputs(job, document)
    except SubtransError as error:
        return stopped(job, error, catalogue)
    return job


def stopped(job: Job, error: SubtransError, catalogue: Catalogue) -> Job:
    """The job after an error in its input. That a video has no English is remembered, so that it is not read again."""
    if not (job.unattended and isinstance(error, NotEnglishError)):
        return job.failed(str(error))
    if job.video and job.source.path and kind(job.source.path) == "file" and not isinstance(error, NoEnglishError):
        catalogue.condemn(job.source.path, str(error))
    return job.skipped(str(error))


def _read(job: Job, options: Options) -> tuple[Film, tuple[str, ...]]:
    """The film, with a note if it had to do without the video that was found beside it."""
    source, unpaired = job.source, replace(job.source, paired=None)
    if not source.paired or source.media:
        return read_film(unpaired, job.language, options), ()
    if source.voice_model:
        stamp(source.voice_model)  # the user named this one, so its absence is an error
    if not find_spec("av"):
        return read_film(unpaired, job.language, options), (f"{source.paired} was not used, since {NEEDS_EXTRA}",)
    try:
        return read_film(source, job.language, options), ()
    except SubtransError as error:
        return read_film(unpaired, job.language, options), (f"the video was not used: {error}",)


def _check_outputs(job: Job, document: Document | None) -> None:
    if job.output:
        suffix = None if is_stream(job.output) else job.output.suffix
        check_writable(job.output, 2 * len(formats.render(document, {}, suffix)) if document else 0)
        if job.action == "update" and not (job.earlier or load_record(job.output) or OldRecord.of(job.output)):
            raise no_record(job.output)
    if job.report:
        check_report(job.report)
