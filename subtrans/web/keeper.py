"""Keeping meta.yaml, the output and what the page shows in step, whoever changes one of them.

An answer is written to meta.yaml and re-worded from kept drafts before its request returns. A second thread puts those
wordings into the output. Once the answers pause, it translates and updates the output as `translate --update` would,
which may find a better wording here and there. It also looks for changes by other programs.
"""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from subtrans.batch.editing import EditedFile, Output, Shown
from subtrans.errors import FileError, SubtransError
from subtrans.formats import Styled
from subtrans.grammar import load_grammar
from subtrans.media.naming import own_meta_file
from subtrans.pipeline.film import Film
from subtrans.pipeline.translation import Progress
from subtrans.review.metafile import MetaFile, Revision
from subtrans.review.revising import revised
from subtrans.support.files import check_writable, kind
from subtrans.web.wording import Wording
from subtrans.web.work import Watch, Work

_WATCH_SECONDS = 0.2
_REPLY_SECONDS = 0.05
"""The second thread leaves this long for the reply to an answer, which it would slow down."""
_LONGEST_PAUSE = 3
"""An update waits for a pause in the answers: twice as long as the last update took, up to this many seconds."""


class Keeper:
    """Hold `lock` to read the attributes or to call a method."""

    def __init__(self, work: Work, progress: Progress | None = None) -> None:
        self.work, self.meta = work, MetaFile(own_meta_file(work.path))
        self.lock = threading.Condition()
        self.writing = threading.Lock()
        """Held while the output is written and read back. Take it before `lock`."""
        self.version = 0
        """Counts the changes of all that the page shows."""
        self.notices: list[str] = []
        self.problem = ""
        """Why the output is not up to date, if it cannot be."""
        self.update_at: float | None = None
        """When the output is to be updated, by the monotonic clock."""
        self._unreadable, self._closing, self._pause = "", False, 0.0
        self._cast_watch, self._input_watch = Watch(work.cast_files), Watch(work.other_inputs)
        self._output_watch = Watch(lambda: [work.output])
        self._film = work.read()
        check_writable(self.meta.path)
        grammar = load_grammar(work.language, self._film.cast.feminine_nouns)
        assert grammar
        self._grammar = grammar
        self.wording: Wording
        self.file: EditedFile
        self.output: Output
        self.conflicts: Sequence[int]
        self._update(progress)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Runs the second thread meanwhile. When this ends, the output has been updated for the last answer."""
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        try:
            yield
        finally:
            with self.lock:
                self._closing = True
                self.lock.notify_all()
            thread.join()
            self.work.finish()

    def check_inputs(self) -> None:
        if self._input_watch.changed() or self._film.document is not self.wording.film.document:
            raise FileError("the film's files have changed, and are being read again")

    def revise(self, revision: Revision) -> None:
        """The meta.yaml is written only after the film has been read with it without error."""
        self._notice(self._cast_watch.changed())
        film = self._with_meta(revision.after)
        wording = self.wording.reworded(film, self._grammar, self.work.options)
        self.meta.write(revision)
        self._cast_watch.accept()
        film.cast.remember_ranges()
        needs_model = film.cast.glossary != self._film.cast.glossary or len(wording.lines) < len(self.wording.lines)
        self._film, self.wording, self._unreadable = film, wording, ""
        self.update_soon(0 if needs_model else self._pause)

    def update_soon(self, seconds: float = 0) -> None:
        self.update_at = None if self._unreadable else time.monotonic() + seconds
        self.problem = self._unreadable
        self.version += 1
        self.lock.notify_all()

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Takes both locks. An edit keeps its whole sentence, so the output first gets all that the page shows."""
        with self.writing:
            self._write_rewordings()
            with self.lock:
                yield

    def retype(self, shown: Shown, text: str | Styled, *, by_hand: bool) -> None:
        self.output = self.file.edit({shown: text}, by_hand=by_hand)
        self._output_watch.accept()
        self.version += 1
        if not by_hand or self.conflicts:
            self.update_soon(self._pause if by_hand else 0)

    def _with_meta(self, text: str | None) -> Film:
        return revised(self._film, self.meta, text, self.work.source.speaker_meta, self.work.options.formality)

    def _notice(self, paths: Sequence[Path]) -> None:
        self.notices += (f"{path.name} was changed by another program, and has been read again" for path in paths)
        self.version += bool(paths)

    def _run(self) -> None:
        for line in self.wording.lines.values():  # parse the drafts now, or the first answer would have to
            with self.lock:
                self._grammar.read(line.draft, line.english)
        is_last = False
        while not is_last:
            with self.lock:
                self.lock.wait(0 if self._closing else _WATCH_SECONDS)
                is_last = self._closing
            time.sleep(_REPLY_SECONDS)
            try:
                self._step(is_last)
            except Exception as error:  # the page must hear of it, and this thread must go on
                with self.lock:
                    self.problem = str(error) if isinstance(error, SubtransError) else repr(error)
                    self.update_at = None
                    self.version += 1

    def _step(self, is_last: bool) -> None:
        self._read_inputs()
        with self.writing:
            if self.problem:
                self._read_output()
            else:
                self._write_rewordings()
        if (due := self.update_at) is not None and (is_last or due <= time.monotonic()):
            self._update()

    def _read_inputs(self) -> None:
        with self.lock:
            inputs, casts = self._input_watch.accept(), self._cast_watch.accept()
            if not (inputs or casts):
                return
            try:
                self._film = self.work.read() if inputs or self._unreadable else self._with_meta(self.meta.read())
                self._unreadable = ""
                self._notice(inputs + casts)
            except SubtransError as error:
                self._unreadable = str(error)
            self.update_soon()

    def _read_output(self) -> None:
        if not (changed := self._output_watch.accept()):
            return
        if not kind(path := self.work.output):
            raise FileError(f"{path} has been moved or removed. Put it back, or try again to write it anew")
        output = self.file.read()
        with self.lock:
            self.output = output
            self._notice(changed)
            self.update_soon()

    def _write_rewordings(self) -> None:
        self._read_output()
        wording = self.wording
        if not wording.unwritten:
            return
        if (texts := wording.due(self.output)) and kind(self.work.output):
            self.output = self.file.edit(texts, by_hand=False)
            self._output_watch.accept()
        with self.lock:
            if wording is self.wording:
                self.wording = replace(wording, unwritten=frozenset())
            self.version += 1

    def _update(self, progress: Progress | None = None) -> None:
        """Translate the film and update the output, unless an answer overtakes this."""
        with self.lock:
            film, inputs, started = self._film, self.work.inputs(), time.monotonic()
        result = self.work.translate(film, progress)
        with self.writing:
            if film is not self._film:
                return
            conflicts = self.work.write(result, inputs)
            self._output_watch.accept()
            file = EditedFile(self.work.output, result)
            output = file.read()
            with self.lock:
                self.file, self.output, self.conflicts = file, output, conflicts
                if film is self._film:
                    self.wording, self.update_at, self.problem = Wording.of(film, result), None, self._unreadable
                self._pause = min(2 * (time.monotonic() - started), _LONGEST_PAUSE)
                self.version += 1
