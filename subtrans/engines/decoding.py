"""Beam search and scoring with a CTranslate2 translator.

A sentence's result depends on the rest of its batch only through rounding. That rules out a vocabulary shortlist shared
by a batch, and a shortlist for each sentence too often lacks a token that is needed.

Other speed-ups were tried with t5-small, and gained nothing at equal quality: stopping at the first finished
hypothesis, dropping length normalisation, using a beam for only some lines, and other batch sizes or length limits.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import ctranslate2

from subtrans.engines.batches import Batcher
from subtrans.engines.codec import SIDE_TOKENS, Codec
from subtrans.engines.local import Job
from subtrans.engines.protocol import Hypothesis, Score, Search

DEFAULT_BEAM = 2
"""A beam of 2 gains nearly as much over greedy decoding as a beam of 4, in little over half the time."""

_GPU_BATCH_TOKENS = 8192
_BEAM_CAPS = (40, 90, 212)
"""The limits on output tokens that a beam search may use; see `_beam_cap`."""
_RETRY = {"disable_unk": True, "repetition_penalty": 1.3}
_WHOLE = 0.6
"""A greedy translation shorter than this share of its source has probably left something out."""
_BRIEF = 10
_SURE = 0.2
"""A sentence of up to `_BRIEF` tokens is searched again if its length ratio plus mean log-probability is lower."""
_NEVER_WRITTEN = ("<pad>", "<blank>", "<s>")


@dataclass(frozen=True, slots=True)
class Pair:
    """Tokens to score. The first `context` of the target are given, and do not count."""

    source: tuple[str, ...]
    target: tuple[str, ...]
    context: int


class Decoder:
    """Runs each distinct input once, in batches. `beam` is the width of the search for every sentence."""

    def __init__(self, translator: Any, codec: Codec, beam: int | None = None) -> None:
        self._least_width = beam or DEFAULT_BEAM
        self._translator = translator
        self._codec = codec
        workers = translator.num_translators
        self._batcher = Batcher(
            workers, _cpu_batch_tokens(workers) if translator.device == "cpu" else _GPU_BATCH_TOKENS
        )
        self._suppressed = [[token] for token in _NEVER_WRITTEN if token in codec.target_vocabulary]

    @property
    def runtime(self) -> tuple[str, ...]:
        return ctranslate2.__version__, self._translator.device, self._translator.compute_type, str(self._least_width)

    def decode(self, jobs: Sequence[Job], search: Search) -> Iterator[tuple[Job, list[Hypothesis]]]:
        """Each distinct job with its translations, as they finish. Translations that hit the length limit are dropped.

        With a beam of 1, a sentence whose greedy translation looks doubtful is searched again with a wider beam.
        """
        if search is Search.QUICK:
            yield from self._batcher.run(self._greedy, jobs, _size)
            return
        doubtful: dict[Job, list[Hypothesis]] = {job: [] for job in jobs}
        if search is Search.BEST and self._least_width == 1:
            for job, greedy in self._batcher.run(self._greedy, list(doubtful), _size):
                if greedy and _is_sure(job, greedy[0]):
                    del doubtful[job]
                    yield job, greedy
                else:
                    doubtful[job] = greedy
        work = partial(self._beam, search=search)
        for job, beam in self._batcher.run(
            work, list(doubtful), lambda job: self._width(job, search) * _size(job), _beam_cap
        ):
            yield job, beam + doubtful[job]

    def score(self, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Score]]:
        """Each distinct pair with its score, as they finish."""
        distinct = list(dict.fromkeys(pairs))
        return self._batcher.run(
            self._score_batch, distinct, size=lambda pair: len(pair.source) + 4 * len(pair.target) + 4
        )

    def _greedy(self, jobs: list[Job]) -> list[list[Hypothesis]]:
        return self._translate(jobs, [_cap(job) for job in jobs], beam_size=1)

    def _beam(self, jobs: list[Job], search: Search) -> list[list[Hypothesis]]:
        width, options = self._width(jobs[0], search), _RETRY if search is Search.RETRY else {}
        return self._translate(jobs, [_beam_cap(job) for job in jobs], beam_size=width, num_hypotheses=width, **options)

    def _width(self, job: Job, search: Search) -> int:
        """The beam's width. A search for alternatives gets a wider one, if the sentence is short enough to be cheap."""
        return max(4 if search is not Search.BEST and _beam_cap(job) == _BEAM_CAPS[0] else 2, self._least_width)

    def _translate(self, jobs: list[Job], caps: list[int], **options: Any) -> list[list[Hypothesis]]:
        codec = self._codec
        results = self._translator.translate_batch(
            [codec.framed(codec.source(job.text)[-SIDE_TOKENS:]) for job in jobs],  # only context is cut
            [list(codec.prefix)] * len(jobs) if codec.prefix else None,
            max_input_length=0,
            max_decoding_length=max(caps),
            suppress_sequences=self._suppressed,
            return_end_token=True,
            return_scores=True,
            **options,
        )
        return [
            [
                Hypothesis(codec.text(tokens[len(codec.prefix) : -1]), score)
                for tokens, score in zip(result.hypotheses, result.scores, strict=True)
                if tokens[-1:] == [codec.end] and len(tokens) <= cap
            ]
            for result, cap in zip(results, caps, strict=True)
        ]

    def _score_batch(self, pairs: list[Pair]) -> list[Score]:
        codec = self._codec
        results = self._translator.score_batch(
            [codec.framed(pair.source) for pair in pairs],
            [[*codec.prefix, *pair.target] for pair in pairs],
            max_input_length=0,
        )
        own = [
            result.log_probs[len(codec.prefix) + pair.context :] for pair, result in zip(pairs, results, strict=True)
        ]
        return [Score(sum(log_probs), len(log_probs)) for log_probs in own]


def _size(job: Job) -> int:
    """About how many tokens the encoder reads, with any tags and context before the sentence."""
    return job.tokens + (len(job.text) - job.characters) // 3 + 4


def _cap(job: Job) -> int:
    """The most tokens that a translation may have."""
    return 2 * job.tokens + 12


def _beam_cap(job: Job) -> int:
    """The length limit for a beam search. A whole batch shares one, so jobs are rounded up to a few fixed limits."""
    return next(cap for cap in _BEAM_CAPS if cap >= _cap(job))


def _is_sure(job: Job, greedy: Hypothesis) -> bool:
    """Whether a greedy translation can be kept: it is not much too short, nor a brief and improbable line."""
    share = (len(greedy.text) + 3) / (job.characters + 3)
    return share >= _WHOLE and (job.tokens > _BRIEF or (greedy.score or 0) + share >= _SURE)


def _cpu_batch_tokens(workers: int) -> int:
    """Large batches are faster, but every worker holds one in memory."""
    return min(4096 // workers, 2048)
