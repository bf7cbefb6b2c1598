"""Everything in a line that depends on a tag: what `read` reports and `rewrite` changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from subtrans.grammar.fr.address import Address, addresses
from subtrans.grammar.fr.asides import asides
from subtrans.grammar.fr.clauses import PERSONS, Clause, clauses_with_subject
from subtrans.grammar.fr.commands import with_commands
from subtrans.grammar.fr.groups import group_sentences, is_joint
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import PREPOSITIONS
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import Phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.grammar.generic_you import is_generic

Role = Literal["speaker", "addressee", "we"]
_ROLES: dict[str, Role] = {"je": "speaker", "tu": "addressee", "vous": "addressee", "nous": "we", "on": "we"}


@dataclass(frozen=True, slots=True)
class Agreement:
    """A phrase that agrees with a person (*je*, *tu*, *nous*, *vous* or *on*), and the number of its sentence."""

    person: str
    phrase: Phrase
    sentence: int

    @property
    def role(self) -> Role:
        return _ROLES[self.person]


@dataclass(frozen=True, slots=True)
class Analysis:
    """`groups` are the sentences whose *vous* cannot be one person; `plural` tells if any agreement is plural."""

    line: Line
    clauses: Mapping[int, Clause]
    addresses: list[Address]
    agreements: list[Agreement]
    groups: set[int]
    plural: bool

    def in_group(self, index: int) -> bool:
        return self.line.words[index].sentence in self.groups

    def states_group(self, agreement: Agreement) -> bool:
        """Whether this is said of a *vous* that cannot be one person, rather than of a *tu* in the same sentence."""
        return agreement.role == "addressee" and agreement.person != "tu" and agreement.sentence in self.groups


def analyse(text: str, source: str, people: Mapping[str, Paradigm]) -> Analysis:
    line = Line(text)
    clauses = with_commands(line, clauses_with_subject(line), source)
    found = [a for a in addresses(line, clauses, people) if a.familiar or not is_joint(line, a.index)]
    agreements = list(_agreements(Predicates(line, people, source), clauses))
    if found and is_generic(source):
        found, agreements = [], [agreement for agreement in agreements if agreement.role != "addressee"]
    plurals = [a for a in agreements if a.role == "addressee" and _is_plural(line, a.phrase)]
    polite = {line.words[address.index].sentence for address in found if not address.familiar}
    groups = group_sentences(line, clauses.values(), source) if polite else set()
    groups |= {agreement.sentence for agreement in plurals if agreement.phrase.mutual}
    return Analysis(line, clauses, found, agreements, groups & polite, bool(plurals))


def _is_plural(line: Line, phrase: Phrase) -> bool:
    return any(phrase.shows(line, index)[1] for index in phrase.words)


def _agreements(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[Agreement]:
    line = predicates.line
    taken: set[int] = set()
    for person, phrase in _phrases(predicates, clauses):
        first = min(phrase.words)
        role = _ROLES[person]
        if line.words[first].quoted or not taken.isdisjoint(phrase.words):
            continue
        taken.update(phrase.words)
        is_many = _is_plural(line, phrase) or line[first] in ("tous", "toutes")
        is_one = any(phrase.shows(line, index)[1] is False for index in phrase.words)
        if role == "we" and (is_one or (person == "on" and not is_many)):
            continue  # *on est prêt* may be anyone
        if (is_many and person in ("je", "tu")) or (role == "addressee" and is_joint(line, first)):
            continue
        yield Agreement(person, phrase, line.words[first].sentence)


def _phrases(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[tuple[str, Phrase]]:
    line = predicates.line
    subjects = {clause.subject for clause in clauses.values()}
    for clause in clauses.values():
        if clause.person in _ROLES:
            yield from ((clause.person, phrase) for phrase in predicates.of_subject(clause))
    for index, word in enumerate(line):
        is_object = word in ("me", "m'", "te", "t'", "nous", "vous") or (word in ("moi", "toi") and line.joined(index))
        if (
            is_object
            and index not in subjects
            and (line[index - 1] not in PREPOSITIONS or line[index + 1][-1:] in "re")
        ):
            yield from ((PERSONS[word], phrase) for phrase in predicates.of_object(index))
    yield from asides(predicates)
