"""Polish: who speaks and who is spoken to, read from a line and written into it."""

from collections.abc import Mapping

from subtrans.edits import Rewrite
from subtrans.grammar.pl.agreement import choices, marks
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.mentions import read_line
from subtrans.grammar.pl.morphology import analyse
from subtrans.grammar.pl.spelling import rewrites
from subtrans.grammar.protocol import Mark
from subtrans.tags import Tags

__all__ = ["Polish"]


class Polish:
    """The `Grammar` of Polish. `feminine_nouns` adds nouns for people, masculine to feminine or to `keep`."""

    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        self._feminines = Feminines(feminine_nouns)

    def read(self, text: str, source: str = "") -> list[Mark]:
        return marks(read_line(text, source, self._feminines))

    def rewrite(self, text: str, tags: Tags, source: str = "") -> list[Rewrite]:
        line = read_line(text, source, self._feminines)
        return rewrites(text, line.words, choices(line, tags))

    def pronoun_variants(self, text: str, source: str) -> list[Rewrite]:
        return []

    def lemmas(self, word: str) -> frozenset[str]:
        return frozenset(reading.lemma for reading in analyse(word.lower())) or frozenset({word.lower()})
