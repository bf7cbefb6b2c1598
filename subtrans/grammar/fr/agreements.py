"""Every phrase of a line that agrees with the speaker, the addressee or "we"."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from subtrans.grammar.fr import verbs
from subtrans.grammar.fr.asides import asides
from subtrans.grammar.fr.clauses import PERSONS, Clause
from subtrans.grammar.fr.continuations import continuations
from subtrans.grammar.fr.detached import detached
from subtrans.grammar.fr.lexicon import PREPOSITIONS
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import Phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.grammar.places import Role

_ROLES: dict[str, Role] = {"je": "speaker", "tu": "addressee", "vous": "addressee", "nous": "we", "on": "we"}
_NUMBERS = {"je": (False, None), "tu": (False, None), "vous": (False, None, True), "nous": (None, True), "on": (True,)}
"""Whether a phrase that agrees with each pronoun may be plural; `None` is a phrase that does not show it."""


@dataclass(frozen=True, slots=True)
class Agreement:
    """A phrase and the pronoun that it agrees with: *je* (I), *tu* or *vous* (you), *nous* or *on* (we)."""

    person: str
    phrase: Phrase

    @property
    def role(self) -> Role:
        return _ROLES[self.person]


def find_agreements(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[Agreement]:
    """The phrases whose number fits their pronoun. *On* means "we" only with a plural, and otherwise "anyone"."""
    line = predicates.line
    taken: set[int] = set()
    for person, phrase in _phrases(predicates, clauses):
        if line.words[phrase.start].quoted or not taken.isdisjoint(phrase.words):
            continue
        taken.update(phrase.words)
        if phrase.is_plural(line) in _NUMBERS[person]:
            yield Agreement(person, phrase)


def _phrases(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[tuple[str, Phrase]]:
    line = predicates.line
    subjects = {clause.subject for clause in clauses.values()}
    for clause in clauses.values():
        if clause.person in _ROLES:
            phrases = list(predicates.of_subject(clause))
            more = continuations(predicates, clause, phrases, clauses)
            yield from ((clause.person, phrase) for phrase in (*phrases, *more))
    for index, word in enumerate(line):
        if word in PERSONS and index not in subjects and _is_object(line, index, clauses):
            yield from ((PERSONS[word], phrase) for phrase in predicates.of_object(index))
    yield from asides(predicates, clauses)
    yield from ((person, phrase) for person, phrase in detached(predicates, clauses) if person in _ROLES)


def _is_object(line: Line, index: int, clauses: Mapping[int, Clause]) -> bool:
    if line.joined(index):
        return line[index] in ("moi", "toi", "nous", "vous") and index - 1 in clauses
    leans = line[index - 1] not in PREPOSITIONS or verbs.is_infinitive(line[index + 1])
    return leans and line[index] in ("me", "m'", "te", "t'", "nous", "vous")
