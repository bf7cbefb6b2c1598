"""Verb forms: what a word can be, and the same verb for another address."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from subtrans.grammar.conjugation import Conjugator
from subtrans.grammar.de.lexicon import ADVERBS, DETERMINERS, INSEPARABLE_PREFIXES, PARTICLES, PREPOSITIONS
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.word_lists import read_words
from subtrans.support.word_sets import word_set

MODALS = word_set("können müssen dürfen sollen wollen mögen")
AUXILIARIES = MODALS | word_set("sein haben werden")
COPULAS = word_set("sein werden bleiben")

PRESENT, IMPERATIVE, PARTICIPLE, SUBJUNCTIVE = "present", "imperative", "past_participle", "konjunktiv1"
_FINITE = (PRESENT, "preterite", "konjunktiv2")
_ICH, _ER = 0, 2
_CACHED = 20_000
_LONGEST = 40
_PREFIXES = INSEPARABLE_PREFIXES - {"ge"} | PARTICLES
_SPOKEN = {
    "wärest": "wärst",
    "wäret": "wärt",
    "seiest": "seist",
    "seiet": "seid",
    "erschrickst": "erschreckst",
    "erschrick": "erschreck",
    "lad": "lade",
}
_WRITTEN = {"wärst": "wärest", "wärt": "wäret", "wär": "wäre", "mußt": "musst", "müßt": "müsst", "wißt": "wisst"} | {
    "laß": "lass",
    "laßt": "lasst",
    "läßt": "lässt",
    "vergiß": "vergiss",
    "erschreckst": "erschrickst",
    "erschreck": "erschrick",
    "gesendet": "gesandt",
    "gewendet": "gewandt",
}
_BORROWED = re.compile(r"(.{3,}ier)(?:s?t|en?|te[nt]?|test)")
_SWISS = re.compile(r"(ie|ei)ss")
LOOKALIKES = (ADVERBS | PREPOSITIONS | DETERMINERS) - word_set("sein meine meinen halt bestimmt") | word_set(
    "oben unten neben denen deren dessen ihnen beiden vielen anderen wenigen einigen meisten zusammen selten offen "
    "trocken zufrieden draußen drinnen hinten drüben innen außen sieben wen welchen jemanden niemanden stattdessen "
    "deswegen dagegen inzwischen ansonsten besten liebsten gern sofern insofern modern nüchtern schüchtern einzeln "
    "längst meist zumindest zunächst demnächst möglichst höchst äußerst ernst fest bewusst dreist bereit gefasst weil "
    "beliebt bekannt berühmt verrückt erneut einige sichere wert danke recht leer klar weit gleich still wahr voll "
    "lang wach nah nahe locker besser fertig gerne willkommen laut gewiss lockere "
    "mehr paar darauf zuhause berühmte berühmten doppelte doppelten faul weh"
)
_RARER = frozenset(read_words(__package__, "rarer_verbs"))
_RARER_BY_STEM = {re.sub("e?n$", "", infinitive): infinitive for infinitive in _RARER}
_ENDINGS = re.compile(r"(?:e?te(?:st|t|n)?|e?st|e?t|e?n|e)$")
_SHORT_ORDERS = word_set(
    "beeilen versuchen erzählen erklären vertrauen verzeihen bewegen "
    "verpissen besorgen erholen entspannen bestellen verlassen verstecken überlassen überlegen besuchen bezahlen "
    "verkaufen beschreiben erschießen verstehen unterschreiben"
)
"""An imperative keeps its -e after an inseparable prefix, except in these."""
_LONG_ORDERS = word_set(
    "folgen schützen ruhen leben sparen fügen rächen dienen wählen kämpfen schweben siegen "
    "lieben jagen buchen wiederholen üben nutzen zielen führen wagen"
)
# How a word in no list gives itself away as the verb of a "you".
_UNLISTED = {
    Address.SIE: re.compile(r".{3,}en|.{2,}e[lr]n"),
    Address.IHR: re.compile(r".{3,}t"),
    Address.DU: re.compile(r".{2,}[sßzx]t"),
}


def _guess(form: str) -> list[str]:
    """The rarer verbs that a form may belong to, and any verb in -ieren, all of which are regular."""
    if found := _BORROWED.fullmatch(form):
        return [found[1] + "en"]
    stem = _ENDINGS.sub("", form)
    stems = (form, stem, stem.removeprefix("ge"), form[:-1], form[:-2], form[:-2] + "el")
    return [_RARER_BY_STEM[each] for each in dict.fromkeys(stems) if each in _RARER_BY_STEM]


# The list has a made-up *bräuchen*, whose past is the spoken subjunctive of *brauchen* ("need").
_CONJUGATOR = Conjugator("de", (*_FINITE, IMPERATIVE, PARTICIPLE), read_words(__package__, "verbs"), _guess)


@dataclass(frozen=True, slots=True)
class Verb:
    """A form of `prefix + base`, which is conjugated as `base` is."""

    prefix: str
    base: str
    tense: str
    person: int
    is_listed: bool = True
    """Only a listed verb has forms. Any other word is known to be a verb by its ending and its place alone."""

    @property
    def infinitive(self) -> str:
        return self.prefix + self.base

    @property
    def can_open_clause(self) -> bool:
        """A separable verb is written as one word only at the end of its clause."""
        return not self.prefix or self.prefix.startswith(tuple(INSEPARABLE_PREFIXES))

    @property
    def is_rare(self) -> bool:
        return self.base in _RARER

    def as_order(self) -> "Verb":
        return replace(self, tense=IMPERATIVE)

    def form(self, address: Address) -> str:
        """This tense for an address, as one word and without the *Sie* that follows a formal imperative."""
        if self.tense == IMPERATIVE and address is Address.SIE:
            return "seien" if self.infinitive == "sein" else self.infinitive
        if self.tense == SUBJUNCTIVE:
            return self.prefix + _subjunctive(self.base, address)
        person = int(address is Address.IHR) if self.tense == IMPERATIVE else address.value
        form = _CONJUGATOR.form(self.base, self.tense, person) or self.base
        form = self.prefix + "".join(reversed(_SPOKEN.get(form, form).split()))
        return _usual_order(form, self.infinitive) if self.tense == IMPERATIVE and address is Address.DU else form


def _subjunctive(infinitive: str, address: Address) -> str:
    """The form for wishes and reported speech: *mögest du* ("may you")."""
    stem = "seie" if infinitive == "sein" else infinitive.removesuffix("n")
    form = stem + {Address.DU: "st", Address.IHR: "t", Address.SIE: "n"}[address]
    return _SPOKEN.get(form, form)


def _usual_order(form: str, infinitive: str) -> str:
    """Most singular imperatives are right with or without a final -e. This gives the commoner spelling."""
    if form + "en" != infinitive:
        return re.sub(r"(?:(?<=eig)|(?<=amüsier)|(?<=konzentrier)|(?<=probier))e$", "", form)
    is_prefixed = infinitive.startswith(("be", "er", "ver", "zer", "ent", "über", "unter")) and len(form) > 4
    return form + "e" * (
        infinitive in _LONG_ORDERS or infinitive in _RARER or (is_prefixed and infinitive not in _SHORT_ORDERS)
    )


@lru_cache(_CACHED)
def readings(word: str) -> tuple[Verb, ...]:
    """What a lower-case word can be among the listed verbs, bare or prefixed. The present comes first."""
    if word in LOOKALIKES or len(word) > _LONGEST:
        return ()
    found = _prefixed(_WRITTEN.get(word, word), 2) or _prefixed(_SWISS.sub(r"\1ß", word), 2)
    return tuple(sorted(found, key=lambda verb: verb.tense != PRESENT))


def _prefixed(word: str, depth: int) -> list[Verb]:
    known = _CONJUGATOR.known_readings(word) or _CONJUGATOR.readings(word)
    real = (reading for reading in known if not reading.infinitive.endswith("eieren"))  # guessed from "Freier"
    whole = [Verb("", reading.infinitive, reading.tense, reading.person) for reading in real]
    if whole and not (word.endswith("iert") and all(verb.tense == PARTICIPLE for verb in whole)):
        return whole  # of a separable verb in -ieren, only the participle is found whole: ausprobiert ("tried out")
    for cut in range(len(word) - 3, 1, -1) if depth else ():
        if word[:cut] in _PREFIXES and (found := _prefixed(word[cut:], depth - 1)):
            return [replace(verb, prefix=word[:cut] + verb.prefix) for verb in found]
    return whole


@lru_cache(_CACHED)
def finite(word: str, address: Address, guess: bool = False) -> Verb | None:
    """The word as the verb of one of the three "you"s. With `guess`, an unlisted word counts if it ends like one."""
    if is_zu_infinitive(word):
        return None
    known = readings(word)
    if found := next((verb for verb in known if verb.tense in _FINITE and verb.person == address.value), None):
        return found
    stem = re.sub(r"(?<=sei)(?:e?st|e[nt])$|e(?:st|t)$", "", word)
    if stem != word and not known and word not in LOOKALIKES and (stem == "sei" or is_infinitive(stem + "en")):
        wish = Verb("", "sein" if stem == "sei" else stem + "en", SUBJUNCTIVE, address.value)
        if wish.form(address) == _SPOKEN.get(word, word):
            return wish
    if known or not guess or word in LOOKALIKES or len(word) > _LONGEST or _without_ge(word):
        return None
    return Verb("", word, PRESENT, address.value, False) if _UNLISTED[address].fullmatch(word) else None


@lru_cache(_CACHED)
def order(word: str, address: Address) -> Verb | None:
    """The word as an informal imperative, singular (with or without its final -e) or plural."""
    if address is Address.IHR:
        spellings = [word]
    else:
        spellings = [
            word,
            word + "e",
            word[:-1] if is_infinitive(word + "n") or word == "tue" else word,
            re.sub(r"el$", "le", word),
        ]
    for spelling in spellings if word not in LOOKALIKES else ():
        for verb in readings(spelling):
            if verb.tense == IMPERATIVE and verb.person == (address is Address.IHR) and verb.can_open_clause:
                return verb
    return None


def forms(infinitive: str) -> list[str]:
    """The finite forms of a listed verb, each as one word."""
    verb = readings(infinitive)[0]
    rows = (_CONJUGATOR.form(verb.base, tense, person) for tense in _FINITE for person in range(6))
    return [verb.prefix + form for form in rows if form]


@lru_cache(_CACHED)
def is_finite(word: str) -> bool:
    return any(verb.tense in _FINITE for verb in readings(word))


@lru_cache(_CACHED)
def fits_ich(word: str) -> bool:
    return any(verb.tense in _FINITE and verb.person == _ICH for verb in readings(word))


@lru_cache(_CACHED)
def fits_er(word: str) -> bool:
    return any(verb.tense in _FINITE and verb.person == _ER for verb in readings(word))


@lru_cache(_CACHED)
def fits_only_ihr(word: str) -> bool:
    """True of *habt* and *könnt*, but not of *geht*, which is also "he goes"."""
    return bool(finite(word, Address.IHR)) and not (fits_er(word) or is_participle(word) or finite(word, Address.DU))


@lru_cache(_CACHED)
def is_infinitive(word: str) -> bool:
    return word == "sein" or any(verb.infinitive == word for verb in readings(word))


@lru_cache(_CACHED)
def is_participle(word: str) -> bool:
    """True of *gemacht* ("made"), and of *verkauft* ("sold"), whose prefix takes the place of the usual ge-."""
    return bool(_without_ge(word)) or any(verb.tense == PARTICIPLE for verb in readings(word))


def _without_ge(word: str) -> list[str]:
    """The infinitives of a participle that has another prefix in place of ge-: *verstanden* ("understood")."""
    return [
        word[:cut] + verb.base
        for cut in range(2, 7)
        if word[:cut] in INSEPARABLE_PREFIXES and word[:cut] != "ge"
        for verb in readings("ge" + word[cut:])
        if verb.tense == PARTICIPLE and not verb.prefix
    ]


def _without_zu(word: str) -> str | None:
    """An infinitive without the *zu* ("to") inside it: *aufzustehen* ("to get up") gives *aufstehen*."""
    particle, _, rest = word.rpartition("zu")
    return particle + rest if particle in PARTICLES and is_infinitive(rest) and word != "hinzufügen" else None


@lru_cache(_CACHED)
def is_zu_infinitive(word: str) -> bool:
    return _without_zu(word) is not None


@lru_cache(_CACHED)
def infinitives(word: str) -> frozenset[str]:
    """Every listed verb that a word can be a form of."""
    if joined := word if word == "sein" else _without_zu(word):
        return frozenset([joined])
    found = {verb.infinitive for verb in readings(word) if not (verb.is_rare and verb.tense == IMPERATIVE)}
    return frozenset(found | set(_without_ge(word)) if word not in LOOKALIKES else ())
