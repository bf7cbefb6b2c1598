"""When an informal "you" is stressed: *ty* is then spoken, and *cię* and *ci* become *ciebie* and *tobie*."""

from subtrans.grammar.pl.conjunctions import CONJUNCTIONS, QUESTION_WORDS
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.phrases import nouns, preposition_before
from subtrans.support.word_sets import word_set

_BEFORE_OBJECT = word_set("i a ani tylko nawet niż jak lub albo oraz właśnie także")
_AFTER_OBJECT = word_set("też także również samego samą obu")
_VERBLIKE = word_set("żal szkoda trzeba potrzeba wolno twarzy imię co")
_BEFORE_SUBJECT = word_set("a tylko nawet właśnie ani przynajmniej akurat albo ależ")
_AFTER_SUBJECT = word_set("też także również i lub albo zaś natomiast dwaj dwie dwoje trzej trzy troje jeden jedna")
_COURTESIES = word_set("pozwolić wybaczyć darować żartować")
"""Verbs that follow *pan* out of habit: *Pan pozwoli* ("Allow me")."""


def is_stressed_object(word: Word, case: str) -> bool:
    """Whether "you" needs its long form, as it does after a preposition, first in a clause, and in a contrast."""
    before = spelling(word.previous)
    if word.next and (before == "jak" or (before == "niż" and word.next.lower == "się")):
        return False
    if before == "i" and word.previous is word.clause.words[0] and word.next is word.clause.verb:
        return word.next is None
    if preposition_before(word) or word.previous is None or before in _BEFORE_OBJECT:
        return True
    has_verb = word.clause.verb or word.previous.has("ger") or any(map(_is_verblike, word.clause.words))
    return not has_verb or spelling(word.next) in _AFTER_OBJECT or _is_joined(word) or _cannot_lean(word, case)


def _is_verblike(word: Word) -> bool:
    return word.has("inf") or word.has("imps") or word.has("adv") or word.lower in _VERBLIKE


def _is_joined(word: Word) -> bool:
    """Whether "and" joins a second object to the pronoun: *ciebie i twoją siostrę* ("you and your sister")."""
    second = word.next.next if word.next and word.next.lower in ("i", "ani") else None
    if second and spelling(word.next) == "ani":
        return second.has("ppron3") or second.is_name or second.lower.startswith(("nik", "two"))
    return second is not None and second.clause is word.clause and not second.has("inf") and second.as_verb is None


def _cannot_lean(word: Word, case: str) -> bool:
    """Whether the short form would jar: *cię* after *się*, or either form last in a clause and away from its verb."""
    previous, verb = word.previous, word.clause.verb
    assert previous is not None
    if previous.lower == "się":
        return case != "dat"
    if verb is None or word is not word.clause.words[-1] or previous.has("inf") or previous.has("ger"):
        return False
    if previous is verb:  # unstressed, it would stand before the verb: *zanim cię poznałem* ("before I met you")
        return case != "dat" and spelling(verb.previous) in ("zanim", "odkąd", "kiedy", "gdy")
    return previous.lower in ("to", "wszystko", "tam") or (bool(nouns(previous)) and not previous.has("adjective"))


def is_stressed_subject(title: Word, verb: Word) -> bool:
    """Whether a *pan* before its verb is emphatic, and so must become *ty* and not be dropped."""
    before, after = spelling(title.previous), spelling(title.next)
    lead = [word.lower for word in title.preceding()]
    is_asked = not QUESTION_WORDS.isdisjoint(lead)
    if before == "nawet" and after == "nie":  # "you don't even"
        return False
    if (before in _BEFORE_SUBJECT and not is_asked) or after in _AFTER_SUBJECT or _is_cleft(title):
        return True
    if lead[::-1] in (["a", "teraz"], ["za", "kogo", "się"]) or (lead == ["kogo", "za"] and after == "się"):
        return True
    if before == "czy":
        return after == "w" and spelling(title.next and title.next.next) == "ogóle"
    if title.opens_sentence and (after in ("tu", "tutaj") or _names_doer(title, verb)):
        return True
    return CONJUNCTIONS.issuperset(lead) and _has_opposite(title.clause)


def _is_cleft(title: Word) -> bool:
    """True of *to pan zaczął* ("it was you who began"), but not where *to* is "then" or follows a preposition."""
    lead = title.previous
    if lead is None or lead.lower != "to" or preposition_before(lead):
        return False
    return title.clause.before is None or spelling(lead.previous) in ("że", "bo", "ale", "teraz", "najpierw", "wpierw")


def _names_doer(title: Word, verb: Word) -> bool:
    """Whether a short statement only says who: *Pan płaci* ("You are paying"), *Pan to zrobił* ("You did it")."""
    if verb.next or verb.question_mark or title.clause.after or verb.is_form_of(_COURTESIES):
        return False
    return all(word is verb or word.lower in ("to", "mi", "mu", "nam", "go", "ją") for word in title.following())


def _has_opposite(clause: Clause) -> bool:
    """Whether the clause is set against one about "me": *pan gotuje, a ja zmywam* ("you cook and I wash up")."""
    others = (near for near in (clause.before, clause.after) if near)
    return any(word.lower in ("ja", "my") for near in others for word in near.words[:2] if not _reports(near))


def _reports(clause: Clause) -> bool:
    """Whether a clause only leads in to the next, as "I know that" does."""
    return clause.after is not None and clause.after.words[0].lower in ("że", "żeby", "aby", "by")
