"""The names in a film's English: people, who are never translated, and the other things that it calls by name."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from subtrans.english.names import ALSO_WORDS, is_title, name_parts, proper_names
from subtrans.tags import Gender


@dataclass(frozen=True, slots=True)
class Names:
    """`people` holds each name, whole and in parts, with its gender where that is known."""

    people: dict[str, Gender | None]
    recurring: tuple[str, ...]
    """What else is named in more than one sentence: a ship, a place, an organisation."""
    wordlike: frozenset[str] = ALSO_WORDS
    """The names that are also ordinary words, in lower case."""

    def joined(self, others: "Names") -> "Names":
        """These names with those of the other episodes. Where both give a person's gender, this episode's wins."""
        people = self.people | {name: self.people.get(name) or gender for name, gender in others.people.items()}
        recurring = _impersonal(dict.fromkeys(self.recurring + others.recurring), people)
        return Names(people, recurring, self.wordlike | others.wordlike)


def find_names(
    sentences: Sequence[str], listed: Sequence[tuple[str, Gender | None]] = (), heard: Iterable[str] = ()
) -> Names:
    """The names in a film.

    `listed` is the cast. `heard` are the speakers and addressees, who count unless their name is also used as a word.
    """
    common = set(re.findall(r"\w+", " ".join(sentences)))
    found = [name for name in heard if name.lower() not in common]
    others: Counter[str] = Counter()
    in_full: Counter[str] = Counter()
    for text in dict.fromkeys(sentences):
        named = set()
        for name, kind in proper_names(text):
            if kind == "other":
                named.add(name)
            else:
                in_full[name] += 1
                found += [name] if kind == "person" or in_full[name] > 1 else []
        others.update(sorted(named))
    people = _people(listed, found)
    recurring = _impersonal((name for name, times in others.items() if times > 1), people)
    return Names(people, recurring, ALSO_WORDS | common.intersection(map(str.lower, (*people, *recurring))))


def _impersonal(names: Iterable[str], people: Container[str]) -> tuple[str, ...]:
    return tuple(name for name in names if not any(word in people for word in name.split()))


def _people(listed: Sequence[tuple[str, Gender | None]], found: Iterable[str]) -> dict[str, Gender | None]:
    """Each name and part of a name with its gender.

    The cast beats a guess, and a name shared by both genders has none.
    """
    stated = {part for name, gender in listed if gender for part, _ in name_parts(name.split(), gender)}
    genders: dict[str, set[Gender]] = {}
    for name, given in (*listed, *dict.fromkeys(found).items()):
        for part, gender in name_parts(name.split(), given):
            is_guess = not given and part in stated and not is_title(name.split()[0])
            genders.setdefault(part, set()).update([gender] if gender and not is_guess else [])
    return {name: some.pop() if len(some) == 1 else None for name, some in genders.items()}
