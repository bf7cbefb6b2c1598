"""The one tokeniser of English, and the closed word classes. All tables are in lower case."""

import re
from collections.abc import Iterable

from subtrans.support.word_sets import word_set

BE = word_set("am is are was were be been being")
HAVE = word_set("have has had")
DO = word_set("do does did")
MODALS = word_set("will shall would can could should must might may")
AUXILIARIES = BE - {"be", "been", "being"} | HAVE | DO | MODALS
"""The finite auxiliaries: the verbs that can open a question."""

ARTICLES = word_set("a an the my your his our their its every another")
"""Determiners that always open a noun phrase."""
DETERMINERS = ARTICLES | word_set("this that these those her one some any no")
PREPOSITIONS = word_set("to for with of about at on in from by like without than behind near around against into over")
CONJUNCTIONS = word_set(
    "and but or so if when because that what where why how while until unless before after as since once"
)
ADVERBS = word_set(
    """not n't never ever always just really actually certainly probably still already also only even all both
    definitely surely sure so very too quite pretty rather honestly truly simply finally barely hardly almost maybe
    usually"""
)
"""Words that may stand between a subject, its auxiliary and its verb."""

SUBJECT_PRONOUNS = word_set("i you he she it we they")
ME = word_set("i me my mine myself")
YOU = word_set("you your yours yourself yourselves thou thee thy")
HE = word_set("he him his himself")
SHE = word_set("she her hers herself")
THEY = word_set("they them their theirs themselves")

_IRREGULAR_PASTS = word_set(
    """was were had did could knew thought said told came went left took made saw felt meant kept spoke slept ate drank
    wore drove taught sang ran wrote held got gave found lost"""
)
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W\d_]+)?|[.,!?;:…—–()\"]|(?<!\w)-|-(?!\w)")
_IRREGULAR = {
    "won't": ("will", "n't"),
    "can't": ("can", "n't"),
    "cannot": ("can", "n't"),
    "shan't": ("shall", "n't"),
    "ain't": ("is", "n't"),
    "y'all": ("you", "all"),
    "y'know": ("you", "know"),
    "ya": ("you",),
    "ye": ("you",),
    "yer": ("your",),
}
_CLITICS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would", "s": "'s"}
_BEFORE_IS = word_set("it he she that there here what who where how this one")
"""After these, 's is a verb. After any other word it may be a possessive, and stays as it is."""


def split_words(text: str) -> list[str]:
    """Words and punctuation marks, with contractions split and spelled out: "I won't." is I, will, n't and a stop."""
    words: list[str] = []
    for word in _TOKEN.findall(text.replace("’", "'")):
        if (lower := word.lower()) in _IRREGULAR:
            words += _IRREGULAR[lower]
        elif "'" not in word:
            words.append(word)
        elif lower.endswith("n't") and len(word) > 3:
            words += word[:-3], "n't"
        else:
            stem, ending = word.split("'")
            full = "is" if ending.lower() == "s" and stem.lower() in _BEFORE_IS else _CLITICS.get(ending.lower())
            words += (stem, full) if full else (word,)
    return words


def is_past_tense(word: str) -> bool:
    return word in _IRREGULAR_PASTS or (word.endswith("ed") and not word.endswith("eed"))


def any_of(words: Iterable[str]) -> str:
    """A regular expression that matches any of the words."""
    return f"(?:{'|'.join(sorted(words))})"


class Words:
    """A text and its tokens in lower case. An empty text is false, and every question about it is answered no."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = split_words(text.lower())
        self.vocabulary = frozenset(self.words)

    def __bool__(self) -> bool:
        return bool(self.words)

    def __getitem__(self, index: int) -> str:
        """The word at an index; the empty string for a punctuation mark and beyond either end."""
        return self.words[index] if 0 <= index < len(self.words) and self.words[index][-1].isalnum() else ""

    def says(self, *wanted: str) -> bool:
        """Whether the text has any of these words."""
        return not self.vocabulary.isdisjoint(wanted)

    def first_of(self, *wanted: str) -> str | None:
        """Whichever of these words comes first in the text."""
        return next((word for word in self.words if word in wanted), None)

    def count(self, *wanted: str) -> int:
        return sum(map(self.words.count, wanted))

    def indexes(self, *wanted: str) -> list[int]:
        """The indexes of these words."""
        return [index for index, word in enumerate(self.words) if word in wanted] if self.says(*wanted) else []

    @property
    def says_you(self) -> bool:
        """Whether the text has "you" in any form, "your" and "yourself" included."""
        return not YOU.isdisjoint(self.vocabulary)

    @property
    def lacks_your(self) -> bool:
        """Whether the text has "you" but no "your", so that its translation has no possessive either."""
        return self.says_you and not self.says("your", "yours")

    @property
    def only_your(self) -> bool:
        """Whether the text has "your" but no "you"."""
        return self.says("your", "yours") and not self.says("you")
