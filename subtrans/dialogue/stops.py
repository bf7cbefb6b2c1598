"""Where sentences end inside one stretch of speech."""

import re
from collections.abc import Iterator

from subtrans.dialogue.casing import WORD, initial
from subtrans.languages.conventions import Lexicon
from subtrans.support.word_sets import word_set

MAX_CHARS = 400
"""A longer sentence is cut at a clause, since models drop parts of long inputs."""
CLOSERS = "\"'”“’»«)]"

OPENING_WORDS = word_set("""the a an this that these those he she it we they you there here what who why how where when
    but and so then now well yes no oh my his her our your their if do does did don't let's is are it's that's he's
    she's we're they're you're there's what's""")
"""English words that are never names, so with a capital they begin a sentence."""

_CLOSER = rf'[{re.escape(CLOSERS)}]|\s[»”](?!\w)| "(?!\S)'
_STOP = re.compile(rf"(?<![.?!…])([.?!…]++)(?:{_CLOSER})*+\s+|(?<=[\w\"”])[^\S\n]*+\n\s*")
_LETTERED = word_set("plan vitamin type class grade exhibit option room gate block section wing platform letter")
"""Nouns after which a single letter is no initial: "plan B." ends a sentence."""
_FIRST_WORD = re.compile(r"\w+(?:['’]\w+)?")
_BEFORE_WORD = re.compile(r"^.*[^\w.'’]")
_INITIALS = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]")
_CLAUSE_ENDS = (
    re.compile(r"[;:—–]\s|--\s"),
    re.compile(r",\s"),
    re.compile(r"\s(?=(?:and|but|so)\s)"),
    re.compile(r"\s"),
)


def last_word(text: str) -> str:
    """The word that the text ends with, in lower case; nothing if it ends in punctuation other than a full stop."""
    tail = text[-24:].rsplit(maxsplit=1)
    return _BEFORE_WORD.sub("", tail[-1]).lower().replace("’", "'") if tail else ""


def first_word(text: str) -> str:
    """The first word as written, with what follows its apostrophe."""
    found = _FIRST_WORD.search(text, 0, 60)
    return found[0].replace("’", "'") if found else ""


def is_full_stop(before: str, after: str, lexicon: Lexicon) -> bool:
    """Whether the dot between these ends a sentence: not in `Dr. Lee`, `J. K. Rowling`, `the U.S. Army` or `No. 5`."""
    word, following = last_word(before), first_word(after)
    if word in lexicon.titles:
        return word in ("st", "dr") and following.lower() in OPENING_WORDS
    if word == "no" and following.isdigit():
        return False
    if len(word) == 1 and last_word(before[:-1]) in _LETTERED:
        return True
    is_initial = len(word) == 1 and before[-1].isupper() and (word != "i" or after[1:2] == ".")
    if word in lexicon.abbreviations or is_initial or _INITIALS.fullmatch(word):
        opens = following.lower() in OPENING_WORDS or following.lower() in lexicon.subjects
        return opens and following[0].isupper() and after[1:2] != "."
    return not (word.isdigit() and len(word) < 3 and last_word(before[: -len(word)]) in lexicon.before_ordinal)


def split_at_stops(plain: str, start: int, end: int, lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """The sentences of `plain[start:end]`, none longer than MAX_CHARS."""
    for stop in _STOP.finditer(plain, start, end):
        before, after = (
            plain[max(start, stop.start() - 40) : stop.start()],
            plain[stop.end() : min(end, stop.end() + 40)],
        )
        if _ends_sentence(before, stop[1] or "", stop[0].strip(), after, lexicon):
            yield from _shortened(plain, start, stop.end())
            start = stop.end()
    yield from _shortened(plain, start, end)


def _ends_sentence(before: str, marks: str, closed: str, after: str, lexicon: Lexicon) -> bool:
    letter, following = initial(after), first_word(after)
    if not marks:  # a bare line end: `I went home / Then I slept`
        opens = following.istitle() and (following.lower() in OPENING_WORDS or before.endswith(('"', "”")))
        return opens and not lexicon.leans_forward(last_word(before)) and any(map(str.islower, WORD.findall(before)))
    if not letter:
        return False
    if marks == ".":
        return is_full_stop(before, after, lexicon) and not (letter.islower() and closed != marks)
    if marks.endswith(("..", "…")):  # a hesitation, unless a new sentence clearly starts
        hesitates = (
            following.partition("'")[0] == "I" or following.isupper() or lexicon.leans_forward(last_word(before))
        )
        return after.startswith(("..", "…")) or (letter.isupper() and not hesitates)
    return not (letter.islower() and closed != marks)  # `"Why?" she asked.`


def _shortened(plain: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cuts what is too long for a model at the last and strongest break that leaves a part of useful length."""
    while end - start > MAX_CHARS:
        window = (start + MAX_CHARS // 4, start + MAX_CHARS * 3 // 4)
        places = ([found.end() for found in pattern.finditer(plain, *window)] for pattern in _CLAUSE_ENDS)
        cut = next(filter(None, places), [start + MAX_CHARS])[-1]
        yield start, cut
        start = cut
    yield start, end
