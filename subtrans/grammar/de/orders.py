"""Informal imperatives, which can be spelled like statements or nouns: *Frage* is "ask" or "question"."""

from subtrans.english import English
from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence
from subtrans.grammar.de.homographs import BEFORE_OBJECTS, is_noun_here
from subtrans.grammar.de.lexicon import (
    ADVERBS,
    CASE_WORDS,
    NOMINATIVES,
    OBJECT_PRONOUNS,
    PARTICLES,
    PREPOSITIONS,
    SUBORDINATORS,
)
from subtrans.grammar.de.order_signs import (
    NEVER_ORDERED,
    NOT_NAMES,
    RARELY_ORDERED,
    SUGGESTS,
    URGING,
    WISHED,
    is_asked,
    opening,
    opens_sentence,
)
from subtrans.grammar.de.pronouns import Address, split_possessive
from subtrans.grammar.de.uses import Order
from subtrans.grammar.de.verbs import Verb
from subtrans.support.word_sets import word_set

_NEARBY = 4
_STATEMENTS = (
    *("tut leid", "tut weh", "macht nichts", "macht sinn", "macht spaß", "geht klar", "geht es", "geht nichts an"),
    *("kommt drauf", "kommt darauf", "kommt mir vor", "bleibt nur", "hört sich", "glaub schon", "denk schon"),
    *("steht euch gut", "steht dir", "steht ihnen", "geschieht recht", "glaube schon", "denke schon"),
    *("sieht aus", "kommt an darauf", "macht keinen", "hängt ab", "liegt an", "fühlt sich", "lohnt sich"),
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
_FAREWELLS = {("machen", "es", "gut"), ("leben", "wohl"), ("schlafen", "gut")}
_FELT_FOR_YOU = word_set("liebe vermisse hasse verstehe höre rufe sehe grüße bitte hoffe schätze")

_ONLY_REFLEXIVE = word_set("beeilen überlegen schämen benehmen kümmern erholen konzentrieren entscheiden merken")


def informal_order(sentence: Sentence, index: int, english: English, earlier: int) -> Order | None:
    """The clause's informal imperative, if any: *komm* or *kommt* ("come").

    The sentence has `earlier` ones before it.
    """
    clause = sentence.clauses[index]
    place = opening(clause, english)
    word = clause.verb(place)
    if not word or clause.has(NOMINATIVES - {"du"}) or (_is_statement(clause, word) and "hurt" not in english.orders):
        return None
    for address in (Address.DU, Address.IHR):
        verb = verbs.order(word, address) or _unlisted_order(clause, place, address, english)
        if not verb or verb.infinitive in NEVER_ORDERED or (verb.prefix and english[0] == word):
            continue  # a word that the English has too is a name
        is_urged = clause is not sentence.clauses[-1] and clause.has(URGING) and bool(english.orders)
        may_ask = (verbs.is_finite(word) or len(clause.words) == 1) and not is_urged
        if may_ask and is_asked(sentence, clause, verb.infinitive):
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
    if word in NOT_NAMES:
        return None
    verb = verbs.finite(word.removesuffix("e") + "st" if address is Address.DU else word, address, guess=True)
    return verb.as_order() if verb else None


def _is_statement(clause: Clause, word: str) -> bool:
    """Whether the clause is a set phrase that drops its subject: *tut mir leid* ("sorry")."""
    phrases = _STATEMENTS_BY_VERB.get(word, ())
    return any(rest.issubset(clause.lowers) and (word != "macht" or "euch" not in clause.lowers) for rest in phrases)


def _has_second_verb(clause: Clause, place: int) -> bool:
    """Whether a finite verb follows, so that the first word is a noun: *Liebe macht blind* ("love is blind")."""
    following = clause.verb(place + 1)
    return verbs.fits_er(following) and not verbs.is_participle(following) and not clause.is_attribute(place + 1)


def _is_meant(sentence: Sentence, index: int, place: int, address: Address, english: English, earlier: int) -> bool:
    """Whether a word that has the form of an order is one."""
    clause = sentence.clauses[index]
    word = clause.lowers[place]
    following = sentence.clauses[index + 1 : index + 2]
    if word == "komme" and (english.says("coming") or any(later.has(word_set("wolle")) for later in following)):
        return False  # "coming!" or "come what may"
    verb = verbs.order(word, address)
    if is_noun_here(clause, place, following, address, english):
        return False
    if earlier and clause.link:
        return True
    if address is Address.DU and verbs.fits_ich(word) and _reports_progress(clause, english):
        return False
    if not earlier and _may_have_subject(word, address) and _continues_statement(sentence, index, address):
        return False
    if word in ("hab", "habe", "werd", "werde"):
        is_wish = clause.has(WISHED) and not english.says("i")
        return is_wish or not RARELY_ORDERED[word.removesuffix("e") + "en"].isdisjoint(english.orders)
    if verb and _shows_order(clause, place, verb, address):
        return True
    if not _may_have_subject(word, address):
        return not (index == 0 and _drops_ich(clause, place, english))
    if english:
        return len(english.orders) > earlier or _is_free_order(sentence, index, place, address, english, earlier)
    return _sounds_like_order(sentence, clause, place, address)


def _reports_progress(clause: Clause, english: English) -> bool:
    """Whether the verb is for "I", as a machine or a pilot says it: *Öffne Tor* ("Opening gate")."""
    is_gerund = english.opens_with_noun and english[0].endswith("ing") and not english.orders
    return is_gerund and clause.words[0].starts and not any(_addresses(word, Address.DU) for word in clause.lowers)


def _drops_ich(clause: Clause, place: int, english: English) -> bool:
    """Whether a short form is the speaker's own verb: *freu mich drauf* ("looking forward to it")."""
    word, following = clause.lowers[place], clause.lower(place + 1)
    if english.orders or not verbs.fits_ich(word + "e"):
        return False
    if following == "mich" and word + "en" in CASE_WORDS["accusative_reflexive"] - {"fragen", "nennen", "erinnern"}:
        return True
    if following == "ja" or (following in ("dich", "euch", "sie") and word + "e" in _FELT_FOR_YOU):
        return True
    is_gerund = english[int(english[0] == "just")].endswith("ing") and not english.may_order and not english.says_you
    return is_gerund or (english.says("i") and not SUGGESTS.search(english.text))


def _shows_order(clause: Clause, place: int, verb: Verb, address: Address) -> bool:
    """Whether the German alone rules out a statement: *warte mal* ("wait a moment"), *beeile dich* ("hurry")."""
    following = clause.lower(place + 1)
    has_subject = place and clause.has(word_set("das es"))
    if not has_subject and verb.infinitive in _ONLY_REFLEXIVE and _addresses(following, address):
        return True
    if verb.infinitive in ("verzeihen", "vergeben", "entschuldigen") and following in ("mir", "uns", "bitte", "die"):
        return len(clause.words) < place + 4
    if verb.infinitive == "warten" and clause.lowers[place + 1 :] in (("kurz",), ("einen", "moment"), ("mal",)):
        return True
    others = clause.lowers[:place] + clause.lowers[place + 1 :]
    return "bitte" in others or others == ("mal",) or (verb.infinitive, *others) in _FAREWELLS


def _is_free_order(
    sentence: Sentence, index: int, place: int, address: Address, english: English, earlier: int
) -> bool:
    """Whether a form that may be a statement is an order, though the English has no known imperative for it."""
    clause = sentence.clauses[index]
    word, rest = clause.lowers[place], clause.lowers[place + 1 :]
    if _translates_order(clause, place, english) and opens_sentence(sentence, clause):
        return True
    if address is Address.IHR and sentence.in_plural_line and _goes_with_ihr(clause, place, english):
        return True
    if word in _FELT_FOR_YOU or (place and rest[:1] in (("es",), ("sie",), ("das",), ("der",), ("die",))):
        return False
    if earlier and english.orders and not verbs.is_participle(word) and not sentence.clauses[index - 1].is_introduced:
        return True
    if not opens_sentence(sentence, clause):
        return (
            index > 0
            and english.says_you
            and sentence.clauses[index - 1].lower(0) in SUBORDINATORS
            and not clause.link
            and _lacks_subject(clause)
        )
    someone_else = any(subject.pronoun != "you" for subject in english.subjects)
    if any(_addresses(other, address) for other in rest) and not (
        english.says("i", "it", "that", "this") or english[0].endswith("s")
    ):
        return True
    if SUGGESTS.search(english.text) or (english.has_you_as_subject and not someone_else):
        return not place or clause.has(URGING)
    is_bare = address is Address.IHR and len(clause.words) == 1 and not verbs.is_participle(word) and english.may_order
    sounds_so = not place and (english.may_order or not english.subjects) and not english[0].endswith("s")
    return sounds_so and ((is_bare and not someone_else) or _sounds_like_order(sentence, clause, place, address))


def _translates_order(clause: Clause, place: int, english: English) -> bool:
    """True of a verb with an object for an unlisted English one, and of *Entschuldigt* ("excuse me") for "Sorry"."""
    if clause.lowers == ("entschuldigt",):
        return english.says("sorry", "apologies", "apologize")
    has_object = len(clause.words) > place + 1 and clause.lowers[place] not in _FELT_FOR_YOU
    return has_object and english.orders_with_object and not english.subjects


def _goes_with_ihr(clause: Clause, place: int, english: English) -> bool:
    """In a line to several people, a verb is for them unless the English has a third person whom it could fit."""
    if english[0].endswith("s") or any(subject.pronoun not in ("you", "i", "we") for subject in english.subjects):
        return False
    if verbs.is_participle(clause.lowers[place]) and clause.lower(place + 1) not in BEFORE_OBJECTS | OBJECT_PRONOUNS:
        return False
    if clause.lower(place + 1) in ("mal", "einfach", "lieber") and not clause.has(word_set("es das der ein")):
        return True
    return not place and clause.words[0].starts


def _lacks_subject(clause: Clause) -> bool:
    """Whether nothing after an opening verb could be its subject."""
    following = clause.lower(1 + (clause.lower(1) in ADVERBS))
    return not following or following in PREPOSITIONS or (following in OBJECT_PRONOUNS and len(clause.words) < 4)


def _addresses(word: str, address: Address) -> bool:
    owner = split_possessive(word)
    return word in (("dich", "dir") if address is Address.DU else ("euch",)) or (
        owner is not None and owner[0] is address
    )


def _shows_ihr(word: str) -> bool:
    return word == "ihr" or verbs.fits_only_ihr(word) or _addresses(word, Address.IHR)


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
    return sentence.is_exclamation and (
        not verbs.is_participle(word) or clause.lower(place + 1) in BEFORE_OBJECTS | PARTICLES
    )
