"""Polish: who speaks and who is spoken to, read from a line and written into it."""

from collections.abc import Mapping
from functools import lru_cache

from subtrans.edits import Rewrite
from subtrans.english import analyse as analyse_english
from subtrans.grammar.pl.agreement import addressee_choices, marks, speaker_changes
from subtrans.grammar.pl.clauses import find_clauses
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.line import Word, read_words
from subtrans.grammar.pl.mentions import Line, read_line
from subtrans.grammar.pl.morphology import analyse
from subtrans.grammar.pl.spelling import combinations, spell
from subtrans.grammar.pl.terms import name_stand_ins, noun_gender, phrase_forms, phrase_stand_ins
from subtrans.grammar.pl.things import thing_pronouns, thing_variants, things_named
from subtrans.grammar.protocol import Mark, Referent, StandIn, implied
from subtrans.grammar.words import MAX_REWRITES, REMEMBERED_LINES
from subtrans.tags import Gender, Tags

__all__ = ["Polish"]


class Polish:
    """The `Grammar` of Polish. `feminine_nouns` adds nouns for people, masculine to feminine or to `keep`."""

    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        self._feminines = Feminines(feminine_nouns)
        self._parsed = lru_cache(REMEMBERED_LINES)(self._parse)

    def read(self, text: str, source: str = "") -> list[Mark]:
        return marks(self._parsed(text, source)[1])

    def rewrite(self, text: str, tags: Tags, source: str = "") -> list[Rewrite]:
        """The speaker goes first, since the addressee's words may depend on theirs: *Jestem waszą przyjaciółką*."""
        if not tags.known():
            return []
        words, line = self._parsed(text, source)
        own = speaker_changes(line, implied(tags))
        if own and any(mention.role == "addressee" for mention in line.mentions):
            words = read_words(text, source, {change.word.index: change.text for change in own})
            line = read_line(words, source, self._feminines)
        return spell(text, words, (changes + own for changes in combinations(addressee_choices(line, tags))))

    def pronoun_variants(self, text: str, source: str) -> list[Rewrite]:
        words = read_words(text, source)
        return spell(text, words, thing_variants(find_clauses(words), analyse_english(source)))[:MAX_REWRITES]

    def lemmas(self, word: str) -> frozenset[str]:
        return frozenset(reading.lemma for reading in analyse(word)) or frozenset({word.lower()})

    def noun_gender(self, word: str) -> str | None:
        """`masculine`, `feminine` or `neuter`; `None` unless the word is surely a noun of one gender."""
        return noun_gender(word)

    def forms(self, phrase: str) -> list[str]:
        """A noun phrase, followed by its other cases and numbers: *napęd warp*, *napędu warp*, …"""
        return phrase_forms(phrase)

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return name_stand_ins(phrase, person) if person else phrase_stand_ins(phrase, plural)

    def referents(self, text: str) -> list[Referent]:
        return list(things_named(find_clauses(read_words(text, ""))))

    def pronouns(self, text: str, source: str) -> list[Referent]:
        return list(thing_pronouns(find_clauses(read_words(text, source)), analyse_english(source)))

    def _parse(self, text: str, source: str) -> tuple[list[Word], Line]:
        words = read_words(text, source)
        return words, read_line(words, source, self._feminines)
