"""How each line would read under other tags, and so which unknown tags matter to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from subtrans.choice.candidates import rewritten
from subtrans.dialogue import Sentence
from subtrans.dialogue.sentence import Piece
from subtrans.flags import Flag
from subtrans.grammar import Grammar
from subtrans.pipeline.film import Film
from subtrans.pipeline.results import Line
from subtrans.speakers import Attribution
from subtrans.tags import TagName, Tags

Translate = Callable[[Film], Sequence[Line]]
"""Gives a line for each of a film's sentences."""

_VALUES: dict[TagName, tuple[str, str]] = {
    "formality": ("formal", "informal"),
    "addressee_number": ("singular", "plural"),
    "addressee_gender": ("female", "male"),
    "speaker_gender": ("female", "male"),
    "we_gender": ("female", "mixed"),
}
_YOU: frozenset[TagName] = frozenset({"formality", "addressee_number", "addressee_gender"})
_I: frozenset[TagName] = frozenset({"speaker_gender", "we_gender"})


def retagged(tags: Tags, values: Mapping[Any, Any]) -> Tags:
    """`dataclasses.replace` for tags whose names and values are plain strings to the type checker."""
    return replace(tags, **values)


class Wordings:
    """Each sentence is drafted once, and each draft re-inflected once for a set of tags."""

    def __init__(self, grammar: Grammar, translate: Translate) -> None:
        self._grammar, self._translate = grammar, translate
        self._drafts: dict[tuple[Piece, str], str] = {}
        self._marked = cache(self._find_marked)
        self._rewritten = cache(partial(rewritten, grammar))
        self._doubts = cache(self._find_doubts)

    def draft(self, film: Film) -> None:
        """Draft the sentences that have no draft: at first all, later those that an answer has split differently."""
        part = film.only(lambda sentence: _key(sentence) not in self._drafts)
        if not part.utterances:
            return
        for sentence, line in zip(part.sentences, self._translate(part), strict=True):
            usable = sentence.in_own_words and Flag.UNTRANSLATED not in line.flags
            self._drafts[_key(sentence)] = line.draft if usable else ""

    def wording(self, sentence: Sentence, tags: Tags) -> str:
        return self._illustrated(self._drafts[_key(sentence)], tags, sentence.text)

    def doubts(self, sentence: Sentence, tags: Tags) -> frozenset[TagName]:
        """The unknown tags whose values give different wordings."""
        draft = self._drafts[_key(sentence)]
        if not (marked := self._marked(draft, sentence.text)):
            return frozenset()
        relevant = {tag: value for tag, value in tags.known().items() if tag in marked}
        return self._doubts(draft, sentence.text, retagged(Tags(), relevant))

    def open_tags(self, sentence: Sentence, who: Attribution) -> frozenset[TagName]:
        """The tags in doubt that matter to a line, including all for which `translate` would flag it."""
        draft, sure = self._drafts[_key(sentence)], who.sure_tags
        if not self._marked(draft, sentence.text):
            return frozenset()
        marks = self._grammar.read(self._rewritten(draft, who.tags, sentence.text), sentence.text)
        return self.doubts(sentence, sure) | {mark.tag for mark in marks if mark.is_open(sure)}

    def _find_marked(self, draft: str, source: str) -> frozenset[TagName]:
        """The tags that may matter: all of the speaker's or the addressee's, if the draft shows any of them.

        The Polish *Gdzie jesteś?* ("Where are you?") shows no gender, but its formal wording does.
        """
        shown = {mark.tag for mark in self._grammar.read(draft, source)} if draft else set()
        return frozenset(tag for side in (_YOU, _I) if side & shown for tag in side)

    def _illustrated(self, draft: str, tags: Tags, source: str) -> str:
        """The wording to show for these tags.

        Formal Polish needs the addressee's gender (*pan* or *pani*), so while that is unknown a man's wording is shown.
        """
        wording = self._rewritten(draft, tags, source)
        genderless = tags.formality == "formal" and not tags.addressee_gender
        if genderless and wording == self._rewritten(draft, replace(tags, formality="informal"), source):
            return self._rewritten(draft, replace(tags, addressee_gender="male"), source)
        return wording

    def _find_doubts(self, draft: str, source: str, tags: Tags) -> frozenset[TagName]:
        def differs(tag: TagName) -> bool:
            word = self._illustrated if tag == "formality" else self._rewritten
            one, other = (word(draft, retagged(tags, {tag: value}), source) for value in _VALUES[tag])
            return one != other

        doubts = {tag for tag in self._marked(draft, source) if getattr(tags, tag) is None and differs(tag)}
        if "we_gender" in doubts and tags.speaker_gender == "male":  # a man's "we" is never feminine
            mixed = self._rewritten(draft, replace(tags, we_gender="mixed"), source)
            doubts -= {"we_gender"} if self._rewritten(draft, tags, source) == mixed else set()
        return frozenset(doubts)


def _key(sentence: Sentence) -> tuple[Piece, str]:
    return sentence.pieces[0], sentence.text
