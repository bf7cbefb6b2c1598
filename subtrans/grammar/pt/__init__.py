"""Brazilian Portuguese: *você* and *o senhor* (informal and formal "you") with their verbs, and gender agreement."""

from collections.abc import Mapping

from subtrans.edits import Edit
from subtrans.english import English
from subtrans.grammar.agreement import AgreeingGrammar
from subtrans.grammar.places import Person, Span
from subtrans.grammar.protocol import Referent, StandIn
from subtrans.grammar.pt import referents
from subtrans.grammar.pt.lexicon import CONTRACTIONS, FUNCTION_WORDS, PREPOSITIONS
from subtrans.grammar.pt.line import Line, introduces_speech
from subtrans.grammar.pt.nominals import Nominals, noun_gender, plural, singulars
from subtrans.grammar.pt.parse import PortugueseParse
from subtrans.grammar.pt.verbs import readings
from subtrans.grammar.words import Token, match_case
from subtrans.tags import Gender

__all__ = ["Portuguese"]


class Portuguese(AgreeingGrammar[Span, Edit]):
    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        super().__init__()
        self._nominals = Nominals(feminine_nouns)

    def parse(self, text: str, tokens: list[Token], english: English) -> PortugueseParse:
        return PortugueseParse(Line(text, tokens), english, self._nominals)

    def introduces_speech(self, words: list[str]) -> bool:
        return introduces_speech(words)

    def lemmas(self, word: str) -> frozenset[str]:
        word = word.lower()
        if word in FUNCTION_WORDS:
            return frozenset({word})
        found = {reading.infinitive for reading in readings(word)}
        if nominal := self._nominals.get(word):
            found.add(nominal.masculine)
        if not self._nominals.listed(word) and (not found or word.endswith(("o", "a", "e", "s"))):
            found |= {word, *singulars(word)}
        return frozenset(found)

    def noun_gender(self, word: str) -> str | None:
        nominal = self._nominals.listed(word.lower())
        if nominal and nominal.gender and not nominal.is_adjective:
            return "feminine" if nominal.gender == "female" else "masculine"
        return noun_gender(word.lower())

    def forms(self, phrase: str) -> list[str]:
        """A term and its plural. Only the words before a preposition inflect: *motores de dobra* ("warp drives")."""
        parts = phrase.split(" ")
        links = (i for i, part in enumerate(parts) if i and part.lower() in PREPOSITIONS | CONTRACTIONS)
        head = next(links, len(parts))
        many = [match_case(plural(part.lower()), part) if part.isalpha() else part for part in parts[:head]]
        found = [phrase, " ".join(many + parts[head:])]
        nominals = [nominal for part in parts[:head] if (nominal := self._nominals.get(part.lower()))]
        if len(nominals) == head and self._nominals.listed(parts[0].lower()):
            for form in (Person("female", "singular"), Person("female", "plural")):
                inflected = [match_case(n.inflect(form), part) for n, part in zip(nominals, parts, strict=False)]
                found.append(" ".join(inflected + parts[head:]))
        return list(dict.fromkeys(found))

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return [] if person else referents.stand_ins(self.forms(phrase), plural, self.noun_gender)

    def referents(self, text: str) -> list[Referent]:
        return list(referents.referents(Line(text, self.tokens(text)), self._nominals))
