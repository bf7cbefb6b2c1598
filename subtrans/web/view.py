"""What the page is sent: all of the review at first, and later only what has changed."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, TypeVar

from subtrans.support.files import digest, real
from subtrans.web.desk import Desk
from subtrans.web.people import people
from subtrans.web.rows import Json, rows

if TYPE_CHECKING:
    from subtrans.media.playback import Playable

Value = TypeVar("Value")


class View:
    """`meanings` explains each flag."""

    def __init__(self, desk: Desk, media: "Playable | None", meanings: Mapping[str, str]) -> None:
        self._desk, self._version = desk, -1
        self._sections: dict[str, tuple[int, object]] = {}
        self._rows: dict[int, tuple[int, Json]] = {}
        """Each with the version in which it last changed."""
        work = desk.keeper.work
        self._film = {
            "id": digest(bytes(real(work.output))),
            "name": work.path.name,
            "language": work.language,
            "output": work.output.name,
            "meta": desk.keeper.meta.path.name,
            "limits": asdict(work.options.limits),
            "meanings": dict(meanings),
            "media": media and {"type": media.mime_type, "seconds": media.seconds, "picture": media.has_picture},
        }

    def since(self, version: int) -> Json:
        desk, keeper = self._desk, self._desk.keeper
        with keeper.lock:
            if self._version != keeper.version:
                self._refresh()
            return {name: value for name, (changed, value) in self._sections.items() if changed > version} | {
                "version": keeper.version,
                "rows": [row for changed, row in self._rows.values() if changed > version],
                "saving": bool(keeper.wording.unwritten),
                "updating": keeper.update_at is not None,
                "problem": keeper.problem,
                "undo": desk.done[-1].label if desk.done else None,
                "redo": desk.undone[-1].label if desk.undone else None,
            }

    def _refresh(self) -> None:
        keeper = self._desk.keeper
        self._version = now = keeper.version
        film, said = keeper.wording.film, keeper.wording.said()
        film = film.with_people(line.who if line else who for line, who in zip(said, film.people, strict=True))
        found = {row["cue"]: row for row in rows(keeper.wording, keeper.output, keeper.conflicts, keeper.work.options)}
        self._rows = {at: _dated(self._rows.get(at), row, now) for at, row in found.items()}
        sections = {
            "film": self._film,
            "order": sorted(found, key=lambda at: found[at]["start"]),
            "about": {scene.number: scene.about for scene in film.scenes if scene.about},
            "people": people(film),
            "glossary": list(film.cast.glossary.items()),
            "notes": [*keeper.work.notes, *film.notes],
            "notice": [len(keeper.notices), keeper.notices[-1]] if keeper.notices else None,
        }
        self._sections = {name: _dated(self._sections.get(name), value, now) for name, value in sections.items()}


def _dated(old: tuple[int, Value] | None, value: Value, now: int) -> tuple[int, Value]:
    return old if old and old[1] == value else (now, value)
