"""The verbs of an English sentence, found without a parser."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from subtrans.english.words import ADVERBS, ARTICLES, BE, DO, HAVE, MODALS, SUBJECT_PRONOUNS
from subtrans.support.word_sets import word_set

SUBJECTS = SUBJECT_PRONOUNS | word_set("who nobody everybody everyone somebody someone anybody anyone")
TENSES = {
    **dict.fromkeys(MODALS, "modal"),
    **dict.fromkeys(("will", "shall"), "future"),
    **dict.fromkeys(("do", "does"), "present"),
    "did": "past",
}
"""The auxiliaries that take a bare infinitive, with the tense that each gives it."""

ORDER_VERBS = word_set(
    """accept act add admit aim allow answer apologize ask attack avoid back be bear beat become begin begone behave
    behold believe bend beware bite blame blow book brace break breathe bring build burn buy call calm cancel
    carry catch change charge check cheer choose clean clear click climb close come concentrate confirm consider
    contact continue cook count cover cross crush cry cut dance decide defend deliver describe destroy die dig do
    drag draw dream dress drink drive drop duck eat end enjoy enter excuse explain face fall farewell fasten fear
    feed feel fetch fight figure fill find finish fire fix flee fly focus follow forget forgive free freeze fuck
    gather get gimme give go grab greet guard guess hand hang have head hear heed help hide hit hold hop hurry
    ignore imagine inform join jump keep kick kill kiss kneel knock lay lead lean learn leave lend let lie lift
    light listen live load lock log look lower make marry meet mind move name note notify obey observe offer open
    order pack pardon pass pay pick picture place play point pour pray prepare press pretend proceed promise
    protect prove provide pull push put quit raise reach read relax release remain remember remind remove repeat
    report rest retreat return ride ring rise roll run save say scream screw search see seek seize select send set
    settle shake share shoot show shut sign sing sit slay sleep slow smell smile spare speak spend spit spread
    stand start stay step stick stop strike suck suit surrender swear swim switch take talk taste teach tell think
    throw tie touch treat trust try turn type understand untie use visit wait wake walk warn wash watch wear wipe
    wish work worry write"""
)
"""Verbs that are common as imperatives."""
TRANSITIVE = ORDER_VERBS | word_set("bought brought gave heard love made offered owe saw sent showed taught told")
"""Verb forms after which "you" is an object."""
PASSIVE_PARTICIPLES = word_set(
    """beaten bitten bought brought caught chosen found forgiven given heard hit hurt kept left made paid put seen
    sent shot shown sold taken taught thrown told"""
)
"""Irregular past participles of verbs that take a person as their object."""

_REGULAR = word_set(
    """accept agree answer arrive ask believe burn call care carry change check clean close cook count cry dance decide
    deserve die dream enjoy escape exist explain fail finish fix follow guess happen hate help hope hurry join jump kill
    kiss laugh learn lie like listen live look love marry matter mind miss move need open own pick play pray promise
    protect pull push remember save seem show sign smell smoke start stay stop suppose survive talk touch trust try turn
    use wait walk want warn wash watch wish work worry"""
)
_IRREGULAR = """beat:beat:beaten become:became begin:began:begun bite:bit:bitten blow:blew:blown break:broke:broken
    bring:brought build:built buy:bought catch:caught choose:chose:chosen come:came:come cost:cost cut:cut do:did:done
    draw:drew:drawn drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought
    find:found fit:fit fly:flew:flown forget:forgot:forgotten forgive:forgave:forgiven get:got:gotten give:gave:given
    go:went:gone grow:grew:grown hang:hung have:had hear:heard hide:hid:hidden hit:hit hold:held hurt:hurt keep:kept
    know:knew:known lead:led leave:left lend:lent let:let lose:lost make:made mean:meant meet:met pay:paid put:put
    quit:quit read:read ride:rode:ridden ring:rang:rung run:ran:run say:said see:saw:seen sell:sold send:sent shoot:shot
    shut:shut sing:sang:sung sit:sat sleep:slept speak:spoke:spoken spend:spent stand:stood steal:stole:stolen
    swear:swore:sworn swim:swam:swum take:took:taken teach:taught tell:told think:thought throw:threw:thrown
    understand:understood wake:woke:woken wear:wore:worn win:won write:wrote:written"""
_PASTS = {lemma: forms for lemma, *forms in (entry.split(":") for entry in _IRREGULAR.split())}
_COMMON = _REGULAR | _PASTS.keys()
_NOT_VERBS = word_set(
    """to of in on at for with from by about as than that this these those there here and or but if because when what
    why how where me him her us them no yes now then again later soon today tomorrow tonight guys two first ok okay
    please sir some any anything something nothing everything one more much better too either up down out off back"""
)
_DOUBLES = re.compile(r"^[^aeiou]*[aeiou]([bdgmnpt])$|^(?:forge|qui)(t)$|^begi(n)$")


def _forms(lemma: str) -> dict[str, str]:
    stem = re.sub(r"(?<=[^aeiou])y$", "i", lemma)
    doubled = lemma + lemma[-1] * bool(_DOUBLES.match(lemma))
    pasts = _PASTS.get(lemma) or [(stem if stem != lemma else doubled).removesuffix("e") + "ed"]
    third = stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh", "o", "i")) else "s")
    gerund = re.sub(r"(?<!e)e$", "", re.sub("ie$", "y", doubled)) + "ing"
    third = "has" if lemma == "have" else third
    return {"do": lemma, "does": third, "did": pasts[0], "done": pasts[-1], "doing": gerund}


@cache
def _known() -> dict[str, dict[str, str]]:
    """The forms of the common verbs: "ate" gives `{"did": "eat"}`, keyed by the matching form of "do"."""
    known: dict[str, dict[str, str]] = defaultdict(dict)
    for lemma in sorted(_COMMON):
        for like, form in _forms(lemma).items():
            known[form][like] = lemma
    return dict(known)


def _guessed(word: str) -> dict[str, str]:
    """The same as an entry of `_known`, guessed from the ending of an unlisted verb: "regrets", "tempted"."""
    if word.endswith("ed") and len(word) > 4:
        stem = re.sub(r"([bdgmnpt])\1$", r"\1", re.sub("i$", "y", word[:-2]))
        has_e = stem == word[:-2] and re.search(r"(?:[cguvz]|[^s]s|[^aeiou][aiou][^aeiouwxy]|[^aeiourl]l)$", stem)
        return dict.fromkeys(("did", "done"), stem + "e" * bool(has_e))
    stems = (word[:-2], word[:-1], word[:-3] + "y") if word.endswith("s") and not word.endswith("ss") else ()
    fitting = [stem for stem in stems if len(stem) > 2 and stem[-1] != "i" and _forms(stem)["does"] == word]
    return {"does": fitting[-1]} if fitting else {}


@dataclass(frozen=True, slots=True)
class Verb:
    """The verb at `place`. Its `tense` is `present`, `past`, `future`, `modal`, or `open` in an order or after "to"."""

    place: int
    lemma: str
    tense: str
    subject: str = ""


def conjugate(verb: Verb, auxiliary: str) -> str:
    """The form of a verb that matches "do", "does" or "did": "eat", "eats" or "ate"."""
    return _forms(verb.lemma)[auxiliary]


def verbs(words: Sequence[str]) -> Iterator[Verb]:
    """The full verbs among lower-case words. An unlisted one is known by the auxiliary or the pronoun before it."""
    for place, word in enumerate(words):
        if not word.isalpha() or word in _NOT_VERBS | ADVERBS | SUBJECTS | ARTICLES | BE or _helps(words, place):
            continue
        before = [earlier for earlier in words[max(place - 6, 0) : place] if earlier not in ADVERBS]
        *_, third, second, first = ["", "", "", *before]
        subject = next((earlier for earlier in (first, second) if earlier in SUBJECTS), "")
        if first not in ARTICLES and (verb := _read(word, first, second, third)):
            yield Verb(place, *verb, subject)


def _read(word: str, first: str, second: str, third: str) -> tuple[str, str] | None:
    """A word's lemma and tense, from the words before it, nearest first."""
    known = _known().get(word, {})
    forms = known or _guessed(word)
    helper = second if first in SUBJECTS - {"who"} else first
    if helper in TENSES and (word in _COMMON or not (forms or word.endswith("ly"))):
        return word, "open" if helper == "do" and not SUBJECTS & {first, second} else TENSES[helper]
    if helper in HAVE | {"is"} and word == "got":
        return "have", "present"
    if helper in HAVE and "done" in forms:
        return forms["done"], "past"
    if helper in BE:
        return (known["doing"], "open") if "doing" in known else None
    if word in _COMMON and (first in ("", "to", "gonna", "wanna", "gotta", "please", "and") or not first.isalpha()):
        return word, "future" if first == "gonna" or second == "going" else "open"
    if word in _COMMON and (asked := next((w for w in (second, third) if w in TENSES), None)):
        return word, TENSES[asked]
    like = next((like for like in ("do", "does", "did") if like in forms), None)
    if like and (first in SUBJECTS or (known and first.isalpha() and first not in _NOT_VERBS)):
        return forms[like], TENSES[like]
    return None


def _helps(words: Sequence[str], place: int) -> bool:
    """Whether a word is an auxiliary here: the "have" of "I have seen it" or "I have to", not of "I have a car"."""
    word = words[place]
    following = [later for later in words[place + 1 : place + 5] if later not in ADVERBS]
    if word in HAVE:
        later = next((later for later in following if later not in SUBJECTS), "")
        is_participle = "done" in (_known().get(later) or _guessed(later))
        return later in ("to", "been", "got", "gotta", "yet") or is_participle
    if word == "let":
        return following[:1] == ["'s"]
    if word in DO:
        return not following or following[0] not in ARTICLES | word_set("it that this something anything")
    return word in TENSES or word in ("gonna", "wanna", "gotta") or (word == "going" and following[:1] == ["to"])
