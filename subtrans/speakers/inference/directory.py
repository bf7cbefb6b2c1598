"""The people of a film, listed or only heard of, by whatever they are called."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from subtrans.english.first_names import is_first_name, usual_gender
from subtrans.english.titles import NOUNS, Form, name_words, role_of, title_of
from subtrans.speakers.characters import Character

_Words = tuple[str, ...]

_NAMESAKES = 20
"""If more people than this share a name, a title is not used to tell them apart. This bounds the work."""


class Directory:
    """Finds `Anna`, `Ms Nowak` and `ANNA NOWAK` to be one person, unless another could be meant."""

    def __init__(self, listed: Iterable[Character] = ()) -> None:
        self._people: dict[str, Character] = {}
        self._by_name: dict[_Words, str] = {}
        self._by_part: dict[_Words, set[str]] = defaultdict(set)
        self._by_nickname: dict[_Words, set[str]] = defaultdict(set)
        """By the beginning of a first name: `Rach` for Rachel."""
        for character in listed:
            form = _form(character.name)
            self._enter(replace(character, gender=character.gender or form.gender))

    def __iter__(self) -> Iterator[Character]:
        return iter(self._people.values())

    def add(self, names: Iterable[str]) -> None:
        """Enter those who are new, under their fullest names."""
        for name in sorted(dict.fromkeys(names), key=lambda name: -len(name_words(name))):
            if (words := name_words(name)) and not self._candidates(words):
                form = _form(name)
                self._enter(Character(name.title() if name.isupper() else name, form.gender, form.number))

    def find(self, name: str) -> Character | None:
        candidates = self._candidates(name_words(name))
        return self._people[candidates[0]] if len(candidates) == 1 else None

    def called(self, name: str) -> Character | None:
        """Whom a vocative means. It may be the short form of a first name, unless it is of the other gender."""
        words = name_words(name)
        if (person := self.find(name)) or len(longer := self._by_nickname.get(words, ())) != 1:
            return person
        person = self._people[next(iter(longer))]
        return person if usual_gender(words[0]) in (None, usual_gender(name_words(person.name)[0])) else None

    def named_by(self, word: str) -> Character | None:
        """The one person who has this word in a name."""
        owners = self._by_part.get((word,), ())
        return self._people[next(iter(owners))] if len(owners) == 1 else None

    def _enter(self, person: Character) -> None:
        self._people[person.name] = person
        for words in map(name_words, (person.name, *person.aliases)):
            self._by_name[words] = person.name
            if not role_of(words):
                own = _untitled(words)
                for part in (own, *((word,) for word in own if word not in NOUNS)):
                    self._by_part[part].add(person.name)
        first = next(iter(name_words(person.name)), "")
        for length in range(3, len(first)) if is_first_name(first) else ():
            self._by_nickname[first[:length],].add(person.name)

    def _candidates(self, words: _Words) -> list[str]:
        """Who may be meant. "Mrs Nowak" may be a woman called Anna Nowak, but not Mr Nowak or just any Jan Nowak."""
        if words in self._by_name:
            return [self._by_name[words]]
        title, own = title_of(words), _untitled(words)
        names = self._by_part.get(own, set())
        if len(own) > 1 and not names and not role_of(words):  # `Anna Nowak`, where only `Anna` is listed
            return [self._by_name[own[:1]]] if own[:1] in self._by_name else []
        if not title or not title.gender or len(names) > _NAMESAKES:
            return list(islice(names, 2))
        people = (self._people[name] for name in names)
        return [p.name for p in people if p.gender == title.gender or (not p.gender and name_words(p.name) == own)]


def _untitled(words: _Words) -> _Words:
    return words[1:] if title_of(words) else words


def _form(name: str) -> Form:
    words = name_words(name)
    if "and" in words or "&" in name:
        return Form(number="plural")
    title = None if any(word.endswith("'s") for word in words) else title_of(words)
    return (title if title and title.gender else None) or role_of(words) or Form()
