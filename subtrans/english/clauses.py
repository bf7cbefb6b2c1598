"""The subjects, objects and imperatives of an English sentence, found from word order without a parser."""

import re
from dataclasses import dataclass
from functools import cached_property

from subtrans.english.verbs import ORDER_VERBS, PASSIVE_PARTICIPLES, TRANSITIVE
from subtrans.english.words import AUXILIARIES, BE, CONJUNCTIONS, DETERMINERS, PREPOSITIONS, SUBJECT_PRONOUNS, Words
from subtrans.support.word_sets import word_set

_AUXILIARIES = AUXILIARIES | {"n't", "'s"}
_LINKING_VERBS = BE | word_set("'s look looked looks seem seemed sound feel felt get got")
_PASSIVE = BE - {"am", "is", "are"}
_AFTER_OBJECT = (
    PREPOSITIONS
    | DETERMINERS
    | CONJUNCTIONS
    | word_set(
        "here there now again too back up down out off away home alone later soon today tonight tomorrow yesterday more"
        " very something anything everything nothing anymore last next right safe guys two both all well"
    )
)
"""Words that are no verbs, so that a pronoun before one of them is not its subject."""
_ENDS_OBJECT = word_set("a an the to from for with in at about of") | {""}
_ASKED_WITHOUT_YOU = word_set("want wanna need got remember see understand like know hear care mind think feel feeling")
_LEAD_INS = word_set(
    "please just now so oh well hey ok okay never always first yeah yes no simply kindly also maybe uh um"
)
_BEFORE_ORDER = word_set("and but or then")
_NOT_ORDERS = (
    (_AUXILIARIES - {"do", "have"})
    | CONJUNCTIONS
    | PREPOSITIONS
    | DETERMINERS
    | SUBJECT_PRONOUNS
    | word_set("all then who which there here not nothing nobody everything someone thanks")
)
_BEFORE_CLAUSE = word_set(
    "think believe say see hear promise remember forget imagine look guess wish admit swear pretend figure suppose"
)
_WISHES = word_set("want wants wanted need needs like ask asked expect urge beg")
_PERSONS = {"i": "i", "we": "we", "he": "he", "she": "he", "they": "they"}
_PRONOUNS = SUBJECT_PRONOUNS | word_set("that this there who which him her them")
_OPENS_OBJECT = word_set("me him us them the this these those my your our his their")
_NEXT_PHRASE = CONJUNCTIONS | DETERMINERS | SUBJECT_PRONOUNS | {"all"}


@dataclass(frozen=True, slots=True)
class Subject:
    """A pronoun that is the subject of a clause, at an index among the words."""

    pronoun: str
    """One of i, we, you, he (also for "she"), it (also for "this", "that" and "there"), they and who."""
    is_described: bool
    """Its verb is "be" or another linking verb."""
    is_passive: bool
    position: int


class Clauses(Words):
    """A text with the roles that its pronouns play."""

    @cached_property
    def subjects(self) -> list[Subject]:
        found = ((i, pronoun) for i in self.indexes(*_PRONOUNS) if (pronoun := self._subject(i)))
        return [Subject(pronoun, self._is_described(i), self._is_passive(i), i) for i, pronoun in found]

    @cached_property
    def objects(self) -> frozenset[str]:
        """The pronouns that are the object of a verb or a preposition."""
        return frozenset(self[i] for i in self.indexes(*_PRONOUNS) if self._is_object(i))

    @cached_property
    def has_you_as_subject(self) -> bool:
        """True of "Are you there?" and "I think you know", not of "They love you"."""
        return any(map(self._you_is_subject, self.indexes("you")))

    @cached_property
    def has_you_only_as_object(self) -> bool:
        """True of "They love you" and "Did it give you a fright?"."""
        return not self.has_you_as_subject and any(self[i + 1] in _ENDS_OBJECT for i in self.indexes("you"))

    @property
    def asks_you(self) -> bool:
        """Whether "you" follows an auxiliary, as in a question, with or without a question mark."""
        return any(self[i - 1] in _AUXILIARIES for i in self.indexes("you"))

    @property
    def drops_you(self) -> bool:
        """Whether this is a question that leaves out "do you": "Want some?", "Got a minute?"."""
        return self[0] in _ASKED_WITHOUT_YOU and self.words[-1] == "?"

    @property
    def opens_with_noun(self) -> bool:
        """Whether the first word is an article or a gerund, so that the text is no imperative."""
        first = next(filter(str.isalnum, self.words), "")
        return first in ("a", "an", "the") or _is_gerund(first)

    @property
    def may_order(self) -> bool:
        """Whether a clause opens with a word that could be an imperative, even if it is no known verb."""
        return bool(self._possible_orders)

    @property
    def orders_with_object(self) -> bool:
        """Whether a possible imperative has an object after it: "Swallow this pill", "Disable them"."""
        return any(self[i + 1] in _OPENS_OBJECT for i in self._possible_orders)

    @cached_property
    def orders(self) -> tuple[str, ...]:
        """The verbs that are surely imperatives: "Please don't go" has "go"."""
        sure = (i for i in self._possible_orders if self[i] in ORDER_VERBS and self[i + 1] != "of")
        sure = (i for i in sure if f"{self[i]}-{self[i + 1]}" not in self.text.lower())  # "break-ins"
        return tuple(self[i + 2] if self[i] == "do" and self[i + 1] in ("n't", "not") else self[i] for i in sure)

    @cached_property
    def _possible_orders(self) -> list[int]:
        """Only a clause's first word can be one, not counting lead-ins: "go" in "Now just go", but not "I just go"."""
        found, opens = [], True
        for index, word in enumerate(self.words):
            if word not in _LEAD_INS:
                if opens and self._may_be_order(index):
                    found.append(index)
                opens = word in _BEFORE_ORDER or not word[-1].isalnum()
        return found

    def stands_for_noun(self, *ones: str) -> bool:
        """Whether "one" or "ones" replaces a noun: "the red one", "I want one"; not "one day" or "one of them"."""
        ends = _AFTER_OBJECT - {"of", "more", "last"} | _AUXILIARIES | {"", "i", "you", "we"}
        found = (i for i in self.indexes(*ones) if self[i - 1] not in ("", "no", "any", "and", "for", "only"))
        return any(self[i + 1] in ends or self[i + 1].endswith("ed") for i in found)

    def _subject(self, index: int) -> str | None:
        word, before, after = self[index], self[index - 1], self[index + 1]
        opens_clause = not before or before in CONJUNCTIONS
        if word == "you":
            is_told = before in _WISHES and after in ("to", "not")  # "I want you to stay"
            return word if is_told or self._you_is_subject(index) else None
        if not opens_clause and (word in ("who", "which") or (word == "that" and _is_inflected(after))):
            return "who"
        if word not in ("it", "that", "this", "there"):
            return _PERSONS.get(word)
        before_verb = word == "it" and after.endswith(("s", "ed")) and after not in _AFTER_OBJECT
        in_question = before in _AUXILIARIES - {"do", "have", "had"} and self[index - 2] in CONJUNCTIONS | {""}
        return "it" if after in _AUXILIARIES or before_verb or in_question or (word == "it" and opens_clause) else None

    def _you_is_subject(self, index: int) -> bool:
        before, after = self[index - 1], self[index + 1]
        if self._is_object_of_have(index):
            return False
        if before in _AUXILIARIES or after in _AUXILIARIES:
            return before not in ("to", "for", "with", "of", "about")
        if before in CONJUNCTIONS or not before:
            return bool(after)
        if before in PREPOSITIONS or before == "thank" or not after:
            return False
        if before not in _BEFORE_CLAUSE and before.removesuffix("s") in TRANSITIVE:
            return after.endswith("ed")
        return after == "like" or (after not in _AFTER_OBJECT and not after.endswith("ing"))

    def _is_object_of_have(self, index: int) -> bool:
        """As in "Good to have you", and not in "Have you eaten?"."""
        return self[index - 1] in ("have", "had") and self[index - 2] in ("to", "i", "we", "they", "will")

    def _is_object(self, index: int) -> bool:
        if self[index] == "you":
            bare = self[index - 1] not in _AUXILIARIES | CONJUNCTIONS | {"", "thank"}
            bare &= not (self[index - 1] in _BEFORE_CLAUSE - {"see", "hear"} and self._you_is_subject(index))
            return (bare or self._is_object_of_have(index)) and self[index + 1] not in _AUXILIARIES
        if self[index] in ("it", "this", "that"):
            stands_alone = self[index] == "it" or not self[index + 1]
            return stands_alone and not self._subject(index) and self[index - 1] not in PREPOSITIONS
        return self[index] in ("him", "her", "them")

    def _is_described(self, index: int) -> bool:
        before = self[index - 2] if self[index - 1] == "n't" else self[index - 1]
        return not _LINKING_VERBS.isdisjoint((before, *self._verb_phrase(index)))

    def _is_passive(self, index: int) -> bool:
        """True of "You were robbed", "Were you told?" and "You've been given a chance"."""
        after = self._verb_phrase(index)
        has_participle = any(word in PASSIVE_PARTICIPLES or word.endswith("ed") for word in after)
        return has_participle and not _PASSIVE.isdisjoint((self[index - 1], *after))

    def _verb_phrase(self, subject: int) -> list[str]:
        """Up to four words after a subject, as far as the next phrase or punctuation mark."""
        end = subject + 1
        while end < subject + 5 and self[end] and self[end] not in _NEXT_PHRASE:
            end += 1
        return self.words[subject + 1 : end]

    def _may_be_order(self, index: int) -> bool:
        """Whether a word is not inflected, and is not known to be something other than a verb."""
        word = self[index]
        if not word.isalpha() or word in _NOT_ORDERS:
            return False
        if word in ("do", "have"):
            subject = index + 1 + (self[index + 1] == "n't")
            return self[subject] not in ("you", *_PERSONS) or self[subject + 1] in ("dare", "worry")
        if self[index + 1] in _AUXILIARIES:
            return word == "let"
        return word in ORDER_VERBS or not (_is_inflected(word) or _is_gerund(word))


def _is_gerund(word: str) -> bool:
    """Whether a word ends in -ing after another vowel, unlike "bring" and "swing"."""
    return bool(re.search("[aeiouy].*ing$", word))


def _is_inflected(word: str) -> bool:
    return word in ("would", "could", "will") or bool(re.search(r"(?:[^isu']s|[^e]ed)$", word))
