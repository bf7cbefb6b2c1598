"""Cutting a line into clauses of one finite verb each."""

from collections.abc import Iterator
from itertools import pairwise

from subtrans.grammar.pl.conjunctions import CONJUNCTIONS, COORDINATORS, QUESTION_WORDS, SUBORDINATORS
from subtrans.grammar.pl.homographs import finite_verbs
from subtrans.grammar.pl.line import REACH, Clause, Word, spelling
from subtrans.grammar.pl.morphology import Reading, analyse, split_ending
from subtrans.support.word_sets import word_set

_LONGEST_CLAUSE = 40
_LONGEST_LIST = 4
_SAYING = word_set("powiedzieć mówić rzec napisać pisać krzyknąć krzyczeć zapytać spytać pytać odpowiedzieć szepnąć")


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
                if not before and clauses and _resumes(words, clauses[-1], clause):
                    clause.resumes = clauses[-1]
                clause.before, before = before, clause
                clauses.append(clause)
    for clause in clauses:
        if clause.before:
            clause.before.after = clause
        for word in clause.words:
            word.clause = clause
    return clauses


def introduces_speech(words: list[str]) -> bool:
    """Whether there is a verb of saying in the third person: *ona powiedziała* ("she said")."""
    return any(r.lemma in _SAYING and r.has("finite", "ter") for word in words for r in analyse(word))


def detached_ending(word: Word) -> tuple[str, Reading] | None:
    """The stem and ending of a word that carries the verb's personal ending: *żebyś* ("so that you").

    *Coś* ("something") and *gdzieś* ("somewhere") are such words only before *ty* ("you").
    """
    is_word = bool(word.readings) and not (word.lower in ("coś", "gdzieś") and spelling(word.next) == "ty")
    if is_word or word.is_name or not word.lower.endswith(("m", "ś", "śmy", "ście")):
        return None
    return split_ending(word.lower)


def is_listed(clause: Clause) -> bool:
    """Whether a clause is a later item of a list, as the last two are in "he rose, dressed and left"."""
    item = clause if clause.before else None
    for _ in range(_LONGEST_LIST):
        if item is None:
            break
        first = item.words[0]
        if first.lower in COORDINATORS:
            return True
        if first.comma_before is None or _opens_clause(first) or first.lower in QUESTION_WORDS:
            break
        item = item.after
    return False


def _segments(words: list[Word]) -> Iterator[list[Word]]:
    """Runs of words between punctuation marks and conjunctions."""
    segment: list[Word] = []
    for word in words:
        spoken = word.token.is_word and not word.token.quoted
        if segment and (not spoken or _opens_clause(word) or len(segment) >= _LONGEST_CLAUSE):
            yield segment
            segment = []
        if spoken:
            segment.append(word)
    if segment:
        yield segment


def _opens_clause(word: Word) -> bool:
    if word.readings and word.lower != "by":
        return word.lower in CONJUNCTIONS
    stem = ending[0] if (ending := detached_ending(word)) else word.lower
    return word.lower in CONJUNCTIONS or stem in SUBORDINATORS or (stem == "by" and _is_so_that(word))


def _is_so_that(word: Word) -> bool:
    """Whether *byś* stands between a verb and a past form of its own: *prosiła byś przyszła* ("asked you to come")."""
    later = word.next
    if word.previous is None or not word.previous.has("finite") or word.previous.lower == "może":
        return False
    while later and later.index - word.index < _LONGEST_LIST:
        if later.lower in CONJUNCTIONS or later.lower in QUESTION_WORDS or detached_ending(later):
            break
        if later.has("praet", "ter") and not later.lower.startswith("by"):
            return True
        later = later.next
    return False


def _resumes(words: list[Word], last: Clause, clause: Clause) -> bool:
    """Whether a verbless sentence may add to the last one. An answer to a question, or another turn, does not."""
    between = [word.lower for word in words[last.words[-1].index + 1 : clause.words[0].index]]
    if clause.verb or len(between) != 1 or between[0][0] not in ".…!?":
        return False
    rest = (word.lower for word in words[clause.words[-1].index : clause.words[-1].index + REACH])
    return (between == ["?"]) == (next((mark for mark in rest if mark in ".!?"), ".") == "?")


def _continues(before: Clause, clause: Clause) -> bool:
    """Whether *i* ("and") joins two words of one clause, as in *jestem zły i głodny* ("I'm angry and hungry")."""
    first = clause.words[0]
    joined = first.lower in COORDINATORS and first.previous is before.words[-1]
    return joined and not (before.verb and clause.verb) and len(before.words) < _LONGEST_CLAUSE


def _may_open_clause(word: Word) -> bool:
    """Whether a word between two verbs belongs to the second: *chcę byście wyszli* ("I want you to leave")."""
    return word.lower in QUESTION_WORDS or word.lower in ("nie", "by", "niż") or detached_ending(word) is not None


def _after_infinitive(lead: list[Word]) -> Word | None:
    """The word that opens a clause after "and" with an infinitive: *i pić ile pan chce* ("and drink all you like")."""
    if len(lead) < 3 or lead[0].lower not in COORDINATORS or not lead[1].has("inf"):
        return None
    return next((word for word in lead if word.lower in QUESTION_WORDS), None)


def _split_at_verbs(segment: list[Word], before: Clause | None) -> Iterator[Clause]:
    """Subtitles often lack a comma, so a second verb starts a clause: *Wiesz co zrobiłem* ("You know what I did")."""
    verbs = finite_verbs(segment, before)
    first = segment[0].index
    start = 0
    if verbs and (opener := _after_infinitive(segment[: verbs[0].index - first])):
        start = opener.index - first
        yield Clause(segment[:start])
    for verb, following in pairwise(verbs):
        between = segment[verb.index - first + 1 : following.index - first]
        opener = min(filter(_may_open_clause, between), key=lambda word: word.lower == "nie", default=following)
        yield Clause(segment[start : opener.index - first], verb)
        start = opener.index - first
    yield Clause(segment[start:], verbs[-1] if verbs else None)
