""" "You" as an object, "your", and the polite vocative *proszę pana* ("sir")."""

from collections.abc import Iterator
from functools import partial

from subtrans.english import English
from subtrans.grammar.pl.address import PRONOUNS, TITLE_FORMS, UNSTRESSED, by_form, you
from subtrans.grammar.pl.conjunctions import CONJUNCTIONS
from subtrans.grammar.pl.copulas import has_copula
from subtrans.grammar.pl.government import governed_case, takes_dative
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import CASES, Reading, inflect
from subtrans.grammar.pl.people import Change, Wordings, WordPlace, drop_aside, instead
from subtrans.grammar.pl.phrases import modifies_noun, opens_call
from subtrans.grammar.pl.stress import is_stressed_object
from subtrans.grammar.pl.titles import Title
from subtrans.grammar.places import Person, Place
from subtrans.support.word_sets import word_set

_ONE = Person(None, "singular", "informal")
_FORMS = by_form(PRONOUNS) | {"cię": (_ONE, ("gen", "acc")), "ci": (_ONE, ("dat",))}
_POSSESSIVES = {
    "twój": _ONE,
    "wasz": Person(None, "plural", "informal"),
    "pański": Person("male", "singular", "formal"),
}
_HONOURS = word_set("wysokość królewski mość ekscelencja eminencja świątobliwość dostojność lordowski cesarski")
_THE_LORDS = word_set("anioł rok dzień wieczerza modlitwa męka")
_COURTESIES = word_set(
    """dziękuję dziękujemy przepraszam przepraszamy proszę prosimy życzę życzymy gratuluję gratulujemy witam witamy
    zapraszam zapraszamy obiecuję przysięgam zapewniam współczuję błagam słucham ostrzegam"""
)
_OFFERS = {"pomóc": word_set("mogę możemy jak"), "poznać": word_set("miło"), "służyć": word_set("mogę możemy")}
_NO_COMMA_AFTER = CONJUNCTIONS | word_set("no więc czy ależ tylko przecież to ja my on ona oni teraz tu")
_OWING = word_set("potrzebny winny wdzięczny znać bliski obojętny wierny posłuszny")
"""Adjectives that take a dative: *są ci potrzebni* ("you need them")."""


def pronoun_places(clause: Clause, source: English) -> Iterator[WordPlace]:
    """The forms of *ty* and *wy* (informal "you"), and the possessive adjectives."""
    for word in clause.words:
        if word.lower in _FORMS and not word.is_name:
            person, cases = _FORMS[word.lower]
            if not opens_call(word) and not _means_these(word, source):
                reword = partial(_reword_object, word, person, cases)
                yield Place(word, "addressee", person, reword, needs_gender=not _is_understood(word))
        elif word.lower[:3] in ("twó", "two", "twe", "twy", "twa", "twą", "was", "pań"):
            reading = next((r for r in word.all("adj") if r.lemma in _POSSESSIVES), None)
            if reading and not _is_honorific(word, reading):
                person = _POSSESSIVES[reading.lemma]
                reword = partial(_reword_possessive, word, person, reading)
                is_sure = person.is_formal and not source.states_gender and not source.says("lord", "master", "god")
                yield Place(word, "addressee", person, reword, needs_gender=True, is_surely_you=is_sure)


def title_places(title: Title) -> list[WordPlace]:
    """A call shows its gender and its formality in two places, since the core doubts any place that shows both."""
    if title.case != "call":
        return [_title_place(title)]
    parts = title.person._replace(gender=None), title.person._replace(formality=None)
    return [Place(title.word, "addressee", shows, partial(_reword_call, title.word)) for shows in parts]


def _title_place(title: Title) -> WordPlace:
    word, person = title.word, title.person
    if title.case == "extra":
        return Place(word, "addressee", person._replace(formality="informal"), lambda _: [[Change(word, "")]], True)
    if title.owns:
        return Place(word, "addressee", person, partial(_reword_possessive, word, person, title.owns))
    return Place(word, "addressee", person, partial(_reword_object, word, person, (title.case,)))


def _means_these(word: Word, source: English) -> bool:
    """Whether *ci* means "these", as in *ci ludzie* ("these people"), or is in an idiom, and is not "to you".

    The pronoun never opens a clause.
    """
    if word.lower != "ci":
        return False
    if spelling(word.next) in ("dopiero", "los") and word.clause.verb is None:
        return True
    if word.previous is None:
        return True
    if word.previous is word.clause.words[0] and word.previous.lower in ("a", "i", "ale"):
        return word.clause.verb is None or word.clause.verb.has("ter", "pl")
    after = word.clause.after
    if word.next is None:
        first = after.words[0].lower if after else ""
        return first == "którzy" or (first == "co" and word.clause.verb is None and not _is_told(word))
    verb = word.clause.verb
    is_owed = takes_dative(word) and not has_copula(word.clause)
    is_object = is_owed or "you" in source.objects or source.says("your") or not source
    men = word.next.has("nom", "pl", "m1") or (word.next.lower in ("z", "ze") and not is_object and verb is not None)
    if not men or (verb and not verb.has("ter", "pl")):
        return word.previous.lower == "wszyscy" and verb is None
    near = (*word.clause.words, *(word.clause.before.words if word.clause.before else ()))
    is_formal = any(other.lower in TITLE_FORMS or other.lower.startswith("pańs") for other in near)
    if (is_formal and not source.titled_names) or source.says("these", "those") or not source.says_you:
        return True
    if word.next.has("num") or word.next.lower in ("sami", "wszyscy") or word.previous.lower == "wszyscy":
        return not is_owed or "you" not in source.objects
    return not is_object and not word.next.is_form_of(_OWING)


def _is_told(word: Word) -> bool:
    return any(other.has("inf") or other.has("imps") for other in word.clause.words)


def _is_understood(word: Word) -> bool:
    """Whether the pronoun can be left out, which is polite to anyone: *dziękuję ci* ("thank you"), *dziękuję*."""
    before = spelling(word.previous)
    is_offer = any(before in _OFFERS.get(later.lower, ()) for later in word.following())
    return word.lower in ("ci", "cię") and (before in _COURTESIES or is_offer)


def _is_honorific(word: Word, reading: Reading) -> bool:
    """True of *Wasza Wysokość* ("Your Highness") and *Roku Pańskiego* ("in the year of our Lord")."""
    if reading.lemma == "pański":
        return word.previous is not None and word.previous.is_form_of(_THE_LORDS) and not modifies_noun(word)
    if reading.lemma != "wasz" or word.next is None:
        return False
    return word.next.is_form_of(_HONOURS) or (word.next.is_name and word.token.text.istitle())


def _reword_object(word: Word, shown: Person, cases: tuple[str, ...], target: Person) -> Wordings:
    if _addresses_alike(shown, target):
        return []
    if target.is_formal and not target.gender:
        return [[Change(word, "")]]
    case = governed_case(word, cases) if len(cases) > 1 else cases[0]
    form = you(target, case)
    if shown.is_formal and not target.is_formal and case == "dat" and _is_greeted(word):
        return [[Change(word, "")]]
    is_stressed = is_stressed_object(word, case)
    if target.is_formal or target.number == "plural" or case not in UNSTRESSED or is_stressed:
        if target.is_formal and not shown.is_formal and word.next and word.next.lower == "się" and not is_stressed:
            return [[Change(word, "się"), Change(word.next, form)], instead(word, form)]
        return [instead(word, form)]
    if word.previous and word.previous.lower == "się" and case == "dat":
        return [[Change(word.previous, "ci"), Change(word, "się")]]
    return [instead(word, UNSTRESSED[case])]


def _is_greeted(title: Word) -> bool:
    """Whether a title only ends a greeting, as in *Dzień dobry pani* ("Good morning to you"). A friend's has none."""
    return title.clause.verb is None and spelling(title.previous) in ("dobry", "wieczór", "widzenia", "dobranoc")


def _addresses_alike(shown: Person, target: Person) -> bool:
    same = (shown.formality, shown.number) == (target.formality, target.number)
    return same and (not shown.is_formal or shown.gender == target.gender)


def _reword_possessive(word: Word, shown: Person, owned: Reading, target: Person) -> Wordings:
    """ "Your" for another addressee. It is dropped where *pani* would stand twice, as "to you" and as "your"."""
    if _addresses_alike(shown, target):
        return []
    form = owned.pick(*CASES), owned.pick("sg", "pl"), owned.pick("m1", "m2", "m3", "f", "n")
    if not target.is_formal:
        return [instead(word, inflect("wasz" if target.number == "plural" else "twój:A", "adj", *form))]
    verb = word.clause.verb
    if verb and verb.has("sec") and not has_copula(word.clause) and _is_object_of(verb, word):
        preposition = instead(word.previous, "ze") if word.previous and word.previous.lower == "z" else []
        return [preposition + instead(word, inflect("swój", "adj", *form))]
    genitive = instead(word, you(target, "gen"))
    if you(target, "gen") == you(target, "dat") and spelling(word.previous) == "ci":
        return [[Change(word, "")]]
    if target != _POSSESSIVES["pański"]:
        return [genitive]
    adjective = instead(word, inflect("pański", "adj", *form))
    return [adjective, genitive]


def _is_object_of(verb: Word, possessive: Word) -> bool:
    """Whether the possessive is in this verb's object, and so must be *swój* ("one's own") in formal address.

    After an infinitive or a participle it may belong to another subject, and after "like" or "than" it is in one.
    """
    if spelling(possessive.previous) in ("jak", "niż") and possessive.has("nom"):
        return False
    return verb.index < possessive.index and not any(
        word.has("inf") or word.has("pact") or word.has("ppas") for word in possessive.preceding()
    )


def _reword_call(title: Word, target: Person) -> Wordings:
    """*Proszę pana* ("sir") has no informal counterpart, so it is dropped, with the commas that only it needed."""
    if target.is_formal:
        return [instead(title, you(target, "gen"))] if target.gender else []
    please = title.previous
    assert please is not None
    if please.opens_sentence and title.comma_after is None and title.next is None:
        return []
    if please.opens_sentence:
        return [drop_aside([please, title], forward=True)]
    before = please.clause.before if please.comma_before else None
    lead = before.words if before else list(please.preceding())
    changes = drop_aside([please, title], forward=False)
    after = please.clause.after
    is_subject = before is not None and before.verb is None and before.words[-1].has("noun", "nom")
    splits_clause = is_subject and after is not None and after.verb is after.words[0] and after.words[0].has("ter")
    if splits_clause or (lead and all(word.lower in _NO_COMMA_AFTER for word in lead)):
        changes += drop_aside([title], forward=True)
    return [changes]
