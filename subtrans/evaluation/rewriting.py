"""How well a grammar reads and rewrites, on suites of lines with known tags."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from subtrans.choice.candidates import rewritten
from subtrans.choice.caution import without_guess
from subtrans.evaluation.corpus import chrf
from subtrans.grammar import Grammar, marked_tags
from subtrans.tags import Tags

Row = Mapping[str, Any]


def bare(text: str) -> str:
    """A line without case and punctuation."""
    return " ".join(re.findall(r"\w+", text.lower()))


def repaired(grammar: Grammar, row: Row, field: str = "draft") -> str:
    """A row's text as `repair` leaves it: the first rewrite, with no engine to choose."""
    text, source = row[field], row["en"]
    return rewritten(grammar, text, without_guess(grammar, text, Tags(**row["tags"]), source), source)


def read_correctly(grammar: Grammar, row: Row) -> bool:
    """Whether the speaker's and the addressee's four tags are read as labelled."""
    found = marked_tags(grammar.read(row["text"], row["en"])).known()
    found.pop("we_gender", None)
    return bool(found == row["tags"])


def score_reading(grammar: Grammar, rows: Sequence[Row]) -> dict[str, float]:
    return {"rows": len(rows), "read": _percent([read_correctly(grammar, row) for row in rows])}


def score_rewriting(grammar: Grammar, rows: Sequence[Row]) -> dict[str, dict[str, float]]:
    """Figures for each `kind` of row."""
    return score_outputs(grammar, rows, [repaired(grammar, row) for row in rows])


def score_outputs(grammar: Grammar, rows: Sequence[Row], outputs: Sequence[str]) -> dict[str, dict[str, float]]:
    """The same, for rows that are already repaired."""
    kinds: dict[str, list[int]] = defaultdict(list)
    for at, row in enumerate(rows):
        kinds[row.get("kind", "all")].append(at)
    return {
        kind: _score_kind(grammar, [rows[at] for at in places], [outputs[at] for at in places])
        for kind, places in kinds.items()
    }


def _score_kind(grammar: Grammar, rows: Sequence[Row], outputs: Sequence[str]) -> dict[str, float]:
    references = [row["reference"] for row in rows]
    figures = {
        "rows": len(rows),
        "chrf_draft": chrf([row["draft"] for row in rows], references),
        "chrf": chrf(outputs, references),
        "exact": _percent([bare(a) == bare(b) for a, b in zip(outputs, references, strict=True)]),
        "reference_kept": _percent([repaired(grammar, row, "reference") == row["reference"] for row in rows]),
    }
    verdicts = [_matched(output, row) for output, row in zip(outputs, rows, strict=True) if "marked" in row]
    if matched := [verdict for verdict in verdicts if verdict is not None]:
        figures["matched"] = _percent(matched)
        figures["matched_coverage"] = 100 * len(matched) / len(verdicts)
    if expecting := [(row, output) for row, output in zip(rows, outputs, strict=True) if "expected" in row]:
        figures["pronoun_draft"] = _percent([_has_pronoun(row["draft"], row["expected"]) for row, _ in expecting])
        figures["pronoun"] = _percent([_has_pronoun(output, row["expected"]) for row, output in expecting])
    return figures


def _has_pronoun(text: str, expected: str) -> bool:
    """As a whole word, in any letter case; `t'` is the word `t`."""
    return f" {bare(expected)} " in f" {bare(text)} "


def _matched(output: str, row: Row) -> bool | None:
    """CoCoA-MT's matched accuracy: a line counts if it has marked phrases of one formality and none of the other."""
    words = set(output.split())
    found = [
        formality
        for formality, marked in row["marked"].items()
        if any(words.issuperset(phrase.split()) for phrase in re.findall(r"\[F]([^[]*)\[/F]", marked))
    ]
    return found[0] == row["tags"].get("formality") if len(found) == 1 else None


def _percent(outcomes: Sequence[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes)
