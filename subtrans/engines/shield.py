"""Hiding from a model what it would lose or mangle, and restoring it afterwards.

That covers letters that the model lacks, web addresses, emoji and names. A name is replaced by a stand-in: a common
first name that models copy reliably.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from subtrans.support.addresses import ADDRESS

_PLAIN = {
    **dict.fromkeys("“”„«»″", '"'), **dict.fromkeys("‘’‚ʼ′`", "'"), **dict.fromkeys("‐‑‒–—―−", "-"),
    "ł": "l", "Ł": "L", "ø": "o", "Ø": "O", "đ": "d", "Đ": "D", "ð": "d", "þ": "th", "Þ": "Th", "ı": "i", "ß": "ss",
    "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "\N{FRACTION SLASH}": "/",
}  # fmt: skip
_MASCULINE = {name: rf"{name}(?:a|e|em|ie|owi|u|s)?" for name in ("Tom", "Bob", "Ken", "Jim", "Ted", "Fred")}
_FEMININE = {
    "Mary": "Mar(?:y|i[aeięą])s?",
    "Linda": "Lind(?:[ayęąo]|zie)s?",
    "Anna": "Ann(?:[aeyęąo]|ie)s?",
    "Emily": "[EÉ]mil(?:y|ie)s?",
}
"""Names that models copy reliably, each with the forms in which it may come back."""
_STAND_INS = {*_MASCULINE.values(), *_FEMININE.values()}
_ENDING = "(?:a|em|owi|u|s)?"
"""Endings that a model may add to a name whose accents were removed. They stay when the accents are restored."""
_FEMININE_ENDINGS = ("a", "ah", "ë", "ie", "ine", "elle", "ette")
_ACCENTED = re.compile(r"[^\x00-\x7f]|`")
_EMOJI_JOINERS = "\N{ZERO WIDTH JOINER}\N{VARIATION SELECTOR-16}"
_WORD = re.compile(r"""[^\s.,;:!?"'()\[\]-]+""")


@dataclass(slots=True)
class Shield:
    """A text as the model should see it, and what to put back into its translations."""

    text: str
    swaps: dict[str, str] = field(default_factory=dict)
    """The original words, keyed by the pattern that finds each one's replacement in a translation."""
    symbols: list[tuple[float, str]] = field(default_factory=list)
    """The symbols that were removed, each with its position as a fraction of the text's length."""

    def restore(self, translation: str) -> str:
        """The translation with the originals restored.

        It is empty if the model dropped, changed or repeated a stand-in, because it could then name the wrong person.
        """
        if self.swaps:
            originals = list(self.swaps.values())
            finders = [rf"\b({p})\b" if p in _STAND_INS else rf"(?<!\w)({p})(?={_ENDING}(?!\w))" for p in self.swaps]
            for pattern, finder in zip(self.swaps, finders, strict=True):
                times = len(re.findall(finder, translation))
                if pattern in _STAND_INS and not 0 < times <= len(re.findall(finder, self.text)):
                    return ""
            translation = re.sub("|".join(finders), lambda match: originals[(match.lastindex or 1) - 1], translation)
        words = translation.split()
        count = len(words)
        for position, symbol in reversed(self.symbols) if words else ():
            words.insert(round(position * count), symbol)
        return " ".join(words)


def shield(text: str, knows: Callable[[str], bool], names: Sequence[str] = ()) -> Shield:
    """Replace `names` by stand-ins, remove addresses and symbols, and respell what the model cannot read.

    With the name "Nkosi", "Zoë wrote to Nkosi 😀" becomes "Zoe wrote to Tom".
    """
    return _Shielder(text, knows).shield(names)


def unaccented(text: str) -> str:
    """Without diacritics, ligatures or typographic punctuation."""
    return _ACCENTED.sub(lambda found: _unaccented_character(found[0]), text)


@lru_cache(maxsize=4096)
def _unaccented_character(character: str) -> str:
    letters = unicodedata.normalize("NFKD", character)
    return "".join(_PLAIN.get(letter, letter) for letter in letters if not unicodedata.combining(letter))


class _Shielder:
    def __init__(self, text: str, knows: Callable[[str], bool]) -> None:
        self._result = Shield(unicodedata.normalize("NFC", text))
        self._knows = knows
        self._stand_ins: dict[str, str] = {}

    def shield(self, names: Sequence[str]) -> Shield:
        text = self._result.text
        if choices := "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))):
            text = re.sub(rf"(?<!\w)(?:{choices})(?!\w)", self._stand_in, text)
        text = "".join(c if c.isalpha() or self._knows(c) else _PLAIN.get(c, c) for c in text)
        words = text.split()
        kept = [self._lift(word, index, len(words)) for index, word in enumerate(words)]
        self._result.text = _WORD.sub(self._respelt, " ".join(filter(None, kept)))
        return self._result

    def _lift(self, word: str, index: int, count: int) -> str:
        """The word without any web address or emoji. A symbol beside a digit (₹50, 20°) stays with its number."""
        if address := ADDRESS.search(word):
            lifted, rest = address[0], word.replace(address[0], "")
        elif any(map(self._is_symbol, word)) and not any(map(str.isdigit, word)) and not self._is_foreign(word):
            lifted = "".join(c for c in word if self._is_symbol(c) or c in _EMOJI_JOINERS)
            rest = "".join(c for c in word if c not in lifted)
        else:
            return word
        is_after = index == count - 1 or not word.startswith(lifted[0])
        self._result.symbols.append(((index + is_after) / count, lifted))
        return rest

    def _is_symbol(self, character: str) -> bool:
        """Whether a character is a symbol to hide. Emoji always are, since a model seldom copies them."""
        if character.isalnum() or unicodedata.combining(character):
            return False
        return unicodedata.category(character) == "So" or not self._knows(character)

    def _takes(self, character: str) -> bool:
        """Whether to pass a character on. English letters always pass, even one that the target language lacks."""
        return (character.isascii() and character.isalpha()) or self._knows(character)

    def _is_foreign(self, word: str) -> bool:
        return any(c.isalpha() and not self._takes(c) for c in unaccented(word))

    def _respelt(self, match: re.Match[str]) -> str:
        word = match[0]
        if all(map(self._takes, word)):
            return word
        if self._is_foreign(word):
            return self._stand_in(match)
        plain = "".join(filter(self._takes, "".join(c if self._takes(c) else unaccented(c) for c in word)))
        if plain and not word.islower():  # a lower-case word, such as "naïve", is translated and not restored
            self._result.swaps[re.escape(plain)] = word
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
