"""Finding the words of a sentence that show how someone is addressed, clause by clause."""

import re
from dataclasses import dataclass, field, replace

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.bare_subjects import is_bare_subject
from subtrans.grammar.de.cases import object_cases
from subtrans.grammar.de.clauses import Clause, Sentence, Word
from subtrans.grammar.de.coordination import (
    Owner,
    continued_verb,
    has_own_modal,
    interrupts,
    is_controlled,
    is_done_to_you,
    joint_verb,
    resumes_orders,
    shares_subject,
    shares_verb,
    without_subject,
)
from subtrans.grammar.de.objects import is_direct_in_english, is_inside_attribute
from subtrans.grammar.de.orders import informal_order
from subtrans.grammar.de.plural_subjects import plural_subject, shared_plural_subject
from subtrans.grammar.de.polite_orders import is_polite_order
from subtrans.grammar.de.politeness import is_polite
from subtrans.grammar.de.pronouns import Address, Case, split_possessive
from subtrans.grammar.de.subjects import (
    Subject,
    is_verb_last,
    locate_verb,
    polite_subject,
)
from subtrans.grammar.de.uses import Order, Possessive, Predicate, Pronoun, Use
from subtrans.support.word_sets import word_set

_NOMINATIVE = (Case.NOMINATIVE,)
_OBJECTS = {"dich": (Case.ACCUSATIVE,), "dir": (Case.DATIVE,)}
_TITLES = word_set("ehren majestät hoheit gnaden exzellenz eminenz heiligkeit lordschaft durchlaucht")
_EXCLAMATION = re.compile(
    r"(ach |oh |o )?du (meine|liebe|lieber|heilige|heiliger|großer) (güte|zeit|gott|himmel|scheiße)|ach du .*"
)
_ADDRESSING = ("du", "di", "dein", "eu", "si", "ih")
"""How every pronoun and possessive for "you" starts."""
_LOOK_BACK = 4


def find_uses(sentence: Sentence, english: English, polite_line: bool, whole: English) -> list[Use]:
    """Every pronoun, possessive and verb of the addressee.

    `polite_line`: the line surely has a formal "you". `english` is this sentence's, and `whole` the line's.
    """
    reader = _Reader(sentence, english, polite_line, whole)
    for index in range(len(sentence.clauses)):
        reader.read(index)
    return sorted(reader.uses.values(), key=lambda use: use.word.start)


@dataclass
class _Reader:
    """Walks through the clauses and remembers which have "you" as their subject, since a later one may share it."""

    sentence: Sentence
    english: English
    polite_line: bool
    whole: English
    uses: dict[int, Use] = field(default_factory=dict)
    owners: list[Owner | None] = field(default_factory=list)
    verb_last: bool = False
    orders: int = 0

    def read(self, index: int) -> None:
        clause = self.sentence.clauses[index]
        self.verb_last = is_verb_last(clause, self.verb_last)
        if "du" in clause.lowers and _EXCLAMATION.fullmatch(" ".join(clause.lowers)):
            self.owners.append(None)
            return
        owner = self._read_subject(index) or self._read_shared_subject(index) or self._read_order(index)
        if not owner and (verb := without_subject(self.sentence, clause)) and verb.word.start not in self.uses:
            self._add(verb)
            owner = Owner(Address.DU, False, verb.verb)
        self.owners.append(owner)
        for place, word in enumerate(clause.words):
            may_address = word.lower.startswith(_ADDRESSING)
            if may_address and word.start not in self.uses and (use := self._read_word(index, place)):
                self._add(use)

    def _add(self, use: Use) -> None:
        self.uses[use.word.start] = use
        if isinstance(use, Order):
            self.orders += 1
            if use.subject:
                self.uses[use.subject.start] = Pronoun(use.subject, use.address, (), of_order=True)

    def _is_polite(self, clause: Clause, place: int) -> bool:
        return is_polite(clause, place, self.english, self.polite_line, self.whole)

    def _find_subject(self, index: int) -> Subject | None:
        clause = self.sentence.clauses[index]
        for place, word in enumerate(clause.lowers):
            subject = None
            if word == "du":
                subject = locate_verb(clause, place, Address.DU, self.verb_last)
            elif word == "ihr":
                subject = plural_subject(clause, place, self.verb_last, self.english, self.sentence.in_plural_line)
            elif word == "sie" and self._is_polite(clause, place) and not self._ends_infinitives(index, place):
                subject = polite_subject(clause, place, self.verb_last, self.english)
                if not subject and is_bare_subject(self.sentence.clauses, index, place, self.verb_last):
                    subject = Subject(Address.SIE, place, None, None, self.verb_last)
            if subject:
                return subject
        following = self.sentence.clauses[index + 1 : index + 2]
        return shared_plural_subject(clause, following[0], self.english) if following else None

    def _ends_infinitives(self, index: int, place: int) -> bool:
        """Whether *Sie* is a second infinitive's object: *ich werde kommen und Sie abholen* ("… and fetch you")."""
        clause, previous = self.sentence.clauses[index], self.sentence.clauses[index - 1]
        if not index or place or clause.link not in ("und", "oder") or self.owners[-1]:
            return False
        closed = clause.is_in_closing_verbs(len(clause.words) - 1) and clause.lowers[-1] not in verbs.MODALS
        return closed and not clause.has_early_verb and previous.is_in_closing_verbs(len(previous.words) - 1)

    def _read_subject(self, index: int) -> Owner | None:
        clause = self.sentence.clauses[index]
        subject = self._find_subject(index)
        if subject is None:
            return None
        word, address = clause.words[subject.place], subject.address
        if address is Address.DU and subject.verb is None and (owner := self._read_order(index)):
            return owner
        self._add(Pronoun(word, address, _NOMINATIVE))
        if joint := joint_verb(self.sentence.clauses, index, subject):
            self._add(joint)
            return None
        if subject.verb is None or subject.verb_place is None:
            return Owner(address, subject.verb_last, None)
        verb_word = clause.words[subject.verb_place]
        if address is Address.SIE and is_polite_order(self.sentence, clause, subject, self.english, self.orders):
            self._add(Order(verb_word, address, subject.verb.as_order(), word))
            return Owner(address, False, subject.verb.as_order())
        wishes = verb_word.lower == "mögen" and not subject.verb_place and self._is_wish(clause)
        self._add(
            Predicate(verb_word, address, replace(subject.verb, tense=verbs.SUBJUNCTIVE) if wishes else subject.verb)
        )
        return Owner(address, subject.verb_last, subject.verb)

    def _is_wish(self, clause: Clause) -> bool:
        """*Mögen Sie* is "may you", but in a question "do you like"."""
        return not self.sentence.is_question and (self.english.says("may") or len(clause.infinitives) > 1)

    def _read_shared_subject(self, index: int) -> Owner | None:
        """A clause that takes its subject from an earlier one: *du kommst und nimmst es* ("you come and take it")."""
        clauses = self.sentence.clauses
        for earlier in range(index - 1, max(index - _LOOK_BACK, 0) - 1, -1):
            owner = self.owners[earlier]
            if owner and self.orders and owner.verb_last and resumes_orders(clauses[index], owner):
                break
            if owner and shares_subject(clauses[index], owner, self.english):
                return self._read_shared_verb(earlier, index, owner)
            if not interrupts(clauses[earlier], clauses[index]):
                break
        return None

    def _read_shared_verb(self, earlier: int, index: int, owner: Owner) -> Owner | None:
        clauses = self.sentence.clauses
        found = continued_verb(clauses[earlier], clauses[index], owner)
        if found is None:
            return owner if earlier == index - 1 and shares_verb(clauses[index], owner) else None
        word, verb = found
        if owner.verb and owner.verb.tense == verbs.IMPERATIVE:
            self._add(Order(word, owner.address, verb.as_order()))
            return owner
        if owner.verb_last and not clauses[index].after_pause:
            self._drop_governed(clauses[earlier], verb, clauses[index])
        self._add(Predicate(word, owner.address, verb))
        return replace(owner, verb=verb)

    def _drop_governed(self, clause: Clause, verb: verbs.Verb, later: Clause) -> None:
        """Forget an earlier verb that turns out to be an infinitive or a participle.

        So it is with *essen* in *wenn Sie essen und trinken wollen* ("if you want to eat and drink").
        """
        last = clause.words[-1]
        use = self.uses.get(last.start)
        if isinstance(use, Predicate) and use.verb.infinitive not in verbs.AUXILIARIES:
            before = later.lower(len(later.words) - 2)
            future = verb.infinitive == "werden" and verbs.is_infinitive(before)
            modal = (future or verb.infinitive in verbs.MODALS) and verbs.is_infinitive(last.lower)
            modal = modal and not has_own_modal(clause, later, self.english)
            if modal or (verb.infinitive in verbs.AUXILIARIES and verbs.is_participle(last.lower)):
                del self.uses[last.start]

    def _read_order(self, index: int) -> Owner | None:
        order = informal_order(self.sentence, index, self.english, self.orders)
        if order is None:
            return None
        self._add(order)
        return Owner(order.address, False, order.verb)

    def _read_word(self, index: int, place: int) -> Use | None:
        clause = self.sentence.clauses[index]
        word = clause.words[place]
        if word.lower == "du":
            return Pronoun(word, Address.DU, _NOMINATIVE)
        if word.lower in _OBJECTS:
            return Pronoun(word, Address.DU, _OBJECTS[word.lower], self._is_reflexive(index, place, Address.DU))
        if word.lower == "euch":
            return self._caseless(index, place, Address.IHR, self._is_reflexive(index, place, Address.IHR))
        if word.lower == "sich":
            mine = self._is_reflexive(index, place, Address.SIE)
            return self._caseless(index, place, Address.SIE, True) if mine else None
        if word.lower in ("sie", "ihnen"):
            case = Case.ACCUSATIVE if word.lower == "sie" else Case.DATIVE
            return Pronoun(word, Address.SIE, (case,)) if self._is_polite(clause, place) else None
        return self._read_possessive(clause, place, word)

    def _read_possessive(self, clause: Clause, place: int, word: Word) -> Possessive | None:
        found = split_possessive(word.lower)
        if found is None or clause.lower(place + 1) in _TITLES:
            return None
        return Possessive(word, *found) if found[0] is not Address.SIE or self._is_polite(clause, place) else None

    def _caseless(self, index: int, place: int, address: Address, reflexive: bool) -> Pronoun:
        clauses = self.sentence.clauses
        infinitives = clauses[index].infinitives
        for near in (*clauses[index + 1 : index + 2], *clauses[max(index - 1, 0) : index]):
            if not infinitives - verbs.AUXILIARIES and "sein" not in infinitives and (near.link or clauses[index].link):
                infinitives |= near.infinitives
        following = clauses[index + 1] if index + 1 < len(clauses) else None
        cases = object_cases(clauses[index], place, reflexive, infinitives, following, self.english)
        if len(cases) > 1 and not reflexive and is_direct_in_english(clauses[index], place, self.english):
            cases = (Case.ACCUSATIVE, Case.DATIVE)
        return Pronoun(clauses[index].words[place], address, cases, reflexive)

    def _is_reflexive(self, index: int, place: int, address: Address) -> bool:
        """Whether an object is the clause's own subject. It is not in *lass mich dir helfen* ("let me help you")."""
        clause, owner = self.sentence.clauses[index], self.owners[index]
        if is_inside_attribute(clause, place):
            return False
        if owner is None:
            said = self.english.says("yourself", "yourselves") and not self.english.has_you_as_subject
            return clause.is_infinitival and (said or self._controls(index, address))
        lets = owner.verb is not None and owner.verb.infinitive == "lassen"
        shared = self.sentence.clauses[index - 1].lowers if index and lets and not clause.has_early_verb else ()
        doers = (*shared, *clause.lowers[:place]) if lets or "lassen" in clause.infinitives else ()
        causative = not word_set("mich uns ihn").isdisjoint(doers)
        return not causative and owner.address is address

    def _controls(self, index: int, address: Address) -> bool:
        """Whether "you" is the unspoken subject of an infinitive: *versuch, dich zu erinnern* ("try to remember")."""
        for earlier in range(index - 1, max(index - _LOOK_BACK, 0) - 1, -1):
            clause, owner = self.sentence.clauses[earlier], self.owners[earlier]
            if clause.infinitives and not clause.is_infinitival and clause.lower(0) != "wie":
                uses = (self.uses.get(word.start) for word in clause.words)
                is_object = any(isinstance(use, Pronoun) and use.address is address for use in uses)
                is_subject = owner is not None and owner.address is address
                if is_subject and is_done_to_you(self.english):
                    return False
                return is_controlled(clause, self.sentence.clauses[index], is_subject, is_object)
        return False
