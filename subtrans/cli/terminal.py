"""Printing. Whatever comes from a file or a model is shown as text, never as markup or escapes."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from subtrans.errors import FileError

if TYPE_CHECKING:
    from rich.progress import Progress

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def say(message: str) -> None:
    """A message for the user, on standard error."""
    print(printable(message), file=sys.stderr)


def emit(content: str) -> None:
    """A result, on standard output, in UTF-8 whatever the locale."""
    try:
        sys.stdout.buffer.write(content.encode())
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise  # typer ends quietly, as `| head` expects
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python tries again as it exits
        raise FileError(f"cannot write to standard output: {error.strerror}") from error


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class ProgressBar:
    """One bar on standard error for the stages of a run. It shows from a stage's first report until it is hidden."""

    def __init__(self, *, shown: bool = True) -> None:
        self._shown = shown
        self._bar: Progress | None = None

    def stage(self, description: str, *, lingers: bool = True) -> Callable[[int, int], None] | None:
        """A function that takes the work done and the total, if there is a terminal to draw on."""

        def show(done: int, total: int) -> None:
            bar = self._bar = self._bar or _started_bar()
            bar.update(bar.task_ids[0], description=description, completed=done, total=total)
            if done == total and not lingers:
                self.hide()

        return show if self._shown and sys.stderr.isatty() else None

    def listening(self) -> Callable[[int, int], None] | None:
        """The stage for reading the sound. Its bar disappears when done, since a download may follow with its own."""
        return self.stage("Listening", lingers=False)

    def hide(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = None


def _started_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True, markup=False, highlight=False), transient=True, redirect_stdout=False)
    bar.add_task("")
    bar.start()
    return bar


@contextmanager
def progress_bar(*, shown: bool = True) -> Iterator[ProgressBar]:
    bar = ProgressBar(shown=shown)
    try:
        yield bar
    finally:
        bar.hide()
