"""How well each of a sentence's translations follows what was said before."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from subtrans.engines.protocol import Engine, Request, Trial
from subtrans.english.anaphors import Anaphor, anaphors, goes_on, may_be_meant
from subtrans.grammar import Grammar

Before = tuple[tuple[str, str], ...]
"""Earlier sentences with their translations, oldest first."""

_CONTEXT = 4.0
"""What the context adds to a translation's log-probability counts this many times: a stock model underrates it."""
_MISFIT = 5.0
"""The log-probability that a pronoun loses for having no earlier noun of its gender."""
_PLAIN = 14
"""In a sentence of more words than this, there is no telling which noun is meant."""
_ASIDE = 3
"""A pronoun looks back past a sentence of this few words, or one with such a pronoun, and no other."""


@dataclass(frozen=True, slots=True)
class Contest:
    """Rival translations of one sentence."""

    request: Request
    texts: tuple[str, ...]
    before: Before
    grammar: Grammar | None = None


@dataclass(frozen=True, slots=True)
class Antecedent:
    """The genders that a pronoun of this number may have, by the nouns in the `sentence` that it looks back to."""

    plural: bool
    genders: frozenset[str]
    sentence: tuple[str, str]


def weigh(contests: Sequence[Contest], engine: Engine) -> list[list[float]]:
    """The merit of each text, in log-probability a token."""
    trials = [
        Trial(contest.request, text, before)
        for contest in contests
        for text in contest.texts
        for before in ((), contest.before)
    ]
    scores = engine.score(trials) if trials else []
    pairs = zip(scores[::2], scores[1::2], strict=True)
    merits = []
    for contest in contests:
        own = [next(pairs) for _ in contest.texts]
        tokens = fmean(alone.tokens for alone, _ in own)
        source, grammar = contest.request.text, contest.grammar
        nouns = antecedents(source, contest.before, grammar)
        gains = (
            _CONTEXT * (following.total - alone.total) - _MISFIT * misfits(text, source, nouns, grammar)
            for text, (alone, following) in zip(contest.texts, own, strict=True)
        )
        merits.append([alone.mean + gain / tokens for (alone, _), gain in zip(own, gains, strict=True)])
    return merits


def antecedents(source: str, before: Before, grammar: Grammar | None) -> list[Antecedent]:
    """What each of the source's pronouns may stand for. One with no fitting noun before it is left out."""
    if not grammar or not before:
        return []
    return [found for anaphor in anaphors(source) if (found := _antecedent(anaphor, before, grammar))]


def misfits(text: str, source: str, nouns: Sequence[Antecedent], grammar: Grammar | None) -> bool:
    """Whether the text's first pronoun of a number has none of the genders that it may have."""
    pronouns = grammar.pronouns(text, source) if grammar and nouns else []
    first = {pronoun.plural: pronoun.genders for pronoun in reversed(pronouns)}
    return any(first.get(noun.plural, noun.genders).isdisjoint(noun.genders) for noun in nouns)


def _antecedent(anaphor: Anaphor, before: Before, grammar: Grammar) -> Antecedent | None:
    """The nearest sentence's nouns; those after a preposition only if it has no others.

    Beside a pronoun of the same number they are only rivals to whatever that stands for, so nothing is settled.
    """
    for english, translation in reversed(before):
        if len(english.split()) > _PLAIN:
            break
        nouns = [
            noun
            for noun in grammar.referents(_without_names(translation, english))
            if noun.plural == anaphor.plural and (anaphor.person if noun.person else anaphor.thing)
        ]
        if nouns and may_be_meant(anaphor, english):
            if goes_on(anaphor, english):
                break
            salient = [noun for noun in nouns if not noun.oblique] or nouns
            genders = frozenset(gender for noun in salient for gender in noun.genders)
            return Antecedent(anaphor.plural, genders, (english, translation))
        if len(english.split()) > _ASIDE and anaphor.plural not in (other.plural for other in anaphors(english)):
            break
    return None


def _without_names(translation: str, english: str) -> str:
    """A name that opens a line may look like a noun: *tom* is Polish for a volume."""
    first = re.match(r"\w+", translation)
    return "Xy" + translation[first.end() :] if first and first[0] in re.findall(r"\w+", english) else translation
