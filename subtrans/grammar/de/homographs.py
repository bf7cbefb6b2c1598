"""Words that are spelled like an imperative but are none: *Platz da!* ("Make way!")."""

from collections.abc import Sequence

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import (
    CASE_WORDS,
    DETERMINERS,
    OBJECT_PRONOUNS,
    PARTICLES,
)
from subtrans.grammar.de.order_signs import (
    HOMOGRAPHS,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.verbs import Verb
from subtrans.support.word_sets import word_set

_WITH_ORDERS = OBJECT_PRONOUNS | word_set("nicht mal doch bitte schon")
BEFORE_OBJECTS = word_set("den die das es sie ein eine einen dein deine deinen deinem deiner diese diesen dieses meine")
_ADJECTIVES = word_set("reich schade schuld wert weise heil mal leid klasse scheiße schick dank halt lange")
_AFTER_NOUNS = word_set("frei da hoch gut klar fertig wohl bereit voll sicher offen vorbei voraus los")
"""Particles that follow a noun as often as a verb: *Feuer frei!* ("Fire at will!")."""


def is_noun_here(clause: Clause, place: int, following: Sequence[Clause], address: Address, english: English) -> bool:
    """Whether a word with the form of an imperative is a noun or a statement in this clause."""
    word = clause.lowers[place]
    if len(clause.words) == 1 and any(later.link and len(later.words) == 1 and later.is_noun(0) for later in following):
        return True  # one of two nouns: Blut und Stahl ("blood and steel")
    is_adjective = word.endswith("er") and place + 1 < len(clause.words) and clause.is_noun(place + 1)
    if (is_adjective and not english.orders) or clause.lowers == ("acht",):
        return True  # Freier Eintritt ("free entry"), or counting: sieben, acht ("seven, eight")
    governs = verbs.LOOKALIKES.issuperset(clause.lowers[place + 1 :]) and any(
        later.is_infinitival for later in following
    )
    verb = verbs.order(word, address)
    is_guessed = word.endswith("ier") and len(clause.words) == 1 and not english.orders  # Hauptquartier
    is_rare = verb is not None and (verb.is_rare or is_guessed)
    may_be_noun = word in HOMOGRAPHS or (address is Address.DU and (is_rare or _is_like_noun(clause, place, verb)))
    return may_be_noun and not governs and not _is_used_as_verb(clause, place, address, english)


def _is_like_noun(clause: Clause, place: int, verb: Verb | None) -> bool:
    """Whether a word stands as a noun would: *Lauf der Dinge* ("course of things"), or alone with a needless -e."""
    if verb is None or place:
        return False
    if len(clause.words) == 1:
        return verb.form(Address.DU) + "e" == clause.lowers[0] and verb.infinitive not in ("versuchen", "sagen")
    is_genitive = clause.lower(1) in ("des", "eines") or (clause.lower(1) == "der" and len(clause.words) == 3)
    return is_genitive and verb.infinitive not in CASE_WORDS["dative"]


def _is_used_as_verb(clause: Clause, place: int, address: Address, english: English) -> bool:
    """Whether a homograph goes on as a verb: *frage mich* ("ask me"), but not *Frage eins* ("question one")."""
    word, following = clause.lowers[place], clause.lower(place + 1)
    if word == "wehe":
        return False
    if address is Address.IHR:
        if following == "euch" or (word == "passt" and "auf" in (following, clause.lowers[-1])):
            return True
        goes_on = following in BEFORE_OBJECTS or "bitte" in clause.lowers
        return goes_on and bool(english.orders) and verbs.is_participle(word) and word != "gehört"
    is_no_noun = clause.words[place].text.islower() and word not in _ADJECTIVES and word in HOMOGRAPHS
    if is_no_noun and english.orders and (clause.link or not verbs.fits_ich(word)):
        return True
    if (
        following in _WITH_ORDERS
        or clause.lowers[place + 2 :] == ("mal",)
        or (clause.lower(place - 1) == "bitte" and following)
    ):
        return True
    has_particle = clause.lowers[-1] in PARTICLES - _AFTER_NOUNS and len(clause.words) > place + 1
    has_object = following in BEFORE_OBJECTS or (
        word == "folge" and (clause.is_noun(place + 1) or following in DETERMINERS)
    )
    return (has_object and english.orders_with_object) or (bool(english.orders) and (has_object or has_particle))
