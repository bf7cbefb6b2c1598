"""Making textbook sentences sound like dialogue, with "Well,", "And" and the name of whoever is addressed."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from subtrans.grammar import Grammar
from subtrans.training.names import NameSwapper
from subtrans.training.pairs import Pair

Both = tuple[str, str]
"""English and its translation."""

_LINKS = ("and", "but", "so", "or", "because")
_AFTER_ONLY_COMMA = re.compile(r"^[^,]+, (\w+) [^,]+$")
_OPENING = re.compile(r"^([^\W\d]+(?: [^\W\d]+)?,) ")
_CLOSING = re.compile(r"(, [^\W\d]+[.?!])$")
_INNER_WORD = re.compile(r"(?<=[\w,] )\w+")
_PLAIN_SENTENCE = re.compile(r"\w.*\w[.?!]")
_LEAST_SEEN = 3


class Asides:
    """Adds asides to lines. Each comes from the corpus with its usual translation, and shows no tag."""

    def __init__(self, pairs: Sequence[Pair], grammar: Grammar | None, names: NameSwapper) -> None:
        def usual(pattern: re.Pattern[str]) -> list[Both]:
            found = _usual_translations(pattern, pairs)
            return [(source, target) for source, target in found if not (grammar and grammar.read(target, source))]

        links = usual(_AFTER_ONLY_COMMA)
        self._links = [(source.title(), target.title()) for source, target in links if source in _LINKS]
        self._openings, self._closings = usual(_OPENING), usual(_CLOSING)
        self._names = names
        self._inner = [
            Counter(word for pair in pairs for word in _INNER_WORD.findall(getattr(pair, side)))
            for side in ("source", "target")
        ]

    def add(self, source: str, target: str, rng: random.Random) -> Both:
        """The line with the same aside on both sides."""
        if not (_PLAIN_SENTENCE.fullmatch(source) and _PLAIN_SENTENCE.fullmatch(target)):
            return source, target
        name = self._names.invent(rng)
        if rng.random() < 0.3:
            called = [(f", {name}{source[-1]}", f", {name}{target[-1]}")]
            fitting = [closing for closing in self._closings if closing[0][-1] == source[-1]]
            first, second = rng.choice(fitting if fitting and rng.random() < 0.3 else called)
            return source[:-1] + first, target[:-1] + second
        called = [(f"{name},", f"{name},")]
        first, second = rng.choice(rng.choice((self._links, self._openings, called)) or called)
        return f"{first} {_continued(source, self._inner[0])}", f"{second} {_continued(target, self._inner[1])}"


def _continued(sentence: str, inner: Counter[str]) -> str:
    """In lower case, unless its first word has a capital inside a sentence too."""
    word = re.split(r"\W", sentence, maxsplit=1)[0]
    return sentence if inner[word] > inner[word.lower()] else sentence[0].lower() + sentence[1:]


def _usual_translations(pattern: re.Pattern[str], pairs: Sequence[Pair]) -> list[Both]:
    translations: dict[str, Counter[str]] = defaultdict(Counter)
    for pair in pairs:
        if (english := pattern.search(pair.source)) and (other := pattern.search(pair.target)):
            translations[english[1]][other[1]] += 1
    usual = ((source, *counts.most_common(1)[0]) for source, counts in translations.items())
    return [(source, target) for source, target, count in usual if count >= _LEAST_SEEN]
