"""Telling verbs from words that are spelled like them: *broń* is "defend" or "weapon", and *może* "can" or "maybe"."""

from subtrans.grammar.pl.conjunctions import CONJUNCTIONS, COORDINATORS, QUESTION_WORDS
from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading
from subtrans.grammar.pl.phrases import CLITICS, PREPOSITIONS, is_inside_phrase, modifies_noun, preposition_before
from subtrans.support.word_sets import word_set

_LEAD_INS = CONJUNCTIONS | word_set(
    """nie no to więc tylko teraz potem najpierw po prostu proszę lepiej nigdy już ty wy się nawet zatem wtedy
    następnie sam sama szybko nic niczego nikomu tak tu mi mnie go ją zawsze też dobrze dalej"""
)
_TITLES = ("pan", "pani", "panowie", "państwo")
_NEVER_VERBS = word_set("lub lecz niż tuż nuż wzdłuż wskroś gotów sam mili jedna")
_USUALLY_VERBS = word_set("mieć być wiedzieć chcieć móc dać mówić kupić stać czekać patrzeć wierzyć pytać")
_USUALLY_COMMANDS = word_set("zrób zostań mów leż patrz czekaj poczekaj słuchaj wybacz przestań łapcie")
_OFTEN_COMMANDS = word_set("myśl płacz śledź kop broń tłumacz pieprz staw pościel olej wręcz łącz pal karm")
_USUALLY_NOUNS = word_set("tyłem piekłem działem udziałem oddziałem wydziałem podziałem rozdziałem przydziałem")
_IDIOMS = frozenset(
    {("bądź", "co"), ("co", "bądź"), ("broń", "boże"), ("daj", "boże"), ("szczęść", "boże"), ("pożal", "się")}
    | {
        ("bóg", "zapłać"),
        ("chroń", "boże"),
        ("uchowaj", "boże"),
        ("masz", "babo"),
        ("pal", "sześć"),
        ("pal", "licho"),
        ("masz", "ci"),
        ("być", "może"),
    }
)


def finite_verbs(segment: list[Word], before: Clause | None) -> list[Word]:
    """The finite verbs, each with its reading chosen. A homograph counts only where no surer verb stands."""
    candidates = [(word, reading) for word in segment if (reading := _verb_reading(word, segment))]
    chosen = [(word, reading) for word, reading in candidates if _is_sure(word, reading)]
    if not chosen:
        likely = [(word, reading) for word, reading in candidates if _is_likely(word, reading, segment, before)]
        chosen = sorted(likely, key=lambda pair: pair[1].lemma not in _USUALLY_VERBS)[:1]
    elif future := next((word for word, reading in chosen if reading.has("bedzie")), None):
        chosen = [pair for pair in candidates if pair in chosen or _follows_future(*pair, future)]
    if len(chosen) < len(candidates):
        chosen = [pair for pair in candidates if pair in chosen or _has_own_clause(*pair, [w for w, _ in chosen])]
    verbs: list[Word] = []
    for word, reading in chosen:
        word.as_verb = reading
        if verbs and _completes(word, verbs[-1]):
            continue
        if verbs and _completes(verbs[-1], word):
            verbs.pop()
        verbs.append(word)
    return verbs


def _has_own_clause(word: Word, reading: Reading, verbs: list[Word]) -> bool:
    """Whether a homograph is the verb of a clause that lacks its comma: *zrób co pan może* ("do what you can")."""
    around = _around(word)
    has_title = reading.has("ter") and any(other.lower in _TITLES for other in around) and not is_inside_phrase(word)
    is_request = word.lower == "proszę" and any(other.has("inf") or other.lower in ("nie", "się") for other in around)
    is_you = word.lower in _USUALLY_COMMANDS or (reading.has("fin", "sec") and spelling(word.previous) == "nie")
    if not (has_title or is_request or is_you) or (
        word.lower == "może" and spelling(word.previous) not in (*_TITLES, "nie")
    ):
        return False
    return all(_is_parted(*sorted((word, verb), key=lambda each: each.index)) for verb in verbs)


def _is_parted(first: Word, last: Word) -> bool:
    word = first.next
    while word and word is not last:
        if word.lower in QUESTION_WORDS or word.lower == "niż":
            return True
        word = word.next
    return False


def _completes(participle: Word, verb: Word) -> bool:
    """Whether a participle is the second word of a compound tense: *będę robił* ("I will be doing")."""
    if not participle.has("praet", "ter"):
        return False
    return (verb.has("bedzie") and participle.has("imperf")) or (verb.has("winien") and participle.lower[:2] == "by")


def _follows_future(word: Word, reading: Reading, future: Word) -> bool:
    """Whether a word completes a compound future, even if it can be a rare noun too: *będę czekał* ("I will wait")."""
    return word.index > future.index and reading.has("praet", "ter", "imperf") and not is_inside_phrase(word)


def _verb_reading(word: Word, segment: list[Word]) -> Reading | None:
    """The likeliest finite reading: *działam* is "I act", not "I knitted"; *mieli* is "had", not "grinds"."""
    if "finite" not in word.features:
        return None
    is_other = word.has("inf") or word.has("adv", "com")
    readings = [reading for reading in word.all("finite") if not (is_other and reading.has("impt"))]
    if not readings or word.lower in _NEVER_VERBS:
        return None
    if word.lower in ("były", "była") and spelling(word.previous) == "jako":
        return None
    if (word.lower, spelling(word.next)) in _IDIOMS or (spelling(word.previous), word.lower) in _IDIOMS:
        return None
    if word.lower.startswith(("stań", "śmiej")):  # with *się*, "stand" is "become" and "dare" is "laugh"
        is_reflexive = any(other.lower == "się" for other in segment)
        readings = [r for r in readings if (r.lemma in ("stać", "śmiać")) == is_reflexive] or readings
    if len(readings) > 1 and word.has("praet") and any(map(_takes_past, segment)):
        readings = [reading for reading in readings if reading.has("praet")]
    return min(readings, key=lambda r: (r.lemma not in _USUALLY_VERBS, not r.has("present"), r.has("impt")))


def _takes_past(word: Word) -> bool:
    """After *będziecie* ("you will") or *żebyście* ("so that you"), *spali* is "slept", not "he will burn"."""
    return word.has("bedzie") or word.lower.endswith(("byście", "byśmy"))


def _around(word: Word) -> list[Word]:
    before = word.previous
    return [other for other in (before and before.previous, before, word.next) if other]


def _is_sure(word: Word, reading: Reading) -> bool:
    if all(other.has("finite") for other in word.readings):
        return not reading.has("impt") or not (is_inside_phrase(word) or spelling(word.previous) in ("ten", "ta"))
    if word.lower == "macie":
        return preposition_before(word) is None
    if word.lower in ("powiecie", "dacie"):  # as nouns they are locatives, and need a preposition
        before = (other for other in _around(word) if other is not word.next)
        return not is_inside_phrase(word) and not any(other.lower in PREPOSITIONS for other in before)
    if word.lower == "może":
        return spelling(word.next) in ("pan", "pani") and _has_infinitive_next(word.next)
    return reading.lemma in ("mieć", "być") and not reading.has("impt") and not is_inside_phrase(word)


def _has_infinitive_next(word: Word | None) -> bool:
    return word is not None and word.next is not None and word.next.has("inf")


def _is_likely(word: Word, reading: Reading, segment: list[Word], before: Clause | None) -> bool:
    if is_inside_phrase(word):
        return word.lower == "ma" and spelling(word.next) == "pan"
    if reading.has("impt"):
        return _is_command(word, segment, before)
    if word.lower.startswith("wściekł") or word.lower == "stara":  # "furious" and "old"; verbs only with *się*
        return any(other.lower == "się" for other in segment)
    if word.comma_before and before and reading.has("praet") and _lists_states(word, before):
        return False
    if word.lower == "może":
        is_able = word.next is None and spelling(word.previous) in _TITLES
        return is_able or any(other.has("inf") for other in segment) or spelling(word.previous) == "nie"
    return word.lower not in _USUALLY_NOUNS or spelling(word.previous) == "ja"


def _lists_states(word: Word, before: Clause) -> bool:
    """Whether a word is one more adjective, as *oszalały* ("mad") is after *zły,* ("angry"), and not "went mad"."""
    if before.verb and (before.verb.has("ter") or not before.verb.is_form_of(word_set("być"))):
        return False
    earlier = [r for other in before.words if not modifies_noun(other) for r in other.all("adj", "nom", "sg")]
    return any(reading.agrees(other) for reading in word.all("adj", "nom", "sg") for other in earlier)


def _is_command(word: Word, segment: list[Word], before: Clause | None) -> bool:
    """Whether a homograph is an imperative. It must open its clause and, if it is also a common noun, go on as a verb.

    *Kup* is "buy" there, but *broń* is "weapon" except in the likes of *Broń się* ("Defend yourself").
    """
    if word.lower in _USUALLY_COMMANDS:
        return True
    lead = [
        other.lower
        for other in segment
        if other.index < word.index and (other.lower in _LEAD_INS or not other.has("adv"))
    ]
    if not _LEAD_INS.issuperset(lead):
        return False
    if word.lower == "bądź":
        return spelling(word.next) not in ("to", "też")
    if spelling(word.next) in CLITICS or spelling(word.next) in ("mnie", "nas", "ją", "je"):
        return True
    if lead and lead[0] in COORDINATORS and before and not (before.verb and before.verb.has("impt")):
        return False
    if any(not other.has("finite") and not other.has("gen", "pl") for other in word.readings):
        return "to" not in lead and word.lower.removesuffix("cie") in _OFTEN_COMMANDS and _goes_on_as_verb(word)
    return True


def _goes_on_as_verb(word: Word) -> bool:
    """Whether a negation, an adverb or an object shows a verb: *nie płacz* ("don't cry"), not *płacz* ("weeping")."""
    following = word.next
    if spelling(word.previous) == "nie":
        return True
    if following is None or following.is_name or following.lower in ("to", "wszędzie", "też", "tu", "tam"):
        return False
    return following.has("adv") or (following.has("noun", "acc") and not following.has("gen"))
