"""The base of the local sentence-level engines: protecting names and addresses, cutting long sentences, retrying."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from statistics import fmean

from subtrans.engines.checks import clauses, is_noise, unusual_words, without_invented_gloss
from subtrans.engines.checksums import checksums
from subtrans.engines.letters import mend_letters
from subtrans.engines.protocol import Abilities, Advance, Hypothesis, Request, Score, Search, Trial
from subtrans.engines.shield import Shield, shield
from subtrans.languages.conventions import conventions_for
from subtrans.support.addresses import ADDRESS

MAX_CHARACTERS = 5000
"""A longer sentence gets no translation, which the guards flag."""
MAX_TOKENS = 100
"""A longer sentence is translated in parts."""

_RETRY_TOKENS = 30
_QUOTATION = re.compile(r'["“](\w[^"“”]*)["”]')
_BREAKS = (re.compile(r"(?<=[.!?…]) "), re.compile(r"(?<=[,;:]) "), re.compile(" "), re.compile(""))


@dataclass(frozen=True, slots=True)
class Job:
    """One input for the model. The sentence in it, without any tags or context, has `tokens` and `characters`."""

    text: str
    tokens: int
    characters: int


@dataclass(frozen=True, slots=True)
class _Attempt:
    """One way to put a request to the model: in one part, unless it is too long."""

    shield: Shield
    parts: tuple[Job, ...]
    unquoted: bool


class LocalEngine(ABC):
    """The base of the engines that run a model's `folder`. `runtime` is whatever else decides its results."""

    abilities: Abilities
    meter = None

    def __init__(self, name: str, language: str, folder: Path, runtime: Sequence[str]) -> None:
        self.name = name
        self._language = language
        self._folder = folder
        self._runtime = runtime
        self._can_copy = cache(self._knows)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything that affects a result: the model's files, how it is run, and this package's code."""
        code = [file.read_bytes() for file in sorted(Path(__file__).parent.rglob("*.py"))]
        letters = conventions_for(self._language).missing_letters
        facts = self._language, letters, self._runtime, checksums(self._folder)
        return hashlib.sha256(b"".join([repr(facts).encode(), *code])).hexdigest()

    def key(self, request: Request) -> Hashable:
        return self._input(request, request.text), request.names

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        attempts = [self._attempts(request, search) for request in requests]
        pending = [{part for attempt in ways for part in attempt.parts} for ways in attempts]
        users: dict[Job, list[int]] = defaultdict(list)
        for at, ways in enumerate(attempts):
            for part in dict.fromkeys(part for attempt in ways for part in attempt.parts):
                users[part].append(at)
        if advance and (refused := pending.count(set())):
            advance(refused)
        decoded = {}
        found: list[list[Hypothesis]] = [[] for _ in requests]
        for job, hypotheses in self._decode(list(users), search):
            decoded[job] = hypotheses
            for at in users[job]:
                pending[at].remove(job)
                if not pending[at]:
                    found[at] = self._gathered(requests[at], attempts[at], decoded)
                    if advance:
                        advance(1, (requests[at], found[at][0].text) if found[at] else None)
        return [some + self._as_it_is(request, search) for request, some in zip(requests, found, strict=True)]

    def score(self, trials: Sequence[Trial]) -> list[Score]:
        raise NotImplementedError(f"{self.name} cannot score")

    @abstractmethod
    def _decode(self, jobs: Sequence[Job], search: Search) -> Iterator[tuple[Job, list[Hypothesis]]]:
        """Each job with its translations, best first, as they finish. One that was cut off is left out."""

    @abstractmethod
    def _count(self, text: str) -> int:
        """How many tokens an English text has."""

    @abstractmethod
    def _knows(self, character: str) -> bool:
        """Whether the model can both read and write a character."""

    def _input(self, request: Request, text: str) -> str:
        """What the model reads for `text`, which is the request's sentence or a part of it."""
        return text

    def _attempts(self, request: Request, search: Search) -> list[_Attempt]:
        """The inputs to try. A retry has three: unchanged, with placeholders for names, and clause by clause."""
        if len(request.text) > MAX_CHARACTERS or _is_wordless(request.text):
            return []
        hidden = ADDRESS.findall(request.text)
        hidden += (name for name in request.names if not all(map(self._can_copy, name)))
        if search is not Search.RETRY:
            return self._attempt(request, hidden)
        hidden += *request.names, *unusual_words(request.text), *self._unwritable_names(request.text)
        return self._attempt(request, []) + self._attempt(request, hidden) + self._attempt(request, hidden, cut=True)

    def _attempt(self, request: Request, hidden: Sequence[str], *, cut: bool = False) -> list[_Attempt]:
        """One attempt, with placeholders for the `hidden` words.

        With `cut` it goes clause by clause, and without enclosing quotation marks, since models tend to copy quoted
        text.
        """
        way = shield(request.text, self._can_copy, hidden)
        quotation = _QUOTATION.fullmatch(way.text) if cut else None
        whole = quotation[1] if quotation else way.text
        texts, limit = (clauses(whole), _RETRY_TOKENS) if cut else ([whole], MAX_TOKENS)
        parts = tuple(job for text in texts for job in self._jobs(request, text, limit))
        return [_Attempt(way, parts, bool(quotation))] if way.text else []

    def _unwritable_names(self, text: str) -> list[str]:
        """Capitalised words in mid-sentence with a letter that the model lacks: "Quebec" without a Q."""
        return [word for word in re.findall(r"(?<=[\w,] )[A-Z]\w+", text) if not all(map(self._can_copy, word))]

    def _jobs(self, request: Request, text: str, limit: int) -> Iterator[Job]:
        """Halve a long text, at its best break near the middle, until no part has more than `limit` tokens."""
        if (tokens := self._count(text)) <= limit:
            yield Job(self._input(request, text), tokens, len(text))
            return
        quarter = max(len(text) // 4, 1)
        cut = next(match.end() for pattern in _BREAKS if (match := pattern.search(text, quarter, 3 * quarter)))
        yield from self._jobs(request, text[:cut], limit)
        yield from self._jobs(request, text[cut:], limit)

    def _gathered(
        self, request: Request, attempts: list[_Attempt], decoded: dict[Job, list[Hypothesis]]
    ) -> list[Hypothesis]:
        found: dict[str, Hypothesis] = {}
        for attempt in attempts:
            for parts in zip(*(decoded[part] for part in attempt.parts), strict=False):
                joined = " ".join(part.text for part in parts) if all(part.text for part in parts) else ""
                mended = without_invented_gloss(request.text, mend_letters(joined, self._language))
                if text := attempt.shield.restore(mended):
                    text = f'"{text}"' if attempt.unquoted else text
                    scores = [part.score for part in parts if part.score is not None]
                    found.setdefault(text, Hypothesis(text, fmean(scores) if scores else None))
        return list(found.values())

    def _as_it_is(self, request: Request, search: Search) -> list[Hypothesis]:
        """The source as its own translation: if it has no words, or on a retry if it is only a noise such as "Hmm"."""
        stays = _is_wordless(request.text) or (search is Search.RETRY and is_noise(request.text))
        return [Hypothesis(request.text, 0.0 if self.abilities.scores else None)] if stays else []


def _is_wordless(text: str) -> bool:
    return not any(map(str.isalpha, ADDRESS.sub("", text)))
