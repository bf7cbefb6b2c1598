"""What can be seen to be wrong with a translation without knowing its language."""

import re
import unicodedata
from collections import Counter

from subtrans.engines.numbers import invents_number, lost_numbers
from subtrans.engines.protocol import Request
from subtrans.engines.shield import ADDRESS, unaccented
from subtrans.flags import Flag

_WORD = re.compile(r"[^\W_]+")
_JUNK = re.compile("⁇|\ufffd|<unk>|<pad>|</s>|<extra_id_|<unused_")
_STUTTER = re.compile(r"(\D{1,12}?)\1{4}")
_NOISE = re.compile("[b-df-hj-np-tv-xz]+|[aeou]+h+|u+m+|huh|ugh|argh|er")
_LOANWORDS = re.compile("cafés?|clichés?|crème|décor|déjà|entrées?|exposé|fiancée?|naïve|résumés?|señor.*|touché|voilà")
_ENDING = re.compile("[aeiouy]|i[aeiu]|i?ego|i?emu|[iy]m|i?em|owi|z?ie|ze|i?ej|ou")
_SOFTENED = {"t": "cie", "k": "ce", "c": "ce", "g": "dze", "x": "ks"}
_CLAUSE_BREAK = re.compile(r"(?<=[.!?…,;:])(?<!Mr\.|Ms\.|Dr\.|St\.)(?<!Mrs\.) | (?=(?:and|but|because) )")
_LONGEST_PHRASE = 8
_SHOWN_AS_SPACE = "\n\t"


def is_usable(source: str, text: str) -> bool:
    """Whether `text` can be shown as a translation of `source`."""
    return fault(source, text) is None


def fault(source: str, text: str) -> str | None:
    """Why `text` is no translation of `source`: empty, too long, garbled, looping or invented."""
    source_words, words = _words(source), _words(text)
    if not text.strip() or (source_words and not words):
        return "empty"
    if len(text) > 2.5 * len(source) + 25:
        return "too long"
    if _garbage(text) - _garbage(source):
        return "garbled"
    if _is_looping(source, text, source_words, words):
        return "looping"
    if _is_invented(source, source_words, words) or (len(source_words) <= 3 and invents_number(source, text)):
        return "invented"
    return None


def losses(request: Request, text: str) -> tuple[Flag, ...]:
    """Flags for the numbers and names of a request that a translation seems to have lost."""
    lost = {Flag.LOST_NUMBER: lost_numbers(request.text, text), Flag.LOST_NAME: lost_names(request, text)}
    return tuple(flag for flag, items in lost.items() if items)


def lost_names(request: Request, text: str) -> list[str]:
    """The request's names and addresses that are not in `text`. "Annę" is Anna, and "Markiem" is Marek."""
    whole = unicodedata.normalize("NFC", text)
    names = [*request.names, *(word for word in unusual_words(request.text) if word not in whole)]
    words = _words(unaccented(text)) if names else []
    if sum(map(str.isascii, words)) < len(words) / 3:  # in another script names are respelt
        names = []
    lost = [
        name
        for name in dict.fromkeys(names)
        if not all(any(_is_form_of(part, word) for word in words) for part in _words(unaccented(_without_title(name))))
    ]
    return lost + [address for address in ADDRESS.findall(request.text) if address not in text]


def clauses(text: str) -> list[str]:
    """An English sentence cut at punctuation and before "and" or "but", into parts of three words or more."""
    parts: list[str] = []
    for part in _CLAUSE_BREAK.split(text):
        if parts and min(len(parts[-1].split()), len(part.split())) < 3:
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def unusual_words(source: str) -> list[str]:
    """Words that can only be names or quotations in English: "Zoë" and "Москва", but not "café"."""
    words = [] if source.isascii() else _WORD.findall(unicodedata.normalize("NFC", source))
    foreign = [word for word in words if word.isalpha() and not (word.isascii() or _LOANWORDS.fullmatch(word.lower()))]
    return [word for word in foreign if word.istitle() or not unaccented(word).isascii()]


def is_noise(source: str) -> bool:
    """Whether a text is only sounds and single letters, such as "Hm.", "Uh-huh" and "J"."""
    return all(map(_NOISE.fullmatch, _words(source)))


def _without_title(name: str) -> str:
    return re.sub(r"^(?:Mr|Mrs|Ms|Miss|Dr|Doctor|Prof|Professor|Captain|Sir|Lady|Lord|Uncle|Aunt)\.? ", "", name)


def _is_form_of(name: str, word: str) -> bool:
    """An ending may be added (Tomowi), or replace a last vowel (Annę), or change the stem (Marcie, Markiem, Maksa)."""
    if word.startswith(name):
        return len(word) - len(name) <= (4 if len(name) > 1 else 0)
    stem = re.sub("[aeiouy]{1,2}$|e(?=[klc]$)", "", name)
    if stem != name and len(stem) > 1 and word.startswith(stem) and _ENDING.fullmatch(word, len(stem)):
        return True
    return len(stem) > 2 and word.startswith(stem[:-1] + _SOFTENED.get(stem[-1], "?"))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _garbage(text: str) -> set[str]:
    controls = {c for c in text if unicodedata.category(c) in ("Cc", "Cs", "Co") and c not in _SHOWN_AS_SPACE}
    return controls.union(_JUNK.findall(text))


def _is_looping(source: str, text: str, source_words: list[str], words: list[str]) -> bool:
    """Repetition beyond the source's own. Twice is a loop only for a phrase, or for the whole line: "nous nous"."""
    if _STUTTER.search(text) and not _STUTTER.search(source) and _repeats(source_words, 1) < 3:
        return True
    echo = max(Counter(source_words).values(), default=1)
    for size in range(1, min(_LONGEST_PHRASE, len(words) // 2) + 1):
        times = _repeats(words, size)
        is_phrase = size >= 3 or (times * size == len(words) and (size > 1 or len(source_words) == 1))
        if times > echo + (0 if is_phrase and echo == 1 else 1):
            return True
    return False


def _repeats(words: list[str], size: int) -> int:
    """The most times that a phrase of `size` words comes in a row."""
    longest = run = 0
    for word, earlier in zip(words[size:], words, strict=False):
        run = run + 1 if word == earlier else 0
        longest = max(longest, run)
    return longest // size + 1


def _is_invented(source: str, source_words: list[str], words: list[str]) -> bool:
    """One word may well take four, "s'il vous plaît", but not a whole sentence; a noise takes no more than it has."""
    if is_noise(source):
        return len(words) > len(source_words) and sum(map(len, words)) > sum(map(len, source_words)) + 3
    return len(source_words) <= 2 and len(words) > 2 * len(source_words) + 5
