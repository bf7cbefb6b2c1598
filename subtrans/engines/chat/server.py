"""A model on a server, which answers prompts, several at a time."""

import multiprocessing
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.pool import ThreadPool
from threading import Event, Lock
from typing import TypeVar

from subtrans.engines.chat.connection import Connection, Refusal, Stopped
from subtrans.engines.chat.dialect import Quirk, after_refusal, after_thinking, request_body
from subtrans.engines.chat.endpoint import Endpoint
from subtrans.engines.chat.prompt import Prompt
from subtrans.engines.chat.reply import BadReply, Completion
from subtrans.engines.usage import Usage
from subtrans.errors import Notify, UsageError

Job = TypeVar("Job")
Done = TypeVar("Done")


class Server:
    """A model on a server. If `model` is not given, the server must list exactly one."""

    def __init__(self, endpoint: Endpoint, model: str | None, notify: Notify) -> None:
        self.endpoint = endpoint
        self._connection = Connection(endpoint, notify)
        self._lock = Lock()
        self._quirks: frozenset[Quirk] = frozenset()
        self.usage = Usage()
        self.model = model or self._only_model()

    def __str__(self) -> str:
        return self._connection.name

    def ask(self, prompt: Prompt, stop: Event) -> dict[str, str]:
        """The answer. `BadReply` means that this prompt failed, and `ModelError` that every prompt would."""
        answer = self._complete(prompt, stop).answer(prompt.fields)
        if any(map(self._connection.reveals_key, answer.values())):
            raise BadReply("repeated the key")
        return answer

    def each(self, work: Callable[[Job, Event], Done], jobs: Sequence[Job]) -> list[Done]:
        """Do jobs concurrently. The first error or an interrupt ends this at once, and no more requests are sent."""
        stop = Event()
        done: dict[int, Done] = {}

        def do(index: int) -> None:
            try:
                done[index] = work(jobs[index], stop)
            except Stopped:
                pass
            except Exception:
                stop.set()
                raise

        # Unlike an executor's, this pool's threads do not keep the process waiting for replies that nobody wants.
        with ThreadPool(max(min(self.endpoint.jobs, len(jobs)), 1)) as pool:
            try:
                began, finished = time.monotonic(), pool.imap_unordered(do, range(len(jobs)))
                while True:
                    with suppress(multiprocessing.TimeoutError):
                        finished.next(self._connection.patience(began))
            except StopIteration:
                pass
            finally:
                stop.set()
        return [done[index] for index in range(len(jobs))]

    def _complete(self, prompt: Prompt, stop: Event) -> Completion:
        """Send the prompt, adapting the request until the server accepts it. Each quirk is tried only once."""
        while True:
            quirks = self._quirks
            body = request_body(prompt, self.model, self.endpoint.context, quirks)
            try:
                completion = Completion.of(self._connection.request("/chat/completions", body, stop))
            except Refusal as refusal:
                quirk = _learnt_from(refusal, quirks)
            else:
                with self._lock:
                    self.usage += completion.used
                if not (completion.was_still_thinking and (change := after_thinking(quirks))):
                    return completion
                quirk = change
            with self._lock:
                self._quirks |= {quirk}

    def _only_model(self) -> str:
        match self._connection.request("/models", None, Event()):
            case {"data": list(models)}:
                names = [str(model["id"]) for model in models if isinstance(model, dict) and "id" in model]
            case _:
                names = []
        names = [name for name in names if name.isprintable() and not self._connection.reveals_key(name)]
        if len(names) != 1:
            offered = ", ".join(names[:20] + ["..."] * (len(names) > 20)) or "none"
            raise UsageError(f"name a model with --model; {self} lists {offered}")
        return names[0]


def _learnt_from(refusal: Refusal, quirks: frozenset[Quirk]) -> Quirk:
    """The change that a refusal calls for. If none would help, raises `BadReply` or the refusal itself."""
    if refusal.is_cut_off:
        if quirk := after_thinking(quirks):
            return quirk
        raise BadReply("was cut off") from None
    if refusal.is_about_the_prompt:
        raise BadReply(f"was a refusal: {refusal.detail or refusal.status}") from None
    if refusal.status in (400, 422, 500) and (quirk := after_refusal(quirks, refusal.detail)):
        return quirk
    raise refusal
