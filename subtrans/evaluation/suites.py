"""Running test suites."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from subtrans.engines.protocol import Engine
from subtrans.errors import UsageError
from subtrans.evaluation.context import score_contrastive, score_generated
from subtrans.evaluation.corpus import Estimate, Scorer
from subtrans.evaluation.forms import Judge, Tally
from subtrans.evaluation.rewriting import repaired, score_outputs, score_reading
from subtrans.evaluation.sensitivity import Sensitivity, sensitivity
from subtrans.evaluation.suite_files import Suite, read_suite, suite_paths
from subtrans.grammar import CONTROLLED, Grammar, load_grammar
from subtrans.tags import TagName, Tags


@dataclass(frozen=True, slots=True)
class Version:
    """One version of a rewriting suite's lines, against the references and the rows' tags."""

    name: str
    scores: dict[str, Estimate]
    tags: dict[TagName, Tally]


@dataclass(frozen=True, slots=True)
class SuiteResult:
    name: str
    type: str
    language: str
    kinds: Mapping[str, Mapping[str, float]]
    """Counts and percentages for each kind of row."""
    systems: list[Version] = field(default_factory=list)
    model: str | None = None


def find_suites(path: Path, language: str | None) -> Iterator[Suite]:
    """A file's suite, or those in a folder; with `language`, only the ones in that language."""
    for file in suite_paths(path) if path.is_dir() else [path]:
        suite = read_suite(file, language)
        if language in (None, suite.language):
            yield suite
        elif file == path:
            raise UsageError(f"by its name {path} is a suite for {suite.language}, not for {language}")


def run_suite(suite: Suite, open_engine: Callable[[str], Engine], context: int = 2) -> SuiteResult:
    """`open_engine` is called, with a language, only for a suite that needs a model."""
    name, language = str(suite.path), _language(suite)
    if suite.needs_model:
        engine = open_engine(language)
        return SuiteResult(name, suite.type, language, _in_context(suite, engine, context), model=engine.name)
    if not (grammar := load_grammar(language)):
        raise UsageError(f"{name}: there are no rules for {language}; use one of {', '.join(CONTROLLED)}")
    if suite.type == "reading":
        return SuiteResult(name, suite.type, language, {"all": score_reading(grammar, suite.rows)})
    outputs = [repaired(grammar, row) for row in suite.rows]
    kinds = score_outputs(grammar, suite.rows, outputs)
    return SuiteResult(name, suite.type, language, kinds, _versions(suite, grammar, outputs))


def suite_sensitivity(suite: Suite) -> Sensitivity:
    if suite.type != "rewriting":
        raise UsageError(f"--sensitivity needs rows with `draft` and `reference`, which {suite.path} lacks")
    references, english = ([row[key] for row in suite.rows] for key in ("reference", "en"))
    return sensitivity(str(suite.path), references, english, _language(suite))


def _language(suite: Suite) -> str:
    if not suite.language:
        raise UsageError(f"name the language of {suite.path} with --tgt")
    return suite.language


def _in_context(suite: Suite, engine: Engine, context: int) -> dict[str, dict[str, float]]:
    score: Any = score_contrastive if suite.type == "contrastive" else score_generated
    arguments = suite.rows, engine, _language(suite)
    runs = {
        "in_context": score(*arguments, context),
        "no_context": score(*arguments, 0),
        "shuffled": score(*arguments, context, shuffle=True),
    }
    kinds = {
        kind: {"rows": figures["cases"]} | {name: run[kind]["accuracy"] for name, run in runs.items()}
        for kind, figures in runs["in_context"].items()
    }
    if len(kinds) > 1 and "all" not in kinds:
        rows = len(suite.rows)
        means = {name: sum(kind[name] * kind["rows"] for kind in kinds.values()) / rows for name in runs}
        kinds["all"] = {"rows": rows, **means}
    return kinds


def _versions(suite: Suite, grammar: Grammar, outputs: list[str]) -> list[Version]:
    """The repaired lines come first, so that the bootstrap compares each draft with them."""
    rows, judge = suite.rows, Judge(grammar)
    given = [key for key in ("draft", "draft_told") if all(key in row for row in rows)]
    texts = {"repaired": outputs} | {key: [row[key] for row in rows] for key in given}
    scores = Scorer([row["reference"] for row in rows], _language(suite)).compare(list(texts.values()))
    english, tags = [row["en"] for row in rows], [Tags(**row["tags"]) for row in rows]
    return [
        Version(name, estimates, judge.given_tags(zip(lines, english, tags, strict=True)))
        for (name, lines), estimates in zip(texts.items(), scores, strict=True)
    ]
