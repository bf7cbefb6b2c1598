"""Adjectives and participles that describe the subject: *jestem zmęczona* ("I am tired")."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading, analyse, first_with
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
from subtrans.grammar.pl.phrases import PREPOSITIONS, follows_noun, modifies_noun, nouns, preposition_before
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

COPULAS = word_set("być bywać zostać zostawać pozostać pozostawać")
REFLEXIVE_COPULAS = word_set("stać stawać czuć poczuć wydawać wydać zdawać okazać okazywać robić zrobić urodzić")
_POSTURES = word_set(
    """wrócić wracać przyjść przychodzić wyjść wychodzić odejść chodzić leżeć siedzieć stać spać zasnąć obudzić budzić
    umrzeć zginąć żyć wyglądać brzmieć skończyć wstać przybyć dotrzeć iść jechać przyjechać"""
)
_NEVER = word_set("który czyj jakiś żaden każdy ów tamten swój ten tenże niejaki")
_TAKE_OBJECTS = word_set("winny dłużny wart warty")
_FRENZIED = word_set("szalony głupi opętać zaczarować zahipnotyzować zabić wryć oparzyć nowy nakręcić najęty nająć")
"""The states in idioms such as *biegłam jak szalona* ("I ran like mad")."""
_BOTH = {
    "obaj": "male",
    "obydwaj": "male",
    "oboje": "mixed",
    "obydwoje": "mixed",
    "obie": "female",
    "obydwie": "female",
}
_COUNTS = ("dwie dwaj dwoje", "trzy trzej troje", "cztery czterej czworo")
"""Two, three and four, each for women, for men and for a mixed group."""
_FILLERS = word_set("i a ale oraz lub albo ani czy nie za zbyt tak taki taka tylko też jak niż")
_CALLS = word_set("mój stary mały młody kochany ukochany drogi najdroższy miły piękny śliczny słodki przystojny")
_EXCLAMATIONS = word_set("dobra cholera prawda racja następny następna")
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
        if word.lower in _BOTH:
            yield from _both(word, subject)
        elif spelling(word.previous) in ("my", "wy") and (places := list(_count(word, subject))):
            yield from places
        elif reading := _predicate(word, subject, copular):
            yield agreeing(word, reading, subject)


def agreeing(word: Word, reading: Reading, subject: Subject, case: str = "nom") -> WordPlace:
    """An adjective that follows its subject's gender and number."""
    fits_both = reading.has("pl", "m1", "f")
    shows = Person(None if fits_both else gender_of(reading, subject.person), number_of(reading))
    return Place(word, subject.role, shows, partial(_reword, word, reading, case))


def is_copular(subject: Subject) -> bool:
    """Whether the clause says what its subject is or how it stands ("am", "feel", "came back"), or continues a list."""
    clause = subject.clause
    if clause.verb is None:
        return _lists_adjectives(clause) and _continues_copula(clause) if subject.shares else _is_bare(subject)
    return (
        has_copula(clause)
        or clause.verb.is_form_of(_POSTURES)
        or any(word.has("inf") and word.is_form_of(_POSTURES) for word in clause.words)
    )


def has_copula(clause: Clause) -> bool:
    """Whether a clause has a linking verb. *Być* ("be") is not one where it only forms another verb's future."""
    verbs = [word for word in clause.words if word.as_verb or word.has("inf")]
    if len(verbs) > 1 and clause.verb and clause.verb.has("bedzie"):
        verbs.remove(clause.verb)
    reflexive = any(word.lower == "się" for word in clause.words)
    return any(word.is_form_of(COPULAS) or (reflexive and word.is_form_of(REFLEXIVE_COPULAS)) for word in verbs)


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


def _is_bare(subject: Subject) -> bool:
    """Whether a subject has adjectives and no verb: *Ty pierwszy* ("You first")."""
    return subject.host is None and _lists_adjectives(subject.clause, but=subject.pronoun)


def _lists_adjectives(clause: Clause, but: Word | None = None) -> bool:
    for word in clause.words:
        if word.has("adjective", "nom"):
            return word.lower != "to" and not word.is_form_of(_CALLS)
        if not (word is but or word.lower in _FILLERS or word.has("adv") or word.has("part")):
            return False
    return False


def _continues_copula(clause: Clause) -> bool:
    """Whether a verbless clause goes on with the predicate before it: "I'm tired, hungry and angry", "I'm... ready"."""
    before = clause.before or clause.resumes
    if before is None:
        return not modifies_noun(clause.words[0])  # it stands before its subject
    if before.verb and before.verb.is_form_of(_POSTURES | COPULAS) and _is_aside(clause.words[0], before):
        return True
    breaks_off = before.words[-1] is before.verb and before.words[-1].comma_after is None
    if clause.resumes and not _describes_only(clause):
        return False
    if before.verb and _is_about_subject(clause, before.verb):
        return True
    if not breaks_off and not any(word.has("adjective", "nom") and word.lower != "to" for word in before.words):
        return False
    return has_copula(before) or before.verb.is_form_of(_POSTURES) if before.verb else _lists_adjectives(before)


def _is_about_subject(clause: Clause, verb: Word) -> bool:
    """Whether an adjective agrees with a past verb and has no noun to describe: *Wróciłem późno. Pijany.* ("Drunk")."""
    first = next(word for word in clause.words if word.has("adjective", "nom"))
    fits = verb.has("gendered") and first.has("adjective", "nom", verb.as_verb.pick("m1", "f") if verb.as_verb else "")
    if (
        not fits
        or first.lower in _EXCLAMATIONS
        or (first.has("noun") and not first.has("ppas") and not _is_same(first))
    ):
        return False
    others = (word for word in verb.clause.words if word is not verb and not word.has("adv"))
    return not any(nouns(word) or word.is_name or word.has("ppron3") for word in others)


def _describes_only(clause: Clause) -> bool:
    """Whether a sentence names nobody of its own and is no exclamation, such as *Dobra* ("OK") or *Świetny pomysł*."""
    if any(word.lower in _EXCLAMATIONS for word in clause.words):
        return False
    phrase = takewhile(lambda word: word.lower not in PREPOSITIONS and word.lower != "jak", clause.words)
    return not any(modifies_noun(word) or word.is_name or word.has("ppron3", "nom") for word in phrase)


def _is_aside(word: Word, before: Clause) -> bool:
    """Whether a participle after a comma fits no earlier noun: *Wróciłem do domu, zmęczony* ("I came home, tired")."""
    participles = [r.narrowed(CASES, ("nom", "acc")) for r in word.all("ppas", "nom") if word.comma_before]
    earlier = [noun for other in before.words for noun in nouns(other)]
    return bool(participles) and not any(reading.agrees(noun) for reading in participles for noun in earlier)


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
    if reading.lemma not in _TAKE_OBJECTS and modifies_noun(word):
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
    if spelling(word.previous) in ("jak", "niczym") and word.index > verb.index and reading.lemma in _FRENZIED:
        return True
    could_be_object = word.has("acc") or word.has("gen", "sg")
    if word.lower in ("wszyscy", "pierwsza"):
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
    return [instead(word, form)]


def _both(word: Word, subject: Subject) -> Iterator[WordPlace]:
    """ "Both" is *obaj* for two men, *obie* for two women and *oboje* for one of each. *Obie* may also be an object."""
    verb = subject.clause.verb
    gender = _BOTH[word.lower]
    if subject.person.number != "plural" or (_names_thing(word.next) and word.next is not subject.pronoun):
        return
    if gender == "female" and verb and (verb.has("m1") or (word.index > verb.index and not _is_intransitive(subject))):
        return
    shows = Person("female" if gender == "female" else "mixed", "plural")
    yield Place(word, subject.role, shows, partial(_reword_both, word))


def _names_thing(word: Word | None) -> bool:
    return word is not None and bool(nouns(word)) and not word.has("adjective", "nom", "pl")


def _is_intransitive(subject: Subject) -> bool:
    return is_copular(subject) or any(word.lower == "się" for word in subject.clause.words)


def _count(word: Word, subject: Subject) -> Iterator[WordPlace]:
    """The numeral in *wy dwie* ("you two", of women). Before a noun it counts something else."""
    if word.next and nouns(word.next):
        return
    for forms in (row.split() for row in _COUNTS if word.lower in row.split()):
        shows = Person("female" if word.lower == forms[0] else "mixed", "plural")
        yield Place(word, subject.role, shows, partial(_reword_count, word, forms))


def _reword_count(word: Word, forms: list[str], target: Person) -> Wordings:
    if target.number != "plural" or not target.gender or (target.gender == "female") == (word.lower == forms[0]):
        return []
    return [instead(word, forms[("female", "male", "mixed").index(target.gender)])]


def _reword_both(word: Word, target: Person) -> Wordings:
    if (target.gender == "female") == (_BOTH[word.lower] == "female"):
        return []
    return [instead(word, next(form for form, gender in _BOTH.items() if gender == target.gender))]
