"""What a sentence says outright about its speaker and its addressee."""

import re
from collections.abc import Iterator
from typing import Literal

from subtrans.english.titles import NOUNS, name_words
from subtrans.english.vocatives import NAME, is_name
from subtrans.tags import Gender

_OPENING = r"(?:^|(?<=[,;:…—] )|(?<=\.\.\. )|\b(?:but|and|because|when|since) )"
_IS_A = re.compile(
    rf"{_OPENING}(?:(?P<speaker>I(?:['’]m| am| was))|you(?:['’]re| are| were))"
    r"(?: (?:just|only|still|also|such|really|now))? (?:(?P<pregnant>pregnant)|"
    r"(?P<article>an?|the|your|my|his|her|their|our|\w+['’]s)(?P<adjectives> (?:kind|type|sort) of|(?: [\w-]+){0,2}?) "
    rf"(?P<noun>{'|'.join(noun for noun, form in NOUNS.items() if form.gender and form.number == 'singular')}))"
    r"(?=[.,!…;]|$| (?:who|with|of|now|and|too|I)\b)",
    re.IGNORECASE,
)
_PARTNER = re.compile(
    r"\b(?P<whose>my|your) (?:ex-?|new |late )?(?P<partner>wife|girlfriend|fiancée|husband|boyfriend|fiancé)\b", re.I
)
_TO_A_MAN = re.compile(r"(?<!\b[Oo]h), (?:man|dude|buddy|bro|pal|mate|big guy)(?=[.,!?…])|^(?:Dude|Buddy|Bro),")
_ROLE = re.compile(r"\b(?:I['’]m|I am|I was|you['’]re|you are|you were)(?: \w+)? (?:an?|the|your|my)\b", re.IGNORECASE)
_NOT_ADJECTIVE = re.compile(
    r"\b(?:an?|the|(?<!kind )(?<!type )(?<!sort )of|to|for|with|like|from|in|on|than|my|your|his|her|no|not)\b"
)
_PRETENDED = re.compile(r"\b(?:if|pretend|imagine|suppose|say|said|says|dream|dreamt|play)\b|\?", re.IGNORECASE)
_OWN_NAME = re.compile(
    rf"(?i:{_OPENING})(?:(?P<telling>(?i:my name(?:['’]s| is)|the name['’]s))"
    rf"|(?i:I['’]m|I am|it['’]s me,|(?:you can |just |please )?call me)) (?P<name>{NAME})(?=[.,!…;]|$| (?:and|from)\b)"
    rf"|^(?:This is )?(?P<caller>{NAME}) speaking\b"
)
_ASKS_YOUR_NAME = re.compile(r"\b(?:your name|who are you|what['’]s yours)(?:, \w+)?\?$", re.IGNORECASE)
_BARE_NAME = re.compile(rf"(?:It['’]s )?(?P<name>{NAME})\.")


def described_genders(text: str) -> Iterator[tuple[Literal["speaker_gender", "addressee_gender"], Gender]]:
    """The genders that a sentence states, as "I'm your mother" and "You're a good man" do.

    "If I were a man", "I'm the boy's friend" and the idiom "You're the man!" state none.
    """
    for found in _IS_A.finditer(text):
        adjectives, noun = found["adjectives"] or "", (found["noun"] or "woman").lower()
        idiom = noun in ("man", "guy") and not adjectives and found["article"].lower() in ("the", "your", "my", "our")
        loose = noun == "guy" and adjectives.strip() in ("bad", "good", "new")
        if not (idiom or loose or _NOT_ADJECTIVE.search(adjectives) or _PRETENDED.search(text)):
            gender: Gender = "female" if NOUNS[noun].gender == "female" else "male"
            yield "speaker_gender" if found["speaker"] else "addressee_gender", gender


def suggested_genders(text: str) -> Iterator[tuple[Literal["speaker_gender", "addressee_gender"], Gender]]:
    """The genders that a sentence makes likelier without stating them: "my wife", "your boyfriend", "Sure, dude"."""
    for found in _PARTNER.finditer(text):
        gender: Gender = "male" if found["partner"].lower() in ("wife", "girlfriend", "fiancée") else "female"
        yield "speaker_gender" if found["whose"].lower() == "my" else "addressee_gender", gender
    if _TO_A_MAN.search(text):
        yield "addressee_gender", "male"


def names_role(text: str) -> bool:
    """Whether "I" or "you" is called by a noun: "I'm a doctor", "You were my friend"."""
    return bool(_ROLE.search(text))


def own_name(text: str, before: str) -> tuple[str, bool] | None:
    """A name that the speaker may be giving for themselves ("I'm Anna", "I'm Polish"), and whether it is surely one.

    A bare name counts if the sentence `before` asked for it, or was an introduction too: "I'm Joy." "Stuart."
    """
    bare = _BARE_NAME.fullmatch(text)
    if bare and is_name(bare["name"]) and (_ASKS_YOUR_NAME.search(before) or _answers(bare["name"], before)):
        return bare["name"], False
    found = _OWN_NAME.search(text)
    if not found or _PRETENDED.search(text) or not is_name(name := found["name"] or found["caller"]):
        return None
    return name, bool(found["telling"])


def _answers(name: str, before: str) -> bool:
    """Whether a name replies to someone else's introduction, and does not repeat it: "I'm Bond." "James Bond."."""
    given = own_name(before, "")
    return given is not None and set(name_words(name)).isdisjoint(name_words(given[0]))
