"""Whether a clause says what its subject is, with a linking verb or by going on from a clause that has one."""

from itertools import takewhile

from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.morphology import CASES
from subtrans.grammar.pl.people import Subject
from subtrans.grammar.pl.phrases import PREPOSITIONS, modifies_noun, nouns
from subtrans.support.word_sets import word_set

COPULAS = word_set("być bywać zostać zostawać pozostać pozostawać")
REFLEXIVE_COPULAS = word_set("stać stawać czuć poczuć wydawać wydać zdawać okazać okazywać robić zrobić urodzić")
_POSTURES = word_set(
    """wrócić wracać przyjść przychodzić wyjść wychodzić odejść chodzić leżeć siedzieć stać spać zasnąć obudzić budzić
    umrzeć zginąć żyć wyglądać brzmieć skończyć wstać przybyć dotrzeć iść jechać przyjechać"""
)
_FILLERS = word_set("i a ale oraz lub albo ani czy nie za zbyt tak taki taka tylko też jak niż")
_CALLS = word_set("mój stary mały młody kochany ukochany drogi najdroższy miły piękny śliczny słodki przystojny")
_EXCLAMATIONS = word_set("dobra cholera prawda racja następny następna")
STATES = word_set("sam żywy martwy nagi pijany trzeźwy szczęśliwy smutny nieprzytomny ranny związany")
"""What a person, rather than a thing, is found or left as."""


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
        or (first.has("noun") and not first.has("ppas") and not first.is_form_of(STATES))
    ):
        return False
    others = [word for word in verb.clause.words if word is not verb and not word.has("adv")]
    if any(word.is_name or word.has("ppron3") for word in others):
        return False
    named = [noun for word in others for noun in nouns(word)]
    return not named or (first.is_form_of(STATES) and all(noun.has("m3") or noun.has("n") for noun in named))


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
