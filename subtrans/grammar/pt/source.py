"""The subjects, objects and orders of the English, which say whom a Portuguese verb without a subject is about."""

import re
from dataclasses import dataclass

from subtrans.grammar.english import says_you
from subtrans.grammar.pt.lexicon import ENGLISH_VERBS, words

_WORD = re.compile(r"n't|'[a-z]+|[a-z]+?(?=n't)|[a-z]+|[.,!?;:…—–-]")
_BE = words("am is are were was be been being 'm 're 's ai look looked looks seem seemed sound feel felt get got")
_AUXILIARIES = words(
    "am is are was were do does did have has had can ca could will wo would shall should may might must ai n't"
    " 'm 're 's 've 'll 'd"
)
_LINKS = words("and but or so if when because that what where why how while until unless before after as since once")
_PREPOSITIONS = words("to for with of about at on in from by like without than behind near around against into over")
_DETERMINERS = words("the a an my your his her its our their this that these those some any no every all one")
_AFTER_OBJECT = (
    _PREPOSITIONS
    | _DETERMINERS
    | _LINKS
    | words(
        "here there now again too back up down out off away home alone later soon today tonight tomorrow yesterday more"
        " very something anything everything nothing anymore last next right safe guys two both well"
    )
)
_BEFORE_ORDER = words("please just now then so and but or oh well hey ok okay never always first")
_NOT_ORDERS = (
    (_AUXILIARIES - {"do", "have"})
    | _LINKS
    | _PREPOSITIONS
    | _DETERMINERS
    | words("i you he she it we they who which there here yes yeah not maybe nothing nobody everything someone thanks")
)
_GENDERED = words(
    "man men woman women boy boys girl girls guy guys son sons daughter daughters brother brothers sister sisters"
    " father mother dad mom parents husband wife king queen prince princess uncle aunt nephew niece grandson lady"
    " granddaughter grandfather grandmother grandpa grandma god goddess lad lass"
)
_TITLES = {
    **dict.fromkeys(("gentleman", "gentlemen", "lord", "lords", "master", "masters", "ruler"), "male"),
    **dict.fromkeys(("lady", "ladies", "mistress"), "female"),
}
_BEFORE_TITLE = words("the that this these those old young your")
_BEFORE_CLAUSE = words("think believe say see hear promise remember forget imagine look")
_PRONOUNS = {"i": "i", "we": "we", "he": "he", "she": "he", "they": "they"}
_ALL_PRONOUNS = words("you it that this there who which him her them") | set(_PRONOUNS)
_NEXT_PHRASE = _LINKS | _DETERMINERS | {"you", "it", *_PRONOUNS}


@dataclass(frozen=True, slots=True)
class Subject:
    """`pronoun` is i, we, you, he (or she), it, they or who. `is_described`: its verb is "be" or the like."""

    pronoun: str
    is_described: bool
    position: int


class Source:
    """An English line. An empty one is false and says nothing.

    `titles` has the gender of "the lady" and the like, which *a senhora* may translate instead of "you".
    """

    def __init__(self, text: str) -> None:
        self._words = _WORD.findall(text.lower().replace("’", "'"))
        self._vocabulary = frozenset(self._words)
        self.says_you = says_you(text)
        places = range(len(self._words))
        pronouns = [i for i in places if self._words[i] in _ALL_PRONOUNS]
        self.subjects = [Subject(found, self._is_described(i), i) for i in pronouns if (found := self._subject(i))]
        self.objects = frozenset(self[i] for i in pronouns if self._is_object(i))
        orders = {self[i] for i in places if self._is_order(i)}
        self.orders = bool(orders)
        self.surely_orders = not orders.isdisjoint(ENGLISH_VERBS)
        self.yous = self._words.count("you")
        self.other_yous = self.yous - sum(subject.pronoun == "you" for subject in self.subjects)
        self.titles = {_TITLES[self[i]] for i in places if self[i] in _TITLES and self[i - 1] in _BEFORE_TITLE}
        self.titled_names = {self[i + 1] or self[i + 2] for i in places if self[i] in ("mr", "mrs", "ms", "miss")}

    def __bool__(self) -> bool:
        return bool(self._words)

    def __getitem__(self, index: int) -> str:
        """A word, or the empty string for punctuation and beyond the ends."""
        return self._words[index] if 0 <= index < len(self._words) and self._words[index][-1].isalpha() else ""

    def says(self, *wanted: str) -> bool:
        return not self._vocabulary.isdisjoint(wanted)

    @property
    def states_gender(self) -> bool:
        return self.says(*_GENDERED)

    @property
    def says_one(self) -> bool:
        """ "One" for a noun: "the red one", "I want one"; not "one day" or "one of them"."""
        ends = _AFTER_OBJECT - {"of", "more", "last"} | _AUXILIARIES | {"", "i", "you", "we"}
        places = (i for i, word in enumerate(self._words) if word in ("one", "ones"))
        return any(self[i + 1] in ends and self[i - 1] not in ("no", "any") for i in places)

    def _subject(self, index: int) -> str | None:
        word, before, after = self[index], self[index - 1], self[index + 1]
        if word == "you":
            return word if self._you_is_subject(index) or self._you_is_told(index) else None
        if before and before not in _LINKS and (word in ("who", "which") or (word == "that" and _is_inflected(after))):
            return "who"
        if word in ("it", "that", "this", "there"):
            acts = after in _AUXILIARIES or (
                word == "it" and after.endswith(("s", "ed")) and after not in _AFTER_OBJECT
            )
            asked = before in _AUXILIARIES - {"do", "have", "had"} and (
                not self[index - 2] or self[index - 2] in _LINKS
            )
            return "it" if acts or asked or (word == "it" and (not before or before in _LINKS)) else None
        return _PRONOUNS.get(word)

    def _you_is_subject(self, index: int) -> bool:
        before, after = self[index - 1], self[index + 1]
        if before in _AUXILIARIES or after in _AUXILIARIES:
            return before not in ("to", "for", "with", "of", "about") or after.startswith("'")
        if before in _LINKS or not before:
            return bool(after)
        if before in _PREPOSITIONS or before == "thank" or not after:
            return False
        if before not in _BEFORE_CLAUSE and before.removesuffix("s") in ENGLISH_VERBS:
            return after.endswith("ed")
        return after == "like" or (after not in _AFTER_OBJECT and not after.endswith("ing"))

    def _you_is_told(self, index: int) -> bool:
        """ "I want you to stay" is *Quero que fique*."""
        wishes = ("want", "wants", "wanted", "need", "needs", "like", "ask", "asked", "expect", "urge", "beg")
        return self[index - 1] in wishes and self[index + 1] in ("to", "not")

    def _is_object(self, index: int) -> bool:
        if self[index] == "you":
            bare = self[index - 1] not in _AUXILIARIES | _LINKS | {"", "thank"}
            return bare and self[index + 1] not in _AUXILIARIES
        if self[index] in ("it", "this", "that"):
            stands_alone = self[index] == "it" or not self[index + 1]
            return stands_alone and not self._subject(index) and self[index - 1] not in _PREPOSITIONS
        return self[index] in ("him", "her", "them")

    def _is_described(self, index: int) -> bool:
        before = self[index - 2] if self[index - 1] == "n't" else self[index - 1]
        return before in _BE or any(self[later] in _BE for later in self._own_words(index))

    def _own_words(self, subject: int) -> range:
        """The few words after a subject that come before any other."""
        end = subject + 1
        while end < subject + 5 and self[end] and self[end] not in _NEXT_PHRASE:
            end += 1
        return range(subject + 1, end)

    def _is_order(self, index: int) -> bool:
        """A clause that opens with a bare verb, as far as a list of what is no verb can tell."""
        word = self[index]
        if not word or word in _NOT_ORDERS or word in _BEFORE_ORDER:
            return False
        if self[index - 1] and self[index - 1] not in _BEFORE_ORDER:
            return False
        if word in ("do", "have"):
            return self[index + 1 + (self[index + 1] == "n't")] not in ("you", *_PRONOUNS)
        return not _is_inflected(word) and not re.search(".{3}ing$", word) and self[index + 1] not in _AUXILIARIES


def _is_inflected(word: str) -> bool:
    return word in ("would", "could", "will") or bool(re.search(r"(?:[^isu']s|[^e]ed)$", word))
