"""The command line: the only part that prints or exits. Commands import what they need when they run."""

import signal
import sys
from typing import Annotated

import typer

from subtrans.cli import models
from subtrans.cli.cache import cache
from subtrans.cli.evaluate import evaluate
from subtrans.cli.init import init
from subtrans.cli.memory import keep_memory
from subtrans.cli.repair import check, repair
from subtrans.cli.review import review
from subtrans.cli.terminal import say
from subtrans.cli.train import train
from subtrans.cli.translate import translate
from subtrans.errors import SubtransError, UsageError

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (translate, review, repair, check, init, evaluate, train, cache):
    app.command()(command)
app.add_typer(models.app, name="models")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"subtrans {version('subtrans')}")
        raise typer.Exit


@app.callback()
def _about(version: Annotated[bool, typer.Option("--version", callback=_show_version, is_eager=True)] = False) -> None:
    """Translate English subtitles on your own machine, with the right gender, number and formality.

    Exit status: 0 done, 1 a file failed, 2 wrong usage, 3 written or checked but with faults.
    """


def main() -> None:
    keep_memory()
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # tidy up, as after Ctrl-C
    try:
        app(prog_name="subtrans")
    except SubtransError as error:
        say(f"error: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        say(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
        sys.exit(1)
    finally:
        signal.signal(signal.SIGTERM, before)
