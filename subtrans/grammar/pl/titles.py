"""Telling *pan*, *pani* and *państwo* as "you" from the gentleman, the lady and the state, and finding their case."""

from dataclasses import dataclass

from subtrans.grammar.pl.address import TITLES, by_form
from subtrans.grammar.pl.government import EXPERIENCES, governed_case, takes_dative
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading, first_with, table
from subtrans.grammar.pl.people import Person
from subtrans.grammar.pl.phrases import (
    PREPOSITIONS,
    is_coordinated,
    modifies_noun,
    nouns,
    phrase_after,
    preposition_before,
)
from subtrans.grammar.pl.source import Source

FORMS = by_form(TITLES)

_RANKS = table(
    """doktor profesor prezydent prezes dyrektor minister kapitan porucznik sierżant generał pułkownik major inspektor
    komisarz detektyw sędzia mecenas senator burmistrz kierownik inżynier ambasador premier prokurator oficer szeryf
    gubernator poseł redaktor komendant przewodniczący przewodnicząca hrabia hrabina bóg władza agent admirał"""
)
_SET_PHRASES = table("młody młoda młodego młodej młodzi domu świata życia")
_NOT_ATTRIBUTES = table("sam jaki który taki czyj wszystek oba gotowy pewny wart winny")
_INTRANSITIVE = table(
    """być zostać stać leżeć wyglądać działać trwać brzmieć istnieć czekać zniknąć przyjechać odjechać przyjść
    znajdować podobać dziać kosztować należeć"""
)
_ADDRESSING = table("dziękować witać prosić przepraszać zapraszać życzyć przedstawiać przedstawić żegnać zapewniać")
_GROUPS_CALLED = {
    "panowie": "male",
    "drogie panie": "female",
    "panie i panowie": "mixed",
    "szanowni państwo": "mixed",
    "drodzy państwo": "mixed",
}
_AFFECTING = table("przeszkadzać odpowiadać pomóc pomagać służyć przypominać")
_PRONOUN_SUBJECTS = table("on ona ono oni one ktoś kto nikt każdy ja ty my wy")


@dataclass(frozen=True, slots=True)
class Title:
    """A title that means "you", in a `case`; `call` is *proszę pana*. A possessive has what it `owns`."""

    word: Word
    person: Person
    case: str
    owns: Reading | None = None


def find_titles(clause: Clause, source: Source) -> list[Title]:
    titles: list[Title] = []
    for word in clause.words:
        if word.lower in FORMS and _means_you(word, source):
            taken = any(title.case == "nom" for title in titles)
            title = _with_case(word, source, taken)
            if title and (title.person.gender != "mixed" or _is_not_the_state(title, source)):
                titles.append(title)
    return titles


def called(clause: Clause) -> Person | None:
    """Whom a clause calls by title: *panie Nowak*, *pani doktor*, *panowie*. The English has it too, so it stays."""
    first, *rest = clause.words
    if clause.verb:
        return None
    if gender := _GROUPS_CALLED.get(" ".join(word.lower for word in clause.words)):
        return Person(gender, "plural")
    if first.lower in ("panie", "pani") and rest and all(map(_is_name_or_rank, rest)):
        return Person("male" if first.lower == "panie" else "female", "singular")
    return None


def agrees_with_verb(person: Person, verb: Word | None) -> bool:
    """Whether a verb is in the third person and could have this title as its subject."""
    if verb is None or not verb.has("ter", person.number_tag):
        return False
    return all(word.has(person.gender_tag) for word in verb.clause.words if word.as_verb and word.has("gendered"))


def _is_name_or_rank(word: Word) -> bool:
    return word.is_name or word.is_form_of(_RANKS)


def _means_you(word: Word, source: Source) -> bool:
    if source.lacks_you and (source.says_master or source.says_stranger):
        return spelling(word.previous) in ("proszę", "niech") and not _has_apposition(word, source)
    if source.says_master and (word.token.text.istitle() or not source.names_with_title) and _is_lord(word, source):
        return False
    verb = word.clause.verb
    if is_coordinated(word) and verb and verb.has("ter"):
        return False
    if called(word.clause) or [other.lower for other in word.clause.words] in (["o", "panie"], ["o", "pani"]):
        return False
    return not (_has_apposition(word, source) or _has_attribute(word) or _is_predicate(word))


def _is_lord(word: Word, source: Source) -> bool:
    """Where the English speaks of a master or of God, *Pan* and a *pan* beside *ty* are that master."""
    informal = any(other.has("sec") for other in word.clause.words)
    return informal or word.token.text.istitle() or source.only_your


def _has_apposition(word: Word, source: Source) -> bool:
    """*Pan Nowak* and *pani doktor* are talked about or called; in *Zna pan Nowaka?* the name is an object."""
    following = word.next
    if following is None or following.lower in FORMS:
        return False
    person, cases = FORMS[word.lower]
    if following.lower in _SET_PHRASES and not preposition_before(word) and cases != ("gen", "acc"):
        return True
    if word.lower == "panie" and (following.has("voc", "sg", "m1") or following.is_name):
        return True
    if following.is_form_of(_RANKS) and not following.is_name:
        fits = any(following.has(case, person.number_tag) for case in cases)
        return following.has("nom") if person.gender == "female" else fits
    return following.is_name and _is_own_name(word, following, source)


def _is_own_name(title: Word, name: Word, source: Source) -> bool:
    """A name in the title's case, or one that shows none. The English settles *Zna pani Lee?*"""
    person, cases = FORMS[title.lower]
    verb = title.clause.verb
    if person.number == "plural" or (verb is None and not any(word.has("inf") for word in title.clause.words)):
        return True
    if name.readings and not name.has("nom") and not any(name.has(case, person.gender_tag) for case in cases):
        return False
    follows_verb = verb is not None and verb.index < title.index and agrees_with_verb(person, verb)
    return not (follows_verb and source.says_you and not source.names_with_title)


def _has_attribute(word: Word) -> bool:
    """*Ten pan*, *starsza pani*, *mój pan*; but in *ta pani torebka* the adjective is the bag's."""
    previous = word.previous
    if previous is None or previous.is_form_of(_NOT_ATTRIBUTES) or previous.lower in ("to", "ci", "tym"):
        return spelling(previous) == "ci" and FORMS[word.lower][0].number == "plural"
    if previous.lower == "tego" and word.lower == "pana":
        return True
    return any(adjective.agrees(noun) for adjective in previous.all("adjective") for noun in word.all("noun"))


def _is_predicate(word: Word) -> bool:
    """*Jestem panem swego losu.*"""
    verb = word.clause.verb
    copula = verb is not None and verb.is_form_of(table("być zostać"))
    alone = not preposition_before(word) and not any(other.has("inf") for other in word.clause.words)
    return copula and alone and "inst" in FORMS[word.lower][1]


def _is_not_the_state(title: Title, source: Source) -> bool:
    """*Państwo* is "you" with a plural verb, where the English says so, or after *dziękuję* and the like."""
    verb = title.word.clause.verb
    if title.case == "nom" and verb:
        return True
    if source.text and (source.says_state or source.says_you):
        return not source.says_state
    after_noun = title.word.previous is not None and bool(nouns(title.word.previous))
    courteous = verb is not None and verb.has("pri") and (verb.is_form_of(_ADDRESSING) or title.case == "dat")
    return courteous or (title.owns is not None and not after_noun and not source.text)


def _with_case(word: Word, source: Source, subject_taken: bool) -> Title | None:
    person, cases = FORMS[word.lower]
    verb = word.clause.verb
    if spelling(word.previous) == "proszę" and "gen" in cases and _is_call(word):
        return Title(word, person, "call")
    may_be_subject = "nom" in cases and not subject_taken and not preposition_before(word) and _may_be_subject(word)
    if "gen" in cases and (owned := _owned(word, source, may_be_subject)):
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
    """*Tak, proszę pana*, unlike *Proszę pana o pomoc*."""
    return word.next is None or (word.next.lower != "o" and word.next.clause is not word.clause)


def _may_be_subject(word: Word) -> bool:
    person, cases = FORMS[word.lower]
    verb = word.clause.verb
    if spelling(word.previous) in ("niż", "jak") and word.next is None:
        return True
    if verb is None:
        return _stands_without_verb(word)
    if word.lower == "państwo" and verb.has("sec", "pl"):
        return True
    if is_coordinated(word):
        return True
    if not agrees_with_verb(person, verb):
        return False
    if len(cases) == 1:
        return True
    return not verb.is_form_of(EXPERIENCES) and not _is_impersonal(verb) and not _has_other_subject(word)


def _stands_without_verb(word: Word) -> bool:
    """*A pan?*, *To pani?*, *Pan pierwszy*. A lone *panowie* or *pani* calls, and *Miło panią…* is an object."""
    others = [other for other in word.clause.words if other is not word]
    if word.lower == "pan":
        return True
    if word.lower == "panie" or not others or any(other.lower in FORMS for other in others):
        return False
    return not any(other.has("inf") or other.has("imps") or nouns(other) or _is_feeling(other) for other in others)


def _is_feeling(word: Word) -> bool:
    return word.lower in ("wolno", "zimno", "ciepło", "wygodnie", "lepiej", "trzeba", "dobrze", "niedobrze", "dzięki")


def _is_impersonal(verb: Word) -> bool:
    """*Wydaje się pani, że…*, *Nic pani nie jest*, *O co pani chodzi?*"""
    lowers = {word.lower for word in verb.clause.words}
    if verb.has("praet"):
        return False
    if verb.is_form_of(table("wydawać zdawać udać udawać stać należeć")) and "się" in lowers:
        return not any(word.has("adjective", "nom", "f") or word.has("inst") for word in verb.clause.words)
    if verb.is_form_of(_AFFECTING):
        return any(word.lower in ("to", "co", "coś") for word in verb.preceding())
    if verb.is_form_of(table("pasować")):
        return "do" not in lowers
    if verb.is_form_of(table("chodzić")):
        return "o" in lowers
    feels = any(map(_is_feeling, verb.clause.words)) or not lowers.isdisjoint(("nic", "co", "coś"))
    return verb.lower in ("jest", "będzie") and feels and len(lowers) <= 5 and not _has_second_verb(verb)


def _has_second_verb(verb: Word) -> bool:
    return any(word is not verb and (word.as_verb or word.has("inf")) for word in verb.clause.words)


def _has_other_subject(title: Word) -> bool:
    """*On pani pomoże*, *Lekarz pani powie*, *To pani pomoże*: a word that can only be a nominative."""
    verb = title.clause.verb
    for word in title.clause.words:
        if word is title or word is verb or spelling(word.previous) in (*PREPOSITIONS, "jak", "niż", "jako"):
            continue
        if word.lower in _PRONOUN_SUBJECTS:
            return True
        readings = nouns(word)
        if word.previous is title or word.has("adjective") or word.has("adv") or word.has("part"):
            continue
        if readings and all(reading.has("nom") and not reading.has("acc") for reading in readings):
            return True
        if word.is_name and word.index < title.index and verb and word.index < verb.index:
            return True
    return False


def _owned(word: Word, source: Source, may_be_subject: bool) -> Reading | None:
    """What *pana* or *pani* is the possessive of: *pani mąż*, *w pana domu*; not *Ma pani czas?*"""
    phrase = phrase_after(word)
    if not phrase or (word.next and word.next.is_name and source.lacks_your):
        return None
    if preposition := preposition_before(word):
        return _owned_after(preposition, word, phrase, source)
    verb = word.clause.verb
    if may_be_subject and word.next and word.next.has("adjective", "nom") and not modifies_noun(word.next):
        return None
    surely_subject = first_with(phrase, "nom") and not first_with(phrase, "acc") and not first_with(phrase, "gen")
    leads = verb is None or word.index < verb.index or verb.is_form_of(_INTRANSITIVE)
    as_subject = _in_case(phrase, ("nom",)) if leads or surely_subject else None
    if as_subject and (verb is None or _is_subject_of(as_subject, verb)) and (surely_subject or not source.lacks_your):
        return as_subject
    if may_be_subject and not source.only_your:
        return None
    if verb and verb.is_form_of(table("być zostać")) and (role := _in_case(phrase, ("inst",))):
        return role
    if source.lacks_your and word.lower != "państwa":
        return None
    if not source.text and word.lower == "pani" and verb and governed_case(word, ("gen", "dat")) == "dat":
        return _in_case(phrase, ("acc",)) if not takes_dative(word) else None
    return _in_case(phrase, (governed_case(word, ("gen", "acc")), *CASES[1:-1], "nom"))


def _owned_after(preposition: str, word: Word, phrase: list[Reading], source: Source) -> Reading | None:
    """*W pana domu* has to be a possessive; *do pana pytania* may be, and the English tells."""
    cases = PREPOSITIONS[preposition]
    if preposition in ("z", "ze", "na"):
        cases = cases[::-1]
    owned = _in_case(phrase, cases)
    could_be_object = any(case in FORMS[word.lower][1] for case in cases)
    if owned and could_be_object and source.lacks_your and first_with(phrase, "acc"):
        return None
    return owned


def _is_subject_of(noun: Reading, verb: Word) -> bool:
    reading = verb.as_verb
    if reading is None or not reading.has("ter", noun.pick("sg", "pl")):
        return False
    return not reading.has("gendered") or reading.has(noun.pick("m1", "m2", "m3", "f", "n"))


def _in_case(phrase: list[Reading], cases: tuple[str, ...]) -> Reading | None:
    """The phrase in the first of these cases that it can be in, with that case alone."""
    for case in cases:
        if reading := first_with(phrase, case):
            return reading.narrowed(CASES, {case})
    return None
