"""Imperatives: *usiądź*, *usiądźcie*, *proszę usiąść* and *niech pan usiądzie*."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from subtrans.grammar.pl.address import you
from subtrans.grammar.pl.conjunctions import COORDINATORS
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading, analyse, first_with, table
from subtrans.grammar.pl.people import Change, Mention, Person, Subject, Wordings, drop_aside, instead
from subtrans.grammar.pl.phrases import CLITICS, modifies_noun

_LET = table("niech niechaj niechże")
_MOVABLE = CLITICS - {"jej"} | table("mnie nas ją je")
_STAY_BEFORE = table("nie nigdy nic niczego nikomu tylko lepiej już więcej")
_ONCE = {"słuchaj": "posłuchać", "czekaj": "zaczekać", "patrz": "spojrzeć"}
_GREETINGS = {"witać": "witam", "żegnać": "żegnam"}
_LINKS = COORDINATORS | table("a ale więc no to tylko teraz potem najpierw zatem po prostu wtedy następnie lepiej")


def is_command(subject: Subject) -> bool:
    verb = subject.clause.verb
    return subject.role == "addressee" and verb is not None and (verb.has("impt") or _let(subject) is not None)


def command_mentions(subject: Subject) -> Iterator[Mention]:
    """*Usiądź* and *niech pan usiądzie*. The verb rewords the whole command, its pronoun included."""
    verb = subject.clause.verb
    assert verb is not None and verb.as_verb is not None
    reword = _reword_imperative if verb.has("impt") else _reword_let
    yield Mention(verb, "addressee", subject.person, partial(reword, subject, verb, verb.as_verb))
    if subject.pronoun:
        yield Mention(subject.pronoun, "addressee", subject.person, lambda _: [])


def request_mentions(clause: Clause) -> Iterator[Mention]:
    """*Proszę usiąść* is formal, whoever it is said to."""
    if requested := requested_verbs(clause):
        assert clause.verb is not None
        yield Mention(clause.verb, "addressee", Person(formality="formal"), partial(_reword_request, clause, requested))


def requested_verbs(clause: Clause) -> list[Word]:
    """The infinitives of *proszę wejść i usiąść*, but not the second of *proszę przestać krzyczeć*."""
    if spelling(clause.verb) != "proszę" or clause.verb is None or spelling(clause.verb.previous) == "nie":
        return []
    verbs: list[Word] = []
    expected = True
    for word in clause.words:
        if word.index < clause.verb.index:
            continue
        if word.lower == "o" and word.previous is clause.verb and spelling(word.next) not in ("tym", "mnie", "nic"):
            break
        if expected and word.has("inf"):
            verbs.append(word)
        expected = word.lower in COORDINATORS or (expected and not word.has("inf"))
    return verbs


def _let(subject: Subject) -> Word | None:
    """The *niech* of *niech pan wejdzie i usiądzie*, for either verb."""
    if not subject.person.is_formal or not (subject.clause.verb and subject.clause.verb.has("present")):
        return None
    return next((word for word in (subject.origin or subject.clause).words if word.lower in _LET), None)


def _imperative(reading: Reading, target: Person) -> str | None:
    return reading.inflect("impt", "sec", target.number_tag)


def _third_person(reading: Reading, target: Person) -> str | None:
    return reading.inflect("bedzie" if reading.lemma == "być" else "fin", "ter", target.number_tag)


def _reword_imperative(subject: Subject, verb: Word, reading: Reading, target: Person) -> Wordings:
    pronoun = subject.pronoun
    if not target.is_formal:
        changes = instead(pronoun, you(target, "nom")) if pronoun else []
        return [changes + ([] if reading.has(target.number_tag) else instead(verb, _imperative(reading, target)))]
    if reading.lemma in _GREETINGS and spelling(verb.next) != "się":
        return [instead(verb, _GREETINGS[reading.lemma])]
    reading = _politer(verb) or reading
    infinitive = reading.inflect("inf")
    if infinitive is None:
        return []
    dropped = [Change(pronoun, "")] if pronoun else []
    if _follows_command(subject.clause):
        return [[*dropped, Change(verb, infinitive)]]
    request = dropped + _introduce(verb, "proszę", "", infinitive)
    present = _third_person(reading, target)
    if target.gender is None or present is None or _leads_command(verb) or _please(verb):
        return [request]
    let = dropped + _introduce(verb, "niech", you(target, "nom"), present)
    return [let, request] if reading.lemma == "być" else [request, let]


def _politer(verb: Word) -> Reading | None:
    """*Chodź* and a bare *słuchaj* or *czekaj* take another verb after *proszę*: *proszę chodzić* is "do walk"."""
    stem = verb.lower.removesuffix("cie")
    if spelling(verb.previous) == "nie":
        return None
    if stem == "chodź":
        other = "podejść" if spelling(verb.next) in ("tu", "tutaj", "bliżej") else "pójść"
    else:
        other = _ONCE.get(stem, "") if verb.next is None else ""
    return first_with(analyse(other), "inf")


def _follows_command(clause: Clause) -> bool:
    earlier = clause.before.verb if clause.before else None
    if earlier is None or clause.words[0].lower not in COORDINATORS:
        return False
    return earlier.has("impt", "sec") and not earlier.is_form_of(frozenset(_GREETINGS))


def _leads_command(verb: Word) -> bool:
    following = verb.clause.words[-1].next
    return following is not None and following.lower in COORDINATORS


def _please(verb: Word) -> Word | None:
    """A *proszę* that stands beside the command's clause."""
    clause = verb.clause
    for neighbour in (clause.before, clause.after):
        if neighbour and neighbour.verb and neighbour.verb.lower == "proszę" and len(neighbour.words) == 1:
            return neighbour.verb
    return None


def _introduce(verb: Word, opener: str, title: str, form: str) -> list[Change]:
    """*Nie martw się* becomes *proszę się nie martwić*: the clitics move up behind the new first word."""
    start = verb
    for word in verb.preceding():
        if word.lower in _LINKS or word.lower in ("ty", "wy"):
            break
        start = word
    clitics = list(takewhile(_moves_up, verb.following()))
    lead = " ".join(filter(None, [opener, *(word.lower for word in clitics), title]))
    changes = [Change(start, lead, "before"), Change(verb, form), *(Change(word, "") for word in clitics)]
    if please := _please(verb):
        changes += drop_aside(please.clause.words, forward=please.index < verb.index)
    return changes


def _moves_up(word: Word) -> bool:
    """*Proszę mi to dać*, but *proszę mi dać to pióro* and *proszę zrobić to, co mówię*."""
    if word.lower != "się" and word.next and word.next.has("inf"):
        return False
    if word.lower in ("to", "tego"):
        return not modifies_noun(word) and word.comma_after is None and spelling(word.next) not in ("samo", "wszystko")
    return word.lower in _MOVABLE or word.lower == "tu"


def _reword_let(subject: Subject, verb: Word, reading: Reading, target: Person) -> Wordings:
    title, let = subject.pronoun, _let(subject)
    if target.is_formal:
        changes = instead(title, you(target, "nom")) if title else []
        return [changes + ([] if reading.has(target.number_tag) else instead(verb, _third_person(reading, target)))]
    imperative = _imperative(reading, target)
    if imperative is None or let is None:
        return []
    if title is None:
        return [[Change(verb, imperative)]]
    return [_command(let, verb, imperative, title)]


def _reword_request(clause: Clause, verbs: list[Word], target: Person) -> Wordings:
    forms = [_imperative(reading, target) for verb in verbs if (reading := verb.reading("inf"))]
    if target.is_formal or clause.verb is None or not all(forms):
        return []
    changes = _command(clause.verb, verbs[0], forms[0] or "", None)
    if spelling(clause.verb.previous) == "bardzo" and clause.verb.previous:
        changes.append(Change(clause.verb.previous, ""))
    return [changes + [Change(verb, form) for verb, form in zip(verbs[1:], forms[1:], strict=True) if form]]


def _command(opener: Word, verb: Word, imperative: str, title: Word | None) -> list[Change]:
    """*Proszę mi to dać* becomes *Daj mi to*: what stood between the two verbs goes behind the imperative."""
    between = [word for word in opener.following() if word.index < verb.index and word is not title]
    moved = list(takewhile(lambda word: word.lower not in _STAY_BEFORE, between))
    if any(word.is_name for word in moved) or len(moved) > 4:
        moved = list(takewhile(lambda word: word.lower in _MOVABLE, moved))
    changes = [Change(word, "") for word in (opener, title, *moved) if word]
    return [*changes, Change(verb, imperative), Change(verb, " ".join(word.lower for word in moved), "after")]
