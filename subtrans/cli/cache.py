"""`subtrans cache`."""

from typing import Annotated

from typer import Option

from subtrans.cli.terminal import emit, printable


def cache(clear: Annotated[bool, Option("--clear", help="Delete the stored drafts and voices.")] = False) -> None:
    """Show or clear the stored drafts and voices."""
    from subtrans.engines.cache import DraftStore
    from subtrans.speakers.voices.store import voice_store

    for store in (DraftStore(), voice_store()):
        if clear:
            store.clear()
        size = store.path.stat().st_size if store.path.exists() else 0
        emit(printable(f"{store.path}: {size / 1e6:.1f} MB") + "\n")
