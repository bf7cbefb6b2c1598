"""Telling from the English whether a title such as *pani* or *o senhor* is "you" or someone who is spoken of."""

import re
from collections.abc import Sequence

from subtrans.english import English
from subtrans.english.words import ME, YOU
from subtrans.grammar.places import C, Located, Person, Place, W


def without_third_persons(
    places: list[Place[W, C]], line: Sequence[Place[W, C]], text: str, english: English
) -> list[Place[W, C]]:
    """`places` without the titles that are third persons, and what agrees with them. `line` has every "you"."""
    addressing = [place for place in line if place.role == "addressee" and place.shows.formality]
    yous = [place.shows for place in addressing]
    titles = {shows for shows in yous if shows.is_formal and shows.gender} if english else set()
    third = {title for title in titles if _is_third_person(title, yous, english)}
    third -= {place.shows for place in addressing if third and (place.is_surely_you or _is_set_off(text, place.word))}
    if not third:
        return places
    is_only_title = third == titles
    has_informal = any(not shows.is_formal for shows in yous)

    def is_theirs(shows: Person) -> bool:
        if shows.is_formal:
            return is_only_title or shows in third
        return is_only_title and not has_informal

    return [place for place in places if place.role != "addressee" or not is_theirs(place.shows)]


def _is_third_person(title: Person, yous: Sequence[Person], english: English) -> bool:
    """A title is "he" or "she" if nothing in the English is left for it to translate but a third person."""
    assert title.gender
    if not english.speaks_of(title.gender, title.number):
        is_personal = english.turns_to_listener or english.may_order or english.says("?", "it", *ME)
        return not (is_personal or english.vocatives)
    if not english.turns_to_listener:
        return True
    others = sum(not shows.is_formal or shows.gender not in (None, title.gender) for shows in yous)
    return not english.titles_called and others >= max(1, english.count(*YOU) + len(english.orders))


def _is_set_off(text: str, title: Located) -> bool:
    """Whether a title ends a two-word phrase after a comma, as the call *proszę pana* ("sir") does."""
    return bool(re.search(r", \w+ $", text[: title.start][-20:])) and not text[title.end :].lstrip()[:1].isalnum()
