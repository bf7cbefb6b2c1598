"""The questions that the user has passed over. They are kept in the folder's ledger, for the next review."""

from dataclasses import dataclass
from pathlib import Path

from subtrans.support.ledger import Ledger


@dataclass(frozen=True)
class Skips:
    """`lines` has the keys of the lines' tags that were left open, and `topics` those of the declined questions."""

    lines: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()

    @classmethod
    def load(cls, meta: Path, language: str) -> "Skips":
        """Those of the review that saves its answers to `meta`."""
        return Ledger(meta.parent).get(_name(meta, language), cls) or cls()

    def save(self, meta: Path, language: str) -> None:
        ledger = Ledger(meta.parent)
        with ledger.locked():
            ledger.put(_name(meta, language), {"lines": sorted(self.lines), "topics": sorted(self.topics)})


def _name(meta: Path, language: str) -> str:
    return f"skips/{meta.name}/{language}"
