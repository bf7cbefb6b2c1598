"""Whether *du*, *ihr* or *Sie* ("you") is the subject of a clause, and which verb is its own."""

from dataclasses import dataclass
from itertools import product

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import (
    ADVERBS,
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
_NOT_PLURAL_SUBJECT = word_set(
    "den dem des das ein eine einen einem einer keinen diesen diesem dieses jeden jede jedes"
)
_GIVING = word_set("gehören fehlen passen schmecken stehen reichen tun sagen zeigen bringen scheinen")
_BEFORE_SUBJECT = OBJECT_PRONOUNS | word_set("es denn nicht auch nur")
_AFTER_SUBJECT = word_set("beide beiden alle zwei drei selbst allein aber jedoch")
_STATING = verbs.MODALS | word_set(
    "sind haben werden waren hatten hätten wären würden könnten sollten seid habt werdet"
)
_AFTER_INFINITIVES = verbs.MODALS | {"lassen"}
_SHE = word_set("she her hers their its")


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
    return place - 1, after, before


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
    if not front:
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
    if english:
        return english.says("you") and not english.has_you_as_subject
    plural = front[-1].lower.endswith(("e", "n", "er", "s")) or clause.link == "und"
    return nominal and plural and front[0].lower != "solche"


def _precedes_subject(clause: Clause, place: int, english: English) -> bool:
    """Only the English tells *stören Sie die Kinder?*, "do the children disturb you?", from its reverse."""
    named = clause.lower(place + 1) in _PLURAL_PRONOUNS | word_set("meine unsere seine zwei drei")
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
    if before == ("die",):
        return english.says("who", "that") and english.says("you") and not english.has_you_as_subject
    if not QUESTION_WORDS.isdisjoint(before) or clause.lower(0) in ("je", "deren", "dessen"):
        return False
    return any(word.is_noun or word.lower in _PLURAL_PRONOUNS - RELATIVES for word in clause.words[1:place])


def plural_subject(clause: Clause, place: int, verb_last: bool, english: English) -> Subject | None:
    """*Ihr* is "you" if a verb agrees with it and with nothing else.

    So in *was macht ihr?* ("what are you doing?"), but not in *was macht ihr Vater?* ("what is her father doing?").
    """
    if clause.lowers[1:] == ("ich", "ihr", "wäre"):
        return Subject(Address.IHR, place, None, None, True)
    if clause.follows_preposition(place) or clause.has_nominative:
        return None
    subject = locate_verb(clause, place, Address.IHR, verb_last)
    only_you = english.says("you") and not english.says(*_SHE)
    if subject.verb_place is None:
        return subject if _stands_alone(clause, place, only_you, english) else None
    word = clause.verb(subject.verb_place)
    if (verbs.readings(word) and not verbs.fits_er(word) and not verbs.is_participle(word)) or clause.lower(
        place + 1
    ) == "euch":
        return subject
    if _has_other_singular_subject(clause, subject) or (
        english and not (english.says("you") or (english.says("your") and not clause.leads_to_noun(place)))
    ):
        return None
    polite_owner = clause.words[place].is_capital and clause.leads_to_noun(place)
    if polite_owner or not (verbs.readings(word) or only_you):
        return None
    if english and not english.says(*_SHE):
        return subject
    return None if _may_be_her(clause, subject) else subject


def shared_plural_subject(clause: Clause, following: Clause, english: English) -> Subject | None:
    """An *ihr* whose verb comes after "and": *wenn ihr essen und trinken wollt* ("if you want to eat and drink")."""
    last = following.verb(len(following.words) - 1)
    if not (clause.is_introduced and clause.lower(1) == "ihr" and following.link and verbs.finite(last, Address.IHR)):
        return None
    certain = not verbs.fits_er(last) or (english.says("you") and not english.says(*_SHE))
    taken = (
        clause.has_nominative
        or has_subject(following)
        or "ihr" in following.lowers
        or verbs.fits_er(clause.verb(len(clause.words) - 1))
    )
    return Subject(Address.IHR, 1, None, None, True) if certain and not taken else None


def _stands_alone(clause: Clause, place: int, only_you: bool, english: English) -> bool:
    """Whether an *ihr* with no verb is "you": *und ihr?* ("and you?"), *ihr Narren!* ("you fools!")."""
    if clause.infinitives:
        return False
    if clause.lower(place + 1) in word_set("beide beiden zwei drei alle") and not clause.leads_to_noun(place + 1):
        return True
    if clause.leads_to_noun(place):
        return clause.lowers[-1] in GROUP_NOUNS or (only_you and not english.says("your") and place == 0)
    return only_you or (
        clause.is_introduced and clause.lower(place + 1) in word_set("euch euer eure euren eurem eurer")
    )


def _has_other_singular_subject(clause: Clause, subject: Subject) -> bool:
    before = clause.words[: subject.place]
    if any(word.lower in ("sie", "es") for word in before):
        return True
    if any(
        verbs.is_finite(word.as_verb) and not clause.is_attribute(place) and not clause.is_in_closing_verbs(place)
        for place, word in enumerate(clause.words)
        if place != subject.verb_place
    ):
        return True
    return any(word.is_noun for word in before) and clause.lower(0) not in PREPOSITIONS | QUESTION_WORDS | {"den"}


def _may_be_her(clause: Clause, subject: Subject) -> bool:
    """Whether *ihr* may be "her": *das gehört ihr* ("that belongs to her"), *ihr Bruder* ("her brother")."""
    if clause.has(word_set("euch euer eure euren eurem eurer")):
        return False
    owns = clause.leads_to_noun(subject.place)
    named = subject.verb_place == 1 and subject.place == 2 and clause.lower(0) not in ADVERBS | QUESTION_WORDS
    given = not clause.infinitives.isdisjoint(_GIVING) or ("gehen" in clause.infinitives and "es" in clause.lowers)
    return (owns and subject.verb_place != subject.place + 1) or named or given


def has_subject(clause: Clause) -> bool:
    """Whether a clause surely has a subject of its own."""
    return clause.has(NOMINATIVES) or (clause.lower(0) in SUBJECT_PRONOUNS and verbs.is_finite(clause.verb(1)))


def is_verb_last(clause: Clause, previous: bool) -> bool:
    """Whether a clause is subordinate, as the second one also is in "if I go and you stay"."""
    if clause.is_introduced:
        return True
    joined = previous and clause.link in COORDINATORS | {"aber"}
    return joined and not (verbs.is_finite(clause.verb(1)) and len(clause.words) > 2 and not _all_verbs(clause, 1))


def _all_verbs(clause: Clause, start: int) -> bool:
    return all(verbs.infinitives(word.as_verb) for word in clause.words[start:]) or clause.lower(start) in DETERMINERS
