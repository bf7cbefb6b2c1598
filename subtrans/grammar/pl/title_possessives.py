"""Whether a formal title in the genitive (*pana*, *pani*, *państwa*) means "your", and which noun it belongs to."""

from subtrans.english import English
from subtrans.grammar.pl.address import TITLE_FORMS
from subtrans.grammar.pl.government import BEFALLING, DEPRIVING, EXPERIENCES, governed_case, takes_dative
from subtrans.grammar.pl.line import Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading, first_with
from subtrans.grammar.pl.phrases import (
    PREPOSITIONS,
    modifies_noun,
    nouns,
    phrase_after,
    preposition_before,
)
from subtrans.support.word_sets import word_set

_INTRANSITIVE = word_set(
    """być zostać stać leżeć wyglądać działać trwać brzmieć istnieć czekać zniknąć przyjechać odjechać przyjść
    znajdować podobać dziać kosztować należeć"""
)
_NEVER_OWNED = word_set("niczego nikogo czegoś kogoś tacy wszystkich obojga")
_TIMES = word_set("noc dzień wieczór ranek tydzień miesiąc rok lato zima")
_ENGLISH = {"dla": "for", "od": "from", "bez": "without"}


def owned_by(word: Word, source: English, may_be_subject: bool) -> Reading | None:
    """The noun that a title owns: *pani mąż* ("your husband"), but none in *Ma pani czas?* ("Have you time?")."""
    phrase = phrase_after(word)
    if not phrase:
        return _owned_before(word, source)
    if (word.next and word.next.is_name and source.lacks_your) or _owns_nothing(word, phrase, source):
        return None
    if preposition := preposition_before(word):
        return _owned_after(preposition, word, phrase, source)
    verb = word.clause.verb
    if may_be_subject and word.next and word.next.has("adjective", "nom") and not modifies_noun(word.next):
        return None
    if verb and verb.index < word.index and verb.is_form_of(BEFALLING | EXPERIENCES) and not source.only_your:
        return None
    if source.lacks_your and "you" in source.objects and word.lower != "pani" and verb and verb.index < word.index:
        return None
    if (
        word.previous
        and _is_plain_noun(word.previous)
        and source.says("your")
        and (owned := _in_case(phrase, ("gen",)))
    ):
        return owned
    if subject := _owned_subject(word, phrase, source):
        return subject
    return None if may_be_subject and not source.only_your else _owned_object(word, phrase, source)


def _owns_nothing(word: Word, phrase: list[Reading], source: English) -> bool:
    """Whether the words after a title only look like something owned: *czekam na pana całą noc* ("all night")."""
    if spelling(word.next) in _NEVER_OWNED:
        return True
    verbs = [other for other in word.preceding() if other.as_verb or other.has("inf")]
    preposition = preposition_before(word)
    if preposition is None:
        return any(verb.is_form_of(DEPRIVING) for verb in verbs) and "you" in source.objects
    if preposition == "z" and any(verb.lower.startswith(("rob", "zrob", "zrób")) for verb in verbs):
        return first_with(phrase, "inst") is None  # "to make a fool of you"
    if phrase[0].lemma in _TIMES and phrase[0].has("gen") and word.next is not None and word.next.has("adjective"):
        return "you" in source.objects
    english = _ENGLISH.get(preposition, "")
    return {source[at + 1] for at in source.indexes(english)} & {"you", "your"} == {"you"}


def _owned_before(word: Word, source: English) -> Reading | None:
    """The owned noun before the title, which only the English "your" can show: *za zdrowie pana* ("to your health")."""
    noun, verb = word.previous, word.clause.verb
    if verb and noun is verb and verb.is_form_of(word_set("być")) and (source.says("yours") or source.only_your):
        return _in_case([reading for other in verb.preceding() for reading in nouns(other)], ("nom",))
    if noun is None or not source.only_your or not _is_plain_noun(noun):
        return None
    if preposition := preposition_before(noun):
        return _in_case(nouns(noun), PREPOSITIONS[preposition])
    is_object = verb is not None and verb.index < noun.index and not verb.is_form_of(_INTRANSITIVE)
    return _in_case(nouns(noun), ("acc", *CASES) if is_object else CASES)


def _is_plain_noun(word: Word) -> bool:
    return bool(nouns(word)) and not (word.is_name or word.has("adjective") or word.has("adv") or word.has("dat"))


def _owned_subject(word: Word, phrase: list[Reading], source: English) -> Reading | None:
    """The owned noun as a subject: *Pani mąż dzwonił* ("Your husband called").

    After a transitive verb the noun is an object, and the title its subject: *Ma pani list* ("You have a letter").
    """
    verb = word.clause.verb
    is_sure = first_with(phrase, "nom") and not first_with(phrase, "acc") and not first_with(phrase, "gen")
    if verb is None and any(other.has("inf") for other in word.preceding()):
        return None
    is_likely = not source.lacks_your and (verb is None or word.index < verb.index or verb.is_form_of(_INTRANSITIVE))
    subject = _in_case(phrase, ("nom",)) if is_sure or is_likely else None
    return subject if subject and (verb is None or _is_subject_of(subject, verb)) else None


def _owned_object(word: Word, phrase: list[Reading], source: English) -> Reading | None:
    """The owned noun as an object: *Mam pani list* ("I have your letter").

    After a verb of giving, the title is the receiver instead: *Dam pani list* ("I'll give you a letter").
    """
    verb = word.clause.verb
    if verb and verb.is_form_of(word_set("być zostać")) and (role := _in_case(phrase, ("inst",))):
        return role
    if source.lacks_your and (word.lower != "państwa" or "you" in source.objects):
        return None
    if not source.text and word.lower == "pani" and verb and governed_case(word, ("gen", "dat")) == "dat":
        return None if takes_dative(word) else _in_case(phrase, ("acc",))
    return _in_case(phrase, (governed_case(word, ("gen", "acc")), *CASES[1:-1], "nom"))


def _owned_after(preposition: str, word: Word, phrase: list[Reading], source: English) -> Reading | None:
    """The owned noun after a preposition.

    Where the title could be the preposition's own object, the English decides.
    """
    cases = PREPOSITIONS[preposition]
    if preposition in ("z", "ze", "na"):
        cases = cases[::-1]
    owned = _in_case(phrase, cases)
    could_be_object = any(case in TITLE_FORMS[word.lower][1] for case in cases)
    if owned and could_be_object and source.lacks_your and first_with(phrase, "acc"):
        return None
    if cases == ("gen",) and source.lacks_your:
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
