"""The people whom an answer may name."""

from collections import defaultdict
from collections.abc import Sequence

from subtrans.dialogue.labels import name_key
from subtrans.english.titles import name_words, role_of
from subtrans.errors import UsageError
from subtrans.pipeline.film import Film
from subtrans.speakers.characters import Character

MAX_OFFERED = 9
LONGEST_NAME = 60


def is_listed(name: str, film: Film) -> bool:
    return film.cast.characters.find(name).number is not None


def is_person(name: str, film: Film) -> bool:
    """Whether a name means the same people throughout. `NURSE` may be someone else each time."""
    return is_listed(name, film) or (len(name) <= LONGEST_NAME and "," not in name and not role_of(name_words(name)))


def known_people(film: Film, before: Sequence[Character] = ()) -> list[Character]:
    """The cast and the people whom the text names. Those known `before` keep their order, and so their number keys."""
    named = (name for who in film.people for name in (who.speaker, who.addressee) if name)
    names = dict.fromkeys([*film.cast.characters.unlisted, *named])
    others = [film.cast.characters.find(name) for name in names if is_person(name, film)]
    places = {person.name: place for place, person in enumerate(before)}
    people = dict.fromkeys([*film.cast.characters, *others])
    return sorted(people, key=lambda person: places.get(person.name, len(places)))


def spelt(name: str, film: Film, people: Sequence[Character]) -> str:
    """A typed name as the film knows it, if it does."""
    name = " ".join(name.split())
    if not (name.isprintable() and any(map(str.isalnum, name)) and len(name) <= LONGEST_NAME) or "," in name:
        raise UsageError(f"a name is one person or group, in at most {LONGEST_NAME} letters and without a comma")
    known = (person.name for person in people if name_key(person.name) == name_key(name))
    return next(known, film.cast.characters.find(name).name)


def offered(film: Film, index: int, people: Sequence[Character]) -> dict[str, Character]:
    """The people to offer, by number key. A small cast keeps its keys; of a large one, those nearest the sentence."""
    present = film.scenes[index].cast
    if len(people) > MAX_OFFERED:
        nearness: dict[str | None, float] = defaultdict(float)
        for at, who in enumerate(film.people):
            for name in (who.speaker, who.addressee):
                nearness[name] += 1 / (1 + abs(at - index))
        nearest = sorted(people, key=lambda person: (person not in present, -nearness[person.name]))[:MAX_OFFERED]
        people = [person for person in people if person in nearest]
    return {str(key): person for key, person in enumerate(people, 1) if not present or person in present}
