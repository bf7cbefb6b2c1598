"""Giving a translation its source's capitals, ending and brackets, in the target language's punctuation."""

import re

from subtrans.dialogue.casing import initial, with_initial
from subtrans.dialogue.lexicon import lexicon_for
from subtrans.dialogue.quotes import find_quotes
from subtrans.dialogue.sentence import Sentence
from subtrans.dialogue.stops import first_word, is_full_stop
from subtrans.languages.conventions import Typography, conventions_for
from subtrans.layout.brackets import with_source_brackets
from subtrans.layout.pauses import with_marks
from subtrans.layout.quoting import replace_quotes, with_source_quotes
from subtrans.support.addresses import ADDRESS

NO_BREAK = "\u00a0"

_CLOSING = " \"'”“’»«)]"
_APOSTROPHE = re.compile(r"(?<=\w)’(?=\w)")
"""Models mix curly and straight apostrophes. The straight one is used, since every font has it."""
_STRAY_START = re.compile(r"^(?:[-–—](?!\d) ?|\.{2,} ?|… ?|[♪♫¶] ?)+")
_HIGH_MARK = re.compile(r"(?<=[^\s?!:;(\[«]) ?([?!;]+|:(?=[\s\"«]|$))")
_SPACED_DIGITS = re.compile(r"(?<=\d) (?=\d{3}\b|[%€$])")


def dress(translation: str, sentence: Sentence, source: str, language: str) -> str:
    """The translation as it is to be shown. `source` is the sentence as the cues have it."""
    text = _APOSTROPHE.sub("'", " ".join(translation.split()))
    text = _STRAY_START.sub("", text) or text
    if sentence.kind in ("sound", "role"):
        text = text.strip("".join(mark for mark in "[]():*" if mark not in sentence.text) + " ") or text
    text = with_source_brackets(sentence.text, text)
    text = with_source_quotes(sentence.text, _with_source_ending(text, sentence.text, language) or text)
    text = _punctuated(text, conventions_for(language).typography)
    return text.upper() if sentence.shouted else _with_source_initial(text, source, language)


def _with_source_ending(text: str, source: str, language: str) -> str:
    """Ends the translation as the source ends: adds its final mark, and drops a stop or ellipsis that it lacks."""
    body, ending = text.rstrip(_CLOSING), source.rstrip(_CLOSING)
    tail = text[len(body) :]
    if ending.endswith(("...", "…")):
        return text if body.endswith(("?", "!")) else body.rstrip(".…, ") + ("…" if ending[-1] == "…" else "...") + tail
    if ending.endswith((".", "?", "!")):
        return body + ending[-1] + tail if body[-1:].isalnum() and not tail and ending == source else text
    if body.endswith(("..", "…")) or (body.endswith(".") and is_full_stop(body[:-1], "", lexicon_for(language))):
        body = body.rstrip(".… ")
    mark = ending[len(ending.rstrip(" ,;:-–—")) :]
    return body + (mark if body[-1:].isalnum() and ending == source and not tail else "") + tail


def _with_source_initial(text: str, source: str, language: str) -> str:
    """Starts the translation in the source's letter case, but keeps the capital of a name or a German noun."""
    letter, word = initial(source), first_word(text)
    if letter.isupper():
        return with_initial(text, capital=True) if word.islower() and not ADDRESS.match(text) else text
    if not letter.islower() or not word[:1].isupper() or any(map(str.isupper, word[1:])) or word[:4] in source:
        return text
    lexicon = lexicon_for(language)
    is_small = lexicon.leans_forward(word.lower()) or word.lower() in lexicon.subjects | lexicon.before_verb
    may_be_noun = conventions_for(language).typography.capitalises_nouns and not is_small
    return text if may_be_noun else with_initial(text, capital=False)


def _punctuated(text: str, style: Typography) -> str:
    text = with_marks(text, style)
    text = replace_quotes(text, find_quotes(text), style.opening_quote, style.closing_quote)
    text = _SPACED_DIGITS.sub(NO_BREAK, text)
    addresses = [range(*found.span()) for found in ADDRESS.finditer(text)] if "/" in text else []

    def space(mark: re.Match[str]) -> str:
        in_address = any(mark.end() in address for address in addresses)
        return mark[0] if in_address else style.before_high_marks + mark[1]

    return _HIGH_MARK.sub(space, text)
