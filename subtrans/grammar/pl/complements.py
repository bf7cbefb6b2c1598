"""Adjectives about a person who is an object or follows a preposition: *zostaw mnie samą* ("leave me alone")."""

from collections.abc import Iterator

from subtrans.grammar.pl.copulas import STATES
from subtrans.grammar.pl.government import governed_case
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.people import Subject, WordPlace, number_tag
from subtrans.grammar.pl.phrases import modifies_noun, preposition_before
from subtrans.grammar.pl.predicates import agreeing
from subtrans.grammar.places import Person, Role
from subtrans.support.word_sets import word_set
from subtrans.tags import Number

_OBJECTS: dict[str, tuple[Role, Number]] = {
    **dict.fromkeys(("mnie", "mną"), ("speaker", "singular")),
    **dict.fromkeys(("cię", "ciebie", "tobie", "tobą"), ("addressee", "singular")),
    "was": ("addressee", "plural"),
    "nas": ("we", "plural"),
}
_CASES = {"mną": ("inst",), "tobą": ("inst",), "sobą": ("inst",), "tobie": ("dat", "loc"), "sobie": ("dat", "loc")}
_REFLEXIVES = word_set("siebie sobie sobą")
REGARDING = word_set("uważać uznać uznawać mieć brać wziąć")
_MAKING = word_set("czynić uczynić")
_FINDING = word_set("zostawić zostawiać widzieć zobaczyć znaleźć zastać chcieć wziąć dostać")


def complement_places(clause: Clause, subject: Subject | None, titles: dict[Word, Person]) -> Iterator[WordPlace]:
    """`titles` are the clause's forms of *pan* and *pani* that mean "you"."""
    for word in clause.words:
        if not word.has("adjective") or word.has("nom", "m1") or word.has("nom", "f", "sg"):
            continue
        found = _described(word, subject, titles)
        if found is None or modifies_noun(word):
            continue
        described, case = found
        for reading in word.all("adjective", case, number_tag(described.person)):
            shows_something = reading.has("m1") != reading.has("f") or described.role == "addressee"
            if (
                shows_something
                and (reading.has("m1") or reading.has("f"))
                and reading.lemma not in ("swój", "ten", "który", "wszystek")
            ):
                yield agreeing(word, reading, described, case)
                break


def _described(word: Word, subject: Subject | None, titles: dict[Word, Person]) -> tuple[Subject, str] | None:
    """Whom an adjective describes, and in which case."""
    clause = word.clause
    is_self = word.is_form_of(word_set("sam"))
    for pronoun in (word.previous, word.next) if is_self else ():
        person = subject if spelling(pronoun) in _REFLEXIVES else object_person(pronoun, titles)
        if pronoun and person:
            first = min(word, pronoun, key=lambda w: w.index)
            return person, governed_case(first, _CASES.get(pronoun.lower, ("acc", "gen")))
    if spelling(word.previous) == "na" and _has_verb(clause, word_set("wyglądać")):
        return (subject, "acc") if subject else None
    person = next(
        filter(None, (object_person(other, titles) for other in word.preceding() if not preposition_before(other))),
        None,
    )
    if person is None:
        return None
    if spelling(word.previous) == "za" and _has_verb(clause, REGARDING):
        return person, "acc"
    if preposition_before(word):
        return None
    if _has_verb(clause, _MAKING):
        return person, "inst"
    if word.is_form_of(STATES) and _has_verb(clause, _FINDING):
        return person, governed_case(word, ("acc", "gen"))
    return None


def object_person(pronoun: Word | None, titles: dict[Word, Person]) -> Subject | None:
    """Whom a word stands for, if it is "me", "us" or "you"."""
    if pronoun and pronoun in titles:
        return Subject(pronoun.clause, "addressee", titles[pronoun])
    if pronoun is None or pronoun.lower not in _OBJECTS:
        return None
    role, number = _OBJECTS[pronoun.lower]
    return Subject(pronoun.clause, role, Person(number=number))


def _has_verb(clause: Clause, lemmas: frozenset[str]) -> bool:
    return any(word.is_form_of(lemmas) for word in clause.words if word.as_verb or word.has("inf"))
