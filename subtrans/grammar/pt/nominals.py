"""Gender and number of adjectives, participles, determiners and nouns."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from subtrans.grammar.places import Person
from subtrans.grammar.pt.lexicon import ADJECTIVES, FUNCTION_WORDS, NOUNS
from subtrans.grammar.words import noun_pairs
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender, Number

_IRREGULAR_PLURALS = {
    **{word: word + "s" for word in ("irmão", "cidadão", "cristão", "órfão", "são", "mão", "grão", "órgão")},
    **{word: word[:-2] + "ães" for word in ("alemão", "capitão", "pão", "cão")},
    **{"juiz": "juízes", "raiz": "raízes", "simples": "simples", "deus": "deuses"},
}
_PLURAL_ENDINGS = (
    *(("ão", "ões"), ("ês", "eses"), ("m", "ns"), ("r", "res"), ("z", "zes"), ("vel", "veis"), ("el", "éis")),
    *(("ol", "óis"), ("al", "ais"), ("ul", "uis"), ("s", "s")),
)
_FEMININE_ENDINGS = (("ão", "ã"), ("ês", "esa"), ("or", "ora"), ("o", "a"), ("u", "ua"))
_DETERMINERS = (
    "o/a um/uma meu/minha teu/tua seu/sua nosso este/esta esse/essa aquele/aquela nenhum/nenhuma algum/alguma todo"
)
_ADJECTIVE = re.compile(r"(.{2,}(?:ad|[ií]d|os|iv|ud|íssim|inh)|.*[áéíóúâêô].*ic|.+(?:ólog|ógraf))[oa](s?)")
_AGENT = re.compile(r"(.{2,}[aei]dor)(|a|es|as)")
_ANY_ADJECTIVE = re.compile(r"(.{2,}[^ã])(?<!nd)[oa](s?)")
_PERSON = re.compile(r"(.{2,}(?:eir|ári|[ic]an|ônom))([oa])(s?)")
_PREFIXED = re.compile(r"((?:ex|vice|recém|bem|mal)-|super)(.+)")
_COMMON = re.compile(r"(.{2,}(?:ista|[ae]nte|vel))s?")


class Kind(Enum):
    DETERMINER = auto()
    PERSONAL = auto()
    """An adjective that is said of people: *cansado* ("tired")."""
    ADJECTIVE = auto()
    NOUN = auto()
    """A noun for a person that takes that person's gender, if only in its article: *médico* ("doctor")."""
    STATED = auto()
    """A noun whose gender the English usually states: *irmão* ("brother")."""
    FIXED = auto()
    """A noun with one gender for everybody: *pessoa* ("person")."""


@dataclass(frozen=True, slots=True)
class Nominal:
    """One form of a word. `gender` is `None` if the word has the same form for both."""

    masculine: str
    feminine: str
    kind: Kind
    gender: Gender | None
    number: Number

    @property
    def is_adjective(self) -> bool:
        return self.kind in (Kind.PERSONAL, Kind.ADJECTIVE)

    def inflect(self, form: Person) -> str:
        singular = self.feminine if (form.gender or self.gender) == "female" else self.masculine
        return plural(singular) if (form.number or self.number) == "plural" else singular


def plural(word: str) -> str:
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    if word.endswith("il"):
        return word[:-2] + ("is" if word.isascii() else "eis")
    return _with_ending(word, _PLURAL_ENDINGS) or word + "s"


def singulars(word: str) -> set[str]:
    """The words that this could be the plural of."""
    endings = (*_PLURAL_ENDINGS, ("il", "is"), ("il", "eis"), ("", "s"))
    guesses = {word.removesuffix(many) + one for one, many in endings if word.endswith(many)}
    return {guess for guess in (*guesses, *_IRREGULAR_PLURALS) if guess and plural(guess) == word}


def _with_ending(word: str, endings: tuple[tuple[str, str], ...]) -> str | None:
    return next((word.removesuffix(old) + new for old, new in endings if word.endswith(old)), None)


def _pairs(entries: frozenset[str]) -> dict[str, str]:
    parts = (entry.partition("/") for entry in sorted(entries))
    return {word: feminine or _with_ending(word, _FEMININE_ENDINGS) or word for word, _, feminine in parts}


def _paradigm(masculine: str, feminine: str, kind: Kind) -> Iterator[tuple[str, Nominal]]:
    genders: dict[str, Gender | None] = {masculine: "male", feminine: "female" if feminine != masculine else None}
    for word, gender in genders.items():
        yield plural(word), Nominal(masculine, feminine, kind, gender, "plural")
        yield word, Nominal(masculine, feminine, kind, gender, "singular")


class Nominals:
    """Looks words up, with the user's nouns for people on top of the lists."""

    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        users = noun_pairs({}, feminine_nouns)
        built_in = _pairs(NOUNS["people"])
        kept = {word.lower() for word in feminine_nouns} - users.keys()
        kept |= {feminine for word, feminine in built_in.items() if word in kept}
        tables = (
            (Kind.ADJECTIVE, _pairs(ADJECTIVES["general"]) | {word: word for word in ADJECTIVES["invariable"]}),
            (Kind.PERSONAL, _pairs(ADJECTIVES["personal"])),
            (Kind.STATED, _pairs(NOUNS["stated"])),
            (Kind.FIXED, {word: word for word in NOUNS["fixed"]}),
            (Kind.NOUN, {word: word for word in NOUNS["common"]} | built_in | {"senhor": "senhora"} | users),
            (Kind.FIXED, {word: word for word in kept}),
            (Kind.DETERMINER, _pairs(word_set(_DETERMINERS))),
        )
        self._listed = {
            word: nominal
            for kind, pairs in tables
            for masculine, feminine in pairs.items()
            for word, nominal in _paradigm(masculine, feminine, kind)
        }

    def listed(self, word: str) -> Nominal | None:
        return self._listed.get(word)

    def get(self, word: str, surely_adjective: bool = False) -> Nominal | None:
        """A listed word, or one whose ending is typical of adjectives. Where only an adjective fits, any will do."""
        if word in self._listed:
            return self._listed[word]
        if (found := _PREFIXED.fullmatch(word)) and (base := self._listed.get(found[2])):
            return replace(base, masculine=found[1] + base.masculine, feminine=found[1] + base.feminine)
        if word in FUNCTION_WORDS or word.removesuffix("s") in NOUNS["not_adjectives"] or len(word) > 30:
            return None
        number: Number = "plural" if word.endswith("s") else "singular"
        if found := _COMMON.fullmatch(word.replace("veis", "vel")):
            return None if word.endswith("mente") else Nominal(found[1], found[1], Kind.ADJECTIVE, None, number)
        gender: Gender = "female" if word.endswith(("a", "as")) else "male"
        if found := _AGENT.fullmatch(word):
            return Nominal(found[1], found[1] + "a", Kind.ADJECTIVE, gender, number)
        if found := (_ANY_ADJECTIVE if surely_adjective else _ADJECTIVE).fullmatch(word):
            return Nominal(found[1] + "o", found[1] + "a", Kind.ADJECTIVE, gender, number)
        return None


def guess_person(word: str) -> Nominal | None:
    """An unlisted trade or origin, known by its ending, for where a person is being named: *chaveiro* ("locksmith")."""
    found = _PERSON.fullmatch(word) if len(word) < 30 else None
    if not found or word.removesuffix("s") in NOUNS["not_adjectives"]:
        return None
    gender: Gender = "female" if found[2] == "a" else "male"
    return Nominal(found[1] + "o", found[1] + "a", Kind.NOUN, gender, "plural" if found[3] else "singular")


def may_be_asked(word: Nominal) -> bool:
    """Whether a question of this one word is about the addressee, as "Ready?" is and "Dead?" is not."""
    return word.kind is Kind.PERSONAL and word.masculine not in ("morto", "vivo", "preso", "calmo")


def noun_gender(word: str) -> str | None:
    """The gender of a noun, from the lists and from the endings that are reliable."""
    for noun in (word, *sorted(singulars(word))):
        if noun in NOUNS["either"] or noun in NOUNS["common"] or noun.endswith("ista"):
            return None
        for gender in ("masculine", "feminine"):
            if noun in NOUNS[gender]:
                return gender
    if word in FUNCTION_WORDS or "-" in word:
        return None
    if re.search(r"(?:(?<![eo]m)(?<!gram)a|dade|tude|gem|[çs]ão|[çs]ões|gens|eza?)s?$", word):
        return "feminine"
    return "masculine" if re.search(r"(?:[^ã]os?|or|ores)$", word) else None
