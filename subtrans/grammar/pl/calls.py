"""Vocatives that call someone by a title or rank, such as *panie Nowak* ("Mr Nowak") and *doktorze* ("Doctor")."""

from subtrans.english import English
from subtrans.grammar.pl.line import Clause
from subtrans.grammar.places import Person
from subtrans.support.word_sets import word_set

SHARED_RANKS = word_set(
    """doktor profesor prezydent prezes dyrektor minister kapitan porucznik sierżant generał pułkownik major inspektor
    komisarz detektyw mecenas senator burmistrz kierownik inżynier ambasador premier prokurator oficer szeryf
    gubernator poseł redaktor komendant admirał komandor kanclerz"""
)
"""Ranks that a woman bears in their masculine form, undeclined: *pani doktor* ("Madam Doctor")."""

RANKS = SHARED_RANKS | word_set("sędzia przewodniczący przewodnicząca hrabia hrabina bóg władza agent")
_MAN, _WOMAN = Person("male", "singular"), Person("female", "singular")
_CALLS = {
    **dict.fromkeys(("sir", "mój panie", "drogi panie", "szanowny panie"), _MAN),
    **dict.fromkeys(("panienko", "madame", "droga pani", "szanowna pani"), _WOMAN),
    **dict.fromkeys(("panie i panowie", "szanowni państwo", "drodzy państwo"), Person("mixed", "plural")),
    "panowie": Person("male", "plural"),
    "drogie panie": Person("female", "plural"),
}
_BEFORE_NAME = {"panie": _MAN, "pani": _WOMAN, "panno": _WOMAN}
_GROUPS = word_set("chłopaki dziewczyny dziewczęta dziewczynki dzieci dzieciaki siostry")
_PRAYERS = word_set(
    "pomóc dopomóc wybaczyć przebaczyć odpuścić zmiłować zlitować błogosławić pobłogosławić chronić ratować sprawić dać"
)


def called(clause: Clause) -> Person | None:
    """Whom a clause calls by a title that shows gender: *panie Nowak* ("Mr Nowak"), *panowie* ("gentlemen")."""
    first, *rest = clause.words
    if clause.verb:
        return None
    if person := _CALLS.get(" ".join(word.lower for word in clause.words)):
        return person
    if first.lower in _BEFORE_NAME and rest and all(word.is_name or word.is_form_of(RANKS) for word in rest):
        return _BEFORE_NAME[first.lower]
    return None


def people_called(clauses: list[Clause], source: English) -> list[Person]:
    """Whom the line calls by a title. If the translation has left out a "sir" or "ma'am", the English still has it."""
    if in_polish := [person for clause in clauses if (person := called(clause))]:
        return in_polish
    return [Person(title.gender, "singular") for title in source.titles_called if title.gender]


def calls_several(clause: Clause | None) -> bool:
    """Whether a clause is a vocative for several people: *moi przyjaciele* ("my friends")."""
    if clause is None or clause.verb or not all(word.has("voc", "pl") for word in clause.words):
        return False
    head = clause.words[-1]
    return head.lower in _GROUPS or (head.has("noun", "voc", "pl", "m1") and not head.has("sg"))


def is_prayer(clause: Clause) -> bool:
    """Whether an imperative is said to God, as in *Boże, pomóż mi* ("God, help me"), and not to the addressee."""
    if clause.verb is None or not clause.verb.has("impt", "sg") or not clause.verb.is_form_of(_PRAYERS):
        return False
    return any(near and near.verb is None and near.words[-1].lower == "boże" for near in (clause.before, clause.after))
