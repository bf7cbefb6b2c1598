"""What each sentence shows by itself about who says it to whom."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from subtrans.english import English, analyse
from subtrans.english.descriptions import described_genders, own_name, suggested_genders
from subtrans.english.first_names import is_first_name
from subtrans.english.titles import name_words, title_of
from subtrans.english.vocatives import Vocative
from subtrans.speakers.characters import Character
from subtrans.speakers.claims import Claim, Origin, Subject
from subtrans.speakers.inference.directory import Directory

VOCATIVE = Origin("vocative", 0.96)
CALL = Origin("vocative", 0.9)
"""A name that is the whole sentence. It is less sure, since it may be an answer."""
DESCRIPTION = Origin("description", 0.94)
SUGGESTION = Origin("description", 0.78)

_CAPITALISED = re.compile(r"\b[^\W\da-z_]\w+(?:['’](?!s\b)\w+)?")
_PLACE = re.compile(r"\b(?:[Tt]he|[Ii]n|[Ii]nto|near) ([A-Z]\w+)(?!['’]s|\w)")
_ASKS_NAME = re.compile(r"\b(?i:who|whom|whose|which|name|called|guess)\b|\bI(?:['’]m| am) [A-Z]")


@dataclass(frozen=True, slots=True)
class Clues:
    """One sentence's own evidence."""

    claims: tuple[Claim, ...] = ()
    mentioned: frozenset[str] = frozenset()
    """Those who are talked about, and so are unlikely to be speaking or listening."""
    role: Vocative | None = None
    """A vocative such as "Doctor" or "Mom" that matches nobody's name."""


def read_clues(said: Sequence[English], directory: Directory) -> list[Clues]:
    """Each sentence's clues. Whoever is named on the way is added to `directory`."""
    texts = [english.unquoted.text for english in said]
    vocatives = [english.vocatives for english in said]
    own_names = [own_name(text, before) for before, text in pairwise(["", *texts])]
    new = dict.fromkeys(_new_names(texts, vocatives, filter(None, own_names)))
    for name in sorted(new, key=lambda name: (-len(name_words(name)), -len(name))):  # `Rachel` before `Rach`
        directory.add([] if directory.called(name) else [name])
    clues: list[Clues] = []
    before, just_mentioned = "", frozenset[str]()
    for index, (text, found, own) in enumerate(zip(texts, vocatives, own_names, strict=True)):
        speaker = directory.find(own[0]) if own else None
        called = [pair for pair in _called(found, directory) if not _is_echo(*pair, text, before, just_mentioned)]
        is_group = analyse(text).has_plural_you  # "Tom, did you guys eat?" is not said to Tom alone
        addressed = [(each, person) for each, person in called if not is_group or each.form.number == "plural"]
        claims = [*_addressed(index, addressed), *_described(index, text, speaker)]
        named = {person.name for person in (speaker, *(person for _, person in called)) if person}
        words = (word.casefold().replace("’", "'") for word in _CAPITALISED.findall(text))
        mentioned = frozenset(p.name for p in map(directory.named_by, words) if p and p.name not in named)
        role = next((vocative for vocative, person in called if vocative.form.role and not person), None)
        clues.append(Clues(tuple(claims), mentioned, role))
        if text:
            before, just_mentioned = text, mentioned | {speaker.name} if speaker else mentioned
    return clues


def _new_names(
    texts: Sequence[str], vocatives: Sequence[Sequence[Vocative]], own_names: Iterable[tuple[str, bool]]
) -> Iterator[str]:
    """The names that occur at least once where only a person's could, and never where a place's or a thing's does."""
    places = set(_PLACE.findall("\n".join(texts)))
    candidates = [(each.name, each.telling) for found in vocatives for each in found if each.name]
    for name, telling in (*candidates, *own_names):
        words = name_words(name)
        if title_of(words) or is_first_name(words[0]) or (telling and name not in places):
            yield name


def _called(found: Sequence[Vocative], directory: Directory) -> Iterator[tuple[Vocative, Character | None]]:
    for vocative in found:
        person = directory.called(vocative.name) if vocative.name else directory.find(" ".join(vocative.words))
        if person or not vocative.name:
            yield vocative, person


def _is_echo(vocative: Vocative, person: Character | None, text: str, before: str, mentioned: frozenset[str]) -> bool:
    """Whether a name answers or repeats the previous line and calls nobody: "Who did it?" "Tom."."""
    if person and person.name in mentioned:
        return vocative.alone or (before.endswith("?") and text.count(" ") < 3)
    return vocative.alone and (
        bool(_ASKS_NAME.search(before)) or (not person and vocative.words[0] in name_words(before))
    )


def _addressed(index: int, called: Sequence[tuple[Vocative, Character | None]]) -> Iterator[Claim]:
    """Claims from a sentence's vocatives. None if it calls two people, since it may turn from one to the other."""
    facts: dict[Subject, set[str | None]] = {
        "addressee": {person.name for _, person in called if person},
        "addressee_gender": {vocative.form.gender for vocative, _ in called if vocative.form.gender},
        "addressee_number": {person.number if person else vocative.form.number for vocative, person in called},
    }
    roles = {person or vocative.words for vocative, person in called if person or vocative.form.role}
    if len(roles) <= 1 and all(len(values) <= 1 for values in facts.values()):
        origin = CALL if all(vocative.alone for vocative, _ in called) else VOCATIVE
        for subject, values in facts.items():
            for value in filter(None, values):
                yield Claim(index, subject, (value,) if subject == "addressee" else value, origin)


def _described(index: int, text: str, speaker: Character | None) -> Iterator[Claim]:
    if speaker:
        yield Claim(index, "speaker", speaker.name, DESCRIPTION)
    yield from (Claim(index, *fact) for fact in _facts(text))


@lru_cache(maxsize=4096)  # a review reads the film again after each answer
def _facts(text: str) -> tuple[tuple[Subject, str, Origin], ...]:
    """The genders and the number that a sentence's words describe."""
    facts: list[tuple[Subject, str, Origin]] = [(tag, gender, SUGGESTION) for tag, gender in suggested_genders(text)]
    for tag, gender in described_genders(text):
        facts.append((tag, gender, DESCRIPTION))
        if tag == "addressee_gender":
            facts.append(("addressee_number", "singular", DESCRIPTION))
    if (english := analyse(text)).addresses_group:
        facts.append(("addressee_number", "plural", DESCRIPTION))
        if english.addresses_women:
            facts.append(("addressee_gender", "female", DESCRIPTION))
    return tuple(facts)
