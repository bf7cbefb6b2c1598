"""Makes the addressee's verbs agree in number: *você sabe*, *vocês sabem* ("you know")."""

from collections.abc import Iterator
from functools import partial

from subtrans.english import English
from subtrans.grammar.places import Person, Place
from subtrans.grammar.pt.clauses import Clause
from subtrans.grammar.pt.line import EditPlace, Line, Wordings
from subtrans.grammar.pt.verbs import ELE, ELES, SUBJUNCTIVE, TU, VOS, conjugate


def verb_places(line: Line, source: English, clauses: list[Clause]) -> Iterator[EditPlace]:
    for clause in clauses:
        if clause.role == "addressee" and line[clause.verb + 1] not in ("lo", "la", "los", "las"):
            reading = clause.reading
            familiar = reading.person == TU or (clause.is_order and reading.tense != SUBJUNCTIVE)
            shows = Person(
                None, "plural" if reading.person in (VOS, ELES) else "singular", "informal" if familiar else None
            )
            yield Place(line.span(clause.verb), "addressee", shows, partial(_respell, line, source, clause))


def _respell(line: Line, source: English, clause: Clause, wanted: Person) -> Wordings:
    """The verb for one or several.

    A hyphenated "it" gains an n after a nasal ending: *pegue-o*, *peguem-no* ("take it").
    """
    many = wanted.number == "plural"
    tense = SUBJUNCTIVE if clause.is_order else clause.reading.tense
    form = conjugate(clause.reading.infinitive, tense, ELES if many else ELE)
    if form is None:
        return []
    edits = [line.replace(clause.verb, form)]
    pronoun = line[clause.verb + 1]
    them = pronoun == "nos" and source.says("them") and (not source.says("us") or "nós" in line.words)
    if clause.verb + 1 in line.enclitics and (them or pronoun in ("o", "a", "os", "as", "no", "na", "nas")):
        nasal = form.endswith(("m", "ão", "õe"))
        edits.append(line.replace(clause.verb + 1, "n" * nasal + pronoun.removeprefix("n")))
    return [edits]
