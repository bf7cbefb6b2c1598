"""`subtrans train`."""

from pathlib import Path
from typing import Annotated

import typer

from subtrans.support.extras import require_extra
from subtrans.training.progress import Progress


def train(
    recipe: Annotated[Path, typer.Argument(help="A YAML recipe: the language, the data and the model to start from.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The new model's folder.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a model that is already there.")] = False,
    restart: Annotated[bool, typer.Option("--restart", help="Begin anew instead of resuming a stopped run.")] = False,
    keep_checkpoint: Annotated[
        bool, typer.Option("--keep-checkpoint", help="Keep DIR.training, whose `checkpoint` can be trained further.")
    ] = False,
) -> None:
    """Train a model that reads the tags and the scene, from your own translations."""
    from subtrans.training.recipe import load_recipe

    settings = load_recipe(recipe)
    require_extra("train", "training", "torch", "transformers", "accelerate")

    from subtrans.training import run

    display = _Display()
    with display.bar:
        manifest = run.train(
            settings, output, display, overwrite=overwrite, restart=restart, keep_checkpoint=keep_checkpoint
        )
    if manifest:
        scores = manifest.scores
        display.note(
            f"chrF++ on {scores['lines']} held-out lines: {scores['chrf']}, without tags {scores['chrf_without_tags']}"
        )
        for name, followed in scores["tags_followed"].items():
            display.note(f"{name} followed in {followed['percent']}% of {followed['lines']} lines")
        display.note(f"wrote {output}; pass it to `subtrans translate` as --model")


class _Display(Progress):
    """Notes as lines on standard error, and under them a bar if that is a terminal."""

    def __init__(self) -> None:
        from rich import progress
        from rich.console import Console

        console = Console(stderr=True)
        self.bar = progress.Progress(console=console, transient=True, disable=not console.is_terminal)
        self._task = self.bar.add_task("preparing", total=None)

    def note(self, message: str) -> None:
        printable = "".join(character if character.isprintable() else "?" for character in message)
        self.bar.console.print(printable, markup=False, highlight=False, emoji=False, soft_wrap=True)

    def advance(self, done: float, loss: float) -> None:
        self.bar.update(self._task, description=f"loss {loss:.2f}", total=1, completed=done)
