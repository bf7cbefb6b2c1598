"""What recurs across a series. It is found in the English alone, so episodes can be translated in any order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from subtrans.choice.names import Names, find_names
from subtrans.choice.terms import Terms
from subtrans.dialogue import Sentence
from subtrans.layout import Room

_VOTERS = 5
"""How many of a term's first lines settle its translation. With only a few, later episodes seldom change it."""

Script = Sequence[tuple[Sentence, Room]]
"""An episode's sentences, each with its room."""


@dataclass(frozen=True, slots=True)
class Series:
    """The names and lines that a series repeats. The default is empty, for a film that belongs to no series."""

    names: Names = field(default_factory=lambda: Names({}, ()))
    voters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each recurring term, the first few sentences with it. Their drafts decide how it is translated."""
    rooms: Mapping[str, Room] = field(default_factory=dict)
    """For each line that is said in more than one episode, the smallest room that it has."""
    episodes: int = 0

    @classmethod
    def of(cls, scripts: Iterable[Script]) -> "Series":
        """What the episodes have in common. A duplicate of an episode is counted once."""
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
