"""Checks on a translation that need no knowledge of its language."""

import re
import unicodedata
from collections import Counter

from subtrans.engines.numbers import invents_number, lost_numbers
from subtrans.engines.protocol import Request
from subtrans.engines.shield import unaccented
from subtrans.flags import Flag
from subtrans.support.addresses import ADDRESS
from subtrans.support.word_sets import word_set

_WORD = re.compile(r"[^\W_]+")
_JUNK = re.compile("⁇|\ufffd|<unk>|<pad>|</s>|<extra_id_|<unused_")
_STUTTER = re.compile(r"(\D{1,12}?)\1{4}")
_NOISE = re.compile("[b-df-hj-np-tv-xz]+|[aeou]+h+|u+m+|huh|ugh|argh|er")
_LOANWORDS = re.compile("cafés?|clichés?|crème|décor|déjà|entrées?|exposé|fiancée?|naïve|résumés?|señor.*|touché|voilà")
_ENDING = re.compile("[aeiouy]|i[aeiu]|i?ego|i?emu|[iy]m|i?em|owi|z?ie|ze|i?ej|ou")
_SOFTENED = {"t": "cie", "k": "ce", "c": "ce", "g": "dze", "x": "ks"}
_CLAUSE_BREAK = re.compile(r"(?<=[.!?…,;:])(?<!Mr\.|Ms\.|Dr\.|St\.)(?<!Mrs\.) | (?=(?:and|but|because) )")
_SMALL_WORD = re.compile(r"(?<![\w'’./@-])[a-z]+")
_PLAIN_ENGLISH = word_set(
    """you your she they it this that what who why how where when here there are were have not yes thanks thank please
    good wait look listen know with and really right"""
)
"""English words that a translation would never keep, unlike "OK", "stop" or "no"."""
_EVERYDAY = word_set(
    "get got let go come see take give tell help shut hurry stay sit we he him her my our is did don the"
)
"""These show English only in a phrase that was copied whole: alone, some are words of other languages."""
_GLOSS = re.compile(r"(?<=\S) ?\((?:[^()]{0,20}\)|$)")
_MAY_BECOME_BRACKETS = re.compile(r"[(\[—–]| - |--")
_SHORTEST_JUDGED = 30
_LONGEST_PHRASE = 8
_SHOWN_AS_SPACE = "\n\t"


def is_usable(source: str, text: str) -> bool:
    """Whether `text` can be shown as a translation of `source`."""
    return fault(source, text) is None


def fault(source: str, text: str) -> str | None:
    """Why `text` is no translation of `source`: empty, too long, garbled, looping, invented or still English."""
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
    if words == source_words and must_change(source):
        return "left in English"
    return None


def must_change(source: str) -> bool:
    """Whether any translation must differ from this English: true of "Anna, wait.", false of "Oui, madame."."""
    words, small = _words(source), len(_SMALL_WORD.findall(ADDRESS.sub("", source)))
    has_english = not _PLAIN_ENGLISH.isdisjoint(words) and (small > 0 or len(words) == 1)
    has_english |= small > 0 and not _EVERYDAY.isdisjoint(words) and len(set(words)) > 1
    return has_english or (small >= 3 and len(set(words)) >= 3 and not is_noise(source))


def is_english(text: str) -> bool:
    """Whether a text is English, judged without its source: it has two plain English words that are not in a title."""
    first, *rest = _WORD.findall(ADDRESS.sub("", text)) or [""]
    return len(_PLAIN_ENGLISH.intersection([first.lower(), *rest])) > 1


def losses(request: Request, text: str) -> tuple[Flag, ...]:
    """Flags for the clauses, numbers and names of a request that a translation seems to have lost."""
    lost = {
        Flag.LOST_CLAUSE: lacks_a_clause(request.text, text),
        Flag.LOST_NUMBER: lost_numbers(request.text, text),
        Flag.LOST_NAME: lost_names(request, text),
    }
    return tuple(flag for flag, items in lost.items() if items)


def lost_names(request: Request, text: str) -> list[str]:
    """The request's names, and its web and e-mail addresses, that are missing from `text`.

    In a language that inflects names, such as Polish, "Annę" counts as Anna and "Markiem" as Marek. In other languages
    a name must be unchanged, so "Roberto" does not count as Robert.
    """
    whole = _composed(text)
    names = [*request.names, *(word for word in unusual_words(request.text) if word not in whole)]
    words = _words(unaccented(text)) if names else []
    if sum(map(str.isascii, words)) < len(words) / 3:  # in another script names are respelt
        names = []
    elif names and not request.names_decline:
        words = _words(whole)

    def is_kept(part: str) -> bool:
        if request.names_decline:
            return any(_is_form_of(unaccented(part), word) for word in words)
        return part in words or f"{part}s" in words

    lost = [name for name in dict.fromkeys(names) if not all(map(is_kept, _words(_without_title(_composed(name)))))]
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
    words = [] if source.isascii() else _WORD.findall(_composed(source))
    foreign = [word for word in words if word.isalpha() and not (word.isascii() or _LOANWORDS.fullmatch(word.lower()))]
    return [word for word in foreign if word.istitle() or not unaccented(word).isascii()]


def is_noise(source: str) -> bool:
    """Whether a text is only sounds and single letters, such as "Hm.", "Uh-huh" and "J"."""
    return all(map(_NOISE.fullmatch, _words(source)))


def without_invented_gloss(source: str, text: str) -> str:
    """The text without the brackets that a model trained on web pages may add after a word.

    Examples are "Jung (Selva)" and the Portuguese "cansado(a)", which is "tired" with both genders' endings.
    """
    return _GLOSS.sub("", text) if "(" in text and not _MAY_BECOME_BRACKETS.search(source) else text


def lacks_a_clause(source: str, text: str) -> bool:
    """Whether a sentence of several clauses has shrunk to under half. Only 1 in 3,500 correct translations does.

    A Chinese, Japanese or Korean character counts as several letters.
    """
    if len(source) < _SHORTEST_JUDGED or 2 * len(text) >= len(source):
        return False
    length = len(text) + 3 * sum(unicodedata.east_asian_width(letter) == "W" for letter in text)
    said = " ".join(dict.fromkeys(_words(source)))  # a repetition or a stammer may well be dropped
    return 2 * length < len(source) and length < 0.6 * len(said) and len(clauses(source)) > 1


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _without_title(name: str) -> str:
    return re.sub(r"^(?:Mr|Mrs|Ms|Miss|Dr|Doctor|Prof|Professor|Captain|Sir|Lady|Lord|Uncle|Aunt)\.? ", "", name)


def _is_form_of(name: str, word: str) -> bool:
    """Whether `word` may be an inflected form of `name`, judged by Polish patterns.

    An ending may be added (Tom: Tomowi), replace the last vowel (Anna: Annę), or change the stem (Marta: Marcie).
    """
    if word.startswith(name):
        return len(word) - len(name) <= (4 if len(name) > 1 else 0)
    stem = re.sub("[aeiouy]{1,2}$|e(?=[klc]$)", "", name)
    if stem != name and len(stem) > 1 and word.startswith(stem) and _ENDING.fullmatch(word, len(stem)):
        return True
    return len(stem) > 2 and word.startswith(stem[:-1] + _SOFTENED.get(stem[-1], "?"))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _garbage(text: str) -> set[str]:
    suspects = "" if text.isprintable() else text
    controls = {c for c in suspects if unicodedata.category(c) in ("Cc", "Cs", "Co") and c not in _SHOWN_AS_SPACE}
    return controls.union(_JUNK.findall(text))


def _is_looping(source: str, text: str, source_words: list[str], words: list[str]) -> bool:
    """Whether the translation repeats itself more than the source does.

    A single repetition counts only if it is of a phrase, or of the whole line: "nous nous" ("we we") for "We".
    """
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
    """Whether a very short source has grown into a whole sentence.

    Some growth is normal: "Please" is "s'il vous plaît". A mere sound, such as "Hm", should hardly grow at all.
    """
    if is_noise(source):
        return len(words) > len(source_words) and sum(map(len, words)) > sum(map(len, source_words)) + 3
    return len(source_words) <= 2 and len(words) > 2 * len(source_words) + 5
