"""How well context is used, on cases that cannot be decided without it."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any, TypeVar

from subtrans.choice.weighing import Contest, weigh
from subtrans.engines.protocol import Engine, Request
from subtrans.errors import ModelError
from subtrans.formats.plain import PlainText
from subtrans.grammar import load_grammar
from subtrans.layout import NO_LIMITS
from subtrans.pipeline.film import Film, read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.pipeline.translation import translate_films
from subtrans.speakers import Scene

Row = Mapping[str, Any]
Figures = dict[str, dict[str, float]]
"""For each kind of case, its `cases` and its `accuracy` in percent."""


@dataclass(frozen=True, slots=True)
class Contrastive:
    """A sentence whose `correct` translation must be preferred to every `incorrect` one.

    `context` holds the preceding sentences as (English, translation), oldest first.
    """

    kind: str
    source: str
    correct: str
    incorrect: tuple[str, ...]
    context: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, row: Row) -> "Contrastive":
        """From a row with `context_en`, `context`, `en`, `correct` and `incorrect`."""
        context = ((row["context_en"], row["context"]),)
        return cls(row.get("kind", "all"), row["en"], row["correct"], _listed(row["incorrect"]), context)


@dataclass(frozen=True, slots=True)
class Generated:
    """A sentence to translate after its English `context`, in a scene that may have an `about`.

    `expected` pairs a word of the translated context with words of which the translation must then have one, and it
    may have none of `wrong`. Case does not count, and `*` stands for any letters.
    """

    kind: str
    source: str
    expected: tuple[tuple[str, tuple[str, ...]], ...]
    wrong: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    about: str | None = None

    @classmethod
    def of(cls, row: Row) -> "Generated":
        """From a row with `en` and `expected`: a word, a list, or such lists by the word that calls for them."""
        given = row["expected"] if isinstance(row["expected"], Mapping) else {"": row["expected"]}
        expected = tuple((cause, _listed(words)) for cause, words in given.items())
        context = _listed(row.get("context_en", ()))
        return cls(
            row.get("kind", "all"), row["en"], expected, _listed(row.get("wrong", ())), context, row.get("about")
        )

    def is_met(self, context: str, text: str) -> bool:
        """Whether `text` is right after that translation of the context."""
        wanted = [word for cause, words in self.expected if not cause or _has(context, [cause]) for word in words]
        return _has(text, wanted) and not _has(text, self.wrong)


Case = TypeVar("Case", Contrastive, Generated)


def shuffled(cases: Sequence[Case], seed: int = 0) -> list[Case]:
    """The control: each case with the context and the `about` of another of its kind."""
    kinds: dict[str, list[int]] = defaultdict(list)
    for index in random.Random(seed).sample(range(len(cases)), len(cases)):
        kinds[cases[index].kind].append(index)
    donors = {index: cases[order[place - 1]] for order in kinds.values() for place, index in enumerate(order)}
    return [_with_context_of(case, donors[index]) for index, case in enumerate(cases)]


def score_contrastive(
    cases: Sequence[Contrastive], engine: Engine, language: str, context: int = 2, *, shuffle: bool = False
) -> Figures:
    """How often the pipeline's context scoring prefers the correct translation. A tie is a miss."""
    if not engine.abilities.scores:
        raise ModelError(f"{engine.name} cannot score translations, which a contrastive set needs")
    grammar = load_grammar(language)
    contests = []
    for case in shuffled(cases) if shuffle else cases:
        before = case.context[-context:] if context else ()
        request = Request(case.source, context=tuple(english for english, _ in before))
        contests.append(Contest(request, (case.correct, *case.incorrect), before, grammar))
    merits = weigh(contests, engine)
    return _figures(cases, [all(correct > other for other in others) for correct, *others in merits])


def score_generated(
    cases: Sequence[Generated], engine: Engine, language: str, context: int = 2, *, shuffle: bool = False
) -> Figures:
    """How often the translation has the expected word. With `shuffle` it is still judged by its true context."""
    outputs = generate(cases, engine, language, context)
    misled = generate(shuffled(cases), engine, language, context) if shuffle else outputs
    return _figures(cases, [c.is_met(true[0], got[1]) for c, true, got in zip(cases, outputs, misled, strict=True)])


def generate(cases: Sequence[Generated], engine: Engine, language: str, context: int = 2) -> list[tuple[str, str]]:
    """Each case's context and sentence, translated as a film of one scene."""
    options = Options(context=context, limits=NO_LIMITS)
    results = translate_films([_film(case, language, options) for case in cases], engine, options)
    return [
        (
            " ".join(line.text for line in result.lines if line.cues[0] <= len(case.context)),
            " ".join(line.text for line in result.lines if line.cues[0] > len(case.context)),
        )
        for case, result in zip(cases, results, strict=True)
    ]


def _film(case: Generated, language: str, options: Options) -> Film:
    text = "\n".join(" ".join(sentence.split()) for sentence in (*case.context, case.source))
    film = read_film(Input(PlainText.of(text)), language, options)
    scene = Scene(1, about=case.about)
    return replace(film, utterances=[replace(each, scene=scene) for each in film.utterances])


def _with_context_of(case: Case, donor: Case) -> Case:
    if isinstance(case, Generated):
        return replace(case, context=donor.context, about=donor.about)
    return replace(case, context=donor.context)


def _figures(cases: Sequence[Case], outcomes: Sequence[bool]) -> Figures:
    kinds: dict[str, list[bool]] = defaultdict(list)
    for case, outcome in zip(cases, outcomes, strict=True):
        kinds[case.kind].append(outcome)
    return {kind: {"cases": len(some), "accuracy": 100 * sum(some) / len(some)} for kind, some in kinds.items()}


def _listed(value: str | Iterable[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _has(text: str, patterns: Iterable[str]) -> bool:
    words = re.findall(r"\w+", text.lower())
    return any(fnmatchcase(word, pattern.lower()) for pattern in patterns for word in words)
