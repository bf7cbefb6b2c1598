"""The words that count "we" or "you" and show their gender: *obie* ("both"), *wy dwie* ("you two")."""

from collections.abc import Iterator
from functools import partial

from subtrans.grammar.pl.copulas import is_copular
from subtrans.grammar.pl.line import Word
from subtrans.grammar.pl.people import (
    Subject,
    Wordings,
    WordPlace,
    instead,
)
from subtrans.grammar.pl.phrases import nouns
from subtrans.grammar.places import Person, Place

BOTH = {
    "obaj": "male",
    "obydwaj": "male",
    "oboje": "mixed",
    "obydwoje": "mixed",
    "obie": "female",
    "obydwie": "female",
}
_COUNTS = ("dwie dwaj dwoje", "trzy trzej troje", "cztery czterej czworo")
"""Two, three and four, each for women, for men and for a mixed group."""


def both_places(word: Word, subject: Subject) -> Iterator[WordPlace]:
    """ "Both" is *obaj* for two men, *obie* for two women and *oboje* for one of each. *Obie* may also be an object."""
    verb = subject.clause.verb
    gender = BOTH[word.lower]
    if subject.person.number != "plural" or (_names_thing(word.next) and word.next is not subject.pronoun):
        return
    if gender == "female" and verb and (verb.has("m1") or (word.index > verb.index and not _is_intransitive(subject))):
        return
    shows = Person("female" if gender == "female" else "mixed", "plural")
    yield Place(word, subject.role, shows, partial(_reword_both, word))


def _names_thing(word: Word | None) -> bool:
    return word is not None and bool(nouns(word)) and not word.has("adjective", "nom", "pl")


def _is_intransitive(subject: Subject) -> bool:
    return is_copular(subject) or any(word.lower == "się" for word in subject.clause.words)


def count_places(word: Word, subject: Subject) -> Iterator[WordPlace]:
    """The numeral in *wy dwie* ("you two", of women). Before a noun it counts something else."""
    if word.next and nouns(word.next):
        return
    for forms in (row.split() for row in _COUNTS if word.lower in row.split()):
        shows = Person("female" if word.lower == forms[0] else "mixed", "plural")
        yield Place(word, subject.role, shows, partial(_reword_count, word, forms))


def _reword_count(word: Word, forms: list[str], target: Person) -> Wordings:
    if target.number != "plural" or not target.gender or (target.gender == "female") == (word.lower == forms[0]):
        return []
    return [instead(word, forms[("female", "male", "mixed").index(target.gender)])]


def _reword_both(word: Word, target: Person) -> Wordings:
    if (target.gender == "female") == (BOTH[word.lower] == "female"):
        return []
    return [instead(word, next(form for form, gender in BOTH.items() if gender == target.gender))]
