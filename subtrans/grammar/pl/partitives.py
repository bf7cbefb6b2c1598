"""One or some of a group: *żadna z was nie przyszła*, *niektórzy z nas są zmęczeni*."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading
from subtrans.grammar.pl.people import Mention, Person, Role, Subject, Wordings, number_of
from subtrans.grammar.pl.phrases import preposition_before
from subtrans.grammar.pl.predicates import agreeing, predicate_mentions
from subtrans.grammar.pl.verbs import verb_mentions
from subtrans.support.word_sets import word_set

SHARES = word_set("jeden żaden każdy który któryś którykolwiek niektóry")
_GROUPS: dict[str, Role] = {"nas": "we", "was": "addressee"}


def partitive_mentions(clause: Clause) -> Iterator[Mention]:
    """The word for the share, and what agrees with it, show the gender of the whole group."""
    for word in clause.words:
        role = _GROUPS.get(spelling(word.next.next)) if word.next and word.next.lower == "z" else None
        if role and (reading := _share(word)):
            for mention in _agreeing_with(word, reading):
                gender = "female" if mention.shows.gender == "female" else "mixed"
                if mention.shows.gender:
                    yield Mention(mention.word, role, Person(gender, "plural"), partial(_reword, mention))


def _share(word: Word) -> Reading | None:
    """Not *jestem jedną z was*, which describes the subject, nor *niektórych z was*, which shows no gender."""
    readings = [r for r in word.all("adj") if r.lemma in SHARES and (r.has("m1") or r.has("f"))]
    readings = [r for r in readings if r.has("pl") == (r.lemma == "niektóry") and not r.has("inst")]
    if word.has("inst") or (word.has("pl", "gen") and word.is_form_of(word_set("niektóry"))):
        return None
    return min(readings, key=lambda r: not r.has("loc") if preposition_before(word) else r.has("loc"), default=None)


def _agreeing_with(word: Word, reading: Reading) -> Iterator[Mention]:
    subject = Subject(word.clause, "we", Person(number=number_of(reading)))
    verb = word.clause.verb
    yield agreeing(word, reading, subject, reading.pick(*CASES))
    if reading.has("nom") and verb and verb.has("ter", subject.person.number_tag) and not preposition_before(word):
        yield from verb_mentions(subject)
        yield from (mention for mention in predicate_mentions(subject) if mention.word is not word)


def _reword(mention: Mention, group: Person) -> Wordings:
    if group.number != "plural":
        return []
    return mention.reword(replace(mention.shows, gender=group.gender))
