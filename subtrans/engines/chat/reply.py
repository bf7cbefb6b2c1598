"""Reading a chat completion, and the answer that is somewhere in its text."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from subtrans.engines.usage import Usage

_THOUGHT = re.compile(r"\s*(?:<think(?:ing)?>|\[THINK\])")
_THOUGHT_END = re.compile(r"</think(?:ing)?>|\[/THINK\]")
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")
_MOST_OBJECTS = 20
_PAIRS = json.JSONDecoder(object_pairs_hook=tuple, strict=False)  # a dict would hide an id that comes twice


class BadReply(Exception):
    """This prompt got no usable answer, though a shorter one might. The message completes "the last reply ..."."""


class _Part(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Counts(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Completion(BaseModel):
    """The parts of a server's reply that matter here."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Counts | None = None

    @classmethod
    def of(cls, body: object) -> "Completion":
        try:
            return cls.model_validate(body)
        except ValidationError:
            raise BadReply("was not a chat completion") from None

    @property
    def used(self) -> Usage:
        counts = self.usage or _Counts()
        return Usage(1, counts.prompt_tokens or 0, counts.completion_tokens or 0)

    @property
    def was_still_thinking(self) -> bool:
        """Whether the reply was cut off during the model's reasoning, which some servers show and others hide."""
        message = self.choices[0].message
        shown = message.reasoning or message.reasoning_content or _THOUGHT.match(self._text)
        return self._is_cut_off and bool(shown or not self._text.strip())

    def answer(self, keys: Collection[str]) -> dict[str, str]:
        """A line of text for each key.

        A missing or extra key makes the whole reply unusable, because sentences may have been merged or shifted.
        """
        if self._is_cut_off:
            raise BadReply("was cut off")
        problem = "held no JSON object"
        for pairs in _objects(self._text.strip() or self._answer_among_thoughts):
            if sorted(key for key, _ in pairs) == sorted(keys) and all(isinstance(text, str) for _, text in pairs):
                return {key: " ".join(_INVISIBLE.sub(" ", text).split()) for key, text in pairs}
            problem = "had missing or extra items"
        raise BadReply(problem)

    @property
    def _is_cut_off(self) -> bool:
        return self.choices[0].finish_reason in ("length", "content_filter")

    @property
    def _answer_among_thoughts(self) -> str:
        """The answer, if LM Studio returned it in the reasoning field. Real reasoning does not start with JSON."""
        message = self.choices[0].message
        thoughts = message.reasoning_content or message.reasoning
        return thoughts if isinstance(thoughts, str) and thoughts.lstrip().startswith("{") else ""

    @property
    def _text(self) -> str:
        content = self.choices[0].message.content or ""
        return content if isinstance(content, str) else "".join(part.text for part in content)


def _objects(text: str) -> Iterator[tuple[tuple[str, Any], ...]]:
    """The JSON objects after the model's reasoning, even in a code fence, among prose or inside another object."""
    if not text.lstrip().startswith("{"):
        text = _THOUGHT_END.split(text, maxsplit=1)[-1]
    if _THOUGHT.match(text):
        return
    for brace in islice(re.finditer("{", text), _MOST_OBJECTS):
        with suppress(ValueError, RecursionError):
            yield _PAIRS.raw_decode(text, brace.start())[0]
