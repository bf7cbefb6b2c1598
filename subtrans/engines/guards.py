"""Translating with any engine, while discarding unusable output and flagging lost clauses, names and numbers."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from subtrans.engines.checks import fault, is_usable, losses
from subtrans.engines.protocol import Advance, Engine, Hypothesis, Request, Search
from subtrans.flags import Flag

__all__ = ["Draft", "fault", "is_usable", "losses", "translate_guarded"]


@dataclass(frozen=True, slots=True)
class Draft:
    """The usable translations of a request, best first, and the flags that apply to all of them."""

    hypotheses: tuple[Hypothesis, ...]
    flags: tuple[Flag, ...] = ()


def translate_guarded(
    engine: Engine, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
) -> list[Draft]:
    """A draft for each request. Equal requests are decoded once, and one that fails a check is retried."""
    keys = [engine.key(request) for request in requests]
    distinct: dict[Hashable, Request] = {}
    for key, request in zip(keys, requests, strict=True):
        distinct.setdefault(key, request)
    found = dict(zip(distinct, engine.translate(list(distinct.values()), search, advance), strict=True))
    drafts = [_judged(request, found[key]) for key, request in zip(keys, requests, strict=True)]

    doubtful = {key: request for key, request, draft in zip(keys, requests, drafts, strict=True) if draft.flags}
    if doubtful:
        retried = dict(zip(doubtful, engine.translate(list(doubtful.values()), Search.RETRY), strict=True))
        drafts = [
            _judged(request, [*found[key], *retried[key]]) if draft.flags else draft
            for key, request, draft in zip(keys, requests, drafts, strict=True)
        ]
    if advance and len(requests) > len(distinct):
        advance(len(requests) - len(distinct))
    return drafts


def _judged(request: Request, hypotheses: Sequence[Hypothesis]) -> Draft:
    """Keep only the usable hypotheses with the fewest losses, so that no later stage can choose a worse one."""
    usable: dict[str, Hypothesis] = {}
    for hypothesis in hypotheses:
        if is_usable(request.text, hypothesis.text):
            usable.setdefault(hypothesis.text, hypothesis)
    if not usable:
        return Draft((), (Flag.UNTRANSLATED,))
    lost = {text: losses(request, text) for text in usable}
    least = min(lost.values(), key=len)
    return Draft(tuple(hypothesis for text, hypothesis in usable.items() if lost[text] == least), least)
