"""Predicates that stand before their verb."""

import re
from collections.abc import Iterator

from subtrans.grammar.pt.clauses import Clause
from subtrans.grammar.pt.line import EditPlace, Line
from subtrans.grammar.pt.nominals import Kind
from subtrans.grammar.pt.phrases import Phrases
from subtrans.grammar.pt.predicates import subject_of

_SUBJECTS = ("eu", "nós", "você", "vocês")
_CIRCUMSTANCES = ("sozinho", "juntos", "unido")
_LEAD_IN = re.compile(
    r"(?:(?:antes|depois|apesar|além) de|por|para|sem) (?:ser|estar|ficar|ter sido) |(?:mesmo )?(?:sendo|estando) "
)
_REACH = 11


def fronted(line: Line, phrases: Phrases, clauses: list[Clause]) -> Iterator[EditPlace]:
    """As in *que linda você está* ("how lovely you look") and *como médica, não posso* ("as a doctor, I can't")."""
    for clause in clauses:
        before = range(clause.verb, clause.verb - _REACH + 1, -1)
        starts = (index for index in before if line.ends_sentence(index - 1) or line[index] == "quão")
        start = next(starts, clause.verb)
        if start == clause.verb or clause.role in ("thing", "other"):
            continue
        who = subject_of(clause)
        if opening := _LEAD_IN.match(" ".join(line.words[start : start + 5]) + " "):
            places, end = phrases.noun_phrase(line.skip(start + len(opening[0].split())), who.role, who.number)
            yield from places if _leads_to(line, end, clause.verb) else ()
            continue
        places, end = phrases.noun_phrase(start + (line[start] in ("que", "como", "quão")), who.role, who.number)
        if places and _leads_to(line, end, clause.verb) and _is_predicate(line, phrases, start, end, clause):
            yield from places


def _leads_to(line: Line, index: int, verb: int) -> bool:
    index += line[index] == ","
    index += line[index] == "que"
    index += 2 if line[index + 1].startswith("senhor") else line[index] in _SUBJECTS
    return line.skip(index, clitics=True) == verb


def _is_predicate(line: Line, phrases: Phrases, start: int, end: int, clause: Clause) -> bool:
    if line[start] == "como":
        role = any((word := phrases.nominal(index)) and word.kind is Kind.NOUN for index in range(start + 1, end))
        return role and line[end] == "," and not clause.is_order
    if line[start] in ("que", "quão"):
        return line[end] != "," and line[start + 1] != "bom" and clause.reading.infinitive in ("ser", "estar", "ficar")
    first = phrases.nominal(start)
    if first and first.masculine in _CIRCUMSTANCES:
        return True
    inverted = line[clause.verb + 1] in _SUBJECTS and line[end] != ","
    return inverted and clause.reading.infinitive == "ser"
