"""Every word of a line that shows one of its people, gathered from the rules for each construction."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Self

from subtrans.edits import Rewrite
from subtrans.english import English
from subtrans.grammar.pl.calls import is_prayer, people_called
from subtrans.grammar.pl.clauses import find_clauses
from subtrans.grammar.pl.command_verbs import GREETINGS, greeting_places
from subtrans.grammar.pl.commands import command_places, is_command
from subtrans.grammar.pl.comparisons import comparison_places
from subtrans.grammar.pl.complements import complement_places
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.groups import counts_addressees, names_companion, with_scopes
from subtrans.grammar.pl.line import Clause, Word, read_words
from subtrans.grammar.pl.marriage import marriage_places
from subtrans.grammar.pl.partitives import partitive_places
from subtrans.grammar.pl.people import Change, WordPlace
from subtrans.grammar.pl.predicates import predicate_places
from subtrans.grammar.pl.pronouns import pronoun_places, title_places
from subtrans.grammar.pl.relatives import pronoun_relative_places
from subtrans.grammar.pl.requests import request_places, with_request
from subtrans.grammar.pl.roles import epithet_places, role_places
from subtrans.grammar.pl.spelling import spell
from subtrans.grammar.pl.subjects import find_subjects
from subtrans.grammar.pl.things import thing_pronouns, thing_variants
from subtrans.grammar.pl.title_calls import title_call_places
from subtrans.grammar.pl.titles import find_titles
from subtrans.grammar.pl.verbs import subject_places, verb_places
from subtrans.grammar.pl.vocatives import vocative_places
from subtrans.grammar.places import Parse, Person
from subtrans.grammar.protocol import Referent
from subtrans.grammar.words import Token
from subtrans.tags import Tags


class PolishParse(Parse[Word, Change]):
    """The words about "I" and "we" come early, since those about "you" may agree with them.

    In *Jestem waszym przyjacielem* ("I am your friend") a woman is *przyjaciółką*, and so "your" is *waszą*.
    """

    def __init__(
        self,
        text: str,
        tokens: list[Token],
        english: English,
        feminines: Feminines,
        replaced: Mapping[int, str] | None = None,
    ) -> None:
        self._text, self._tokens, self._english, self._feminines = text, tokens, english, feminines
        self._words = read_words(text, tokens, english.text, replaced)
        self._clauses = find_clauses(self._words)
        clauses = [clause for clause in self._clauses if not is_prayer(clause)]
        places = list(_places(clauses, english, feminines))
        self.early = [place for place in places if place.role != "addressee"]
        addressee = [place for place in places if place.role == "addressee"]
        if not any(place.shows.formality == "informal" for place in addressee):
            addressee += [place for clause in clauses for place in greeting_places(clause)]
        if addressee:
            self.called = people_called(clauses, english)
            self.names_group = counts_addressees(addressee)
            self.places = with_scopes(addressee, self.called, names_companion(clauses, english))

    @cached_property
    def _has_wider(self) -> bool:
        return any(place.scope == "wider" for place in self.places)

    def spell(self, changes: Sequence[Change]) -> Rewrite:
        return spell(self._text, self._words, changes)

    def variants(self) -> list[list[Change]]:
        return thing_variants(self._clauses, self._english)

    def pronouns(self) -> Iterator[Referent]:
        return thing_pronouns(self._clauses, self._english)

    def amended(self, changes: Sequence[Change], tags: Tags) -> Self:
        replaced = {change.word.index: change.text for change in changes}
        return type(self)(self._text, self._tokens, self._english, self._feminines, replaced) if changes else self

    def target(self, place: WordPlace, wanted: Person, rest: Person) -> Person:
        """Every Polish "you" needs a number, and a formal plural needs a gender: the default is *państwo* (mixed)."""
        shows = place.shows
        if shows.gender == "mixed" and not shows.is_formal and rest.gender == "male":
            shows = shows._replace(gender="male")
        if place.keeps.number == "singular" and wanted.number == "plural" and wanted.gender != "female":
            wanted = wanted._replace(gender=None)  # the *ty* of *ty i on* ("you and he") is only one of the group
        if shows == Person(formality="formal") and not rest.number and self._has_wider:
            rest = rest._replace(number="plural")  # *proszę iść* ("please go") beside *was* (plural "you")
        target = place.keeps.over(wanted).over(shows).over(rest)
        if not target.number and place.word.lower in GREETINGS.values():
            return target  # *witam* ("welcome") fits any number, so none is guessed
        if target.number == "plural":
            return target.over(Person("mixed"))
        return Person("male" if target.gender == "mixed" else target.gender, "singular", target.formality)


def _places(clauses: list[Clause], source: English, feminines: Feminines) -> Iterator[WordPlace]:
    titles = [title for clause in clauses for title in find_titles(clause, source)]
    subjects = find_subjects(clauses, titles, source)
    for subject in subjects:
        yield from marriage_places(subject, source)
        if is_command(subject):
            yield from command_places(subject, source)
        else:
            yield from with_request([*subject_places(subject, source), *verb_places(subject)], subject, source)
        yield from predicate_places(subject)
        yield from role_places(subject, feminines)
    spelled_out = {subject.pronoun for subject in subjects}
    yield from (place for title in titles if title.word not in spelled_out for place in title_places(title))
    subject_of = {subject.clause: subject for subject in subjects}
    objects = {title.word: title.person for title in titles if title.case not in ("nom", "extra") and not title.owns}
    yous = list({title.person for title in titles})
    yield from request_places(clauses, source)
    for clause in clauses:
        yield from complement_places(clause, subject_of.get(clause), objects)
        yield from epithet_places(clause, subject_of.get(clause), feminines)
        yield from partitive_places(clause)
        yield from comparison_places(clause, subject_of, objects, source, feminines)
        yield from pronoun_relative_places(clause, subject_of)
        yield from vocative_places(clause, source, feminines)
        yield from title_call_places(clause, yous, source)
        yield from (place for place in pronoun_places(clause, source) if place.word not in spelled_out)
