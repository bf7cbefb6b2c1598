"""Adjectives and participles that describe the subject: *jestem zmęczona* ("I am tired")."""

from collections.abc import Iterator
from functools import partial

from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.copulas import is_copular
from subtrans.grammar.pl.line import Word, spelling
from subtrans.grammar.pl.morphology import Reading, analyse, first_with
from subtrans.grammar.pl.numerals import BOTH, both_places, count_places
from subtrans.grammar.pl.people import (
    Subject,
    Wordings,
    WordPlace,
    gender_of,
    gender_tag,
    instead,
    number_of,
    number_tag,
)
from subtrans.grammar.pl.phrases import follows_noun, modifies_noun, nouns, preposition_before
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

_NEVER = word_set("który czyj jakiś żaden każdy ów tamten swój ten tenże niejaki")
_TAKE_OBJECTS = word_set("winny dłużny wart warty")
_TAKE_GENITIVES = word_set("pełny pewny godny świadomy nieświadomy ciekawy żądny bliski pozbawić spragniony")
_OF_EVENTS = word_set("możliwy konieczny wykonalny")
"""These are about *to* ("it") in *tak szybko jak to możliwe* ("as fast as possible")."""
_FRENZIED = word_set("szalony głupi opętać zaczarować zahipnotyzować zabić wryć oparzyć nowy nakręcić najęty nająć")
"""The states in idioms such as *biegłam jak szalona* ("I ran like mad")."""
_TIMES = word_set("raz czas dzień rok tydzień wieczór noc życie")
_MARRIED: dict[tuple[str, str | None], str] = {
    ("żonaty", "female"): "zamężna",
    ("zamężny", "male"): "żonaty",
    ("nieżonaty", "female"): "niezamężna",
    ("niezamężny", "male"): "nieżonaty",
}
_MASCULINE_SHORT = {"pewny": "pewien", "pewien": "pewien", "warty": "wart"}


def predicate_places(subject: Subject) -> Iterator[WordPlace]:
    clause = subject.clause
    copular = is_copular(subject)
    for word in clause.words:
        if _compares_with_another(word):
            break
        if word.as_verb or word.is_name or "nom" not in word.features:
            continue
        if word.lower in BOTH:
            yield from both_places(word, subject)
        elif spelling(word.previous) in ("my", "wy") and (places := list(count_places(word, subject))):
            yield from places
        elif reading := _predicate(word, subject, copular):
            yield agreeing(word, reading, subject)


def agreeing(word: Word, reading: Reading, subject: Subject, case: str = "nom") -> WordPlace:
    """An adjective that follows its subject's gender and number."""
    fits_both = reading.has("pl", "m1", "f")
    shows = Person(None if fits_both else gender_of(reading, subject.person), number_of(reading))
    return Place(word, subject.role, shows, partial(_reword, word, reading, case))


def adjective_form(reading: Reading, case: str, number: str, gender: str) -> str | None:
    """Another form of an adjective or participle, in the same degree."""
    if (case, number, gender) == ("nom", "sg", "m1") and reading.lemma in _MASCULINE_SHORT:
        return _MASCULINE_SHORT[reading.lemma]
    if reading.pos in ("ppas", "pact"):
        return reading.inflect(reading.pos, reading.pick("neg", "aff"), case, number, gender)
    return reading.inflect("adj", reading.pick("com", "sup", "pos"), case, number, gender)


def _compares_with_another(word: Word) -> bool:
    """Whether what follows is about someone else, as in *wyższy niż mój* ("taller than mine").

    *Bardziej zły niż smutny* ("more angry than sad") is still about the subject.
    """
    if word.lower == "niż":
        last = word.clause.words[-1]
        weighs = any(
            other.lower in ("bardziej", "raczej") or other.is_form_of(word_set("woleć")) for other in word.preceding()
        )
        return not (weighs and word.next is last and not last.is_form_of(word_set("mój twój nasz wasz inny")))
    if word.lower != "jak" or word.next is None:
        return False
    return word.next.has("ppron12") or (word.previous is not None and word.next.lower in ("wszyscy", "inni", "inne"))


def _predicate(word: Word, subject: Subject, copular: bool) -> Reading | None:
    number = number_tag(subject.person)
    readings = [r for r in word.all("adjective", "nom", number) if r.has("m1") or r.has("f")]
    if not readings or word.lower in ("ci", "ma", "me"):
        return None
    reading = min(readings, key=lambda r: (r.pos != "adj", r.lemma == "pewien"))
    if reading.lemma in _NEVER and not (copular and reading.lemma == "ten" and _is_described(word, reading)):
        return None
    if _belongs_elsewhere(word, reading):
        return None
    if copular or _floats(word, reading, subject):
        return reading
    return None


def _is_described(this: Word, reading: Reading) -> bool:
    """Whether an adjective follows *ten* ("the one"): *jestem ten sam* ("I am the same")."""
    if this.next is None and this.clause.after and this.clause.after.words[0].lower in ("który", "która"):
        return True
    return this.next is not None and any(reading.agrees(adjective) for adjective in this.next.all("adj", "nom"))


def _is_same(word: Word | None) -> bool:
    return word is not None and word.lower in ("sam", "sama", "sami", "same")


def _belongs_elsewhere(word: Word, reading: Reading) -> bool:
    """Whether an adjective belongs to a noun or a preposition. *Za* before one is "too", not the preposition."""
    if preposition_before(word) and spelling(word.previous) != "za":
        return True
    if word.next and word.next.lower == "na" and _is_same(word.next.next):
        return True
    has_genitive = reading.lemma in _TAKE_GENITIVES and word.next is not None and word.next.has("subst", "gen", "sg")
    if reading.lemma not in _TAKE_OBJECTS and not has_genitive and modifies_noun(word):
        return True
    if word.has("sg", "nom", "n") and "to" in map(spelling, word.preceding()) and reading.lemma in _OF_EVENTS:
        return True
    if word.next and word.next.is_name and reading.lemma in ("mój", "twój", "nasz", "wasz", "ten"):
        return True
    if _is_genitive_noun(word):
        return True
    if spelling(word.previous) in _TIMES:
        return reading.lemma in ("pierwszy", "drugi", "ostatni", "kolejny")
    return reading.lemma != "sam" and spelling(word.previous) not in TITLE_FORMS and follows_noun(word)


def _is_genitive_noun(word: Word) -> bool:
    """Whether a word is a genitive noun that looks like an adjective: *twojej pokuty* ("of your penance")."""
    previous = word.previous
    if previous is None or previous.lower in ("tego", "jego", "jej", "ich"):
        return False
    if word.has("adj"):
        return any(a.agrees(noun) for a in previous.all("adj", "gen") for noun in word.all("subst", "gen", "m3"))
    return word.has("subst", "gen") and (previous.has("adjective", "gen") or previous.has("subst", "inst"))


def _floats(word: Word, reading: Reading, subject: Subject) -> bool:
    """Whether an adjective describes the subject of any kind of verb.

    *Sam* ("alone") and *wszyscy* ("all") do, as does a form that cannot be an object: *zadzwoniła pierwsza* ("called
    first").
    """
    verb = subject.clause.verb
    if verb is None:
        return reading.lemma == "sam" and not subject.shares
    if reading.lemma == "sam":
        return spelling(word.previous) not in ("ten", "ta", "ci", "te", "taki", "taka", "tacy", "takie")
    if reading.lemma == "jeden" and word.previous is subject.pronoun and word.next is verb:
        return True
    if spelling(word.previous) in ("jak", "niczym") and word.index > verb.index and reading.lemma in _FRENZIED:
        return True
    could_be_object = word.has("acc") or word.has("gen", "sg")
    if word.lower in ("wszyscy", "pierwsza"):
        return verb.has("gendered") and not (word.index > verb.index and word.next and nouns(word.next))
    if reading.lemma == "cały" and spelling(word.next) == "się":
        return True
    if not could_be_object:
        return all(r.has("adjective") or r.has("nom") for r in word.readings) and not word.has("noun", "f")
    leads = word.index < verb.index and (not verb.has("gendered") or verb.has("m1") == reading.has("m1"))
    return leads and reading.lemma in ("pierwszy", "wszystek") and not verb.has("impt")


def _reword(word: Word, reading: Reading, case: str, target: Person) -> Wordings:
    if reading.has(number_tag(target), gender_tag(target)):
        return []
    married = _MARRIED.get((reading.lemma, target.gender), "")
    form = adjective_form(first_with(analyse(married), "adj") or reading, case, number_tag(target), gender_tag(target))
    if form == "winny" and any(other.has("dat") and not other.has("noun", "f") for other in word.clause.words):
        form = "winien"
    if form == "pełny" and word.next and word.next.has("gen"):
        form = "pełen"
    return [instead(word, form)]
