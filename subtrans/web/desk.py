"""The review behind the page: the film, its two files, and the steps that can be undone.

An answer is written to meta.yaml and re-worded from kept drafts before its request returns. A second thread then
translates and updates the output as `translate --update` would, and looks for changes by other programs.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from subtrans.batch.editing import EditedFile, Output, Shown
from subtrans.errors import FileError, SubtransError, UsageError
from subtrans.formats import Styled
from subtrans.grammar import load_grammar
from subtrans.media.naming import own_meta_file
from subtrans.pipeline.film import Film
from subtrans.pipeline.translation import Progress
from subtrans.review.corrections import Correction
from subtrans.review.metafile import MetaFile, Revision
from subtrans.review.revising import revised
from subtrans.speakers import Layer
from subtrans.support.files import check_writable, kind
from subtrans.web.wording import Wording
from subtrans.web.work import Watch, Work

_WATCH_SECONDS = 0.3
_PATIENCE = 20
"""Seconds that an edit waits for the output to catch up with the answers."""

Locate = Callable[[Film, Output], tuple[int, int]]
"""Finds an output's cue: the index of its source cue, and which of that one's cues it is."""


@dataclass(frozen=True)
class Retyping:
    """A change of one cue's text, with whether each of the two texts is someone's own."""

    locate: Locate
    before: tuple[Styled, bool]
    after: tuple[Styled, bool]

    def reversed(self) -> "Retyping":
        return Retyping(self.locate, self.after, self.before)


@dataclass(frozen=True)
class Step:
    label: str
    change: Revision | Retyping


def tidied(text: str) -> str:
    """Typed text without blank lines, which would end the cue, and without spaces around a line."""
    return "\n".join(filter(None, (line.strip(" \t") for line in text.splitlines())))


class Desk:
    """A method that raises has written nothing. Read the attributes while holding `lock`."""

    def __init__(self, work: Work, progress: Progress | None = None) -> None:
        self.work, self.meta = work, MetaFile(own_meta_file(work.path))
        check_writable(self.meta.path)
        self.lock = threading.Condition()
        self._writing = threading.Lock()
        """Held while the output is written and read back. Take it before `lock`."""
        self._cast_watch, self._input_watch = Watch(work.cast_files), Watch(work.other_inputs)
        self._output_watch = Watch(lambda: [work.output])
        self.version = 0
        """Counts the changes of all that the page shows."""
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self.notices: list[str] = []
        self.problem = ""
        """Why the output is not up to date, if it cannot be."""
        self._broken = ""
        self._closing = False
        self._film = work.read()
        grammar = load_grammar(work.language, self._film.cast.feminine_nouns)
        assert grammar
        self.grammar = grammar
        self.behind = True
        """Whether the output has yet to get the latest answers."""
        self.wording: Wording
        self.file: EditedFile
        self.output: Output
        self.conflicts: Sequence[int]
        self._catch_up(progress)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Keeps the output up to date meanwhile. The last answer has reached it when this ends."""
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

    def state(self, correct: Callable[[Film, Layer], tuple[str, Correction]]) -> None:
        """Save facts. `correct` gives a label for the step, and the correction of the film's own meta.yaml."""
        label = ""

        def correction(own: Layer) -> Correction:
            nonlocal label
            label, found = correct(self.wording.film, own)
            return found

        with self.lock:
            self._check_inputs()
            revision = self.meta.correcting(correction)
            if revision.after != (revision.before or ""):
                self._revise(revision)
                self._record(Step(label, revision))

    def edit(self, locate: Locate, before: str, text: str | None, label: str) -> None:
        """Replace the text `before` of a cue with one typed by hand, or for `None` with subtrans's translation."""
        text = text and tidied(text)
        with self._editing():
            cue, shown = self._find(locate)
            if shown.edited and tidied(shown.cue.text.plain) not in (tidied(before), text):
                raise FileError("this cue has been edited elsewhere meanwhile")
            if text is None or not (shown.edited and text == shown.cue.text.plain):
                self._retype(shown, self.wording.text(cue).plain if text is None else text, by_hand=text is not None)
                after = self._find(locate)[1]
                self._record(
                    Step(label, Retyping(locate, (shown.cue.text, shown.edited), (after.cue.text, after.edited)))
                )

    def undo(self, *, redo: bool = False) -> None:
        source, target = (self.undone, self.done) if redo else (self.done, self.undone)
        with self.lock:
            if not source:
                raise UsageError(f"there is nothing to {'redo' if redo else 'undo'}")
            step = source[-1]
        change = step.change if redo else step.change.reversed()
        with self._editing() if isinstance(change, Retyping) else self.lock:
            if source[-1:] != [step]:
                raise UsageError("another tab has just made a change")
            source.pop()  # one that can no longer be made must not block those before it
            self.version += 1
            self._replay(change)
            target.append(step)

    def retry(self) -> None:
        with self.lock:
            self._fall_behind()

    def _replay(self, change: Revision | Retyping) -> None:
        if isinstance(change, Revision):
            self._check_inputs()
            self.meta.check(change)
            self._revise(change)
            return
        shown = self._find(change.locate)[1]
        if shown.edited and shown.cue.text != change.before[0]:
            raise FileError("this cue has been edited elsewhere meanwhile, and was left as it is")
        self._retype(shown, change.after[0], by_hand=change.after[1])

    def _record(self, step: Step) -> None:
        self.done.append(step)
        self.undone.clear()

    def _check_inputs(self) -> None:
        if self._input_watch.changed() or self._film.document is not self.wording.film.document:
            raise FileError("the film's files have changed, and are being read again")

    def _revise(self, revision: Revision) -> None:
        """The meta.yaml is written only after the film has been read with it without error."""
        self._notice(self._cast_watch.changed())
        film = self._with_meta(revision.after)
        wording = self.wording.reworded(film, self.grammar, self.work.options)
        self.meta.write(revision)
        self._cast_watch.accept()
        film.cast.remember_ranges()
        self._film, self.wording, self._broken = film, wording, ""
        self._fall_behind()

    def _with_meta(self, text: str | None) -> Film:
        return revised(self._film, self.meta, text, self.work.source.speaker_meta, self.work.options.formality)

    def _fall_behind(self) -> None:
        self.behind, self.problem = not self._broken, self._broken
        self.version += 1
        self.lock.notify_all()

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """An edit keeps its whole sentence as the output has it, so earlier answers must get there first."""
        with self.lock:
            self.lock.wait_for(lambda: not self.behind, _PATIENCE)
        with self._writing, self.lock:
            self._check_output()
            yield

    def _find(self, locate: Locate) -> tuple[int, Shown]:
        cue, number = locate(self.wording.film, self.output)
        return cue, self.output[cue][number]

    def _retype(self, shown: Shown, text: str | Styled, *, by_hand: bool) -> None:
        self.output = self.file.edit(shown, text, by_hand=by_hand)
        self._output_watch.accept()
        self.version += 1
        if not by_hand or self.conflicts:
            self._fall_behind()

    def _notice(self, paths: Sequence[Path]) -> None:
        self.notices += (f"{path.name} was changed by another program, and has been read again" for path in paths)
        self.version += bool(paths)

    def _run(self) -> None:
        for line in self.wording.lines.values():  # parse the drafts now, or the first answer would have to
            with self.lock:
                self.grammar.read(line.draft, line.english)
        while True:
            with self.lock:
                self.lock.wait_for(lambda: self.behind or self._closing, _WATCH_SECONDS)
                if self._closing and not self.behind:
                    return
            try:
                self._check_files()
                if self.behind:
                    self._catch_up()
            except Exception as error:  # the page must hear of it, and this thread must go on
                with self.lock:
                    self.problem = str(error) if isinstance(error, SubtransError) else repr(error)
                    self.behind = False
                    self.version += 1
                    self.lock.notify_all()

    def _check_files(self) -> None:
        with self.lock:
            inputs, casts = self._input_watch.accept(), self._cast_watch.accept()
            try:
                if inputs or casts:
                    self._film = self.work.read() if inputs or self._broken else self._with_meta(self.meta.read())
                    self._broken = ""
                    self._notice(inputs + casts)
            except SubtransError as error:
                self._broken = str(error)
            if inputs or casts:
                self._fall_behind()
        with self._writing, self.lock:
            self._check_output()

    def _check_output(self) -> None:
        if changed := self._output_watch.accept():
            if not kind(self.work.output):
                raise FileError(
                    f"{self.work.output} has been moved or removed. Put it back, or try again to write it anew"
                )
            self.output = self.file.read()
            self._notice(changed)
            self._fall_behind()

    def _catch_up(self, progress: Progress | None = None) -> None:
        """Bring the output up to date. After an answer that comes meanwhile, it is still behind."""
        with self.lock:
            film, inputs = self._film, self.work.inputs()
        result = self.work.translate(film, progress)
        with self._writing:
            conflicts = self.work.write(result, inputs)
            self._output_watch.accept()
            file = EditedFile(self.work.output, result)
            output = file.read()
            with self.lock:
                self.file, self.output, self.conflicts = file, output, conflicts
                if film is self._film:
                    self.wording, self.behind, self.problem = Wording.of(film, result), False, self._broken
                self.version += 1
                self.lock.notify_all()
