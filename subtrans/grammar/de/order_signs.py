"""Where an imperative may stand, and which verbs make one."""

import re

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.lexicon import (
    INTRODUCERS,
    OPENERS_OF_PHRASES,
    PREPOSITIONS,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.word_lists import read_words
from subtrans.support.word_sets import word_set

_LEAD_INS = word_set("bitte also dann jetzt nun so ja nein ach oh hey he na okay ok los deshalb danach zuerst")
NEVER_ORDERED = verbs.MODALS | word_set(
    "wissen brauchen kennen meinen heißen scheinen klingen gehören verdienen "
    "gelten passieren geschehen dauern fehlen gefallen schmecken existieren bedeuten"
)
# Verbs that mostly state something, with the English orders that they translate when they do not.
RARELY_ORDERED = {
    "haben": word_set("have be worry fear enjoy take"),
    "werden": word_set("get become be grow"),
    "bekommen": word_set("get"),
    "kriegen": word_set("get"),
    "erhalten": word_set("get"),
    "verstehen": word_set("understand get"),
    "sehen": word_set("look see watch check make take behold"),
    "finden": word_set("find figure get"),
    "sterben": word_set("die"),
    "verlieren": word_set("lose waste"),
}
WISHED = word_set("angst geduld mitleid erbarmen vertrauen spaß dank mut nachsicht verständnis schönen schöne schönes")
_BEFORE_A_QUESTION = word_set("sagen entschuldigen verzeihen erzählen hören schauen kommen warten raten gucken")
_BRIEF = word_set("sie mir uns mal bitte doch schon zu her")
_TAGS = word_set("ja okay ok klar verstanden gut einverstanden bitte")
URGING = word_set("bitte doch mal lieber ruhig")
NOT_NAMES = OPENERS_OF_PHRASES | INTRODUCERS | verbs.LOOKALIKES
HOMOGRAPHS = frozenset(read_words(__package__, "homographs"))
SUGGESTS = re.compile(
    r"\b(?:why (?:don['’]t|not)|how about|(?:will|would|could|can|won['’]t|want|need|suggest|beg) you)\b", re.IGNORECASE
)


def opening(clause: Clause, english: English) -> int:
    """The index at which an imperative would stand: after *bitte* ("please"), a name that is called, and the like."""
    first, second = clause.lower(0), clause.verb(1)
    place = 0
    if english[0] == first and clause.words[0].starts and first not in NOT_NAMES and not verbs.infinitives(first):
        only_orders = verbs.order(second, Address.DU) and not verbs.is_finite(second) and second not in HOMOGRAPHS
        place = int(bool(only_orders) or (english.words[1:2] == [","] and bool(english.orders)))
    while clause.lower(place) in _LEAD_INS:
        place += 1
    return place


def is_asked(sentence: Sentence, clause: Clause, infinitive: str) -> bool:
    """Whether the question mark belongs to this clause, as it does not in "Tell me, where is he?" or "Go, okay?"."""
    last = sentence.clauses[-1]
    if not sentence.is_question or last is clause:
        return sentence.is_question
    if len(last.words) == 1 and last.lowers[0] in _TAGS:
        return False
    is_joined = bool(clause.link) and clause is not sentence.clauses[0]
    brief = (
        infinitive in _BEFORE_A_QUESTION
        and not is_joined
        and set(clause.lowers[1 + (clause.lower(0) in _LEAD_INS) :]) <= _BRIEF
    )
    return not brief and not is_letting(clause)


def is_letting(clause: Clause) -> bool:
    """True of *Lassen Sie uns gehen* ("Let us go")."""
    return clause.lower(clause.lower(0) in _LEAD_INS) in ("lassen", "lasst") and clause.has(word_set("uns mich"))


def opens_sentence(sentence: Sentence, clause: Clause) -> bool:
    """Whether only names and exclamations stand before a clause, so that a statement could not start with its verb."""
    before = sentence.clauses[: next(at for at, each in enumerate(sentence.clauses) if each is clause)]
    is_call = (len(each.words) < 4 and not each.infinitives and not each.has(PREPOSITIONS) for each in before)
    first = sentence.clauses[0]
    return clause.words[0].starts or ((first.words[0].starts or first.link == "aber") and all(is_call))
