"""Nouns and noun phrases of a glossary: their gender and their declension."""

from subtrans.grammar.pl.morphology import CASES, Reading, analyse, first_with
from subtrans.grammar.pl.predicates import adjective_form
from subtrans.grammar.words import match_case

_GENDER_NAMES = {"m1": "masculine", "m2": "masculine", "m3": "masculine", "f": "feminine", "n": "neuter"}


def noun_gender(word: str) -> str | None:
    """The gender of a word that can only be a noun, and only of one gender."""
    readings = analyse(word.lower())
    common = [reading for reading in readings if not reading.is_name] or readings
    if not common or not all(reading.has("noun") for reading in common):
        return None
    genders = {name for reading in common for tag, name in _GENDER_NAMES.items() if reading.has(tag)}
    return genders.pop() if len(genders) == 1 else None


def phrase_forms(phrase: str) -> list[str]:
    """The phrase, then its other cases and numbers. Its first noun declines with its adjectives; the rest stands."""
    words = phrase.split(" ")
    heads = [(place, noun) for place, word in enumerate(words) if (noun := _head(word))]
    plain = [(place, noun) for place, noun in heads if not first_with(analyse(words[place].lower()), "adjective")]
    if not heads:
        return [phrase]
    place, noun = (plain or heads)[0]
    forms = (_decline(words, place, noun, case, number) for number in ("sg", "pl") for case in CASES)
    return list(dict.fromkeys([phrase, *filter(None, forms)]))


def _head(word: str) -> Reading | None:
    """A noun in the nominative. A common noun beats a name, and what declines beats what does not."""
    nouns = [reading for reading in analyse(word) if reading.has("subst", "nom") or reading.has("ger", "nom")]
    return min(nouns, key=lambda r: (r.is_name, r.has("gen"), r.has("pl"), not r.has("m3")), default=None)


def _decline(words: list[str], place: int, noun: Reading, case: str, number: str) -> str | None:
    head = noun.inflect(noun.pos, case, number, *(("aff",) if noun.pos == "ger" else ()))
    if head is None:
        return None
    declined = [*words[:place], match_case(head, words[place]), *words[place + 1 :]]
    for side in (range(place - 1, -1, -1), range(place + 1, len(words))):
        for index in side:
            adjective = next((r for r in analyse(words[index].lower()) if r.has("adjective") and r.agrees(noun)), None)
            form = adjective and adjective_form(adjective, case, number, noun.pick(*_GENDER_NAMES))
            if not form:
                break
            declined[index] = match_case(form, words[index])
    return " ".join(declined)
