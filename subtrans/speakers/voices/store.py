"""Where what was heard is kept."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from subtrans.engines.cache import DraftStore
from subtrans.support.files import cache_dir

_MOST_FILMS = 1000
_MOST_IN_MEMORY = 20


def voice_store() -> DraftStore:
    """Only the user can read it. A feature film takes under 1 MB."""
    return DraftStore(cache_dir() / "voices.sqlite", _MOST_FILMS)


class _Memory:
    """The latest entries, so that a run without the cache still hears each film only once."""

    def __init__(self) -> None:
        self._values: dict[Hashable, Any] = {}

    def get(self, keys: Sequence[Hashable]) -> list[Any]:
        return [self._values.get(key) for key in keys]

    def put(self, values: Mapping[Hashable, Any]) -> None:
        self._values = dict([*self._values.items(), *values.items()][-_MOST_IN_MEMORY:])


_memory = _Memory()


def open_store(cache: bool) -> DraftStore | _Memory:
    return voice_store() if cache else _memory
