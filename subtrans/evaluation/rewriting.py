"""How well a grammar reads and rewrites, on suites of lines with known tags."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from sacrebleu.metrics.chrf import CHRF

from subtrans.edits import apply_edits
from subtrans.grammar import Grammar, marked_tags
from subtrans.tags import Tags

Row = Mapping[str, Any]


def bare(text: str) -> str:
    """A line without case and punctuation."""
    return " ".join(re.findall(r"\w+", text.lower()))


def repaired(grammar: Grammar, row: Row, field: str = "draft") -> str:
    """A row's text as `repair` leaves it: the first rewrite, with no engine to choose."""
    rewrites = grammar.rewrite(row[field], Tags(**row["tags"]), row["en"])
    return apply_edits(row[field], rewrites[0] if rewrites else ())


def read_correctly(grammar: Grammar, row: Row) -> bool:
    """Whether the speaker's and the addressee's four tags are read as labelled."""
    found = marked_tags(grammar.read(row["text"], row["en"])).known()
    found.pop("we_gender", None)
    return bool(found == row["tags"])


def score_reading(grammar: Grammar, rows: Sequence[Row]) -> dict[str, float]:
    return {"rows": len(rows), "read": _percent([read_correctly(grammar, row) for row in rows])}


def score_rewriting(grammar: Grammar, rows: Sequence[Row]) -> dict[str, dict[str, float]]:
    """Figures for each `kind` of row."""
    kinds: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        kinds[row.get("kind", "all")].append(row)
    return {kind: _score_kind(grammar, some) for kind, some in kinds.items()}


def _score_kind(grammar: Grammar, rows: Sequence[Row]) -> dict[str, float]:
    outputs = [repaired(grammar, row) for row in rows]
    references = [row["reference"] for row in rows]
    chrf = CHRF(word_order=2, references=[references])
    figures = {
        "rows": len(rows),
        "chrf_draft": chrf.corpus_score([row["draft"] for row in rows], None).score,
        "chrf": chrf.corpus_score(outputs, None).score,
        "exact": _percent([bare(a) == bare(b) for a, b in zip(outputs, references, strict=True)]),
        "reference_kept": _percent([repaired(grammar, row, "reference") == row["reference"] for row in rows]),
    }
    verdicts = [_matched(output, row) for output, row in zip(outputs, rows, strict=True) if "marked" in row]
    if matched := [verdict for verdict in verdicts if verdict is not None]:
        figures["matched"] = _percent(matched)
        figures["matched_coverage"] = 100 * len(matched) / len(verdicts)
    return figures


def _matched(output: str, row: Row) -> bool | None:
    """CoCoA-MT's matched accuracy: a line counts if it has marked phrases of one formality and none of the other."""
    words = set(output.split())
    found = [
        formality
        for formality, marked in row["marked"].items()
        if any(words.issuperset(phrase.split()) for phrase in re.findall(r"\[F](.*?)\[/F]", marked))
    ]
    return found[0] == row["tags"]["formality"] if len(found) == 1 else None


def _percent(outcomes: Sequence[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes)
