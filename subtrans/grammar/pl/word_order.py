"""Where *pan* (formal "you") goes when a clause turns formal, and what is left when it turns informal."""

from itertools import takewhile

from subtrans.grammar.pl.address import you
from subtrans.grammar.pl.clauses import detached_ending
from subtrans.grammar.pl.conjunctions import COORDINATORS, QUESTION_WORDS, SUBORDINATORS
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.people import Change, Subject, Wordings, instead
from subtrans.grammar.pl.phrases import CLITICS, phrase_after, preposition_before
from subtrans.grammar.pl.stress import is_stressed_subject
from subtrans.grammar.pl.subjects import has_own_subject
from subtrans.grammar.places import Person
from subtrans.support.word_sets import word_set

_HOSTS = word_set("by żeby aby ażeby gdyby jakby oby choćby czyżby byleby jeśliby")
_ENDINGS = {"singular": "ś", "plural": "ście"}
_SHORT_OBJECTS = CLITICS | word_set("mnie nas ją je ich")
_LEANING = word_set("się mi mu go ją je nam im")
_ASKING_ABOUT = word_set("jak ile jaki który")
_LINKS = word_set("a ale więc no czy")


def reword_subject(subject: Subject, target: Person) -> Wordings:
    """Add, drop or change the word for "you": *wiesz* and *wie pan* ("you know")."""
    if target.is_formal:
        return _formal(subject, target)
    if subject.person.is_formal:
        return _informal(subject, target)
    changes = instead(subject.pronoun, you(target, "nom")) if subject.pronoun else []
    if subject.host and target.number != subject.person.number:
        changes += instead(subject.host, _stem(subject.host, target) + _ENDINGS[target.number or "singular"])
    return [changes]


def ending_is_detached(subject: Subject) -> bool:
    """Whether the ending for "you" goes on an earlier word, not the verb: *żebyś wiedział* ("so that you know")."""
    verb, first = subject.clause.verb, subject.origin or subject.clause
    if verb is None or not verb.has("praet"):
        return False
    return _host(first) is not None or (first.verb is not None and not first.verb.has("praet"))


def _host(clause: Clause) -> Word | None:
    return next((word for word in clause.words if word.lower in _HOSTS), None)


def _stem(host: Word, target: Person) -> str:
    ending = detached_ending(host)
    stem = ending[0] if ending else host.lower
    return you(target, "nom") if stem in ("ty", "wy") else stem


def _formal(subject: Subject, target: Person) -> Wordings:
    title = you(target, "nom")
    host, verb = subject.host, subject.clause.verb
    changes = []
    if host:
        stem = _stem(host, target)
        is_filler = stem == "że" and spelling(host.previous) in QUESTION_WORDS | {"cóż", "coś"}
        changes.append(Change(host, "" if is_filler else stem))
        if stem == title:
            return [changes]
    if subject.pronoun:
        return [changes + instead(subject.pronoun, title)]
    if host:
        anchor = host.next if host.next and host.next.lower == "się" else host
        return [[*changes, Change(anchor, title, "after")]]
    if verb is None or _shares_title(subject.clause):
        return []
    return [[place] for place in _places(verb, title)]


def _shares_title(clause: Clause) -> bool:
    """Whether an earlier *pan* serves this verb too: *wszedł pan i usiadł* ("you came in and sat down")."""
    if _follows_lone_pronoun(clause):
        return True
    earlier = clause.before.verb if clause.before else None
    if earlier is None or clause.verb is None or clause.words[0].lower not in COORDINATORS:
        return False
    if any(word.lower in QUESTION_WORDS for word in clause.words):
        return False
    same_tense = earlier.has("gendered") == clause.verb.has("gendered")
    return earlier.has("sec") and not earlier.has("impt") and same_tense and not has_own_subject(clause)


def _follows_lone_pronoun(clause: Clause) -> bool:
    aside = clause.before
    first = aside.before if aside and aside.verb is None else None
    if first is None or first.verb or clause.words[0].lower in SUBORDINATORS | QUESTION_WORDS:
        return False
    return first.words[-1].lower in ("ty", "wy") and not has_own_subject(clause)


def _places(verb: Word, title: str) -> list[Change]:
    """Where the title can go, likeliest first.

    After a verb that opens its clause or has more to come: *Ma pan rację* ("You are right"). Otherwise before it: *Co
    pan robi?* ("What are you doing?").
    """
    start = verb.previous if verb.previous and verb.previous.lower == "nie" else verb
    after = Change([verb, *takewhile(_precedes_title, verb.following())][-1], title, "after")
    lead = [word for word in start.preceding() if word.lower not in COORDINATORS and word.lower not in _LINKS]
    if not lead:
        return [after]
    before = Change(_first_after_opener(start), title, "before")
    follows_object = spelling(start.previous) in ("co", "czego") or _is_object(start.previous)
    return [before, after] if follows_object or not any(verb.following()) else [after, before]


def _is_object(word: Word | None) -> bool:
    """Whether a word is a short object inside its clause: *nigdy tego nie zrobisz* ("you will never do it")."""
    if word is None or preposition_before(word):
        return False
    return word.lower in _SHORT_OBJECTS or (word.lower in ("to", "tego") and any(word.preceding()))


def _precedes_title(word: Word) -> bool:
    """Whether a pronoun stays between the verb and the title: *zna ich pan* ("you know them").

    A possessive does not.
    """
    if word.next and word.next.has("inf") and word.lower in ("mnie", "nas") and spelling(word.previous) in CLITICS:
        return False  # it is the infinitive's object: *każe mu pan nas znaleźć* ("you tell him to find us")
    is_possessive = word.lower in ("jej", "ich") and bool(phrase_after(word))
    return word.lower in _SHORT_OBJECTS and word.lower != "sobie" and not is_possessive


def _first_after_opener(start: Word) -> Word:
    """The word before which the title goes: the first after the clause's opening word and its clitics.

    So in *co pan tu robi* ("what are you doing here"). A phrase such as *jak długo* ("how long") is not split.
    """
    place = start
    for word in start.preceding():
        if word.lower == "czy" and place.lower in ("może", "nie") and place is not start:
            break
        if word.is_form_of(_ASKING_ABOUT) and place.lower not in ("to", "tu", "tam"):
            break
        if word.lower in SUBORDINATORS or word.lower in QUESTION_WORDS or word.lower in _LEANING:
            return place
        place = word
    leads = start.previous if spelling(start.previous) in ("to", "tego") else None
    return leads if leads and _is_object(leads) else start


def _informal(subject: Subject, target: Person) -> Wordings:
    """The title is dropped, unless it is stressed and becomes a pronoun: *Pan też* ("You too")."""
    title = subject.pronoun
    assert title is not None
    changes = []
    if (host := _host(subject.clause)) and (ending_is_detached(subject) or subject.clause.verb is None):
        changes.append(Change(host, host.lower + _ENDINGS[target.number or "singular"]))
    kept = [*changes, Change(title, you(target, "nom"))]
    verb = subject.clause.verb
    if verb is None:
        return [[*changes, Change(title, "")] if changes or spelling(title.previous) == "się" else kept]
    dropped = [*changes, Change(title, "")]
    if title.index > verb.index:
        return [dropped]
    if is_stressed_subject(title, verb):
        return [kept, dropped]
    return [dropped + _verb_first(title, verb), kept]


def _verb_first(title: Word, verb: Word) -> list[Change]:
    """A clitic cannot open a clause, so it moves behind the verb: *pan się myli*, *mylisz się* ("you are wrong")."""
    if any(title.preceding()):
        return []
    clitics = list(takewhile(lambda word: word.lower in _SHORT_OBJECTS, title.following()))
    if not clitics:
        return []
    moved = Change(verb, " ".join(word.lower for word in clitics), "after")
    return [*(Change(word, "") for word in clitics), moved]
