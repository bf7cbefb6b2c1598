"""The engine for models in CTranslate2's format."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from subtrans.engines.codec import SIDE_TOKENS, Codec
from subtrans.engines.decoding import Decoder, Pair
from subtrans.engines.local import Job, LocalEngine
from subtrans.engines.manifest import Manifest
from subtrans.engines.protocol import Abilities, Hypothesis, Request, Score, Search, Trial


class CTranslate2Engine(LocalEngine):
    """A stock model reads only a request's text. A model from `subtrans train` reads its tags and context too."""

    abilities = Abilities(scores=True, alternatives=True)

    def __init__(
        self, name: str, language: str, folder: Path, decoder: Decoder, codec: Codec, manifest: Manifest | None
    ) -> None:
        super().__init__(name, language, folder, decoder.runtime)
        self._codec = codec
        self._manifest = manifest
        self._decoder = decoder

    def score(self, trials: Sequence[Trial]) -> list[Score]:
        pairs = [list(self._pairs(trial)) for trial in trials]
        scores = dict(self._decoder.score([pair for parts in pairs for pair in parts]))
        return [
            Score(sum(scores[pair].total for pair in parts), sum(scores[pair].tokens for pair in parts))
            for parts in pairs
        ]

    def _decode(self, jobs: Sequence[Job], search: Search) -> Iterator[tuple[Job, list[Hypothesis]]]:
        return self._decoder.decode(jobs, search)

    def _count(self, text: str) -> int:
        return len(self._codec.source(text))

    def _knows(self, character: str) -> bool:
        return self._codec.knows(character)

    def _input(self, request: Request, text: str) -> str:
        return self._manifest.model_input(replace(request, text=text)) if self._manifest else text

    def _pairs(self, trial: Trial) -> Iterator[Pair]:
        """The token pairs to score for a trial. If it is too long, its context is dropped, and then it is sliced."""
        reads_context = self._manifest and self._manifest.context
        before = () if reads_context else trial.before
        request, codec = trial.request, self._codec
        source = codec.source(self._input(request, " ".join([*(pair[0] for pair in before), request.text])))
        context = codec.target(" ".join(pair[1] for pair in before))
        target = context + codec.target(trial.text)
        slices = math.ceil(max(len(source), len(target), 1) / SIDE_TOKENS)
        if slices > 1 and before:
            yield from self._pairs(replace(trial, before=()))
            return
        for index in range(slices):
            source_part, target_part = (
                tuple(side[len(side) * index // slices : len(side) * (index + 1) // slices])
                for side in (source, target)
            )
            yield Pair(source_part, target_part, len(context))
