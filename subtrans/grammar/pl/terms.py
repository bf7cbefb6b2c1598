"""Nouns and noun phrases of a glossary: their gender and their declension."""

import re

from subtrans.grammar.pl.morphology import CASES, Reading, analyse, first_with
from subtrans.grammar.pl.phrases import PREPOSITIONS
from subtrans.grammar.pl.predicates import adjective_form
from subtrans.grammar.protocol import StandIn
from subtrans.grammar.words import match_case
from subtrans.tags import Gender

GENDER_NAMES = {"m1": "masculine", "m2": "masculine", "m3": "masculine", "f": "feminine", "n": "neuter"}
_STAND_INS = {
    "m1": "teacher:nauczyciel doctor:lekarz",
    "m2": "dog:pies cat:kot",
    "m3": "computer:komputer system:system",
    "f": "machine:maszyna book:książka",
    "n": "window:okno box:pudełko",
}
_LENGTHENED = {"z": "(?:sz|s(?!z)|[śzźż])[^aąeęioóuy]", "w": "[wf][^aąeęioóuy]"}
"""Prepositions that gain an -e before such consonants: *ze strażnikiem* ("with a guard")."""
_NAME_MODELS = {
    "m1": {name[-1]: name for name in ("Jakub", "Dawid", "Józef", "Oleg", "Eryk", "Emil", "Adam", "Jan", "Filip")}
    | {name[-1]: name for name in ("Igor", "Borys", "Robert", "Gustaw")},
    "f": {name[-2:]: name for name in ("Wanda", "Olga", "Monika", "Kamila", "Emma", "Anna", "Klara", "Teresa", "Marta")}
    | {"ia": "Julia"},
}


def noun_gender(word: str) -> str | None:
    """The gender of a word that can only be a noun, and only of one gender."""
    readings = analyse(word.lower())
    common = [reading for reading in readings if not reading.is_name] or readings
    if not common or not all(reading.has("noun") for reading in common):
        return None
    genders = {name for reading in common for tag, name in GENDER_NAMES.items() if reading.has(tag)}
    return genders.pop() if len(genders) == 1 else None


def phrase_forms(phrase: str) -> list[str]:
    """The phrase, then its other cases and numbers. Its first noun declines with its adjectives; the rest stands."""
    words = phrase.split(" ")
    if not (head := _first_noun(words)):
        return [phrase]
    forms = (_decline(words, *head, case, number) for number in ("sg", "pl") for case in CASES)
    return list(dict.fromkeys([phrase, *filter(None, forms)]))


def phrase_stand_ins(phrase: str, plural: bool) -> list[StandIn]:
    """Common nouns of the phrase's gender. The case in which the model puts one is the case that the phrase needs."""
    words = phrase.split(" ")
    if not (head := _first_noun(words)):
        return []
    number = "pl" if plural or not head[1].has("sg") else "sg"
    forms = {case: _decline(words, *head, case, number) or phrase for case in CASES}
    models = (pair.split(":") for pair in _STAND_INS[head[1].pick(*GENDER_NAMES)].split())
    others = [StandIn(english + "s" * (number == "pl"), _swaps(noun, number, forms)) for english, noun in models]
    return [*others, _copied(phrase + "s" * plural, forms)]


def _copied(phrase: str, forms: dict[str, str]) -> StandIn:
    """The forms that a phrase may need if the model copies it: those of its preposition, or else any that need none."""
    governing = PREPOSITIONS | {"w": ("loc",)}  # what is copied after it is nearly always a place
    swaps = {f"{word} {phrase}": [f"{word} {forms[case]}" for case in cases] for word, cases in governing.items()}
    swaps[phrase] = [forms[case] for case in ("nom", "acc", "gen", "dat", "inst")]
    return StandIn(phrase, {written: list(dict.fromkeys(some)) for written, some in swaps.items()})


def name_stand_ins(name: str, person: Gender) -> list[StandIn]:
    """A man's name declines in every part, and a woman's only in the parts that end in -a."""
    gender, model = ("f", "Anna") if person == "female" else ("m1", "Tom")
    forms = {case: " ".join(_name_form(part, gender, case) for part in name.split(" ")) for case in CASES}
    return [StandIn(model, _swaps(model, "sg", forms))] if person == "female" or len(set(forms.values())) > 1 else []


def _name_form(name: str, gender: str, case: str) -> str:
    """A name in a case. One that the dictionary lacks declines like a known name with the same ending."""
    reading = first_with((found for found in analyse(name) if found.is_name), "subst", "sg", "nom", gender)
    if reading:
        return match_case(reading.inflect("subst", "sg", case, gender) or name, name)
    for ending, model in _NAME_MODELS[gender].items():
        if name.endswith(ending) and name[: -len(ending)]:
            return name.removesuffix(ending) + _name_form(model, gender, case)[len(model) - len(ending) :]
    return name


def _swaps(model: str, number: str, forms: dict[str, str]) -> dict[str, list[str]]:
    noun = first_with(analyse(model), "subst", "nom", "sg", *(("m1",) if model == "Tom" else ()))
    swaps: dict[str, list[str]] = {}
    for case, form in forms.items():
        fitting = swaps.setdefault((noun and noun.inflect("subst", case, number)) or model, [])
        if form not in fitting and (case != "voc" or not fitting):
            fitting.append(form)
    for preposition, cluster in _LENGTHENED.items():
        if re.match(cluster, forms["nom"].lower()):
            swaps |= {f"{preposition} {old}": [f"{preposition}e {form}" for form in new] for old, new in swaps.items()}
    return swaps


def _first_noun(words: list[str]) -> tuple[int, Reading] | None:
    heads = [(place, noun) for place, word in enumerate(words) if (noun := _head(word))]
    plain = [(place, noun) for place, noun in heads if not first_with(analyse(words[place].lower()), "adjective")]
    return next(iter(plain or heads), None)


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
            form = adjective and adjective_form(adjective, case, number, noun.pick(*GENDER_NAMES))
            if not form:
                break
            declined[index] = match_case(form, words[index])
    return " ".join(declined)
