"""What there is to ask about a film, the most useful first."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from subtrans.pipeline.film import Film
from subtrans.review.people import is_person, known_people
from subtrans.tags import TagName

Doubts = Mapping[int, frozenset[TagName]]
"""For each open sentence, in order, the unknown tags on which its wording depends."""

Kind = Literal["character", "film", "pair", "direction", "scene", "formality", "number", "we", "speaker", "addressee"]

ASKS: dict[Kind, frozenset[TagName]] = {
    "speaker": frozenset({"speaker_gender"}),
    "formality": frozenset({"formality"}),
    "addressee": frozenset({"addressee_gender", "addressee_number"}),
    "number": frozenset({"addressee_number"}),
    "we": frozenset({"we_gender"}),
}
"""The kinds of topic that are about particular lines, and the tags that each asks for."""

TOGETHER = 5
"""The most lines that one question covers. This many can be read on one screen."""
_SCENE_LINES = 3
"""A scene's cast is asked for only if it has this many lines in doubt; fewer are quicker to answer one by one."""
_LONGEST_SCENE = 80
"""The most sentences in a scene whose cast is asked for. A longer stretch without a pause is probably several."""
_NEARBY = 3
"""In a scene of two, naming a speaker is expected to help the open lines this close to it."""


@dataclass(frozen=True)
class Topic:
    """Something to ask. `worth` is about how many of the open `lines` an answer will settle."""

    kind: Kind
    lines: tuple[int, ...]
    worth: float
    names: tuple[str, ...] = ()

    @property
    def is_local(self) -> bool:
        """Whether the answer is about just these lines."""
        return self.kind in ASKS

    @property
    def is_broad(self) -> bool:
        """Whether narrower questions can take its place."""
        return not self.is_local or len(self.lines) > 1

    def keys(self, film: Film) -> set[Hashable]:
        """Keys that identify this topic even after answers have changed the film."""
        if self.is_local or self.kind == "scene":
            return {(self.kind, film.sentences[index].pieces[0]) for index in self.lines}
        return {(self.kind, *self.names)}


def find_topics(film: Film, doubts: Doubts, declined: Collection[Hashable]) -> list[Topic]:
    """`declined` has the keys of the broad topics to which there was no single answer."""

    def wanted(topic: Topic) -> bool:
        return not any(key in declined for key in topic.keys(film))

    people = list(filter(wanted, (*_characters(film, doubts), *_scenes(film, doubts))))
    manners = list(filter(wanted, (*_whole_film(film, doubts), *_pairs(film, doubts))))
    single = list(_lines(film, doubts))
    awaiting = {index for topic in manners for index in topic.lines}
    loose = [topic for topic in single if wanted(topic) and topic.lines[0] not in awaiting]
    topics = [*people, *manners, *_together(film, loose), *single]
    return sorted(topics, key=lambda topic: (-topic.worth, topic.is_local, topic.lines[0]))


def _characters(film: Film, doubts: Doubts) -> Iterator[Topic]:
    """Someone who is named, but whose gender is not known, or who may be a group."""
    lines: dict[str, dict[int, None]] = defaultdict(dict)
    for index, tags in doubts.items():
        who, scene = film.utterances[index].who, film.utterances[index].scene
        sides = ((who.speaker, tags & ASKS["speaker"]), (who.addressee, tags & ASKS["addressee"]))
        for name, unknown in sides:
            unnamed = [person.name for person in scene.cast]
            for each in ([name] if name else unnamed) if unknown else ():
                lines[each][index] = None
    for name, indexes in lines.items():
        if is_person(name, film) and not film.cast.characters.find(name).gender:
            yield Topic("character", tuple(indexes), len(indexes) + 1, (name,))


def _whole_film(film: Film, doubts: Doubts) -> Iterator[Topic]:
    lines = tuple(index for index, tags in doubts.items() if "formality" in tags)
    if len(lines) > 1 and not film.cast.default_formality:
        yield Topic("film", lines, len(lines) + 1)


def _pairs(film: Film, doubts: Doubts) -> Iterator[Topic]:
    """How two people address each other. If the user says that it varies, each direction is asked instead."""
    lines: dict[tuple[Kind, tuple[str, ...]], list[int]] = defaultdict(list)
    for index in (index for index, tags in doubts.items() if "formality" in tags):
        who, present = film.utterances[index].who, film.utterances[index].scene.cast
        if who.speaker and who.addressee:
            lines["pair", tuple(sorted((who.speaker, who.addressee)))].append(index)
            lines["direction", (who.speaker, who.addressee)].append(index)
        elif len(present) == 2:
            lines["pair", tuple(sorted(person.name for person in present))].append(index)
    for (kind, names), indexes in lines.items():
        if all(is_person(name, film) for name in names):
            yield Topic(kind, tuple(indexes), len(indexes) + 0.5 * (kind == "pair"), names)


def _scenes(film: Film, doubts: Doubts) -> Iterator[Topic]:
    """Who is in a scene. That settles some of its lines at once, and lets later answers spread to nearby lines."""
    if len(known_people(film)) < 2:
        return
    for _, group in groupby(range(len(film.scenes)), lambda index: film.scenes[index].number):
        indexes = list(group)
        lines = tuple(index for index in indexes if doubts.get(index, frozenset()) - {"formality", "we_gender"})
        if len(lines) >= _SCENE_LINES and len(indexes) <= _LONGEST_SCENE and not film.scenes[indexes[0]].cast:
            yield Topic("scene", lines, len(lines) * 0.7)


def _lines(film: Film, doubts: Doubts) -> Iterator[Topic]:
    """One question for each line in doubt, since its answer may make the line's other questions needless."""
    for index, tags in doubts.items():
        kind = next(kind for kind, asked in ASKS.items() if tags & asked)
        two = len(film.scenes[index].cast) == 2
        if kind == "addressee" and "addressee_gender" not in tags:
            kind = "number"
        around = range(index - _NEARBY, index + _NEARBY + 1) if two and kind in ("speaker", "addressee") else ()
        neighbours = sum(at != index and at in doubts and film.scenes[at] == film.scenes[index] for at in around)
        yield Topic(kind, (index,), 1 + neighbours / 2)


def _together(film: Film, single: Sequence[Topic]) -> Iterator[Topic]:
    """A scene's lines mostly agree in formality, in number and in who "we" are, so they are offered several at once."""
    alike: dict[tuple[Kind, int], list[int]] = defaultdict(list)
    for topic in single:
        if topic.kind in ("formality", "number", "we"):
            alike[topic.kind, film.scenes[topic.lines[0]].number] += topic.lines
    for (kind, _), indexes in alike.items():
        for start in range(0, len(indexes), TOGETHER):
            if len(lines := tuple(indexes[start : start + TOGETHER])) > 1:
                yield Topic(kind, lines, len(lines))
