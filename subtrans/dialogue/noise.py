"""What is written in a subtitle and is not language: numbers, addresses, grunts and stammers."""

import re
from collections.abc import Iterator

from subtrans.support.addresses import ADDRESS

_LETTERS = re.compile(r"[^\W\d_]+")
_GRUNT = re.compile(
    r"[b-df-hj-np-tv-xz]+|[^i]|u+[ghm]+|e+r+m*|e+h+|h+u+h+|m+h+m+|[rgwy]?a{2,}[rgh]*|a+r+g+h*|o{3,}h*", re.IGNORECASE
)
_STAMMER = re.compile(r"(?<![\w'’-])((?:[^\W\d_]{1,3}-{1,2} ?){1,8})(?=([^\W\d_]+))")
_FALSE_START = re.compile(r"\w|[b-df-hj-np-tv-xz]+")


def is_language(text: str) -> bool:
    """Whether there is a word to translate: not in `1984`, `www.example.com`, `J` or `Wh-wh... nnh?!`."""
    if "." in text or "/" in text:
        text = ADDRESS.sub(" ", text)
    return any(not _GRUNT.fullmatch(word[0]) for word in _LETTERS.finditer(text))


def find_stammers(text: str) -> Iterator[tuple[int, int]]:
    """The false starts before a word: `W-w-` in `W-w-wait`, and nothing in `re-read`, `T-shirt` or `one-on-one`."""
    if "-" not in text:
        return
    for found in _STAMMER.finditer(text):
        starts = _LETTERS.findall(found[1].lower())
        word = found[2].lower()
        broken_off = all(word.startswith(start) and (start != word or len(word) == 1) for start in starts)
        if broken_off and (len(starts) > 1 or _FALSE_START.fullmatch(starts[0])):
            yield found.span(1)
