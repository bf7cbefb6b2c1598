"""A German line's places: the words for "you" with their verbs, and the nouns for people."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Self

from subtrans.edits import Edit, Rewrite
from subtrans.english import English
from subtrans.grammar.de import variants
from subtrans.grammar.de.address import find_uses
from subtrans.grammar.de.alignment import align
from subtrans.grammar.de.clauses import Sentence, Word
from subtrans.grammar.de.gender import noun_places
from subtrans.grammar.de.lexicon import OPENERS_OF_PHRASES
from subtrans.grammar.de.number import calls_one, names_group
from subtrans.grammar.de.people import People
from subtrans.grammar.de.politeness import is_surely_polite
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.de.readdress import readdress
from subtrans.grammar.de.splitting import split_line
from subtrans.grammar.de.uses import Order, Predicate, Use
from subtrans.grammar.places import Parse, Person, Place
from subtrans.grammar.protocol import Referent
from subtrans.grammar.words import Token, merged
from subtrans.tags import Tags

_SHOWS = {
    Address.DU: Person(None, "singular", "informal"),
    Address.IHR: Person(None, "plural", "informal"),
    Address.SIE: Person(formality="formal"),
}


class GermanParse(Parse[Word, Edit]):
    """Nouns for people come early, since "your" takes its ending from them: *dein Arzt*, *deine Ärztin* (doctor)."""

    def __init__(self, text: str, tokens: list[Token], english: English, people: People) -> None:
        self._text, self._english = text, english
        self._sentences = split_line(tokens)
        self._uses = _find_uses(self._sentences, english, len(text))
        self.early = list(noun_places(self._sentences, self._uses, english, people))
        if self._uses:
            self.names_group = names_group(self._sentences, self._uses, english, people)
            self.places = list(self._addresses({}))

    def spell(self, changes: Sequence[Edit]) -> Rewrite:
        return merged(self._text, changes)

    def variants(self) -> Iterator[list[Edit]]:
        return variants.pronoun_variants(self._sentences, self._uses, self._english)

    def pronouns(self) -> Iterator[Referent]:
        return variants.pronouns(self._sentences, self._uses, self._english)

    def amended(self, changes: Sequence[Edit], tags: Tags) -> Self:
        if not changes:
            return self
        amended = copy(self)
        amended.places = list(self._addresses({edit.start: edit.new for edit in changes}))
        return amended

    def _addresses(self, regendered: Mapping[int, str]) -> Iterator[Place[Word, Edit]]:
        """The words keep their number in a line with both *du* and *ihr*, which tells one person about their group.

        They also keep it where the wording fits only one person: "yourself", *du Idiot* ("you idiot"), *du und Tom*.
        A verb that is in no list keeps the whole line as it is, to be flagged.
        """
        has_both = {Address.DU, Address.IHR} <= {use.address for use in self._uses if not _is_joint(use)}
        has_du = any(use.address is Address.DU for use in self._uses)
        is_one = self._english.addresses_one or calls_one(self._sentences)
        is_one = is_one and not (self.names_group or self._english.addresses_group)
        is_one |= has_du and not has_both and any(map(_is_joint, self._uses))
        can_reword = all(use.verb.is_listed for use in self._uses if isinstance(use, Predicate | Order))
        for use in self._uses:
            shows = _SHOWS[use.address]
            reword = partial(readdress, self._text, use, regendered) if can_reword else _left_alone
            place = Place(use.word, "addressee", shows, reword)
            if _is_joint(use):
                yield place.keeping(Person(number="plural"))
            elif is_one or (has_both and shows.number):
                yield place.keeping(Person(number=shows.number or "singular"))
            else:
                yield place


def _find_uses(sentences: Sequence[Sentence], english: English, length: int) -> list[Use]:
    """The words for "you". An informal plural with a capital is the old address to a noble, which is left alone."""
    polite = any(is_surely_polite(word) for each in sentences for clause in each.clauses for word in clause.words)
    sources = align(english, [sentence.start for sentence in sentences], length)
    uses = [use for pair in zip(sentences, sources, strict=True) for use in find_uses(*pair, polite, english)]
    informal_plurals = [use for use in uses if use.address is Address.IHR]
    if any(use.word.is_capital for use in informal_plurals) or (informal_plurals and _has_courtly_subject(sentences)):
        return [use for use in uses if use.address is not Address.IHR and use.word.lower != "ihr"]
    return uses


def _has_courtly_subject(sentences: Sequence[Sentence]) -> bool:
    """Whether an *Ihr* with a capital stands before an article or a pronoun, where it cannot be "your"."""
    return any(
        word.lower == "ihr" and word.is_capital and clause.lower(place + 1) in OPENERS_OF_PHRASES
        for sentence in sentences
        for clause in sentence.clauses
        for place, word in enumerate(clause.words)
    )


def _left_alone(_: Person) -> list[list[Edit]]:
    return []


def _is_joint(use: Use) -> bool:
    return isinstance(use, Predicate) and use.joint
