"""Finite verbs. They show the address of "you", and gender in the past, the conditional and the compound future."""

from collections.abc import Iterator
from functools import partial

from subtrans.english import English
from subtrans.grammar.pl.line import Word
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.pl.people import Subject, Wordings, WordPlace, gender_of, gender_tag, instead, number_tag
from subtrans.grammar.pl.title_subjects import is_surely_you
from subtrans.grammar.pl.word_order import ending_is_detached, reword_subject
from subtrans.grammar.places import Person, Place


def verb_places(subject: Subject) -> Iterator[WordPlace]:
    """The clause's verb forms that show the subject's gender or address: *zrobiłam* ("I did", said by a woman)."""
    for word in subject.clause.words:
        reading = word.as_verb
        if reading is None or reading.has("impt") or reading.features >= {"sg", "n", "gendered"}:
            continue
        if word is not subject.clause.verb and not reading.has(number_tag(subject.person)):
            continue
        gender = gender_of(reading, subject.person) if reading.has("gendered") else None
        if gender or subject.role == "addressee":
            shows = Person(gender or subject.person.gender, subject.person.number, subject.person.formality)
            yield Place(word, subject.role, shows, partial(_reword_verb, word, reading, subject), True)


def subject_places(subject: Subject, source: English) -> Iterator[WordPlace]:
    """The addressee as a subject: a pronoun, a detached ending, or the verb beside which *pan* would be inserted."""
    word = subject.pronoun or subject.host or subject.clause.verb
    verb = subject.clause.verb
    is_unknown = verb is not None and verb.as_verb is not None and not verb.as_verb.lexeme
    if word and subject.role == "addressee" and not subject.shares and not is_unknown:
        is_sure = subject.person.is_formal and is_surely_you(word, source)
        yield Place(word, subject.role, subject.person, partial(reword_subject, subject), True, is_surely_you=is_sure)


def conjugate(reading: Reading, person: str, target: Person) -> str | None:
    """A verb in the same tense for another person."""
    gender = (gender_tag(target),) if reading.has("gendered") else ()
    return reading.inflect(reading.pos, person, number_tag(target), *gender)


def verb_form(word: Word, reading: Reading, subject: Subject, target: Person) -> str | None:
    """A clause's verb as the subject needs it when it becomes `target`."""
    return conjugate(reading, _person(word, reading, subject, target), target)


def _person(word: Word, reading: Reading, subject: Subject, target: Person) -> str:
    if subject.role == "addressee" and word is subject.clause.verb:
        if target.is_formal and subject.person != target:
            return "ter"
        if not target.is_formal and subject.person.is_formal and not ending_is_detached(subject):
            return "sec"
    return reading.pick("pri", "sec", "ter")


def _reword_verb(word: Word, reading: Reading, subject: Subject, target: Person) -> Wordings:
    fits = reading.has(_person(word, reading, subject, target), number_tag(target))
    if fits and (not reading.has("gendered") or reading.has(gender_tag(target))):
        return []
    return [instead(word, verb_form(word, reading, subject, target))]
