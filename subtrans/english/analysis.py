"""One analysis of a source sentence, shared by everything that asks about it."""

from functools import cached_property, lru_cache

from subtrans.english.clauses import Clauses
from subtrans.english.mentions import addresses_group
from subtrans.support.word_sets import word_set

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

_REMEMBERED = 4096
"""More sentences than a feature film has, so that each is analysed once for speakers, grammar and choice."""


class English(Clauses):
    """What a sentence says about its people. Each answer is worked out when it is first asked for."""

    @cached_property
    def addresses_group(self) -> bool:
        return addresses_group(self.text)

    @cached_property
    def titles(self) -> set[str]:
        """The genders of "the lady" and the like, which a polite title may translate instead of "you"."""
        places = (i for i in self.places(*_TITLES) if self[i - 1])
        return {_TITLES[self[i]] for i in places if self[i - 1] in _BEFORE_TITLE or self[i - 2] == "the"}

    @cached_property
    def titled_names(self) -> set[str]:
        return {self[i + 1] or self[i + 2] for i in self.places("mr", "mrs", "ms", "miss")}

    @property
    def states_gender(self) -> bool:
        return self.says(*_GENDERED)


@lru_cache(_REMEMBERED)
def analyse(text: str) -> English:
    return English(text)
