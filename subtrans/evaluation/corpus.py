"""BLEU and chrF++, by sacrebleu."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sacrebleu.metrics.base import Metric
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.significance import PairedTest

_UNSPACED = {"zh": "zh", "ja": "char", "th": "char"}
_RESAMPLES = 1000
_MAX_DRAWS = 5_000_000
"""sacrebleu holds all resamples in memory at once, so a very long corpus gets fewer. The signature says how many."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A score. A bootstrap adds half the width of its 95% `interval`, and the `p` value against the first system."""

    score: float
    signature: str
    interval: float | None = None
    p: float | None = None


def chrf(outputs: Sequence[str], references: Sequence[str]) -> float:
    """chrF++."""
    return float(CHRF(word_order=2).corpus_score(outputs, [references]).score)


class Scorer:
    """Scores any number of outputs against the same references."""

    def __init__(self, references: Sequence[str], language: str) -> None:
        self._resamples = max(min(_RESAMPLES, _MAX_DRAWS // len(references)), 1)
        self._metrics: dict[str, Metric] = {
            "bleu": BLEU(tokenize=_UNSPACED.get(language), force=True, references=[references]),
            "chrf": CHRF(word_order=2, references=[references]),
        }

    def score(self, outputs: Sequence[str]) -> dict[str, Estimate]:
        return {
            name: Estimate(metric.corpus_score(outputs, None).score, str(metric.get_signature()))
            for name, metric in self._metrics.items()
        }

    def compare(self, systems: Sequence[Sequence[str]]) -> list[dict[str, Estimate]]:
        """Each system's scores; of several, with a paired bootstrap against the first."""
        if len(systems) == 1:
            return [self.score(systems[0])]
        named = [(str(number), outputs) for number, outputs in enumerate(systems)]
        signatures, results = PairedTest(named, self._metrics, None, test_type="bs", n_samples=self._resamples)()
        columns = {
            name: [_estimate(result, results[title][0], str(signature)) for result in results[title]]
            for name, (title, signature) in zip(self._metrics, signatures.items(), strict=True)
        }
        return [{name: column[at] for name, column in columns.items()} for at in range(len(systems))]


def _estimate(result: Any, baseline: Any, signature: str) -> Estimate:
    """sacrebleu gives two identical outputs its smallest p, which would read as a sure difference."""
    p = 1.0 if result.p_value is not None and result.score == baseline.score else result.p_value
    return Estimate(float(result.score), signature, float(result.ci), p)
