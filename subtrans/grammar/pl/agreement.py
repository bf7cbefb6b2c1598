"""From mentions to marks, and from tags to the person that each mention has to show."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from subtrans.grammar.pl.mentions import Line
from subtrans.grammar.pl.people import Mention, Person, Wordings
from subtrans.grammar.protocol import Mark
from subtrans.tags import TagName, Tags


@dataclass(frozen=True, slots=True)
class TitleMark(Mark):
    """The gender of a group addressed by title. Unlike a verb, *panowie* does not fit the group that *państwo* does."""

    def contradicts(self, tags: Tags) -> bool:
        return tags.addressee_gender not in (None, self.value)


def marks(line: Line) -> list[Mark]:
    by_title = any(mention.shows.is_formal and mention.shows.number == "plural" for mention in line.mentions)
    found = {mark: None for mention in line.mentions for mark in _marks(mention, by_title)}
    return sorted(found, key=lambda mark: mark.start)


def choices(line: Line, tags: Tags) -> list[Wordings]:
    """The wordings of each mention that has to change."""
    addressed = [mention for mention in line.mentions if mention.role == "addressee"]
    targets = list(zip(addressed, _addressees(line, addressed, tags), strict=True))
    genders = {"speaker": tags.speaker_gender, "we": tags.we_gender}
    targets += [(m, replace(m.shows, gender=gender)) for m in line.mentions if (gender := genders.get(m.role))]
    reworded = (mention.reword(target) for mention, target in targets)
    return [wordings for wordings in reworded if any(wordings)]


def _marks(mention: Mention, by_title: bool) -> Iterator[Mark]:
    start, end, shows = mention.word.token.start, mention.word.token.end, mention.shows
    if shows.gender and by_title and mention.role == "addressee" and shows.number == "plural":
        yield TitleMark(start, end, "addressee_gender", shows.gender)
    elif shows.gender:
        yield Mark(start, end, _GENDER_TAGS[mention.role], "male" if shows.gender == "mixed" else shows.gender)
    if shows.number and mention.role == "addressee":
        yield Mark(start, end, "addressee_number", shows.number)
    if shows.formality:
        yield Mark(start, end, "formality", shows.formality)


_GENDER_TAGS: dict[str, TagName] = {"speaker": "speaker_gender", "we": "we_gender", "addressee": "addressee_gender"}


def _addressees(line: Line, mentions: list[Mention], tags: Tags) -> list[Person]:
    """What the tags say, else what the word shows, else what the rest of the line does.

    A line that would need *pan* or *pani*, with nothing to choose by, stays as informal as it is.
    """
    shown = [mention.shows for mention in mentions]
    genders = {person.gender for person in line.called} or {person.gender for person in shown}
    rest = Person(
        _only(genders - {"mixed"} if "male" in genders else genders),
        _only(person.number for person in shown) or _only(person.number for person in line.called),
        _only(person.formality for person in shown),
    )
    targets = [_addressee(person, rest, tags) for person in shown]
    if any(m.needs_title and t.is_formal and not t.gender for m, t in zip(mentions, targets, strict=True)):
        targets = [_addressee(person, rest, replace(tags, formality=None)) for person in shown]
    return targets


def _addressee(shows: Person, rest: Person, tags: Tags) -> Person:
    implied = "plural" if tags.addressee_gender == "mixed" else None
    number = tags.addressee_number or implied or shows.number or rest.number or "singular"
    formality = tags.formality or shows.formality or rest.formality
    is_vague = shows.gender == "mixed" and not shows.is_formal and rest.gender == "male"
    gender = tags.addressee_gender or (rest.gender if is_vague else shows.gender) or rest.gender
    if number == "plural" and gender is None:
        gender = "mixed"
    elif number == "singular" and gender == "mixed":
        gender = "male"
    return Person(gender, number, formality)


def _only(values: Iterable[str | None]) -> str | None:
    known = set(values) - {None}
    return known.pop() if len(known) == 1 else None
