"""A line as words with their readings, their neighbours and their clauses."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from subtrans.grammar.pl.morphology import Reading, analyse, first_with, split_ending
from subtrans.grammar.words import Token
from subtrans.support.word_sets import word_set

REACH = 12
"""How many words away a rule looks, which keeps the work linear."""

_SENTENCE_ENDS = frozenset(".!?:;")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b")
_NAME_GOES_ON = re.compile(r"(?: de[rn]?| l[ao]s?)?[ '’.-]{1,2}[A-Z]")
_PARTICLES = word_set("da de del della der di dos du la le van von al el bin ibn ben st d")
"""The words that open a foreign surname: *de Vries*."""
_COURTESIES = frozenset({"pan", "pani", "państwo", "pański", "ty", "wy", "twój", "wasz"})


@dataclass(eq=False, slots=True)
class Clause:
    """At most one finite verb with the words around it. `before` and `after` stay within the sentence."""

    words: list["Word"] = field(default_factory=list)
    verb: "Word | None" = None
    before: "Clause | None" = None
    after: "Clause | None" = None
    sentence: int = 0
    resumes: "Clause | None" = None
    """For a sentence without a verb, the end of the one that it adds to: "I was alone. Tired."."""


_OUTSIDE = Clause()
"""The clause of punctuation and of quoted words."""


@dataclass(eq=False, slots=True)
class Word:
    """A token. `previous` and `next` are the words beside it, or `None` at a punctuation mark."""

    token: Token
    index: int
    lower: str
    readings: tuple[Reading, ...]
    features: frozenset[str]
    opens_sentence: bool
    is_name: bool
    previous: "Word | None" = None
    next: "Word | None" = None
    comma_before: "Word | None" = None
    comma_after: "Word | None" = None
    question_mark: "Word | None" = None
    clause: Clause = _OUTSIDE
    as_verb: Reading | None = None

    @property
    def start(self) -> int:
        return self.token.start

    @property
    def end(self) -> int:
        return self.token.end

    def reading(self, *features: str) -> Reading | None:
        """The first reading with these features; a finite verb has only the one chosen for it."""
        return first_with((self.as_verb,) if self.as_verb else self.readings, *features)

    def has(self, *features: str) -> bool:
        if not self.features.issuperset(features):
            return False
        return (len(features) == 1 and self.as_verb is None) or self.reading(*features) is not None

    def all(self, *features: str) -> list[Reading]:
        if not self.features.issuperset(features):
            return []
        return [r for r in ((self.as_verb,) if self.as_verb else self.readings) if r.features.issuperset(features)]

    def is_form_of(self, lemmas: frozenset[str]) -> bool:
        if self.as_verb:
            return self.as_verb.lemma in lemmas
        return not lemmas.isdisjoint([reading.lemma for reading in self.readings])

    def following(self) -> Iterator["Word"]:
        """The next words, as far as the clause and `REACH` go."""
        word = self.next
        while word and word.clause is self.clause and word.index - self.index <= REACH:
            yield word
            word = word.next

    def preceding(self) -> Iterator["Word"]:
        """The previous words, nearest first, as far as the clause and `REACH` go."""
        word = self.previous
        while word and word.clause is self.clause and self.index - word.index <= REACH:
            yield word
            word = word.previous


def spelling(word: Word | None) -> str:
    """A neighbour in lower case, or nothing if there is none."""
    return word.lower if word else ""


def read_words(
    text: str, tokens: list[Token], source: str = "", replaced: Mapping[int, str] | None = None
) -> list[Word]:
    """Every token of a line, punctuation included. Some words may be `replaced`, by index, keeping their places."""
    english_names = set(_CAPITALISED.findall(source))
    words: list[Word] = []
    opens = True
    for index, token in enumerate(tokens):
        if not token.is_word:
            words.append(Word(token, index, token.lower, (), frozenset(), False, False))
            if index and token.text == ",":
                words[-2].comma_after = words[-1]
            elif index and token.text == "?":
                words[-2].question_mark = words[-1]
            opens = opens or _ends_sentence(text, token)
            continue
        if replaced and index in replaced:
            token = replace(token, lower=replaced[index])
        word = _word(token, index, opens, english_names)
        if not opens and (len(token.text) == 1 or token.lower in _PARTICLES) and _opens_name(text, token, source):
            word = Word(token, index, token.lower, (), frozenset(), False, True)
        if words and words[-1].token.is_word:
            word.previous, words[-1].next = words[-1], word
        elif words and words[-1].lower == ",":
            word.comma_before = words[-1]
        words.append(word)
        opens = False
    return words


def _ends_sentence(text: str, token: Token) -> bool:
    """Whether a mark ends a sentence. A dash or an ellipsis before a lower-case word is only a pause."""
    if token.text in ("-", "–", "—", "…") or token.text.startswith(".."):
        is_hyphen = token.text == "-" and text[token.start - 1 : token.start].isalnum()
        return not is_hyphen and not text[token.end : token.end + 2].strip()[:1].islower()
    return token.text in _SENTENCE_ENDS


def _opens_name(text: str, token: Token, source: str) -> bool:
    """Whether a word is an initial, or the first part of a name such as *O'Brien*, *de Vries* or *da Silva*."""
    if token.text.isupper() and len(token.text) == 1:
        return token.text not in "AIOUWZ" or text[token.end : token.end + 1] in (".", "'", "’")
    is_particle = token.lower in _PARTICLES and (token.lower != "da" or " da " in source)
    return is_particle and _NAME_GOES_ON.match(text, token.end) is not None


def _word(token: Token, index: int, opens: bool, english_names: set[str]) -> Word:
    """A capital inside a sentence, or one that the English has too, makes a name: *Sam*, not *sam* ("alone")."""
    common, features = _entry(token.lower, False)
    is_name = False
    if (
        token.text[0].isupper()
        and not token.text.isupper()
        and not any(reading.lemma in _COURTESIES for reading in common)
    ):
        is_unknown = not common and (bool(analyse(token.lower)) or split_ending(token.lower) is None)
        is_name = not opens or is_unknown or token.text in english_names
    if is_name:
        return Word(token, index, token.lower, *_entry(token.lower, True), opens, True)
    return Word(token, index, token.lower, common, features, opens, False)


@lru_cache(maxsize=50_000)
def _entry(word: str, is_name: bool) -> tuple[tuple[Reading, ...], frozenset[str]]:
    """A word's readings as a name or as a common word, and all their features together."""
    if is_name:
        readings = tuple(reading for reading in analyse(word.capitalize()) if reading.has("noun"))
    else:
        readings = tuple(reading for reading in analyse(word) if not reading.is_name)
    return readings, frozenset().union(*(reading.features for reading in readings))
