"""From mentions to marks, and from tags to the person that each mention has to show."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from subtrans.grammar.pl.mentions import Line
from subtrans.grammar.pl.people import Change, Mention, Person, Wordings
from subtrans.grammar.protocol import Mark
from subtrans.tags import TagName, Tags

_GENDER_TAGS: dict[str, TagName] = {"speaker": "speaker_gender", "we": "we_gender", "addressee": "addressee_gender"}


@dataclass(frozen=True, slots=True)
class TitleMark(Mark):
    """The gender of a group addressed by title. Unlike a verb, *panowie* does not fit the group that *państwo* does."""

    def contradicts(self, tags: Tags) -> bool:
        return tags.addressee_gender not in (None, self.value)


def marks(line: Line) -> list[Mark]:
    by_title = any(mention.shows.is_formal and mention.shows.number == "plural" for mention in line.mentions)
    unmarked = {"addressee_number"} if line.has_companion else set()
    found = {
        mark: None
        for mention in line.mentions
        if not _is_wider(mention, line)
        for mark in _marks(mention, by_title)
        if mark.tag not in unmarked and not (mark.value == "informal" and _calls_group(line))
    }
    return sorted(found, key=lambda mark: mark.start)


def speaker_changes(line: Line, tags: Tags) -> list[Change]:
    """What makes "I" and "we" agree: one word for another, with nothing to choose."""
    genders = {"speaker": tags.speaker_gender, "we": tags.we_gender}
    targets = ((m, replace(m.shows, gender=gender)) for m in line.mentions if (gender := genders.get(m.role)))
    return [change for mention, target in targets for wording in mention.reword(target) for change in wording]


def addressee_choices(line: Line, tags: Tags) -> list[Wordings]:
    """The wordings of each mention of the addressee that has to change."""
    reworded = (mention.reword(target) for mention, target in _addressees(line, tags))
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


def _is_wider(mention: Mention, line: Line) -> bool:
    return line.has_wider_plural and mention.role == "addressee" and mention.shows.number == "plural"


def _calls_group(line: Line) -> bool:
    """*Panowie, siadajcie* is as polite as a group needs."""
    return any(person.number == "plural" for person in line.called)


def _addressees(line: Line, tags: Tags) -> list[tuple[Mention, Person]]:
    """What the tags say, else what the word shows, else what the rest of the line does.

    A line that would need *pan* or *pani*, with nothing to choose by, stays as informal as it is.
    """
    wanted = _wanted(line, tags)
    mentions = [mention for mention in line.mentions if mention.role == "addressee"]
    if wanted.number != "plural":
        mentions = [mention for mention in mentions if not _is_wider(mention, line)]
    rest = _shown(mentions, line.called)
    if wanted.gender is None and wanted.formality is None:
        mentions = [mention for mention in mentions if mention.shows != Person()]
    targets = [(mention, _target(mention.shows, rest, wanted, line)) for mention in mentions]
    if any(mention.needs_title and target.is_formal and not target.gender for mention, target in targets):
        return [(m, _target(m.shows, rest, replace(wanted, formality=None), line)) for m in mentions]
    return targets


def _wanted(line: Line, tags: Tags) -> Person:
    """The addressee's tags, less those that this line cannot take. *Pan* or *pani* may come from a title called."""
    number = tags.addressee_number or ("plural" if tags.addressee_gender == "mixed" else None)
    formality = None if tags.formality == "formal" and _calls_group(line) else tags.formality
    gender: str | None = tags.addressee_gender
    if gender is None and formality == "formal" and any(m.shows.formality == "informal" for m in line.mentions):
        gender = _only(person.gender for person in line.called)
    if number == "singular" and line.counts_addressees and not line.has_wider_plural:
        return Person(formality=formality)
    return Person(gender, number, formality)


def _shown(mentions: list[Mention], called: list[Person]) -> Person:
    """What a line's words agree on."""
    shown = [mention.shows for mention in mentions]
    genders = {person.gender for person in called or shown}
    return Person(
        _only(genders - {"mixed"} if "male" in genders else genders),
        _only(person.number for person in shown) or _only(person.number for person in called),
        _only(person.formality for person in shown),
    )


def _target(shows: Person, rest: Person, wanted: Person, line: Line) -> Person:
    if line.has_companion and shows.number == "singular" and wanted.number == "plural":
        wanted = Person("female" if wanted.gender == "female" else None, formality=wanted.formality)
    number = wanted.number or shows.number or rest.number or "singular"
    is_vague = shows.gender == "mixed" and not shows.is_formal and rest.gender == "male"
    gender = wanted.gender or (rest.gender if is_vague else shows.gender) or rest.gender
    if number == "plural" and gender is None:
        gender = "mixed"
    elif number == "singular" and gender == "mixed":
        gender = "male"
    return Person(gender, number, wanted.formality or shows.formality or rest.formality)


def _only(values: Iterable[str | None]) -> str | None:
    known = set(values) - {None}
    return known.pop() if len(known) == 1 else None
