"""Carrying through a model what it would lose: letters that it lacks, addresses, emoji, and names that it mangles."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

_PLAIN = {
    **dict.fromkeys("“”„«»″", '"'), **dict.fromkeys("‘’‚ʼ′`", "'"), **dict.fromkeys("‐‑‒–—―−", "-"),
    "ł": "l", "Ł": "L", "ø": "o", "Ø": "O", "đ": "d", "Đ": "D", "ð": "d", "þ": "th", "Þ": "Th", "ı": "i", "ß": "ss",
    "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "\N{FRACTION SLASH}": "/",
}  # fmt: skip
_MASCULINE = {name: rf"{name}(?:a|e|em|ie|owi|u|s)?" for name in ("Tom", "Bob", "Ken", "Jim", "Dan", "Ben")}
_FEMININE = {
    "Mary": "Mar(?:y|i[aeięą])s?",
    "Linda": "Lind(?:[ayęąo]|zie)s?",
    "Anna": "Ann(?:[aeyęąo]|ie)s?",
    "Emily": "[EÉ]mil(?:y|ie)s?",
}
"""Names that models copy reliably, each with the forms in which it may come back."""
_STAND_INS = {*_MASCULINE.values(), *_FEMININE.values()}
_FEMININE_ENDINGS = ("a", "ah", "ë", "ie", "ine", "elle", "ette")
_WORD = re.compile(r"""[^\s.,;:!?"'()\[\]-]+""")


@dataclass(slots=True)
class Shield:
    """A text as the model should see it, and what to put back into its translations."""

    text: str
    swaps: dict[str, str] = field(default_factory=dict)
    """What was replaced, by the pattern that finds its stand-in."""
    symbols: list[tuple[float, str]] = field(default_factory=list)
    """Symbols that were lifted out, each with how far along the text it stood."""

    def restore(self, translation: str) -> str:
        """The translation with all put back; empty if a stand-in came out as something else, which would be a lie."""
        if self.swaps:
            originals = list(self.swaps.values())
            finders = [rf"(?<!\w)({pattern})(?!\w)" for pattern in self.swaps]
            if any(p in _STAND_INS and not re.search(f, translation) for p, f in zip(self.swaps, finders, strict=True)):
                return ""
            translation = re.sub("|".join(finders), lambda match: originals[(match.lastindex or 1) - 1], translation)
        words = translation.split()
        count = len(words)
        for position, symbol in reversed(self.symbols) if words else ():
            words.insert(round(position * count), symbol)
        return " ".join(words)


def shield(text: str, knows: Callable[[str], bool], names: Sequence[str] = ()) -> Shield:
    """Replace `names` by stand-ins, and respell what the model cannot read.

    With the name "www.example.com", "Zoë wrote to www.example.com 😀" becomes "Zoe wrote to Tom".
    """
    return _Shielder(text, knows).shield(names)


def unaccented(text: str) -> str:
    """Without diacritics, ligatures or typographic punctuation."""
    letters = unicodedata.normalize("NFKD", text)
    return "".join(_PLAIN.get(letter, letter) for letter in letters if not unicodedata.combining(letter))


class _Shielder:
    def __init__(self, text: str, knows: Callable[[str], bool]) -> None:
        self._result = Shield(unicodedata.normalize("NFC", text))
        self._knows = knows
        self._stand_ins: dict[str, str] = {}

    def shield(self, names: Sequence[str]) -> Shield:
        text = self._result.text
        if names:
            choices = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
            text = re.sub(rf"(?<!\w)(?:{choices})(?!\w)", self._stand_in, text)
        if not all(map(self._knows, set(text))):
            text = "".join(c if c.isalpha() or self._knows(c) else _PLAIN.get(c, c) for c in text)
            text = _WORD.sub(self._respelt, " ".join(self._without_symbols(text)))
        self._result.text = text
        return self._result

    def _without_symbols(self, text: str) -> Iterator[str]:
        """The words, less emoji and the like. A sign beside a digit (₹50, 20°) belongs to its number."""
        words = text.split()
        for index, word in enumerate(words):
            symbols = "".join(c for c in word if not (c.isalnum() or self._knows(c) or unicodedata.combining(c)))
            if symbols and not any(map(str.isdigit, word)) and not self._is_foreign(word):
                is_after = index == len(words) - 1 or not word.startswith(symbols[0])
                self._result.symbols.append(((index + is_after) / len(words), symbols))
                word = word.translate(dict.fromkeys(map(ord, symbols)))
            yield word

    def _is_foreign(self, word: str) -> bool:
        return any(c.isalpha() and not self._knows(c) for c in unaccented(word))

    def _respelt(self, match: re.Match[str]) -> str:
        word = match[0]
        if all(map(self._knows, word)):
            return word
        if self._is_foreign(word):
            return self._stand_in(match)
        plain = "".join(filter(self._knows, "".join(c if self._knows(c) else unaccented(c) for c in word)))
        if plain and not word.islower():  # "naïve" is there to be translated
            self._result.swaps[re.escape(plain) + ("(?:a|em|owi|ie|u)?" if plain.isalpha() else "")] = word
        return plain

    def _stand_in(self, match: re.Match[str]) -> str:
        original = match[0]
        if original not in self._stand_ins:
            is_feminine = original.partition(" ")[0].endswith(_FEMININE_ENDINGS)
            pool = {**_FEMININE, **_MASCULINE} if is_feminine else {**_MASCULINE, **_FEMININE}
            for name, pattern in pool.items():
                if pattern not in self._result.swaps and not re.search(rf"\b{pattern}\b", self._result.text):
                    self._stand_ins[original], self._result.swaps[pattern] = name, original
                    break
        return self._stand_ins.get(original, original)
