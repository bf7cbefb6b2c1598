"""How servers differ in the requests that they accept. Each difference is learnt from an error, once per run."""

import re
from enum import Enum, auto
from typing import Any

from subtrans.engines.chat.prompt import Prompt

_TEMPERATURE = 0.2


class Quirk(Enum):
    """A way in which a server or its model needs a different request from the standard one."""

    COMPLETION_TOKENS = auto()
    NO_TEMPERATURE = auto()
    NO_SCHEMA = auto()
    NO_JSON_MODE = auto()
    NO_SYSTEM_ROLE = auto()
    THINKS = auto()
    """The model spent the reply's whole token limit on reasoning, so it is asked not to reason."""
    MUST_THINK = auto()
    """The model reasoned although it was asked not to, so the request sets no limit on the reply's length."""
    NO_EFFORT = auto()
    NO_TEMPLATE_ARGUMENTS = auto()


_JSON_MODE = r"response.format|json.?(schema|object|mode)|structured output|guided"
_REFUSALS = {
    Quirk.COMPLETION_TOKENS: "max_completion_tokens|max_tokens.{0,40}(not|un)(.?supported| permitted)",
    Quirk.NO_TEMPERATURE: "temperature",
    Quirk.NO_EFFORT: "reasoning|effort|think value",
    Quirk.NO_TEMPLATE_ARGUMENTS: "chat_template_kwargs",
    Quirk.NO_SCHEMA: _JSON_MODE,
    Quirk.NO_JSON_MODE: _JSON_MODE,
    Quirk.NO_SYSTEM_ROLE: r"\bsystem\b|developer instruction|roles must alternate",
}


def after_refusal(quirks: frozenset[Quirk], message: str) -> Quirk | None:
    """What to change in a request that was refused with `message`."""
    fitting = (quirk for quirk, pattern in _REFUSALS.items() if re.search(pattern, message, re.IGNORECASE))
    return next((quirk for quirk in fitting if quirk not in quirks), None)


def after_thinking(quirks: frozenset[Quirk]) -> Quirk | None:
    """What to change in a request whose reply was cut off while the model was still reasoning."""
    return next((quirk for quirk in (Quirk.THINKS, Quirk.MUST_THINK) if quirk not in quirks), None)


def request_body(prompt: Prompt, model: str, context: int, quirks: frozenset[Quirk]) -> dict[str, Any]:
    body: dict[str, Any] = {"model": model, "messages": _messages(prompt, quirks)}
    if Quirk.MUST_THINK not in quirks:
        limit = "max_completion_tokens" if Quirk.COMPLETION_TOKENS in quirks else "max_tokens"
        body[limit] = min(2 * prompt.answer_tokens + 50, context - prompt.tokens)
    if Quirk.NO_TEMPERATURE not in quirks:
        body["temperature"] = _TEMPERATURE
    if Quirk.NO_SCHEMA not in quirks:
        schema = {"name": "answer", "strict": True, "schema": prompt.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    elif Quirk.NO_JSON_MODE not in quirks:
        body["response_format"] = {"type": "json_object"}
    if Quirk.THINKS in quirks and Quirk.NO_EFFORT not in quirks:
        body["reasoning_effort"] = "none"
    if Quirk.THINKS in quirks and Quirk.NO_TEMPLATE_ARGUMENTS not in quirks:
        body["chat_template_kwargs"] = {"enable_thinking": False}
    return body


def _messages(prompt: Prompt, quirks: frozenset[Quirk]) -> list[dict[str, str]]:
    if Quirk.NO_SYSTEM_ROLE in quirks:
        return [{"role": "user", "content": f"{prompt.instructions}\n\n{prompt.data}"}]
    return [{"role": "system", "content": prompt.instructions}, {"role": "user", "content": prompt.data}]
