"""German: *du*, *ihr* and *Sie* ("you" to one, to several, and formally) with their verbs, and nouns for people."""

from collections.abc import Mapping

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.grammar.agreement import AgreeingGrammar
from subtrans.grammar.de import nouns, referents, verbs
from subtrans.grammar.de.clauses import Word
from subtrans.grammar.de.parse import GermanParse
from subtrans.grammar.de.people import People
from subtrans.grammar.de.splitting import introduces_speech, split_line
from subtrans.grammar.protocol import Referent, StandIn
from subtrans.grammar.words import Token
from subtrans.tags import Gender

__all__ = ["German"]


class German(AgreeingGrammar[Word, Edit]):
    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        super().__init__()
        self._people = People(feminine_nouns)

    def parse(self, text: str, tokens: list[Token], english: English) -> GermanParse:
        return GermanParse(text, tokens, english, self._people)

    def introduces_speech(self, words: list[str]) -> bool:
        return introduces_speech(words)

    def lemmas(self, word: str) -> frozenset[str]:
        lower = word.lower()
        return verbs.infinitives(lower) | nouns.noun_lemmas(lower, self._people) or frozenset([lower])

    def noun_gender(self, word: str) -> str | None:
        return nouns.noun_gender(word, self._people)

    def forms(self, phrase: str) -> list[str]:
        return nouns.phrase_forms(phrase, self._people)

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return [] if person else nouns.stand_ins(phrase, plural, self._people)

    def referents(self, text: str) -> list[Referent]:
        return list(referents.referents(split_line(self.tokens(text)), self._people))
