"""Telling *pan*, *pani* and *państwo* as formal "you" from "gentleman", "lady" and "state", and finding their case."""

from dataclasses import dataclass

from subtrans.english import English
from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.calls import RANKS, called
from subtrans.grammar.pl.conjunctions import COORDINATORS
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
_YOUR = word_set("twój wasz")
_DEGREES = word_set("dr prof inż mec mgr red")
_ADDRESSING = word_set("dziękować witać prosić przepraszać zapraszać życzyć przedstawiać przedstawić żegnać zapewniać")


@dataclass(frozen=True, slots=True)
class Title:
    """A title that means "you", in a `case`. A possessive has what it `owns`.

    The case is `call` for *proszę pana* ("sir"), and `extra` beside an informal verb: *wiecie panowie* ("you know").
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
    return [title for title in titles if not _is_someone_else(title, titles, source)]


def _is_someone_else(title: Title, titles: list[Title], source: English) -> bool:
    """Whether another "you" in the clause makes a title a third person: *podaj pani krzesło* ("give her a chair").

    The object of one's own verb would be *siebie* or *sobie* ("oneself").
    """
    clause = title.word.clause
    if title.case in ("call", "extra") or (title.case == "nom" and clause.verb and clause.verb.has("sec")):
        return False
    has_informal = any(map(_is_informal, clause.words))
    if has_informal and not source:
        return True
    if title.case == "nom" or title.owns:
        return False
    subject = next((other for other in titles if other.case == "nom"), None)
    if subject and subject.person != title.person:
        return source.has_you_as_subject or not source.says_you
    is_request = clause.verb is not None and clause.verb.lower == "proszę" and not preposition_before(title.word)
    infinitives = [word for word in clause.words if word.has("inf")]
    if is_request and len(infinitives) == 1 and infinitives[0].index < title.word.index:
        return "you" not in source.objects
    return clause.verb is not None and clause.verb.has("sec") and "you" not in source.objects


def _is_informal(word: Word) -> bool:
    is_pronoun = word.has("ppron12", "sec") and word.lower != "ci"
    return is_pronoun or word.is_form_of(_YOUR) or (word.as_verb is not None and word.has("sec"))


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
    return not (
        _has_apposition(word, source) or _has_attribute(word) or _is_predicate(word, source) or _is_paired(word, source)
    )


def _is_paired(word: Word, source: English) -> bool:
    """Whether two titles share a name, as in *pan i pani Nowak* ("Mr and Mrs Nowak")."""
    second = word.next.next if word.next and word.next.lower in (*COORDINATORS, "czy") else None
    if second is None or second.lower not in TITLE_FORMS or second.next is None or not second.next.is_name:
        return False
    return not source.says_you or any(
        source[at + 1] in ("and", "or") or source[at + 2] in ("and", "or") for at in source.indexes("mr", "mrs")
    )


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
        return not (source.says_you and source.says("young"))
    if following.lower in _DEGREES or (following.lower[:4] == "młod" and source.says("groom", "bridegroom", "bride")):
        return True
    if word.lower == "panie" and (following.has("noun", "voc", "sg", "m1") or following.is_name):
        return True
    if following.is_form_of(RANKS) and not following.is_name:
        fits = any(following.has(case, number_tag(person)) for case in cases)
        return following.has("nom") if person.gender == "female" else fits
    is_named = following.is_name or any(
        following.lower.startswith(name[:5]) for name in source.titled_names if name[3:]
    )
    return is_named and _is_own_name(word, following, source)


def _is_own_name(title: Word, name: Word, source: English) -> bool:
    """Whether a name belongs to the title, judged by its case.

    *Zna pani Lee?* may be "Do you know Lee?" or "Does he know Mrs Lee?", and the English decides.
    """
    person, cases = TITLE_FORMS[title.lower]
    verb = title.clause.verb
    if verb is None and not any(word.has("inf") for word in title.clause.words):
        return True
    if name.readings and not name.has("nom") and not any(name.has(case, gender_tag(person)) for case in cases):
        return False
    follows_verb = verb is not None and verb.index < title.index and agrees_with_verb(person, verb)
    is_declined = any(name.lower.startswith(english) and name.lower != english for english in source.titled_names)
    is_titled = bool(source.titled_names) or source.says("mr", "mrs", "ms")
    if "nom" not in cases and name.has("nom") and not is_titled and "you" in source.objects:
        return False  # *Czy rozmawiał z panem Tom?* ("Did Tom talk to you?")
    return not (follows_verb and source.says_you and (not is_titled or (is_declined and cases == ("nom",))))


def _has_attribute(word: Word) -> bool:
    """Whether an adjective makes the title a third person: *starsza pani* ("an old lady")."""
    previous = word.previous
    if previous is None or previous.is_form_of(_NOT_ATTRIBUTES) or previous.lower in ("to", "ci", "tym"):
        return spelling(previous) == "ci" and TITLE_FORMS[word.lower][0].number == "plural"
    if previous.lower == "tego" and word.lower == "pana":
        return True
    if spelling(previous.previous) in ("jak", "jaki", "jaka") and word.next and word.next.is_form_of(word_set("być")):
        return False  # *jak wysoki pan jest* ("how tall you are")
    return any(adjective.agrees(noun) for adjective in previous.all("adjective") for noun in word.all("noun"))


def _is_predicate(word: Word, source: English) -> bool:
    """Whether the title is a noun after "be": *jestem panem swego losu* ("I am master of my fate")."""
    verb = word.clause.verb
    copula = verb is not None and verb.is_form_of(word_set("być zostać"))
    has_deed = any(other.has("inf") or (other.as_verb and other is not verb) for other in word.clause.words)
    is_supposed = any(source[at - 2] == "i" and source[at - 1] in ("were", "was") for at in source.indexes("you"))
    alone = not preposition_before(word) and not has_deed and not is_supposed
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
    if verb and verb.has("sec", number_tag(person)) and word.lower in _plain_titles(source):
        return Title(word, person, "extra") if spelling(word.previous) not in ("jak", "niż") else None
    if word.lower == "panowie" and spelling(word.previous) in ("wam", "was", "wami") and word.next is None:
        return Title(word, person, "extra")
    is_free = "nom" in cases and not subject_taken and not preposition_before(word)
    may_be_subject = is_free and can_be_subject(word, source)
    if "gen" in cases and (owned := owned_by(word, source, may_be_subject)):
        return Title(word, person, "gen", owned)
    if may_be_subject:
        return Title(word, person, "nom")
    oblique = tuple(case for case in cases if case != "nom")
    if not oblique or (not verb and len(word.clause.words) == 1 and "nom" in cases):
        return None
    if word.lower == "panie" and not (preposition_before(word) or _is_ladies(word, source)):
        return None
    return Title(word, person, governed_case(word, oblique))


def _plain_titles(source: English) -> tuple[str, ...]:
    """The titles that can be nothing but a subject or a vocative."""
    return ("pan", "panowie", "panie") if source.addresses_women else ("pan", "panowie")


def _is_ladies(word: Word, source: English) -> bool:
    """Whether *panie* is an object, "you ladies", and not the vocative "sir" with its comma missing."""
    verb = word.clause.verb
    if verb and verb.has("pri"):
        return True
    is_inside = word.previous is not None and word.next is not None and source.says("you")
    return (is_inside or (len(word.clause.words) > 1 and "you" in source.objects)) and not source.titles_called


def _is_call(word: Word) -> bool:
    """Whether *proszę pana* is "sir", and not "I ask you" as in *proszę pana o pomoc* ("I ask you for help")."""
    please, after = word.previous, word.clause.after
    if please is None or spelling(please.previous) == "nie" or spelling(word.next) == "o":
        return False
    if after and after.words[0].lower.startswith(("żeby", "aby")) and after.verb:
        return False
    if word.next is None or word.next.clause is not word.clause:
        return True
    return word.next.lower in ("to", "ja", "tu", "on", "ona", "my", "czy", "co", "gdzie", "nie", "tam")
