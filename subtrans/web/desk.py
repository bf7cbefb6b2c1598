"""The steps of a review, which can be undone: stating facts, and editing a cue."""

from collections.abc import Callable
from dataclasses import dataclass

from subtrans.batch.editing import Output, Shown
from subtrans.errors import FileError, UsageError
from subtrans.pipeline.film import Film
from subtrans.review.corrections import Correction
from subtrans.review.metafile import Revision
from subtrans.speakers import Layer
from subtrans.web.keeper import Keeper

Locate = Callable[[Film, Output], Shown]
"""Finds a cue in the output as it is now."""


@dataclass(frozen=True)
class Retyping:
    """A change of one cue."""

    locate: Locate
    before: Shown
    after: Shown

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
    """A step that raises has changed nothing. All tabs share one history."""

    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def state(self, correct: Callable[[Film, Layer], Correction], label: str) -> None:
        """Save facts. `correct` is given the film and its own meta.yaml."""
        keeper = self.keeper
        with keeper.lock:
            keeper.check_inputs()
            revision = keeper.meta.correcting(lambda own: correct(keeper.wording.film, own))
            if revision.after != (revision.before or ""):
                keeper.revise(revision)
                self._record(Step(label, revision))

    def edit(self, locate: Locate, before: str, text: str, label: str) -> None:
        """Replace a cue's text, which was `before` when the typing began."""
        text = tidied(text)
        with self.keeper.editing():
            shown = self._find(locate)
            if shown.edited and tidied(shown.cue.text.plain) not in (tidied(before), text):
                raise FileError("this cue has been edited elsewhere meanwhile")
            if not (shown.edited and text == shown.cue.text.plain):
                self.keeper.retype(shown, text, by_hand=True)
                self._record(Step(label, Retyping(locate, shown, self._find(locate))))

    def restore(self, locate: Locate, cue: int, label: str) -> None:
        """Give up the edit of a source cue for subtrans's translation."""
        with self.keeper.editing():
            shown = self._find(locate)
            self.keeper.retype(shown, self.keeper.wording.text(cue).plain, by_hand=False)
            self._record(Step(label, Retyping(locate, shown, self._find(locate))))

    def undo(self, *, redo: bool = False) -> None:
        """A step that can no longer be taken back is forgotten, so that it does not block those before it."""
        source, target = (self.undone, self.done) if redo else (self.done, self.undone)
        with self.keeper.editing():
            if not source:
                raise UsageError(f"there is nothing to {'redo' if redo else 'undo'}")
            change = source[-1].change if redo else source[-1].change.reversed()
            try:
                self._check(change)
            except FileError:
                source.pop()
                raise
            if isinstance(change, Revision):
                self.keeper.revise(change)
            else:
                self.keeper.retype(self._find(change.locate), change.after.cue.text, by_hand=change.after.edited)
            target.append(source.pop())

    def _check(self, change: Revision | Retyping) -> None:
        if isinstance(change, Revision):
            self.keeper.check_inputs()
            self.keeper.meta.check(change)
        elif (shown := self._find(change.locate)).edited and shown.cue.text != change.before.cue.text:
            raise FileError("this cue has been edited elsewhere meanwhile, and was left as it is")

    def _find(self, locate: Locate) -> Shown:
        return locate(self.keeper.wording.film, self.keeper.output)

    def _record(self, step: Step) -> None:
        self.done.append(step)
        self.undone.clear()
