"""The words of a relative clause that agree with a noun for a person."""

import re
from collections.abc import Sequence

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Word
from subtrans.grammar.de.lexicon import NOMINATIVES, PREPOSITIONS
from subtrans.grammar.de.noun_phrases import NounPhrase

_RELATIVES = {"der": "die", "den": "die", "dem": "der", "dessen": "deren"}
_OWN = {
    "male": (re.compile(r"sein(e[mnrs]?|)"), "ihr", ("his", "him", "he", "its")),
    "female": (re.compile(r"ihr(e[mnrs]?|)"), "sein", ("her", "she", "their", "they", "them")),
}
"""Each gender's possessive, the other one's stem, and the English words that would make it someone else's."""


def relative_changes(following: Sequence[Clause], phrase: NounPhrase, english: English) -> tuple[tuple[Word, str], ...]:
    """The relative pronoun, and what its person owns: *ein Arzt, der seinen Beruf liebt* ("who loves his job")."""
    changes = _pronoun(following[0], phrase) if following else ()
    possessive, stem, others = _OWN[phrase.gender]
    if not changes or {changes[0][0].lower, changes[0][1]} != {"der", "die"} or english.says(*others):
        return changes
    if not english and phrase.changes[0][0].lower not in ("ein", "eine"):
        return changes
    return changes + tuple(
        (word, stem + found[1])
        for clause in (following[0], *(later for later in following[1:] if later.is_infinitival))
        for place, word in enumerate(clause.words)
        if (found := possessive.fullmatch(word.text)) and clause.leads_to_noun(place)
    )


def _pronoun(clause: Clause, phrase: NounPhrase) -> tuple[tuple[Word, str], ...]:
    """*die Einzige, die es weiß* ("the only one who knows")."""
    place = int(clause.lower(0) in PREPOSITIONS)
    word = clause.lower(place)
    closes = verbs.is_finite(clause.verb(len(clause.words) - 1)) or clause.is_introduced
    if not clause.after_pause or clause.link or not closes:
        return ()
    if phrase.gender == "male":
        new = _RELATIVES.get(word)
    elif word == "die":
        new = "den" if place or clause.has(NOMINATIVES) else "der"
    else:
        new = {"der": "dem", "deren": "dessen"}.get(word)
    return ((clause.words[place], new),) if new else ()
