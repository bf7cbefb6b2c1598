"""Swapping the few names that a corpus repeats for made-up ones, so that a new model learns to copy any name."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from subtrans.grammar import Grammar
from subtrans.training.pairs import Pair

_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b")
_LOWER_CASE = re.compile(r"\b[a-z]{3,9}\b")
_VOWELS = "aeiouy"
_ACCENTS = {"a": "áàâäãå", "c": "çč", "e": "éèêë", "i": "íï", "n": "ñ", "o": "óôöøõ", "s": "š", "u": "úü", "z": "ž"}
ACCENTED = "".join(_ACCENTS.values())
"""Letters that names may have though the corpus does not."""


class NameSwapper:
    """A name is a word that the English capitalises nearly always, and that the translation repeats."""

    def __init__(self, pairs: Sequence[Pair], grammar: Grammar | None) -> None:
        lower = Counter(word for pair in pairs for word in _LOWER_CASE.findall(pair.source))
        capital = Counter(word for pair in pairs for word in _CAPITALISED.findall(pair.source))
        self._names = {word for word, count in capital.items() if count > 20 * lower[word.lower()]}
        self._words = sorted({"anna", "adam", *lower, *map(str.lower, capital)})  # never without either ending
        self._endings = {end: [word for word in self._words if (word[-1] in _VOWELS) == end] for end in (True, False)}
        self._grammar = grammar

    def swap(self, source: str, target: str, rng: random.Random) -> tuple[str, str]:
        """Both sides with other names. A case ending stays: the Polish *Toma* ("Tom's") may become *Brelka*."""
        for name in dict.fromkeys(_CAPITALISED.findall(source)):
            if name not in self._names:
                continue
            forms = re.findall(rf"\b{name}\w*", target)
            if forms and all(self._is_form_of(form, name) for form in forms):
                new = self.invent(rng, like=name)
                source, target = re.sub(rf"\b{name}\b", new, source), re.sub(rf"\b{name}", new, target)
        return source, target

    def _is_form_of(self, word: str, name: str) -> bool:
        return word == name or (self._grammar is not None and name.lower() in self._grammar.lemmas(word))

    def invent(self, rng: random.Random, like: str = "") -> str:
        """A name made of parts of two words. It ends in a vowel if `like` does, which often decides its inflection."""
        ending = self._endings[like[-1] in _VOWELS] if like else self._words
        letters = list(rng.choice(self._words)[: rng.randint(1, 5)] + rng.choice(ending)[-rng.randint(2, 4) :])
        place = rng.randrange(1, len(letters) - 1)
        if letters[place] in _ACCENTS and rng.random() < 0.2:
            letters[place] = rng.choice(_ACCENTS[letters[place]])
        return "".join(letters).capitalize()
