"""Requests with no imperative: *proszę usiąść* ("please sit"), *możesz usiąść?* ("can you sit?")."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from subtrans.english import English
from subtrans.grammar.pl.commands import command, imperative_of, introduce, please_beside
from subtrans.grammar.pl.conjunctions import COORDINATORS, QUESTION_WORDS
from subtrans.grammar.pl.line import REACH, Clause, Word, spelling
from subtrans.grammar.pl.people import Change, Subject, Wordings, WordPlace, drop_aside, instead
from subtrans.grammar.places import Person, Place

_LEADS = ("nie", "i", "a", "potem", "następnie")


def request_places(clause: Clause) -> Iterator[WordPlace]:
    """*Proszę* ("please") with an infinitive, which is formal and shows neither gender nor number."""
    please = clause.verb
    if please is None or please.lower != "proszę":
        return
    is_aside = please.previous is not None and please.previous.as_verb is not None  # *możesz proszę* ("can you please")
    if spelling(please.previous) != "nie" and not is_aside and (verbs := _requested(please)):
        yield Place(please, "addressee", Person(formality="formal"), partial(_reword_request, please, verbs))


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
        aside = drop_aside(please.clause.words, forward=please.index < verb.index) if please else []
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


def _reword_request(please: Word, verbs: list[Word], target: Person) -> Wordings:
    if target.is_formal:
        return []
    forms = [imperative_of(reading, target) or "" for verb in verbs if (reading := verb.reading("inf"))]
    if not all(forms):
        return []
    changes = command(please, verbs[0], forms[0], None)
    if please.previous and please.previous.lower == "bardzo":
        changes.append(Change(please.previous, ""))
    return [changes + [Change(verb, form) for verb, form in zip(verbs[1:], forms[1:], strict=True)]]
