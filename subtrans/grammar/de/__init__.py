"""German: *du*, *ihr* and *Sie* with all that agrees with them, and nouns for people."""

from collections.abc import Mapping
from functools import lru_cache

from subtrans.edits import Rewrite
from subtrans.grammar.de import nouns, referents, variants, verbs
from subtrans.grammar.de.gender import Naming, find_namings
from subtrans.grammar.de.parsing import parse
from subtrans.grammar.de.people import People
from subtrans.grammar.de.readdress import Addressing, read_addressing
from subtrans.grammar.protocol import Mark, Referent, StandIn
from subtrans.grammar.words import REMEMBERED_LINES, combine
from subtrans.tags import Gender, Tags

__all__ = ["German"]


class German:
    """The `Grammar` of German. `feminine_nouns` extends its table of nouns for people."""

    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        self._people = People(feminine_nouns)
        self._analysed = lru_cache(REMEMBERED_LINES)(self._analyse)

    def read(self, text: str, source: str = "") -> list[Mark]:
        addressing, namings = self._analysed(text, source)
        marks = [*addressing.marks(), *(mark for naming in namings for mark in naming.marks())]
        return sorted(marks, key=lambda mark: mark.start)

    def rewrite(self, text: str, tags: Tags, source: str = "") -> list[Rewrite]:
        addressing, namings = self._analysed(text, source)
        wrong = [naming for naming in namings if any(mark.contradicts(tags) for mark in naming.marks())]
        edits = [edit for naming in wrong for edit in naming.edits()]
        return combine(text, [*addressing.choices(tags, {edit.start: edit.new for edit in edits}), [edits]])

    def pronoun_variants(self, text: str, source: str) -> list[Rewrite]:
        sentences = parse(text)
        return variants.pronoun_variants(text, sentences, read_addressing(text, sentences, source).uses, source)

    def lemmas(self, word: str) -> frozenset[str]:
        lower = word.lower()
        return verbs.infinitives(lower) | nouns.noun_lemmas(lower, self._people) or frozenset([lower])

    def noun_gender(self, word: str) -> str | None:
        """`masculine`, `feminine` or `neuter` for a singular noun; `None` if unsure."""
        return nouns.noun_gender(word, self._people)

    def forms(self, phrase: str) -> list[str]:
        """A glossary term and its plausible inflected forms, the term itself first."""
        return nouns.phrase_forms(phrase, self._people)

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return [] if person else nouns.stand_ins(phrase, plural, self._people)

    def referents(self, text: str) -> list[Referent]:
        return list(referents.referents(parse(text), self._people))

    def pronouns(self, text: str, source: str) -> list[Referent]:
        return variants.pronouns(parse(text), self._analysed(text, source)[0].uses, source)

    def _analyse(self, text: str, source: str) -> tuple[Addressing, list[Naming]]:
        sentences = parse(text)
        addressing = read_addressing(text, sentences, source)
        return addressing, list(find_namings(sentences, addressing.uses, self._people))
