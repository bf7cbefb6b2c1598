"""What a witness (a script, another translation, the sound) is asked about a film, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from subtrans.dialogue import Sentence
from subtrans.formats import Cue
from subtrans.speakers.cast import Cast
from subtrans.speakers.claims import Claim


@dataclass(frozen=True)
class Inquiry:
    """A film's dialogue. `claims` are the stated ones, followed by those of the witnesses that were asked before."""

    cues: Sequence[Cue]
    sentences: Sequence[Sentence]
    cast: Cast
    claims: Sequence[Claim] = ()


@dataclass(frozen=True, slots=True)
class ScriptScene:
    """A scene as a script has it: the indexes of its sentences, who is seen or heard in it, and its heading."""

    sentences: range
    present: tuple[str, ...] = ()
    about: str | None = None


@dataclass(frozen=True)
class Account:
    """One witness's answer. A leaning is the log-odds that someone is female, so 0 says nothing."""

    claims: Sequence[Claim] = ()
    scenes: Sequence[ScriptScene] = ()
    people: Mapping[str, float] = field(default_factory=dict)
    """The leaning of each person that it names."""
    voices: Mapping[str, float] = field(default_factory=dict)
    """The leaning of each voice that its `voice` claims name, by sound alone."""
    notes: Sequence[str] = ()
    """For the summary."""


Witness = Callable[[Inquiry], Account]
"""`review` asks again after every answer, so a witness keeps whatever is slow to work out."""
