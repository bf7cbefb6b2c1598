"""Making a title or rank that calls the addressee agree: *panie Harper* ("Mr Harper"), *pani doktor* ("Doctor")."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from subtrans.english import English
from subtrans.grammar.pl.address import you
from subtrans.grammar.pl.calls import SHARED_RANKS, called
from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.morphology import Reading, analyse
from subtrans.grammar.pl.people import Change, Wordings, WordPlace, gender_tag, instead
from subtrans.grammar.pl.predicates import adjective_form
from subtrans.grammar.places import Person, Place
from subtrans.tags import Gender

_GENDERS: dict[str, Gender] = {"panie": "male", "pani": "female", "panno": "female"}
_SURNAME_ENDINGS = {"male": "ki", "female": "ka"}


def title_call_places(clause: Clause, yous: Sequence[Person], source: English) -> Iterator[WordPlace]:
    """`yous` are the line's titles that mean "you". A title whose gender the English states is left alone."""
    first, *rest = clause.words
    if clause.verb is None and first.lower == "sir" and not rest and _is_sir_called(first, source):
        yield Place(first, "addressee", Person(), partial(_reword_sir, first))
    title = next((word for word in clause.words if word.lower in _GENDERS), None)
    if title and not _is_stated(_GENDERS[title.lower], source) and _is_call(title, yous, source):
        yield Place(title, "addressee", Person(_GENDERS[title.lower]), partial(_reword_title, title, source))
    rank = _rank(first) if clause.verb is None and first.has("voc") else None
    if rank and all(word.is_name for word in rest) and not _is_stated("male", source):
        yield Place(first, "addressee", Person(), partial(_reword_rank, first, rank, source))


def _is_stated(gender: Gender, source: English) -> bool:
    return any(form.gender == gender for form in source.titles_called)


def _is_sir_called(sir: Word, source: English) -> bool:
    return bool(sir.comma_before or sir.comma_after) or source.words[:1] == ["sir"]


def _rank(word: Word) -> Reading | None:
    return next((reading for reading in word.all("subst", "sg", "m1") if reading.lemma in SHARED_RANKS), None)


def _adjectives(title: Word) -> list[Word]:
    gender = gender_tag(Person(_GENDERS[title.lower]))
    return list(takewhile(lambda word: word.has("adj", "voc", "sg", gender), title.preceding()))


def _is_call(title: Word, yous: Sequence[Person], source: English) -> bool:
    """*Panie* and *panno* are vocatives. *Pani Harper* may also be spoken of, so it needs other evidence."""
    rest = list(title.following())
    is_alone = len(title.clause.words) == 1 and bool(source.titles_called)
    if not all(word.is_name or _rank(word) or word.lower == "sędzio" for word in rest):
        return False
    if not (rest or _adjectives(title) or is_alone):
        return False
    if any(word.lower in ("boże", "jezu") for word in rest) or source.says("ladies", "lord", "god", "master"):
        return False
    if title.lower != "pani" or is_alone:
        return True
    if called(title.clause) is None or not (title.clause.before or title.clause.after or source.vocatives):
        return False
    has_pani = any(person.gender == "female" for person in yous)
    return bool(source.vocatives) or (has_pani and (not source or (len(rest) == 1 and _rank(rest[0]) is not None)))


def _reword_title(title: Word, source: English, target: Person) -> Wordings:
    if target.number == "plural" or target.gender not in _SURNAME_ENDINGS:
        return []
    changes = instead(title, "pani" if target.gender == "female" else "panie")
    for word in _adjectives(title):
        if reading := word.reading("adj", "voc", "sg"):
            changes += instead(word, adjective_form(reading, "voc", "sg", gender_tag(target)))
    rest = _called_names(title, target, source)
    return [] if rest is None else [changes + rest]


def _called_names(start: Word, target: Person, source: English) -> list[Change] | None:
    """The ranks and names after a word, for the other gender; `None` if one of them cannot be made to fit."""
    changes = []
    for word in start.following():
        if rank := _rank(word):
            form = rank.lemma if target.gender == "female" else rank.inflect("subst", "sg", "voc")
        else:
            form = _name_for(word, target, source)
        if form is None:
            return None
        changes += instead(word, form)
    return changes


def _name_for(name: Word, target: Person, source: English) -> str | None:
    """A surname as the English spells it, or with the ending for the gender: *Kowalski*, *Kowalska*."""
    if name.lower == "sędzio":  # "Judge" is the same for both
        return name.lower
    if source.says(name.lower) and not name.lower.endswith(("ski", "cki", "ska", "cka")):
        return name.lower
    if name.lower[-3:-1] in ("sk", "ck", "zk") and name.lower[-1] in "ia" and target.gender:
        surname = name.token.text[:-2] + _SURNAME_ENDINGS[target.gender]
        return surname if analyse(surname) or source.says(surname.lower()) else None
    for english in sorted(source.titled_names):
        if len(english) > 3 and name.lower.startswith(english[:-1]):
            return name.token.text[: len(english) - 1] + english[-1]
    is_inflected = name.has("voc", "sg") and not name.has("nom", "sg", "m1") and name.lower[-1] in "eiou"
    return None if is_inflected else name.lower


def _reword_sir(word: Word, target: Person) -> Wordings:
    """*Sir* becomes *proszę pana* or *proszę pani*, except after *tak jest* ("aye") or *proszę* ("please")."""
    before = [other.lower for other in word.clause.before.words] if word.clause.before else []
    jars = before == ["tak", "jest"] or "proszę" in before
    if not target.is_formal or target.gender is None or target.number == "plural" or jars:
        return []
    return [[Change(word, f"proszę {you(target, 'gen')}")]]


def _reword_rank(rank: Word, reading: Reading, source: English, target: Person) -> Wordings:
    """For a woman, *doktorze* ("Doctor") becomes *pani doktor*. Before a name the rank only loses its ending.

    A rank shows no gender, since a woman too may be called *kapitanie* ("Captain").
    """
    names = _called_names(rank, target, source)
    if (target.gender, target.number) != ("female", "singular") or names is None:
        return []
    changes = instead(rank, reading.lemma) + names
    return [changes if rank.next else [*changes, Change(rank, "pani", "before")]]
