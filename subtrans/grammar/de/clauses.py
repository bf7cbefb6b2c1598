"""A sentence as clauses, and what the order of their words shows. A `place` is a word's index in its clause."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from subtrans.grammar.de import verbs
from subtrans.grammar.de.lexicon import (
    ADVERBS,
    DETERMINERS,
    INTRODUCERS,
    NOMINATIVES,
    OPENERS_OF_PHRASES,
    PARTICLES,
    PREPOSITIONS,
    QUESTION_WORDS,
    RELATIVES,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    SURE_SUBJECTS,
)
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.words import Token
from subtrans.support.word_sets import word_set

_BEFORE_ADJECTIVES = DETERMINERS - {"das"} | PREPOSITIONS
_COURTESIES = {"danken": word_set("danke"), "bitten": word_set("ich bitte")}
_NO_PARTICLES = ADVERBS | word_set("gut klar daran dazu dabei")
_MEASURES = word_set("gut schnell viel oft lang lange weit fest laut sehr bald")


@dataclass(slots=True)
class Word(Token):
    """A word, and what its capital says."""

    opens: bool
    """It may start a sentence, so a capital proves nothing."""
    starts: bool
    """It surely starts a sentence, so its capital must stay."""
    is_capital: bool
    """The word has a capital of its own, as a noun or a polite pronoun does."""
    is_noun: bool
    as_verb: str
    """The spelling to look up among verbs; empty for a noun."""


@dataclass(frozen=True)
class Clause:
    """Words up to the next punctuation or conjunction. `link` is the "and" or "but" before them, if any."""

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
        """Whether a word is a determiner or an adjective before a noun: *meinen alten Hut* ("my old hat")."""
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
        """True in *für Sie* ("for you"), but not after a conjunction: *bis Sie kommen* ("until you come")."""
        purpose = self.lowers[0] in ("um", "ohne", "statt") and self.is_infinitival
        conjunction = place == 1 and len(self.words) > 2 and (self.lowers[0] in INTRODUCERS or purpose)
        if self.lower(place - 1) == "außer" and place == 1:  # also "unless"
            return self.lowers[place] != "sie" and not verbs.fits_only_ihr(self.verb(2))
        return self.lower(place - 1) in PREPOSITIONS and not conjunction

    @property
    def has_nominative(self) -> bool:
        """Whether a pronoun is surely the subject. *Wer* is not in *wer seid ihr* ("who are you")."""
        return self.has(SURE_SUBJECTS) or ("wer" in self.lowers and self.infinitives - verbs.MODALS != {"sein"})

    @cached_property
    def is_introduced(self) -> bool:
        """Whether the clause is subordinate, so that its verb comes last: *weil du kommst* ("because you come")."""
        start = int(self.lower(0) in PREPOSITIONS and self.lower(1) in RELATIVES | QUESTION_WORDS)
        if self.lower(start) in SUBORDINATORS or is_measure(self.lowers[:3]):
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
        """Whether an unknown word is the verb because no other can be: *warum scrollst du* ("why do you scroll")."""
        guessed = any(verbs.finite(self.verb(place), address, True) for address in Address)
        return guessed and not any(
            verbs.is_finite(word.as_verb) for word in self.words[place:] if not verbs.is_participle(word.as_verb)
        )

    def _is_inside_phrase(self, place: int) -> bool:
        """Whether a word that looks like a verb is part of a noun phrase: *meine lieben Eltern* ("my dear parents")."""
        opened = self.lowers[place] in DETERMINERS or self.lower(place - 1) in _BEFORE_ADJECTIVES
        return opened and self.is_attribute(place)

    @property
    def ends_with_infinitive(self) -> bool:
        """Whether the last word is an infinitive with *zu* ("to")."""
        ends_so = verbs.is_zu_infinitive(self.words[-1].as_verb) or self.lower(len(self.words) - 2) == "zu"
        return ends_so and not self.words[-1].is_noun

    @cached_property
    def is_infinitival(self) -> bool:
        """Whether the clause is only an infinitive with *zu* ("to"): *um dich zu sehen* ("in order to see you")."""
        return self.ends_with_infinitive and not self.has(NOMINATIVES) and not self.has_early_verb

    @cached_property
    def has_early_verb(self) -> bool:
        """Whether a finite verb stands before any verbs that close the clause: *Tom hilft dir* ("Tom helps you")."""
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

    def _is_no_order(self, place: int) -> bool:
        """Whether a word that only fits an imperative stands too late for one: *reich* is then "rich", not "hand"."""
        found = verbs.readings(self.verb(place))
        is_late = place > 1 and not ADVERBS.issuperset(self.lowers[:place])
        return is_late and bool(found) and all(verb.tense == verbs.IMPERATIVE for verb in found)

    @cached_property
    def infinitives(self) -> frozenset[str]:
        """The clause's verbs, a separable one joined to its particle: *hör mir zu* ("listen to me") has *zuhören*."""
        found = [
            some
            for place, word in enumerate(self.words)
            if (some := verbs.infinitives(word.as_verb))
            and not self._is_inside_phrase(place)
            and not self._is_no_order(place)
            and not (word.lower == "sein" and self.leads_to_noun(place))
        ]
        if not found:
            return frozenset(verb for verb, signs in _COURTESIES.items() if signs <= set(self.lowers))
        particle = self.verb(len(self.words) - (3 if self.lower(len(self.words) - 2) == "zu" and found[1:] else 1))
        if particle in PARTICLES and particle not in _NO_PARTICLES and not verbs.infinitives(particle):
            found[0] = frozenset(v if v in verbs.MODALS | {"sein"} else particle + v for v in found[0])
        return frozenset().union(*found)


@dataclass(frozen=True, slots=True)
class Sentence:
    clauses: tuple[Clause, ...]
    is_question: bool
    is_exclamation: bool
    in_plural_line: bool
    """Somewhere in its line is a word that can only be for *ihr* ("you" to several), which settles doubtful ones."""

    @property
    def start(self) -> int:
        return self.clauses[0].words[0].start


def is_measure(three: Sequence[str]) -> bool:
    """Whether three words open a comparison such as *so schnell du kannst* ("as fast as you can")."""
    return len(three) == 3 and three[0] == "so" and three[1] in _MEASURES and three[2] in SUBJECT_PRONOUNS
