"""Names and titles that are used to address someone, as opposed to talking about them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from subtrans.english.first_names import is_first_name
from subtrans.english.titles import ADDRESSES, CALLS, NOBLE, NOUNS, TITLES, Form, name_words, title_of
from subtrans.english.words import Words
from subtrans.support.word_sets import word_set

NAME = r"(?:[A-ZÀ-ÖØ-ÞĆČŁŚŠŹŻŽ][\w'’-]{0,30}\.? ){0,3}[A-ZÀ-ÖØ-ÞĆČŁŚŠŹŻŽ][\w'’-]{0,30}"

_NAME = re.compile(NAME)
_PAUSE = re.compile(r"[,;:!?…—–]+|\.{2,}|\.$|--+| - ")
_LEAD_IN = re.compile(
    r"(?:(?:hey|hi|hello|oh|ah|look|listen|please|thanks|thank you|sorry|yes|yeah|okay|ok|come on|hurry|bye|goodbye"
    r"|good (?:morning|afternoon|evening|night)|goodnight|excuse me|no(?= sir| ma['’]am)|dear(?= (?-i:[A-Z])))\b ?)+",
    re.IGNORECASE,
)
_REPLY = re.compile(r"(?:no|well|right|all right|sure|of course|wait|stop|go|run|careful|hurry up)", re.IGNORECASE)
_INTRODUCES = re.compile(
    r"(?:(?:^|\b(?:and|but|that|so) )I|(?:['’]s|is|just|only) me|\b(?:said|says|say|like|name|named|called|signed|love)"
    r"|^(?:yours|sincerely|regards))$",
    re.IGNORECASE,
)
_NOUN_PHRASE = re.compile(r"(?:\b(?:my|your|his|her|our|their|the|an?|one)|\w['’]s)(?: [\w-]+){0,2} ([\w-]+)$", re.I)
_LIST_GOES_ON = re.compile(rf"(?:and|or) (?:{NAME}|me|my \w+)(?:$| (?:are|were|have|will)\b)|{NAME} (?:and|or) ")
_DESCRIBES = re.compile(
    r"(?:who|whose|whom|my|our|your|his|her|their|the|an?|however|though|of course|I think|you know)\b"
)
_PREDICATE = re.compile(r"(?:will|would|had|[a-z]+(?:ed|s)|said|told|came|went|took)\b(?!['’]| (?:you|it|that)\b)")
_NOT_NAMES = word_set("""i i'm i'll i've i'd ok okay no yes god jesus christ lord heavens gosh monday tuesday wednesday
    thursday friday saturday sunday january february march june july august september october november december
    christmas english french german spanish italian russian chinese japanese american america europe inc jr the a an
    you he she it we they what why who how please right now too oh hey well man boy brother girl sorry thanks""")


@dataclass(frozen=True, slots=True)
class Vocative:
    """A phrase that stands where an address would. A `name` is one only if the film has such a person."""

    name: str | None
    form: Form
    words: tuple[str, ...]
    alone: bool = False
    """It is the whole sentence, and so may be an answer or an echo."""
    telling: bool = False
    """Its position proves it to be a person's name, and not a place's or a thing's."""


def find_vocatives(text: str) -> Iterator[Vocative]:
    """The vocatives of "Anna, wait", "Yes, ma'am" and "Listen Tom"; none in "Anna waited" or "my wife, Anna"."""
    phrases = [phrase for part in _PAUSE.split(text) if (phrase := part.strip())]
    uncased = text.islower()
    for at, phrase in enumerate(phrases):
        lead_in = _LEAD_IN.match(phrase)
        rest = phrase[lead_in.end() :] if lead_in else phrase
        if uncased and (" " not in rest or title_of(name_words(rest))):  # longer names cannot be told from other words
            rest = rest.title()
        if not rest or rest.count(" ") > 3 or not (found := _appellation(rest)):
            continue
        name, form, words = found
        before = phrases[at - 1] if at and not lead_in else ""
        if _is_spoken_of(before, words, bool(name), phrases[at + 1 : at + 3]):
            continue
        alone = not lead_in and all(other == phrase for other in phrases)
        if alone and not name and words[0] not in CALLS:
            continue
        telling = bool(name) and not (uncased or alone) and (bool(lead_in) or _is_telling(words, before, text))
        yield Vocative(name, form, words, alone, telling)


def is_name(phrase: str) -> bool:
    """Whether a phrase in capitals may be a person's name."""
    words = name_words(phrase)
    own = words[1:] if title_of(words) else words
    titled = title_of(words) and own == ("no",)
    return (
        bool(own) and (titled or _NOT_NAMES.isdisjoint(own)) and not words[-1].endswith("'s") and own[0] not in TITLES
    )


def _appellation(phrase: str) -> tuple[str | None, Form, tuple[str, ...]] | None:
    words = name_words(phrase)
    if form := ADDRESSES.get(" ".join(words)):
        return None, form, words
    if _NAME.fullmatch(phrase) and is_name(phrase):
        return phrase, title_of(words) or Form(), words
    return None


def _is_spoken_of(before: str, words: tuple[str, ...], named: bool, after: list[str]) -> bool:
    """Whether a name is only talked about: in apposition ("my brother, Tom"), in a list, or in reported speech."""
    if _INTRODUCES.search(before[-20:]):
        return True
    if noun := _NOUN_PHRASE.search(before[-60:]):
        about_person = noun[1].lower() in NOUNS or noun[1].lower().removesuffix("s") in NOUNS
        honorific = not named and ADDRESSES[" ".join(words)].formality is not None
        if (words[0] == "my" and words[-1] not in NOBLE) or (about_person and not honorific):
            return True
    if named and len(words) > 1 and not title_of(words) and before.count(" ") > 3 and not Words(before).says_you:
        return True  # `It was built by a stranger from Leeds, Ada Finch`
    if any(map(_LIST_GOES_ON.match, after)):
        return True
    return len(after) == 2 and bool(_DESCRIBES.match(after[0]) and _PREDICATE.match(after[1]))


def _is_telling(words: tuple[str, ...], before: str, text: str) -> bool:
    """`Are you ready, Zed?` shows that Zed is a person; `We flew to Austin, Texas` does not."""
    if title_of(words) or is_first_name(words[0]):
        return True
    if not before or (" " in before and before.rpartition(" ")[2].istitle()):
        return False
    reply = _REPLY.fullmatch(before) or _LEAD_IN.fullmatch(before)
    return bool(reply or Words(before).says_you or text.endswith(("?", "!")))
