"""What recurs across a series. It is found in the English alone, so episodes can be translated in any order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from subtrans.choice.names import Names, find_names
from subtrans.choice.terms import Terms
from subtrans.dialogue import Sentence
from subtrans.layout import Room

_VOTERS = 5

Script = Sequence[tuple[Sentence, Room]]
"""An episode's sentences, each with its room."""


@dataclass(frozen=True, slots=True)
class Series:
    """The default is that of a film, which belongs to none."""

    names: Names = field(default_factory=lambda: Names({}, ()))
    voters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The first few sentences with each recurring term. They settle it, so that later episodes do not unsettle it."""
    rooms: Mapping[str, Room] = field(default_factory=dict)
    """The least room of each line that is said in more than one episode."""
    episodes: int = 0

    @classmethod
    def of(cls, scripts: Iterable[Script]) -> "Series":
        """A copy of an episode does not count."""
        seen: set[int] = set()
        least: dict[str, Room] = {}
        repeated: set[str] = set()
        roles: set[str] = set()
        for script in scripts:
            texts = tuple(sentence.text for sentence, _ in script)
            if hash(texts) not in seen:
                seen.add(hash(texts))
                repeated.update(text for text in texts if text in least)
                roles.update(sentence.text for sentence, _ in script if sentence.kind == "role")
                for sentence, room in script:
                    least[sentence.text] = min(room, least.get(sentence.text, room))
        if len(seen) < 2:
            return cls()
        said = [text for text in least if text not in roles]
        names = find_names(said)
        return cls(names, _voters(said, names), {text: least[text] for text in repeated}, len(seen))


def _voters(texts: Sequence[str], names: Names) -> dict[str, tuple[str, ...]]:
    uses: dict[str, dict[str, None]] = defaultdict(dict)
    terms = Terms({}, names)
    for text in texts if names.recurring else ():
        for term in terms.find(text):
            if term.kind == "recurring" and len(uses[term.translation]) < _VOTERS:
                uses[term.translation][text] = None
    return {term: tuple(sentences) for term, sentences in uses.items()}
