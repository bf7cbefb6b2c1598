"""Stored drafts and scores, so that a re-run after an edit to meta.yaml decodes nothing twice."""

import json
import sqlite3
import time
import zlib
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

from subtrans.engines.protocol import Advance, Engine, Hypothesis, Request, Score, Search, Trial
from subtrans.errors import Notify
from subtrans.support.files import cache_dir, file_errors

MAX_ENTRIES = 500_000

Item = TypeVar("Item")


class DraftStore:
    """JSON values by key, in SQLite. When it is full, the least recently used entries are deleted.

    A store that cannot be used acts as an empty one, and says so once through `notify`. A damaged one is cleared.
    """

    def __init__(self, path: Path | None = None, max_entries: int = MAX_ENTRIES, notify: Notify | None = None) -> None:
        self.path = path or cache_dir() / "drafts.sqlite"
        self._max_entries = max_entries
        self._notify = notify
        self._said: set[str] = set()

    def get(self, keys: Sequence[Hashable]) -> list[Any]:
        """Each key's value, or `None`. A key must have the same `repr` in every process."""
        now, query = time.time(), "UPDATE drafts SET used = ? WHERE key = ? RETURNING value"
        with self._surviving_faults(), self._connect() as database:
            found = (database.execute(query, (now, _digest(key))).fetchall() for key in keys)
            return [_unpacked(rows[0][0]) if rows else None for rows in found]
        return [None] * len(keys)

    def put(self, values: Mapping[Hashable, Any]) -> None:
        rows = [(_digest(key), _packed(value), time.time()) for key, value in values.items()]
        with self._surviving_faults(), self._connect() as database:
            database.executemany("REPLACE INTO drafts VALUES (?, ?, ?)", rows)
            oldest = "SELECT key FROM drafts ORDER BY used LIMIT max(0, (SELECT count(*) FROM drafts) - ?)"
            database.execute(f"DELETE FROM drafts WHERE key IN ({oldest})", (self._max_entries,))

    def clear(self) -> None:
        with file_errors("remove", self.path):
            self.path.unlink(missing_ok=True)

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.touch(mode=0o600)
        with closing(sqlite3.connect(self.path, timeout=30)) as database, database:
            database.execute("CREATE TABLE IF NOT EXISTS drafts (key BLOB PRIMARY KEY, value, used) WITHOUT ROWID")
            database.execute("CREATE INDEX IF NOT EXISTS by_use ON drafts (used)")
            yield database

    @contextmanager
    def _surviving_faults(self) -> Iterator[None]:
        """SQLite's operational errors are about the disk or a lock. Its other errors mean that the file is damaged."""
        try:
            try:
                yield
            except sqlite3.OperationalError:
                raise
            except (sqlite3.DatabaseError, zlib.error, ValueError, TypeError):
                self.path.unlink(missing_ok=True)
                self._notify_once(f"The stored drafts in {self.path} were damaged, and have been cleared")
        except (sqlite3.OperationalError, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            self._notify_once(f"Drafts cannot be stored in {self.path} ({cause}); SUBTRANS_CACHE names another folder")

    def _notify_once(self, message: str) -> None:
        if self._notify and message not in self._said:
            self._said.add(message)
            self._notify(message)


def _packed(value: Any) -> bytes:
    """JSON in zlib's format, uncompressed. That adds a checksum, which SQLite lacks."""
    return zlib.compress(json.dumps(value).encode(), 0)


def _unpacked(stored: bytes | str) -> Any:
    """Also reads the plain JSON of version 0.1, because those entries may be replies that the user paid for."""
    return json.loads(stored if isinstance(stored, str) else zlib.decompress(stored))


def _digest(key: Hashable) -> bytes:
    return blake2b(ascii(key).encode(), digest_size=16).digest()


class CachedEngine:
    """Wraps an engine, and calls it only for results that are not in the store."""

    def __init__(self, engine: Engine, fingerprint: str, store: DraftStore) -> None:
        self._engine, self._fingerprint, self._store = engine, fingerprint, store
        self.name, self.abilities, self.meter = engine.name, engine.abilities, engine.meter

    def key(self, request: Request) -> Hashable:
        return self._engine.key(request)

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        def decode(missing: list[Request]) -> list[Any]:
            found = self._engine.translate(missing, search, advance)
            if advance:
                advance(len(requests) - len(missing))
            return [[(hypothesis.text, hypothesis.score) for hypothesis in hypotheses] for hypotheses in found]

        stored = self._through(requests, [(search.value, self.key(request)) for request in requests], decode)
        return [[Hypothesis(*fields) for fields in hypotheses] for hypotheses in stored]

    def score(self, trials: Sequence[Trial]) -> list[Score]:
        keys = [(self.key(trial.request), trial.before, trial.text) for trial in trials]
        stored = self._through(trials, keys, lambda missing: list(map(astuple, self._engine.score(missing))))
        return [Score(*fields) for fields in stored]

    def _through(
        self, items: Sequence[Item], keys: Sequence[Hashable], compute: Callable[[list[Item]], list[Any]]
    ) -> list[Any]:
        keys = [(self._fingerprint, key) for key in keys]
        values = self._store.get(keys)
        if missing := [index for index, value in enumerate(values) if value is None]:
            for index, value in zip(missing, compute([items[index] for index in missing]), strict=True):
                values[index] = value
            self._store.put({keys[index]: values[index] for index in missing})
        return values
