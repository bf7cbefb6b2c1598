"""Words that agree with a clause's subject from outside the clause: gerunds and detached adjectives."""

from collections.abc import Iterator, Mapping

from subtrans.grammar.fr.clauses import Clause
from subtrans.grammar.fr.phrases import Phrase, adjective_phrase
from subtrans.grammar.fr.predicates import Predicates
from subtrans.support.word_sets import word_set

_GERUNDS = {"étant": "être", "restant": "rester", "devenant": "devenir", "ayant": "avoir"}
_BEFORE_INFINITIVE = (("après",), ("avant", "de"), ("avant", "d'"), ("pour",), ("sans",), ("à", "force", "d'"))
_BEFORE_ADJECTIVE = (("une", "fois"), ("à", "peine"), ("sitôt",), ("bien", "que"), ("bien", "qu'"))
# A lone adjective before a comma is mostly a reply ("Perfect, I'm coming"), so only these are taken for a state.
_STATES = word_set(
    "épuisé fatigué blessé effrayé terrifié paniqué affolé désespéré furieux inquiet seul resté arrivé né devenu"
    " élevé abandonné enfermé assis allongé couché"
)
_REACH = 12


def detached(predicates: Predicates, clauses: Mapping[int, Clause]) -> Iterator[tuple[str, Phrase]]:
    """Each phrase with the person of the subject that it describes."""
    has_gerund = not _GERUNDS.keys().isdisjoint(predicates.line)
    for clause in clauses.values():
        yield from ((clause.person, phrase) for phrase in _leading(predicates, clause, clauses))
        if has_gerund:
            yield from ((clause.person, phrase) for phrase in _trailing(predicates, clause, clauses))


def _leading(predicates: Predicates, clause: Clause, clauses: Mapping[int, Clause]) -> Iterator[Phrase]:
    """A phrase before the subject's clause: *épuisée, je dors* ("exhausted, I sleep")."""
    line = predicates.line
    comma = (clause.verb if clause.subject is None else clause.subject) - 1
    if line[comma] != "," or (start := comma - len(line.before(comma))) < comma - _REACH:
        return
    start += not line.is_word(start)
    if any(index in clauses for index in range(start, comma)):
        return
    yield from _gerund(predicates, start + (line[start] == "en"), clause.person)
    for words in _BEFORE_INFINITIVE:
        if line.reads(start, *words) and line[comma - 1] not in ("franc", "franche", "précis", "précise", "exact"):
            yield from predicates.infinitive(start + len(words), clause.person)
    opened = next((len(words) for words in _BEFORE_ADJECTIVE if line.reads(start, *words)), 0)
    phrase = adjective_phrase(line, line.skip_adverbs(start + opened))
    if phrase and max(phrase.words) + 1 == comma and _describes_subject(phrase, bool(opened), clause):
        yield phrase


def _describes_subject(phrase: Phrase, opened: bool, clause: Clause) -> bool:
    """Only a person's states count. In *une fois cuit, tu le sers* ("once cooked, serve it") it is about the object."""
    return phrase.words[phrase.start].masculine in _STATES and (opened or not clause.imperative)


def _trailing(predicates: Predicates, clause: Clause, clauses: Mapping[int, Clause]) -> Iterator[Phrase]:
    """A gerund after the verb: *j'ai gagné en étant patiente* ("I won by being patient")."""
    line = predicates.line
    for index in range(clause.verb + 1, clause.verb + _REACH):
        if not line.is_word(index) or index in clauses or line[index] in ("qui", "que", "qu'", "de", "d'"):
            return
        if line[index] == "en":
            yield from _gerund(predicates, index + 1, clause.person)


def _gerund(predicates: Predicates, index: int, person: str) -> Iterator[Phrase]:
    line = predicates.line
    if line[index] in _GERUNDS and line[index + 1] != "donné":
        yield from predicates.after_verb(index, {_GERUNDS[line[index]]}, person, False)
