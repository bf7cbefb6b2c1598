"""Formal imperatives, which are spelled like questions and statements: *gehen Sie* ("go", "you go")."""

from itertools import pairwise

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.order_signs import (
    NEVER_ORDERED,
    RARELY_ORDERED,
    SUGGESTS,
    URGING,
    WISHED,
    is_asked,
    is_letting,
    opening,
    opens_sentence,
)
from subtrans.grammar.de.subjects import Subject
from subtrans.support.word_sets import word_set


def is_polite_order(sentence: Sentence, clause: Clause, subject: Subject, english: English, earlier: int) -> bool:
    """Whether a verb before *Sie* is an imperative, given the number of `earlier` ones in the sentence.

    *Gehen Sie* is "go!", but also "are you going?" and, after a subordinate clause, "you go".
    """
    verb = subject.verb
    if verb is None or subject.verb_place != subject.place - 1 or subject.verb_place != opening(clause, english):
        return False
    if clause.lower(subject.verb_place) == "seien":
        return True
    if verb.tense != verbs.PRESENT or verb.infinitive in NEVER_ORDERED | {"sein"}:
        return False
    if is_asked(sentence, clause, verb.infinitive):
        asks = english.has_you_as_subject or english.drops_you
        return bool(english.orders) and not asks and clause is not sentence.clauses[-1]
    if verb.infinitive in RARELY_ORDERED:
        return _is_rare_order(sentence, clause, verb.infinitive, english)
    if (
        len(english.orders) > earlier
        or clause.has(word_set("bitte"))
        or clause.lowers[2:] == ("mal",)
        or clause.lowers == ("hören", "sie", "zu")
    ):
        return True
    if not english.has_you_as_subject and (
        not english or english.may_order or (not subject.verb_place and not _follows_condition(sentence, clause))
    ):
        return True
    if len(sentence.clauses[0].words) == 1 and sentence.clauses[0].lowers[0] in ("also", "dann", "jetzt"):
        return False
    goes_on = clause.link in ("und", "oder") or not (subject.verb_place or _follows_condition(sentence, clause))
    if (earlier > 0 and goes_on) or is_letting(clause):
        return True
    if subject.verb_place:
        return clause.has(word_set("mal")) or (bool(SUGGESTS.search(english.text)) and clause.has(URGING))
    return opens_sentence(sentence, clause) and not _asks_for_answer(english)


def _follows_condition(sentence: Sentence, clause: Clause) -> bool:
    """A statement starts with its verb after a subordinate clause: *wenn es regnet, bleiben Sie* ("you stay")."""
    return any(later is clause and earlier.is_introduced for earlier, later in pairwise(sentence.clauses))


def _asks_for_answer(english: English) -> bool:
    """True of "Do you see it", with or without its question mark, but not of "Why don't you sit down?"."""
    return english.asks_you and not SUGGESTS.search(english.text)


def _is_rare_order(sentence: Sentence, clause: Clause, infinitive: str, english: English) -> bool:
    if clause.lowers == ("sehen", "sie") and english and not sentence.is_exclamation:
        return english.says("look", "behold", "watch") and not english.says("see")  # else it is "you see"
    if clause.has(word_set("bitte")) or not RARELY_ORDERED[infinitive].isdisjoint(english.orders):
        return True
    opens = clause.lower(0) == infinitive and not _asks_for_answer(english)
    if infinitive == "haben":
        return clause.has(WISHED) and opens
    if (
        infinitive == "sehen"
        and opens
        and (clause.lower(2) in ("sich", "doch", "mal", "nur", "zu") or sentence.is_exclamation)
    ):
        return True
    if english:
        return not english.says("you")
    return clause is sentence.clauses[0] and opens and len(clause.words) > 2
