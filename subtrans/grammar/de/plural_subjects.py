"""Telling *ihr* as the subject "you" from *ihr* as "her" and "their"."""

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import (
    ADVERBS,
    DETERMINERS,
    GROUP_NOUNS,
    INTRODUCERS,
    OBJECT_PRONOUNS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SUBORDINATORS,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.subjects import Subject, has_subject, locate_verb
from subtrans.support.word_sets import word_set

_GIVING = word_set("gehören fehlen passen schmecken stehen reichen tun sagen zeigen bringen scheinen")
_IMPERSONAL = word_set("sein werden gehen grauen fehlen")
_RIVALS = word_set("es sie etwas was nichts alles jemand niemand")
_SHE = word_set("she her hers their its")


def plural_subject(clause: Clause, place: int, verb_last: bool, english: English, plural_line: bool) -> Subject | None:
    """*Ihr* is "you" if a verb agrees with it and with nothing else.

    So in *was macht ihr?* ("what are you doing?"), but not in *was macht ihr Vater?* ("what is her father doing?").
    In a `plural_line`, which has a sure plural "you", the English needs none.
    """
    if clause.lowers[1:] == ("ich", "ihr", "wäre"):
        return Subject(Address.IHR, place, None, None, True)
    if clause.lowers[: place + 2] == ("weder", "ihr", "noch") and clause.has_nominative:
        return Subject(Address.IHR, place, None, None, False)
    if clause.follows_preposition(place) or _is_ordered_for_her(clause, place, english):
        return None
    only_you = _says_only_you(english)
    if only_you and _is_compared(clause, place):
        return Subject(Address.IHR, place, None, None, False)
    subject = None if clause.has_nominative else locate_verb(clause, place, Address.IHR, verb_last)
    if subject is None or subject.verb_place is None:
        alone = subject if subject and _stands_alone(clause, place, only_you, english) else None
        return _beside_its_verb(clause, place) or alone
    return _with_verb(clause, subject, clause.verb(subject.verb_place), english, plural_line)


def _with_verb(clause: Clause, subject: Subject, word: str, english: English, plural_line: bool) -> Subject | None:
    """The subject, unless its verb, `word`, fits a third person too and the clause may have one."""
    place = subject.place
    is_listed = subject.verb is not None and subject.verb.is_listed
    if (is_listed and not verbs.fits_er(word) and not verbs.is_participle(word)) or clause.lower(place + 1) == "euch":
        return subject
    if is_listed and _follows_object(clause, subject, english, plural_line):
        return subject
    if is_listed and english and not english.says(*_SHE) and _has_no_rival(clause, subject):
        return subject
    if _has_other_singular_subject(clause, subject) or (
        english.says(*_SHE, "he", "it", "they")
        and not english.says("you")
        and not (english.says("your") and not clause.leads_to_noun(place))
    ):
        return None
    polite_owner = clause.words[place].is_capital and clause.leads_to_noun(place)
    if polite_owner or not (verbs.readings(word) or _says_only_you(english)):
        return None
    is_addressed = english.says_you or english.drops_you or (plural_line and english and not english.says("they"))
    if is_addressed and not english.says(*_SHE):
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


def _says_only_you(english: English) -> bool:
    return (english.says("you") or english.drops_you) and not english.says(*_SHE)


def _is_ordered_for_her(clause: Clause, place: int, english: English) -> bool:
    """True of *Helft ihr!* ("Help her!")."""
    is_order = place == 1 and bool(english.orders) and bool(verbs.order(clause.verb(0), Address.IHR))
    return is_order and english.says("her") and not english.has_you_as_subject


def _is_compared(clause: Clause, place: int) -> bool:
    """True of *ich kann wie ihr singen* ("I can sing like you"), where the verb has another subject."""
    if not place or clause.lower(place - 1) not in ("wie", "als") or clause.leads_to_noun(place):
        return False
    return not any(verbs.finite(word.as_verb, Address.IHR) for word in clause.words[place:]) and (
        place > 1 or not any(verbs.fits_er(word.as_verb) for word in clause.words)
    )


def _beside_its_verb(clause: Clause, place: int) -> Subject | None:
    """A verb that fits nobody else settles it, even where a comma is missing: *wie ich sehe habt ihr* ("you have")."""
    for near in (place - 1, place + 1):
        if verbs.fits_only_ihr(clause.verb(near)):
            return Subject(Address.IHR, place, near, verbs.finite(clause.verb(near), Address.IHR), False)
    return None


def _has_no_rival(clause: Clause, subject: Subject) -> bool:
    """Whether nothing but *ihr* could be the subject. A pronoun that follows it is an object."""
    if clause.leads_to_noun(subject.place) or not clause.infinitives.isdisjoint(_IMPERSONAL):
        return False
    if subject.verb_last and subject.place == 1 and clause.lower(2) in ("es", "sie", "ihn"):
        return True
    is_whole = clause.after_pause and not clause.link and clause.lower(0) not in INTRODUCERS - SUBORDINATORS
    is_governed = False
    for at, word in enumerate(clause.words):
        is_governed |= word.lower in PREPOSITIONS
        if not is_governed and (word.is_noun or word.lower in _RIVALS or word.lower in DETERMINERS - {"ihr"}):
            return False
        if not at and subject.verb_place == 1 and subject.place == 2 and not word.lower.endswith("lich"):
            is_whole &= word.lower in ADVERBS
    return is_whole and subject.verb_place != 0


def _follows_object(clause: Clause, subject: Subject, english: English, plural_line: bool) -> bool:
    """Whether the noun before the verb is an object: *das Geld bekommt ihr morgen* ("you get the money tomorrow")."""
    is_inverted = subject.verb_place == subject.place - 1 and clause.is_noun(subject.place - 2)
    may_be_her = clause.leads_to_noun(subject.place) or not clause.infinitives.isdisjoint(_GIVING)
    is_addressed = english.has_you_as_subject or (plural_line and bool(english))
    return is_inverted and is_addressed and not may_be_her and not english.says(*_SHE)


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
