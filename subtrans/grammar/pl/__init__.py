"""Polish: the gender of verbs and adjectives, and *ty*, *wy*, *pan* and *pani* (informal and formal "you")."""

from collections.abc import Mapping

from subtrans.english import English
from subtrans.grammar.agreement import AgreeingGrammar
from subtrans.grammar.pl import terms
from subtrans.grammar.pl.clauses import find_clauses, introduces_speech
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.line import Word, read_words
from subtrans.grammar.pl.morphology import analyse
from subtrans.grammar.pl.parse import PolishParse
from subtrans.grammar.pl.people import Change
from subtrans.grammar.pl.things import things_named
from subtrans.grammar.protocol import Referent, StandIn
from subtrans.grammar.words import Token
from subtrans.tags import Gender

__all__ = ["Polish"]


class Polish(AgreeingGrammar[Word, Change]):
    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        super().__init__()
        self._feminines = Feminines(feminine_nouns)

    def parse(self, text: str, tokens: list[Token], english: English) -> PolishParse:
        return PolishParse(text, tokens, english, self._feminines)

    def introduces_speech(self, words: list[str]) -> bool:
        return introduces_speech(words)

    def lemmas(self, word: str) -> frozenset[str]:
        return frozenset(reading.lemma for reading in analyse(word)) or frozenset({word.lower()})

    def noun_gender(self, word: str) -> str | None:
        return terms.noun_gender(word)

    def forms(self, phrase: str) -> list[str]:
        return terms.phrase_forms(phrase)

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return terms.name_stand_ins(phrase, person) if person else terms.phrase_stand_ins(phrase, plural)

    def referents(self, text: str) -> list[Referent]:
        return list(things_named(find_clauses(read_words(text, self.tokens(text)))))
