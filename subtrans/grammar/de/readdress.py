"""A line's address: what it marks, and the edits that change it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from subtrans.edits import Edit
from subtrans.english import analyse
from subtrans.english.generic_you import is_generic
from subtrans.grammar.de.address import find_uses
from subtrans.grammar.de.alignment import align
from subtrans.grammar.de.clauses import Sentence, Word
from subtrans.grammar.de.number import settled_address
from subtrans.grammar.de.politeness import is_surely_polite
from subtrans.grammar.de.pronouns import Address, Case, possessive, pronoun, split_possessive
from subtrans.grammar.de.uses import Order, Possessive, Predicate, Pronoun, Use
from subtrans.grammar.protocol import Mark
from subtrans.tags import Tags

_BY_NUMBER = {"singular": Address.DU, "plural": Address.IHR}


@dataclass(frozen=True, slots=True)
class Addressing:
    """The addressee's words in a line.

    `settled` is the informal address that the words themselves demand. A `mixed` line has both *du* and *ihr*:
    it speaks to one person about their group. The number of neither kind depends on the tags.
    """

    text: str
    uses: Sequence[Use]
    settled: Address | None
    mixed: bool

    def marks(self) -> Iterator[Mark]:
        for use in self.uses:
            span = use.word.start, use.word.end
            yield Mark(*span, "formality", "formal" if use.address is Address.SIE else "informal")
            if use.address is not Address.SIE and not (self.settled or self.mixed or _is_joint(use)):
                yield Mark(*span, "addressee_number", "singular" if use.address is Address.DU else "plural")

    def target(self, address: Address, tags: Tags) -> Address:
        """What an address becomes. An unknown tag keeps what the text shows."""
        if tags.formality == "formal" or (tags.formality is None and address is Address.SIE):
            return Address.SIE
        wanted = _BY_NUMBER.get(tags.addressee_number or "")
        if address is not Address.SIE:
            return address if self.settled or self.mixed else wanted or address
        return self.settled or wanted or self._shown()

    def _shown(self) -> Address:
        plural = any(use.address is Address.IHR for use in self.uses) and not self.mixed
        return Address.IHR if plural else Address.DU

    def choices(self, tags: Tags, regendered: Mapping[int, str]) -> Iterator[list[list[Edit]]]:
        """Each word's alternatives. `regendered` has, by their starts, words that a noun's gender has changed."""
        targets = {address: self.target(address, tags) for address in Address}
        for use in self.uses:
            target = targets[use.address]
            if _is_joint(use) and target is not Address.SIE:
                target = Address.IHR
            if target is not use.address:
                yield self._alternatives(use, target, regendered)

    def _alternatives(self, use: Use, target: Address, regendered: Mapping[int, str]) -> list[list[Edit]]:
        match use:
            case Pronoun():
                forms = dict.fromkeys(pronoun(target, case, use.reflexive) for case in use.cases)
                return [[_respell(use.word, form)] for form in forms]
            case Possessive():
                changed = split_possessive(regendered.get(use.word.start, "").lower())
                return [[_respell(use.word, possessive(target, changed[1] if changed else use.ending))]]
            case Predicate():
                return [[use.word.replace(use.verb.form(target))]]
            case Order():
                return [self._reorder(use, target)]

    def _reorder(self, order: Order, target: Address) -> list[Edit]:
        """A polite order gains its *Sie* and an informal one loses it, but the *du* of *geh du* only changes."""
        word, form = order.word, order.verb.form(target)
        if order.subject is None:
            edit = word.replace(form)
            polite = " SIE" if word.text.isupper() else " Sie"
            elided = self.text[word.end : word.end + 2] in ("' ", "’ ")
            return [Edit(edit.start, edit.end + elided, edit.new + polite * (target is Address.SIE))]
        if order.address is Address.SIE:
            end = order.subject.end
            if form.endswith(("s", "ß", "z")) and self.text[end : end + 2] in ("'s", "’s"):
                return [word.replace(form), Edit(word.end, end + 2, " es")]
            return [word.replace(form), Edit(word.end, end, "")]
        return [word.replace(form), _respell(order.subject, pronoun(target, Case.NOMINATIVE))]


def read_addressing(text: str, sentences: Sequence[Sentence], source: str) -> Addressing:
    uses: list[Use] = []
    if not is_generic(source):
        polite = any(is_surely_polite(word) for s in sentences for clause in s.clauses for word in clause.words)
        english = align(analyse(source), [sentence.start for sentence in sentences], len(text))
        uses = [use for pair in zip(sentences, english, strict=True) for use in find_uses(*pair, polite)]
    if any(use.address is Address.IHR and use.word.is_capital for use in uses):
        uses = [use for use in uses if use.address is not Address.IHR and use.word.lower != "ihr"]  # courtly
    shown = {use.address for use in uses if not _is_joint(use)}
    settled = settled_address(sentences, uses, analyse(source)) if uses else None
    return Addressing(text, uses, settled, {Address.DU, Address.IHR} <= shown)


def _is_joint(use: Use) -> bool:
    return isinstance(use, Predicate) and use.joint


def _respell(word: Word, new: str) -> Edit:
    """A pronoun keeps the capital that its sentence gave it, and drops the one that politeness did."""
    if word.text.isupper():
        new = new.upper()
    elif word.starts and word.text[0].isupper():
        new = new.capitalize()
    return Edit(word.start, word.end, new)
