"""A relative clause that agrees with a person: *jestem tą, która zapłaciła* ("I am the one who paid")."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from subtrans.grammar.pl.conjunctions import COORDINATORS
from subtrans.grammar.pl.government import governed_case
from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.morphology import CASES, Reading
from subtrans.grammar.pl.people import (
    Subject,
    Wordings,
    WordPlace,
    gender_of,
    instead,
    number_of,
    number_tag,
)
from subtrans.grammar.pl.phrases import PREPOSITIONS, nouns
from subtrans.grammar.pl.predicates import agreeing, predicate_places
from subtrans.grammar.pl.subjects import has_own_subject
from subtrans.grammar.pl.verbs import conjugate
from subtrans.grammar.places import Person, Place


def relative_places(last: Word, antecedent: Reading, subject: Subject) -> Iterator[WordPlace]:
    """The pronoun after the `last` word of a phrase and, if it is a subject, its verb and its adjectives."""
    pronoun = relative_after(last)
    if pronoun is None:
        return
    readings = pronoun.all("adj", antecedent.pick("sg", "pl"), antecedent.pick("m1", "f", "n"))
    cases = tuple(case for case in CASES[:-1] if any(reading.has(case) for reading in readings))
    if not cases:
        return
    verb = pronoun.clause.verb
    is_subject = "nom" in cases and (len(cases) == 1 or (verb is not None and verb.has("ter", "pl")))
    if "gen" in cases and pronoun.next and nouns(pronoun.next) and not (pronoun.next.is_name or pronoun.previous):
        cases = ("gen",)
    case = "nom" if is_subject else governed_case(pronoun, tuple(case for case in cases if case != "nom"))
    reading = next(reading for reading in readings if reading.has(case))
    inner = Subject(pronoun.clause, subject.role, Person(number=number_of(reading)))
    yield agreeing(pronoun, reading, inner, case)
    if is_subject and verb and verb.has("ter"):
        for clause in _deeds(verb):
            yield from predicate_places(replace(inner, clause=clause))
            for word in clause.words:
                if form := word.as_verb:
                    shows = Person(gender_of(form, inner.person) if form.has("gendered") else None, number_of(form))
                    yield Place(word, subject.role, shows, partial(_reword_verb, word, form))


def _deeds(verb: Word) -> list[Clause]:
    """A verb's clause, and the next if "and" joins a verb with the same subject: "who came and stayed"."""
    after = verb.clause.after
    if after is None or after.verb is None or after.words[0].lower not in COORDINATORS or has_own_subject(after):
        return [verb.clause]
    is_same = all(after.verb.has(feature) == verb.has(feature) for feature in ("ter", "sg", "m1", "f"))
    return [verb.clause, after] if is_same else [verb.clause]


def pronoun_relative_places(clause: Clause, subjects: Mapping[Clause, Subject]) -> Iterator[WordPlace]:
    """The relative pronoun after "I" or "you": *ty, która wszystko wiesz* ("you who know everything")."""
    last = clause.words[-1]
    pronoun = relative_after(last) if last.has("ppron12") else None
    subject = subjects.get(pronoun.clause) if pronoun else None
    if pronoun is None or subject is None or pronoun is not pronoun.clause.words[0]:
        return
    is_same = last.has("ppron12", "sec" if subject.role == "addressee" else "pri", number_tag(subject.person))
    readings = pronoun.all("adj", "nom", number_tag(subject.person))
    if is_same and (reading := next((r for r in readings if r.has("m1") or r.has("f")), None)):
        yield agreeing(pronoun, reading, subject)


def relative_after(word: Word) -> Word | None:
    """The relative pronoun (*który*, "who") that opens the clause after a word, perhaps behind a preposition."""
    after = word.clause.after
    if after is None or word.next:
        return None
    first = next((other for other in after.words if other.lower not in PREPOSITIONS), None)
    return first if first and any(reading.lemma in ("który", "jaki") for reading in first.all("adj")) else None


def _reword_verb(verb: Word, reading: Reading, target: Person) -> Wordings:
    if reading.has(number_tag(target)) and target.gender is None:
        return []
    return [instead(verb, conjugate(reading, "ter", target))]
