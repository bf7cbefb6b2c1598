"""The subjects, objects and orders of the English, which settle what a translation leaves in doubt."""

import re
from dataclasses import dataclass
from functools import cached_property

from subtrans.english.mentions import addresses_group, says_you
from subtrans.english.verbs import ORDER_VERBS, PASSIVE_PARTICIPLES, TRANSITIVE
from subtrans.support.word_sets import word_set

_WORD = re.compile(r"n't|'[a-z]+|[a-z]+?(?=n't)|[a-z]+|[.,!?;:…—–()\"-]")
_BE = word_set("am is are were was be been being 'm 're 's ai look looked looks seem seemed sound feel felt get got")
_PASSIVE = word_set("was were be been being")
_AUXILIARIES = word_set(
    "am is are was were do does did have has had can ca could will wo would shall should may might must ai n't"
    " 'm 're 's 've 'll 'd"
)
_LINKS = word_set("and but or so if when because that what where why how while until unless before after as since once")
_PREPOSITIONS = word_set("to for with of about at on in from by like without than behind near around against into over")
_DETERMINERS = word_set("the a an my your his her its our their this that these those some any no every all one")
_AFTER_OBJECT = (
    _PREPOSITIONS
    | _DETERMINERS
    | _LINKS
    | word_set(
        "here there now again too back up down out off away home alone later soon today tonight tomorrow yesterday more"
        " very something anything everything nothing anymore last next right safe guys two both well"
    )
)
_ASKED_BARE = word_set("want wanna need got remember see understand like know hear care mind think feel feeling")
_ENDS_OBJECT = word_set("a an the to from for with in at about of") | {""}
_LEAD_INS = word_set(
    "please just now so oh well hey ok okay never always first yeah yes no simply kindly also maybe uh um"
)
_BEFORE_ORDER = word_set("and but or then") | {""}
_NOT_ORDERS = (
    (_AUXILIARIES - {"do", "have"})
    | _LINKS
    | _PREPOSITIONS
    | _DETERMINERS
    | word_set("i you he she it we they who which there here not nothing nobody everything someone thanks")
)
_GENDERED = word_set(
    "man men woman women boy boys girl girls guy guys son sons daughter daughters brother brothers sister sisters"
    " father mother dad mom parents husband wife king queen prince princess uncle aunt nephew niece grandson lady"
    " godfather godmother stepfather stepmother granddaughter grandfather grandmother grandpa grandma god"
    " goddess lad lass"
)
_TITLES = {
    **dict.fromkeys(("gentleman", "gentlemen", "lord", "lords", "master", "masters", "ruler"), "male"),
    **dict.fromkeys(("lady", "ladies", "mistress"), "female"),
}
_BEFORE_TITLE = word_set("the that this these those old young your")
_BEFORE_CLAUSE = word_set(
    "think believe say see hear promise remember forget imagine look guess wish admit swear pretend figure suppose"
)
_PRONOUNS = {"i": "i", "we": "we", "he": "he", "she": "he", "they": "they"}
_ALL_PRONOUNS = word_set("you it that this there who which him her them") | set(_PRONOUNS)
_NEXT_PHRASE = _LINKS | _DETERMINERS | {"you", "it", *_PRONOUNS}


@dataclass(frozen=True, slots=True)
class Subject:
    """`pronoun` is i, we, you, he (or she), it, they or who. `is_described`: its verb is "be" or the like."""

    pronoun: str
    is_described: bool
    is_passive: bool
    position: int


class Source:
    """An English line. An empty one is false and says nothing."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._words = ["you" if word in ("ya", "y") else word for word in _WORD.findall(text.lower().replace("’", "'"))]
        self._places = range(len(self._words))
        self._first = {self._words[i]: i for i in reversed(self._places)}

    def __bool__(self) -> bool:
        return bool(self._words)

    def __getitem__(self, index: int) -> str:
        """A word, or the empty string for punctuation and beyond the ends."""
        return self._words[index] if 0 <= index < len(self._words) and self._words[index][-1].isalpha() else ""

    def says(self, *wanted: str) -> bool:
        return any(word in self._first for word in wanted)

    def first_of(self, *wanted: str) -> str | None:
        """Which of some words comes first."""
        return min((word for word in wanted if word in self._first), key=self._first.__getitem__, default=None)

    @cached_property
    def says_you(self) -> bool:
        return says_you(self._text)

    @cached_property
    def addresses_group(self) -> bool:
        return addresses_group(self._text)

    @cached_property
    def yous(self) -> int:
        return self._words.count("you")

    @cached_property
    def subjects(self) -> list[Subject]:
        pronouns = (i for i in self._places if self._words[i] in _ALL_PRONOUNS)
        found = ((i, pronoun) for i in pronouns if (pronoun := self._subject(i)))
        return [Subject(pronoun, self._is_described(i), self._is_passive(i), i) for i, pronoun in found]

    @cached_property
    def objects(self) -> frozenset[str]:
        return frozenset(self[i] for i in self._places if self._words[i] in _ALL_PRONOUNS and self._is_object(i))

    @cached_property
    def has_you_as_subject(self) -> bool:
        """True of "Are you there?" and "I think you know", not of "They love you"."""
        return any(self._words[i] == "you" and self._you_is_subject(i) for i in self._places)

    @cached_property
    def has_you_only_as_object(self) -> bool:
        """True of "They love you" and "Did it give you a fright?"."""
        followers = (self[i + 1] for i in self._places if self._words[i] == "you")
        return not self.has_you_as_subject and any(after in _ENDS_OBJECT for after in followers)

    @cached_property
    def asks(self) -> bool:
        """Whether a question is put to "you", with or without its question mark."""
        return any(self._words[i] == "you" and self[i - 1] in _AUXILIARIES for i in self._places)

    @cached_property
    def may_order(self) -> bool:
        """Whether a clause opens with what may be a bare verb, listed or not."""
        return bool(self._openers)

    @cached_property
    def orders(self) -> tuple[str, ...]:
        """The verbs of the sure imperatives: "Please don't go" has *go*."""
        sure = (i for i in self._openers if self[i] in ORDER_VERBS and self[i + 1] != "of")
        return tuple(self[i + 2] if self[i] == "do" and self[i + 1] in ("n't", "not") else self[i] for i in sure)

    @cached_property
    def _openers(self) -> list[int]:
        return [i for i in self._places if self._is_order(i)]

    @cached_property
    def titles(self) -> set[str]:
        """The genders of "the lady" and the like, which a polite title may translate instead of "you"."""
        places = (i for i in self._places if self[i] in _TITLES and self[i - 1])
        return {_TITLES[self[i]] for i in places if self[i - 1] in _BEFORE_TITLE or self[i - 2] == "the"}

    @cached_property
    def titled_names(self) -> set[str]:
        return {self[i + 1] or self[i + 2] for i in self._places if self[i] in ("mr", "mrs", "ms", "miss")}

    @property
    def drops_you(self) -> bool:
        """A question that has lost its "do you": "Want some?", "Got a minute?"."""
        return self[0] in _ASKED_BARE and self._words[-1] == "?"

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
        if self._is_had(index):
            return False
        if before in _AUXILIARIES or after in _AUXILIARIES:
            return before not in ("to", "for", "with", "of", "about") or after.startswith("'")
        if before in _LINKS or not before:
            return bool(after)
        if before in _PREPOSITIONS or before == "thank" or not after:
            return False
        if before not in _BEFORE_CLAUSE and before.removesuffix("s") in TRANSITIVE:
            return after.endswith("ed")
        return after == "like" or (after not in _AFTER_OBJECT and not after.endswith("ing"))

    def _is_had(self, index: int) -> bool:
        """ "Good to have you", as against "Have you eaten?"."""
        return self[index - 1] in ("have", "had") and self[index - 2] in ("to", "i", "we", "they", "'ll", "will")

    def _you_is_told(self, index: int) -> bool:
        """ "I want you to stay" is *Quero que fique*."""
        wishes = ("want", "wants", "wanted", "need", "needs", "like", "ask", "asked", "expect", "urge", "beg")
        return self[index - 1] in wishes and self[index + 1] in ("to", "not")

    def _is_object(self, index: int) -> bool:
        if self[index] == "you":
            bare = self[index - 1] not in _AUXILIARIES | _LINKS | {"", "thank"}
            bare &= not (self[index - 1] in _BEFORE_CLAUSE - {"see", "hear"} and self._you_is_subject(index))
            return (bare or self._is_had(index)) and self[index + 1] not in _AUXILIARIES
        if self[index] in ("it", "this", "that"):
            stands_alone = self[index] == "it" or not self[index + 1]
            return stands_alone and not self._subject(index) and self[index - 1] not in _PREPOSITIONS
        return self[index] in ("him", "her", "them")

    def _is_described(self, index: int) -> bool:
        before = self[index - 2] if self[index - 1] == "n't" else self[index - 1]
        return before in _BE or any(self[later] in _BE for later in self._own_words(index))

    def _is_passive(self, index: int) -> bool:
        """ "You were robbed", "Were you told?", "You've been given a chance"."""
        said = [self[index - 1], *(self[later] for later in self._own_words(index))]
        done = (word in PASSIVE_PARTICIPLES or word.endswith("ed") for word in said[1:])
        return not _PASSIVE.isdisjoint(said) and any(done)

    def _own_words(self, subject: int) -> range:
        """The few words after a subject that come before any other."""
        end = subject + 1
        while end < subject + 5 and self[end] and self[end] not in _NEXT_PHRASE:
            end += 1
        return range(subject + 1, end)

    def _opens_clause(self, index: int) -> bool:
        """As *go* does in "Now just go", and not in "I just go"."""
        before = (self[earlier] for earlier in range(index - 1, index - 5, -1))
        return next((word for word in before if word not in _LEAD_INS), "") in _BEFORE_ORDER

    def _is_order(self, index: int) -> bool:
        """A clause that opens with a bare verb, as far as a list of what is no verb can tell."""
        word = self[index]
        if not word or word in _NOT_ORDERS or word in _LEAD_INS or word == "then":
            return False
        if not self._opens_clause(index):
            return False
        if word in ("do", "have"):
            subject = index + 1 + (self[index + 1] == "n't")
            return self[subject] not in ("you", *_PRONOUNS) or self[subject + 1] in ("dare", "worry")
        if self[index + 1] in _AUXILIARIES:
            return word == "let"
        return word in ORDER_VERBS or not (_is_inflected(word) or re.search(".{3}ing$", word))


def _is_inflected(word: str) -> bool:
    return word in ("would", "could", "will") or bool(re.search(r"(?:[^isu']s|[^e]ed)$", word))
