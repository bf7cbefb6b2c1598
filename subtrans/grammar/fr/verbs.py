"""French verb forms: what a form may be, and its twin, which is the same form for the other "you" (*tu* or *vous*)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from subtrans.grammar.conjugation import Conjugator, Reading
from subtrans.grammar.fr.lexicon import word_list
from subtrans.support.word_sets import word_set

IMPERATIVE = "imperative"
SUBJUNCTIVE = "subjunctive_present"
PARTICIPLE = "past_participle"
_HISTORIC = "past_historic"
_FINITE = ("present", "imperfect", "future", "conditional", SUBJUNCTIVE)
_TENSES = (*_FINITE, _HISTORIC, IMPERATIVE, PARTICIPLE, "present_participle")

_IRREGULAR = (
    "être", "avoir", "aller", "faire", "dire", "pouvoir", "vouloir", "savoir", "devoir", "voir", "venir", "tenir",
    "prendre", "mettre", "croire", "boire", "lire", "rire", "vivre", "suivre", "plaire", "taire", "naître", "mourir",
    "valoir", "asseoir", "haïr", "envoyer", "renvoyer",
)  # fmt: skip
_VARIANTS = {
    "assois": "assieds",
    "assoies": "asseyes",
    "assoyez": "asseyez",
    "rassois": "rassieds",
    "etes": "êtes",
    "ais": "aies",
}

# The part of an infinitive that changes in conjugation, for verbs that are not in -er.
_CHANGING = re.compile(r"(?:enir|cevoir|(?<=v)oir|ouvoir|eoir|(?<=m)ettre|(?<=pr)endre|aître|[in]dre|oudre|aire|ivre"
                       r"|érir|(?<=[vf])rir|[tmv]ir|tre|cre|ire|ir|re)$")  # fmt: skip
# The endings of verbs in -er, longest first.
_ENDINGS = (
    "eraient", "erions", "eriez", "erais", "erait", "erons", "eront", "aient", "âtes", "erez", "eras", "erai", "ions",
    "era", "iez", "ais", "ait", "ons", "ent", "ant", "ez", "as", "es", "e", "é",
)  # fmt: skip
_STEM_SPELLINGS = (("ç$", "c"), ("ge$", "g"), ("è(?=[lmnsv]$)", "e"), ("è(?=[^aeiou]+u?$)", "é"), ("oi$", "oy"))
_NOT_INFINITIVES = word_set("cher fier hiver mer super léger danger avenir air enfer")
_NOT_VERBS = word_set("chez assez nez rez merguez")


def _stem_key(stem: str) -> str:
    """One spelling for all the stems of a verb in -er: *achet* and *achèt* of *acheter* ("buy")."""
    plain = stem.translate(str.maketrans("éèçyîû", "eeciiu"))
    return re.sub(r"(?<=g)e$|(?<=el)l$|(?<=et)t$", "", plain)


@cache
def _listed() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The listed verbs in -er by stem, and the others by the part that never changes."""
    by_stem, by_root = defaultdict(list), defaultdict(list)
    for verb in sorted(word_list("verbs")):
        if verb.endswith("er"):
            by_stem[_stem_key(verb[:-2])].append(verb)
        else:
            by_root[_CHANGING.sub("", verb)].append(verb)
    return dict(by_stem), dict(by_root)


def _infinitives_in_er(form: str) -> list[str]:
    by_stem, _ = _listed()
    stems = (_stem_key(form.removesuffix(ending)) for ending in _ENDINGS if form.endswith(ending))
    return [verb for stem in stems for verb in by_stem.get(stem, ())]


def _listed_infinitives(form: str) -> list[str]:
    _, by_root = _listed()
    roots = (form[:length] for length in range(min(len(form), 12), 1, -1))
    return _infinitives_in_er(form) + [verb for root in roots for verb in by_root.get(root, ())]


def _unlisted_infinitives(form: str) -> Iterator[str]:
    """Guesses at an unlisted verb, which is regular: in -er, or in -ir like *finir* ("finish")."""
    if found := re.fullmatch(r"(\w{2,30})(?:issez|issiez|issais|isses|irez|iriez|iras|irais|(?<!a)is)", form):
        yield found[1] + "ir"
    if form.endswith(("ifiez", "ciez")):
        yield form[:-1] + "r"
    # In an unlisted verb -âtes is likelier to end a present, as in *tu appâtes* ("you bait"), than a literary past.
    ending = next((ending for ending in _ENDINGS if form.endswith(ending) and ending != "âtes"), None)
    if ending and len(ending) + 1 < len(form) < 40:
        stem = form.removesuffix(ending)
        for pattern, plain in _STEM_SPELLINGS:
            stem = re.sub(pattern, plain, stem)
        yield stem + "er"


_LISTED = Conjugator("fr", _TENSES, _IRREGULAR, _listed_infinitives)
_UNLISTED = Conjugator("fr", _TENSES, (), _unlisted_infinitives)


@lru_cache(20_000)
def readings(form: str) -> tuple[Reading, ...]:
    """The readings of a form of a listed verb, allowing for variant spellings and for a capital without its accent."""
    form = _VARIANTS.get(form, form)
    spellings = dict.fromkeys((form, form.replace("aye", "aie"), form.replace("è", "é"), re.sub("^e", "é", form)))
    return next(filter(None, (_LISTED.known_readings(each) or _LISTED.readings(each) for each in spellings)), ())


def infinitives(form: str) -> set[str]:
    """The listed verbs that a form may belong to. A stem and an ending of *-er* are proof enough."""
    if is_listed(form):
        return {form}
    known = {reading.infinitive for reading in _LISTED.known_readings(form)}
    return known or set(_infinitives_in_er(form)) or {reading.infinitive for reading in readings(form)}


def is_listed(infinitive: str) -> bool:
    return infinitive in word_list("verbs") or infinitive in _IRREGULAR


def is_infinitive(word: str) -> bool:
    """A listed verb, or a word in -er or -ir. Most words in -oir and -ier are nouns, such as *espoir* ("hope")."""
    has_ending = word.endswith(("er", "ir")) and (word.endswith("fier") or not word.endswith(("oir", "ier")))
    return is_listed(word) or (has_ending and word not in _NOT_INFINITIVES and word not in word_list("masculine_nouns"))


def participle_of(form: str) -> str | None:
    """The verb whose past participle this masculine singular is."""
    if form.endswith("é"):
        return "être" if form == "été" else "naître" if form == "né" else form[:-1] + "er"
    if not form.endswith(("i", "u", "û", "is", "us", "it", "rt", "nt", "ï")):
        return None
    return next((reading.infinitive for reading in readings(form) if reading.tense == PARTICIPLE), None)


def looks_plural(form: str) -> bool:
    """Whether a word has the ending of a verb whose subject is *vous* ("you")."""
    if form.endswith(("âtes", "îtes", "ûtes", "întes")):
        return any(reading.tense == _HISTORIC for reading in readings(form))
    return (form.endswith("ez") and form not in _NOT_VERBS) or form in ("êtes", "etes", "faites", "dites", "refaites")


def twins(form: str) -> dict[str, str]:
    """For each tense in which this form is for *tu* (informal "you"), the form for *vous*, and the reverse."""
    plural = looks_plural(form)
    found: dict[str, str] = {}
    for reading in sorted(readings(form) or _UNLISTED.readings(form), key=lambda each: _TENSES.index(each.tense)):
        persons = (0, 2) if reading.tense == IMPERATIVE else (1, 4)
        if reading.person == persons[plural] and (twin := _conjugate(reading, persons[not plural])):
            found.setdefault(reading.tense, twin)
    return found


def twins_after_subject(form: str) -> dict[str, str]:
    """The twins of a verb whose subject is "you", even if it is misspelt with another person's ending."""
    if form.endswith("is") and not readings(form) and is_listed(form[:-1] + "er"):
        form = form[:-1] + "es"  # *tu te soucis*
    found = {tense: twin for tense, twin in twins(form).items() if tense != IMPERATIVE}
    misspelt = (each for each in readings(form) if each.person in (0, 2) and each.tense in _FINITE)
    return found or {each.tense: twin for each in misspelt if (twin := _conjugate(each, 4))}


def has_person(form: str, person: int) -> bool:
    """Whether a form may follow the subject pronoun of this person, counted from 0 for "I"."""
    return any(reading.person == person and reading.tense in _FINITE for reading in readings(form))


def _conjugate(reading: Reading, person: int) -> str | None:
    return _LISTED.form(reading.infinitive, reading.tense, person)


def simple_forms(infinitive: str) -> list[str]:
    """Every one-word form of a verb."""
    forms = (_LISTED.form(infinitive, tense, person) for tense in _TENSES for person in range(6))
    return list(dict.fromkeys(filter(None, forms)))
