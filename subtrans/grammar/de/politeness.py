"""Telling *Sie*, *Ihnen* and *Ihr* as formal "you" and "your" from the same words as "she", "they" and "their"."""

from subtrans.english import English
from subtrans.english.words import SHE, THEY
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Word
from subtrans.grammar.de.lexicon import ADVERBS, OPENERS_OF_PHRASES
from subtrans.grammar.de.pronouns import Address
from subtrans.support.word_sets import word_set

_FORMS = word_set("sie ihnen ihr ihre ihrem ihren ihrer ihres")
# What a word translates if it is the addressee, and if it is not. The one that the English has first decides.
_IN_ENGLISH = {
    "sie": (word_set("you"), word_set("they she these those people")),
    "ihnen": (word_set("you"), word_set("they them she her")),
}
_OWNERS = word_set("your yours"), word_set("their theirs her hers its")
_VAGUE = word_set("these those people")
_URGING = word_set("müssen sollten dürfen können")
_NO_PLURALS = word_set("is was has does yes yours this us")
_ADDRESSEE_AS_OBJECT = word_set("dich dir euch")


def is_surely_polite(word: Word) -> bool:
    return word.is_capital and word.lower in _FORMS


def is_polite(clause: Clause, place: int, english: English, polite_line: bool, whole: English) -> bool:
    """Whether a word is the formal "you". Inside a sentence its capital decides.

    At the start of one, the verb and the English do. With no English, it counts if the line has a sure formal "you".
    """
    word = clause.words[place]
    if word.lower == "ihr" and not _may_own(clause, place):
        return False
    if word.is_capital or word.text.islower():
        return word.is_capital
    if word.lower == "ihr" and any(verbs.fits_only_ihr(later.as_verb) for later in clause.words[place + 1 :]):
        return False
    if word.lower == "sie" and _is_third_party(clause, place, english):
        return False
    if word.lower == "sie" and not place and clause.leads_to_noun(0) and not clause.infinitives:
        return True  # Sie Narr! ("You fool!")
    if word.text == "SIE" and place == 1 and verbs.is_infinitive(clause.verb(0)) and english.orders:
        return True
    if not english:
        return polite_line
    yours, others = _IN_ENGLISH.get(word.lower, _OWNERS)
    if first := english.first_of(*yours, *(others - _VAGUE if polite_line else others)):
        return first in yours
    # A free translation: the rest of the line decides, if it has nobody else whom the word could mean.
    is_addressed = (polite_line and whole.says_you) or (english.says_you and word.lower != "sie")
    is_addressed = is_addressed or (word.lower in _IN_ENGLISH and _speaks_to_listener(clause, place, english))
    return is_addressed and not whole.says(*others - _VAGUE, *THEY, *SHE)


def _speaks_to_listener(clause: Clause, place: int, english: English) -> bool:
    """*Sie haben recht* for "That's true", *Sie müssen gehen* for "Go", *Sie haben die Wahl* for "It is yours"."""
    if clause.lowers[place + 1 :] in (("haben", "recht"), ("hatten", "recht")) or english.says("yours"):
        return not any(word.endswith("s") and word not in _NO_PLURALS for word in english.words)
    is_urged = bool(english.orders) or english[0] in ("better", "gotta")
    return is_urged and clause.lower(place + 1) in _URGING and not english.subjects and "," not in english.words


def _may_own(clause: Clause, place: int) -> bool:
    """Whether *Ihr* can be "your": only before a noun, or where the line breaks off."""
    following = clause.lower(place + 1)
    if clause.leads_to_noun(place) or not following:
        return True
    if following in ADVERBS:
        return clause.leads_to_noun(place + 1) and not clause.is_noun(place + 2)
    return following not in OPENERS_OF_PHRASES and not verbs.infinitives(following)


def _is_third_party(clause: Clause, place: int, english: English) -> bool:
    """*Sie* is "she" with a singular verb, and "they" if the clause has "you" as an object: *Sie suchen Sie*."""
    following = clause.verb(place + 1)
    if verbs.fits_er(following) and not verbs.finite(following, Address.SIE) and not verbs.is_participle(following):
        return clause.lower(place + 2) not in word_set("ich er man") or not english.says("you")
    if verbs.fits_er(following) and clause.has(word_set("sich")):
        return True
    others = clause.words[place + 1 :]
    addressed = any(w.lower in _ADDRESSEE_AS_OBJECT or (w.is_capital and w.lower in ("sie", "ihnen")) for w in others)
    only_you = english.has_you_as_subject and not english.says("they", "she")
    return addressed and not only_you and "lassen" not in clause.infinitives
