"""Comparisons that say what someone is like: *czekałam jak idiotka* ("I waited like an idiot")."""

from collections.abc import Iterator, Mapping
from itertools import takewhile

from subtrans.english import English
from subtrans.grammar.pl.complements import object_person
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.people import Subject, WordPlace
from subtrans.grammar.pl.phrases import PREPOSITIONS, nouns, preposition_before
from subtrans.grammar.pl.roles import POSSESSIVES, noun_place
from subtrans.grammar.places import Person
from subtrans.support.word_sets import word_set

_BEHAVING = word_set("czuć poczuć zachowywać zachować")
_PARTICULAR = POSSESSIVES | word_set("swój tamten każdy inny")
_DEFINITE = word_set("the my your his her our their that this")


def comparison_places(
    clause: Clause,
    subjects: Mapping[Clause, Subject],
    titles: dict[Word, Person],
    source: English,
    feminines: Feminines,
) -> Iterator[WordPlace]:
    """The noun after *jak* or *niczym* ("like"), unless it is a particular person: "like my friend"."""
    for word in clause.words:
        if word.lower not in ("jak", "niczym") or word.next is None:
            continue
        preposition = word.next.lower if word.next.lower in PREPOSITIONS else None
        phrase = _phrase(word.next if preposition else word)
        if not phrase or _is_particular(phrase, source):
            continue
        main = (clause.before or clause.resumes or clause.after or clause) if _stands_alone(word) else clause
        cases = PREPOSITIONS[preposition] if preposition else ("nom", "acc")
        case = next((case for case in cases if phrase[-1].has("noun", case)), cases[0])
        objects = (object_person(other, titles) for other in main.words if preposition_before(other) == preposition)
        compared = subjects.get(main) if case == "nom" else next(filter(None, objects), None)
        if compared is None or (case == "nom" and _has_other_doer(main)):
            continue
        behaves = main.verb is not None and main.verb.is_form_of(_BEHAVING)
        joined = phrase[-1].next
        for each in filter(None, (phrase, _phrase(joined) if joined and joined.lower == "i" else None)):
            places = noun_place(each[-1], each, case, compared.role, compared.person, feminines)
            yield from (place for place in places if place.shows.gender or behaves)


def _has_other_doer(clause: Clause) -> bool:
    """Whether the comparison may be about an object instead: "I told him to act like a friend"."""
    has_deed = any(word.has("inf") or word.has("pact") for word in clause.words)
    objects = (word for word in clause.words if not preposition_before(word))
    return has_deed and any(word.has("ppron3") or word.has("ppron12", "dat") or word.is_name for word in objects)


def _stands_alone(like: Word) -> bool:
    return like.clause.verb is None and like is like.clause.words[0]


def _phrase(like: Word) -> list[Word]:
    """The adjectives and the noun that follow."""
    adjectives = list(takewhile(lambda word: word.has("adjective"), like.following()))
    head = (adjectives[-1] if adjectives else like).next
    return [*adjectives, head] if head and head.clause is like.clause and nouns(head) and not head.is_name else []


def _is_particular(phrase: list[Word], source: English) -> bool:
    after = phrase[-1].next
    if after and (after.is_name or (after.has("noun", "gen") and bool(nouns(after)) and not after.has("adv"))):
        return True
    if any(word.is_form_of(_PARTICULAR) for word in phrase):
        return True
    if not source:
        return any(word.lower in ("tak", "taki", "taka", "równie", "ten", "ta") for word in phrase[0].clause.words)
    return any(source[at + 1] in _DEFINITE or source.states_gender for at in source.indexes("like", "as"))
