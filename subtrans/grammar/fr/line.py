"""A line as French words: an elided one such as *l'* keeps its apostrophe, and a hyphen joins two words."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from subtrans.grammar.fr.lexicon import ADVERBIALS, is_adverb
from subtrans.grammar.places import Span
from subtrans.grammar.words import Token
from subtrans.support.word_sets import word_set

WINDOW = 30
"""How many words a rule looks back or ahead, which keeps the work linear."""

_ELIDED = word_set("c d j l m n s t qu jusqu lorsqu puisqu quoiqu quelqu aujourd")
_HYPHENS = "-‐‑"
_STOPS = ".!?…"
_TITLES = word_set("m mr mme mlle dr st")
_SAYING = word_set(
    """dit disait disent disaient demande demandé demandait écrit écrivait crie crié criait répond répondu murmuré pensé
    pensait ajoute ajouté explique expliqué déclare déclaré annonce annoncé répète répété répétait répondait répondit
    murmure chuchote chuchoté hurle hurlé avoue avoué lancé indique dira demanda écria insisté"""
)
_OWN_SPEECH = word_set("je j cela ceci ça autrement comme entre")
_ADVERBIAL_STARTS = frozenset(phrase[0] for phrase in ADVERBIALS)


@dataclass(slots=True)
class Word:
    """A word or a punctuation mark. `sentence` counts the sentences of the line."""

    lower: str
    start: int
    end: int
    quoted: bool
    joined: bool
    sentence: int


class Line:
    """`line[i]` is a word in lower case, and empty outside the line."""

    def __init__(self, text: str, words: Sequence[Word]) -> None:
        self.text = text
        self.words = words
        self.shouted = text.isupper()
        self._lower = [word.lower for word in self.words]
        self._at = dict(enumerate(self._lower))

    def __getitem__(self, index: int) -> str:
        return self._at.get(index, "")

    def __iter__(self) -> Iterator[str]:
        return iter(self._lower)

    def amended(self, changes: Mapping[int, str]) -> "Line":
        """The line as it reads with some words changed; their places stay."""
        words = [replace(word, lower=changes[i]) if i in changes else word for i, word in enumerate(self.words)]
        return Line(self.text, words)

    def written(self, index: int) -> str:
        return self.text[self.words[index].start : self.words[index].end]

    def span(self, index: int) -> Span:
        return Span(index, self.words[index].start, self.words[index].end)

    def is_word(self, index: int) -> bool:
        return self[index][:1].isalnum()

    def joined(self, index: int) -> bool:
        """Whether a hyphen ties this word to the one before."""
        return 0 <= index < len(self.words) and self.words[index].joined

    def reads(self, index: int, *words: str) -> bool:
        return index >= 0 and tuple(self._lower[index : index + len(words)]) == words

    def capitalised(self, index: int) -> bool:
        return self.is_word(index) and not self.shouted and self.written(index).istitle()

    def opens_sentence(self, index: int) -> bool:
        return not any(word[0].isalnum() for word in self.before(index))

    def is_name(self, index: int) -> bool:
        return (
            self.capitalised(index) and self[index - 1] not in ("-", "–", "—", ":") and not self.opens_sentence(index)
        )

    def before(self, index: int) -> list[str]:
        """The words of this sentence that come before one, in order."""
        start, sentence = index, self.words[index].sentence
        while start > max(0, index - WINDOW) and self.words[start - 1].sentence == sentence:
            start -= 1
        return self._lower[start:index]

    def after(self, index: int) -> list[str]:
        """The words of this sentence that come after one, its final stop included."""
        sentence = self.words[index].sentence
        return [word.lower for word in self.words[index + 1 : index + WINDOW] if word.sentence == sentence]

    def skip_adverbs(self, index: int) -> int:
        """The first word from here that is no adverb: *prêt* in *pas tout à fait prêt* ("not quite ready")."""
        for _ in range(WINDOW):
            phrases = ADVERBIALS if self[index] in _ADVERBIAL_STARTS else ()
            length = next((len(phrase) for phrase in phrases if self.reads(index, *phrase)), is_adverb(self[index]))
            if not length:
                break
            index += length
        return index


def introduces_speech(words: list[str]) -> bool:
    """True of *elle a dit* ("she said"), but not of *j'ai dit* ("I said") or *cela dit* ("that said")."""
    return not _SAYING.isdisjoint(words[1:]) and _OWN_SPEECH.isdisjoint(words)


def read_line(text: str, tokens: Sequence[Token]) -> Line:
    words: list[Word] = []
    joined = False
    for token in tokens:
        last = words[-1] if words else None
        touches = last is not None and last.end == token.start and last.lower[0].isalnum()
        if last and touches and _continues(last, token):
            lower = unicodedata.normalize("NFC", last.lower + token.lower)
            words[-1] = replace(last, lower=lower, end=token.end)
        elif touches and token.text in _HYPHENS and text[token.end : token.end + 1].isalnum():
            joined = True
            if last and last.joined and last.lower == "t" and text[token.end : token.end + 2].lower() == "en":
                words[-1] = replace(last, lower="t'")  # *va-t-en* misspells *va-t'en* ("go away")
        else:
            sentence = last.sentence + _ends_sentence(words, token) if last else 0
            words.append(Word(token.lower, token.start, token.end, token.quoted, joined, sentence))
            joined = False
    return Line(text, words)


def _continues(word: Word, token: Token) -> bool:
    """An apostrophe belongs to the word that it elides, and a combining accent to its letter."""
    if token.lower == "'":
        return word.lower in _ELIDED
    is_part = token.is_word or unicodedata.combining(token.text[0]) > 0
    return is_part and not word.lower.endswith("'") and len(word.lower) < WINDOW


def _ends_sentence(words: Sequence[Word], following: Token) -> bool:
    stop = words[-1].lower
    if stop[0] not in _STOPS or following.text[0] in _STOPS:
        return False
    if stop == "." and len(words) > 1 and words[-2].lower in _TITLES:
        return False
    return stop in ".!?" or not following.text[0].islower()
