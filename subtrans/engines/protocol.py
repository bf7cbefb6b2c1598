"""What every engine takes and returns."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol

from subtrans.engines.usage import Meter
from subtrans.tags import Tags


@dataclass(frozen=True, slots=True)
class Setting:
    """The scene in which a sentence is said. `key` tells apart the scenes of one call, also across files."""

    key: Hashable = None
    about: str | None = None
    cast: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Request:
    """One sentence to translate, with all that is known about it. Each engine uses what it can."""

    text: str
    tags: Tags = field(default_factory=Tags)
    context: tuple[str, ...] = ()
    """The preceding source sentences of the scene, oldest first."""
    scene: Setting = Setting()
    room: int | None = None
    """How many characters fit the sentence's cues."""
    speaker: str | None = None
    addressee: str | None = None
    names: tuple[str, ...] = ()
    """Names in `text` that must come through, inflected or not."""
    names_decline: bool = True
    """Whether the target language may change a name's ending: in Polish "I see Anna" is *Widzę Annę*."""
    terms: tuple[tuple[str, str], ...] = ()
    """Glossary terms in `text`, each with its translation."""


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """A translation. `score` is its mean log-probability per token, or `None` from an engine that cannot score."""

    text: str
    score: float | None = None


@dataclass(frozen=True, slots=True)
class Trial:
    """A translation to score. With `before`, it is scored as following those (source, translation) sentences."""

    request: Request
    text: str
    before: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Score:
    """The log-probability of a trial's own tokens, the end of the sentence included, and how many they are."""

    total: float
    tokens: int

    @property
    def mean(self) -> float:
        return self.total / self.tokens


class Search(Enum):
    """How an engine looks for translations."""

    BEST = "best"
    """Its best translation."""
    QUICK = "quick"
    """A rough one, as fast as it can, which will only be tried as a candidate."""
    WIDE = "wide"
    """Several different ones, to choose among."""
    RETRY = "retry"
    """Another way, after the first result was unusable."""


class Advance(Protocol):
    """A callback that an engine tells how many more requests are done."""

    def __call__(self, count: int, early: tuple[Request, str] | None = None, /) -> None:
        """`early` is a finished request with its best translation, which the caller can work on meanwhile."""


@dataclass(frozen=True, slots=True)
class Abilities:
    """What an engine can do besides giving one translation of one sentence."""

    scores: bool = False
    """Its hypotheses have scores, and it can score any other translation."""
    alternatives: bool = False
    """`Search.WIDE` may find other translations."""
    instructed: bool = False
    """It is a language model: it is told the context and the room, and can be asked to shorten a line."""


class Engine(Protocol):
    """Translates English into one language."""

    @property
    def name(self) -> str:
        """The model, as the summary and the report call it."""

    @property
    def abilities(self) -> Abilities: ...

    @property
    def meter(self) -> Meter | None:
        """The counter of tokens and requests, for an engine that is paid by use."""

    def key(self, request: Request) -> Hashable:
        """Equal for requests that get the same translations, so that each is decoded once."""

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        """Hypotheses for each request, best first."""

    def score(self, trials: Sequence[Trial]) -> list[Score]:
        """A score for each trial. Only an engine that declares `scores` is asked."""
