"""Whether names and glossary terms keep one translation through a film."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from subtrans.choice.names import find_names
from subtrans.choice.terms import Terms
from subtrans.evaluation.forms import percent
from subtrans.grammar import Grammar
from subtrans.speakers import Cast

_RECURS = 3
"""A name is measured only if it is in this many passages, since fewer do not show its usual translation."""
_ENDING = 3
"""How many letters inflection may change or add at the end of a name."""
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Consistency:
    """`consistent` is the percentage of the `uses` of the `terms` that have the term's usual translation.

    `varying` gives, for each term that does not always have it, the uses that do and all its uses.
    """

    terms: int
    uses: int
    consistent: float | None
    varying: dict[str, tuple[int, int]]


def consistency(outputs: Sequence[str], english: Sequence[str], cast: Cast, grammar: Grammar | None) -> Consistency:
    """A glossary term must have its entry. A name must always be kept, or always have one word in its place."""

    @cache
    def stems(word: str) -> frozenset[str]:
        lemmas = grammar.lemmas(word) if grammar else frozenset({word.lower()})
        lengths = range(max(len(word) - _ENDING, 3), len(word) + 1) if word[0].isupper() else ()
        return lemmas | {word[:length].lower() for length in lengths}

    said = [frozenset().union(*map(stems, _WORD.findall(text))) for text in outputs]
    anywhere = Counter(stem for passage in said for stem in passage)
    counts = {}
    for (term, in_glossary), places in _uses(english, cast).items():
        words, passages = [stems(word) for word in _WORD.findall(term)], [said[at] for at in places]
        as_written = sum(all(word & passage for word in words) for passage in passages)
        if in_glossary:
            counts[term] = as_written, len(places)
        elif len(places) >= _RECURS:
            counts[term] = max(as_written, _most_usual(passages, anywhere)), len(places)
    uses = sum(total for _, total in counts.values())
    varying = sorted((kept - total, term) for term, (kept, total) in counts.items() if kept < total)
    kept = sum(kept for kept, _ in counts.values())
    return Consistency(len(counts), uses, percent(kept, uses), {term: counts[term] for _, term in varying})


def _uses(english: Sequence[str], cast: Cast) -> dict[tuple[str, bool], list[int]]:
    """The passages in which each name or term occurs, keyed by its expected text and whether it is in the glossary."""
    terms = Terms(cast.glossary, find_names(english, [(name, None) for name in cast.characters.names]))
    uses = defaultdict(list)
    for at, text in enumerate(english):
        for key in {(term.translation, term.kind == "glossary") for term in terms.find(text)}:
            uses[key].append(at)
    return uses


def _most_usual(passages: Sequence[frozenset[str]], anywhere: Counter[str]) -> int:
    """How many of a name's passages have the stem that is most tied to them, by Dice's coefficient."""
    here = Counter(stem for passage in passages for stem in passage)
    return max(((count / (len(passages) + anywhere[stem]), count) for stem, count in here.items()), default=(0, 0))[1]
