"""From tags to the person that each place has to show."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from subtrans.grammar.places import GENDER_TAGS, UNKNOWN, C, Parse, Person, Place, W
from subtrans.tags import Tags

_Value = TypeVar("_Value", bound=str)


def choices(
    parse: Parse[W, C], places: Sequence[Place[W, C]], others: Sequence[Place[W, C]], tags: Tags
) -> list[Sequence[Sequence[C]]]:
    """The wordings of each of `places` that has to change. `others` are the line's remaining places."""
    if not places:
        return []
    if tags.addressee_number != "plural":
        places = [place for place in places if place.scope != "wider"]
    yous = [place for place in (*places, *others) if place.role == "addressee"]
    wanted = Person(tags.addressee_gender, tags.addressee_number, tags.formality)
    if parse.called and wanted.is_formal and any(place.shows.formality == "informal" for place in yous):
        wanted = wanted.over(Person(_only(person.gender for person in parse.called)))
    targets = list(_targets(parse, places, yous, tags, wanted))
    if any(place.needs_gender and target.is_formal and not target.gender for place, target in targets):
        # The gender of a formal title is never guessed, so the whole line keeps the formality that it has.
        targets = list(_targets(parse, places, yous, tags, wanted._replace(formality=None)))
    return [wordings for place, target in targets if any(wordings := place.reword(target))]


def _targets(
    parse: Parse[W, C], places: Iterable[Place[W, C]], yous: Sequence[Place[W, C]], tags: Tags, addressee: Person
) -> Iterator[tuple[Place[W, C], Person]]:
    """The places that have to change, with whom each should show. One that shows nothing decides that for itself."""
    shown = _consensus(yous, parse.called) if addressee != UNKNOWN else UNKNOWN
    groups = ("group",) if addressee.is_formal else ("group", "contrast")
    group_shows = _consensus([place for place in yous if place.scope in groups], ())
    for place in places:
        if place.role != "addressee":
            wanted = Person(getattr(tags, GENDER_TAGS[place.role]))
            target = place.keeps.over(wanted).over(place.shows)
        elif place.scope in groups:
            wanted = _as_group(addressee, group_shows)
            target = parse.target(place, wanted, group_shows)
        else:
            wanted, target = addressee, parse.target(place, addressee, shown)
        if _conflicts(place, target) or (place.shows == UNKNOWN and (wanted.gender or wanted.formality)):
            yield place, target


def _as_group(addressee: Person, group_shows: Person) -> Person:
    """Tags for one person describe one member of the group: a man makes it masculine, and a woman proves nothing."""
    if addressee.number != "singular":
        return addressee._replace(number="plural")
    if addressee.gender != "male":
        return Person(None, "plural", addressee.formality)
    return Person("male" if group_shows.gender == "male" else "mixed", "plural", addressee.formality)


def _conflicts(place: Place[W, C], target: Person) -> bool:
    shows = place.shows
    pairs: list[tuple[str | None, str | None]] = [(shows.number, target.number), (shows.formality, target.formality)]
    if place.exact_gender or "female" in (shows.gender, target.gender):
        pairs.append((shows.gender, target.gender))
    return any(shown and wanted and shown != wanted for shown, wanted in pairs)


def _consensus(places: Sequence[Place[W, C]], called: Sequence[Person]) -> Person:
    """What some places agree on. A title that is called is better evidence of gender than an ending is."""
    if not places:
        return UNKNOWN
    shown = [place.shows for place in places]
    genders = {person.gender for person in called or shown}
    return Person(
        _only(genders - {"mixed"} if "male" in genders else genders),
        _only(person.number for person in shown) or _only(person.number for person in called),
        _only(person.formality for person in shown),
    )


def _only(values: Iterable[_Value | None]) -> _Value | None:
    """The value that all the known ones share, if they do."""
    known = {value for value in values if value}
    return known.pop() if len(known) == 1 else None
