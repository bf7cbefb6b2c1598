"""*Sie*, *Ihnen* and *Ihr* as "you", against the same words as "she", "they" and "their"."""

from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Word
from subtrans.grammar.de.lexicon import words
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.source import English

_FORMS = words("sie ihnen ihre ihrem ihren ihrer ihres")
_ADDRESSEE_AS_OBJECT = words("dich dir euch")


def is_surely_polite(word: Word) -> bool:
    return word.is_capital and (word.lower in _FORMS or word.lower == "ihr")


def is_polite(clause: Clause, place: int, english: English, polite_line: bool) -> bool:
    """Inside a sentence the capital decides. At its start the verb and the English do, or else another *Sie*."""
    word = clause.words[place]
    if word.is_capital or word.text.islower():
        return word.is_capital
    if word.lower == "sie" and _is_third_party(clause, place, english):
        return False
    if word.lower == "ihr" and verbs.is_finite(clause.verb(place + 1)) and not clause.is_attribute(place + 1):
        return False
    if not english:
        return polite_line
    return english.puts_addressee_first({"sie": "subject", "ihnen": "object"}.get(word.lower, "owner"))


def _is_third_party(clause: Clause, place: int, english: English) -> bool:
    """*Sie kommt* is "she". *Sie suchen Sie* is "they", since "you" would find itself as *sich*."""
    following = clause.verb(place + 1)
    if verbs.fits_er(following) and not verbs.finite(following, Address.SIE) and not verbs.is_participle(following):
        return clause.lower(place + 2) not in words("ich er man") or not english.says(words("you"))
    if verbs.fits_er(following) and clause.has(words("sich")):
        return True
    others = clause.words[place + 1 :]
    addressed = any(w.lower in _ADDRESSEE_AS_OBJECT or (w.is_capital and w.lower in ("sie", "ihnen")) for w in others)
    return addressed and "lassen" not in clause.infinitives
