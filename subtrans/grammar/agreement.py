"""The agreement core: what is left alone, and how a language's places become marks and rewrites."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Generic

from subtrans.edits import Rewrite
from subtrans.english import English, analyse
from subtrans.grammar.marks import marks
from subtrans.grammar.places import GENDER_TAGS, C, Parse, Person, Place, W
from subtrans.grammar.protocol import Mark, Referent, implied
from subtrans.grammar.targets import choices
from subtrans.grammar.third_persons import without_third_persons
from subtrans.grammar.words import Token, combinations, tokenize
from subtrans.tags import Tags

REMEMBERED_LINES = 2048
"""How many analyses a grammar keeps: a line is usually read and then rewritten."""


@dataclass(frozen=True, slots=True)
class _Line(Generic[W, C]):
    """A parse, with those of its places that the tags may change, and their marks."""

    parse: Parse[W, C]
    english: English
    places: list[Place[W, C]]
    early: list[Place[W, C]]
    marks: list[Mark]


class AgreeingGrammar(ABC, Generic[W, C]):
    """The part of `Grammar` that is the same in every language. A subclass parses lines and inflects terms."""

    def __init__(self) -> None:
        self._line = lru_cache(REMEMBERED_LINES)(self._read_line)

    @abstractmethod
    def parse(self, text: str, tokens: list[Token], english: English) -> Parse[W, C]:
        """Find the places of a line, outside the tokens that are `quoted`."""

    @abstractmethod
    def introduces_speech(self, words: list[str]) -> bool:
        """Whether the lower-case words before a colon say that someone else's words follow: "she said"."""

    def read(self, text: str, source: str = "") -> list[Mark]:
        return list(self._line(text, source).marks)

    def rewrite(self, text: str, tags: Tags, source: str = "") -> list[Rewrite]:
        if not tags.known():
            return []
        line, tags = self._line(text, source), implied(tags)
        parse, places = line.parse, line.places
        early = [change for ways in choices(parse, line.early, places, tags) for change in ways[0]]
        if line.early and places and (parse := parse.amended(early, tags)) is not line.parse:
            places = _controlled(parse.places, parse, text, line.english)
        wordings = choices(parse, places, line.early, tags)
        return parse.rewrites(changes + early for changes in combinations(wordings)) if wordings or early else []

    def pronoun_variants(self, text: str, source: str) -> list[Rewrite]:
        parse = self._line(text, source).parse
        return parse.rewrites(parse.variants())

    def pronouns(self, text: str, source: str) -> list[Referent]:
        return list(self._line(text, source).parse.pronouns())

    def tokens(self, text: str, source: str = "") -> list[Token]:
        """A line's tokens. Quotations are marked, and so is speech reported after a colon."""
        english_reports = ":" in text and analyse(source).reports_speech
        return tokenize(text, lambda words: english_reports or self.introduces_speech(words))

    def _read_line(self, text: str, source: str) -> _Line[W, C]:
        tokens, english = self.tokens(text, source), analyse(source)
        if any(token.quoted for token in tokens):
            english = english.unquoted  # its quoted "I" and "you" are not among the words that the rules will see
        parse = self.parse(text, tokens, english)
        places, early = (_controlled(some, parse, text, english) for some in (parse.places, parse.early))
        found = dict.fromkeys(mark for place in (*places, *early) for mark in marks(place, parse.names_one))
        return _Line(parse, english, places, early, sorted(found, key=lambda mark: mark.start))


def _controlled(places: Sequence[Place[W, C]], parse: Parse[W, C], text: str, english: English) -> list[Place[W, C]]:
    """The places that tags apply to: no third party's and no generic "you". Those of a named group get its scope."""
    places = [place for place in places if place.role in GENDER_TAGS]
    if not any(place.role == "addressee" for place in places):
        return places
    if english.is_generic:
        return [place for place in places if place.role != "addressee"]
    places = without_third_persons(places, parse.places, text, english)
    if all(place.shows.number == "singular" for place in places if place.role == "addressee"):
        return places
    if english.has_joint_subject:
        places = [replace(place, scope="group") if _is_plural_you(place) else place for place in places]
    if english.addresses_group and english.addresses_women:
        places = _kept_feminine(places)
    is_placed = any(place.scope == "group" for place in parse.places)  # the language knows which words are the group's
    if is_placed or not (parse.names_group or english.addresses_group):
        return places
    shown = (place.keeps.over(place.shows) for place in parse.places)
    has_singular_you = any(person.number == "singular" and person.formality for person in shown)
    return [_in_group(place, has_singular_you) if place.role == "addressee" else place for place in places]


def _is_plural_you(place: Place[W, C]) -> bool:
    return place.role == "addressee" and place.scope == "own" and place.shows.number == "plural"


def _kept_feminine(places: list[Place[W, C]]) -> list[Place[W, C]]:
    """A feminine plural "you" beside "girls" is right whatever the tags say, so all its words keep that gender."""

    def is_theirs(place: Place[W, C]) -> bool:
        return place.role == "addressee" and place.shows.number != "singular"

    if {place.shows.gender for place in places if is_theirs(place)} - {None} != {"female"}:
        return places
    return [replace(each, keeps=each.keeps._replace(gender="female")) if is_theirs(each) else each for each in places]


def _in_group(place: Place[W, C], has_singular_you: bool) -> Place[W, C]:
    """An adjective or a noun that shows no number is about the group too, unless the line has a singular "you"."""
    shows = place.keeps.over(place.shows)
    if place.polite_plural:
        return replace(place, scope="group", shows=Person(number="plural"))
    is_singular = shows.number == "singular" or (has_singular_you and not (shows.number or shows.formality))
    return place if is_singular or place.scope == "wider" else replace(place, scope="group")
