"""The gender and the forms of nouns for things, as far as a table and the endings tell."""

import re
from collections.abc import Callable
from functools import cache

from subtrans.grammar.de import verbs
from subtrans.grammar.de.lexicon import DETERMINERS, PREPOSITIONS
from subtrans.grammar.de.people import People
from subtrans.grammar.protocol import StandIn
from subtrans.grammar.word_lists import read_sections

_SUFFIXES = (
    (re.compile(r".{2,}(?:ung|heit|keit|schaft|tät|[st]ion|enz|anz|[gmrhp]ie|erei|[tsn]ik|[tsg]ur|erin)"), "feminine"),
    (re.compile(r".{2,}(?:[^aeious]chen|lein|ment|tum|ium|eum|trum|nis)"), "neuter"),
    (re.compile(r".{2,}(?:ling|ismus|ator|ist|eur)"), "masculine"),
)
_MOSTLY_FEMININE = re.compile(r"(?!ge(?!schichte|meinde)).{2,}[^eé]e")
_ENGLISH = ("ice", "ware", "ime", "ame", "ore", "ake", "ive", "ile", "one", "ace", "ase", "yle", "ple", "ie")
_SHORTEST_HEAD = 3
_SHORTEST_MODIFIER = 3
_LONGEST = 60
_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}
_LAST_VOWEL = re.compile(r"(au|(?<![aeo])[aou])(?=[^aeiouäöü]+(?:e[lrn])?$)")
_ADJECTIVE = re.compile(r"(.{2,}e)[mnrs]?")
_ADJECTIVE_ENDINGS = ("", "n", "r", "s", "m")
_DEFINITE = {"der": ("den", "dem", "des"), "die": ("der", "den"), "das": ("dem", "des")}


_LINKS = DETERMINERS | PREPOSITIONS
_STAND_INS = {
    "masculine": ("robot Roboter Roboters Roboter Robotern", "tractor Traktor Traktors Traktoren Traktoren"),
    "feminine": ("machine Maschine Maschine Maschinen Maschinen", "lamp Lampe Lampe Lampen Lampen"),
    "neuter": (
        "instrument Instrument Instruments Instrumente Instrumenten",
        "system System Systems Systeme Systemen",
    ),
}
"""The English, then the singular, its genitive, the plural and its dative."""


@cache
def _table() -> dict[str, str]:
    return {noun.lower(): gender for gender, nouns in read_sections(__package__, "nouns").items() for noun in nouns}


def noun_gender(word: str, people: People) -> str | None:
    """From the tables, a suffix, or a compound's last part: *Haustür* ("front door") follows *Tür* ("door")."""
    noun = word.lower().rpartition("-")[2]
    if len(noun) > _LONGEST:
        return None
    if noun in _table():
        return _table()[noun]
    if person := people.look_up(noun):
        return "masculine" if person.gender == "male" else "feminine"
    heads = (noun[cut:] for cut in range(_SHORTEST_MODIFIER, len(noun) - _SHORTEST_HEAD + 1))
    head = next((head for head in heads if head in _table()), "")
    by_suffix = next((gender for suffix, gender in _SUFFIXES if suffix.fullmatch(noun)), None)
    if head and (len(head) > _SHORTEST_HEAD or not by_suffix) and not noun.endswith(("ität", "rei")):
        return _table()[head]
    is_plural = noun[:-1] in _table() or any(plain[:-1] in _table() for plain in _without_umlaut(noun))
    feminine = _MOSTLY_FEMININE.fullmatch(noun) and not is_plural and not noun.endswith(_ENGLISH)
    return by_suffix or ("feminine" if feminine else None)


def _without_umlaut(noun: str) -> list[str]:
    plain = noun.translate(str.maketrans("äöü", "aou"))
    return [plain] if plain != noun else []


def noun_lemmas(word: str, people: People) -> frozenset[str]:
    """The listed nouns that a lower-case word may be a form of: *häusern* ("houses") gives *haus*."""
    stems = {word.removesuffix(ending) for ending in ("", "e", "en", "n", "er", "ern", "s", "es", "nen", "se", "sen")}
    stems |= {plain for stem in stems for plain in _without_umlaut(stem)}
    return frozenset(stem for stem in stems if noun_gender(stem, people) and word in _inflect(stem, people))


def _inflect(noun: str, people: People) -> list[str]:
    """A noun's plausible cases and plurals. Some are not real words, but none is likely to be another noun."""
    feminine = noun_gender(noun, people) == "feminine"
    changed = _LAST_VOWEL.sub(lambda vowel: _UMLAUTS[vowel[0]], noun)
    if noun.endswith("in") and feminine:
        return [noun, noun + "nen"]
    if noun.endswith("e"):
        return [noun, noun + "n", *([] if feminine else [noun + "s", noun + "ns"])]
    if noun.endswith("nis"):
        return [noun, noun + "se", noun + "sen", noun + "ses"]
    if noun.endswith(("a", "i", "o", "y")):
        return [noun, noun + "s"]
    if re.search(r"[^aeiou]e[lrn]$", noun):
        dative = "" if noun.endswith("n") else "n"
        return [noun, noun + dative, *([] if feminine else [noun + "s"]), changed, changed + dative]
    if feminine:
        return [noun, noun + "en", *([] if _SUFFIXES[0][0].fullmatch(noun) else [changed + "e", changed + "en"])]
    plurals = [stem + ending for stem in (noun, changed) for ending in ("e", "en")] + [changed + "er", changed + "ern"]
    return [noun, noun + "es", *([] if noun.endswith(("s", "ß", "x", "z")) else [noun + "s"]), *plurals]


def phrase_forms(phrase: str, people: People) -> list[str]:
    """A term, then its other forms: the head noun inflected, with any adjectives before it in each ending."""
    parts = phrase.split()
    if len(parts) == 1 and verbs.is_infinitive(phrase):
        return list(dict.fromkeys([phrase, *verbs.forms(phrase)]))
    start = int(len(parts) > 1 and parts[0].lower() in _DEFINITE)
    head = _head(parts, start, people)
    if not parts or not parts[head][-1].isalpha() or len(parts[head]) > _LONGEST:
        return [phrase]
    articles = [[article] for article in (parts[0], *_DEFINITE[parts[0].lower()])] if start else [[]]
    stems = [_ADJECTIVE.sub(r"\1", adjective) for adjective in parts[start:head]]
    adjectives = [parts[start:head], *([stem + ending for stem in stems] for ending in _ADJECTIVE_ENDINGS)]
    nouns = _inflect(parts[head], people)
    forms = (" ".join([*a, *b, noun, *parts[head + 1 :]]) for a in articles for b in adjectives for noun in nouns)
    return list(dict.fromkeys([phrase, *forms]))


def stand_ins(phrase: str, plural: bool, people: People) -> list[StandIn]:
    """Common nouns of the term's gender. Each of their forms maps to the term's forms of that case and number."""
    parts = phrase.split() or [""]
    head = _head(parts, 0, people)
    gender = noun_gender(parts[head], people) if parts[head][:1].isupper() and parts[0].lower() not in _LINKS else None
    if gender is None:
        return []
    noun, forms = parts[head], phrase_forms(phrase, people)

    def where(fits: Callable[[str], bool]) -> list[str]:
        return [form for form in forms if fits(form.split()[head])] or [phrase]

    if plural:
        unmarked = gender != "feminine" and noun.endswith(("el", "er", "en", "lein"))
        plain = where(lambda word: not word.endswith("s") if unmarked else word != noun and word != noun + "es")
        marked = [form for form in plain if form.split()[head].endswith(("n", "s"))] or plain
    else:
        plain = where(lambda word: word == noun or (gender == "masculine" and word == noun + "n" and noun[-1] == "e"))
        marked = where(lambda word: word.endswith("s"))
    found = []
    for english, one, genitive, many, dative in map(str.split, _STAND_INS[gender]):
        swaps = {dative: marked, many: plain} if plural else {genitive: marked, one: plain}
        found.append(StandIn(english + "s" * plural, swaps))
    return found


def _head(parts: list[str], start: int, people: People) -> int:
    head = start
    while head + 1 < len(parts) and parts[head + 1] not in _LINKS and _is_adjective(parts[head], people):
        head += 1
    return head


def _is_adjective(word: str, people: People) -> bool:
    """True of *Eiserner* in *Eiserner Thron* ("Iron Throne"), but not of the noun *Meister* in *Meister Yoda*."""
    listed = word.lower() in _table() or people.look_up(word.lower())
    return bool(_ADJECTIVE.fullmatch(word)) and not listed
