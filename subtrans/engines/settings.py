"""Everything that decides which engine runs, as one value that can be sent to another machine."""

from dataclasses import dataclass

from subtrans.engines.chat import Endpoint
from subtrans.engines.loading import load_engine
from subtrans.engines.protocol import Engine
from subtrans.errors import Notify, UsageError

MAX_BEAM = 8


@dataclass(frozen=True, slots=True)
class EngineSettings:
    """`model` is a catalogue name, a hub id or a folder, or with a `server` its name there; `None` is the default."""

    model: str | None = None
    device: str = "auto"
    cache: bool = True
    server: Endpoint | None = None
    beam: int | None = None

    def __post_init__(self) -> None:
        if self.beam is not None and self.server:
            raise UsageError("a beam is for a model on this machine, not for a server")
        if self.beam is not None and self.beam not in range(1, MAX_BEAM + 1):
            raise UsageError(f"the beam must be from 1 to {MAX_BEAM}, not {self.beam}")

    def open(self, language: str, notify: Notify) -> Engine:
        from subtrans.engines.cache import CachedEngine, DraftStore

        store = DraftStore(notify=notify) if self.cache else None
        if self.server:
            from subtrans.engines.chat.engine import ChatEngine
            from subtrans.engines.chat.server import Server

            return ChatEngine(Server(self.server, self.model, notify), language, store)
        engine = load_engine(self.model, language, device=self.device, beam=self.beam, notify=notify)
        return CachedEngine(engine, engine.fingerprint, store) if store else engine
