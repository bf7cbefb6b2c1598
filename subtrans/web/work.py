"""One film's translation, done by the steps of `translate --update` as often as it is needed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from subtrans.batch.jobs import Job
from subtrans.batch.output import update_output, write_output
from subtrans.batch.preparing import prepare
from subtrans.batch.recipe import Recipe
from subtrans.batch.records import inputs_digest
from subtrans.batch.series import Library, Shelf
from subtrans.batch.upgrades import keep_copy
from subtrans.engines import Engine
from subtrans.errors import FileError, Notify
from subtrans.pipeline.film import Film
from subtrans.pipeline.metering import translate_metered
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.pipeline.translation import Progress
from subtrans.report import write_report
from subtrans.speakers.layers import layer_paths
from subtrans.support.files import kind, stamp
from subtrans.web.asked import AskedOnce

Stamps = dict[Path, bytes]


class Work:
    """`job` has a file as its source and another as its output."""

    def __init__(self, job: Job, options: Options, notify: Notify) -> None:
        assert job.source.path and job.output
        self.source, self.path, self.output, self.options = job.source, job.source.path, job.output, options
        self.language, self.notes = job.language, list[str]()
        self._job, self._notify, self._replaces = job, notify, job.replaces

    @cached_property
    def _engine(self) -> Engine:
        engine = self._job.engine.open(self.language, self._notify)
        return AskedOnce(engine) if engine.abilities.instructed else engine

    def read(self) -> Film:
        ready = prepare(self._job, self.options, Library(Shelf([self._job]), self.language, self.options))
        self.notes = [*ready.notes]
        self._job = replace(self._job, earlier=None, source=replace(self.source, listening=None))  # no bar next time
        return ready.film

    def translate(self, film: Film, progress: Progress | None = None) -> Result:
        return translate_metered([film], self._engine, self.options, progress)[0]

    def inputs(self) -> str:
        return inputs_digest(self.source)

    def write(self, result: Result, inputs: str) -> Sequence[int]:
        """Write the output or update it, and give the indexes of the edited cues whose translation has changed too."""
        series, conflicts = bool(result.film.series.episodes), []
        recipe = Recipe.of(self.source, self.options, self._job.engine, self.output.parent, series=series)
        if kind(self.output) and not self._replaces:
            update = update_output(result, self.output, recipe=recipe, inputs=inputs)
            result, conflicts = update.result, [position - 1 for position in update.conflicts]
        else:
            write_output(result, self.output, recipe=recipe, inputs=inputs, replaces=self._replaces)
        self._replaces = False
        if self._job.report:
            write_report(result, self._job.report)
        return conflicts

    def finish(self) -> None:
        if self._job.video:
            keep_copy(self.source, self.output)

    def cast_files(self) -> list[Path]:
        return layer_paths(self.path, self.source.speaker_meta)

    def other_inputs(self) -> list[Path]:
        return sorted(set(self.source.files) - set(self.cast_files()))


class Watch:
    """Notices that some files have changed, come or gone."""

    def __init__(self, files: Callable[[], Sequence[Path]]) -> None:
        self._files = files
        self._seen = self._stamps()

    def changed(self) -> list[Path]:
        now = self._stamps()
        return [path for path in now | self._seen if now.get(path) != self._seen.get(path)]

    def accept(self) -> list[Path]:
        """The files that have changed, which from now on count as seen."""
        changed, self._seen = self.changed(), self._stamps()
        return changed

    def _stamps(self) -> Stamps:
        stamps = {}
        for path in self._files():
            with suppress(FileError):
                stamps[path] = stamp(path)
        return stamps
