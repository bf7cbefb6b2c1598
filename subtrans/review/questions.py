"""A topic put as a question: its words, its keys, and how an example line would read after each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from subtrans.pipeline.film import Film, Utterance
from subtrans.review.entries import Facts, scene_cues
from subtrans.review.people import offered
from subtrans.review.topics import ASKS, Kind, Topic
from subtrans.review.wordings import Wordings, retagged
from subtrans.speakers import Attribution
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import Subject, weakest
from subtrans.tags import TAG_NAMES, Tags

_Option = tuple[str, str, Facts]
"""A key, its label, and what it states."""

_WORTH_SUGGESTING = 0.65
"""A weaker guess is not suggested."""

_FORMALITIES: list[_Option] = [
    ("f", "formally", {"formality": "formal"}),
    ("i", "informally", {"formality": "informal"}),
]
_SPEAKERS: list[_Option] = [("w", "a woman", {"speaker_gender": "female"}), ("m", "a man", {"speaker_gender": "male"})]
_WE: list[_Option] = [("w", "women only", {"we_gender": "female"}), ("m", "men or mixed", {"we_gender": "mixed"})]
_ONE: _Option = ("o", "one person", {"addressee_number": "singular"})
_SEVERAL: _Option = ("g", "a group", {"addressee_number": "plural"})
_ONE_BY_GENDER: list[_Option] = [
    ("w", "a woman", {"addressee_number": "singular", "addressee_gender": "female"}),
    ("m", "a man", {"addressee_number": "singular", "addressee_gender": "male"}),
]
_SEVERAL_BY_GENDER: list[_Option] = [
    ("g", "a group, men or mixed", {"addressee_number": "plural", "addressee_gender": "mixed"}),
    ("l", "a group of women", {"addressee_number": "plural", "addressee_gender": "female"}),
]

_PROMPTS: dict[Kind, str] = {
    "voice": "Whose is voice {0}, which says the marked lines?",
    "character": "Who is {0}?",
    "film": "How do people address each other throughout this film?",
    "pair": "How do {0} and {1} address each other?",
    "direction": "How does {0} address {1}?",
    "scene": "Who is in this scene (cues {0}-{1})? Pick everyone.",
    "formality": "How is this said?",
    "number": "To whom is this said?",
    "addressee": "To whom is this said?",
    "speaker": "Who says this?",
    "we": 'Who are "we" here?',
}
_PROMPTS_TOGETHER: dict[Kind, str] = {
    "formality": "How are all {0} marked lines said?",
    "number": "To whom are all {0} marked lines said?",
    "we": 'Who are "we" in all {0} marked lines?',
}


@dataclass(frozen=True)
class Choice:
    """An answer. `suggested_by` names the evidence for it, if it is what subtrans guesses."""

    key: str
    label: str
    facts: Facts
    wording: str | None = None
    suggested_by: str | None = None


@dataclass(frozen=True)
class Question:
    """`example` is the sentence, among the topic's, whose wordings the choices show."""

    topic: Topic
    example: int
    prompt: str
    choices: tuple[Choice, ...]
    role: Subject | None = None
    """If the answer may be a name, whether it names the speaker or the addressee."""

    @property
    def suggestion(self) -> Choice | None:
        """The guessed answer, and a name rather than a gender."""
        return next((choice for choice in reversed(self.choices) if choice.suggested_by), None)


def ask(film: Film, topic: Topic, example: int, wordings: Wordings, people: Sequence[Character]) -> Question:
    utterance = film.utterances[example]
    role = _role(film, topic)
    choices = []
    for key, label, facts in (*_options(film, topic, example, wordings), *_people(film, topic, role, people)):
        tags = _tags_after(film, topic, example, facts)
        shows = topic.kind != "voice" and tags != _unguessed(utterance.who, topic)
        wording = wordings.wording(utterance.sentence, tags) if shows else None
        choices.append(Choice(key, label, facts, wording, _suggestion(film, topic, facts)))
    return Question(topic, example, _prompt(film, topic), tuple(choices), role)


def _prompt(film: Film, topic: Topic) -> str:
    if topic.kind == "scene":
        cues = scene_cues(film, topic.lines[0])
        return _PROMPTS["scene"].format(cues.start + 1, cues.stop)
    if topic.is_local and topic.is_broad:
        return _PROMPTS_TOGETHER[topic.kind].format(len(topic.lines))
    return _PROMPTS[topic.kind].format(*topic.names)


def _role(film: Film, topic: Topic) -> Subject | None:
    who = film.people[topic.lines[0]]
    if topic.kind in ("scene", "voice") or (topic.kind == "speaker" and not who.is_stated("speaker")):
        return "speaker"
    if topic.kind in ("addressee", "number") and not topic.is_broad and not who.is_stated("addressee"):
        return "addressee"
    return None


def _options(film: Film, topic: Topic, example: int, wordings: Wordings) -> list[_Option]:
    match topic.kind:
        case "scene":
            return []
        case "character":
            group = film.cast.characters.find(topic.names[0]).number == "plural"
            return _SEVERAL_BY_GENDER if group else _ONE_BY_GENDER + _SEVERAL_BY_GENDER
        case "speaker" | "voice":
            return _SPEAKERS
        case "we":
            return _WE
        case "number" if topic.is_broad:
            return [_ONE, _SEVERAL]
        case "number" | "addressee":
            return list(_addressees(film.utterances[example], wordings))
    return _FORMALITIES


def _addressees(utterance: Utterance, wordings: Wordings) -> Iterator[_Option]:
    """The answers to "To whom?", each giving number and gender with one key.

    One person's gender is asked even if this line does not show it, since it may settle the lines around.
    """
    sentence, stated = utterance.sentence, utterance.who.stated_tags
    tags = replace(
        utterance.who.tags, addressee_gender=stated.addressee_gender, addressee_number=stated.addressee_number
    )
    for plain, by_gender in ((_ONE, _ONE_BY_GENDER), (_SEVERAL, _SEVERAL_BY_GENDER)):
        number = plain[2]["addressee_number"]
        if tags.addressee_number in (None, number):
            gendered = "addressee_gender" in wordings.doubts(sentence, retagged(tags, {"addressee_number": number}))
            yield from () if gendered else [plain]
            yield from by_gender if gendered or (plain is _ONE and not tags.addressee_gender) else ()


def _people(film: Film, topic: Topic, role: Subject | None, people: Sequence[Character]) -> Iterator[_Option]:
    """The people who may fill `role`. Whoever is stated to be on the other side of the line is left out."""
    who = film.people[topic.lines[0]]
    other: Subject = "addressee" if role == "speaker" else "speaker"
    taken = getattr(who, other) if topic.is_local and who.is_stated(other) else None
    for key, person in offered(film, topic.lines[0], people).items():
        if role and person.name != taken:
            yield key, person.name, {role: person.name}


def _unguessed(who: Attribution, topic: Topic) -> Tags:
    """A line's tags without the guesses that the topic asks about. Other guesses stay, as in the translation."""
    asked = ASKS.get("addressee" if topic.kind == "number" else topic.kind, frozenset())
    asked = asked or (frozenset(TAG_NAMES) - {"formality"} if topic.kind == "character" else ASKS["formality"])
    return who.without(*(tag for tag in asked if not who.is_stated(tag))).tags


def _tags_after(film: Film, topic: Topic, example: int, facts: Facts) -> Tags:
    """The example's tags with an answer, as far as they follow from it directly."""
    who = film.people[example]
    tags = _unguessed(who, topic)
    if topic.kind == "scene":
        return tags
    if topic.kind == "character":
        stated = retagged(Tags(), facts)
        someone = Character(topic.names[0], stated.addressee_gender, stated.addressee_number)
        speaks = who.speaker == someone.name or (who.addressee != someone.name and not tags.speaker_gender)
        return _with_person(tags, "speaker" if speaks else "addressee", someone)
    for role in ("speaker", "addressee"):
        if role in facts:
            return _with_person(tags, role, film.cast.characters.find(facts[role]))
    return retagged(tags, facts)


def _with_person(tags: Tags, role: Subject, person: Character) -> Tags:
    if not person.gender:
        return tags
    if role == "speaker":
        return replace(tags, speaker_gender="male" if person.gender == "mixed" else person.gender)
    return replace(tags, addressee_gender=person.gender, addressee_number=person.number)


def _suggestion(film: Film, topic: Topic, facts: Facts) -> str | None:
    """The source of the guesses about these lines, if three in four of them agree with this answer."""
    if topic.kind == "scene":
        return None
    sources = []
    for who in (film.people[index] for index in topic.lines):
        asked = facts
        if topic.kind == "character" and who.speaker == topic.names[0]:
            asked = {"speaker_gender": facts["addressee_gender"]} if facts["addressee_number"] == "singular" else {}
        guessed: dict[Any, Any] = {"speaker": who.speaker, "addressee": who.addressee, **who.tags.known()}
        if asked and all(guessed.get(subject) == value for subject, value in asked.items()):
            origin = weakest(*(who.origins[subject] for subject in asked))
            sources += [origin.source] if origin.confidence >= _WORTH_SUGGESTING and not origin.stated else []
    return Counter(sources).most_common(1)[0][0] if len(sources) >= 0.75 * len(topic.lines) else None
