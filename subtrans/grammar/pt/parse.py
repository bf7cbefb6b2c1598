"""A Portuguese line's places, gathered from the rule for each construction."""

from collections.abc import Iterator, Sequence

from subtrans.edits import Edit, Rewrite
from subtrans.english import English
from subtrans.grammar.places import Parse, Span
from subtrans.grammar.protocol import Referent
from subtrans.grammar.pt import verbless
from subtrans.grammar.pt.address import address_places, find_addresses, follows_preposition
from subtrans.grammar.pt.anaphora import Things, one_edits, pronoun_edits
from subtrans.grammar.pt.clauses import find_verbs
from subtrans.grammar.pt.complements import Described
from subtrans.grammar.pt.fronting import fronted
from subtrans.grammar.pt.groups import names_group
from subtrans.grammar.pt.line import EditPlace, Line
from subtrans.grammar.pt.nominals import Nominals
from subtrans.grammar.pt.objects import direct_object, object_places
from subtrans.grammar.pt.persons import verb_places
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.predicates import Predicates
from subtrans.grammar.pt.referents import pronouns
from subtrans.grammar.pt.subjects import Subjects
from subtrans.grammar.words import merged


class PortugueseParse(Parse[Span, Edit]):
    """Each word has at most one place, from the first rule that claims it."""

    def __init__(self, line: Line, source: English, nominals: Nominals) -> None:
        phrases = Phrases(line, source, nominals)
        addresses = find_addresses(line, source)
        clauses = Subjects(line, source, nominals).settle(find_verbs(line, source, addresses), addresses)
        predicates = Predicates(line, source, phrases, clauses)
        weak = list(object_places(line, source, clauses))
        objects = {s.word.at: Described(s.role, s.shows.number) for s in weak if direct_object(line, s.word.at)}
        for index, address in addresses.items():
            if not follows_preposition(line, address):
                objects[index] = Described("addressee", address.form.number)
        found: dict[int, EditPlace] = {}
        for place in (
            *address_places(line, source, addresses),
            *weak,
            *verb_places(line, source, clauses),
            *verbless.thanks(line, phrases),
            *verbless.beside_pronouns(line, phrases, addresses),
            *predicates.of_asides(),
            *predicates.of_objects(objects),
            *predicates.of_subjects(),
            *fronted(line, phrases, clauses),
            *verbless.greetings(line, source, phrases),
            *verbless.vocatives(line, source, phrases),
        ):
            found.setdefault(place.word.at, place)
        self.places = places = [place for _, place in sorted(found.items())]
        self.names_group = names_group(line, source, addresses, clauses, places)
        self._text = line.text
        self._things = Things(line, source, phrases, places)

    def spell(self, changes: Sequence[Edit]) -> Rewrite:
        return merged(self._text, changes)

    def variants(self) -> list[list[Edit]]:
        return [
            pronoun_edits(self._things, "singular"),
            pronoun_edits(self._things, "plural"),
            *one_edits(self._things),
        ]

    def pronouns(self) -> Iterator[Referent]:
        return pronouns(
            [self._text[edit.start : edit.end] for edit in edits] for edits in self.rewrites(self.variants())
        )
