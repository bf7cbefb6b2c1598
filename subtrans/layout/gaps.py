"""What it costs a reader when a line or a cue ends between two words.

The best break is after a sentence, then after a clause, before a conjunction, and before a preposition. An article, a
preposition, a title, a first name, and a verb's pronoun, auxiliary or negation stay with their word if they can.
"""

from functools import lru_cache

from subtrans.dialogue.fragments import NOTES
from subtrans.dialogue.lexicon import lexicon_for
from subtrans.dialogue.stops import CLOSERS
from subtrans.languages.conventions import conventions_for

SENTENCE_END = 0.0
CLAUSE_END = 1.0
BEFORE_CONJUNCTION = 3.0
BEFORE_PREPOSITION = 4.5
BEFORE_PHRASE = 5.5
PLAIN = 7.0
INSIDE_VERB = 12.0
INSIDE_PHRASE = 15.0
FORBIDDEN = 40.0

_WRAPPING = CLOSERS + "„([\u00a0"


def gap_cost(before: str, after: str, language: str) -> float:
    """The cost of a break between these words, each with its punctuation."""
    cost = _cost_after(before, language)
    if after[0] in "?!:;,»–—" or (after[0] in NOTES and len(after) == 1 and cost > SENTENCE_END) or after == "-":
        return FORBIDDEN
    if cost == INSIDE_VERB and after.rstrip(",") in lexicon_for(language).coordinators:
        return BEFORE_CONJUNCTION  # in "what they are and why", "are" is no auxiliary
    if cost != PLAIN:
        return cost
    if before[0].isupper() and after[0].isupper() and not (before.isupper() and after.isupper()):
        # Two capitals are a first and a last name, unless all nouns have one.
        return PLAIN + 2 if conventions_for(language).typography.capitalises_nouns else INSIDE_PHRASE
    return _cost_before(after, language)


@lru_cache(maxsize=8192)
def _cost_after(token: str, language: str) -> float:
    lexicon = lexicon_for(language)
    word = token.strip(_WRAPPING).lower().replace("’", "'")
    if word.endswith(".") and (word[:-1] in lexicon.titles or (len(word) == 2 and token[0].isupper())):
        return INSIDE_PHRASE
    if word.endswith((".", "?", "!", "…")) or token.endswith("]"):
        return SENTENCE_END
    if word.endswith(",") and word[:-1] in lexicon.coordinators:
        return INSIDE_VERB  # in "and, of course," the comma ends no clause
    if word.endswith((",", ";", ":", "–", "—", "--")) or token.endswith(")"):
        return CLAUSE_END
    if not any(map(str.isalnum, word)):
        return PLAIN if word and word in NOTES else FORBIDDEN
    if len(word) == 1 and word.isalpha() and not conventions_for(language).typography.one_letter_words_end_lines:
        return FORBIDDEN
    elided = word.rpartition("'")[2]  # the word after an elision: `est` in the French `n'est` ("is not")
    if lexicon.leans_forward(word) or elided in lexicon.determiners:
        return INSIDE_PHRASE
    return INSIDE_VERB if elided in lexicon.subjects or elided in lexicon.before_verb or word.isdigit() else PLAIN


@lru_cache(maxsize=8192)
def _cost_before(token: str, language: str) -> float:
    lexicon = lexicon_for(language)
    word = token.strip(_WRAPPING + ".,?!").lower().replace("’", "'")
    if word in lexicon.after_verb:
        return INSIDE_VERB
    if word in lexicon.conjunctions or token[0] in "„«“([":
        return BEFORE_CONJUNCTION
    if word in lexicon.prepositions or word.startswith(tuple(lexicon.elided_prepositions)):
        return BEFORE_PREPOSITION
    opens_phrase = word in lexicon.determiners or word in lexicon.subjects or word in lexicon.before_verb
    return BEFORE_PHRASE if opens_phrase or word.startswith(tuple(lexicon.elided_determiners)) else PLAIN
