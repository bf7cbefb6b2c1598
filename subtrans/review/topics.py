"""What there is to ask about a film, the most useful first."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from typing import Literal

from subtrans.pipeline.film import Film
from subtrans.review.people import is_person, known_people
from subtrans.review.voices import unnamed_voices
from subtrans.speakers.claims import LIKELY
from subtrans.speakers.inference.evidence import GENDER_TAGS, Side
from subtrans.support.files import digest
from subtrans.tags import TagName

Doubts = Mapping[int, frozenset[TagName]]
"""For each open sentence, in order, the unknown tags on which its wording depends."""

Kind = Literal[
    "voice", "character", "film", "pair", "direction", "scene", "formality", "number", "we", "speaker", "addressee"
]

ASKS: dict[Kind, frozenset[TagName]] = {
    "speaker": frozenset({"speaker_gender"}),
    "addressee": frozenset({"addressee_gender", "addressee_number"}),
    "number": frozenset({"addressee_number"}),
    "formality": frozenset({"formality"}),
    "we": frozenset({"we_gender"}),
}
"""The kinds of topic that are about particular lines, in the order of asking, and the tags that each asks for."""

TOGETHER = 5
"""The most lines that one question covers. This many can be read on one screen."""
_SCENE_LINES = 3
"""A scene's cast is asked for only if it has this many lines in doubt; fewer are quicker to answer one by one."""
_LONGEST_SCENE = 80
"""The most sentences in a scene whose cast is asked for. A longer stretch without a pause is probably several."""


@dataclass(frozen=True)
class Topic:
    """Something to ask. `worth` is about how many of the open `lines` an answer will settle."""

    kind: Kind
    lines: tuple[int, ...]
    worth: float
    names: tuple[str, ...] = ()
    """Whom it is about. For a voice that is its number, and `lines` are samples, the surest first."""

    @property
    def is_local(self) -> bool:
        """Whether the answer is about just these lines."""
        return self.kind in ASKS

    @property
    def is_broad(self) -> bool:
        """Whether narrower questions can take its place."""
        return not self.is_local or len(self.lines) > 1

    def keys(self, film: Film) -> set[str]:
        """Keys that identify this topic even after answers have changed the film, and in a later review."""
        if self.is_local or self.kind in ("scene", "voice"):
            return {line_key(film, index, self.kind) for index in self.lines}
        return {_key(self.kind, self.names)}


def line_key(film: Film, index: int, about: str) -> str:
    sentence = film.sentences[index]
    return _key(about, sentence.text, sentence.start, sentence.pieces[0].start)


@lru_cache(maxsize=20_000)
def _key(*facts: Hashable) -> str:
    return digest(ascii(facts).encode())


def find_topics(film: Film, doubts: Doubts, declined: Collection[str]) -> list[Topic]:
    """The voices, then what holds for the whole film by its worth, then each scene's questions in order.

    `declined` has the keys of the broad topics to which there was no single answer.
    """

    def wanted(topic: Topic) -> bool:
        return not declined or not any(key in declined for key in topic.keys(film))

    voices = list(filter(wanted, _voices(film, doubts)))
    people = list(filter(wanted, _characters(film, doubts)))
    manners = list(filter(wanted, (*_whole_film(film, doubts), *_pairs(film, doubts))))
    awaiting = {index for topic in manners for index in topic.lines}
    single = list(_lines(film, doubts, declined))
    loose = [topic for topic in single if topic.kind != "formality" or topic.lines[0] not in awaiting]
    local = [*filter(wanted, _scenes(film, doubts)), *_together(film, list(filter(wanted, loose))), *single]
    by_worth = partial(sorted, key=lambda topic: -topic.worth)
    return [*by_worth(voices), *by_worth([*people, *manners]), *sorted(local, key=partial(_place, film))]


def _place(film: Film, topic: Topic) -> tuple[int, int]:
    """A scene's cast comes before its lines."""
    return film.scenes[topic.lines[0]].number, -1 if topic.kind == "scene" else topic.lines[0]


def _voices(film: Film, doubts: Doubts) -> Iterator[Topic]:
    """Each voice of which the user has stated nothing. One whose gender seems sure is asked too: sound can mislead."""
    for voice in unnamed_voices(film):
        unsettled = sum("speaker_gender" in doubts.get(index, ()) for index in voice.lines)
        yield Topic("voice", voice.samples, 2 * unsettled + len(voice.lines), (voice.number,))


def _characters(film: Film, doubts: Doubts) -> Iterator[Topic]:
    """Someone who is named, but whose gender is in doubt."""
    lines: dict[str, dict[int, None]] = defaultdict(dict)
    for index, tags in doubts.items():
        who, scene = film.utterances[index].who, film.utterances[index].scene
        for side, tag in GENDER_TAGS.items():
            names = [getattr(who, side)] if who.sure_of(side) else [person.name for person in scene.cast]
            for name in names if tag in tags else ():
                lines[name][index] = None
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
        if who.speaker and who.addressee and who.pair_confidence >= LIKELY:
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
        scene, unheard = film.scenes[indexes[0]], sum(not film.people[at].sure_of("speaker") for at in indexes)
        is_known = scene.cast or scene.seen or 2 * unheard < len(indexes)
        if len(lines) >= _SCENE_LINES and len(indexes) <= _LONGEST_SCENE and not is_known:
            yield Topic("scene", lines, len(lines) * 0.7)


def _lines(film: Film, doubts: Doubts, declined: Collection[str]) -> Iterator[Topic]:
    """One question for each line in doubt, since its answer may make the line's other questions needless."""
    for index, tags in doubts.items():
        kind = next(kind for kind, asked in ASKS.items() if tags & asked)
        if kind == "addressee" and "addressee_gender" not in tags:
            kind = "number"
        if kind == "formality":
            sides = _sides_to_name(film, index)
            kind = next((side for side in sides if line_key(film, index, side) not in declined), kind)
        yield Topic(kind, (index,), 1)


def _sides_to_name(film: Film, index: int) -> list[Side]:
    """Who must be named before a formality is asked for, since a relationship may give it, now or for later lines."""
    who = film.people[index]
    if not (film.cast.has_relationships or (who.sure_of("speaker") and len(film.cast.characters.names) > 1)):
        return []
    unnamed = [side for side in GENDER_TAGS if not who.sure_of(side)]
    return [] if any(who.is_stated(GENDER_TAGS[side]) for side in unnamed) else unnamed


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
