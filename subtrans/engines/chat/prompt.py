"""A prompt for a language model: instructions, data that is kept apart from them, and the reply's schema."""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

Item = TypeVar("Item")

MAX_ITEMS = 99
"""The most items in one answer, however large the context, because servers limit the size of a schema."""

_TEMPLATE_TOKENS = 50
_CONTROL_TOKEN = re.compile(r"<|\[(?=/|INST\]|[A-Z]+_)")
"""The start of a chat control token such as `<|im_end|>` or `[/INST]`, which servers obey even inside a message."""
_WORDS = re.compile("[a-z ]+")


@dataclass(frozen=True)
class Prompt:
    """The answer must be a JSON object with exactly the keys of `fields`, which gives each value's schema."""

    instructions: str
    data: str
    fields: Mapping[str, Mapping[str, Any]]
    answer_tokens: int
    """About how long the answer will be."""

    @property
    def tokens(self) -> int:
        return _TEMPLATE_TOKENS + estimate_tokens(self.instructions) + estimate_tokens(self.data)

    @property
    def schema(self) -> dict[str, Any]:
        return {"type": "object", "properties": self.fields, "required": [*self.fields], "additionalProperties": False}


def as_data(**facts: object) -> str:
    """The non-empty facts as JSON, with chat control tokens escaped."""
    text = json.dumps(known(**facts), ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()
    return _CONTROL_TOKEN.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def known(**facts: object) -> dict[str, object]:
    return {name: value for name, value in facts.items() if value}


def estimate_tokens(text: str) -> int:
    """A deliberate overestimate: each model has its own tokenizer, and some servers cut a long prompt silently."""
    others = _WORDS.sub("", text)
    return math.ceil((len(text) - len(others)) / 4 + len(others.encode(errors="replace")) * 0.75)


def window(items: Sequence[Item], start: int, prompt: Callable[[Sequence[Item]], Prompt], context: int) -> list[Item]:
    """As many items from `start` on as fit the context together with their answer. That may be none."""
    most = items[start : start + MAX_ITEMS]

    def tokens(count: int) -> int:
        tried = prompt(most[:count])
        return tried.tokens + tried.answer_tokens

    return list(most[: bisect_right(range(1, len(most) + 1), context, key=tokens)])
