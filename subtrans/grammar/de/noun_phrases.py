"""A nominative noun phrase for a person, and the same phrase in the other gender."""

from collections.abc import Sequence
from dataclasses import dataclass

from subtrans.grammar.de.clauses import Clause, Word
from subtrans.grammar.de.lexicon import ADVERBS, DETERMINERS, POSSESSIVE_STEMS, PREPOSITIONS, SUBJECT_PRONOUNS
from subtrans.grammar.de.people import People
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

_LIKE_EIN = {stem: stem + "e" for stem in (*POSSESSIVE_STEMS, "ein", "kein", "irgendein") if stem != "eur"} | {
    "euer": "eure"
}
_LIKE_DER = {"der": "die", "dieser": "diese", "derselbe": "dieselbe"}
_FEMININE = _LIKE_EIN | _LIKE_DER
_MASCULINE = {feminine: masculine for masculine, feminine in _FEMININE.items()}
_STANDING_ALONE = {"derjenige": "diejenige", "derselbe": "dieselbe"}
_PLURAL_DETERMINERS = frozenset(_MASCULINE) | word_set("alle beide")
_DEGREES = ADVERBS | word_set("verdammt unglaublich richtig besonders extrem furchtbar viel wahnsinnig recht")


@dataclass(frozen=True, slots=True)
class NounPhrase:
    """`changes` has each word that shows `gender`, with its lower-case form in the other one."""

    gender: Gender
    changes: tuple[tuple[Word, str], ...]
    end: int
    is_derived: bool = False
    """Its noun is in no list, so it may be a name."""


def read_phrase(clause: Clause, start: int, people: People, plural: bool) -> NounPhrase | None:
    """The phrase that begins at `start`: an article, adjectives, and a noun for a person with no name after it."""
    if not plural and (alone := _read_pronoun(clause, start)):
        return alone
    determiner = (
        clause.lower(start) if clause.lower(start) in DETERMINERS | _FEMININE.keys() | _MASCULINE.keys() else ""
    )
    head = first = start + bool(determiner)
    while _is_modifier(clause, head, people):
        head += 1
    if head == len(clause.words) > first and determiner in ("ein", "eine") and not plural:
        return _read_without_noun(clause.words[start], clause.words[first:], head)
    if head >= len(clause.words) or clause.words[head].text[0].islower() or clause.is_noun(head + 1):
        return None
    if plural:
        person = people.look_up(clause.lowers[head], plural=True)
        fits = person and (not determiner or determiner in _PLURAL_DETERMINERS)
        return NounPhrase(person.gender, ((clause.words[head], person.other),), head + 1) if person and fits else None
    adjectives = [word for word in clause.words[first:head] if word.lower not in _DEGREES]
    return _read_singular(clause.words[start] if determiner else None, adjectives, clause.words[head], people, head + 1)


def _read_without_noun(article: Word, modifiers: Sequence[Word], end: int) -> NounPhrase | None:
    """*Ein guter* ("a good one")."""
    male = article.lower == "ein"
    adjectives = [word for word in modifiers if word.lower not in _DEGREES]
    if not adjectives or not all(word.lower.endswith("er" if male else "e") for word in adjectives):
        return None
    changes = [(word, word.lower[:-1] if male else word.lower + "r") for word in adjectives]
    return NounPhrase("male" if male else "female", ((article, "eine" if male else "ein"), *changes), end)


def _read_pronoun(clause: Clause, place: int) -> NounPhrase | None:
    """*Derjenige* ("the one") or *derselbe* ("the same"), in either gender, with no noun after it.

    So too *einer* ("one") before "of".
    """
    if clause.leads_to_noun(place):
        return None
    one_of = {"einer": "eine", "keiner": "keine"} if clause.lower(place + 1) in ("von", "der") else {}
    for masculine, feminine in (_STANDING_ALONE | one_of).items():
        if clause.lower(place) in (masculine, feminine):
            male = clause.lower(place) == masculine
            change = clause.words[place], feminine if male else masculine
            return NounPhrase("male" if male else "female", (change,), place + 1)
    return None


def _is_modifier(clause: Clause, place: int, people: People) -> bool:
    word = clause.lower(place)
    if clause.is_noun(place) or word in PREPOSITIONS | SUBJECT_PRONOUNS | DETERMINERS:
        return False
    if word and clause.words[place].text[0].isupper() and (people.look_up(word) or place + 1 == len(clause.words)):
        return False
    return word in _DEGREES or word.endswith(("e", "er", "en"))


def _read_singular(
    determiner: Word | None, adjectives: list[Word], noun: Word, people: People, end: int
) -> NounPhrase | None:
    """A singular phrase. A masculine adjective ends in -e after *der* ("the") and else in -er; a feminine one in -e."""
    article = determiner.lower if determiner else ""
    masculine_ending = "" if _MASCULINE.get(article, article) in _LIKE_DER else "r"
    listed = people.look_up(noun.lower)
    if person := listed or (None if people.adjectival_stem(noun.lower) else people.derive(noun.lower)):
        gender, other = person.gender, person.other
    elif stem := people.adjectival_stem(noun.lower):
        male = article in _FEMININE if article else noun.lower != stem
        gender, other = ("male", stem) if male else ("female", stem + masculine_ending)
        if noun.lower != stem + masculine_ending * male:
            return None
    else:
        return None
    articles, old, new = (_FEMININE, masculine_ending, "") if gender == "male" else (_MASCULINE, "", masculine_ending)
    if (article and article not in articles) or not all(word.lower.endswith("e" + old) for word in adjectives):
        return None
    changes = [(determiner, articles[article])] if determiner else []
    changes += [(word, word.lower.removesuffix(old) + new) for word in adjectives]
    changes.append((noun, other))
    return NounPhrase(
        gender, tuple(change for change in changes if change[0].lower != change[1]), end, bool(person and not listed)
    )
