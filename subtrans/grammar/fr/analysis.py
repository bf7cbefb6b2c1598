"""Everything in a line that depends on a tag: what `read` reports and `rewrite` changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from subtrans.english import English
from subtrans.english.generic_you import is_generic
from subtrans.grammar.fr import verbs
from subtrans.grammar.fr.address import Address, addresses
from subtrans.grammar.fr.asides import asides
from subtrans.grammar.fr.clauses import PERSONS, Clause, clauses_with_subject
from subtrans.grammar.fr.commands import with_commands
from subtrans.grammar.fr.detached import detached
from subtrans.grammar.fr.groups import group_signs, joint_words, reach
from subtrans.grammar.fr.inflection import Paradigm
from subtrans.grammar.fr.lexicon import PREPOSITIONS
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.phrases import Phrase
from subtrans.grammar.fr.predicates import Predicates

Role = Literal["speaker", "addressee", "we"]
_ROLES: dict[str, Role] = {"je": "speaker", "tu": "addressee", "vous": "addressee", "nous": "we", "on": "we"}
_NUMBERS = {"je": (False, None), "tu": (False, None), "vous": (False, None, True), "nous": (None, True), "on": (True,)}


@dataclass(frozen=True, slots=True)
class Agreement:
    """A phrase and the person that it agrees with: *je*, *tu*, *nous*, *vous* or *on*."""

    person: str
    phrase: Phrase

    @property
    def role(self) -> Role:
        return _ROLES[self.person]


@dataclass(frozen=True, slots=True)
class Analysis:
    """`group` holds the words among which *vous* cannot be one person, whatever the tags say.

    `contrast` holds those where a plural *vous* stands beside a *tu*: *tu sais que vous êtes fous*.
    `plural` tells whether anything agrees with *vous* in the plural, which may be no more than a translator's guess.
    """

    line: Line
    clauses: Mapping[int, Clause]
    addresses: list[Address]
    agreements: list[Agreement]
    group: frozenset[int] = frozenset()
    contrast: frozenset[int] = frozenset()
    plural: bool = False

    def in_group(self, index: int) -> bool:
        return index in self.group or index in self.contrast

    def about_group(self, agreement: Agreement) -> bool:
        return agreement.person == "vous" and self.in_group(agreement.phrase.start)


def analyse(text: str, source: English, people: Mapping[str, Paradigm]) -> Analysis:
    line = Line(text)
    clauses = with_commands(line, clauses_with_subject(line), source)
    joint = joint_words(line)
    found = [each for each in addresses(line, clauses, people) if each.familiar or each.index not in joint]
    agreements = [
        each
        for each in _agreements(Predicates(line, people, source), clauses)
        if each.person != "vous" or each.phrase.start not in joint
    ]
    if found and is_generic(source.text):
        found, agreements = [], [each for each in agreements if each.role != "addressee"]
    return _with_groups(Analysis(line, clauses, found, agreements), source)


def _with_groups(analysis: Analysis, source: English) -> Analysis:
    """A sign of a group holds for the whole line, unless the French also agrees with one person somewhere."""
    line = analysis.line
    phrases = [each.phrase for each in analysis.agreements if each.role == "addressee"]
    if not phrases and not analysis.addresses:
        return analysis
    plurals = [phrase for phrase in phrases if phrase.is_plural(line)]
    signs = group_signs(line, analysis.clauses.values()) + [phrase.start for phrase in plurals if phrase.counts]
    if signs and any(phrase.is_plural(line) is False for phrase in phrases):
        group = reach(line, signs, commas=True)
    else:
        group = frozenset(range(len(line.words)) if signs or source.addresses_group else ())
    with_tu = {line.words[each.index].sentence for each in analysis.addresses if each.familiar}
    contrasts = [phrase.start for phrase in plurals if line.words[phrase.start].sentence in with_tu]
    contrast = reach(line, contrasts, commas=False)
    guessed = any(phrase.start not in group and phrase.start not in contrast for phrase in plurals)
    return replace(analysis, group=group, contrast=contrast, plural=guessed)


def _agreements(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[Agreement]:
    """*On est prêt* may be said of anyone and *on est prêts* means us; *je* and *tu* have no plural."""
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
            yield from ((clause.person, phrase) for phrase in predicates.of_subject(clause))
    for index, word in enumerate(line):
        if word in PERSONS and index not in subjects and _is_object(line, index, clauses):
            yield from ((PERSONS[word], phrase) for phrase in predicates.of_object(index))
    yield from asides(predicates)
    yield from ((person, phrase) for person, phrase in detached(predicates, clauses) if person in _ROLES)


def _is_object(line: Line, index: int, clauses: Mapping[int, Clause]) -> bool:
    if line.joined(index):
        return line[index] in ("moi", "toi", "nous", "vous") and index - 1 in clauses
    leans = line[index - 1] not in PREPOSITIONS or verbs.is_infinitive(line[index + 1])
    return leans and line[index] in ("me", "m'", "te", "t'", "nous", "vous")
