""" "To marry" is a different verb for a man (*ożenić się*) and for a woman (*wyjść za mąż*)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from subtrans.english import English
from subtrans.grammar.pl.line import Word, spelling
from subtrans.grammar.pl.morphology import analyse, first_with
from subtrans.grammar.pl.people import Change, Subject, Wordings, WordPlace
from subtrans.grammar.pl.verbs import verb_form
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

_WOMANS = {"ożenić": "wyjść", "żenić": "wychodzić"}
_MANS = {womans: mans for mans, womans in _WOMANS.items()}
_SPOUSES = {"mną": "mnie", "nim": "niego", "nią": "nią", "kimś": "kogoś", "kim": "kogo"}
_WIVES = {"mnie": "mną", "ciebie": "tobą", "nią": "nią", "kogoś": "kimś", "kogo": "kim"}


def marriage_places(subject: Subject, source: English) -> Iterator[WordPlace]:
    """The verbs for the subject's own marriage, which "I told him to marry" is not."""
    for word in subject.clause.words if subject.role != "we" else ():
        reading = word.as_verb or word.reading("inf")
        if reading is None or (reading.lemma not in _WOMANS and reading.lemma not in _MANS):
            continue
        if reading.has("impt") or (reading.has("inf") and not _is_own_deed(subject.clause.verb)):
            continue
        if rest := _womans_words(word) if reading.lemma in _WOMANS else _mans_words(word, source):
            yield Place(word, subject.role, Person(), partial(_reword, word, reading.lemma, subject, rest))


def _is_own_deed(verb: Word | None) -> bool:
    return verb is not None and verb.is_form_of(word_set("chcieć móc musieć mieć powinien zamierzać planować"))


def _womans_words(verb: Word) -> list[Change]:
    """The changes around the verb: *się* goes, and *za mąż* or *za* with the spouse comes.

    There are none if the spouse is a noun or a name, which would have to be declined.
    """
    words = verb.clause.words
    reflexive = [Change(word, "") for word in words if word.lower == "się"]
    preposition = next((word for word in words if word.lower in ("z", "ze")), None)
    if preposition is None:
        return reflexive and [*reflexive, Change(verb, "za mąż", "after")]
    spouse = preposition.next
    if spouse is None or spouse.lower not in _SPOUSES or _is_described(spouse):
        return []
    return reflexive and [*reflexive, Change(preposition, "za"), Change(spouse, _SPOUSES[spouse.lower])]


def _mans_words(verb: Word, source: English) -> list[Change]:
    """The changes around the verb, but for its *się*. Only the English shows that *wyjść za nią* is "to marry her"."""
    for word in verb.clause.words:
        spouse = word.next
        if word.lower != "za" or spouse is None or _is_described(spouse):
            continue
        if spouse.lower == "mąż" and spelling(spouse.next) != "za":
            return [Change(word, ""), Change(spouse, "")]
        if spouse.lower in _WIVES and source.says("marry", "married", "marrying"):
            return [Change(word, "ze" if spouse.lower == "mnie" else "z"), Change(spouse, _WIVES[spouse.lower])]
    return []


def _is_described(spouse: Word) -> bool:
    """Whether an adjective follows "someone", and would have to be declined too."""
    return spouse.lower in ("kimś", "kogoś") and spouse.next is not None and spouse.next.has("adjective")


def _reword(verb: Word, lemma: str, subject: Subject, rest: list[Change], target: Person) -> Wordings:
    other = {"female": _WOMANS, "male": _MANS}.get(target.gender or "", {}).get(lemma)
    infinitive = first_with(analyse(other), "inf") if other and target.number != "plural" else None
    if infinitive is None:
        return []
    form = verb_form(verb, replace(verb.as_verb, lexeme=infinitive.lexeme), subject, target) if verb.as_verb else other
    return [[Change(verb, f"{form} się" if lemma in _MANS else form), *rest]] if form else []
