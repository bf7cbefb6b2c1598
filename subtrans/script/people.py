"""The people of a script: which names are one person's, who is in each scene, and what the action shows of gender."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile
from math import log

from subtrans.english.titles import NOUNS, name_words, role_of, title_of
from subtrans.english.words import CONJUNCTIONS, DETERMINERS, HE, PREPOSITIONS, SHE
from subtrans.errors import FileError
from subtrans.script.contents import Script
from subtrans.script.names import is_group, members
from subtrans.support.word_sets import word_set

MAX_PEOPLE = 5000

_STATED = 7.0
"""The log-odds of a gender that a column states."""
_WEIGHT, _PRIOR = 1.5, 0.5
"""Pronouns that refer to someone give log-odds of `_WEIGHT` times the log of their ratio, each count plus `_PRIOR`."""
_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|[.!?;,]")
_SHORT_STOP = re.compile(r"\b(Mrs?|Ms|Dr|Prof|Capt|Sgt|Lt)\.", re.IGNORECASE)
_STOPS = word_set(". ! ? ;")
_CARRYING_ON = word_set("he she his her as then but and")
_PHRASE_ENDS = _STOPS | DETERMINERS | PREPOSITIONS | CONJUNCTIONS | word_set(", up down out off away back through who")
_LONGEST = 4
"""The most words in a name that is looked for in the action."""
_EXCHANGES = 3
"""Two names that follow each other this often are two people."""


@dataclass(frozen=True)
class People:
    """Each person goes by the fullest of their names."""

    full_names: Mapping[str, str]
    """For each way in which the script names a person."""
    leanings: Mapping[str, float]
    """The log-odds that each is female, from those who speak most to those who speak least."""
    present: list[tuple[str, ...]]
    """For each of the script's settings."""


def find_people(script: Script) -> People:
    spoken = Counter(name for speech in script.speeches for name in members(speech.speaker or "") if not is_group(name))
    names = [*(name for name, _ in spoken.most_common()), *sorted(script.listed - spoken.keys())]
    if len(names) > MAX_PEOPLE:
        raise FileError(f"{script.name} has more than the limit of {MAX_PEOPLE:,} names")
    full = _full_names(names, script)
    mentions = _Mentions(full)
    votes: dict[str, Counter[bool]] = defaultdict(Counter)
    present: list[dict[str, None]] = [{} for _ in script.settings]
    for speech in script.speeches:
        speakers = [full[name] for name in members(speech.speaker or "") if name in full]
        present[speech.scene] |= dict.fromkeys([*speakers, *(full[name] for name in speech.to if name in full)])
        if speech.asides and len(speakers) == 1:
            for person, female in _clues(mentions.read(speech.asides), speakers[0]):
                votes[person][female] += 1
    for seen, setting in zip(present, script.settings, strict=True):
        for tokens in map(mentions.read, setting.action):
            seen |= dict.fromkeys(token.person for token in tokens if token.person and not token.owns)
            for person, female in _clues(tokens):
                votes[person][female] += 1
    leanings = {
        full[name]: _WEIGHT * log((votes[full[name]][True] + _PRIOR) / (votes[full[name]][False] + _PRIOR))
        for name in names
    }
    stated = {full[name]: gender for name, gender in script.genders.items() if name in full}
    leanings |= {name: _STATED if gender == "female" else -_STATED for name, gender in stated.items()}
    return People(full, leanings, [tuple(seen) for seen in present])


def _full_names(names: list[str], script: Script) -> dict[str, str]:
    """`Anna` is `Anna Nowak`, and `Beru` is `Aunt Beru`, unless another could be meant or the two talk to each other.

    One who is only addressed may also go by a surname. `Young Anna` and `Mrs Nowak` are people of their own.
    """
    spelt: dict[tuple[str, ...], str] = {}
    longer: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
    by_last: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
    for name in names:
        spelt.setdefault(words := name_words(name), name)
        if _is_full_name(words):
            longer[words[1:] if title_of(words) else words[:1]].add(words)
            by_last[words[-1:]].add(words)
    speakers = {speech.speaker for speech in script.speeches}
    talking = Counter(frozenset((a.speaker, b.speaker)) for a, b in pairwise(script.speeches) if a.scene == b.scene)
    full = {}
    for name in (*names, *sorted({name for speech in script.speeches for name in speech.to})):
        words = name_words(name)
        fuller = longer[words] or (set() if name in speakers else by_last[words])
        owner = spelt[min(fuller)] if len(fuller) == 1 and words[0] not in NOUNS else None
        owner = owner if talking[frozenset((name, owner))] < _EXCHANGES else None
        if owner := owner or (words[-1:] == ("voice",) and spelt.get(words[:-1])) or spelt.get(words):
            full[name] = owner
    return full


def _is_full_name(words: tuple[str, ...]) -> bool:
    return len(words) > 1 and not role_of(words) and words[-1] not in ("jr", "sr", "voice") and words[-1].isalpha()


@dataclass(frozen=True, slots=True)
class _Token:
    """A word of the action in lower case, or a person's name. One who `owns` is named as in `Anna's`."""

    word: str
    person: str | None = None
    owns: bool = False


class _Mentions:
    """Finds the people in a paragraph of action."""

    def __init__(self, full_names: Mapping[str, str]) -> None:
        self._people = {name_words(name): person for name, person in full_names.items()}
        parts = defaultdict(set)
        for words, person in self._people.items():
            if _is_full_name(words):
                parts[words[-1:] if title_of(words) else words[:1]].add(person)
        self._people = {part: min(people) for part, people in parts.items() if len(people) == 1} | self._people

    def read(self, text: str) -> list[_Token]:
        written = _TOKEN.findall(_SHORT_STOP.sub(r"\1", text))
        words = [(name_words(word) or (word,))[0] for word in written]
        tokens, at = [], 0
        while at < len(words):
            token, length = self._name_at(words, at) if written[at][0].isupper() else (None, 1)
            tokens.append(token or _Token(words[at]))
            at += length
        return tokens

    def _name_at(self, words: list[str], at: int) -> tuple[_Token | None, int]:
        for length in range(min(_LONGEST, len(words) - at), 0, -1):
            *first, last = words[at : at + length]
            if person := self._people.get((*first, last.removesuffix("'s"))):
                return _Token("", person, last.endswith("'s")), length
        return None, 1


def _clues(tokens: list[_Token], speaker: str | None = None) -> Iterator[tuple[str, bool]]:
    """Each person whom a sentence shows to be female, or not.

    A "he", "his" or "herself" counts only while one person alone has been mentioned in its sentence or, if it opens the
    sentence, in the one before. "Him", and "her" without a noun, are someone else. `speaker` is the subject of a
    direction within a speech.
    """
    mentioned: set[str | None] = {speaker} if speaker else set()
    opening = counted = False
    for at, token in enumerate(tokens):
        word = token.word
        if word in _STOPS:
            mentioned, opening, counted = {speaker} if speaker else mentioned, not speaker, False
            continue
        if opening and word not in _CARRYING_ON:
            mentioned = set()
        opening = opening and word not in HE and word not in SHE and word in _CARRYING_ON
        if token.person and not token.owns and (gender := _apposition(tokens[at + 1 : at + 10])):
            counted = True
            yield token.person, gender == "female"
        if token.person or word in NOUNS:
            mentioned.add(token.person)
        elif not counted and len(mentioned) == 1 and _is_about_subject(word, tokens[at + 1 : at + 2]):
            counted = True
            yield from ((person, word in SHE) for person in mentioned if person)


def _apposition(following: list[_Token]) -> str | None:
    """The gender in `ANNA, 30, a tired woman` or `BEN, her husband`, from the tokens after the name."""
    words = [token.word for token in following if not token.word[:1].isdigit()]
    phrase = list(dropwhile(",".__eq__, words))
    if len(phrase) == len(words) or phrase[:1] not in (["a"], ["an"], ["his"], ["her"]):
        return None
    nouns = (NOUNS.get(word) for word in takewhile(lambda word: word and word not in _PHRASE_ENDS, phrase[1:]))
    return next((noun.gender for noun in nouns if noun), None)


def _is_about_subject(word: str, following: list[_Token]) -> bool:
    if word == "her":
        return any(token.word and token.word not in _PHRASE_ENDS for token in following)
    return (word in HE or word in SHE) and word not in ("him", "hers")
