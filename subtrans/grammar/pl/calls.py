"""Vocatives that call someone by a title or rank, such as *panie Nowak* ("Mr Nowak") and *doktorze* ("Doctor")."""

from collections.abc import Iterator
from functools import partial

from subtrans.english import English
from subtrans.grammar.pl.address import you
from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.pl.people import Change, Wordings, WordPlace, instead
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

_SHARED_RANKS = word_set(
    """doktor profesor prezydent prezes dyrektor minister kapitan porucznik sierżant generał pułkownik major inspektor
    komisarz detektyw mecenas senator burmistrz kierownik inżynier ambasador premier prokurator oficer szeryf
    gubernator poseł redaktor komendant admirał komandor kanclerz"""
)
"""Ranks that a woman bears in their masculine form, undeclined: *pani doktor* ("Madam Doctor")."""

RANKS = _SHARED_RANKS | word_set("sędzia przewodniczący przewodnicząca hrabia hrabina bóg władza agent")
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


def rank_places(clause: Clause, source: English) -> Iterator[WordPlace]:
    """*Sir* and ranks. They follow the tags but show none, since a woman too may be called *kapitanie* ("Captain")."""
    first, *rest = clause.words
    if clause.verb:
        return
    if first.lower == "sir" and not rest and (first.comma_before or first.comma_after):
        yield Place(first, "addressee", Person(), partial(_reword_sir, first))
    title = first if rest and first.lower == "panie" else None
    rank, *names = rest if title else clause.words
    reading = next((r for r in rank.all("subst", "sg", "voc", "m1") if r.lemma in _SHARED_RANKS), None)
    if reading and all(word.is_name for word in names) and not source.titled_names:
        yield Place(rank, "addressee", Person(), partial(_reword_rank, title, rank, reading))


def _reword_sir(word: Word, target: Person) -> Wordings:
    """*Sir* becomes *proszę pana* or *proszę pani*, except after *tak jest* ("aye") or *proszę* ("please")."""
    before = [other.lower for other in word.clause.before.words] if word.clause.before else []
    jars = before == ["tak", "jest"] or "proszę" in before
    if not target.is_formal or target.gender is None or target.number == "plural" or jars:
        return []
    return [[Change(word, f"proszę {you(target, 'gen')}")]]


def _reword_rank(title: Word | None, rank: Word, reading: Reading, target: Person) -> Wordings:
    """For a woman, *doktorze* ("Doctor") becomes *pani doktor*. Before a name the rank only loses its ending."""
    if (target.gender, target.number) != ("female", "singular"):
        return []
    changes = instead(rank, reading.lemma)
    if title:
        return [changes + instead(title, "pani")]
    return [changes if rank.next else [*changes, Change(rank, "pani", "before")]]
