"""German wording that shows how many are addressed, whatever the tags say."""

from collections.abc import Sequence
from itertools import zip_longest

from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.lexicon import COORDINATORS, GROUP_NOUNS, PREPOSITIONS, RELATIVES
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.uses import Pronoun, Use
from subtrans.support.word_sets import word_set

_BOTH = word_set("beide beiden")
_COUNTS = word_set("alle allen zwei drei vier")
_SOME_OF = word_set("einer eine einen einem keiner keine keinen jeder jede jedem jeden wer einige viele manche niemand")
_APART = word_set("durcheinander auseinander nacheinander hintereinander")


def names_group(sentences: Sequence[Sentence], uses: Sequence[Use], has_source: bool) -> bool:
    """True of *Sie beide* ("you both") and *Kommt, Leute!* ("Come on, people!")."""
    plural = {use.word.start for use in uses if isinstance(use, Pronoun) and use.address is not Address.DU}
    return any(map(_calls_group, sentences)) or any(
        _shows_group(clause, place, has_source)
        for sentence in sentences
        for clause in sentence.clauses
        for place, word in enumerate(clause.words)
        if word.start in plural
    )


def calls_one(sentences: Sequence[Sentence]) -> bool:
    """True of *du Idiot* ("you idiot")."""
    return any(clause.lower(0) == "du" and _is_called(clause, 0) for each in sentences for clause in each.clauses)


def _shows_group(clause: Clause, place: int, has_source: bool) -> bool:
    """Whether the words round a pronoun need several people: *ihr beide* ("you both"), *einander* ("each other")."""
    word, following = clause.lowers[place], clause.lower(place + 1)
    counted = following in _BOTH or (following in _COUNTS and (word != "sie" or not has_source))
    if (counted and not clause.leads_to_noun(place + 1)) or (word == "ihr" and _is_called(clause, place)):
        return True
    if clause.lower(place - 1) in PREPOSITIONS and following in GROUP_NOUNS and word == "euch":
        return True
    if clause.lower(place - 1) == "von" and clause.lower(place - 2) in _SOME_OF | _COUNTS:
        return True
    if word == "ihr" and clause.infinitives == {"sein"} and _has_predicate_noun(clause, place):
        return True
    floating = any(w in ("alle", "beide") and not clause.leads_to_noun(p) for p, w in enumerate(clause.lowers))
    mutual = any((w.endswith("einander") and w not in _APART) or w == "gegenseitig" for w in clause.lowers)
    return (
        (mutual or (floating and word == "ihr"))
        and not clause.has(word_set("wir uns"))
        and not any(w.text == "sie" for w in clause.words)
    )


def _has_predicate_noun(clause: Clause, place: int) -> bool:
    """Whether a plural noun describes "you", as in *ihr seid Ärzte* ("you are doctors").

    Nouns are not made singular.
    """
    rest = clause.words[place + 1 :]
    singular = not word_set("ein eine kein der das mein dein sein unser").isdisjoint(word.lower for word in rest)
    plural = any(word.is_noun and (word.lower in GROUP_NOUNS or word.lower.endswith(("e", "en"))) for word in rest)
    return plural and not singular and not clause.has(PREPOSITIONS)


def _calls_group(sentence: Sentence) -> bool:
    """Whether a clause is a vocative for a group: *Männer, greift an!* ("Men, attack!")."""
    clauses = sentence.clauses
    return len(clauses) > 1 and any(
        clause.lowers[-1] in GROUP_NOUNS
        and clause.lowers[:-1] in ((), ("meine",))
        and not clause.link
        and not (
            following
            and (following.link in COORDINATORS or (following.is_introduced and following.lower(0) in RELATIVES))
        )
        for clause, following in zip_longest(clauses, clauses[1:])
    )


def _is_called(clause: Clause, place: int) -> bool:
    """Whether a pronoun opens name-calling: *ihr kleinen Diebe* ("you little thieves")."""
    return place == 0 and clause.leads_to_noun(0) and (not clause.infinitives or clause.lower(1) in GROUP_NOUNS)
