"""Imperatives. "Sit down" is informally *usiądź* (plural *usiądźcie*), and formally *proszę usiąść*.

*Proszę* ("please") takes an infinitive. The other formal wording is *niech pan usiądzie* ("let sir sit down").
"""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from subtrans.english import English
from subtrans.grammar.pl.address import you
from subtrans.grammar.pl.clauses import is_listed
from subtrans.grammar.pl.command_verbs import GREETINGS, ONCE, plainer, politer
from subtrans.grammar.pl.conjunctions import CONJUNCTIONS
from subtrans.grammar.pl.line import REACH, Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.pl.people import Change, Subject, Wordings, WordPlace, drop_aside, instead, number_tag
from subtrans.grammar.pl.phrases import CLITICS, modifies_noun
from subtrans.grammar.pl.predicates import predicate_places
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

_LET = word_set("niech niechaj niechże")
_MOVABLE = CLITICS - {"jej"} | word_set("mnie nas ją je")
_STAY_BEFORE = word_set("nie nigdy nic niczego nikomu tylko lepiej już więcej nawet może")
_LINKS = word_set("więc no to tylko teraz potem najpierw zatem po prostu wtedy następnie lepiej")
_BEFORE_PLEASE = word_set("a ale i więc no to teraz tylko zatem")


def is_command(subject: Subject) -> bool:
    verb = subject.clause.verb
    return subject.role == "addressee" and verb is not None and (verb.has("impt") or _let(subject) is not None)


def command_places(subject: Subject, source: English) -> Iterator[WordPlace]:
    """The places of an imperative. The verb's place rewords the whole command, its pronoun included."""
    verb = subject.clause.verb
    assert verb is not None and verb.as_verb is not None
    reword = _reword_imperative if verb.has("impt") else _reword_let
    yield Place(verb, "addressee", subject.person, partial(reword, source, subject, verb, verb.as_verb))
    if subject.pronoun:
        yield Place(subject.pronoun, "addressee", subject.person, lambda _: [])


def _let(subject: Subject) -> Word | None:
    """The *niech* ("let") of a formal command. It also serves a second verb after "and"."""
    if not subject.person.is_formal or not (subject.clause.verb and subject.clause.verb.has("present")):
        return None
    return next((word for word in (subject.origin or subject.clause).words if word.lower in _LET), None)


def imperative_of(reading: Reading, target: Person) -> str | None:
    return reading.inflect("impt", "sec", number_tag(target))


def _third_person(reading: Reading, target: Person) -> str | None:
    return reading.inflect("bedzie" if reading.lemma == "być" else "fin", "ter", number_tag(target))


def _reword_imperative(source: English, subject: Subject, verb: Word, reading: Reading, target: Person) -> Wordings:
    pronoun = subject.pronoun
    if not target.is_formal:
        changes = instead(pronoun, you(target, "nom")) if pronoun else []
        return [changes + ([] if reading.has(number_tag(target)) else instead(verb, imperative_of(reading, target)))]
    if reading.lemma in GREETINGS and spelling(verb.next) != "się":
        return [instead(verb, GREETINGS[reading.lemma])]
    reading = politer(verb, source) or reading
    infinitive = reading.inflect("inf")
    if infinitive is None:
        return []
    dropped = [Change(pronoun, "")] if pronoun else []
    series = _series(subject.clause)
    present = _third_person(reading, target) if target.gender else None
    needs_let = any(_is_described(clause, subject.person) for clause in series)
    if subject.clause is not series[0]:
        return [[*dropped, Change(verb, present if present and needs_let else infinitive)]]
    request = dropped + introduce(verb, "proszę", "", infinitive)
    if present is None:
        return [request]
    let = dropped + introduce(verb, "niech", you(target, "nom"), present)
    if needs_let:
        return [let]
    if len(series) > 1 or please_beside(verb):
        return [request]
    return [let, request] if pronoun else [request, let]


def _series(clause: Clause) -> list[Clause]:
    """The commands that share one *proszę* or *niech* with this one, as in "take a coat, shut the door and come"."""
    series = [clause]
    while len(series) < REACH and _follows_command(series[0]) and series[0].before:
        series.insert(0, series[0].before)
    while len(series) < REACH and series[-1].after and _follows_command(series[-1].after):
        series.append(series[-1].after)
    return series


def _follows_command(clause: Clause) -> bool:
    earlier = clause.before.verb if clause.before else None
    if earlier is None or clause.verb is None or not (earlier.has("impt", "sec") and clause.verb.has("impt", "sec")):
        return False
    is_aside = earlier.comma_after is not None and earlier.lower.removesuffix("cie") in ONCE
    return is_listed(clause) and not is_aside and not earlier.is_form_of(frozenset(GREETINGS))


def _is_described(clause: Clause, person: Person) -> bool:
    """Whether a command has an adjective, which needs *pan* or *pani* to agree with: *bądź ostrożna* ("be careful")."""
    return any(predicate_places(Subject(clause, "addressee", person)))


def please_beside(verb: Word) -> Word | None:
    """A *proszę* ("please") that is a clause of its own beside the command."""
    clause = verb.clause
    for neighbour in (clause.before, clause.after):
        please = neighbour.verb if neighbour else None
        if please is None or please.lower != "proszę" or not _stands_first(please):
            continue
        if [word.lower for word in please.following()] in ([], ["cię"], ["was"]):
            return please
    return None


def _stands_first(please: Word) -> bool:
    """Whether only words such as "but" and "then" come before *proszę* ("please") in its clause."""
    return all(word.lower in _BEFORE_PLEASE for word in please.preceding())


def introduce(verb: Word, opener: str, title: str, form: str) -> list[Change]:
    """Put `opener` before a command and move its clitics (unstressed pronouns) up behind it.

    So *nie martw się* ("don't worry") becomes *proszę się nie martwić*.
    """
    start = verb
    for word in verb.preceding():
        if word.lower in _LINKS or word.lower in CONJUNCTIONS or word.lower in ("ty", "wy"):
            break
        start = word
    clitics = list(takewhile(_moves_up, verb.following()))
    leaning = [word.lower for word in clitics if word.lower in _MOVABLE]
    lead = " ".join(filter(None, [opener, *leaning, title, *(w.lower for w in clitics if w.lower not in _MOVABLE)]))
    changes = [Change(start, lead, "before"), Change(verb, form), *(Change(word, "") for word in clitics)]
    if please := please_beside(verb):
        changes += drop_aside([please, *please.following()], forward=please.index < verb.index)
    elif (late := verb.clause.words[-1].next) and late.lower == "proszę":  # *idź proszę do domu* ("please go home")
        changes.append(Change(late, ""))
    return changes


def _moves_up(word: Word) -> bool:
    """Whether a word moves before the verb. *To* does as "it", but not as "this" before a noun or a relative clause."""
    if word.next and word.next.has("inf"):
        return False
    if word.lower in ("ich", "coś", "tam", "tutaj", "dobrze"):
        return word.next is None and word.comma_after is None
    if word.lower in ("to", "tego"):
        return not modifies_noun(word) and word.comma_after is None and spelling(word.next) not in ("samo", "wszystko")
    return word.lower in _MOVABLE or word.lower == "tu"


def _reword_let(source: English, subject: Subject, verb: Word, reading: Reading, target: Person) -> Wordings:
    title, let = subject.pronoun, _let(subject)
    if target.is_formal:
        changes = instead(title, you(target, "nom")) if title else []
        return [changes + ([] if reading.has(number_tag(target)) else instead(verb, _third_person(reading, target)))]
    imperative = imperative_of(plainer(verb, reading, source), target)
    if imperative is None or let is None:
        return []
    if title is None:
        return [[Change(verb, imperative)]]
    return [command(let, verb, imperative, title)]


def command(opener: Word, verb: Word, imperative: str, title: Word | None) -> list[Change]:
    """A formal request as an imperative, clitics last: *proszę mi to dać* becomes *daj mi to* ("give it to me")."""
    between = [word for word in opener.following() if word.index < verb.index and word is not title]
    moved = list(takewhile(lambda word: word.lower not in _STAY_BEFORE, between))
    if any(word.is_name for word in moved) or len(moved) > 4:
        moved = list(takewhile(lambda word: word.lower in _MOVABLE, moved))
    changes = [Change(word, "") for word in (opener, title, *moved) if word]
    return [*changes, Change(verb, imperative), Change(verb, " ".join(word.lower for word in moved), "after")]
