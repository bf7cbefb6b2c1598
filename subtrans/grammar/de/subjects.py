"""The verb of a subject "you", and whether the formal *Sie* ("you") is a subject or an object."""

from dataclasses import dataclass
from itertools import product

from subtrans.english import English
from subtrans.english.verbs import TRANSITIVE
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import (
    ADVERBS,
    CASE_WORDS,
    COORDINATORS,
    DETERMINERS,
    GROUP_NOUNS,
    NOMINATIVES,
    OBJECT_PRONOUNS,
    PREPOSITIONS,
    QUESTION_WORDS,
    RELATIVES,
    SUBJECT_PRONOUNS,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.verbs import Verb
from subtrans.support.word_sets import word_set

_PLURAL_PRONOUNS = word_set("alle viele manche einige beide andere wenige die diese")
_OPENS_PLURAL = _PLURAL_PRONOUNS | word_set("meine unsere seine zwei drei")
_NOT_PLURAL_SUBJECT = word_set(
    "den dem des das ein eine einen einem einer keinen diesen diesem dieses jeden jede jedes"
)
_BEFORE_SUBJECT = OBJECT_PRONOUNS | word_set("es denn nicht auch nur")
_AFTER_SUBJECT = word_set("beide beiden alle zwei drei selbst allein aber jedoch anderen übrigen da dort hier")
_STATING = verbs.MODALS | word_set(
    "sind haben werden waren hatten hätten wären würden könnten sollten seid habt werdet seien"
)
_AFTER_INFINITIVES = verbs.MODALS | {"lassen"}


@dataclass(frozen=True, slots=True)
class Subject:
    """The addressee at `place` in a clause. `verb_place` is `None` where the verb is elsewhere or missing."""

    address: Address
    place: int
    verb_place: int | None
    verb: Verb | None
    verb_last: bool


def locate_verb(clause: Clause, place: int, address: Address, verb_last: bool) -> Subject:
    """The subject with its verb, which stands last in a subordinate clause and beside the subject in a main one."""
    if not verb_last:
        for guess, near in product((False, True), _neighbours(clause, place)):
            verb = verbs.finite(clause.verb(near), address, guess)
            if verb and clause.lower(near - 1) != "zu" and (address is Address.DU or _is_second(clause, near)):
                return Subject(address, place, near, verb, False)
        for later in range(place + 2, len(clause.words)) if address is Address.IHR else ():
            if verbs.fits_only_ihr(clause.verb(later)):  # after an apposition: ihr jungen Leute habt
                return Subject(address, place, later, verbs.finite(clause.verb(later), address), False)
        if address is not Address.DU:
            return Subject(address, place, None, None, False)
    last = last_verb(clause, place + 1, address)
    verb = None if last is None else verbs.finite(clause.verb(last), address, True)
    return Subject(address, place, last, verb, verb_last)


def _neighbours(clause: Clause, place: int) -> tuple[int, ...]:
    """Where a main clause's verb may be, skipping small words: *ihr beide geht* ("you both go")."""
    before = place - 1
    while before > 0 and clause.lower(before) in _BEFORE_SUBJECT:
        before -= 1
    after = place + 1 + (clause.lower(place + 1) in _AFTER_SUBJECT or clause.lower(place + 1) in GROUP_NOUNS)
    is_called = not place and not clause.link and clause.lower(0) == "sie" and clause.is_noun(1)
    return place - 1, 2 if is_called else after, before


def _is_second(clause: Clause, place: int) -> bool:
    """Whether a verb can be the finite one, as the infinitive in *ich kann Sie hören* ("I can hear you") cannot."""
    earlier = any(verbs.is_finite(clause.verb(other)) and not clause.is_attribute(other) for other in range(place))
    return not earlier or (not clause.is_in_closing_verbs(place) and clause.lowers[place] in _STATING)


def last_verb(clause: Clause, start: int, address: Address) -> int | None:
    """The finite verb of a verb-last clause.

    Before two infinitives it comes early: *dass Sie hätten gehen können* ("that you could have gone").
    """
    end = next((p for p in range(start, len(clause.words)) if clause.lowers[p] in NOMINATIVES), len(clause.words))
    for place in reversed(range(start, end)):
        word = clause.verb(place)
        if clause.lower(place - 1) == "zu" and word.endswith("n"):
            continue
        if not verbs.finite(word, address, guess=place == end - 1) or clause.is_attribute(place):
            if place == end - 1 and verbs.is_finite(word) and not clause.is_in_closing_verbs(place):
                return None
            continue
        early = verbs.finite(clause.verb(place - 2), address)
        doubled = word in verbs.MODALS | {"lassen"} and verbs.is_infinitive(clause.verb(place - 1))
        return place - 2 if doubled and early and early.infinitive in ("haben", "werden") else place
    return None


def polite_subject(clause: Clause, place: int, verb_last: bool, english: English) -> Subject | None:
    """*Sie* is the subject if the plural verb has no other, as it has in *die Leute lieben Sie* ("people love you")."""
    if clause.follows_preposition(place) or (clause.is_infinitival and clause.lowers[-1] in _AFTER_INFINITIVES):
        return None
    if not place and clause.lower(2) == "wir":
        return None
    subject = locate_verb(clause, place, Address.SIE, verb_last)
    if subject.verb_place is None:
        return None
    if subject.verb_place == place - 1:
        taken = _opens_with_subject(clause, place - 1, english) or _precedes_subject(clause, place, english)
    else:
        taken = _follows_subject(clause, place, verb_last, english)
    return None if taken else subject


def _opens_with_subject(clause: Clause, verb_place: int, english: English) -> bool:
    """Whether what stands before a plural verb is its subject, such as "we" or "my men"."""
    front = [word for word in clause.words[:verb_place] if word.lower not in ADVERBS]
    if not front or front[-1].lower in CASE_WORDS["times"]:
        return False
    if front[-1].lower in ("wir", "sie"):
        return True
    if front[0].lower in PREPOSITIONS | _NOT_PLURAL_SUBJECT or clause.lower(verb_place) in ("sind", "waren"):
        return False
    nominal = any(word.is_noun for word in front) or front[-1].lower in _PLURAL_PRONOUNS
    if front[0].lower in QUESTION_WORDS:
        return False
    if english and not nominal:
        return (
            len(front) == 1
            and front[0].opens
            and front[0].lower.endswith(("en", "er", "e"))
            and english.has_you_only_as_object
        )
    plural = front[-1].lower.endswith(("e", "n", "er", "s")) or clause.link == "und"
    if english:
        return english.says("you") and (not english.has_you_as_subject or (plural and _opens_as_object(english)))
    return nominal and plural and front[0].lower != "solche"


def _opens_as_object(english: English) -> bool:
    """Whether the first "you" is an object: "The guards will warn you if you forget"."""
    first = english.indexes("you")[0]
    return english[first - 1] in TRANSITIVE and all(subject.position > first for subject in english.subjects)


def _precedes_subject(clause: Clause, place: int, english: English) -> bool:
    """Only the English tells *stören Sie die Kinder?*, "do the children disturb you?", from its reverse."""
    named = clause.lower(place + 1) in _OPENS_PLURAL
    return clause.lower(place + 1) in NOMINATIVES or (named and english.has_you_only_as_object and not english.orders)


def _follows_subject(clause: Clause, place: int, verb_last: bool, english: English) -> bool:
    """Whether *Sie* follows the subject and so is an object: *dass die Leute Sie mögen* ("that people like you")."""
    before = clause.lowers[:place]
    if not verb_last and not before:
        return (
            english.has_you_only_as_object
            and not clause.has_early_verb
            and clause.lower(1) not in verbs.AUXILIARIES
            and clause.words[0].starts
        )
    if not verb_last:
        return before[-1] in SUBJECT_PRONOUNS or (clause.is_in_closing_verbs(place + 1) and before[-1] not in ADVERBS)
    if clause.has_nominative or not word_set("sie es ihr").isdisjoint(before):
        return True
    if clause.lower(place + 1) == "sich":
        return False
    if place == 1 and clause.lower(2) in _OPENS_PLURAL and clause.leads_to_noun(2) and english.has_you_only_as_object:
        return True
    if before == ("die",):
        return _relative_acts_on_you(english)
    if not QUESTION_WORDS.isdisjoint(before) or clause.lower(0) in ("je", "deren", "dessen"):
        return False
    return any(word.is_noun or word.lower in _PLURAL_PRONOUNS - RELATIVES for word in clause.words[1:place])


def _relative_acts_on_you(english: English) -> bool:
    """True of "the men who made you", but not of "the men who you made"."""
    if english.says("you") and not english.has_you_as_subject:
        return True
    acting = [subject.position for subject in english.subjects if subject.pronoun == "who"]
    acting += (at for at in english.indexes("that") if english[at + 1] in TRANSITIVE or english[at - 1] == "those")
    return any(english[at + 1] not in ("you", "i", "we") and "you" in english.words[at + 2 : at + 4] for at in acting)


def has_subject(clause: Clause) -> bool:
    """Whether a clause surely has a subject of its own."""
    return clause.has(NOMINATIVES) or (clause.lower(0) in SUBJECT_PRONOUNS and verbs.is_finite(clause.verb(1)))


def is_verb_last(clause: Clause, previous: bool) -> bool:
    """Whether a clause is subordinate, as the second one also is in "if I go and you stay"."""
    if clause.is_introduced:
        return True
    joined = previous and clause.link in COORDINATORS | {"aber"}
    if joined and clause.lower(1) in SUBJECT_PRONOUNS and verbs.is_finite(clause.verb(0)):
        return False
    return joined and not (verbs.is_finite(clause.verb(1)) and len(clause.words) > 2 and not _all_verbs(clause, 1))


def _all_verbs(clause: Clause, start: int) -> bool:
    return all(verbs.infinitives(word.as_verb) for word in clause.words[start:]) or clause.lower(start) in DETERMINERS
