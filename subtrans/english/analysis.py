"""One analysis of a source sentence, shared by everything that asks about it."""

import re
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from subtrans.dialogue.lexicon import lexicon_for
from subtrans.english import crowds, generic_you, groups, quotations, third_persons
from subtrans.english.clauses import Clauses
from subtrans.english.titles import GENDERED_NOUNS, GROUP_ADDRESSES, NOBLE, TITLES, Form, name_words
from subtrans.english.vocatives import Vocative, find_vocatives
from subtrans.english.words import ADVERBS, is_past_tense
from subtrans.support.word_sets import word_set
from subtrans.tags import GroupGender, Number

_REMEMBERED = 4096
"""More sentences than a feature film has, so that each is analysed once for speakers, grammar and choice."""
_SENTENCE_END = re.compile(r"(?<!\w)(\w*+)(?<!\.)[.!?]\s+")
_BEFORE_NAME = re.compile(r"\b([A-Z][a-z]+)(?=\.? ?([A-Z]\w*))")
_POINTING = word_set("the that this these those old young your")
_OFFER = re.compile(r"\b(?:Here[,.!]|[HT]here you (?:go|are)\b)")
_REQUEST = re.compile(
    r"\bcould you\b|\b(?:can|will|would) you (?:please|kindly|excuse (?:me|us)\b|[^.!?]{1,80}\bplease\?)", re.IGNORECASE
)
_SURRENDER = re.compile(r"\b(?:surrender|give (?:yoursel\w+ )?up|turn yoursel\w+ in)\b", re.IGNORECASE)
_ONE_STATE = re.compile(r"(?:(?P<speaker>i am)|(?:are )?you(?: are)?) \w+ [.?!]")


class English(Clauses):
    """What a sentence says about its people. Each answer is worked out when it is first asked for."""

    @cached_property
    def sentences(self) -> list["English"]:
        """The parts of a text that has several sentences, each with the space after it."""
        return list(map(analyse, _sentences(self.text)))

    @cached_property
    def unquoted(self) -> "English":
        """The speaker's own words, without what is quoted or reported."""
        own = quotations.unquoted(self.text)
        return self if own == self.text else analyse(own)

    @property
    def reports_speech(self) -> bool:
        """Whether the text's only colon opens someone else's words: "She said: I am a teacher"."""
        return self.text.count(":") == 1 and any(quotations.reported_spans(self.text, quotations.introduces_speech))

    @cached_property
    def is_generic(self) -> bool:
        """Whether every "you" means anyone, as in "You never know"."""
        return self.says_you and generic_you.is_generic(self.text)

    @cached_property
    def vocatives(self) -> list[Vocative]:
        """The names and titles by which the speaker calls someone."""
        return [vocative for text in _sentences(self.unquoted.text) for vocative in find_vocatives(text.strip())]

    @property
    def titles_called(self) -> list[Form]:
        """The polite titles by which the speaker calls one person: "sir", "Mrs Lee", "my lady"."""
        singular = (vocative for vocative in self.vocatives if vocative.form.number == "singular")
        return [each.form for each in singular if each.form.formality == "formal" or each.words[-1] in NOBLE]

    @cached_property
    def has_plural_you(self) -> bool:
        """True of "you guys", "both of you" and "Do you know each other?"."""
        return groups.has_plural_you(self)

    @cached_property
    def addresses_group(self) -> bool:
        """Whether the sentence has a plural "you" or calls a group: "Come on, boys"."""
        calls_group = self.says(*GROUP_ADDRESSES) and any(each.form.number == "plural" for each in self.vocatives)
        return self.has_plural_you or calls_group or any(map(crowds.calls_several, self.unquoted.sentences))

    @property
    def has_joint_subject(self) -> bool:
        """Whether "you" and someone else are one subject, which is plural even if one person is addressed."""
        return groups.has_joint_subject(self.text)

    @property
    def addresses_women(self) -> bool:
        """Whether the group that is addressed is named as women: "you girls", "Come on, ladies"."""
        called = [each.form.gender for each in self.vocatives if each.form.number == "plural"]
        return called == ["female"] or any(self[i - 1] == "you" for i in self.indexes("girls", "ladies"))

    @property
    def addresses_one(self) -> bool:
        """Whether the words fit only one addressee: "yourself", "You're a doctor"."""
        return groups.has_singular_you(self.text)

    @property
    def calls_one(self) -> bool:
        """Whether one person is called by a noun, and no group is addressed: "Thanks, my friend"."""
        is_called = any(not each.name and each.form.number == "singular" for each in self.vocatives)
        return (is_called or any(map(crowds.calls_one, self.sentences))) and not self.addresses_group

    @property
    def describes_one(self) -> bool:
        """Whether "you" is said to be one person, and no group is addressed: "You're my assistant"."""
        return groups.is_one_person(self) and not self.addresses_group

    @property
    def is_past(self) -> bool:
        """Whether a verb that has "you" as its subject is in the past: "you were", "you liked"."""
        return any(is_past_tense(self[you + 1 + (self[you + 1] in ADVERBS)]) for you in self.indexes("you"))

    @property
    def names_companion(self) -> bool:
        """Whether "you" shares its verb with someone else: "you and your sister"."""
        return groups.names_companion(self.text)

    @cached_property
    def titled_names(self) -> set[str]:
        """The names, in lower case, that follow "Dr" or a title that shows gender, such as "Mrs" or "Lord"."""
        pairs = ((TITLES.get(name_words(word)[0]), word, name) for word, name in _BEFORE_NAME.findall(self.text))
        return {name.lower() for title, word, name in pairs if title and (title.gender or word == "Dr")}

    @property
    def states_gender(self) -> bool:
        """Whether a noun shows someone's gender, as "brother" does."""
        return self.says(*GENDERED_NOUNS)

    def talks_about(self, *nouns: str) -> bool:
        """Whether one of these nouns is a third person: "the lady", "that old man", but not "Come in, lady"."""
        found = (i for i in self.indexes(*nouns) if self[i - 1])
        return any(self[i - 1] in _POINTING or self[i - 2] in ("the", "that", "this") for i in found)

    def speaks_of(self, gender: GroupGender, number: Number | None) -> bool:
        """Whether there is a third person whom a title such as Polish *pani* (lady, madam) could translate."""
        called = {word for vocative in self.vocatives for word in vocative.words}
        return not (third_persons.words_for(gender, number) - called).isdisjoint(self.vocabulary)

    @property
    def turns_to_listener(self) -> bool:
        """Whether the sentence has a "you", or a translator may well add one: to an order, a call or a question."""
        return third_persons.turns_to_listener(self) or any(each.form.formality for each in self.vocatives)

    @property
    def offers(self) -> bool:
        """Whether something is being handed over: "Here.", "There you go"."""
        return bool(_OFFER.search(self.text))

    @property
    def requests(self) -> bool:
        """Whether a question is a polite request: "Could you wait?"."""
        return bool(_REQUEST.search(self.text))

    @property
    def demands_surrender(self) -> bool:
        return bool(_SURRENDER.search(self.text))

    @property
    def describes_only(self) -> Literal["speaker", "addressee"] | None:
        """Whom the sentence describes, if it is as short as "Are you ready?" or "I'm tired."."""
        found = _ONE_STATE.fullmatch(" ".join(self.words))
        return None if found is None else "speaker" if found["speaker"] else "addressee"


def _sentences(text: str) -> list[str]:
    titles = lexicon_for("en").titles
    ends = [stop.end() for stop in _SENTENCE_END.finditer(text.rstrip()) if stop[1].lower() not in titles]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)])]


@lru_cache(_REMEMBERED)
def analyse(text: str) -> English:
    """The shared analysis of a text."""
    return English(text)
