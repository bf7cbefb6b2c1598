"""The other gender for the source's "it", "they" and "one", whose noun is in an earlier line."""

from collections.abc import Iterator
from typing import NamedTuple

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.english.words import HE, SHE
from subtrans.grammar.places import Person
from subtrans.grammar.pt.lexicon import DETERMINERS
from subtrans.grammar.pt.line import EditPlace, Line
from subtrans.grammar.pt.objects import direct_object, respell_direct
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.verbs import non_finite
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender, Number

_OTHER = {f"{prefix}el{a}": f"{prefix}el{b}" for prefix in ("", "d", "n") for a, b in ("ea", "ae")}


_FLOATING = word_set("todos todas dois duas mesmos mesmas")
_AFTER_ONE = word_set("de da do para pra que com em aqui ali aí também é está e ou por")


class Things(NamedTuple):
    """What the rules for things need to know about a line."""

    line: Line
    source: English
    phrases: Phrases
    places: list[EditPlace]


def _flip(gender: str | None) -> Gender:
    return "male" if gender == "female" else "female"


def _flipped(places: list[EditPlace]) -> list[Edit]:
    return [
        edit for place in places if place.shows.gender for edit in place.reword(Person(_flip(place.shows.gender)))[0]
    ]


def pronoun_edits(things: Things, number: Number) -> list[Edit]:
    """The edits that put "it" or "they", and what agrees, in the other gender: *ele*, *ela* ("it")."""
    line, source = things.line, things.source
    if number == "plural":
        meant = source.says("they", "them", "their", "theirs")
    else:
        meant = source.says("it", "its") and not source.says(*HE, *SHE)
    if not meant:
        return []
    ending = "s" * (number == "plural")
    taken = {place.word.at for place in things.places if place.role != "thing"}
    edits = []
    for index, word in enumerate(line.words):
        if word.endswith(ending) and (other := _OTHER.get(word.removesuffix(ending))):
            edits.append(line.replace(index, other + ending))
        elif index not in taken and (form := direct_object(line, index)) and form.number == number:
            edits += respell_direct(line, index, Person(_flip(form.gender), number))[0]
        else:
            continue
        if line[index + 1] in _FLOATING:
            edits += _flipped(things.phrases.word(index + 1, "thing", number))
    return edits + _flipped([place for place in things.places if _describes(things, place, number)])


def _describes(things: Things, place: EditPlace, number: Number) -> bool:
    """Whether a word describes a thing. The "it" of *está escuro aqui* ("it is dark here") stands for nothing."""
    line, nominal = things.line, things.phrases.nominal(place.word.at)
    if place.role != "thing" or nominal is None or nominal.number != number:
        return False
    after = place.word.at + 1
    empty = line[after] in ("que", "aqui", "lá", "o", "a") or non_finite(line, after, ("infinitive",))
    return number == "plural" or not empty


def one_edits(things: Things) -> Iterator[list[Edit]]:
    """Each phrase for "one" in the other gender: *quero um novo*, *quero uma nova* ("I want a new one")."""
    line, phrases = things.line, things.phrases
    if not things.source.stands_for_noun("one", "ones"):
        return
    end = 0
    for start in range(len(line.words)):
        first = phrases.nominal(start)
        if start < end or start in line.enclitics or first is None or line[start] not in DETERMINERS:
            continue
        places, end = phrases.word(start, "thing", None), start + 1
        while len(places) < 4 and _modifies(things, later := line.skip(end)):
            places, end = places + phrases.word(later, "thing", None), later + 1
        lone_article = first.masculine == "o" and len(places) == 1
        if not lone_article and (line.is_break(end) or line[end] in _AFTER_ONE):
            yield _flipped(places)


def _modifies(things: Things, index: int) -> bool:
    nominal = things.phrases.nominal(index)
    return nominal is not None and nominal.is_adjective
