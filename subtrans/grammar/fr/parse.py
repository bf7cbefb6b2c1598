"""A French line's places: the words of *tu* and *vous* ("you"), and the phrases that agree with a person."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Self

from subtrans.edits import Rewrite
from subtrans.grammar.fr import anaphora, spelling
from subtrans.grammar.fr.address import Address, addresses
from subtrans.grammar.fr.agreements import Agreement, find_agreements
from subtrans.grammar.fr.clauses import clauses_with_subject, is_paired
from subtrans.grammar.fr.commands import with_commands
from subtrans.grammar.fr.groups import group_signs, joint_words, reach, shows_one
from subtrans.grammar.fr.hyphens import restore_hyphens
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.possessives import POSSESSIVES, possessive_twins
from subtrans.grammar.fr.predicates import Predicates
from subtrans.grammar.fr.spelling import Changes
from subtrans.grammar.places import GENDER_TAGS, Parse, Person, Place, Scope, Span
from subtrans.grammar.protocol import Referent
from subtrans.tags import Gender, Number, Tags

_GENDERS: dict[bool | None, Gender | None] = {True: "female", False: "male", None: None}
_NUMBERS: dict[bool | None, Number | None] = {True: "plural", False: "singular", None: None}
_TU = Person(None, "singular", "informal")


class FrenchParse(Parse[Span, Changes]):
    """Agreeing phrases come early, since "your" follows its noun: *ton serveur*, *ta serveuse* (waiter, waitress)."""

    def __init__(self, predicates: Predicates) -> None:
        self._predicates = predicates
        self._line = line = predicates.line
        restore_hyphens(line)
        self._clauses = with_commands(line, clauses_with_subject(line), predicates.source)
        self._joint = joint = joint_words(line)
        found = addresses(line, self._clauses, predicates.people, predicates.source)
        self._addresses = [each for each in found if each.familiar or each.index not in joint]
        agreements = find_agreements(predicates, self._clauses)
        self._agreements = [each for each in agreements if each.person != "vous" or each.phrase.start not in joint]
        self._scopes: dict[int, Scope] = {}
        self._is_plural = False
        self._find_groups()
        self.places = [self._address_place(address) for address in self._addresses]
        self.early = [place for each in self._agreements for place in self._agreeing_places(each)]

    def spell(self, changes: Sequence[Changes]) -> Rewrite:
        return spelling.spell(self._line, changes)

    def variants(self) -> list[list[Changes]]:
        return anaphora.pronoun_variants(self._line, self._things())

    def pronouns(self) -> Iterator[Referent]:
        for plural, feminine, _ in self._things():
            yield Referent(frozenset({"feminine" if feminine else "masculine"}), plural)

    def amended(self, changes: Sequence[Changes], tags: Tags) -> Self:
        """If a noun is the same in both genders, the person's tag chooses between *ton* and *ta* ("your")."""
        if not any(self._line[address.index] in POSSESSIVES for address in self._addresses):
            return self
        agreed = {index: new for change in changes for index, new in change.items()}
        genders = {each.phrase.start: getattr(tags, GENDER_TAGS[each.role]) for each in self._agreements}
        amended, places = copy(self), []
        for address in self._addresses:
            twins = address.twins
            if address.index in agreed and self._line[address.index] in POSSESSIVES:
                twins = possessive_twins(self._line.amended(agreed), address.index, self._predicates.people) or twins
            if set(twins) == {"ton", "ta"} and (gender := genders.get(address.index)):
                twins = ("ta",) if gender == "female" else ("ton",)
            places.append(self._address_place(replace(address, twins=twins)))
        amended.places = places
        return amended

    def _things(self) -> list[anaphora.Gendered]:
        taken = {index for agreement in self._agreements for index in agreement.phrase.words}
        return list(anaphora.find_things(self._predicates, self._clauses, taken))

    def _find_groups(self) -> None:
        """Find the words that are about a group.

        A sign of one holds for the whole line, or only up to the nearest commas if another phrase is singular. Any
        other plural phrase makes *vous* plural too, but that may be a translator's guess, which the tags overrule.
        """
        line, source = self._line, self._predicates.source
        phrases = [each.phrase for each in self._agreements if each.role == "addressee"]
        if not phrases and not self._addresses:
            return
        plurals = [phrase for phrase in phrases if phrase.is_plural(line)]
        with_tu = {line.words[each.index].sentence for each in self._addresses if each.familiar}
        contrasts = [phrase.start for phrase in plurals if line.words[phrase.start].sentence in with_tu]
        self._scopes = dict.fromkeys(reach(line, contrasts, commas=False), "contrast")
        if with_tu and not plurals and all(each.familiar for each in self._addresses):
            return
        signs = [index for index in group_signs(self._predicates, self._clauses) if index not in self._joint]
        if (counted := [each.start for each in plurals if each.counts]) and not (
            source.describes_one or source.calls_one or source.says("darling", "honey", "sweetheart", "sweetie")
        ):
            signs += counted
        if any(phrase.is_plural(line) is False for phrase in phrases):
            self._scopes.update(dict.fromkeys(reach(line, signs, commas=True), "group"))
        else:
            lacks_companion = source.has_joint_subject and not any(
                is_paired(line, each.index) for each in self._addresses
            )
            self.names_group = bool(signs) or lacks_companion
        self._is_plural = any(phrase.start not in self._scopes for phrase in plurals)
        with_vous = (each.phrase for each in self._agreements if each.person == "vous")
        self.names_one = source.says("yourself") or any(shows_one(line, each) for each in with_vous)

    def _address_place(self, address: Address) -> Place[Span, Changes]:
        span, reword = self._line.span(address.index), partial(_readdress, address)
        if address.familiar:
            return Place(span, "addressee", _TU, reword)
        scope = self._scopes.get(address.index, "own")
        shows = Person(number="plural") if self._is_plural or scope != "own" else Person(formality="formal")
        return Place(span, "addressee", shows, reword, scope=scope, polite_plural=True)

    def _agreeing_places(self, agreement: Agreement) -> Iterator[Place[Span, Changes]]:
        line, phrase = self._line, agreement.phrase
        may_be_group = agreement.person == "vous" and phrase.is_plural(line) is not False
        scope = self._scopes.get(phrase.start, "own") if may_be_group else "own"
        # Feminine words come first, so that theirs is the gender kept if the phrase shows both and no tag gives one.
        for index in sorted(phrase.words, key=lambda index: not phrase.shows(line, index)[0]):
            feminine, plural = phrase.shows(line, index)
            shows = Person(_GENDERS[feminine], _NUMBERS[plural])
            yield Place(line.span(index), agreement.role, shows, partial(_inflect, line, agreement), scope=scope)


def _inflect(line: Line, agreement: Agreement, target: Person) -> list[list[Changes]]:
    feminine = None if target.gender is None else target.gender == "female"
    plural = None if target.number is None else target.number == "plural"
    if agreement.role != "addressee":
        plural = agreement.role == "we"
    return [[agreement.phrase.inflected(line, feminine, plural)]]


def _readdress(address: Address, target: Person) -> list[list[Changes]]:
    """*Tu* is for one person, informally. With no sign of a group, an informal *vous* is taken to be one person."""
    is_familiar = target.formality == "informal" and target.number != "plural"
    return [] if is_familiar == address.familiar else [[{address.index: twin}] for twin in address.twins]
