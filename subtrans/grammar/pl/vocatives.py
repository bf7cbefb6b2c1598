"""What the addressee is called, other than by a title: *przyjacielu* ("friend"), *kochana* ("darling")."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from subtrans.english import English
from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.pl.people import Wordings, WordPlace, gender_of, gender_tag, instead
from subtrans.grammar.pl.predicates import adjective_form
from subtrans.grammar.pl.roles import noun_place
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

_LEAD_INS = word_set("ty och o hej no oj ach cześć dobranoc dzięki")
_ENDEARMENTS = word_set("kochany kochana ukochany ukochana najdroższy najdroższa")
_PET_NAMES = _ENDEARMENTS | word_set(
    """drogi droga miły miła mały mała maleńki maleńka piękny piękna śliczny śliczna słodki słodka najmilszy najmilsza
    głupi głupia biedny biedna młody młoda stary stara nieznajomy nieznajoma"""
)
"""These call someone only with "my", or where the English calls someone too: *mały* is also just "small"."""
_ENGLISH_PET_NAMES = word_set(
    "baby love beautiful gorgeous handsome dearest beloved hon sweet little silly stupid poor stranger"
)
_MASTERS = ("master", "mistress")
_GUYS = {
    Person("male", "plural", "formal"): "panowie",
    Person("female", "plural", "formal"): "drogie panie",
    Person("mixed", "plural", "formal"): "proszę państwa",
    Person("female", "plural", "informal"): "dziewczyny",
}


def vocative_places(clause: Clause, source: English, feminines: Feminines) -> Iterator[WordPlace]:
    """The English already shows a vocative's number, so only its gender changes."""
    if clause.verb and "voc" not in clause.words[-1].features and not clause.words[-1].is_name:
        return
    words = [word for word in clause.words if word.lower not in _LEAD_INS]
    if not words:
        return
    if clause.verb is None and _is_pet_name(words, source):
        readings = [reading for word in words if (reading := word.reading("adj", "nom", "sg"))]
        shows = Person(gender_of(readings[-1], Person()))
        yield Place(words[-1], "addressee", shows, partial(_reword_pet_name, words, readings))
    elif [word.lower for word in words] in (["chłopaki"], ["chłopcy"]) and _calls_guys(source):
        yield Place(words[0], "addressee", Person(), partial(_reword_guys, words[0]))
    elif phrase := _called_noun(words, source):
        yield from noun_place(phrase[-1], phrase, "voc", "addressee", Person(number="singular"), feminines)


def _is_pet_name(words: list[Word], source: English) -> bool:
    """Whether the words are adjectives that call the addressee: *moja droga* ("my dear")."""
    has_my = words[0].lower in ("mój", "moja")
    names = words[has_my:]
    if not names or any(word.lower not in _PET_NAMES for word in names) or any(word.is_name for word in words):
        return False
    if len({word.has("adj", "nom", "sg", "f") for word in words}) > 1:
        return False
    clause = words[0].clause
    if not has_my and any(near and near.words[-1].lower == "kochanie" for near in (clause.before, clause.after)):
        return False
    if any(not each.name and each.form.number == "singular" for each in source.vocatives):
        return not any(each.form.gender for each in source.vocatives)
    if source and not source.says(*_ENGLISH_PET_NAMES, "dear", "darling", "honey", "sweetheart"):
        return False
    is_set_off = clause.before is not None or clause.after is not None or len(clause.words) > len(words)
    is_listed = clause.before is not None and clause.before.verb is not None and _describes_another(clause.before.verb)
    if not is_set_off or (is_listed and not has_my):
        return False
    return has_my or words[0].lower in _ENDEARMENTS or _ends_call(source, *_ENGLISH_PET_NAMES)


def _describes_another(verb: Word) -> bool:
    last = verb.clause.words[-1]
    return (
        verb.has("ter") and last.has("adjective", "nom") and not any(w.lower in TITLE_FORMS for w in last.preceding())
    )


def _ends_call(source: English, *names: str) -> bool:
    """Whether one of some English words is set off by a comma: "Hello, beautiful"."""
    found = (at for at in source.indexes(*names) if not source[at - 1] and source.count(","))
    return any(not source[at + 1] or (source[at + 1] == "one" and not source[at + 2]) for at in found)


def _calls_guys(source: English) -> bool:
    return any(each.words[-1] == "guys" for each in source.vocatives)


def _called_noun(words: list[Word], source: English) -> list[Word]:
    """A noun in the vocative, with its adjectives. Where the comma before it is missing, it can be in no other case."""
    names = list(takewhile(lambda word: word.is_name and word is not words[0], reversed(words)))
    *before, head = words[: len(words) - len(names)]
    if not head.has("noun", "voc", "sg") or head.is_name or (names and not _keeps_names(names, source)):
        return []
    adjectives = list(takewhile(lambda word: word.has("adjective", "voc", "sg"), reversed(before)))
    if head.clause.verb or len(adjectives) < len(before):
        is_called = all(reading.has("voc") and not reading.has("loc") for reading in head.readings)
        is_called = is_called or (head.has("m1", "loc") and not any(word.has("prep") for word in head.preceding()))
        return [*adjectives[::-1], head] if is_called and not head.has("nom") and not head.has("dat") else []
    is_nominative = head.has("nom", "sg") and not (head.lower.endswith("yni") and _ends_call(source, *_MASTERS))
    return [] if is_nominative else [*before, head]


def _keeps_names(names: list[Word], source: English) -> bool:
    """Whether the names after a noun fit a man and a woman alike, as in *agencie Scully*."""
    return all(name.lower in source.titled_names or source.says(name.lower) for name in names)


def _reword_pet_name(words: list[Word], readings: list[Reading], target: Person) -> Wordings:
    if target.number == "plural" or target.gender is None:
        return []
    forms = (adjective_form(reading, "nom", "sg", gender_tag(target)) for reading in readings)
    return [[change for word, form in zip(words, forms, strict=True) for change in instead(word, form)]]


def _reword_guys(word: Word, target: Person) -> Wordings:
    """ "Guys" fits any group, but *chłopaki* only boys and male friends."""
    return [instead(word, _GUYS.get(target))]
