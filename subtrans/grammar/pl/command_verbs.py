"""Commands whose verb differs with formality: *chodź* ("come"), but *proszę pójść*; *witaj* ("welcome"), *witam*."""

from collections.abc import Iterator
from functools import partial

from subtrans.english import English
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading, analyse, first_with
from subtrans.grammar.pl.people import Change, Wordings, WordPlace
from subtrans.grammar.places import Person, Place

GREETINGS = {"witać": "witam", "żegnać": "żegnam"}
ONCE = {"słuchaj": "posłuchać", "czekaj": "zaczekać", "patrz": "spojrzeć"}
"""The verbs that call for attention, each with the one that follows *proszę* ("please")."""
_OPENERS = {"posłuchać": "słuchaj", "zaczekać": "czekaj"}
_HERE = ("tu", "tutaj")
_COMPANY = ("mną", "nami")


def politer(verb: Word, source: English) -> Reading | None:
    """The verb to use after *proszę* ("please"), where the imperative's own would change its sense.

    *Chodź* is "come", but *proszę chodzić* is "please walk about". So too a bare *słuchaj* ("listen") or *czekaj*
    ("wait"), unless the English asks for something that lasts.
    """
    stem = verb.lower.removesuffix("cie")
    if spelling(verb.previous) == "nie":
        return None
    if stem == "chodź":
        other = "podejść" if spelling(verb.next) in (*_HERE, "bliżej") else "pójść"
    else:
        other = ONCE.get(stem, "") if verb.next is None and not source.says("watch", "keep") else ""
    return first_with(analyse(other), "inf")


def plainer(verb: Word, reading: Reading, source: English) -> Reading:
    """The verb for an informal command. *Pójdź* is archaic, so it is *chodź* ("come") or *idź* ("go")."""
    others = [word.lower for word in verb.clause.words if word is not verb and word.lower != "proszę"]
    other = ""
    if reading.lemma == "pójść":
        comes = any(word in _COMPANY for word in others) or (source.says("come", "follow") and not source.says("go"))
        other = "chodź" if comes and "nie" not in others else "idź"
    elif reading.lemma == "podejść" and len(others) == 1 and others[0] in _HERE:
        other = "chodź"
    elif not others and verb.comma_after and not source.says("please"):
        other = _OPENERS.get(reading.lemma, "")
    return first_with(analyse(other), "impt") or reading


def greeting_places(clause: Clause) -> Iterator[WordPlace]:
    """*Witam* ("welcome") and *żegnam* ("farewell") with no object. Friends say them too, so they mark nothing."""
    verb = clause.verb
    if verb is None or verb.lower not in GREETINGS.values() or spelling(verb.previous) not in ("", "więc", "no"):
        return
    rest = list(verb.following())
    is_placed = verb.lower == "witam" and spelling(verb.next) in ("w", "we", "na", "z", "ponownie", "znowu")
    has_object = any(word.has("noun", "acc", "m1") or word.has("ppron12") for word in rest if not word.has("voc"))
    if not rest or (is_placed and not has_object) or all(word.has("voc", "sg") for word in rest):
        yield Place(verb, "addressee", Person(), partial(_reword_greeting, verb))


def _reword_greeting(verb: Word, target: Person) -> Wordings:
    if target.formality != "informal" or not target.number:
        return []
    return [[Change(verb, verb.lower[:-1] + ("jcie" if target.number == "plural" else "j"))]]
