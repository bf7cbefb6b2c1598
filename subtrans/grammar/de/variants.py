"""English "it" and "one" in each of German's genders, for a scorer to choose among."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence, Word
from subtrans.grammar.de.lexicon import (
    ACCUSATIVE_PREPOSITIONS,
    ADVERBS,
    DETERMINERS,
    NOMINATIVES,
    PREPOSITIONS,
    TWO_WAY_PREPOSITIONS,
)
from subtrans.grammar.de.uses import Use
from subtrans.grammar.protocol import Referent
from subtrans.grammar.words import combinations
from subtrans.support.word_sets import word_set

_MASCULINE, _FEMININE, _NEUTER = _GENDERS = range(3)
_GENDER_NAMES = ("masculine", "feminine", "neuter")
_Row = tuple[str, str, str]
_IT: tuple[_Row, _Row] = (("er", "sie", "es"), ("ihn", "sie", "es"))
_TO_IT: _Row = ("ihm", "ihr", "ihm")
_ONE = tuple(((stem + "er", stem + "e", stem + "s"), (stem + "en", stem + "e", stem + "s")) for stem in ("ein", "kein"))
_SPELLINGS = {"eines": "eins", "keines": "keins", "das": "es"}
_ITS = re.compile(r"(sein|ihr)(e[mnrs]?|)")
_PEOPLE = {"er": "he", "ihn": "him", "ihm": "him", "sein": "his", "sie": "she her they them", "ihr": "her their"}

_IMPERSONAL_VERBS = word_set("regnen schneien donnern blitzen handeln")
_IMPERSONAL_WORDS = word_set("leid spät zeit uhr eilig egal soweit")
_ANTICIPATED = word_set("dass ob wie was warum")


@dataclass(frozen=True, slots=True)
class _Slot:
    """A pronoun, its gender, and the rows (one for each case that it may have) that give its other forms."""

    word: Word
    genders: tuple[int, ...]
    rows: tuple[_Row, ...]


def pronoun_variants(sentences: Sequence[Sentence], addressee: Sequence[Use], english: English) -> Iterator[list[Edit]]:
    """Pronouns of one gender change together: *er hat seinen Preis*, *sie hat ihren Preis* ("it has its price")."""
    slots = _open_slots(sentences, addressee, english)
    shown = {slot.genders[0] for slot in slots if len(slot.genders) == 1} or {slot.genders[0] for slot in slots}
    each = [
        combinations([_alternatives(slot, new) for slot in slots if old in slot.genders])
        for old in sorted(shown)
        for new in _GENDERS
        if new != old
    ]
    return (edits for rank in zip_longest(*each) for edits in rank if edits)


def pronouns(sentences: Sequence[Sentence], addressee: Sequence[Use], english: English) -> Iterator[Referent]:
    """The genders that those pronouns have as they stand."""
    slots = _open_slots(sentences, addressee, english)
    return (Referent(frozenset(_GENDER_NAMES[gender] for gender in slot.genders), plural=False) for slot in slots)


def _open_slots(sentences: Sequence[Sentence], addressee: Sequence[Use], english: English) -> list[_Slot]:
    taken = {use.word.start for use in addressee}
    return [slot for sentence in sentences for slot in _slots(sentence, english) if slot.word.start not in taken]


def _alternatives(slot: _Slot, gender: int) -> list[list[Edit]]:
    return [[slot.word.replace(form)] for form in dict.fromkeys(row[gender] for row in slot.rows)]


def _is_a_person(word: str, english: English) -> bool:
    """Whether the English has a "he", "her" or "they" that accounts for the word."""
    owner = _ITS.fullmatch(word)
    return english.says(*word_set(_PEOPLE.get(owner[1] if owner else word, "")))


def _slots(sentence: Sentence, english: English) -> Iterator[_Slot]:
    it, its, one = (english.says(word) for word in ("it", "its", "one"))
    for index, clause in enumerate(sentence.clauses):
        for place, word in enumerate(clause.words):
            if word.is_capital or word.text.lower() != word.lower or _is_a_person(word.lower, english):
                continue
            slot = (its and _its(clause, place)) or (one and _one(clause, place)) or (it and _it(clause, place))
            if word.lower == "das" and it and not english.says("that", "this", "which", "what"):
                slot = None if clause.leads_to_noun(place) or (index and not place) else _in_rows(clause, place, _IT)
            following = sentence.clauses[index + 1 : index + 2]
            if slot and not (word.lower in ("es", "das") and _is_expletive(clause, place, following)):
                yield slot


def _its(clause: Clause, place: int) -> _Slot | None:
    found = _ITS.fullmatch(clause.lowers[place])
    if not found or not clause.leads_to_noun(place):
        return None
    row = "sein" + found[2], "ihr" + found[2], "sein" + found[2]
    return _Slot(clause.words[place], (_MASCULINE, _NEUTER) if found[1] == "sein" else (_FEMININE,), (row,))


def _one(clause: Clause, place: int) -> _Slot | None:
    """ "One" with no noun: *ich habe einen* ("I have one"), but not *einen Hund* ("a dog") or "one of us"."""
    if (
        clause.leads_to_noun(place)
        or clause.lower(place + 1) in ("von", "der")
        or clause.lower(place - 1) in DETERMINERS | PREPOSITIONS - ACCUSATIVE_PREPOSITIONS
    ):
        return None
    return next(filter(None, (_in_rows(clause, place, rows) for rows in _ONE)), None)


def _it(clause: Clause, place: int) -> _Slot | None:
    word = clause.words[place]
    if word.lower == "ihm":
        return _Slot(word, (_MASCULINE, _NEUTER), (_TO_IT,))
    if word.lower == "ihr":
        return None if clause.leads_to_noun(place) else _Slot(word, (_FEMININE,), (_TO_IT,))
    return _in_rows(clause, place, _IT)


def _in_rows(clause: Clause, place: int, rows: tuple[_Row, _Row]) -> _Slot | None:
    form = _SPELLINGS.get(clause.lowers[place], clause.lowers[place])
    fitting = [row for row in rows if form in row]
    if not fitting:
        return None
    if len(fitting) > 1:
        fitting = [rows[case] for case in _cases(clause, place)]
    return _Slot(clause.words[place], (fitting[0].index(form),), tuple(fitting)) if fitting else None


def _cases(clause: Clause, place: int) -> tuple[int, ...]:
    """Whether *es* or *sie* ("it") is the subject (0), the object (1), or either.

    A plural *sie* ("they") is neither.
    """
    others = [word for other, word in enumerate(clause.words) if other != place]
    finite = [word.as_verb for word in others if verbs.is_finite(word.as_verb)]
    governed = clause.lower(place - 1) in ACCUSATIVE_PREPOSITIONS | TWO_WAY_PREPOSITIONS and place > 1
    has_subject = any(word.lower in NOMINATIVES or (word.text == "Sie" and word.is_capital) for word in others)
    if clause.infinitives and clause.infinitives - verbs.MODALS <= verbs.COPULAS and not (governed or has_subject):
        return (0,) if any(map(verbs.fits_er, finite)) else ()
    if governed or has_subject:
        return (1,)
    if not any(map(verbs.fits_er, finite)) and clause.is_introduced and place == 1:
        return (0, 1)
    if not any(map(verbs.fits_er, finite)):
        return () if clause.lowers[place] == "sie" and place == 0 and finite else (1,)
    if place == 0 and not clause.is_infinitival:
        return (0,)
    rival = any(word.is_noun or word.lower in word_set("sie es das jemand niemand ihr") for word in others)
    return (0, 1) if rival or (place == 1 and verbs.fits_er(clause.verb(0))) else (0,)


def _is_expletive(clause: Clause, place: int, following: Sequence[Clause]) -> bool:
    """Whether *es* ("it") stands for no noun: *es gibt* ("there is"), *es regnet* ("it rains")."""
    infinitives = clause.infinitives
    personal = clause.has(NOMINATIVES) or (clause.has(word_set("mir ihm ihr uns")) and "geben" in infinitives)
    if infinitives & _IMPERSONAL_VERBS or clause.has(_IMPERSONAL_WORDS):
        return True
    if (infinitives & word_set("geben gehen") and not personal) or (
        "ankommen" in infinitives and clause.has(word_set("auf darauf"))
    ):
        return True
    if following and (following[0].lower(0) in _ANTICIPATED or following[0].is_infinitival):
        return following[0].lower(0) != "um"
    rest = (
        word for word in clause.words[place + 1 :] if word.lower not in ADVERBS and not verbs.infinitives(word.as_verb)
    )
    first = next(rest, None)
    return infinitives == {"sein"} and first is not None and (first.is_noun or first.lower in DETERMINERS)
