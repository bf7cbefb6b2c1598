"""Nouns for people in both genders."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from subtrans.grammar.de import verbs
from subtrans.grammar.word_lists import read_words
from subtrans.grammar.words import noun_pairs
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

# Adjectives and participles used as nouns: der Einzige ("the only one"), ein Fremder ("a stranger").
_ADJECTIVAL = word_set(
    "einzige erste zweite dritte letzte nächste beste größte richtige falsche neue älteste jüngste stärkste schnellste "
    "klügste auserwählte angestellte abgeordnete bekannte verwandte fremde deutsche erwachsene gefangene geliebte "
    "verlobte vorgesetzte verbündete vertraute verdächtige angeklagte überlebende freiwillige reisende kranke heilige "
    "kriminelle verrückte gelehrte vorsitzende jugendliche gläubige süchtige böse gute liebste liebe kleine süße"
)
_SHORTEST_HEAD = 4
_SHORTEST_MODIFIER = 3
_LONGEST_MODIFIER = 40
_NOT_PEOPLE = (
    "schlüsselanhänger",
    "gewerbe",
    "urkunde",
    "sekunde",
    "verbote",
    "angebote",
    "satire",
    "metropole",
    "zylinder",
)
_TRADE = re.compile(r".{3,}(?:ist|loge|graf|nom|eur|iker|ianer|länder)")
_THINGS = word_set(
    "fehler hammer wecker knaller renner hingucker treffer kracher brüller sauger schalter drucker ordner zeiger "
    "trockner rechner sender bohrer lacher schocker hocker dämpfer reißer träger heber öffner kleber wunder opfer "
    "messer lager futter wetter laster muster zucker kater leber mauer feuer wasser zauber ärger hunger sommer winter "
    "zimmer pfeffer eimer bomber panzer toaster mixer scanner filter zwist mist"
)
"""Nouns that look like the doer of a verb, but have no feminine."""
_WEAK = re.compile(
    r".*(?:ent|ant|ist|at|et|ot|aut|graf|soph|or|eut|ekt|urg|held|narr|rad|lik|bell|mon|ran|rit|path|arch|rut|rann|barbar|ungar|tan)"
)


@dataclass(frozen=True, slots=True)
class Noun:
    """One noun, in lower case, and the gender of the form that was looked up."""

    gender: Gender
    other: str


class People:
    """The built-in nouns with the user's on top.

    A compound follows its last part: *Mathelehrerin* ("maths teacher").
    """

    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        listed = read_words(__package__, "people")
        built_in = {noun: feminine or _feminine(noun) for noun, _, feminine in (e.partition(":") for e in listed)}
        pairs = noun_pairs(built_in, feminine_nouns)
        self._kept = {noun.lower() for noun in feminine_nouns} - pairs.keys()
        self._singular = _both_ways(pairs)
        self._plural = _both_ways({_plural(m, f): f + "nen" for m, f in pairs.items() if f.endswith("in")})

    def look_up(self, noun: str, plural: bool = False) -> Noun | None:
        table = self._plural if plural else self._singular
        if noun in self._kept or noun.endswith(_NOT_PEOPLE):
            return None
        for cut in (0, *range(_SHORTEST_MODIFIER, min(len(noun) - _SHORTEST_HEAD, _LONGEST_MODIFIER) + 1)):
            if person := table.get(noun[cut:]):
                return Noun(person.gender, noun[:cut] + person.other)
        return None

    def derive(self, noun: str) -> Noun | None:
        """An unlisted trade or doer of a known verb, for where a person is being named: *Kiffer* ("stoner")."""
        masculine = re.sub(r"(?<=log)in$", "e", noun).removesuffix("in")
        if noun in self._kept or masculine in self._kept or masculine.endswith(tuple(_THINGS)):
            return None
        stem = masculine.removesuffix("er")
        doings = (stem + "en", re.sub("l$", "eln", stem)) if stem != masculine else ()
        if not (_TRADE.fullmatch(masculine) or any(map(verbs.is_infinitive, doings)) or noun.endswith("erin")):
            return None
        return Noun("male", _feminine(noun)) if noun == masculine else Noun("female", masculine)

    def adjectival_stem(self, noun: str) -> str | None:
        """The stem of an adjective that is used as a noun: *Fremder* and *Fremde* ("stranger") give *fremde*."""
        stem = noun.removesuffix("r")
        return stem if stem in _ADJECTIVAL and self._kept.isdisjoint((stem, stem + "r")) else None


def _both_ways(pairs: Mapping[str, str]) -> dict[str, Noun]:
    return {f: Noun("female", m) for m, f in pairs.items()} | {m: Noun("male", f) for m, f in pairs.items()}


def _feminine(masculine: str) -> str:
    """The regular feminine in -in: *Kollege* ("colleague") gives *Kollegin*."""
    return re.sub(r"e$|(?<=[^i]er)er$", "", masculine) + "in"


def _plural(masculine: str, feminine: str) -> str:
    """The masculine plural. One in -e takes the feminine's umlaut: *Arzt* ("doctor"), *Ärztin*, *Ärzte*."""
    if masculine.endswith(("e", "bauer", "nachbar")):
        return masculine + "n"
    if masculine.endswith(("er", "el")) and not masculine.endswith("passagier"):
        return masculine
    if masculine.endswith("chef"):
        return masculine + "s"
    return masculine + "en" if _WEAK.fullmatch(masculine) else feminine.removesuffix("in") + "e"
