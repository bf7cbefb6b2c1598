"""The proper names in a sentence, and which of them are people's."""

import re
from collections.abc import Container, Iterator
from typing import Literal

from subtrans.english.first_names import is_first_name, usual_gender
from subtrans.english.titles import ABBREVIATIONS, ADDRESSES, NOUNS, TITLES, name_words
from subtrans.english.words import any_of
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

ALSO_WORDS = word_set(
    """hope grace faith joy rose violet ivy holly lily daisy dawn summer autumn amber ruby pearl crystal ginger willow
    april may june sue pat will mark bill frank jack rob bob nick chase hunter grant miles rich art ray drew penny"""
)
"""First names that are also ordinary words."""
_WORD = r"[A-ZÀ-ÖØ-ÞĆČŁŚŠŹŻŽ](?:[^\W\d_]{0,9}['’][^\W\d_]{3,30}|[^\W\d_]{1,30})(?:-[^\W\d_]{2,30})?"
_RUN = re.compile(rf"(?<![\w'’-])(?:{any_of(map(str.title, ABBREVIATIONS))}\. )?{_WORD}(?: {_WORD}){{0,5}}(?![\w-])")
_OPENS = re.compile(r"""(?:^|[.!?:…"“\[(♪-]\s?)\W*$""")
_ABOUT_PERSON = re.compile(
    r"\b(?:ask|asked|tell|told|thank|thanked|marry|married|meet|met|name is|name['’]s|talk to) $",
    re.IGNORECASE,
)
_AS_PERSON = re.compile(r" (?:said|says|asked|told|thinks|thought|knows|knew|wants|wanted|married)\b")
_NO_PERSON_AFTER = re.compile(r"\b(?:the|an?|(?<!believe )(?<!love )in|near) $", re.IGNORECASE)
_EPITHET = re.compile(r" (?:the|of) [A-Z]")
_TRANSLATED_AFTER = word_set("king queen pope saint st prince princess emperor san santa new lake mount fort port")
_PLACES = word_set(
    """street road avenue square park city county island islands river lake valley hill bay beach house hall court
    school college university institute hospital church station airport hotel bank bridge tower center centre
    law company foundation museum library prize award act day department office club group times news states kingdom"""
)
_NOBODY = word_set(
    """monday tuesday wednesday thursday friday saturday sunday january february march july august september october
    november december christmas easter god lord jesus christ ok okay english french dutch irish welsh greek thai swiss
    german polish spanish"""
)
_BODIES = word_set(
    """congress parliament senate nato america england britain france germany poland russia china japan spain italy
    brazil india europe washington london paris berlin moscow rome warsaw vienna beijing control headquarters africa
    asia australia austria belgium canada cuba denmark egypt finland greece holland hungary iran iraq ireland israel
    korea mexico netherlands norway portugal scotland sweden switzerland syria turkey ukraine vietnam athens brussels
    geneva kyiv tokyo earth heaven death fate nature security command intelligence homicide dispatch santa"""
)
"""Places and institutions that can be asked, told or quoted, and would otherwise pass for people."""
_PEOPLES = re.compile(r".{2,}(?:[ci]an|ese|ish)s?")
STARTERS = word_set(
    """the a an and but or so if when then now well oh hey hi hello yes no not this that these those my our your his
    her their in on at to for with from by as of is was are were did does do has have had can could would should dear
    ask tell call meet thank thanks let get find see look listen please even only just maybe because after before"""
)
_SMALL = STARTERS | word_set("he she it we you they him me us them who what where why how there here")
"""Function words, which have a capital in mid-line when a full stop is missing: "I warn you, He said"."""
_LONGEST_TEXT = 2000


def proper_names(text: str) -> Iterator[tuple[str, Literal["person", "maybe famous", "other"]]]:
    """Each name with its kind. A famous person's may have a form of its own in the target language."""
    for words, before, after in _runs(text[:_LONGEST_TEXT]):
        if _is_person(words, before, after):
            yield " ".join(words), "maybe famous" if _may_be_famous(words, before) else "person"
        elif (len(words) > 1 or not _OPENS.search(before)) and _is_proper(words):
            yield " ".join(words), "other"


def _runs(text: str) -> Iterator[tuple[list[str], str, str]]:
    """Each run of capitalised words with the text around it.

    A word whose capital only starts the sentence is dropped.
    """
    for run in _RUN.finditer(text):
        words, start = run[0].split(), run.start()
        opens = _OPENS.search(text[max(start - 8, 0) : start]) and not is_title(words[0])
        next_is_name = len(words) > 1 and _is_given(words[1]) and not _is_given(words[0])
        if opens and (words[0].lower() in STARTERS or next_is_name):
            start += len(words.pop(0)) + 1
        if words and not any(word.isupper() for word in words):
            yield words, text[max(start - 16, 0) : start], text[run.end() : run.end() + 16]


def _is_person(words: list[str], before: str, after: str) -> bool:
    """True of "Dr Zarg", "Anna Nowak", "Hope Baker" and "ask Zarg"; not of "in Virginia" or "King John"."""
    lowers = [word.lower() for word in words]
    if _NO_PERSON_AFTER.search(before) or (len(words) == 1 and _EPITHET.match(after)):
        return False
    if _TRANSLATED_AFTER.intersection(lowers[:-1]) or _PLACES.intersection(lowers[1:]):
        return False
    if len(words) > 1 and is_title(words[0]):
        return True
    if len(words) == 1 and _OPENS.search(before):
        return is_first_name(lowers[0]) and lowers[0] not in ALSO_WORDS
    if is_first_name(lowers[0]) or (len(words) > 1 and lowers[0] in ALSO_WORDS and _is_proper(words[1:])):
        return True
    is_possible = len(words) < 3 and _is_proper(words) and _BODIES.isdisjoint(lowers)
    return is_possible and bool(_ABOUT_PERSON.search(before) or _AS_PERSON.match(after))


def _may_be_famous(words: list[str], before: str) -> bool:
    """A full name that comes up once may have a form of its own in the target language: "Christopher Columbus"."""
    is_plain = len(words) > 1 and not is_title(words[0]) and words[0].lower() not in ALSO_WORDS
    return is_plain and not _ABOUT_PERSON.search(before)


def _is_proper(words: list[str]) -> bool:
    """Whether some word is neither a day, a nationality, a noun for a person nor a function word."""
    lowers = name_words(" ".join(words))
    return not all(
        word in _SMALL or _is_listed(word, _NOBODY) or _is_role(word) or _PEOPLES.fullmatch(word) for word in lowers
    )


def _is_role(word: str) -> bool:
    return any(_is_listed(word, table) for table in (NOUNS, ADDRESSES, TITLES))


def _is_listed(word: str, table: Container[str]) -> bool:
    return word in table or word.removesuffix("s") in table


def name_parts(words: list[str], gender: Gender | None) -> Iterator[tuple[str, Gender | None]]:
    """A name without its title, then its parts, each with its gender. "Old Man" and "Anna's Mother" give nothing."""
    while len(words) > 1 and is_title(words[0]):
        shown = TITLES[name_words(words[0])[0]].gender
        gender, words = gender or (shown if shown != "mixed" else None), words[1:]
    head = (name_words(words[-1]) or ("",))[-1] if words else ""
    if (
        not head.replace("'", "").isalpha()
        or head.endswith("'s")
        or _is_role(head)
        or not all(word[0].isupper() for word in (words[0], words[-1]))
    ):
        return
    gender = gender or usual_gender(words[0].lower())
    for name in (" ".join(words), *(word for word in words if word.istitle() and len(word) > 2)):
        yield name, gender


def is_title(word: str) -> bool:
    lowers = name_words(word)
    return bool(lowers) and lowers[0] in TITLES


def _is_given(word: str) -> bool:
    return is_first_name(word.lower()) or word.lower() in ALSO_WORDS
