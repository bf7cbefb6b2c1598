"""Everything that decides which engine runs, as one value that can be sent to another machine."""

from dataclasses import dataclass

from subtrans.engines.loading import load_engine
from subtrans.engines.protocol import Engine
from subtrans.engines.store import Notify


@dataclass(frozen=True, slots=True)
class EngineSettings:
    """`model` is a catalogue name, a hub id or a folder; `None` is the language's default."""

    model: str | None = None
    device: str = "auto"
    cache: bool = True

    def open(self, language: str, notify: Notify) -> Engine:
        from subtrans.engines.cache import CachedEngine, DraftStore

        engine = load_engine(self.model, language, device=self.device, notify=notify)
        return CachedEngine(engine, engine.fingerprint, DraftStore()) if self.cache else engine
