"""Requests with no imperative: *proszę usiąść* ("please sit"), *możesz usiąść?* ("can you sit?")."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from subtrans.english import English
from subtrans.grammar.pl.command_verbs import plainer
from subtrans.grammar.pl.commands import command, imperative_of, introduce, please_beside
from subtrans.grammar.pl.conjunctions import COORDINATORS, QUESTION_WORDS
from subtrans.grammar.pl.line import REACH, Clause, Word, spelling
from subtrans.grammar.pl.people import Change, Subject, Wordings, WordPlace, drop_aside, instead
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

_LEADS = ("nie", "i", "a", "potem", "następnie")
_ASKING = word_set("móc chcieć zechcieć")


def request_places(clauses: list[Clause], source: English) -> Iterator[WordPlace]:
    """*Proszę* ("please") with an infinitive, which is formal and shows neither gender nor number."""
    for please in (clause.verb for clause in clauses if clause.verb and clause.verb.lower == "proszę"):
        if not _is_aside(please) and (verbs := _requested(please)):
            reword = partial(_reword_request, please, verbs, source)
            yield Place(please, "addressee", Person(formality="formal"), reword)


def _is_aside(please: Word) -> bool:
    """Whether the infinitive is another verb's, as in *możesz proszę zaczekać* ("can you please wait")."""
    if spelling(please.previous) == "nie":
        return True
    before = please.clause.before
    if before is None or before.verb is None or please.previous is not before.words[-1]:
        return False
    is_complete = any(word.has("inf") for word in before.words)
    return before.verb.has("impt") or (before.verb.is_form_of(_ASKING) and not is_complete)


def with_request(places: list[WordPlace], subject: Subject, source: English) -> list[WordPlace]:
    """The places, with a formal wording that needs no gender if the clause is a polite question.

    *Możesz zaczekać?* ("Could you wait?") becomes *Proszę zaczekać.* ("Please wait.").
    """
    verb = subject.clause.verb
    if verb and verb.lower == "masz" and len(subject.clause.words) == 1 and source.offers:
        return [Place(verb, "addressee", subject.person, partial(_reword_offer, verb))]
    if subject.role != "addressee" or not (request := _as_request(subject, source)):
        return places
    return [replace(m, reword=partial(_reword_question, m.reword, request), needs_gender=False) for m in places]


def _as_request(subject: Subject, source: English) -> list[Change]:
    clause, verb = subject.clause, subject.clause.verb
    if verb is None or subject.pronoun or not verb.has("fin", "sec", "sg") or source.text.count("?") != 1:
        return []
    please = please_beside(verb)
    tail = clause.after
    goes_on = tail and (tail.verb in (None, please) or tail.words[0].lower in QUESTION_WORDS)
    mark = (tail if tail and goes_on else clause).words[-1].question_mark
    lead = list(verb.preceding())
    if mark is None or any(word.lower != "czy" for word in lead) or not source.requests:
        return []
    changes = [Change(mark, "."), *(Change(word, "") for word in lead)]
    if verb.lower == "możesz":
        aside = drop_aside([please, *please.following()], forward=please.index < verb.index) if please else []
        return [*changes, Change(verb, "proszę"), *aside] if any(word.has("inf") for word in clause.words) else []
    infinitive = verb.as_verb.inflect("inf") if verb.as_verb and verb.has("perf") and not lead else None
    return [*changes, *introduce(verb, "proszę", "", infinitive)] if infinitive else []


def _reword_question(reword: Callable[[Person], Wordings], request: list[Change], target: Person) -> Wordings:
    return [request] if target.is_formal and target.gender is None else reword(target)


def _reword_offer(verb: Word, target: Person) -> Wordings:
    """*Masz* ("you have") in the sense of "here, take it"."""
    return [instead(verb, "proszę" if target.is_formal else "macie" if target.number == "plural" else "masz")]


def _requested(please: Word) -> list[Word]:
    """The infinitives that *proszę* asks for: both in "please sit and wait", the first in "please try to wait"."""
    if please.next and please.next.lower == "o" and spelling(please.next.next) not in ("tym", "mnie", "nic"):
        return []
    verbs = _infinitives([word for word in please.clause.words if word.index > please.index])
    item = please.clause.after
    while verbs and item and item.verb is None and len(verbs) < REACH:
        first = next((word for word in item.words if word.lower not in _LEADS), None)
        if first is None or not first.has("inf") or any(word.has("pred") and word.lower != "to" for word in item.words):
            break
        verbs += _infinitives(item.words)
        item = item.after
    return verbs


def _infinitives(words: list[Word]) -> list[Word]:
    verbs: list[Word] = []
    expected = True
    for word in words:
        if expected and word.has("inf"):
            verbs.append(word)
        expected = word.lower in COORDINATORS or (expected and not word.has("inf"))
    return verbs


def _reword_request(please: Word, verbs: list[Word], source: English, target: Person) -> Wordings:
    if target.is_formal:
        return []
    readings = (plainer(verb, reading, source) for verb in verbs if (reading := verb.reading("inf")))
    forms = [imperative_of(reading, target) or "" for reading in readings]
    if not all(forms):
        return []
    changes = command(please, verbs[0], forms[0], None)
    if please.previous and please.previous.lower == "bardzo":
        changes.append(Change(please.previous, ""))
    return [changes + [Change(verb, form) for verb, form in zip(verbs[1:], forms[1:], strict=True)]]
