"""Who may be taking part in each stretch of dialogue."""

from collections import Counter
from collections.abc import Iterator, Sequence

from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character
from subtrans.speakers.inference.conversation import Company
from subtrans.speakers.inference.evidence import Evidence
from subtrans.speakers.scenes import Scene

MAX_NAMED = 4
"""A stretch ends before it names more people than this, which keeps the work for a sentence small."""

_GROUP = Character("", None, "plural")
_OTHERS = (Character("", "female", "singular"), Character("", "male", "singular"), _GROUP)
_STRAY = 0.05
"""A film still counts as having two people if at most this share of its references are to anyone else."""
_UNREST = {"pair": 0.02, "open": 0.1, "crowd": 0.3}
"""For two people, for unknown company and for a crowd: the chance that a turn starts between a new pair."""
_OTHERS_SHARE = {"pair": 0.01, "open": 0.4}
"""How much an unnamed woman, man or group talks, relative to a named person."""


def stretches(indexes: Sequence[int], evidence: Evidence) -> Iterator[list[int]]:
    """A scene's sentences in runs, each of which names at most `MAX_NAMED` people."""
    stretch: list[int] = []
    names: set[str] = set()
    for index in indexes:
        own = set(evidence.named[index].values())
        if len(names | own) > MAX_NAMED:
            yield stretch
            stretch, names = [], set()
        stretch.append(index)
        names |= own
    yield stretch


def only_pair(evidence: Evidence, cast: Cast) -> list[Character]:
    """The film's two people, if its text refers to anyone at all and neither the text nor the cast shows a third."""
    if not any(clues.claims or clues.role for clues in evidence.clues):
        return []
    namings = Counter(name for named in evidence.named for name in named.values())
    listed = {person.name for person in cast.characters}
    allowed = _STRAY * namings.total()
    pair = [person for name, person in evidence.people.items() if name in listed or namings[name] > allowed]
    if len(pair) != 2 or any(person.number != "singular" for person in pair):
        return []
    nameless = [person.gender for person in pair if not namings[person.name]]
    roles = (clues.role.form.gender for clues in evidence.clues if clues.role)
    others = sum(not any(None in (role, gender) or role == gender for gender in nameless) for role in roles)
    others += sum(_to_group(index, evidence) for index in range(len(evidence.named)))
    others += namings.total() - sum(namings[person.name] for person in pair)
    return pair if others <= allowed else []


def find_company(stretch: Sequence[int], scene: Scene, evidence: Evidence, pair: Sequence[Character]) -> Company:
    """The scene's stated cast. Failing that, those who are named and unnamed others, who are rare in a film of two."""
    if scene.cast:
        speakers = (evidence.named[index].get("speaker") for index in stretch if _is_stated(index, evidence))
        names = dict.fromkeys([*(person.name for person in scene.cast), *filter(None, speakers)])
        present = [evidence.people[name] for name in names if name in evidence.people]
        if len(present) == 2:
            return Company(dict.fromkeys(present, 1.0), 0.0)
        if 2 < len(present) <= MAX_NAMED + 2:
            return Company(dict.fromkeys(present, 1.0) | {_GROUP: 0.7}, _UNREST["crowd"])
    elif pair and all(evidence.people[name] in pair for index in stretch for name in evidence.named[index].values()):
        return Company(dict.fromkeys(pair, 1.0) | dict.fromkeys(_OTHERS, _OTHERS_SHARE["pair"]), _UNREST["pair"])
    named = dict.fromkeys((evidence.people[name] for index in stretch for name in evidence.named[index].values()), 1.0)
    crowded = len(named) > 2 or bool(scene.cast) or any(_to_group(index, evidence) for index in stretch)
    return Company(named | dict.fromkeys(_OTHERS, _OTHERS_SHARE["open"]), _UNREST["crowd" if crowded else "open"])


def _is_stated(index: int, evidence: Evidence) -> bool:
    claim = evidence.believed[index].get("speaker")
    return claim is not None and claim.origin.stated


def _to_group(index: int, evidence: Evidence) -> bool:
    claim = evidence.believed[index].get("addressee_number")
    return claim is not None and claim.value == "plural"
