"""Clauses that share a subject ("you come and go"), have two ("you and Tom"), or imply one ("try to remember")."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence, Word
from subtrans.grammar.de.lexicon import ADVERBS, DETERMINERS, NOMINATIVES, PREPOSITIONS, SUBJECT_PRONOUNS, SURE_SUBJECTS
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.subjects import Subject, has_subject, last_verb
from subtrans.grammar.de.uses import Predicate
from subtrans.grammar.de.verbs import Verb
from subtrans.support.word_sets import word_set

_OTHER_PEOPLE = word_set("mich mir uns ihn ihm ihnen")
_REPLIES = ADVERBS | word_set(
    "okay ok gut toll prima super schön danke nein klar richtig genau perfekt großartig oh ach tja yeah jep stimmt"
)
_INTRANSITIVE = word_set("schlafen kommen gehen sterben warten weinen lachen fliehen fehlen ankommen verschwinden")
_CONDITIONS = word_set("ein eine einen nur noch")
_NEGATIONS = word_set("nicht nie niemals nichts kein keine keinen")
_ENGLISH_MODALS = word_set("can could must should want need will would may")
_QUOTING = word_set("sagen meinen glauben denken")
_SLURRED = word_set("haste")
_SAID_BRIEFLY = verbs.AUXILIARIES | word_set("wissen sehen kommen gehen machen meinen glauben brauchen hören verstehen")
_DONE_TO_YOU = re.compile(r"\bto \w+ (?:you(?: up| at| home|[.,?!]|$)|(?:\w+ ){0,4}for you\b)")
_PROMISING = word_set("versprechen schwören drohen anbieten versichern")
_URGING = word_set(
    "bitten raten empfehlen helfen zwingen sagen erlauben befehlen verbieten auffordern ermutigen warnen"
)


@dataclass(frozen=True, slots=True)
class Owner:
    """The addressee as the subject of a clause. `verb` is `None` while the clause still waits for one."""

    address: Address
    verb_last: bool
    verb: Verb | None


def shares_subject(clause: Clause, owner: Owner, english: English) -> bool:
    """Whether a later clause can continue the owner's."""
    if has_subject(clause) or clause.is_introduced or (clause.lower(0) in ("wie", "als") and not clause.link):
        return False
    if clause.lower(0) == "möge":
        return False  # a wish about someone else
    if clause.lower(0) in ("dir", "euch", "ihnen") and verbs.fits_er(clause.verb(1)) and not owner.verb_last:
        return False  # dir ist kalt ("you are cold") has no subject
    if owner.verb is None:
        return True
    if owner.verb.tense == verbs.IMPERATIVE and owner.address is not Address.SIE:
        return not clause.after_pause and not verbs.order(clause.verb(0), owner.address)
    may_be_order = owner.address is Address.IHR and verbs.order(clause.verb(0), Address.IHR)
    is_stated = english.has_you_as_subject and not english.may_order
    return bool(clause.link) or not (owner.verb_last or (may_be_order and not is_stated))


def resumes_orders(clause: Clause, owner: Owner) -> bool:
    """Whether an order follows a subordinate clause: *geh, wohin du willst, aber lauf nicht* ("…but don't run")."""
    return bool(verbs.order(clause.verb(0), owner.address)) and not all(
        verbs.infinitives(word.as_verb) for word in clause.words
    )


def shares_verb(clause: Clause, owner: Owner) -> bool:
    """Whether a clause with no finite verb shares the owner's: *Sie können essen oder gehen* ("you can eat or go")."""
    if clause.has_early_verb or (clause.is_infinitival and not clause.link):
        return False
    governed = owner.verb is not None and owner.verb.infinitive in verbs.AUXILIARIES
    return (bool(clause.link) and not clause.after_pause) or (
        governed and clause.is_in_closing_verbs(len(clause.words) - 1)
    )


def interrupts(between: Clause, clause: Clause) -> bool:
    """Whether a subject still holds after the clause `between`, as in "you say that it works, and do nothing"."""
    if between.is_introduced or between.is_infinitival:
        return True
    return not between.infinitives and (bool(clause.link) or between.lower(0) not in ("der", "die", "das"))


def continued_verb(previous: Clause, clause: Clause, owner: Owner) -> tuple[Word, Verb] | None:
    """The owner's next finite verb.

    *Gehen* is one in *Sie kommen und gehen* ("you come and go"), but an infinitive after *Sie können* ("you can").
    """
    if owner.verb_last:
        place = None if clause.is_infinitival else last_verb(clause, 0, owner.address)
        if place is not None and owner.address is not Address.DU and _has_own_subject(clause, place):
            return None
    else:
        place = 0 if _opens_with_verb(previous, clause, owner) else None
    guess = owner.address is Address.DU or (owner.verb_last and owner.address is Address.SIE)
    verb = None if place is None else verbs.finite(clause.verb(place), owner.address, guess)
    return None if place is None or verb is None else (clause.words[place], verb)


def has_own_modal(earlier: Clause, later: Clause, english: English) -> bool:
    """Whether a modal governs only the later clause: *weil Sie hier wohnen und nicht gehen können* ("cannot leave")."""
    if later.has(_NEGATIONS) and not earlier.has(_NEGATIONS):
        return earlier.lowers[-1] not in later.lowers
    modals = english.indexes(*_ENGLISH_MODALS)
    return len(modals) == 1 and english[modals[0] - 1] in ("and", "but", "or")


def _has_own_subject(clause: Clause, place: int) -> bool:
    """Another finite verb shows one, and so does a noun beside an intransitive verb: "the children sleep"."""
    if clause.infinitives & _INTRANSITIVE and not clause.has(PREPOSITIONS) and any(w.is_noun for w in clause.words):
        return True
    return any(
        verbs.is_finite(clause.verb(other)) and not clause.is_in_closing_verbs(other) and not clause.is_attribute(other)
        for other in range(place)
    )


def _opens_with_verb(previous: Clause, clause: Clause, owner: Owner) -> bool:
    word = clause.verb(0)
    verb = verbs.finite(word, owner.address, guess=owner.address is Address.DU and word.endswith("st"))
    if verb is None or clause.lower(1) in NOMINATIVES or (clause.words[1:2] and clause.words[1].text == "Sie"):
        return False
    if not verb.can_open_clause and len(clause.words) > 1:
        return False
    if owner.address is Address.DU and not verbs.fits_er(word):
        return True
    if not clause.link and len(previous.words) == 2 and previous.lower(1) == "sie" and previous.infinitives & _QUOTING:
        return False  # an aside: wie viele, sagten Sie, sind hier? ("how many did you say are here?")
    if word in DETERMINERS and clause.is_attribute(0):
        return False
    if (
        not clause.link
        and owner.verb is not None
        and clause.lower(1) in SUBJECT_PRONOUNS | word_set("die das der alle")
    ):
        return False
    awaits_closing_verb = owner.verb is not None and owner.verb.infinitive in verbs.AUXILIARIES | {"lassen"}
    closed = previous.is_in_closing_verbs(len(previous.words) - 1) or not previous.infinitives - verbs.AUXILIARIES
    return not (awaits_closing_verb and closed and clause.is_in_closing_verbs(0) and word not in verbs.MODALS)


def joint_verb(clauses: Sequence[Clause], index: int, subject: Subject) -> Predicate | None:
    """The plural verb of "you" and a second subject: *du und Tom seid* ("you and Tom are")."""
    clause = clauses[index]
    address = Address.SIE if subject.address is Address.SIE else Address.IHR
    if (
        index
        and subject.place == 0
        and clause.link == "und"
        and not clause.after_pause
        and _is_partner(clauses[index - 1])
    ):
        return _plural_verb(clause, address, clauses[index - 1].is_introduced)
    if subject.place != len(clause.words) - 1 or index + 1 == len(clauses):
        return None
    partner = clauses[index + 1]
    named = partner.is_noun(0) or partner.lower(0) in DETERMINERS | {"er"}
    if partner.link != "und" or partner.after_pause or not named:
        return None
    if verb := verbs.finite(clause.verb(subject.place - 1), address):
        return None if partner.has_early_verb else Predicate(clause.words[subject.place - 1], address, verb, True)
    return None if subject.verb else _plural_verb(partner, address, subject.verb_last)


def _is_partner(clause: Clause) -> bool:
    """Whether a verbless clause names someone. *Ein Wort und ihr seid tot* ("one word and…") has a condition."""
    named = clause.words[-1].text[0].isupper() and clause.lowers[-1] not in _REPLIES and not clause.has(_CONDITIONS)
    return named and not clause.lowers[0].isdigit() and not clause.infinitives and not clause.has(PREPOSITIONS)


def _plural_verb(clause: Clause, address: Address, verb_last: bool) -> Predicate | None:
    for place in [last_verb(clause, 1, address)] if verb_last else range(1, len(clause.words)):
        if place is not None and (verb := verbs.finite(clause.verb(place), address)):
            return Predicate(clause.words[place], address, verb, True)
    return None


def without_subject(sentence: Sentence, clause: Clause) -> Predicate | None:
    """A verb that can only be for *du*, which speech has dropped or slurred: *hast recht*, *kannste* ("can you")."""
    if clause.has(SURE_SUBJECTS) or clause.link:
        return None
    for place, word in enumerate(clause.words[:3]):
        slurred = word.as_verb.endswith("ste") and word.as_verb not in verbs.LOOKALIKES
        slurred = word.as_verb in _SLURRED or (slurred and not verbs.readings(word.as_verb))
        form = word.as_verb[:-1] if slurred else word.as_verb
        verb = verbs.finite(form, Address.DU) if slurred or (not place and clause is sentence.clauses[0]) else None
        if verb and (slurred or len(verbs.readings(form)) == 1) and verb.infinitive in _SAID_BRIEFLY:
            return Predicate(word, Address.DU, verb, dropped="after" if slurred or sentence.is_question else "before")
    return None


def is_done_to_you(english: English) -> bool:
    """Whether an English infinitive has "you" as its object, so that another does it: "a taxi to fetch you"."""
    return bool(_DONE_TO_YOU.search(english.text)) and not english.says("yourself", "yourselves")


def is_controlled(main: Clause, infinitival: Clause, is_subject: bool, is_object: bool) -> bool:
    """Whether the addressee, as the main clause's subject or object, does what the infinitive says.

    So in "try to sit down" and "I ask you to sit down", but not in "you asked me to fetch you".
    """
    if is_subject:
        purpose = infinitival.lower(0) in ("um", "ohne", "statt", "anstatt")
        purpose &= main.infinitives.isdisjoint(("geben", "lassen"))  # "give me time to check it for you"
        return purpose or not main.has(_OTHER_PEOPLE) or bool(main.infinitives & _PROMISING)
    return is_object and (bool(main.infinitives & _URGING) or (main.has(word_set("es")) and not main.has(NOMINATIVES)))
