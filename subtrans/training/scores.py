"""How well a model translates and follows its tags by itself, with no agreement step behind it."""

from collections.abc import Sequence
from dataclasses import replace

from subtrans.engines.protocol import Engine, Request
from subtrans.evaluation.corpus import chrf
from subtrans.evaluation.forms import Judge, Tally
from subtrans.grammar import Grammar
from subtrans.tags import TagName, Tags


def score_model(engine: Engine, grammar: Grammar | None, lines: Sequence[tuple[Request, str]]) -> dict[str, object]:
    """The figures of a manifest, from requests and their references."""
    requests, references = zip(*lines, strict=True)
    outputs = translate(engine, requests)
    untagged = translate(engine, [replace(request, tags=Tags()) for request in requests])
    followed = tags_followed(grammar, requests, outputs) if grammar else {}
    return {
        "lines": len(lines),
        "chrf": round(chrf(outputs, references), 1),
        "chrf_without_tags": round(chrf(untagged, references), 1),
        "tags_followed": {
            name: {"lines": tally.shown, "percent": round(tally.accuracy, 1)}
            for name, tally in followed.items()
            if tally.accuracy is not None
        },
    }


def translate(engine: Engine, requests: Sequence[Request]) -> list[str]:
    return [hypotheses[0].text if hypotheses else "" for hypotheses in engine.translate(requests)]


def tags_followed(grammar: Grammar, requests: Sequence[Request], outputs: Sequence[str]) -> dict[TagName, Tally]:
    """For each tag, how often the output follows it among the requests that gave it."""
    lines = ((output, request.text, request.tags) for request, output in zip(requests, outputs, strict=True))
    return Judge(grammar).given_tags(lines)
