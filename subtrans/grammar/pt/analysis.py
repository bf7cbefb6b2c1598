"""Runs every rule over a line."""

from dataclasses import dataclass

from subtrans.english import English
from subtrans.english import analyse as analyse_english
from subtrans.english.generic_you import is_generic
from subtrans.english.vocatives import unquoted
from subtrans.grammar.pt import verbless
from subtrans.grammar.pt.address import address_slots, find_addresses, follows_preposition
from subtrans.grammar.pt.clauses import find_verbs
from subtrans.grammar.pt.complements import Described
from subtrans.grammar.pt.forms import Person, Slot
from subtrans.grammar.pt.fronting import fronted
from subtrans.grammar.pt.groups import needs_group
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.nominals import Nominals
from subtrans.grammar.pt.objects import direct_object, object_slots
from subtrans.grammar.pt.persons import verb_slots
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.predicates import Predicates
from subtrans.grammar.pt.subjects import Subjects


@dataclass(frozen=True, slots=True)
class Analysis:
    """`slots` are in the order of the line, one a word. `needs_group`: it could not be said to one person."""

    line: Line
    source: English
    phrases: Phrases
    slots: list[Slot]
    needs_group: bool


def analyse(text: str, english: str, nominals: Nominals) -> Analysis:
    line = Line(text)
    source = analyse_english(unquoted(english) if '"' in line.words else english)
    phrases = Phrases(line, source, nominals)
    addresses = find_addresses(line, source)
    clauses = Subjects(line, source, nominals).settle(find_verbs(line, source, addresses), addresses)
    predicates = Predicates(line, source, phrases, clauses)
    weak = list(object_slots(line, source, clauses))
    objects = {s.index: Described(s.person, s.shows.number) for s in weak if direct_object(line, s.index)}
    for index, address in addresses.items():
        if not follows_preposition(line, address):
            objects[index] = Described(Person.ADDRESSEE, address.form.number)
    found: dict[int, Slot] = {}
    for slot in (
        *address_slots(line, source, addresses),
        *weak,
        *verb_slots(line, source, clauses),
        *verbless.thanks(line, phrases),
        *verbless.beside_pronouns(line, phrases, addresses),
        *predicates.of_asides(),
        *predicates.of_objects(objects),
        *predicates.of_subjects(),
        *fronted(line, phrases, clauses),
        *verbless.greetings(line, source, phrases),
        *verbless.vocatives(line, source, phrases),
    ):
        found.setdefault(slot.index, slot)
    generic = source.says_you and is_generic(english)
    slots = [slot for _, slot in sorted(found.items()) if not (generic and slot.person is Person.ADDRESSEE)]
    return Analysis(line, source, phrases, slots, needs_group(line, source, addresses, clauses, slots))
