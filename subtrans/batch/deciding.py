"""Whether an input is translated, updated or left alone."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from subtrans.batch.contents import Catalogue
from subtrans.batch.jobs import Destination, Job
from subtrans.batch.legacy import OldRecord
from subtrans.batch.recall import out_of_date
from subtrans.batch.recipe import find, origin_of
from subtrans.batch.records import Record, file_digest, peek_record
from subtrans.batch.scan import Neighbours
from subtrans.batch.upgrades import Earlier, Orphans, is_replaced
from subtrans.errors import FileError
from subtrans.languages import language_name
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.inputs import Input
from subtrans.support.files import identity, is_stream, kind, real


class Decider:
    """Decides the jobs of one run. They come with the best source for each output first."""

    def __init__(
        self, sources: Iterable[Input], destination: Destination, neighbours: Neighbours, catalogue: Catalogue
    ) -> None:
        self._existing, self._sdh = destination.existing, destination.sdh
        self._neighbours, self._catalogue = neighbours, catalogue
        self._record = cache(_sound_record)
        self._orphans = Orphans(self._record, catalogue)
        self._sources = list(sources)
        self._inputs = cache(self._find_inputs)
        self._claimed: dict[Path, str] = {}
        self._served: set[tuple[Path, str]] = set()

    def output(self, source: Input, folder: Path, language: str) -> Path:
        """Where a source's translation goes by default. A video is not opened if it has an up-to-date output."""
        path = Path(source.name)
        name = SubtitleName.of(path)
        usual = folder / name.translated(language)
        if source.video:
            is_done = (record := self._record(usual)) and not out_of_date(source, usual, record)
            is_forced = not is_done and self._catalogue.of(path).only_forced
            return folder / replace(name, qualifiers=("forced",)).translated(language) if is_forced else usual
        plain = folder / name.without_sdh().translated(language) if name.qualifiers else usual
        may_be_plain = plain != usual and (self._existing == "update" or source.paired) and not kind(usual)
        return plain if not self._sdh or (may_be_plain and self._is_made_from(plain, path)) else usual

    def is_served(self, video: Path, language: str) -> bool:
        """Whether an English sidecar has taken the place of a video's own track."""
        return (video.with_suffix(""), language) in self._served

    def decide(self, job: Job, *, named: bool) -> Job:
        """The job with its action. `named` says that the user named this very file."""
        if not (output := job.output) or is_stream(output):
            return job
        if rival := self._claimed.get(whole := real(output)):
            shared = job.video or not self._sdh
            return job.skipped(f"{rival} is used instead") if shared else _refused(job, f"it is the output of {rival}")
        job = self._for_existing(job, output, named) if kind(output) == "file" else self._for_new(job, output)
        if job.has_work and not job.current and (problem := self._problem(job)):
            return job.skipped(problem)
        is_checked = named or (job.has_work and not job.current)
        if is_checked and (objection := self._inputs().get(identity(output))):
            return _refused(job, objection)
        self._claim(job, whole)
        return job

    def _claim(self, job: Job, output: Path) -> None:
        self._claimed[output] = job.source.name
        sidecar = self._neighbours.sidecar(job.source.path) if job.source.path and job.source.paired else None
        if sidecar and sidecar.played and not sidecar.forced:
            self._served.add((sidecar.video.with_suffix(""), job.language))

    def _for_existing(self, job: Job, output: Path, named: bool) -> Job:
        if self._existing == "overwrite":
            return job
        updating = replace(job, action="update")
        if not job.unattended:
            advice = "use --overwrite to replace it, or --update to keep your edits"
            return updating if self._existing == "update" else job.failed(f"{output} exists; {advice}")
        if not (record := self._record(output)):
            return self._for_unknown(job, output, named)
        if job.video and record.seen != file_digest(output):
            job, updating = replace(job, edited=True), replace(updating, edited=True)
        if job.video and (is_replaced(output, record) if job.edited else record.replaced):
            return job.skipped(f"other subtitles have replaced {output}")
        if not out_of_date(job.source, output, record):
            if self._existing == "update":
                return replace(updating, current=not named)
            return job.skipped(f"{output} exists")
        return updating if self._existing == "update" or job.video else job.skipped(_stale(output))

    def _for_unknown(self, job: Job, output: Path, named: bool) -> Job:
        """An output that the folder has no sound record of: it is renamed, from release 0.1.0, or not ours."""
        if job.video and (earlier := self._orphans.renamed_to(job.source, output)):
            return _following(job, earlier)
        if self._existing == "update" and ((named and not job.video) or _has_unusual_record(output)):
            return replace(job, action="update")
        if job.video or self._existing == "update":
            return job.skipped(f"{output} exists, and subtrans has no record of it")
        return job.skipped(_stale(output) if out_of_date(job.source, output, None) else f"{output} exists")

    def _for_new(self, job: Job, output: Path) -> Job:
        if not (job.unattended and job.video) or (job.source.paired and self._problem(job)):
            return job
        if where := self._has_language(job.video, job.language, SubtitleName.of(output).is_forced):
            return job.skipped(f"it has {language_name(job.language)} subtitles already, in {where}")
        if self._existing == "overwrite" or self._problem(job):
            return job
        if record := self._record(output):  # the output was deleted: by an upgrade, or else to start afresh
            is_new = origin_of(job.source, output.parent)["video_size"] != record.recipe.video_size
            restores = record.copy and (is_new or out_of_date(job.source, output, record))
            return _following(job, Earlier(output, survives=True)) if restores else job
        earlier = self._orphans.before(job.source, output)
        return _following(job, earlier) if earlier else job

    def _has_language(self, video: Path, language: str, forced: bool) -> str | None:
        """Where a video has subtitles in a language that subtrans did not write. Forced ones count only if `forced`."""
        for sidecar in self._neighbours.sidecars(video):
            if sidecar.language in (None, language) and (forced or not sidecar.forced):
                matches = sidecar.language or language in self._catalogue.of(sidecar.path).full
                if matches and not ((record := self._record(sidecar.path)) and not record.replaced):
                    return sidecar.path.name
        contents = self._catalogue.of(video)
        return "a track" if language in contents.full or (forced and language in contents.forced) else None

    def _problem(self, job: Job) -> str:
        """Why an unattended job has no English. An unreadable file that belongs to no video is left to fail."""
        if not (job.unattended and job.source.path and kind(job.source.path) == "file"):
            return ""
        contents = self._catalogue.of(job.source.path)
        return contents.problem if job.video or contents.full else ""

    def _is_made_from(self, output: Path, source: Path) -> bool:
        place = record.recipe.subtitles if (record := self._record(output)) else None
        return bool(place and (found := find(place, output.parent)) and identity(found) == identity(source))

    def _find_inputs(self) -> dict[Hashable, str]:
        """The files that must not be written, each with the reason."""
        inputs = {identity(path): "it is an input" for source in self._sources for path in source.files}
        return inputs | {identity(hint): "it is a hint" for source in self._sources[:1] for hint in source.hints}


def _following(job: Job, earlier: Earlier) -> Job:
    return replace(job, action="update" if earlier.survives else "translate", earlier=earlier.output)


def _refused(job: Job, objection: str) -> Job:
    return job.failed(f"will not write {job.output}: {objection}")


def _stale(output: Path) -> str:
    return f"{output} is out of date; use --update or --overwrite"


def _sound_record(output: Path) -> Record | None:
    with suppress(FileError):
        return peek_record(output)
    return None


def _has_unusual_record(output: Path) -> bool:
    """Whether an output's record is from release 0.1.0 or is damaged, which an update has to deal with."""
    try:
        return bool(peek_record(output) or OldRecord.of(output))
    except FileError:
        return True
