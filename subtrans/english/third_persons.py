"""Whether a sentence is about someone else, or may be translated with a "you" that it does not have."""

from subtrans.english.clauses import Clauses
from subtrans.english.words import HE, SHE, THEY
from subtrans.support.word_sets import word_set
from subtrans.tags import GroupGender, Number

_MAN = HE | word_set("mr mister sir monsieur gentleman man guy fellow master lord boss owner husband god")
_WOMAN = SHE | word_set("mrs ms miss madam madame lady woman gentlewoman mistress missus wife teacher")
_SEVERAL = THEY | word_set("gentlemen men guys masters lords ladies women couple")
_COURTESIES = word_set("please thanks thank sorry welcome pleasure congratulations hello goodbye excuse pardon")


def words_for(gender: GroupGender, number: Number | None) -> frozenset[str]:
    """The pronouns and nouns for a third person that a polite title may translate."""
    return _SEVERAL if number == "plural" else _WOMAN if gender == "female" else _MAN


def turns_to_listener(english: Clauses) -> bool:
    """True of "you", an order, a courtesy, and a question with its beginning left out: "Any idea where he is?"."""
    if english.says_you or english.orders or english.says(*_COURTESIES):
        return True
    return english.drops_you or (english.says("?") and english[0] in ("any", "know"))
