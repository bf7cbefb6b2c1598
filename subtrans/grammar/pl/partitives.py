"""One or some of a group: *żadna z was* ("none of you"), *niektórzy z nas* ("some of us")."""

from collections.abc import Iterator
from functools import partial

from subtrans.grammar.pl.government import governed_case
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading, first_with
from subtrans.grammar.pl.people import Subject, Wordings, WordPlace, number_of, number_tag
from subtrans.grammar.pl.phrases import preposition_before
from subtrans.grammar.pl.predicates import agreeing, predicate_places
from subtrans.grammar.pl.verbs import verb_places
from subtrans.grammar.places import Person, Place, Role
from subtrans.support.word_sets import word_set
from subtrans.tags import GroupGender

SHARES = word_set("jeden żaden każdy który któryś którykolwiek niektóry")
_GROUPS: dict[str, Role] = {"nas": "we", "was": "addressee"}


def partitive_places(clause: Clause) -> Iterator[WordPlace]:
    """The word for "none" or "some", and what agrees with it. They show the gender of the whole group."""
    for word in clause.words:
        role = _GROUPS.get(spelling(word.next.next)) if word.next and word.next.lower == "z" else None
        if role and (reading := _share(word)):
            for place in _agreeing_with(word, reading):
                gender: GroupGender = "female" if place.shows.gender == "female" else "mixed"
                if place.shows.gender:
                    yield Place(place.word, role, Person(gender, "plural"), partial(_reword, place))


def _share(word: Word) -> Reading | None:
    """The word's reading as a part of a group, if it shows the group's gender.

    In *jestem jedną z was* ("I am one of you") it shows the subject's, and *niektórych* ("of some") shows none.
    """
    readings = [r for r in word.all("adj") if r.lemma in SHARES and (r.has("m1") or r.has("f"))]
    readings = [r for r in readings if r.has("pl") == (r.lemma == "niektóry") and not r.has("inst")]
    if word.has("inst") or (word.has("pl", "gen") and word.is_form_of(word_set("niektóry"))):
        return None
    cases = tuple(case for case in CASES[:-1] if first_with(readings, case))
    if not cases:
        return None
    case = "nom" if "nom" in cases and not preposition_before(word) else governed_case(word, cases)
    return next(reading.narrowed(CASES, {case}) for reading in readings if reading.has(case))


def _agreeing_with(word: Word, reading: Reading) -> Iterator[WordPlace]:
    subject = Subject(word.clause, "we", Person(number=number_of(reading)))
    verb = word.clause.verb
    yield agreeing(word, reading, subject, reading.pick(*CASES))
    if reading.has("nom") and verb and verb.has("ter", number_tag(subject.person)) and not preposition_before(word):
        yield from verb_places(subject)
        yield from (place for place in predicate_places(subject) if place.word is not word)


def _reword(place: WordPlace, group: Person) -> Wordings:
    if group.number != "plural":
        return []
    return place.reword(place.shows._replace(gender=group.gender))
