"""A line as clauses: German's commas and conjunctions mark nearly all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from subtrans.grammar.de import verbs
from subtrans.grammar.de.lexicon import (
    ADVERBS,
    COORDINATORS,
    DETERMINERS,
    INTRODUCERS,
    NOMINATIVES,
    OPENING_COORDINATORS,
    PARTICLES,
    PREPOSITIONS,
    QUESTION_WORDS,
    RELATIVES,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    words,
)
from subtrans.grammar.words import Token, tokenize

_LONGEST_CLAUSE = 60
_FULL_STOPS = frozenset(".!?")
_PAUSES = words(", ; /")
_WITHIN_CLAUSE = words("% $ € £ & + # @ ° ' =")
_ABBREVIATIONS = words("mr mrs ms dr prof st nr bzw ca z b d h mio")
_POLITE = words("sie ihnen ihr ihre ihrem ihren ihrer ihres du dich dir euch")


@dataclass(frozen=True, slots=True)
class Word(Token):
    """`opens` says that a capital here may be the sentence's, `starts` that it certainly is."""

    opens: bool
    starts: bool

    @property
    def is_capital(self) -> bool:
        """Whether the capital belongs to the word, as a noun's or a polite pronoun's does."""
        return self.text[0].isupper() and not self.opens and (len(self.text) == 1 or not self.text.isupper())

    @property
    def is_noun(self) -> bool:
        return self.is_capital and self.lower not in _POLITE

    @property
    def as_verb(self) -> str:
        """The spelling to look up among verbs; empty for a noun."""
        return "" if self.is_capital else self.lower


@dataclass(frozen=True, slots=True)
class Clause:
    """Words up to the next punctuation or conjunction. `link` is the *und* or *aber* before them, if any."""

    words: tuple[Word, ...]
    lowers: tuple[str, ...]
    link: str
    after_pause: bool

    def lower(self, place: int) -> str:
        return self.lowers[place] if 0 <= place < len(self.lowers) else ""

    def verb(self, place: int) -> str:
        return self.words[place].as_verb if 0 <= place < len(self.words) else ""

    def is_noun(self, place: int) -> bool:
        return 0 <= place < len(self.words) and self.words[place].is_noun

    def has(self, some: frozenset[str]) -> bool:
        return not some.isdisjoint(self.lowers)

    def is_attribute(self, place: int) -> bool:
        """Whether the word leads up to a noun: *meinen* and *alten* in *meinen alten Hut*."""
        while self.lower(place).endswith(("e", "en", "er", "es", "em")) and not self.is_noun(place):
            place += 1
            if self.is_noun(place):
                return True
            if self.lower(place) in DETERMINERS | PREPOSITIONS | SUBJECT_PRONOUNS:
                break
        return False

    @property
    def is_introduced(self) -> bool:
        """Whether the verb comes last: *weil du kommst*, *mit dem Sie reden*, *wie alt er ist*."""
        start = int(self.lower(0) in PREPOSITIONS and self.lower(1) in RELATIVES | QUESTION_WORDS)
        if self.lower(start) in SUBORDINATORS:
            return True
        if self.lower(start) not in INTRODUCERS:
            return False
        for place in range(start + 1, len(self.words)):
            if self.lowers[place] in SUBJECT_PRONOUNS:
                return True
            if verbs.is_finite(self.verb(place)) and not self.is_attribute(place):
                return all(verbs.infinitives(word.as_verb) for word in self.words[place:]) and place > start + 1
            if verbs.is_finite(self.verb(place)) and self.lower(place + 1) in SUBJECT_PRONOUNS:
                return False
        return False

    @property
    def is_infinitival(self) -> bool:
        """*um dich zu sehen*, *sich hinzusetzen*."""
        ends_so = verbs.is_zu_infinitive(self.verb(len(self.words) - 1)) or self.lower(len(self.words) - 2) == "zu"
        return ends_so and not self.words[-1].is_noun and not self.has(NOMINATIVES) and not self.has_early_verb

    @property
    def has_early_verb(self) -> bool:
        """Whether a finite verb stands before the verbs that close the clause: *Tom hilft dir*."""
        return any(
            verbs.is_finite(self.verb(place))
            and self.lower(place - 1) != "zu"
            and not (self.is_attribute(place) and self.lower(place - 1) in DETERMINERS | PREPOSITIONS)
            and self.lowers[place] not in DETERMINERS
            and not self.is_in_closing_verbs(place)
            for place in range(len(self.words))
        )

    def is_in_closing_verbs(self, place: int) -> bool:
        """Whether the word is an infinitive or a participle with only verbs after it."""
        word = self.verb(place)
        return (verbs.is_infinitive(word) or verbs.is_participle(word)) and all(
            later.lower == "zu" or verbs.infinitives(later.as_verb) for later in self.words[place + 1 :]
        )

    @property
    def infinitives(self) -> frozenset[str]:
        """The clause's verbs, a separable one joined to its particle: *hör mir zu* has *zuhören*."""
        found = [
            verbs.infinitives(word.as_verb)
            for place, word in enumerate(self.words)
            if not (word.lower in DETERMINERS and (self.is_attribute(place) or self.is_noun(place + 1)))
        ]
        found = [some for some in found if some]
        particle = self.verb(len(self.words) - 1)
        if found and particle in PARTICLES - ADVERBS and not verbs.infinitives(particle):
            found[0] = frozenset(v if v in verbs.MODALS | {"sein"} else particle + v for v in found[0])
        return frozenset().union(*found)


@dataclass(frozen=True, slots=True)
class Sentence:
    clauses: tuple[Clause, ...]
    is_question: bool
    is_exclamation: bool

    @property
    def start(self) -> int:
        return self.clauses[0].words[0].start


def parse(text: str) -> list[Sentence]:
    """The sentences of a line, without what is in quotation marks."""
    sentences = []
    for tokens in _split_sentences(_join_compounds(tokenize(text))):
        if clauses := tuple(_split_clauses(tokens)):
            marks = {token.text for token in tokens if not token.quoted}
            sentences.append(Sentence(clauses, "?" in marks, "!" in marks))
    return sentences


def _join_compounds(tokens: Sequence[Token]) -> list[Token]:
    """*E-Mail*, *2,5* and *Dr.* become one word each, and the *'s* of *geht's* is read as *es*."""
    joined: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        last = joined[-1] if joined and joined[-1].end == token.start and joined[-1].is_word else None
        inside = following is not None and following.start == token.end and following.is_word
        if last and len(last.text) < _LONGEST_CLAUSE and _continues(last, token, inside):
            joined[-1] = replace(last, text=last.text + token.text, lower=last.lower + token.lower, end=token.end)
        elif token.lower == "s" and joined and joined[-1].lower == "'":
            joined[-1] = replace(token, lower="es")
        else:
            joined.append(token)
    return joined


def _continues(word: Token, token: Token, inside: bool) -> bool:
    if token.text in (",", ".", ":") and word.text[-1].isdigit():
        return inside
    return token.is_word or (token.text == "-" and inside) or (token.text == "." and word.lower in _ABBREVIATIONS)


def _split_sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for place in range(1, len(tokens)):
        if tokens[place - 1].text in _FULL_STOPS and tokens[place].text not in _FULL_STOPS:
            yield tokens[start:place]
            start = place
    yield tokens[start:]


def _split_clauses(tokens: Sequence[Token]) -> Iterator[Clause]:
    before, first = "", True
    for is_word, group in groupby((t for t in tokens if t.lower not in _WITHIN_CLAUSE), lambda token: token.is_word):
        run = list(group)
        if not is_word:
            before = run[-1].text
            continue
        opens = first or before not in _PAUSES
        starts = (first and not before.startswith(("..", "…"))) or before == ":"
        found = [
            Word(t.text, t.lower, t.start, t.end, t.quoted, opens and t is run[0], starts and t is run[0]) for t in run
        ]
        if not run[0].quoted:
            yield from _split_at_conjunctions(found)
        first = False


def _split_at_conjunctions(run: Sequence[Word]) -> Iterator[Clause]:
    taken: list[Word] = []
    link, after_pause = "", True
    for place, word in enumerate(run):
        following = run[place + 1].lower if place + 1 < len(run) else ""
        if taken and (_breaks_before(word.lower, following, taken[-1].lower) or len(taken) == _LONGEST_CLAUSE):
            yield Clause(tuple(taken), tuple(word.lower for word in taken), link, after_pause)
            taken, link, after_pause = [], "", False
        if not taken and word.lower in OPENING_COORDINATORS:
            link = word.lower
        else:
            taken.append(word)
    if taken:
        yield Clause(tuple(taken), tuple(word.lower for word in taken), link, after_pause)


def _breaks_before(word: str, following: str, previous: str) -> bool:
    """A conjunction opens a clause even where its comma is missing: *ich weiß was du meinst*."""
    if word in COORDINATORS or word in SUBORDINATORS:
        return True
    opens_clause = word in QUESTION_WORDS or word in ("als", "aber", "bis")
    return opens_clause and following in SUBJECT_PRONOUNS and previous not in PREPOSITIONS
