"""How far each metric moves when a reference's marked forms are made wrong, and nothing else is."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from subtrans.choice.candidates import rewritten
from subtrans.edits import apply_edits
from subtrans.errors import FileError, UsageError
from subtrans.evaluation.corpus import Estimate, Scorer
from subtrans.evaluation.forms import Judge, Tally
from subtrans.evaluation.track import Track
from subtrans.grammar import CONTROLLED, Grammar, load_grammar, marked_tags
from subtrans.pipeline.options import Options
from subtrans.tags import OPPOSITE, TagName, Tags


@dataclass(frozen=True, slots=True)
class Step:
    """The metrics when this `percent` of the marked lines, `corrupted` in number, is wrong."""

    percent: int
    corrupted: int
    scores: dict[str, Estimate]
    tags: dict[TagName, Tally]
    pronouns: Tally


@dataclass(frozen=True, slots=True)
class Sensitivity:
    name: str
    lines: int
    steps: list[Step]


def film_sensitivity(reference: Path, source: Path | None, language: str, options: Options) -> Sensitivity:
    track = Track.read(reference, language, options)
    english = Track.read(source, "en", options).onto(track) if source else [""] * len(track.captions)
    return sensitivity(str(reference), track.passages(track.texts), track.passages(english), language)


def sensitivity(name: str, references: Sequence[str], english: Sequence[str], language: str) -> Sensitivity:
    """Corrupt 0, 10, … 100% of the marked lines, in a fixed random order, and score each result against the whole."""
    if not (grammar := load_grammar(language)):
        raise UsageError(f"there are no rules for {language}; use one of {', '.join(CONTROLLED)}")
    spoiled = [corrupt(grammar, *line) for line in zip(references, english, strict=True)]
    marked = [at for at, text in enumerate(spoiled) if text != references[at]]
    if not marked:
        raise FileError(f"{name} has no form that marks gender, number or formality; is it in {language}?")
    random.Random(0).shuffle(marked)
    scorer, judge, steps = Scorer(references, language), Judge(grammar), []
    for percent in range(0, 101, 10):
        chosen = set(marked[: round(len(marked) * percent / 100)])
        outputs = [spoiled[at] if at in chosen else text for at, text in enumerate(references)]
        lines = outputs, references, english
        steps.append(Step(percent, len(chosen), scorer.score(outputs), judge.tags(*lines), judge.pronouns(*lines)))
    return Sensitivity(name, len(references), steps)


def corrupt(grammar: Grammar, text: str, english: str) -> str:
    """A line with the opposite of each tag that it marks, and its "it" or "they" in another gender."""
    known = marked_tags(grammar.read(text, english)).known()
    for wanted in (known, *({tag: value} for tag, value in known.items())):  # together, then any that was left
        opposite: dict[Any, Any] = {tag: OPPOSITE[value] for tag, value in wanted.items()}
        text = rewritten(grammar, text, Tags(**opposite), english)
    return apply_edits(text, next(iter(grammar.pronoun_variants(text, english)), ()))
