"""Cutting a line into clauses, and telling each one's verb from the nouns that are spelled like verbs."""

from collections.abc import Iterator
from itertools import pairwise

from subtrans.grammar.pl.line import Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading, split_ending, table
from subtrans.grammar.pl.phrases import CLITICS, is_inside_phrase

COORDINATORS = table("i oraz lub albo ani")
SUBORDINATORS = table(
    """że iż bo ponieważ gdyż jeśli jeżeli gdy kiedy zanim dopóki póki skoro choć chociaż odkąd żeby aby ażeby
    gdyby jakby oby"""
)
QUESTION_WORDS = table(
    """co czego czemu czym kto kogo komu kim gdzie dokąd skąd kiedy jak ile ilu dlaczego czy który która które którą
    którego której którym których którzy którymi jaki jaka jakie jaką jakiego jakiej jakim jakich cokolwiek"""
)

_BOUNDARIES = COORDINATORS | SUBORDINATORS | table("a ale lecz niech")
_LONGEST_CLAUSE = 40
_SAYING = table("powiedzieć mówić rzec napisać pisać krzyknąć krzyczeć zapytać spytać pytać odpowiedzieć szepnąć")
_LEAD_INS = _BOUNDARIES | table(
    """nie no to więc tylko teraz potem najpierw po prostu proszę lepiej nigdy już ty wy się nawet zatem wtedy
    następnie sam sama szybko nic niczego nikomu tak tu mi mnie go ją zawsze też dobrze dalej"""
)
_NEVER_VERBS = table("lub lecz niż tuż nuż wzdłuż wskroś gotów sam mili")
_USUALLY_VERBS = table("mieć być wiedzieć chcieć móc dać mówić kupić stać czekać patrzeć wierzyć myśleć pytać")
_USUALLY_NOUNS = table("tyłem piekłem działem udziałem oddziałem wydziałem podziałem rozdziałem przydziałem")
_IDIOMS = frozenset(
    {("bądź", "co"), ("co", "bądź"), ("broń", "boże"), ("daj", "boże"), ("szczęść", "boże"), ("pożal", "się")}
    | {("bóg", "zapłać"), ("chroń", "boże"), ("uchowaj", "boże"), ("masz", "babo"), ("pal", "sześć"), ("pal", "licho")}
)


def find_clauses(words: list[Word]) -> list[Clause]:
    """The clauses that the speaker says in their own name: quotations are left out."""
    clauses: list[Clause] = []
    for segment in _segments(words):
        before = None if segment[0].opens_sentence or not clauses else clauses[-1]
        for clause in _split_at_verbs(segment, before):
            if before and _continues(before, clause):
                before.words += clause.words
                before.verb = before.verb or clause.verb
            else:
                clause.sentence = before.sentence if before else len(clauses)
                clause.before, before = before, clause
                clauses.append(clause)
    for clause in clauses:
        if clause.before:
            clause.before.after = clause
        for word in clause.words:
            word.clause = clause
    return clauses


def detached_ending(word: Word) -> tuple[str, Reading] | None:
    """*Żebyś*, *gdybym*, *myśmy*: a word that carries the ending of the clause's verb. *Kiedyś* does not."""
    if word.readings or word.is_name or not word.lower.endswith(("m", "ś", "śmy", "ście")):
        return None
    return split_ending(word.lower)


def _segments(words: list[Word]) -> Iterator[list[Word]]:
    """Runs of words between punctuation marks and conjunctions."""
    segment: list[Word] = []
    reported = False
    for word in words:
        if word.lower == ":" and any(_reports_speech(earlier) for earlier in segment):
            reported = True
        elif word.lower in (".", "!", "?"):
            reported = False
        spoken = word.token.is_word and not word.token.quoted and not reported
        if segment and (not spoken or _opens_clause(word) or len(segment) >= _LONGEST_CLAUSE):
            yield segment
            segment = []
        if spoken:
            segment.append(word)
    if segment:
        yield segment


def _reports_speech(word: Word) -> bool:
    """*Ona powiedziała: byłam tam* quotes without quotation marks."""
    return word.is_form_of(_SAYING) and word.has("finite", "ter")


def _opens_clause(word: Word) -> bool:
    ending = detached_ending(word)
    return word.lower in _BOUNDARIES or (ending is not None and ending[0] in SUBORDINATORS)


def _continues(before: Clause, clause: Clause) -> bool:
    """*I* between two nouns or adjectives joins no clauses: *Ty i on powinniście*, *Jestem zły i głodny*."""
    first = clause.words[0]
    joined = first.lower in COORDINATORS and first.previous is before.words[-1]
    return joined and not (before.verb and clause.verb) and len(before.words) < _LONGEST_CLAUSE


def _split_at_verbs(segment: list[Word], before: Clause | None) -> Iterator[Clause]:
    """Subtitles often lack a comma, so a second verb starts a new clause: *Wiesz co zrobiłem*."""
    verbs = _verbs(segment, before)
    first = segment[0].index
    start = 0
    for verb, following in pairwise(verbs):
        between = segment[verb.index - first + 1 : following.index - first]
        opener = next((word for word in between if word.lower in QUESTION_WORDS or word.lower == "nie"), following)
        yield Clause(segment[start : opener.index - first], verb)
        start = opener.index - first
    yield Clause(segment[start:], verbs[-1] if verbs else None)


def _verbs(segment: list[Word], before: Clause | None) -> list[Word]:
    """The finite verbs, each with its reading chosen. A homograph counts only where no surer verb stands."""
    candidates = [(word, reading) for word in segment if (reading := _verb_reading(word))]
    chosen = [(word, reading) for word, reading in candidates if _is_sure(word, reading)]
    if not chosen:
        likely = [(word, reading) for word, reading in candidates if _is_likely(word, reading, segment, before)]
        chosen = sorted(likely, key=lambda pair: pair[1].lemma not in _USUALLY_VERBS)[:1]
    verbs: list[Word] = []
    for word, reading in chosen:
        word.as_verb = reading
        if verbs and _completes(word, verbs[-1]):
            continue
        if verbs and _completes(verbs[-1], word):
            verbs.pop()
        verbs.append(word)
    return verbs


def _completes(participle: Word, verb: Word) -> bool:
    """The second part of *będę robił* or *powinienem był*."""
    if not participle.has("praet", "ter"):
        return False
    return (verb.has("bedzie") and participle.has("imperf")) or (verb.has("winien") and participle.lower[:2] == "by")


def _verb_reading(word: Word) -> Reading | None:
    """The likeliest finite reading: *działam* is "I act", not "I knitted"; *mieli* is "had", not "grinds"."""
    readings = word.all("finite")
    if not readings or word.lower in _NEVER_VERBS:
        return None
    if (word.lower, spelling(word.next)) in _IDIOMS or (spelling(word.previous), word.lower) in _IDIOMS:
        return None
    return min(readings, key=lambda r: (r.lemma not in _USUALLY_VERBS, not r.has("present"), r.has("impt")))


def _is_sure(word: Word, reading: Reading) -> bool:
    if all(other.has("finite") for other in word.readings):
        return not reading.has("impt") or not is_inside_phrase(word)
    return reading.lemma in ("mieć", "być") and not reading.has("impt") and not is_inside_phrase(word)


def _is_likely(word: Word, reading: Reading, segment: list[Word], before: Clause | None) -> bool:
    if is_inside_phrase(word):
        return False
    if reading.has("impt"):
        return _is_command(word, reading, segment, before)
    if word.lower == "może":
        return any(other.has("inf") for other in segment) or spelling(word.previous) == "nie"
    return word.lower not in _USUALLY_NOUNS or spelling(word.previous) == "ja"


def _is_command(word: Word, reading: Reading, segment: list[Word], before: Clause | None) -> bool:
    """*Kup* is "buy" at the head of a clause; *broń* is "weapon" unless it goes on like a verb: *Broń się*."""
    lead = [other.lower for other in segment if other.index < word.index]
    if not _LEAD_INS.issuperset(lead):
        return False
    if word.lower == "bądź":
        return spelling(word.next) not in ("to", "też")
    if spelling(word.next) in CLITICS or spelling(word.next) in ("mnie", "nas", "ją", "je"):
        return True
    if lead and lead[0] in COORDINATORS and before and not (before.verb and before.verb.has("impt")):
        return False
    if any(not other.has("finite") and not other.has("gen", "pl") for other in word.readings):
        return lead[-1:] == ["nie"] and "to" not in lead and reading.has("imperf")
    return True
