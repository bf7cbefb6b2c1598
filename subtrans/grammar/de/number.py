"""Lines whose words settle how many are addressed, whatever the tags say."""

import re
from collections.abc import Sequence

from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.lexicon import ADVERBS, words
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.uses import Pronoun, Use
from subtrans.grammar.english import addresses_group

_BOTH = words("beide beiden")
_COUNTS = words("alle allen zwei drei vier")
_SOME_OF = words("einer eine einen einem keiner keine keinen jeder jede jedem jeden wer einige viele manche niemand")
_MUTUAL = words("einander miteinander voneinander zueinander füreinander gegenseitig")
_GROUPS = words("leute jungs mädels kinder männer freunde herren damen herrschaften")
_ONE_PERSON = re.compile(
    r"\byourself\b|\b(?:you(?:['’]re| are| were)|are you) (?:not |such |just )?an? "
    r"(?!\w* ?(?:team|couple|family|bunch|group|pair)\b)",
    re.IGNORECASE,
)


def settled_address(sentences: Sequence[Sentence], uses: Sequence[Use], source: str) -> Address | None:
    """*ihr* for *Sie beide* or "you guys", *du* for *du Idiot* or "yourself"."""
    pronouns = {use.word.start: use for use in uses if isinstance(use, Pronoun)}
    clauses = [clause for sentence in sentences for clause in sentence.clauses]
    found = [
        (clause, place, pronouns[word.start])
        for clause in clauses
        for place, word in enumerate(clause.words)
        if word.start in pronouns
    ]
    plural = [(clause, place) for clause, place, use in found if use.address is not Address.DU]
    if addresses_group(source) or any(_shows_group(clause, place, bool(source)) for clause, place in plural):
        return Address.IHR
    if any(_calls_group(sentence) for sentence in sentences):
        return Address.IHR
    if _ONE_PERSON.search(source) or any(_names_one(clause, place) for clause, place, _ in found):
        return Address.DU
    return None


def _shows_group(clause: Clause, place: int, has_source: bool) -> bool:
    """*ihr beide*, *keiner von euch*, *Sie kennen einander*, *ihr Narren*."""
    following = clause.lower(place + 1)
    stands_alone = not clause.is_noun(place + 2) and not (following != "beiden" and clause.is_attribute(place + 2))
    if stands_alone and (
        following in _BOTH or (following in _COUNTS and (not has_source or clause.lowers[place] != "sie"))
    ):
        return True
    if clause.lower(place - 1) == "von" and clause.lower(place - 2) in _SOME_OF | _COUNTS:
        return True
    return clause.has(_MUTUAL) and not clause.has(words("wir uns"))


def _calls_group(sentence: Sentence) -> bool:
    """*Kommt, Leute!*"""
    return len(sentence.clauses) > 1 and any(
        clause.lowers[-1] in _GROUPS
        and clause.lowers[:-1] in ((), ("meine",))
        and clause.after_pause
        and not clause.link
        for clause in (sentence.clauses[-1],)
    )


def _names_one(clause: Clause, place: int) -> bool:
    """*du Idiot*, *du kleiner Dieb*."""
    named = clause.words[-1].is_noun and not clause.infinitives and not clause.has(ADVERBS)
    return clause.lowers[place] == "du" and place == 0 and named
