"""The English "it", "they" and "one" in each gender, for the context to choose from: *Weź go*, *Weź ją*, *Weź je*."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from subtrans.grammar.english import says_he, says_she
from subtrans.grammar.pl.government import governed_case
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading, inflect, table
from subtrans.grammar.pl.people import Change, instead
from subtrans.grammar.pl.phrases import follows_noun, modifies_noun, phrase_after, preposition_before
from subtrans.grammar.pl.predicates import adjective_form, has_copula
from subtrans.grammar.pl.subjects import has_own_subject

_IT = re.compile(r"\b(?:it|its|itself)\b", re.IGNORECASE)
_THEY = re.compile(r"\b(?:they|them|ones|these|those)\b", re.IGNORECASE)
_ONE = re.compile(r"(?<!\bno )\bone\b", re.IGNORECASE)
_GENDERS = {"sg": ("m3", "f", "n"), "pl": ("m1", "f")}
_POSSESSIVES = {"m3": "jego", "f": "jej", "n": "jego"}
_IMPERSONAL = table("trzeba można warto należy wolno")

Form = Callable[[str], str | None]
"""A word in a gender."""


def thing_variants(clauses: list[Clause], source: str) -> list[list[Change]]:
    """For each number, every word that stands for the thing in each gender; then each clause's words alone."""
    variants: list[list[Change]] = []
    for number, genders in _GENDERS.items():
        groups = [forms for clause in clauses if (forms := list(_forms(clause, number, source)))]
        together = [pair for forms in groups for pair in forms]
        for forms in (together, *(groups if 1 < len(groups) <= 3 else ())):
            variants += ([c for word, form in forms for c in instead(word, form(gender))] for gender in genders)
    return variants


def _forms(clause: Clause, number: str, source: str) -> Iterator[tuple[Word, Form]]:
    says_pronoun = bool((_IT if number == "sg" else _THEY).search(source))
    says_one = bool(_ONE.search(source)) if number == "sg" else says_pronoun
    is_subject = says_pronoun and _is_about_thing(clause, number, source)
    for word in clause.words:
        if says_pronoun and (form := _pronoun(word, number, source)):
            yield word, form
        elif is_subject and word.as_verb and word.has("gendered", "ter", number):
            yield word, partial(word.as_verb.inflect, word.as_verb.pos, "ter", number)
        elif (is_subject and has_copula(clause) and word.has("nom") and word.lower != "to") or says_one:
            if form := _adjective(word, number):
                yield word, form
        elif says_pronoun and number == "sg" and _is_object_to(word):
            yield word, lambda gender: {"m3": "go", "f": "ją", "n": "je"}[gender]


def _is_persons(reading: Reading | None, source: str) -> bool:
    """Whether the English has a "he" or a "she" that the word may stand for."""
    if reading is None or not reading.has("sg"):
        return False
    return (reading.has("m1") and says_he(source)) or (reading.has("f") and says_she(source))


def _pronoun(word: Word, number: str, source: str) -> Form | None:
    preposition = preposition_before(word)
    readings = word.all("ppron3", number)
    if (
        not readings
        or _is_persons(readings[0], source)
        or (word.lower[:2] == "ni" and not preposition and not word.has("inst"))
    ):
        return None
    if word.lower in ("jego", "jej") and (preposition or (phrase_after(word) and "its" in source.lower())):
        return _POSSESSIVES.get
    if word.lower == "ich" and phrase_after(word) and "their" in source.lower():
        return None
    cases = tuple(case for case in CASES if any(reading.has(case) for reading in readings))
    case = governed_case(word, cases)
    if case == "nom":
        return partial(inflect, "on:S", case, number)
    return partial(inflect, "on:S", case, number, *(("praep", "akc") if preposition else ("npraep", "nakc")))


def _is_about_thing(clause: Clause, number: str, source: str) -> bool:
    """A third-person verb whose subject is *on* or is left out: *Była zepsuta*."""
    verb = clause.verb
    if verb is None or not verb.has("ter", number) or (verb.has("gendered") and _is_persons(verb.as_verb, source)):
        return False
    if any(word.has("ppron3", "nom", number) for word in clause.words):
        return True
    lowers = {word.lower for word in clause.words}
    if not verb.has("gendered") and (says_he(source) or says_she(source)) and number == "sg":
        return False
    is_impersonal = (
        verb.has("n", "sg") and verb.lower == "było" and not any(w.has("adjective", "nom", "n") for w in clause.words)
    )
    has_stand_in = not lowers.isdisjoint(
        ("to", "co", "coś", "nic", "wszystko", "pan", "pani", "który", "która", "które")
    )
    return not (has_own_subject(clause) or has_stand_in or is_impersonal or lowers & _IMPERSONAL)


def _adjective(word: Word, number: str) -> Form | None:
    """An adjective with no noun: *ten czerwony*."""
    readings = word.all("adjective", number)
    if not readings or word.lower in ("ci", "ma") or modifies_noun(word):
        return None
    if word.lower == "to" and not (word.next and word.next.has("adjective", "n", "sg")) and word.next is not None:
        return None
    if follows_noun(word):
        return None
    verb = word.clause.verb
    cases = tuple(case for case in CASES[:-1] if any(reading.has(case) for reading in readings))
    is_nominative = "nom" in cases and not preposition_before(word) and (verb is None or verb.has("ter"))
    case = "nom" if is_nominative else governed_case(word, tuple(c for c in cases if c != "nom") or cases)
    reading = next((reading for reading in readings if reading.has(case)), readings[0])
    return partial(adjective_form, reading, case, number)


def _is_object_to(word: Word) -> bool:
    """*Weź to*: "it" as a plain object."""
    verb = word.clause.verb
    follows_verb = verb is not None and verb.index < word.index and not verb.has("ter") and not has_copula(word.clause)
    has_noun = modifies_noun(word) or spelling(word.next) == "wszystko"
    return word.lower == "to" and follows_verb and not preposition_before(word) and not has_noun
