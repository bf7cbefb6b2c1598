"""The engine that runs a CTranslate2 model on this machine."""

import hashlib
import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from subtrans.engines.checks import is_noise, unusual_words
from subtrans.engines.codec import MAX_POSITIONS, Codec
from subtrans.engines.decoding import Decoder, Job, Pair
from subtrans.engines.letters import mend_letters
from subtrans.engines.manifest import Manifest
from subtrans.engines.protocol import Advance, Hypothesis, Request, Score, Search, Trial
from subtrans.engines.shield import ADDRESS, Shield, shield
from subtrans.files import file_errors

MAX_CHARACTERS = 5000
"""A longer sentence gets no translation, which the guards flag."""

_PART_TOKENS = 100
_CLAUSE_TOKENS = 30
_SIDE_TOKENS = MAX_POSITIONS - 16  # leaving room for the tokens that frame a text
_BREAKS = (re.compile(r"(?<=[.!?…]) "), re.compile(r"(?<=[,;:]) "), re.compile(" "), re.compile(""))


@dataclass(frozen=True, slots=True)
class _Attempt:
    """One way to put a request to the model: in one part, unless it is too long."""

    shield: Shield
    parts: tuple[Job, ...]


class LocalEngine:
    """A stock model reads a request's text; one with a manifest reads its tags and context too."""

    def __init__(
        self, name: str, language: str, folder: Path, decoder: Decoder, codec: Codec, manifest: Manifest | None
    ) -> None:
        self.name = name
        self._language = language
        self._folder = folder
        self._codec = codec
        self._manifest = manifest
        self._decoder = decoder
        self._knows = cache(codec.knows)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that affects a result: the model's files, how it is run, and this package's code."""
        digest = hashlib.sha256(repr((self._language, self._decoder.runtime)).encode())
        with file_errors("read", self._folder):
            for file in sorted(self._folder.iterdir()) + sorted(Path(__file__).parent.glob("*.py")):
                if file.is_file():
                    with file.open("rb") as stream:
                        digest.update(hashlib.file_digest(stream, "sha256").digest())
        return digest.hexdigest()

    def key(self, request: Request) -> Hashable:
        return self._input(request, request.text), request.names

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        attempts = [self._attempts(request, search) for request in requests]
        pending = [{part for attempt in ways for part in attempt.parts} for ways in attempts]
        users: dict[Job, list[int]] = defaultdict(list)
        for at, parts in enumerate(pending):
            for part in parts:
                users[part].append(at)
        if advance and (refused := pending.count(set())):
            advance(refused)
        decoded = {}
        found: list[list[Hypothesis]] = [[] for _ in requests]
        for job, hypotheses in self._decoder.decode(list(users), search):
            decoded[job] = hypotheses
            for at in users[job]:
                pending[at].remove(job)
                if not pending[at]:
                    found[at] = self._gathered(attempts[at], decoded)
                    if advance:
                        advance(1, (requests[at], found[at][0].text) if found[at] else None)
        return [some + _as_it_is(request, search) for request, some in zip(requests, found, strict=True)]

    def score(self, trials: Sequence[Trial]) -> list[Score]:
        pairs = [list(self._pairs(trial)) for trial in trials]
        scores = dict(self._decoder.score([pair for parts in pairs for pair in parts]))
        return [
            Score(sum(scores[pair].total for pair in parts), sum(scores[pair].tokens for pair in parts))
            for parts in pairs
        ]

    def _input(self, request: Request, text: str) -> str:
        return self._manifest.model_input(replace(request, text=text)) if self._manifest else text

    def _attempts(self, request: Request, search: Search) -> list[_Attempt]:
        """A retry goes three ways: as the text stands, with stand-ins for its names, and clause by clause."""
        if len(request.text) > MAX_CHARACTERS or _is_wordless(request.text):
            return []
        addresses = ADDRESS.findall(request.text)
        ways = [(addresses, _PART_TOKENS)]
        if search is Search.RETRY:
            names = [*addresses, *request.names, *unusual_words(request.text)]
            ways = [([], _PART_TOKENS), (names, _PART_TOKENS), (names, _CLAUSE_TOKENS)]
        shields = [(shield(request.text, self._knows, hidden), limit) for hidden, limit in ways]
        return [_Attempt(way, tuple(self._jobs(request, way.text, limit))) for way, limit in shields if way.text]

    def _jobs(self, request: Request, text: str, limit: int) -> Iterator[Job]:
        """Halve a long text, at its best break near the middle, until no part has more than `limit` tokens."""
        tokens = self._codec.source(text)
        if len(tokens) <= limit:
            source = self._codec.source(self._input(request, text)) if self._manifest else tokens
            yield Job(tuple(source[-_SIDE_TOKENS:]), len(tokens), len(text))  # only context can be cut here
            return
        quarter = max(len(text) // 4, 1)
        cut = next(match.end() for pattern in _BREAKS if (match := pattern.search(text, quarter, 3 * quarter)))
        yield from self._jobs(request, text[:cut], limit)
        yield from self._jobs(request, text[cut:], limit)

    def _gathered(self, attempts: list[_Attempt], decoded: dict[Job, list[Hypothesis]]) -> list[Hypothesis]:
        found: dict[str, Hypothesis] = {}
        for attempt in attempts:
            for parts in zip(*(decoded[part] for part in attempt.parts), strict=False):
                joined = " ".join(part.text for part in parts) if all(part.text for part in parts) else ""
                text = attempt.shield.restore(mend_letters(joined, self._language))
                if text:
                    found.setdefault(text, Hypothesis(text, sum(part.score or 0 for part in parts) / len(parts)))
        return list(found.values())

    def _pairs(self, trial: Trial) -> Iterator[Pair]:
        """The trial with its context, or without if that is too long, or in slices if it still is."""
        reads_context = self._manifest and self._manifest.context
        before = () if reads_context else trial.before
        request, codec = trial.request, self._codec
        source = codec.source(self._input(request, " ".join([*(pair[0] for pair in before), request.text])))
        context = codec.target(" ".join(pair[1] for pair in before))
        target = context + codec.target(trial.text)
        slices = math.ceil(max(len(source), len(target), 1) / _SIDE_TOKENS)
        if slices > 1 and before:
            yield from self._pairs(replace(trial, before=()))
            return
        for index in range(slices):
            source_part, target_part = (
                tuple(side[len(side) * index // slices : len(side) * (index + 1) // slices])
                for side in (source, target)
            )
            yield Pair(source_part, target_part, len(context))


def _is_wordless(text: str) -> bool:
    return not any(map(str.isalpha, ADDRESS.sub("", text)))


def _as_it_is(request: Request, search: Search) -> list[Hypothesis]:
    """The source is its own translation if it has no words, and as a last resort if it is a mere noise."""
    stays = _is_wordless(request.text) or (search is Search.RETRY and is_noise(request.text))
    return [Hypothesis(request.text, 0.0)] if stays else []
