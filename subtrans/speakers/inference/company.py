"""Who may be taking part in each stretch of dialogue."""

from collections import Counter
from collections.abc import Iterator, Sequence

from subtrans.english.words import HE, SHE
from subtrans.speakers.cast import Cast
from subtrans.speakers.characters import Character
from subtrans.speakers.inference.conversation import Company
from subtrans.speakers.inference.evidence import GROUP, MAN, WOMAN, Evidence
from subtrans.speakers.inference.genders import Genders
from subtrans.speakers.inference.runs import Run
from subtrans.speakers.scenes import Scene

MAX_NAMED = 4
"""A stretch ends before it names more people than this, which keeps the work for a sentence small."""

_STRAY = 0.05
"""A film still counts as having two people if at most this share of its references are to anyone else."""
_UNREST = {"pair": 0.02, "open": 0.2, "crowd": 0.35}
"""For two people, for unknown company and for a crowd: the chance that a turn starts between a new pair."""
_OTHERS_SHARE = {"pair": 0.01, "open": 2.5}
"""How much an unnamed woman or man talks, relative to a named person."""
_GROUP_SHARE = 0.5
"""How much a group is talked to, relative to an unnamed person."""
_LOPSIDED = 0.17
"""How far from a half the share of women must be before it counts."""
_PRONOUNS_WORTH = 20
"""All of a film's "he" and "she" count as at most this many people."""


def stretches(runs: Sequence[Run]) -> Iterator[list[Run]]:
    """A conversation in parts, each of which names at most `MAX_NAMED` people."""
    stretch: list[Run] = []
    people: set[Character] = set()
    for run in runs:
        if len(people | set(run.people)) > MAX_NAMED:
            yield stretch
            stretch, people = [], set()
        stretch.append(run)
        people.update(run.people)
    yield stretch


def only_pair(evidence: Evidence, cast: Cast) -> list[Character]:
    """The film's two people, if its text refers to anyone at all and neither the text nor the cast shows a third."""
    if not any(clues.claims or clues.role for clues in evidence.clues):
        return []
    namings = Counter(known.person for sides in evidence.known for known in sides.values())
    listed = {person.name for person in cast.characters}
    allowed = _STRAY * namings.total()
    pair = [person for person in evidence.people if person.name in listed or namings[person] > allowed]
    if len(pair) != 2 or any(person.number != "singular" for person in pair):
        return []
    nameless = [person.gender for person in pair if not namings[person]]
    roles = (clues.role.form.gender for clues in evidence.clues if clues.role)
    others = sum(not any(None in (role, gender) or role == gender for gender in nameless) for role in roles)
    others += sum(evidence.plurality(index) > 0 for index in range(len(evidence.known)))
    others += namings.total() - sum(namings[person] for person in pair)
    return pair if others <= allowed else []


def share_of_women(evidence: Evidence, genders: Genders) -> float:
    """How much of the talk is women's. It is taken for a half unless the film's people are lopsided, as in a war film.

    Those who are named count, and so does each "he" and "she".
    """
    people = [genders.chance(person) for person in evidence.people if abs(genders.leaning(person)) > 1]
    he, she = (sum(english.says(*words) for english in evidence.english) for words in (HE, SHE))
    worth = min(_PRONOUNS_WORTH / max(he + she, 1), 0.3)
    share = (sum(people) + worth * she + 2) / (len(people) + worth * (he + she) + 4)
    return round(share, 2) if abs(share - 0.5) > _LOPSIDED else 0.5


def find_company(
    stretch: Sequence[Run], scene: Scene, evidence: Evidence, pair: Sequence[Character], women: float
) -> Company:
    """The scene's stated cast. Failing that, those who are named and unnamed others, who are rare in a film of two."""
    named = [person for run in stretch for person in run.people]
    if scene.cast:
        listed = (evidence.people.find(person.name) for person in scene.cast)
        speakers = (run.speaker for run in stretch if run.stated)
        present = dict.fromkeys(filter(None, (*listed, *speakers)), 1.0)
        if len(present) == 2:
            return Company(tuple(present.items()), 0.0)
        if 2 < len(present) <= MAX_NAMED + 2:
            return Company((*present.items(), (GROUP, _GROUP_SHARE)), _UNREST["crowd"])
    elif pair and set(named) <= set(pair):
        return _with_others(pair, _OTHERS_SHARE["pair"], _UNREST["pair"], women)
    to_group = any(evidence.plurality(index) > 0 for run in stretch for index in run.indexes)
    crowded = len(set(named)) > 2 or bool(scene.cast) or to_group
    return _with_others(named, _OTHERS_SHARE["open"], _UNREST["crowd" if crowded else "open"], women)


def is_open(company: Company) -> bool:
    """Whether more than two people may well be talking."""
    return company.unrest > _UNREST["pair"]


def _with_others(named: Sequence[Character], share: float, unrest: float, women: float) -> Company:
    others = (WOMAN, 2 * share * women), (MAN, 2 * share * (1 - women)), (GROUP, share * _GROUP_SHARE)
    return Company((*dict.fromkeys(named, 1.0).items(), *others), unrest)
