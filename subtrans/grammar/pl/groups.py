"""Signs that a plural "you" covers more than one addressee: *ty i on* ("you and he"), *wy dwaj* ("you two")."""

from collections.abc import Sequence
from dataclasses import replace

from subtrans.english import English
from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.calls import calls_several
from subtrans.grammar.pl.copulas import has_copula
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.partitives import SHARES
from subtrans.grammar.pl.people import WordPlace
from subtrans.grammar.pl.phrases import is_coordinated, modifies_noun, nouns
from subtrans.grammar.places import Person
from subtrans.support.word_sets import word_set

_MUTUAL = word_set("nawzajem wzajemnie")
_COUPLES = word_set("małżeństwem parą rodzeństwem bliźniakami")
_COUNTS = {
    "wy": word_set("obaj obie oboje obydwaj obydwie obydwoje dwaj dwoje dwie dwójka trzej troje trzy czterej wszyscy")
    | {"wszystkie"},
    "was": word_set("obu obie oboje obojga obydwu obydwie obydwoje dwoje dwie dwóch troje trzy trzech wszystkich")
    | {"wszystkie"},
    "wam": word_set("obu obojgu obydwu dwóm trzem wszystkim"),
    "wami": word_set("oboma obiema obojgiem dwoma trzema wszystkimi"),
}
"""The words that count each form of the plural "you"."""
_SHARES = SHARES | word_set("kto ktoś ktokolwiek nikt wiele ile kilka część reszta większość połowa dwa trzy oba")
_TOGETHER = word_set("być rozmawiać spać sypiać chodzić walczyć mieszkać")
_RECIPROCAL = word_set("poznać znać spotkać pobrać rozstać pokłócić rozwieść zaprzyjaźnić pogodzić całować dogadywać")


def names_companion(clauses: list[Clause], source: English) -> bool:
    """Whether "you" is one of two subjects, as in *ty i on* ("you and he"), so that the plural verb covers both."""
    words = (word for clause in clauses for word in clause.words)
    return source.names_companion or any(w.lower in ("ty", "pan", "pani") and is_coordinated(w) for w in words)


def with_scopes(places: list[WordPlace], called: Sequence[Person], has_companion: bool) -> list[WordPlace]:
    """The addressee's places, each adjusted to what the line as a whole says about who is meant."""
    has_wider = has_companion or _contrasts_numbers(places)
    by_title = any(place.shows.is_formal and place.shows.number == "plural" for place in places)
    # *Panowie, siadajcie* ("Gentlemen, sit down") is polite already, though its verb is the informal plural.
    is_polite = any(person.number == "plural" for person in called)
    adjusted = []
    for place in places:
        if place.shows.number == "plural" and (has_wider or by_title):
            place = replace(place, scope="wider" if has_wider else "own", exact_gender=by_title)
        elif place.shows.number and has_companion:
            place = place.keeping(Person(number="singular"))
        if is_polite and place.shows.formality == "informal":
            place = place.keeping(Person(formality="informal"))
        adjusted.append(place)
    return adjusted


def _contrasts_numbers(places: list[WordPlace]) -> bool:
    """Whether a sentence has both a singular and a plural "you", and so tells one person from their group.

    A clause of one word, such as *słuchaj* ("listen"), does not count.
    """
    sentences: dict[int, set[Person]] = {}
    for place in places:
        clause = place.word.clause
        if len(clause.words) > 1:
            sentences.setdefault(clause.sentence, set()).add(place.shows._replace(gender=None))
    return any(map(_contrasts, sentences.values()))


def _contrasts(people: set[Person]) -> bool:
    """A formal request shows no number, but beside the informal plural it must be said to someone else."""
    if {person.number for person in people} >= {"singular", "plural"}:
        return True
    return people >= {Person(formality="formal"), Person(number="plural", formality="informal")}


def counts_addressees(places: list[WordPlace]) -> bool:
    """Whether the words cannot be said of one person: *oboje* ("both"), *jeden z was* ("one of you")."""
    plural = [place.word for place in places if place.shows.number == "plural"]
    return any(map(_is_counted, plural))


def _has_count(word: Word) -> bool:
    """Whether a word such as "both" or "all" counts this "you", and not a noun: *weźcie dwie tabletki* ("pills")."""
    counts = _COUNTS.get(word.lower, _COUNTS["wy"] if word.as_verb or word.lower in TITLE_FORMS else frozenset())
    if word.lower in TITLE_FORMS and "nom" not in TITLE_FORMS[word.lower][1]:
        counts = _COUNTS["was"] | _COUNTS["wam"] | _COUNTS["wami"]
    if word.as_verb and has_copula(word.clause) and any(other.lower in _COUPLES for other in word.clause.words):
        return True
    near = word.clause.words if word.as_verb else [word.previous, word.next]
    if word.clause.verb and word.clause.verb.has("pri", "pl") and spelling(word.previous) in _COUNTS["wy"]:
        near = [word.next]  # "we both"
    found = (other for other in near if other and other.lower in counts)
    return any(not _counts_noun(other) and (word.as_verb is None or other.lower != "trzy") for other in found)


def _counts_noun(count: Word) -> bool:
    after = count.next
    if after is None or count.lower in ("obaj", "oboje", "wszyscy") or after.lower in TITLE_FORMS:
        return False
    return modifies_noun(after) or (bool(nouns(after)) and not after.has("adjective"))


def _is_counted(word: Word) -> bool:
    clause = word.clause.words
    lowers = {other.lower for other in clause}
    previous = word.previous
    if not lowers.isdisjoint(_MUTUAL) or _has_count(word):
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
