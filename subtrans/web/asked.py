"""Asking a language model for each line only once in a review."""

from collections.abc import Hashable, Sequence

from subtrans.engines.protocol import Advance, Engine, Hypothesis, Request, Search


class AskedOnce:
    """Wraps a server's engine, so that a line is not sent and paid for again only because its people have changed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.name, self.abilities, self.meter = engine.name, engine.abilities, engine.meter
        self.key, self.score = engine.key, engine.score
        self._replies: dict[Hashable, list[Hypothesis]] = {}

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        keys = [(search, each.text, each.context, each.terms, each.scene.about) for each in requests]
        new = {at: request for at, request in enumerate(requests) if keys[at] not in self._replies}
        replies = self._engine.translate(list(new.values()), search, advance) if new else []
        for (at, request), reply in zip(new.items(), replies, strict=True):
            self._replies[keys[at]] = self._replies[search, request] = reply
        return [self._replies.get((search, each), self._replies[at]) for at, each in zip(keys, requests, strict=True)]
