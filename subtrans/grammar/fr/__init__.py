"""French: *tu* and *vous* (informal and formal "you"), and the agreement of adjectives, participles and nouns."""

from collections.abc import Mapping

from subtrans.english import English
from subtrans.grammar.agreement import AgreeingGrammar
from subtrans.grammar.fr import inflection, referents, terms
from subtrans.grammar.fr.line import introduces_speech, read_line
from subtrans.grammar.fr.parse import FrenchParse
from subtrans.grammar.fr.predicates import Predicates
from subtrans.grammar.fr.spelling import Changes
from subtrans.grammar.places import Span
from subtrans.grammar.protocol import Referent, StandIn
from subtrans.grammar.words import Token
from subtrans.tags import Gender

__all__ = ["French"]


class French(AgreeingGrammar[Span, Changes]):
    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        super().__init__()
        self._people = inflection.people(feminine_nouns)

    def parse(self, text: str, tokens: list[Token], english: English) -> FrenchParse:
        return FrenchParse(Predicates(read_line(text, tokens), self._people, english))

    def introduces_speech(self, words: list[str]) -> bool:
        return introduces_speech(words)

    def lemmas(self, word: str) -> frozenset[str]:
        return terms.lemmas(word.lower(), self._people)

    def noun_gender(self, word: str) -> str | None:
        return referents.noun_gender(word.lower(), self._people)

    def forms(self, phrase: str) -> list[str]:
        return terms.forms(phrase, self._people)

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return [] if person else terms.stand_ins(phrase, plural, self._people)

    def referents(self, text: str) -> list[Referent]:
        return list(referents.referents(read_line(text, self.tokens(text)), self._people))
