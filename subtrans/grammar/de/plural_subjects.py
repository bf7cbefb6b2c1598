"""Telling *ihr* as the subject "you" from *ihr* as "her" and "their"."""

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import (
    ADVERBS,
    GROUP_NOUNS,
    OBJECT_PRONOUNS,
    PREPOSITIONS,
    QUESTION_WORDS,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.subjects import Subject, has_subject, locate_verb
from subtrans.support.word_sets import word_set

_GIVING = word_set("gehören fehlen passen schmecken stehen reichen tun sagen zeigen bringen scheinen")
_SHE = word_set("she her hers their its")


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
    is_listed = subject.verb is not None and subject.verb.is_listed
    if (is_listed and not verbs.fits_er(word) and not verbs.is_participle(word)) or clause.lower(place + 1) == "euch":
        return subject
    if _has_other_singular_subject(clause, subject) or (
        english.says(*_SHE, "he", "it", "they")
        and not english.says("you")
        and not (english.says("your") and not clause.leads_to_noun(place))
    ):
        return None
    polite_owner = clause.words[place].is_capital and clause.leads_to_noun(place)
    if polite_owner or not (verbs.readings(word) or only_you):
        return None
    if english.says_you and not english.says(*_SHE):
        return subject
    if subject.verb_place == place - 1 and clause.lower(place + 1) in OBJECT_PRONOUNS | {"sie", "ihr"}:
        return subject  # of two pronouns, the subject comes first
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
        return (
            clause.lowers[-1] in GROUP_NOUNS
            or clause.lowers[-1].endswith("innen")
            or (only_you and not english.says("your") and place == 0)
        )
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
