"""French: *tu* and *vous*, and the agreement of adjectives, participles and nouns with the people of a line."""

from collections.abc import Mapping
from functools import lru_cache

from subtrans.edits import Rewrite
from subtrans.english import analyse as analyse_english
from subtrans.grammar.fr import anaphora, inflection, referents, terms
from subtrans.grammar.fr.analysis import Analysis, analyse
from subtrans.grammar.fr.line import Line
from subtrans.grammar.fr.marks import marks
from subtrans.grammar.fr.rewriting import rewrites
from subtrans.grammar.protocol import Mark, Referent, StandIn, implied
from subtrans.grammar.words import REMEMBERED_LINES
from subtrans.tags import Gender, Tags

__all__ = ["French"]


class French:
    """`feminine_nouns` extends the table of nouns for people: masculine to feminine, or to `keep`."""

    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        self._people = inflection.people(feminine_nouns)
        self._analysis = lru_cache(REMEMBERED_LINES)(self._analyse)

    def _analyse(self, text: str, source: str) -> Analysis:
        return analyse(text, analyse_english(source), self._people)

    def read(self, text: str, source: str = "") -> list[Mark]:
        return marks(self._analysis(text, source))

    def rewrite(self, text: str, tags: Tags, source: str = "") -> list[Rewrite]:
        return rewrites(self._analysis(text, source), implied(tags), self._people)

    def pronoun_variants(self, text: str, source: str) -> list[Rewrite]:
        return anaphora.pronoun_variants(self._analysis(text, source), analyse_english(source), self._people)

    def lemmas(self, word: str) -> frozenset[str]:
        return terms.lemmas(word.lower(), self._people)

    def noun_gender(self, word: str) -> str | None:
        """ "masculine" or "feminine" for a noun in either number; `None` if it is in doubt."""
        return referents.noun_gender(word.lower(), self._people)

    def forms(self, phrase: str) -> list[str]:
        """The forms that a term may take in a sentence, the term itself first."""
        return terms.forms(phrase, self._people)

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return [] if person else terms.stand_ins(phrase, plural, self._people)

    def referents(self, text: str) -> list[Referent]:
        return list(referents.referents(Line(text), self._people))

    def pronouns(self, text: str, source: str) -> list[Referent]:
        return list(anaphora.pronouns(self._analysis(text, source), analyse_english(source), self._people))
