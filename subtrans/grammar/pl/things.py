"""The English "it", "they" and "one" in each gender, for the context to choose from: *weź go*, *weź ją* ("take it")."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from subtrans.english import English
from subtrans.english.words import HE, SHE
from subtrans.grammar.pl.clauses import detached_ending
from subtrans.grammar.pl.copulas import has_copula
from subtrans.grammar.pl.government import governed_case
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import CASES, GENDERS, Reading, inflect
from subtrans.grammar.pl.people import Change, instead
from subtrans.grammar.pl.phrases import follows_noun, modifies_noun, nouns, phrase_after, preposition_before
from subtrans.grammar.pl.predicates import adjective_form
from subtrans.grammar.pl.subjects import has_own_subject
from subtrans.grammar.pl.terms import GENDER_NAMES
from subtrans.grammar.protocol import Referent
from subtrans.support.word_sets import word_set

_GENDERS = {"sg": ("m3", "f", "n"), "pl": ("m1", "f")}
_POSSESSIVES = {"m3": "jego", "f": "jej", "n": "jego"}
_OBJECTS = {"to": {"m3": "go", "f": "ją", "n": "je"}, "tego": {"m3": "go", "f": "jej", "n": "go"}}
_SUBJECT_TO = {"m3": "", "f": "", "n": "to"}
_OTHER_SUBJECTS = word_set("to co coś nic wszystko pan pani państwo który która które którzy trzeba można")
_IMPERSONAL = word_set(
    "być padać iść pójść udać wydawać okazać wyglądać stać zacząć zrobić należeć chodzić zająć minąć"
)
_AMOUNTS = word_set("wiele więcej dużo mało mniej kilka ile tyle parę mnóstwo pełno")
_MOST_CLAUSES = 3
_ADVERBIAL = word_set(
    "to co coś nic wszystko kto ktoś nikt raz rano wieczór noc dzień jutro tydzień rok chwila czas pani"
)
_WOMEN = word_set("kobieta dziewczyna matka mama siostra córka żona babcia ciotka osoba")

Form = Callable[[str], str | None]
"""A word in a gender."""


def thing_variants(clauses: list[Clause], source: English) -> list[list[Change]]:
    """For each number, every word that stands for the thing in each gender; then each clause's words alone."""
    variants: list[list[Change]] = []
    for number, genders in _GENDERS.items():
        groups = [forms for forms in _groups(clauses, number, source) if forms]
        together = [pair for forms in groups for pair in forms]
        for forms in (together, *(groups if 1 < len(groups) <= _MOST_CLAUSES else ())):
            variants += ([c for word, form in forms for c in _changes(word, form(gender))] for gender in genders)
    return variants


def _changes(word: Word, text: str | None) -> list[Change]:
    return [Change(word, "")] if text == "" else instead(word, text)


def thing_pronouns(clauses: list[Clause], source: English) -> Iterator[Referent]:
    """The genders that each of those words can have as it is spelled. *To* ("this") has none."""
    for number, genders in _GENDERS.items():
        for word, form in (pair for forms in _groups(clauses, number, source) for pair in forms):
            yield Referent(frozenset(GENDER_NAMES[g] for g in genders if form(g) == word.lower), number == "pl")


def things_named(clauses: list[Clause]) -> Iterator[Referent]:
    """The common nouns. A plural is `masculine` for men and `feminine` for all else, as its pronoun is."""
    for word in (word for clause in clauses for word in clause.words):
        readings = [] if word.is_name else [noun for noun in nouns(word) if noun.lemma not in _ADVERBIAL]
        for number in _GENDERS:
            if genders := {g for noun in readings if noun.has(number) for g in noun.features & GENDERS}:
                shown = {gender if gender == "m1" or number == "sg" else "f" for gender in genders}
                person = genders == {"m1"} or any(noun.lemma in _WOMEN for noun in readings)
                is_oblique = any(preposition_before(near) for near in (word, *islice(word.preceding(), 1)))
                yield Referent(frozenset(map(GENDER_NAMES.__getitem__, shown)), number == "pl", person, is_oblique)


def _groups(clauses: list[Clause], number: str, source: English) -> Iterator[list[tuple[Word, Form]]]:
    """Each clause's words for things. One that agrees with an earlier noun of the line needs no context."""
    named: set[str] = set()
    for clause in clauses:
        forms = list(_forms(clause, number, source))
        shown = (word.features & GENDERS for word, _ in forms if word.lower != "to")
        yield [] if any(genders & named for genders in shown) else forms
        named.update(*(noun.features & GENDERS for word in clause.words for noun in nouns(word) if noun.has(number)))


def _forms(clause: Clause, number: str, source: English) -> Iterator[tuple[Word, Form]]:
    subject, *others = ("it", "its", "itself") if number == "sg" else ("they", "them")
    says_pronoun, says_one = source.says(subject, *others), source.stands_for_noun("one" if number == "sg" else "ones")
    says_subject = any(source[each.position] == subject for each in source.subjects)
    subject_to = _subject_to(clause) if says_subject and number == "sg" else None
    is_subject = bool(subject_to) or (says_subject and _is_about_thing(clause, number, source))
    for word in clause.words:
        form: Form | None = None
        if word is subject_to:
            form = _SUBJECT_TO.get
        elif word.lower == "tego" and says_pronoun and number == "sg" and not says_one:
            form = _OBJECTS["tego"].get if _is_object_to(word) else None
        elif word.has("ppron3", number) and says_pronoun:
            form = _pronoun(word, number, source) if is_subject or not word.has("ppron3", "nom") else None
        elif is_subject and word.as_verb and word.has("gendered", "ter", number):
            form = partial(word.as_verb.inflect, word.as_verb.pos, "ter", number)
        elif says_one or (is_subject and _describes_subject(word)):
            form = _adjective(word, number)
        elif says_pronoun and number == "sg" and _is_object_to(word):
            form = _OBJECTS[word.lower].get
        if form:
            yield word, form


def _subject_to(clause: Clause) -> Word | None:
    """The neuter *to* of *To było drogie* ("It was expensive"). Other genders drop it: *Była droga*."""
    words = [word for word in clause.words if word.lower not in ("a", "ale", "i", "czy", "nie") and not word.has("adv")]
    is_described = len(words) == 3 and words[2].has("adjective", "nom", "sg") and clause.after is None
    return words[0] if is_described and words[0].lower == "to" and words[1].lower in ("jest", "było") else None


def _describes_subject(word: Word) -> bool:
    """Whether a word is a predicate or "all" or "alone": *był zepsuty* ("it was broken")."""
    return (
        word.has("nom")
        and word.lower != "to"
        and (has_copula(word.clause) or word.is_form_of(word_set("sam wszystek")))
    )


def _is_persons(reading: Reading | None, source: English) -> bool:
    """Whether the English has a "he" or a "she" that the word may stand for."""
    if reading is None or not reading.has("sg"):
        return False
    return (reading.has("m1") and source.says(*HE)) or (reading.has("f") and source.says(*SHE))


def _pronoun(word: Word, number: str, source: English) -> Form | None:
    """A third-person pronoun in each gender.

    *Mu* ("to him") is nearly always a person, and *nie* is "not" except after a preposition.
    """
    preposition = preposition_before(word)
    readings = word.all("ppron3", number)
    if word.lower == "mu" or (word.lower == "nie" and not preposition) or _is_persons(readings[0], source):
        return None
    if word.lower == "ich" and any(other.is_form_of(_AMOUNTS) for other in word.clause.words):
        return None
    if word.lower in ("jego", "jej") and (preposition or (phrase_after(word) and source.says("its"))):
        return _POSSESSIVES.get
    if word.lower == "ich" and (preposition or (phrase_after(word) and source.says("their")) or _owns(word)):
        return None
    case = governed_case(word, tuple(case for case in CASES if any(reading.has(case) for reading in readings)))
    stress = () if case == "nom" else ("praep", "akc") if preposition else ("npraep", "nakc")
    return partial(inflect, "on:S", case, number, *stress)


def _owns(word: Word) -> bool:
    """Whether *ich* is "their", not "them", because the noun after it is the verb's object."""
    return any(noun.has("acc") for noun in phrase_after(word))


def _is_about_thing(clause: Clause, number: str, source: English) -> bool:
    """Whether a third-person verb's subject is a thing, as a pronoun or unspoken: *była zepsuta* ("it was broken")."""
    verb = clause.verb
    if verb is None or not verb.has("ter", number) or any(map(detached_ending, clause.words)):
        return False
    if has_copula(clause) and any(word.has("noun", "inst", "m1") for word in clause.words):
        return False
    if pronoun := next(filter(None, (word.reading("ppron3", "nom", number) for word in clause.words)), None):
        return not _is_persons(pronoun, source)
    if verb.has("gendered") and _is_persons(verb.as_verb, source):
        return False
    return not (has_own_subject(clause) or _may_have_subject(verb, number) or _is_impersonal(verb))


def _may_have_subject(verb: Word, number: str) -> bool:
    """Whether some noun or pronoun could be the verb's subject: *padał śnieg* ("snow fell")."""
    genders = verb.features & GENDERS or GENDERS
    words = [word for word in verb.clause.words if not preposition_before(word) and not word.has("adjective", "nom")]
    agrees = any(noun.has("nom", number) and noun.features & genders for word in words for noun in nouns(word))
    return agrees or any(word.lower in _OTHER_SUBJECTS for word in verb.clause.words)


def _is_impersonal(verb: Word) -> bool:
    """Whether the English "it" stands for nothing: *padało* ("it rained")."""
    is_described = any(word.has("adjective", "nom", "n") for word in verb.clause.words)
    return verb.has("n", "sg") and verb.is_form_of(_IMPERSONAL) and not is_described


def _adjective(word: Word, number: str) -> Form | None:
    """An adjective with no noun: *ten czerwony* ("the red one")."""
    readings = [reading for reading in word.all("adjective", number) if reading.lemma != "który" or word.opens_sentence]
    if not readings or word.lower in ("ci", "ma") or modifies_noun(word) or follows_noun(word):
        return None
    if word.lower == "to" and word.next and not word.next.has("adjective", "n", "sg"):
        return None
    verb = word.clause.verb
    cases = tuple(case for case in CASES[:-1] if any(reading.has(case) for reading in readings))
    is_nominative = "nom" in cases and not preposition_before(word) and (verb is None or verb.has("ter"))
    case = "nom" if is_nominative else governed_case(word, tuple(c for c in cases if c != "nom") or cases)
    reading = next((reading for reading in readings if reading.has(case)), readings[0])
    return None if case == "inst" and not preposition_before(word) else partial(adjective_form, reading, case, number)


def _is_object_to(word: Word) -> bool:
    """Whether *to* is "it" as a plain object: *weź to* ("take it"). What is done, said or known stays *to*."""
    clause = word.clause
    if word.lower not in _OBJECTS or preposition_before(word) or modifies_noun(word):
        return False
    if spelling(word.next) in ("wszystko", "wszystkiego", "samo", "samego") or word.comma_after:
        return False
    is_abstract = any(
        other.is_form_of(word_set("robić zrobić mówić powiedzieć wiedzieć rozumieć")) for other in clause.words
    )
    follows_verb = clause.verb is not None and clause.verb.index < word.index and not clause.verb.has("ter")
    return follows_verb and not has_copula(clause) and not is_abstract
