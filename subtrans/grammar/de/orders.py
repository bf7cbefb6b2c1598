"""Imperatives, which can be spelled like questions, statements or nouns: *Frage* is "ask" or "question"."""

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.lexicon import INTRODUCERS, NOMINATIVES, OBJECT_PRONOUNS, OPENERS_OF_PHRASES, PARTICLES
from subtrans.grammar.de.pronouns import Address, split_possessive
from subtrans.grammar.de.subjects import Subject
from subtrans.grammar.de.uses import Order
from subtrans.grammar.de.verbs import Verb
from subtrans.support.word_sets import word_set

_LEAD_INS = word_set("bitte also dann jetzt nun so ja nein ach oh hey he na okay ok los deshalb danach zuerst")
_NEVER_ORDERED = verbs.MODALS | word_set("wissen brauchen kennen meinen heißen scheinen klingen gehören verdienen")
# Verbs that mostly state something, with the English orders that they translate when they do not.
_RARELY_ORDERED = {
    "haben": word_set("have be worry fear enjoy take"),
    "werden": word_set("get become be grow"),
    "bekommen": word_set("get"),
    "kriegen": word_set("get"),
    "erhalten": word_set("get"),
    "verstehen": word_set("understand get"),
    "sehen": word_set("look see watch check make take behold"),
    "finden": word_set("find figure get"),
    "sterben": word_set("die"),
    "verlieren": word_set("lose waste"),
}
_WISHED = word_set("angst geduld mitleid erbarmen vertrauen spaß dank mut nachsicht verständnis schönen schöne schönes")
_BEFORE_A_QUESTION = word_set("sagen entschuldigen verzeihen erzählen hören schauen kommen warten raten gucken")
_NEARBY = 4
_BRIEF = word_set("sie mir uns mal bitte doch schon zu her")
_TAGS = word_set("ja okay ok klar verstanden gut einverstanden bitte")
# Words that open a sentence more often as something else than as an order.
_HOMOGRAPHS = word_set(
    "halt ruhe liebe frage ende teil spiel reise sorge rache schade wache stimme folge ehre leid rat antwort arbeit "
    "stopp start test plan film ziel glück traum fall schlag grüße gruß wette klasse scheiß scheiße schein schuld "
    "kraft wein park post mal fisch druck dank lüge wunder feuer wert kette regel stelle strafe decke beweis befehl "
    "versuch besuch bericht verrat rück eile miete pflege rolle stärke stürme wärme würde weise leere lange buch kern "
    "spinne krieg kriege sieg schrei schritt tanz zweifel opfer lager ärger hunger fluch kreuz mord heil hass schmerz "
    "zelt rauch meister zauber handel wechsel verdammt verflucht stimmt klingt scheint passt reicht freut dauert "
    "gehört kostet funktioniert erledigt überrascht verletzt entspannt bestätigt abgelehnt geliebt beeindruckt fehlt "
    "meine mein"
)
_STATEMENTS = (
    *("tut leid", "tut weh", "macht nichts", "macht sinn", "macht spaß", "geht klar", "geht es", "geht nichts an"),
    *("kommt drauf", "kommt darauf", "kommt mir vor", "bleibt nur", "hört sich", "glaub schon", "denk schon"),
    *("sei denn", "sei es", "sei dank", "sieh einer", "sieh da", "grüß gott", "grüß dich"),
)
_STATEMENTS_BY_VERB = {
    verb: [set(phrase.split()[1:]) for phrase in _STATEMENTS if phrase.startswith(f"{verb} ")]
    for verb, *_ in map(str.split, _STATEMENTS)
}
_COMMON_ORDERS = (
    *("kommt her", "kommt rein", "kommt mit", "kommt schon", "kommt raus", "geht weg", "hört zu", "hört auf", "wartet"),
    *("hört mir", "glaubt mir", "sagt mir", "folgt mir", "zeigt mir", "verzeiht mir", "passt auf", "bleibt hier"),
)
_FELT_FOR_YOU = word_set("liebe vermisse hasse verstehe höre rufe sehe grüße bitte")
_WITH_ORDERS = OBJECT_PRONOUNS | word_set("nicht mal doch bitte schon")


_BEFORE_OBJECTS = PARTICLES | word_set("den die das es sie ein eine einen dein deine deinen deinem deiner")


def _opening(clause: Clause) -> int:
    """The index at which an imperative would stand: after *bitte* ("please"), *dann* ("then") and the like."""
    place = 0
    while clause.lower(place) in _LEAD_INS:
        place += 1
    return place


def _is_asked(sentence: Sentence, clause: Clause, infinitive: str) -> bool:
    """Whether the question mark belongs to this clause, as it does not in "Tell me, where is he?" or "Go, okay?"."""
    last = sentence.clauses[-1]
    if not sentence.is_question or last is clause:
        return sentence.is_question
    if len(last.words) == 1 and last.lowers[0] in _TAGS:
        return False
    brief = infinitive in _BEFORE_A_QUESTION and not clause.link and set(clause.lowers[1:]) <= _BRIEF
    return not brief and not _is_letting(clause)


def _is_letting(clause: Clause) -> bool:
    """True of *Lassen Sie uns gehen* ("Let us go")."""
    return clause.lower(0) in ("lassen", "lasst") and clause.has(word_set("uns mich"))


def is_polite_order(sentence: Sentence, clause: Clause, subject: Subject, english: English, earlier: int) -> bool:
    """Whether a verb before *Sie* is an imperative, given the number of `earlier` ones in the sentence.

    *Gehen Sie* is "go!", but also "are you going?" and, after a subordinate clause, "you go".
    """
    verb = subject.verb
    if verb is None or subject.verb_place != subject.place - 1 or subject.verb_place != _opening(clause):
        return False
    if clause.lower(subject.verb_place) == "seien":
        return True
    if verb.tense != verbs.PRESENT or verb.infinitive in _NEVER_ORDERED | {"sein"}:
        return False
    if _is_asked(sentence, clause, verb.infinitive):
        return bool(english.orders) and not english.has_you_as_subject and clause is not sentence.clauses[-1]
    if verb.infinitive in _RARELY_ORDERED:
        return _is_rare_order(sentence, clause, verb.infinitive, english)
    if not english.has_you_as_subject or len(english.orders) > earlier or clause.has(word_set("bitte")):
        return True
    first = clause.words[0].starts and subject.verb_place == 0
    return (earlier > 0 and clause.link == "und") or (first and not english.asks_you) or _is_letting(clause)


def _is_rare_order(sentence: Sentence, clause: Clause, infinitive: str, english: English) -> bool:
    if clause.has(word_set("bitte")) or not _RARELY_ORDERED[infinitive].isdisjoint(english.orders):
        return True
    if infinitive == "haben":
        return clause.has(_WISHED) and clause.lower(0) == "haben" and not english.has_you_as_subject
    if english:
        return not english.says("you")
    return clause is sentence.clauses[0] and clause.lower(0) == infinitive and len(clause.words) > 2


def informal_order(sentence: Sentence, index: int, english: English, earlier: int) -> Order | None:
    """The clause's informal imperative, if any: *komm* or *kommt* ("come").

    The sentence has `earlier` ones before it.
    """
    clause = sentence.clauses[index]
    place = _opening(clause)
    word = clause.verb(place)
    if not word or clause.has(NOMINATIVES - {"du"}) or _is_statement(clause, word):
        return None
    for address in (Address.DU, Address.IHR):
        verb = verbs.order(word, address) or _unlisted_order(clause, place, address, english)
        if not verb or verb.infinitive in _NEVER_ORDERED:
            continue
        if (verbs.is_finite(word) or len(clause.words) == 1) and _is_asked(sentence, clause, verb.infinitive):
            continue
        if _has_second_verb(clause, place) or not _is_meant(sentence, index, place, address, english, earlier):
            continue
        subject = clause.words[place + 1] if clause.lower(place + 1) == "du" else None
        return Order(clause.words[place], address, verb, subject)
    return None


def _unlisted_order(clause: Clause, place: int, address: Address, english: English) -> Verb | None:
    """An unknown word before "yourself" is a verb if the English gives an order: *trollt euch* ("clear off")."""
    word = clause.lowers[place]
    pronouns = ("dich", "dir") if address is Address.DU else ("euch",)
    if not english.orders or clause.lower(place + 1) not in pronouns or clause.infinitives:
        return None
    if word in OPENERS_OF_PHRASES | INTRODUCERS | verbs.LOOKALIKES:
        return None
    verb = verbs.finite(word.removesuffix("e") + "st" if address is Address.DU else word, address, guess=True)
    return verb.as_order() if verb else None


def _is_statement(clause: Clause, word: str) -> bool:
    """Whether the clause is a set phrase that drops its subject: *tut mir leid* ("sorry")."""
    return any(rest.issubset(clause.lowers) for rest in _STATEMENTS_BY_VERB.get(word, ()))


def _has_second_verb(clause: Clause, place: int) -> bool:
    """Whether a finite verb follows, so that the first word is a noun: *Liebe macht blind* ("love is blind")."""
    following = clause.verb(place + 1)
    return verbs.fits_er(following) and not verbs.is_participle(following) and not clause.is_attribute(place + 1)


def _is_meant(sentence: Sentence, index: int, place: int, address: Address, english: English, earlier: int) -> bool:
    """Whether a word that has the form of an order is one."""
    clause = sentence.clauses[index]
    word = clause.lowers[place]
    governs = len(clause.words) == 1 and any(later.is_infinitival for later in sentence.clauses[index + 1 : index + 2])
    if word in _HOMOGRAPHS and not governs and not _is_used_as_verb(clause, place, address, english):
        return False
    if earlier and clause.link:
        return True
    if word in ("hab", "habe", "werd", "werde"):
        return (clause.has(_WISHED) and not english.says("i")) or not _RARELY_ORDERED[
            word.removesuffix("e") + "en"
        ].isdisjoint(english.orders)
    shown = any(_addresses(other, address) for other in clause.lowers[place + 1 :])
    if not _may_have_subject(word, address):
        drops_ich = verbs.fits_ich(word + "e") and english.says("i") and index == 0
        return bool(english.orders) or not drops_ich
    if not earlier and _continues_statement(sentence, index, address):
        return False
    if english:
        implied = shown and index == 0 and word not in _FELT_FOR_YOU and not english.says("i", "it", "that", "this")
        return len(english.orders) > earlier or implied
    return _sounds_like_order(sentence, clause, place, address)


def _is_used_as_verb(clause: Clause, place: int, address: Address, english: English) -> bool:
    """Whether a homograph goes on as a verb: *frage mich* ("ask me"), but not *Frage eins* ("question one")."""
    following = clause.lower(place + 1)
    if address is Address.IHR:
        return following == "euch" or clause.lowers[place : place + 2] == ("passt", "auf")
    return following in _WITH_ORDERS or (bool(english.orders) and following in _BEFORE_OBJECTS)


def _addresses(word: str, address: Address) -> bool:
    owner = split_possessive(word)
    return word in (("dich", "dir") if address is Address.DU else ("euch",)) or (
        owner is not None and owner[0] is address
    )


def _shows_ihr(word: str) -> bool:
    only_ihr = verbs.finite(word, Address.IHR) and not _may_have_subject(word, Address.IHR)
    return word == "ihr" or bool(only_ihr) or _addresses(word, Address.IHR)


def _may_have_subject(word: str, address: Address) -> bool:
    """Whether an imperative is spelled like a statement too: *komme* ("I come"), *kommt* ("he comes")."""
    return verbs.fits_ich(word) if address is Address.DU else verbs.fits_er(word) or verbs.is_participle(word)


def _continues_statement(sentence: Sentence, index: int, address: Address) -> bool:
    """Whether a verb shares the subject of an earlier statement: *er geht und holt Hilfe* ("he goes and gets help")."""
    fits = verbs.fits_ich if address is Address.DU else verbs.fits_er
    before = sentence.clauses[max(0, index - 3) : index]
    stated = [c for c in before if not c.is_introduced and any(fits(word.as_verb) for word in c.words)]
    return bool(stated) and bool(sentence.clauses[index].link)


def _sounds_like_order(sentence: Sentence, clause: Clause, place: int, address: Address) -> bool:
    """With no English, an ambiguous form needs a sign: an exclamation mark, a reflexive, or *bitte* ("please")."""
    word, first = clause.lowers[place], sentence.clauses[0]
    if clause.lower(place + 1) in ("dich", "euch", "mal", "doch", "bitte") or clause.lower(place - 1) == "bitte":
        answers_condition = clause is not first and first.is_introduced and "bitte" not in clause.lowers
        return not answers_condition and (word not in _FELT_FOR_YOU or clause.lower(place + 1) != "dich")
    if clause is not first and (first.infinitives or clause is not sentence.clauses[1]):
        return False
    if address is Address.DU:
        verb = verbs.order(word, address)
        return word not in _FELT_FOR_YOU and (
            sentence.is_exclamation or (verb is not None and verb.form(address) == word)
        )
    nearby = (other for near in sentence.clauses[:_NEARBY] for other in near.lowers)
    if " ".join(clause.lowers[place : place + 2]) in _COMMON_ORDERS or any(map(_shows_ihr, nearby)):
        return len(clause.words) > 1 or not verbs.is_participle(word)
    return sentence.is_exclamation and (not verbs.is_participle(word) or clause.lower(place + 1) in _BEFORE_OBJECTS)
