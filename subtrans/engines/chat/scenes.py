"""Translating scenes concurrently.

A scene is sent in windows: runs of sentences that fit the model's context. A window that fails is halved and retried.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from threading import Event, Lock

from subtrans.engines.cache import DraftStore
from subtrans.engines.chat.flaws import flaws, seems_merged, unlabelled
from subtrans.engines.chat.prompt import Prompt, window
from subtrans.engines.chat.reply import BadReply
from subtrans.engines.chat.server import Server
from subtrans.engines.chat.translation import Earlier, Question, translation_prompt
from subtrans.engines.protocol import Advance, Request

PATIENCE = 12
"""After this many unusable replies, no more requests are sent for a film that has had no usable one."""


class SceneTranslator:
    """Translates one film. `problem` says what last went wrong."""

    def __init__(self, server: Server, language: str, store: DraftStore | None) -> None:
        self._server, self._language, self._store = server, language, store
        self._lock = Lock()
        self._failures = 0
        self._has_succeeded = False
        self.problem = "the sentences are too long for --server-context"

    def translate(self, questions: Sequence[Question], advance: Advance | None = None) -> dict[Question, str | None]:
        """A usable translation of each, or `None`."""
        scenes: dict[Hashable, list[Question]] = {}
        for question in questions:
            scenes.setdefault(question.request.scene, []).append(question)
        translated = self._server.each(partial(self._scene, advance), list(scenes.values()))
        return {
            question: text
            for scene, texts in zip(scenes.values(), translated, strict=True)
            for question, text in zip(scene, texts, strict=True)
        }

    def _scene(self, advance: Advance | None, questions: Sequence[Question], stop: Event) -> list[str | None]:
        texts: list[str | None] = []
        earlier: list[tuple[str, str]] = []
        while len(texts) < len(questions):
            prompt = partial(translation_prompt, self._language, earlier)
            part = window(questions, len(texts), prompt, self._server.endpoint.context)
            found = self._window(part, earlier, stop) if part else [None]  # a sentence that is longer than the context
            earlier += _pairs(part, found)
            texts += found
            if advance:
                with self._lock:
                    advance(len(found))
        return texts

    def _window(self, questions: Sequence[Question], earlier: Earlier, stop: Event) -> list[str | None]:
        """Translate a window. The result is cached under its prompt even if it was halved, so it is paid for once."""
        prompt = translation_prompt(self._language, earlier, questions)
        key = (self._server.endpoint.url, self._server.model, prompt.instructions, prompt.data)
        texts: list[str | None] | None = self._store.get([key])[0] if self._store else None
        if texts is None:
            texts = self._ask(prompt, questions, earlier, stop)
            if self._store and any(texts):
                self._store.put({key: texts})
        if any(texts):
            self._has_succeeded = True
        return texts

    def _ask(self, prompt: Prompt, questions: Sequence[Question], earlier: Earlier, stop: Event) -> list[str | None]:
        if self._failures >= PATIENCE and not self._has_succeeded:
            return [None] * len(questions)
        try:
            texts = self._usable(prompt, [question.request for question in questions], stop)
        except BadReply as error:
            self.problem = f"the last reply of {self._server} {error}"
            if half := len(questions) // 2:
                first = self._window(questions[:half], earlier, stop)
                return first + self._window(questions[half:], [*earlier, *_pairs(questions, first)], stop)
            texts = [None]
        with self._lock:
            self._failures += not any(texts)
        return texts

    def _usable(self, prompt: Prompt, requests: Sequence[Request], stop: Event) -> list[str | None]:
        answer = self._server.ask(prompt, stop)
        texts = [unlabelled(request, answer[number]) for number, request in zip(prompt.fields, requests, strict=True)]
        if seems_merged([request.text for request in requests], texts):
            raise BadReply("had an empty or repeated item")
        found = list(flaws(requests, texts))
        for flaw in filter(None, found):
            self.problem = f"the last translation by {self._server} was {flaw}"
        return [None if flaw else text for text, flaw in zip(texts, found, strict=True)]


def _pairs(questions: Sequence[Question], texts: Sequence[str | None]) -> list[tuple[str, str]]:
    return [(question.request.text, text) for question, text in zip(questions, texts, strict=False) if text]
