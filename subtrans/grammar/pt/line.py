"""A line as words: compounds are whole, and a hyphenated pronoun follows its verb as a word of its own."""

from collections.abc import Sequence

from subtrans.edits import Edit
from subtrans.grammar.places import Place, Span
from subtrans.grammar.pt.lexicon import ADVERBS, CLITICS, ENCLITICS, FUNCTION_WORDS
from subtrans.grammar.words import Token, match_case
from subtrans.support.word_sets import word_set

_QUOTED = '"'
_SENTENCE_ENDS = frozenset('.!?…:;-–—♪"')
_HESITATIONS = word_set("uh um hum hmm ah eh er tipo")
_REPORTING = word_set(
    "diz disse dizia dizem disseram falou falaram perguntou perguntaram gritou gritaram respondeu escreveu pensou"
)
_ADVERBIALS = frozenset(
    tuple(phrase.split())
    for phrase in (
        *("um pouco", "um pouquinho", "um tanto", "de novo", "de repente", "por favor", "por acaso", "às vezes"),
        *("com certeza", "na verdade", "pelo menos", "ao menos", "por fim", "de fato", "meio que"),
    )
)


EditPlace = Place[Span, Edit]
Wordings = Sequence[Sequence[Edit]]
"""Ways to make one change, likeliest first."""


def introduces_speech(words: list[str]) -> bool:
    """True of *ela disse* ("she said"). A bare *disse* may be "I said", so the verb needs a subject other than *eu*."""
    before = [word for word in words[-4:-1] if word not in ADVERBS | CLITICS]
    return bool(before) and words[-1] in _REPORTING and before[-1] not in ("eu", "e", "mas", "como")


class Line:
    """`line[i]` is a word in lower case, a punctuation mark, `"` for a quoted word, or empty beyond the ends."""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text = text
        self.tokens: list[Token] = []
        self.enclitics: set[int] = set()
        self._join(tokens)
        self.words = [_QUOTED if token.quoted else token.lower for token in self.tokens]
        self._at = dict(enumerate(self.words))
        self._spoken = {index for index, word in self._at.items() if word[0].isalnum() or word == "%"}
        self._shouted = text.isupper()

    def _join(self, tokens: list[Token]) -> None:
        position = 0
        while position < len(tokens):
            token = tokens[position]
            position += 1
            if token.text == "-" and position < len(tokens) and self._hyphenates(token, tokens[position]):
                token = tokens[position]
                position += 1
                if token.lower in ENCLITICS:
                    self.enclitics.add(len(self.tokens))
                else:
                    first = self.tokens.pop()
                    compound = self.text[first.start : token.end]
                    token = Token(compound, compound.lower(), first.start, token.end, first.quoted)
            self.tokens.append(token)

    def _hyphenates(self, hyphen: Token, after: Token) -> bool:
        if not self.tokens or not after.is_word or after.start != hyphen.end:
            return False
        before = self.tokens[-1]
        return before.is_word and before.end == hyphen.start and before.text.count("-") < 3

    def __getitem__(self, index: int) -> str:
        return self._at.get(index, "")

    def span(self, index: int) -> Span:
        return Span(index, self.tokens[index].start, self.tokens[index].end)

    def is_break(self, index: int) -> bool:
        """Punctuation, a quotation or an end of the line."""
        return index not in self._spoken

    def ends_sentence(self, index: int) -> bool:
        return self._at.get(index, ".")[0] in _SENTENCE_ENDS

    def ends_phrase(self, index: int) -> bool:
        """Nothing that could be the noun of the words before it."""
        return self.is_break(index) or self[index] in FUNCTION_WORDS

    def is_name(self, index: int) -> bool:
        """A capital inside a sentence."""
        return index in self._spoken and self.tokens[index].text.istitle() and not self.ends_sentence(index - 1)

    def in_question(self, index: int, reach: int = 25) -> bool:
        ends = (self[later] for later in range(index, index + reach) if self.ends_sentence(later))
        return next(ends, "") == "?"

    def _adverb_length(self, index: int, step: int) -> int:
        pair = (self[index], self[index + 1]) if step > 0 else (self[index - 1], self[index])
        if pair in _ADVERBIALS:
            return 2
        repeated = self[index] == "," and self[index - 1] == self[index + 1] and self.is_adverb(index + 1)
        return int(repeated or self.is_adverb(index))

    def is_adverb(self, index: int) -> bool:
        word = self[index]
        if word == "meia":  # meia cansada ("a bit tired"), as it is often said
            return self[index + 1].endswith(("ada", "ida", "ado", "ido"))
        return word in ADVERBS or (word.endswith("mente") and len(word) > 7)

    def skip(self, index: int, step: int = 1, clitics: bool = False) -> int:
        """The first word from `index`, in the direction of `step`, that is no adverb (nor, if asked, a clitic)."""
        for _ in range(8):
            length = self._adverb_length(index, step) or int(clitics and self[index] in CLITICS)
            if not length:
                break
            index += step * length
        return index

    def past_hesitation(self, index: int, step: int = 1) -> int:
        """Past a ", uh," or an ellipsis that stands at `index` inside a sentence, in the direction of `step`."""
        if self[index] == self[index + 2 * step] == "," and self[index + step] in _HESITATIONS:
            return index + 3 * step
        goes_on = self[index] in ("...", "…") and self[index + 1] and self.tokens[index + 1].text.islower()
        return index + step if goes_on else index

    def after(self, verb: int) -> int:
        """The word after a verb and its hyphenated pronoun."""
        return verb + 2 if verb + 1 in self.enclitics else verb + 1

    def replace(self, index: int, new: str, last: int | None = None) -> Edit:
        """An edit that puts `new` for a word, or for the words up to `last`, and keeps the capitals."""
        start, end = self.tokens[index].start, self.tokens[index if last is None else last].end
        old = self.text[start:end]
        if self._shouted:
            return Edit(start, end, new.upper())
        return Edit(start, end, new.title() if "-" in old and old.istitle() else match_case(new, old))

    def prepend(self, index: int, word: str) -> Edit:
        """An edit that puts a word before the one at `index`."""
        return self.replace(index, f"{word} {self.tokens[index].text}")

    def delete(self, index: int) -> Edit:
        """An edit that removes a word and the space after it."""
        return Edit(self.tokens[index].start, self.tokens[index + 1].start, "")

    def delete_back(self, first: int, last: int) -> Edit:
        """An edit that removes words and the space or hyphen before them."""
        return Edit(self.tokens[first - 1].end, self.tokens[last].end, "")
