"""A line as clauses: German's commas and conjunctions mark nearly all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from subtrans.grammar.de import verbs
from subtrans.grammar.de.lexicon import (
    ADVERBS,
    COORDINATORS,
    DETERMINERS,
    INTRODUCERS,
    NOMINATIVES,
    OPENERS_OF_PHRASES,
    OPENING_COORDINATORS,
    PARTICLES,
    PREPOSITIONS,
    QUESTION_WORDS,
    RELATIVES,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    words,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.words import Token, tokenize

_LONGEST_CLAUSE = 60
_FULL_STOPS = frozenset(".!?")
_PAUSES = words(", ; /")
_WITHIN_CLAUSE = words("% $ € £ & + # @ ° ' =")
_ABBREVIATIONS = words("mr mrs ms dr prof st nr bzw ca z b d h mio")
_BEFORE_ADJECTIVES = DETERMINERS - {"das"} | PREPOSITIONS
_SURE_SUBJECTS = NOMINATIVES - {"wer"}
_MEASURES = words("gut schnell viel oft lange weit fest laut sehr bald")
_QUOTES = words('" „ “ ” « »')
_POLITE = words("sie ihnen ihr ihre ihrem ihren ihrer ihres du dich dir euch")


@dataclass(frozen=True, slots=True)
class Word(Token):
    """A word, and what its capital says."""

    opens: bool
    """A capital here may be the sentence's."""
    starts: bool
    """A capital here is surely the sentence's."""
    is_capital: bool
    """The word has a capital of its own, as a noun or a polite pronoun does."""
    is_noun: bool
    as_verb: str
    """The spelling to look up among verbs; empty for a noun."""


@dataclass(frozen=True)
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
            if self.lower(place) in OPENERS_OF_PHRASES:
                break
        return False

    def leads_to_noun(self, place: int) -> bool:
        """Whether a noun comes next, or an adjective and its noun."""
        following = self.lower(place + 1)
        return self.is_noun(place + 1) or (following not in OPENERS_OF_PHRASES and self.is_attribute(place + 1))

    def follows_preposition(self, place: int) -> bool:
        """True in *für Sie*, but not in *bis Sie kommen*."""
        conjunction = place == 1 and self.lowers[0] in INTRODUCERS and len(self.words) > 2
        return self.lower(place - 1) in PREPOSITIONS and not conjunction

    @property
    def has_nominative(self) -> bool:
        """Whether a pronoun is surely the subject. The *wer* of *wer seid ihr* is not."""
        return self.has(_SURE_SUBJECTS) or ("wer" in self.lowers and self.infinitives - verbs.MODALS != {"sein"})

    @cached_property
    def is_introduced(self) -> bool:
        """Whether the verb comes last: *weil du kommst*, *mit dem Sie reden*, *so gut du kannst*."""
        start = int(self.lower(0) in PREPOSITIONS and self.lower(1) in RELATIVES | QUESTION_WORDS)
        if self.lower(start) in SUBORDINATORS or _is_measure(self.lowers[:3]):
            return True
        if self.lower(start) not in INTRODUCERS or (self.link and self.lower(0) in RELATIVES and self.leads_to_noun(0)):
            return False
        for place in range(start + 1, len(self.words)):
            if self.lowers[place] in SUBJECT_PRONOUNS:
                return place == start + 1 or not self._is_unlisted_verb(place - 1)
            if verbs.is_finite(self.verb(place)) and not self._is_inside_phrase(place):
                return place > start + 1 and all(verbs.infinitives(word.as_verb) for word in self.words[place:])
        return False

    def _is_unlisted_verb(self, place: int) -> bool:
        """*scrollst* in *warum scrollst du*, where no other word can be the verb."""
        guessed = any(verbs.finite(self.verb(place), address, True) for address in Address)
        return guessed and not any(
            verbs.is_finite(word.as_verb) for word in self.words[place:] if not verbs.is_participle(word.as_verb)
        )

    def _is_inside_phrase(self, place: int) -> bool:
        """*meine* and *lieben* are no verbs in *meine lieben Eltern*."""
        opened = self.lowers[place] in DETERMINERS or self.lower(place - 1) in _BEFORE_ADJECTIVES
        return opened and self.is_attribute(place)

    @cached_property
    def is_infinitival(self) -> bool:
        """*um dich zu sehen*, *sich hinzusetzen*."""
        ends_so = verbs.is_zu_infinitive(self.verb(len(self.words) - 1)) or self.lower(len(self.words) - 2) == "zu"
        return ends_so and not self.words[-1].is_noun and not self.has(NOMINATIVES) and not self.has_early_verb

    @cached_property
    def has_early_verb(self) -> bool:
        """Whether a finite verb stands before the verbs that close the clause: *Tom hilft dir*."""
        return any(
            verbs.is_finite(self.verb(place))
            and self.lower(place - 1) != "zu"
            and not self._is_inside_phrase(place)
            and not self.is_in_closing_verbs(place)
            for place in range(len(self.words))
        )

    def is_in_closing_verbs(self, place: int) -> bool:
        """Whether the word is an infinitive or a participle with only verbs after it."""
        word = self.verb(place)
        return (verbs.is_infinitive(word) or verbs.is_participle(word)) and all(
            later.lower == "zu" or verbs.infinitives(later.as_verb) for later in self.words[place + 1 :]
        )

    @cached_property
    def infinitives(self) -> frozenset[str]:
        """The clause's verbs, a separable one joined to its particle: *hör mir zu* has *zuhören*."""
        found = [
            some
            for place, word in enumerate(self.words)
            if (some := verbs.infinitives(word.as_verb))
            and not self._is_inside_phrase(place)
            and not (word.lower == "sein" and self.leads_to_noun(place))
        ]
        if not found and {"ich", "bitte"} <= set(self.lowers):
            return frozenset(["bitten"])
        particle = self.verb(len(self.words) - 1)
        if found and particle in PARTICLES and particle not in ADVERBS and not verbs.infinitives(particle):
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
    for tokens in _split_sentences(_join_compounds(_close_quotation(tokenize(text)))):
        if clauses := tuple(_split_clauses(tokens)):
            marks = {token.text for token in tokens if not token.quoted}
            sentences.append(Sentence(clauses, "?" in marks, "!" in marks))
    return sentences


def _close_quotation(tokens: list[Token]) -> list[Token]:
    """A quotation that runs on into the next line, or from the last, has only one of its marks here."""
    for place, token in enumerate(tokens):
        if token.text in _QUOTES and not token.quoted and not (place and tokens[place - 1].text.isdigit()):
            closes = place > 0 and tokens[place - 1].end == token.start
            return [replace(t, quoted=True) if (other <= place) == closes else t for other, t in enumerate(tokens)]
    return tokens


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
        capitalised_verb = len(run) > 1 and run[1].text in ("Sie", "du") and verbs.is_finite(run[0].lower)
        found = [_word(run[0], opens or capitalised_verb, starts), *(_word(token, False, False) for token in run[1:])]
        if not run[0].quoted:
            yield from _split_at_conjunctions(found)
        first = False


def _word(token: Token, opens: bool, starts: bool) -> Word:
    text, lower = token.text, token.lower
    capital = text[0].isupper() and not opens and (len(text) == 1 or not text.isupper())
    noun = capital and lower not in _POLITE
    return Word(
        text, lower, token.start, token.end, token.quoted, opens, starts, capital, noun, "" if capital else lower
    )


def _split_at_conjunctions(run: Sequence[Word]) -> Iterator[Clause]:
    taken: list[Word] = []
    link, after_pause = "", True
    for place, word in enumerate(run):
        ahead = [later.lower for later in run[place : place + 3]]
        if taken and (_breaks_before(ahead, taken) or len(taken) == _LONGEST_CLAUSE):
            yield Clause(tuple(taken), tuple(word.lower for word in taken), link, after_pause)
            taken, link, after_pause = [], "", False
        if not taken and word.lower in OPENING_COORDINATORS:
            link = word.lower
        else:
            taken.append(word)
    if taken:
        yield Clause(tuple(taken), tuple(word.lower for word in taken), link, after_pause)


def _breaks_before(ahead: Sequence[str], taken: Sequence[Word]) -> bool:
    """A conjunction or a second subject opens a clause even without its comma: *ich weiß was du meinst*."""
    word, second, third = (*ahead, "", "")[:3]
    if word in COORDINATORS or word in SUBORDINATORS or _is_measure(ahead):
        return True
    if word in _SURE_SUBJECTS:
        return verbs.is_finite(second) and any(earlier.lower in _SURE_SUBJECTS for earlier in taken)
    if taken[-1].lower in PREPOSITIONS:
        return False
    if word in QUESTION_WORDS and verbs.is_finite(second) and third in SUBJECT_PRONOUNS:
        return len(taken) > 1
    return (word in QUESTION_WORDS or word in ("als", "aber", "bis", "während")) and second in SUBJECT_PRONOUNS


def _is_measure(three: Sequence[str]) -> bool:
    """*so schnell du (kannst)*."""
    return len(three) == 3 and three[0] == "so" and three[1] in _MEASURES and three[2] in SUBJECT_PRONOUNS
