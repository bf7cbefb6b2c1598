"""Printing. Whatever comes from a file or a model is shown as text, never as markup or escapes."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def say(message: str) -> None:
    """A message for the user, on standard error."""
    print(printable(message), file=sys.stderr)


def emit(content: str) -> None:
    """A result, on standard output, in UTF-8 whatever the locale."""
    sys.stdout.buffer.write(content.encode())
    sys.stdout.buffer.flush()


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int, int], None] | None]:
    """A function that takes the work done and the total, if there is a terminal to draw on."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True, markup=False, highlight=False), transient=True, redirect_stdout=False)
    task = bar.add_task(description)

    def show(done: int, total: int) -> None:
        if not done:
            bar.reset(task)
        bar.start()  # not before: a download has a bar of its own
        bar.update(task, completed=done, total=total)

    try:
        yield show
    finally:
        bar.stop()
