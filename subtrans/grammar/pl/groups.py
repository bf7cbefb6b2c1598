"""A plural "you" that is more than the person spoken to: *ty i on powinniście*, *Jak się poznaliście?*"""

from dataclasses import replace

from subtrans.english import English
from subtrans.grammar.pl.calls import calls_several
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.partitives import SHARES
from subtrans.grammar.pl.people import Mention, Person
from subtrans.grammar.pl.phrases import is_coordinated
from subtrans.support.word_sets import word_set

_SEVERAL = word_set(
    """obaj obie oboje obu obojga obojgu obydwaj obydwie obydwoje obydwu nawzajem wzajemnie małżeństwem parą rodzeństwem
    bliźniakami"""
)
_COUNTED = word_set(
    "dwaj dwoje dwie dwójka trzej troje trzy czterej wszyscy wszystkie wszystkich wszystkim wszystkimi dwóch trzech"
)
_SHARES = SHARES | word_set("kto ktoś ktokolwiek nikt wiele ile kilka część reszta większość połowa dwa trzy oba")
_TOGETHER = word_set("być rozmawiać spać sypiać chodzić walczyć mieszkać")
_RECIPROCAL = word_set("poznać znać spotkać pobrać rozstać pokłócić rozwieść zaprzyjaźnić pogodzić całować dogadywać")


def names_companion(clauses: list[Clause], source: English) -> bool:
    """*Ty i on*, *pani i mąż*, "you and your sister": the plural after it is not the addressee's."""
    words = (word for clause in clauses for word in clause.words)
    return source.names_companion or any(w.lower in ("ty", "pan", "pani") and is_coordinated(w) for w in words)


def contrasts_numbers(mentions: list[Mention]) -> bool:
    """*Czego dokonałeś, odkąd go znacie?* tells one from several on purpose. A lone *słuchaj* or *wiesz* does not."""
    sentences: dict[int, set[Person]] = {}
    for mention in mentions:
        clause = mention.word.clause
        if mention.role == "addressee" and len(clause.words) > 1:
            sentences.setdefault(clause.sentence, set()).add(replace(mention.shows, gender=None))
    return any(map(_contrasts, sentences.values()))


def _contrasts(people: set[Person]) -> bool:
    """*Proszę powiedzieć* shows no number, but beside *wy* it is said to someone other than the group."""
    if {person.number for person in people} >= {"singular", "plural"}:
        return True
    return people >= {Person(formality="formal"), Person(number="plural", formality="informal")}


def counts_addressees(mentions: list[Mention], source: English) -> bool:
    """*Oboje*, *wy dwaj*, *jeden z was*, *między wami*, "you guys": words that cannot be said of one person."""
    plural = [mention.word for mention in mentions if mention.role == "addressee" and mention.shows.number == "plural"]
    return bool(plural) and (source.addresses_group or any(map(_is_counted, plural)))


def _is_counted(word: Word) -> bool:
    clause = word.clause.words
    lowers = {other.lower for other in clause}
    previous = word.previous
    if not lowers.isdisjoint(_SEVERAL) or spelling(word.next) in _COUNTED or spelling(previous) == "wszyscy":
        return True
    if calls_several(word.clause.before) or calls_several(word.clause.after):
        return True
    if previous and previous.lower in ("z", "spośród"):
        return word.lower in ("was", "państwa", "panów", "pań") and any(o.is_form_of(_SHARES) for o in clause)
    if spelling(previous) in ("między", "pomiędzy", "wśród"):
        return spelling(word.next) not in ("a", "i")
    if word.as_verb is None:
        return False
    with_another = "z" in lowers or "ze" in lowers
    return ("ze" in lowers and "sobą" in lowers and word.is_form_of(_TOGETHER)) or (
        "się" in lowers and word.is_form_of(_RECIPROCAL) and not with_another and "na" not in lowers
    )
