"""Splitting a line into sentences and clauses: German's commas and conjunctions mark nearly all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause, Sentence, Word
from subtrans.grammar.de.commas import agrees, breaks_before, states_purpose
from subtrans.grammar.de.lexicon import INTRODUCERS, OPENERS_OF_PHRASES, OPENING_COORDINATORS, QUESTION_WORDS
from subtrans.grammar.de.pronouns import Address
from subtrans.grammar.words import Token
from subtrans.support.word_sets import word_set

_LONGEST_CLAUSE = 60
_FULL_STOPS = frozenset(".!?")
_PAUSES = word_set(", ; /")
_WITHIN_CLAUSE = word_set("% $ € £ & + # @ ° ' =")
_ABBREVIATIONS = word_set("mr mrs ms dr prof st nr bzw ca z b d h mio")
_SAYING = word_set(
    """sagt sagte sagten sagtest gesagt fragt fragte fragten gefragt schreibt schrieb geschrieben ruft rief gerufen
    schrie flüsterte antwortete meinte dachte"""
)
_WITH_ES = word_set("gehts gibts wars wärs habs hats ists tuts sags gibs machs stimmts reichts")
_APOSTROPHES = ("'", "´", "`")
_OWN_SPEECH = word_set("ich wir wie ehrlich offen anders kurz besser genauer nebenbei")
_ONLY_IHR = word_set(
    "euch euer eure euren eurem eurer eures seid habt werdet könnt müsst wollt sollt dürft wisst wart solltet "
    "Seid Habt Werdet Könnt Müsst Wollt Wisst"
)
_YOU = word_set("du ihr Sie")
_REPLIES = word_set("ja nein hallo ok okay danke bitte gut super")
_ADJECTIVE_ENDINGS = ("e", "en", "em", "es")
_POLITE = word_set("sie ihnen ihr ihre ihrem ihren ihrer ihres du dich dir euch")


def split_line(line: Sequence[Token]) -> list[Sentence]:
    """The sentences of a line, without what is quoted."""
    sentences = []
    is_plural = any(token.text in _ONLY_IHR and not token.quoted for token in line)
    for tokens in _split_sentences(_join_compounds(_join_titles(line))):
        if clauses := tuple(_split_clauses(tokens)):
            marks = {token.text for token in tokens if not token.quoted}
            sentences.append(Sentence(clauses, "?" in marks, "!" in marks, is_plural))
    return sentences


def introduces_speech(words: list[str]) -> bool:
    """True of *sie sagte* ("she said"), but not of *ich sagte* ("I said") or *ehrlich gesagt* ("frankly")."""
    return not _SAYING.isdisjoint(words[1:]) and _OWN_SPEECH.isdisjoint(words)


def _join_titles(tokens: Sequence[Token]) -> Sequence[Token]:
    """A quotation inside a clause becomes one noun: *haben Sie „Faust“ gelesen?* ("have you read Faust?")."""
    if not any(token.quoted for token in tokens):
        return tokens
    runs = [list(run) for _, run in groupby(tokens, lambda token: token.quoted)]
    for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
        if run[0].quoted and not run[0].is_word and before[-1].is_word and after[0].text.islower():
            run[:] = [Token("X", "x", run[0].start, run[-1].end, False)]
    return [token for run in runs for token in run]


def _join_compounds(tokens: Sequence[Token]) -> list[Token]:
    """*E-Mail*, *2,5* and *Dr.* become one word each, and the *'s* of *geht's* is read as *es* ("it")."""
    joined: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        last = joined[-1] if joined and joined[-1].end == token.start and joined[-1].is_word else None
        inside = following is not None and following.start == token.end and following.is_word
        if last and len(last.text) < _LONGEST_CLAUSE and _continues(last, token, inside):
            joined[-1] = replace(last, text=last.text + token.text, lower=last.lower + token.lower, end=token.end)
        elif token.lower == "s" and joined and joined[-1].lower in _APOSTROPHES:
            joined[-1] = replace(token, lower="es")
        elif token.lower in _WITH_ES:
            verb = replace(token, text=token.text[:-1], lower=token.lower[:-1], end=token.end - 1)
            joined += verb, replace(token, text=token.text[-1], lower="es", start=token.end - 1)
        elif token.text in ("...", "…") and _hesitates(joined, following):
            continue
        else:
            joined.append(token)
    return joined


def _hesitates(before: Sequence[Token], following: Token | None) -> bool:
    """Whether dots only part a verb from its subject: *kannst... du?* ("can... you?")."""
    opens = len(before) == 1 or (len(before) > 1 and (not before[-2].is_word or before[-2].lower in QUESTION_WORDS))
    return opens and following is not None and agrees(following.text, before[-1].lower)


def _continues(word: Token, token: Token, inside: bool) -> bool:
    if token.text in (",", ".", ":") and word.text[-1].isdigit():
        return inside
    return token.is_word or (token.text == "-" and inside) or (token.text == "." and word.lower in _ABBREVIATIONS)


def _split_sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for place in range(1, len(tokens)):
        if tokens[place - 1].text in _FULL_STOPS and tokens[place].text not in _FULL_STOPS:
            yield tokens[start:place]
            start = place
    yield tokens[start:]


def _split_clauses(tokens: Sequence[Token]) -> Iterator[Clause]:
    before, first = "", True
    for is_word, group in groupby((t for t in tokens if t.lower not in _WITHIN_CLAUSE), lambda token: token.is_word):
        run = list(group)
        if not is_word:
            before = run[-1].text
            continue
        opens = first or before not in _PAUSES
        starts = (first and not before.startswith(("..", "…"))) or before == ":"
        for part in _split_at_capitals(run):
            is_verb = len(part) > 1 and _opens_with_verb(*part[:2])
            found = [_word(part[0], opens or is_verb, starts), *(_word(token, False, False) for token in part[1:])]
            _restore_endings(found)
            if not part[0].quoted:
                yield from _split_at_conjunctions(found)
        first = False


def _opens_with_verb(verb: Token, you: Token) -> bool:
    if you.text == "ihr":
        return verbs.fits_only_ihr(verb.lower)
    return you.text in ("Sie", "du") and verbs.is_finite(verb.lower)


def _split_at_capitals(run: list[Token]) -> Iterator[list[Token]]:
    """A verb with a capital starts a sentence even without a full stop: *Ja Können Sie* ("Yes Can you")."""
    start = 0
    for place in range(1, len(run) - 1):
        if run[place + 1].text in _YOU and run[place].text.istitle() and _opens_with_verb(*run[place : place + 2]):
            before = run[place - 1].lower
            may_be_noun = before in OPENERS_OF_PHRASES or before in INTRODUCERS or before.endswith(_ADJECTIVE_ENDINGS)
            is_verb = not verbs.infinitives(run[place].lower).isdisjoint(verbs.AUXILIARIES | {"lassen"})
            if before in _REPLIES or (is_verb and not may_be_noun):
                yield run[start:place]
                start = place
    yield run[start:]


def _word(token: Token, opens: bool, starts: bool) -> Word:
    text, lower = token.text, token.lower
    capital = text[0].isupper() and not opens and (len(text) == 1 or not text.isupper())
    noun = capital and lower not in _POLITE
    return Word(
        text, lower, token.start, token.end, token.quoted, opens, starts, capital, noun, "" if capital else lower
    )


def _restore_endings(run: Sequence[Word]) -> None:
    """Speech drops the -e of the verb for "I": *ich helf dir* ("I'll help you")."""
    near_ich = {at + step for at, word in enumerate(run) if word.lower == "ich" for step in (-1, 1)}
    for place in (near_ich | {0}) & set(range(len(run))):
        word, beside_ich = run[place], place in near_ich
        may_be = word.as_verb and word.as_verb not in verbs.LOOKALIKES
        if may_be and not verbs.is_finite(word.as_verb) and verbs.fits_ich(word.as_verb + "e"):
            opens_order = not place and (not beside_ich or verbs.is_finite(run[2].as_verb if len(run) > 2 else ""))
            if not (opens_order and verbs.order(word.as_verb, Address.DU)):
                word.as_verb += "e"


def _split_at_conjunctions(run: Sequence[Word]) -> Iterator[Clause]:
    taken: list[Word] = []
    link, after_pause = "", True
    for place, word in enumerate(run):
        is_purpose = word.lower == "um" and states_purpose(run[place : place + _LONGEST_CLAUSE])
        if taken and (is_purpose or breaks_before(run[place : place + 3], taken) or len(taken) == _LONGEST_CLAUSE):
            yield Clause(tuple(taken), tuple(word.lower for word in taken), link, after_pause)
            taken, link, after_pause = [], "", False
        if not taken and word.lower in OPENING_COORDINATORS:
            link = word.lower
        else:
            taken.append(word)
    if taken:
        yield Clause(tuple(taken), tuple(word.lower for word in taken), link, after_pause)
