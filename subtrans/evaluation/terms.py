"""Whether names and glossary terms keep one translation through a film."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from subtrans.choice import Terms
from subtrans.evaluation.forms import percent
from subtrans.grammar import Grammar
from subtrans.speakers import Cast

_RECURS = 3
"""In how many passages a name must be, for its usual translation to show."""
_ENDING = 3
"""How many letters inflection may change or add at the end of a name."""
_WORD = re.compile(r"\w+")
_CAPITALISED = re.compile(r"\b[A-Z]\w{2,}\b(?!['’]t)")
_INSIDE_SENTENCE = re.compile(rf"(?<=[a-z,] ){_CAPITALISED.pattern}")


@dataclass(frozen=True, slots=True)
class Consistency:
    """Of the `uses` of so many `terms`, the percentage that has the term's one translation.

    `varying` gives, for each term that does not always have it, the uses that do and all its uses.
    """

    terms: int
    uses: int
    consistent: float | None
    varying: dict[str, tuple[int, int]]


def consistency(outputs: Sequence[str], english: Sequence[str], cast: Cast, grammar: Grammar | None) -> Consistency:
    """A glossary term must have its entry. A name must have the word that goes with it most closely in this film."""

    @cache
    def stems(word: str) -> frozenset[str]:
        lemmas = grammar.lemmas(word) if grammar else frozenset({word.lower()})
        lengths = range(max(len(word) - _ENDING, 3), len(word) + 1) if word[0].isupper() else ()
        return lemmas | {word[:length].lower() for length in lengths}

    said = [frozenset().union(*map(stems, _WORD.findall(text))) for text in outputs]
    anywhere = Counter(stem for passage in said for stem in passage)
    counts = {}
    for term, places in _uses(english, cast).items():
        if term in cast.glossary:
            entry = [stems(word) for word in _WORD.findall(cast.glossary[term])]
            counts[term] = sum(all(word & said[at] for word in entry) for at in places), len(places)
        elif len(places) >= _RECURS:
            counts[term] = _most_usual([said[at] for at in places], anywhere), len(places)
    uses = sum(total for _, total in counts.values())
    varying = sorted((kept - total, term) for term, (kept, total) in counts.items() if kept < total)
    kept = sum(kept for kept, _ in counts.values())
    return Consistency(len(counts), uses, percent(kept, uses), {term: counts[term] for _, term in varying})


def _uses(english: Sequence[str], cast: Cast) -> dict[str, list[int]]:
    """The passages of each term. A name is in the cast, or has a capital inside a sentence and never lacks one."""
    stated, everything = Terms(cast), "\n".join(english)
    words = set(_WORD.findall(everything))
    covered = {word for phrase in (*cast.glossary, *cast.characters.names) for word in _WORD.findall(phrase)}
    names = {name for name in _INSIDE_SENTENCE.findall(everything) if name.lower() not in words} - covered
    uses = defaultdict(list)
    for at, text in enumerate(english):
        for term in {*dict(stated.terms(text)), *stated.names(text), *names.intersection(_CAPITALISED.findall(text))}:
            uses[term].append(at)
    return uses


def _most_usual(passages: Sequence[frozenset[str]], anywhere: Counter[str]) -> int:
    """How many of a name's passages have the stem that is most tied to them, by Dice's coefficient."""
    here = Counter(stem for passage in passages for stem in passage)
    return max(((count / (len(passages) + anywhere[stem]), count) for stem, count in here.items()), default=(0, 0))[1]
