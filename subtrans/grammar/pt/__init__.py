"""Brazilian Portuguese: forms of address with their verbs, and agreement with the people in a line."""

from collections.abc import Mapping
from functools import lru_cache, partial

from subtrans.edits import Rewrite
from subtrans.grammar.protocol import Mark, Referent, StandIn, implied, marked_tags
from subtrans.grammar.pt import referents
from subtrans.grammar.pt.analysis import analyse
from subtrans.grammar.pt.anaphora import one_edits, pronoun_edits
from subtrans.grammar.pt.forms import Form, Person, Slot
from subtrans.grammar.pt.lexicon import CONTRACTIONS, FUNCTION_WORDS, PREPOSITIONS
from subtrans.grammar.pt.line import Line
from subtrans.grammar.pt.marks import GENDER_TAGS, for_group, slot_marks
from subtrans.grammar.pt.nominals import Nominals, noun_gender, plural, singulars
from subtrans.grammar.pt.verbs import readings
from subtrans.grammar.words import MAX_REWRITES, REMEMBERED_LINES, combine, match_case
from subtrans.tags import Gender, GroupGender, Tags

__all__ = ["Portuguese"]


class Portuguese:
    """The `Grammar` of Brazilian Portuguese. `feminine_nouns` maps masculine nouns to feminine ones, or to `keep`."""

    def __init__(self, feminine_nouns: Mapping[str, str]) -> None:
        self._nominals = Nominals(feminine_nouns)
        self._analyse = lru_cache(REMEMBERED_LINES)(partial(analyse, nominals=self._nominals))

    def read(self, text: str, source: str = "") -> list[Mark]:
        analysis = self._analyse(text, source)
        return [mark for slot in analysis.slots for mark in slot_marks(analysis, slot)]

    def rewrite(self, text: str, tags: Tags, source: str = "") -> list[Rewrite]:
        if not tags.known():
            return []
        analysis, tags = self._analyse(text, source), implied(tags)
        if analysis.needs_group:
            tags = for_group(tags)
        marks = [list(slot_marks(analysis, slot)) for slot in analysis.slots]
        shown = marked_tags(mark for own in marks for mark in own)
        choices = [
            slot.respell(_wanted(slot, tags).over(slot.shows).over(_wanted(slot, shown)))
            for slot, own in zip(analysis.slots, marks, strict=True)
            if any(mark.contradicts(tags) for mark in own)
        ]
        return combine(text, choices)

    def pronoun_variants(self, text: str, source: str) -> list[Rewrite]:
        analysis = self._analyse(text, source)
        variants = [pronoun_edits(analysis, "singular"), pronoun_edits(analysis, "plural"), *one_edits(analysis)]
        return [
            rewrite for edits in list(filter(None, variants))[:MAX_REWRITES] for rewrite in combine(text, [[edits]])
        ]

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
        """Whether a noun is "masculine" or "feminine"; `None` if that is unsure."""
        nominal = self._nominals.listed(word.lower())
        if nominal and nominal.gender and not nominal.is_adjective:
            return "feminine" if nominal.gender == "female" else "masculine"
        return noun_gender(word.lower())

    def forms(self, phrase: str) -> list[str]:
        """A term and its plural, in which the words before a preposition take part: *motores de dobra*."""
        parts = phrase.split(" ")
        links = (i for i, part in enumerate(parts) if i and part.lower() in PREPOSITIONS | CONTRACTIONS)
        head = next(links, len(parts))
        many = [match_case(plural(part.lower()), part) if part.isalpha() else part for part in parts[:head]]
        found = [phrase, " ".join(many + parts[head:])]
        nominals = [nominal for part in parts[:head] if (nominal := self._nominals.get(part.lower()))]
        if len(nominals) == head and self._nominals.listed(parts[0].lower()):
            for form in (Form("female", "singular"), Form("female", "plural")):
                inflected = [match_case(n.inflect(form), part) for n, part in zip(nominals, parts, strict=False)]
                found.append(" ".join(inflected + parts[head:]))
        return list(dict.fromkeys(found))

    def stand_ins(self, phrase: str, plural: bool = False, person: Gender | None = None) -> list[StandIn]:
        return [] if person else referents.stand_ins(self.forms(phrase), plural, self.noun_gender)

    def referents(self, text: str) -> list[Referent]:
        return list(referents.referents(Line(text), self._nominals))

    def pronouns(self, text: str, source: str) -> list[Referent]:
        variants = self.pronoun_variants(text, source)
        return list(referents.pronouns([text[edit.start : edit.end] for edit in edits] for edits in variants))


def _wanted(slot: Slot, tags: Tags) -> Form:
    """What the tags ask of a slot. A mixed group takes the masculine."""
    group: GroupGender | None = getattr(tags, GENDER_TAGS[slot.person])
    gender = "male" if group == "mixed" else group
    if slot.person is not Person.ADDRESSEE:
        return Form(gender)
    return Form(gender, tags.addressee_number if slot.shows.number else None, tags.formality)
