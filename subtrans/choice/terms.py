"""Finding the names and glossary terms in a source sentence."""

import re
from collections.abc import Iterable

from subtrans.speakers import Cast


class Terms:
    """A film's names and glossary."""

    def __init__(self, cast: Cast) -> None:
        self._glossary = cast.glossary
        self._terms = _any_of(cast.glossary)
        self._names = _any_of(cast.characters.names)

    def terms(self, text: str) -> tuple[tuple[str, str], ...]:
        """The glossary's terms in a sentence, each with its translation."""
        return tuple((term, self._glossary[term]) for term in dict.fromkeys(self._terms.findall(text)))

    def names(self, text: str) -> tuple[str, ...]:
        """The characters' names in a sentence, less those that the glossary covers."""
        return tuple(dict.fromkeys(self._names.findall(self._terms.sub(" ", text))))


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    choices = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{choices or '(?!)'})(?!\w)")
