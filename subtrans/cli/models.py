"""`subtrans models`: list, fetch and remove models."""

from typing import Annotated

import typer

app = typer.Typer(help="List, fetch and remove translation models.")


@app.callback(invoke_without_command=True)
def list_models(context: typer.Context) -> None:
    """List the known models and those in the cache."""
    if context.invoked_subcommand:
        return
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from subtrans.engines import inventory, store

    table = Table(Column("Model", no_wrap=True), "Languages", Column("On disk", justify="right"), "Note", box=None)
    for model in inventory.inventory():
        size = "" if model.size is None else f"{model.size / 1e6:.0f} MB"
        table.add_row(*map(Text, (model.name, ", ".join(model.languages), size, model.note)))
    Console().print(table)
    typer.echo(f"Cache: {store.models_dir()}", err=True)


@app.command()
def fetch(
    models: Annotated[list[str], typer.Argument(help="Names, hub ids or folders; or a language, for its default.")],
) -> None:
    """Download and convert models now, so that translating needs no network."""
    from subtrans.engines import inventory

    for model in models:
        name = inventory.fetch(model, lambda message: typer.echo(message, err=True))
        typer.echo(f"{name} is ready", err=True)


@app.command()
def remove(models: Annotated[list[str], typer.Argument(help="Names as `subtrans models` lists them.")]) -> None:
    """Delete models from the cache. A folder of your own is never touched."""
    from subtrans.engines import inventory

    for model in models:
        typer.echo(f"Removed {model}: {inventory.remove(model) / 1e6:.0f} MB freed", err=True)
