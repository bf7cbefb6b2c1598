"""The four forms of words that agree: adjectives, participles and nouns for people."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from subtrans.grammar.fr import nouns, verbs
from subtrans.grammar.fr.lexicon import is_function_word, word_list
from subtrans.grammar.words import noun_pairs
from subtrans.support.word_sets import word_set


class Paradigm(NamedTuple):
    masculine: str
    feminine: str
    masculine_plural: str
    feminine_plural: str

    def form(self, feminine: bool, plural: bool) -> str:
        return self[feminine + 2 * plural]

    def is_feminine(self, word: str) -> bool | None:
        """`None` if the word is the same in both genders: *calme* ("calm")."""
        return _only({cell % 2 == 1 for cell, form in enumerate(self) if form == word})

    def is_plural(self, word: str) -> bool | None:
        """`None` if the word is the same in both numbers: *heureux* ("happy")."""
        return _only({cell > 1 for cell, form in enumerate(self) if form == word})


def _only(values: set[bool]) -> bool | None:
    return values.pop() if len(values) == 1 else None


_IRREGULAR = {
    "bas": "basse", "blanc": "blanche", "bref": "brève", "complet": "complète", "concret": "concrète", "doux": "douce",
    "discret": "discrète", "épais": "épaisse", "faux": "fausse", "favori": "favorite", "fou": "folle", "dû": "due",
    "frais": "fraîche", "franc": "franche", "gentil": "gentille", "gras": "grasse", "grec": "grecque", "las": "lasse",
    "gros": "grosse", "indiscret": "indiscrète", "inquiet": "inquiète", "long": "longue", "malin": "maligne",
    "mou": "molle", "nul": "nulle", "paysan": "paysanne", "public": "publique", "rigolo": "rigolote", "roux": "rousse",
    "sec": "sèche", "secret": "secrète", "sot": "sotte", "turc": "turque", "vieux": "vieille", "aigu": "aiguë",
    "meilleur": "meilleure", "majeur": "majeure", "mineur": "mineure",
}  # fmt: skip
_FEMININE_ENDINGS = (
    (r"e$", "e"), (r"érieur$", "érieure"), (r"(?<=[aciou])teur$", "trice"), (r"eu[rx]$", "euse"), (r"eau$", "elle"),
    (r"er$", "ère"), (r"f$", "ve"), (r"oux$", "ouse"), (r"$", "e"),
)  # fmt: skip
_OPEN_ENDINGS = {"euse": "eux", "ive": "if", "ienne": "ien", "eux": "eux", "if": "if", "ien": "ien"}
_NOT_ADJECTIVES = word_set(
    "mieux deux eux ceux yeux lieux cheveux veux peux bien rien combien chien lien côté bébé été"
)
_PLURALS = {"dû": "dus", "eu": "eus"}
BEFORE_VOWEL = {"beau": "bel", "nouveau": "nouvel", "vieux": "vieil"}
_PRENOMINAL = word_set(
    """autre ancien beau bon brave cher dernier excellent faux fichu foutu futur gentil grand gros jeune joli long
    maudit mauvais meilleur même nouveau parfait pauvre petit piètre pire premier prochain propre pur sacré sale
    second seul simple unique véritable vieux vilain vrai magnifique merveilleux superbe incroyable terrible horrible
    formidable stupide triste charmant précieux principal fidèle humble doux haut fameux brillant adorable
    énorme immense misérable noble deuxième troisième"""
)


def feminine(masculine: str) -> str:
    """The feminine of an adjective or a noun, by its ending: *acteur* ("actor") gives *actrice*."""
    if masculine in _IRREGULAR:
        return _IRREGULAR[masculine]
    if masculine.endswith(("el", "eil", "en", "on", "et")):
        return masculine + masculine[-1] + "e"
    pattern, ending = next(rule for rule in _FEMININE_ENDINGS if re.search(rule[0], masculine))
    return re.sub(pattern, ending, masculine)


def paradigm(masculine: str, feminine_form: str = "") -> Paradigm:
    feminine_form = feminine_form or feminine(masculine)
    return Paradigm(masculine, feminine_form, _PLURALS.get(masculine) or nouns.plural(masculine),
                    nouns.plural(feminine_form))  # fmt: skip


def _by_form(paradigms: list[Paradigm]) -> dict[str, Paradigm]:
    return {form: forms for forms in paradigms for form in forms}


@cache
def _adjectives() -> dict[str, Paradigm]:
    listed = _by_form([paradigm(word) for word in sorted(word_list("adjectives"))])
    return listed | {form: listed[masculine] for masculine, form in BEFORE_VOWEL.items()}


def listed_adjective(word: str) -> Paradigm | None:
    return _adjectives().get(word)


def prenominal(word: str, following: str) -> Paradigm | None:
    """The paradigm of an adjective that stands before its noun: one that usually does, or any before a known noun."""
    forms = listed_adjective(word)
    precedes = forms and (forms.masculine in _PRENOMINAL or (nouns.is_listed(following) and not nouns.is_listed(word)))
    return forms if precedes else None


@lru_cache(20_000)
def participle(word: str) -> Paradigm | None:
    """The paradigm of a past participle in any of its forms."""
    for masculine in dict.fromkeys((re.sub(r"e?s?$", "", word), word)):
        if masculine and verbs.participle_of(masculine) and word in (forms := paradigm(masculine)):
            return forms
    return None


@lru_cache(20_000)
def adjective(word: str) -> Paradigm | None:
    """The paradigm of an adjective or a participle: a listed one, or one whose ending leaves no doubt."""
    if listed := listed_adjective(word):
        return listed
    if word in _NOT_ADJECTIVES or is_function_word(word):
        return None
    if word.endswith(("ité", "ités")) and not verbs.infinitives(word.removesuffix("s")):
        return None
    singular = word.removesuffix("s")
    for ending, masculine in _OPEN_ENDINGS.items():
        if singular.endswith(ending) and len(singular) > len(ending) + 2 and not nouns.is_listed(singular):
            return paradigm(singular.removesuffix(ending) + masculine)
    return participle(word)


def epicene(word: str) -> Paradigm | None:
    """A noun for people that is known by its ending and has one form for both genders: *géologue* ("geologist")."""
    singular = word.removesuffix("s")
    return paradigm(singular) if singular.endswith(("iste", "ologue")) and len(singular) > 6 else None


def people(feminine_nouns: Mapping[str, str]) -> dict[str, Paradigm]:
    """Every form of the nouns for people, the user's own among them."""
    entries = (entry.partition(":") for entry in sorted(word_list("people")))
    built_in = {masculine: given or feminine(masculine) for masculine, _, given in entries}
    return _by_form([paradigm(*pair) for pair in noun_pairs(built_in, feminine_nouns).items()])
