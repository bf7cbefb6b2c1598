"""Analysing and conjugating verbs with the ablaut library, in any language that it supports."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import ablaut

_CACHED = 20_000


@dataclass(frozen=True, slots=True)
class Reading:
    """One place in a verb's table.

    `tense` is ablaut's name for it and `person` the index in that tense's row: 0 to 5 from "I" to "they", except in
    the imperative, whose row is shorter. A participle or an infinitive is a row of one.
    """

    infinitive: str
    tense: str
    person: int


class Conjugator:
    """Reads and makes the forms of `tenses`.

    A table costs up to a millisecond, and all of `known` are conjugated at the first look-up. List there the verbs
    whose infinitive cannot be guessed from a form, as with French *suis* ("am"). Leave the rest to `guess`, which
    proposes infinitives for a form, likeliest first. A guess counts only if its table has the form.
    """

    def __init__(
        self, language: str, tenses: Sequence[str], known: Iterable[str], guess: Callable[[str], Iterable[str]]
    ) -> None:
        self._language = language
        self._tenses = tenses
        self._known = known
        self._guess = guess
        self._table = lru_cache(_CACHED)(self._conjugate)
        self._guessed = lru_cache(_CACHED)(self._read_guesses)

    def readings(self, form: str) -> tuple[Reading, ...]:
        """What a lower-case form can be: its places in the known verbs, then in the guessed ones."""
        return tuple(dict.fromkeys(self.known_readings(form) + self._guessed(form)))

    def known_readings(self, form: str) -> tuple[Reading, ...]:
        return self._index.get(form, ())

    def form(self, infinitive: str, tense: str, person: int = 0) -> str | None:
        """One form, or `None` if there is none. A German separable verb has its particle: *stehst auf* ("get up")."""
        row = self._table(infinitive).get(tense, ())
        return row[person] if person < len(row) else None

    def _conjugate(self, infinitive: str) -> dict[str, tuple[str | None, ...]]:
        try:
            verb = ablaut.conjugate(infinitive, lang=self._language)
        except ValueError:
            return {}
        rows = {tense: getattr(verb, tense) for tense in self._tenses}
        return {
            tense: tuple(None if form == "—" else form for form in (row if isinstance(row, list) else [row]))
            for tense, row in rows.items()
        }

    def _places(self, infinitive: str) -> list[tuple[str, str, int]]:
        rows = self._table(infinitive).items()
        return [(form, tense, person) for tense, row in rows for person, form in enumerate(row) if form]

    @cached_property
    def _index(self) -> dict[str, tuple[Reading, ...]]:
        index: dict[str, tuple[Reading, ...]] = {}
        for infinitive in self._known:
            for form, tense, person in self._places(infinitive):
                index[form] = (*index.get(form, ()), Reading(infinitive, tense, person))
        return index

    def _read_guesses(self, form: str) -> tuple[Reading, ...]:
        return tuple(
            Reading(infinitive, tense, person)
            for infinitive in self._guess(form)
            for found, tense, person in self._places(infinitive)
            if found == form
        )
