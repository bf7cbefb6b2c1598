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
"""The weight of what the context adds to a translation's log-probability.

A stock model underrates context. The value was chosen on fr-discourse, where any from 2 up does about as well.
"""
_MISFIT = 5.0
"""The log-probability that a translation loses if its pronoun agrees with no earlier noun."""
_PLAIN = 14
"""An earlier sentence of more words than this has too many nouns to tell which one a pronoun means."""
_ASIDE = 3
"""The search for a pronoun's noun skips a sentence of at most this many words, or one with the same pronoun."""


@dataclass(frozen=True, slots=True)
class Contest:
    """Rival translations of one sentence."""

    request: Request
    texts: tuple[str, ...]
    before: Before
    grammar: Grammar | None = None


@dataclass(frozen=True, slots=True)
class Antecedent:
    """The genders that a singular or `plural` pronoun may have, given the nouns of an earlier `sentence`."""

    plural: bool
    genders: frozenset[str]
    sentence: tuple[str, str]


def weigh(contests: Sequence[Contest], engine: Engine) -> list[list[float]]:
    """The score of each text in its context, in log-probability per token.

    The context is whole sentences: with only their content words, pronouns on fr-discourse are chosen worse.
    """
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
    """Whether the text's first singular or first plural pronoun agrees with none of the nouns it may stand for."""
    pronouns = grammar.pronouns(text, source) if grammar and nouns else []
    first = {pronoun.plural: pronoun.genders for pronoun in reversed(pronouns)}
    return any(first.get(noun.plural, noun.genders).isdisjoint(noun.genders) for noun in nouns)


def _antecedent(anaphor: Anaphor, before: Before, grammar: Grammar) -> Antecedent | None:
    """The nouns of the nearest sentence that has any. Those after a preposition count only if there are no others.

    If that sentence has a pronoun of the same number too, ours may repeat it instead, and nothing is decided.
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
    """The translation with a leading name masked, since it may look like a noun: *tom* is Polish for a volume."""
    first = re.match(r"\w+", translation)
    return "Xy" + translation[first.end() :] if first and first[0] in re.findall(r"\w+", english) else translation
