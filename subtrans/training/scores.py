"""How well a model translates and follows its tags by itself, with no agreement step behind it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sacrebleu.metrics.chrf import CHRF

from subtrans.engines.protocol import Engine, Request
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
        "chrf": chrf(outputs, references),
        "chrf_without_tags": chrf(untagged, references),
        "tags_followed": {name: {"lines": len(found), "percent": percent(found)} for name, found in followed.items()},
    }


def translate(engine: Engine, requests: Sequence[Request]) -> list[str]:
    return [hypotheses[0].text if hypotheses else "" for hypotheses in engine.translate(requests)]


def chrf(outputs: Sequence[str], references: Sequence[str]) -> float:
    """chrF++."""
    return round(float(CHRF(word_order=2).corpus_score(outputs, [references]).score), 1)


def tags_followed(grammar: Grammar, requests: Sequence[Request], outputs: Sequence[str]) -> dict[TagName, list[bool]]:
    """For each tag, and each output that marks it when it was given: whether every such mark is right."""
    followed: dict[TagName, list[bool]] = defaultdict(list)
    for request, output in zip(requests, outputs, strict=True):
        marks = grammar.read(output, request.text)
        for name in request.tags.known():
            if own := [mark for mark in marks if mark.tag == name]:
                followed[name].append(not any(mark.contradicts(request.tags) for mark in own))
    return dict(sorted(followed.items()))


def percent(outcomes: Sequence[bool]) -> float:
    return round(100 * sum(outcomes) / len(outcomes), 1)
