"""Which parts of a line are someone else's words. The marks are found alike in English and in a translation."""

import re
from collections.abc import Callable, Iterator

from subtrans.dialogue.quotes import find_quotes, with_double_quotes
from subtrans.support.word_sets import word_set

_QUOTATION = re.compile(r'"[^"]*"|„[^„“”"]*[“”"]|“[^“”]*”|«[^«»]*»|»[^«»]*«')
_AFTER_COLON = re.compile(r"(?<!\d):(?!//)((?:[^.!?]|\.{2,}){0,400})")
_CLAUSE_BREAK = re.compile(r"[,.!?;:…—–]")
_LONGEST_INTRODUCTION = 80
"""How many characters before a colon are searched for a verb of saying."""
_SAYING = word_set(
    """say says said ask asks asked tells told write writes wrote shouts shouted whispered answered replied thought
    whispers answers replies adds added explained explains yelled screamed cried declared announced repeated insisted
    admitted confessed muttered exclaimed reads texted"""
)


def quoted_spans(text: str, introduces_speech: Callable[[list[str]], bool] | None = None) -> Iterator[tuple[int, int]]:
    """The spans in quotation marks, and those after a colon whose clause `introduces_speech`. They may overlap.

    A quotation that runs on into the next line, or from the previous one, has only one of its marks here, and that
    mark divides the line. A line wholly inside a quotation is `Sentence.quoted`, which only its neighbours can tell.
    """
    if introduces_speech and ":" in text:
        yield from reported_spans(text, introduces_speech)
    if not find_quotes(text):
        return
    yield from (found.span() for found in _QUOTATION.finditer(text))
    for quote in find_quotes(_QUOTATION.sub(lambda found: "x" * len(found[0]), text))[:1]:
        before, after = text[: quote.position], text[quote.position + 1 :]
        if not before[-1:].isdigit() and any(map(str.isalpha, before if quote.opens else after)):
            yield (quote.position, len(text)) if quote.opens else (0, quote.position + 1)


def reported_spans(text: str, introduces_speech: Callable[[list[str]], bool]) -> Iterator[tuple[int, int]]:
    """Speech that follows a colon without quotation marks, to the end of its sentence: "She said: I am a teacher"."""
    for colon in re.finditer(":", text):
        speech = _AFTER_COLON.match(text, colon.start())
        clause = _CLAUSE_BREAK.split(text[max(colon.start() - _LONGEST_INTRODUCTION, 0) : colon.start()])[-1]
        if speech and speech[1].strip()[:1].isalnum() and introduces_speech(re.findall(r"\w+", clause.lower())):
            yield speech.span(1)


def introduces_speech(words: list[str]) -> bool:
    """True of "she said" and "and Tom told me"; not of "I said" or the order "say", whose words are the speaker's."""
    verb = next((at for at, word in enumerate(words) if word in _SAYING), 0)
    is_order = verb > 0 and words[verb] in ("say", "ask", "write") and words[verb - 1] not in ("you", "they", "people")
    return verb > 0 and not is_order and {"i", "we", "as", "like", "that"}.isdisjoint(words[:verb][-3:])


def unquoted(text: str) -> str:
    """An English text with `""` in place of each quotation, so that only the speaker's own words are left."""
    parts: list[str] = []
    position, text = 0, with_double_quotes(text)
    for start, end in sorted(quoted_spans(text, introduces_speech)):
        if start >= position:
            parts += text[position:start], '""'
        position = max(position, end)
    return "".join(parts) + text[position:]
