"""Telling *pan*, *pani* and *państwo* as formal "you" from "gentleman", "lady" and "state", and finding their case."""

from dataclasses import dataclass

from subtrans.english import English
from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.calls import RANKS, called
from subtrans.grammar.pl.government import governed_case
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.pl.people import gender_tag, number_tag
from subtrans.grammar.pl.phrases import is_coordinated, nouns, preposition_before
from subtrans.grammar.pl.title_possessives import owned_by
from subtrans.grammar.pl.title_subjects import agrees_with_verb, can_be_subject
from subtrans.grammar.places import Person
from subtrans.support.word_sets import word_set

_MASTERS = word_set("lord lords master masters mistress god owner owners")
_STRANGERS = word_set("lady ladies gentleman gentlemen woman women man men teacher")
_STATES = word_set("state states country countries nation nations government governments realm kingdom empire")
"""The English words, other than "you", that *pan*, *pani* and *państwo* may translate."""
_SET_PHRASES = word_set("młody młoda młodego młodej młodzi domu świata życia")
_NOT_ATTRIBUTES = word_set("sam jaki który taki czyj wszystek oba gotowy pewny wart winny")
_ADDRESSING = word_set("dziękować witać prosić przepraszać zapraszać życzyć przedstawiać przedstawić żegnać zapewniać")


@dataclass(frozen=True, slots=True)
class Title:
    """A title that means "you", in a `case`, which is `call` for *proszę pana* ("sir").

    A possessive has what it `owns`.
    """

    word: Word
    person: Person
    case: str
    owns: Reading | None = None


def find_titles(clause: Clause, source: English) -> list[Title]:
    titles: list[Title] = []
    for word in clause.words:
        if word.lower in TITLE_FORMS and _means_you(word, source):
            taken = any(title.case == "nom" for title in titles)
            title = _with_case(word, source, taken)
            if title and (title.person.gender != "mixed" or _is_not_the_state(title, source)):
                titles.append(title)
    return titles


def _means_you(word: Word, source: English) -> bool:
    if source and not source.says_you and (source.says(*_MASTERS) or source.says(*_STRANGERS)):
        return spelling(word.previous) in ("proszę", "niech") and not _has_apposition(word, source)
    if source.says(*_MASTERS) and (word.token.text.istitle() or not source.titled_names) and _is_lord(word, source):
        return False
    verb = word.clause.verb
    if is_coordinated(word) and verb and verb.has("ter"):
        return False
    if called(word.clause) or [other.lower for other in word.clause.words] in (["o", "panie"], ["o", "pani"]):
        return False
    return not (_has_apposition(word, source) or _has_attribute(word) or _is_predicate(word))


def _is_lord(word: Word, source: English) -> bool:
    """Whether *pan* is the master or God of the English: it has a capital, or the clause also has an informal "you"."""
    informal = any(other.has("sec") for other in word.clause.words)
    return informal or word.token.text.istitle() or source.only_your


def _has_apposition(word: Word, source: English) -> bool:
    """Whether a name or a rank follows, so that the title is not "you": *pan Nowak* ("Mr Nowak")."""
    following = word.next
    if following is None or following.lower in TITLE_FORMS:
        return False
    person, cases = TITLE_FORMS[word.lower]
    if following.lower in _SET_PHRASES and not preposition_before(word) and cases != ("gen", "acc"):
        return True
    if word.lower == "panie" and (following.has("voc", "sg", "m1") or following.is_name):
        return True
    if following.is_form_of(RANKS) and not following.is_name:
        fits = any(following.has(case, number_tag(person)) for case in cases)
        return following.has("nom") if person.gender == "female" else fits
    return following.is_name and _is_own_name(word, following, source)


def _is_own_name(title: Word, name: Word, source: English) -> bool:
    """Whether a name belongs to the title, judged by its case.

    *Zna pani Lee?* may be "Do you know Lee?" or "Does he know Mrs Lee?", and the English decides.
    """
    person, cases = TITLE_FORMS[title.lower]
    verb = title.clause.verb
    if person.number == "plural" or (verb is None and not any(word.has("inf") for word in title.clause.words)):
        return True
    if name.readings and not name.has("nom") and not any(name.has(case, gender_tag(person)) for case in cases):
        return False
    follows_verb = verb is not None and verb.index < title.index and agrees_with_verb(person, verb)
    return not (follows_verb and source.says_you and not source.titled_names)


def _has_attribute(word: Word) -> bool:
    """Whether an adjective makes the title a third person: *starsza pani* ("an old lady")."""
    previous = word.previous
    if previous is None or previous.is_form_of(_NOT_ATTRIBUTES) or previous.lower in ("to", "ci", "tym"):
        return spelling(previous) == "ci" and TITLE_FORMS[word.lower][0].number == "plural"
    if previous.lower == "tego" and word.lower == "pana":
        return True
    return any(adjective.agrees(noun) for adjective in previous.all("adjective") for noun in word.all("noun"))


def _is_predicate(word: Word) -> bool:
    """Whether the title is a noun after "be": *jestem panem swego losu* ("I am master of my fate")."""
    verb = word.clause.verb
    copula = verb is not None and verb.is_form_of(word_set("być zostać"))
    alone = not preposition_before(word) and not any(other.has("inf") for other in word.clause.words)
    return copula and alone and "inst" in TITLE_FORMS[word.lower][1]


def _is_not_the_state(title: Title, source: English) -> bool:
    """*Państwo* is "you", not "the state", with a plural verb, if the English says so, or after a courtesy."""
    verb = title.word.clause.verb
    if title.case == "nom" and verb:
        return True
    if source.text and (source.says(*_STATES) or source.says_you):
        return not source.says(*_STATES)
    after_noun = title.word.previous is not None and bool(nouns(title.word.previous))
    courteous = verb is not None and verb.has("pri") and (verb.is_form_of(_ADDRESSING) or title.case == "dat")
    return courteous or (title.owns is not None and not after_noun and not source.text)


def _with_case(word: Word, source: English, subject_taken: bool) -> Title | None:
    person, cases = TITLE_FORMS[word.lower]
    verb = word.clause.verb
    if spelling(word.previous) == "proszę" and "gen" in cases and _is_call(word):
        return Title(word, person, "call")
    may_be_subject = "nom" in cases and not subject_taken and not preposition_before(word) and can_be_subject(word)
    if "gen" in cases and (owned := owned_by(word, source, may_be_subject)):
        return Title(word, person, "gen", owned)
    if may_be_subject:
        return Title(word, person, "nom")
    oblique = tuple(case for case in cases if case != "nom")
    if not oblique or (not verb and len(word.clause.words) == 1 and "nom" in cases):
        return None
    if word.lower == "panie" and not (preposition_before(word) or (verb and verb.has("pri"))):
        return None
    return Title(word, person, governed_case(word, oblique))


def _is_call(word: Word) -> bool:
    """Whether *proszę pana* is "sir", and not "I ask you" as in *proszę pana o pomoc* ("I ask you for help")."""
    return word.next is None or (word.next.lower != "o" and word.next.clause is not word.clause)
