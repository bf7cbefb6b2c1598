"""A film's translation, and wording it again from the drafts that it already has."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from subtrans import formats, layout
from subtrans.batch.editing import Output, Shown
from subtrans.choice.candidates import agreement_flags, first_rewrite
from subtrans.edits import apply_edits
from subtrans.flags import LAYOUT, Flag
from subtrans.formats import Styled
from subtrans.formats.matching import connected
from subtrans.grammar import Grammar
from subtrans.pipeline.film import Film, Utterance
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.pipeline.sdh import without_sdh
from subtrans.pipeline.settling import settled
from subtrans.speakers import Attribution

_OF_THE_DRAFT = (Flag.LOST_CLAUSE, Flag.LOST_NUMBER, Flag.LOST_NAME, Flag.GLOSSARY)

Place = tuple[int, str, int]
"""A sentence's first cue, its kind, and how many of that kind begin there before it."""


def places(film: Film) -> Iterator[Place]:
    """Each sentence's place. Leaving out sound descriptions or songs does not change it."""
    seen: Counter[tuple[int, str]] = Counter()
    for sentence in film.sentences:
        kind = sentence.pieces[0].cue, sentence.kind
        yield *kind, seen[kind]
        seen[kind] += 1


def sharing_cues(film: Film) -> dict[int, list[int]]:
    """For each cue, the cues that its sentences tie it to. They are laid out together, and an edit keeps them all."""
    return {cue: group for group in connected(sentence.cues for sentence in film.sentences) for cue in group}


@dataclass(frozen=True, slots=True)
class Said:
    """One sentence's translation, and the people that it agrees with. Without a translation, `draft` is empty."""

    english: str
    draft: str
    text: str
    flags: tuple[Flag, ...]
    who: Attribution

    def agreeing(self, each: Utterance, grammar: Grammar) -> "Said":
        tags, draft = each.who.tags, self.draft
        is_open = draft and each.sentence.in_own_words and grammar.read(draft, self.english)
        if not is_open or (tags, each.who.sure_tags) == (self.who.tags, self.who.sure_tags):
            return Said(self.english, draft, self.text, self.flags, each.who)
        edits = first_rewrite(grammar, draft, tags, self.english)
        flags = agreement_flags(grammar, draft, edits, tags, self.english, each.who.sure_tags)
        flags += tuple(flag for flag in self.flags if flag in _OF_THE_DRAFT)
        return Said(self.english, draft, apply_edits(draft, edits), flags, each.who)


@dataclass(frozen=True)
class Wording:
    """`film` is as it was read. `unwritten` has the cues whose new text the output does not have yet."""

    film: Film
    lines: Mapping[Place, Said]
    texts: Mapping[int, Styled]
    unwritten: frozenset[int] = frozenset()

    @classmethod
    def of(cls, film: Film, result: Result) -> "Wording":
        lines = {}
        for place, line, who in zip(places(result.film), result.lines, result.film.people, strict=True):
            draft = "" if Flag.UNTRANSLATED in line.flags else line.draft
            flags = tuple(flag for flag in line.flags if flag not in LAYOUT)
            lines[place] = Said(line.source or "", draft, line.text, flags, who)
        return cls(film, lines, result.texts)

    def text(self, cue: int) -> Styled:
        return self.texts.get(cue, self.film.document.cues[cue].text)

    def kept(self, output: Output) -> set[int]:
        """The cues of the sentences that have been edited by hand, or removed, as an update finds them."""
        groups = sharing_cues(self.film)
        edited = (cue for cue, shown in output.items() if len(shown) != 1 or shown[0].edited)
        return {other for cue in edited for other in groups.get(cue, ())}

    def due(self, output: Output) -> dict[Shown, str]:
        """The cues of the output that have yet to get their new text."""
        texts = {output[at][0]: self.text(at).plain for at in self.unwritten - self.kept(output) if output.get(at)}
        return {shown: text for shown, text in texts.items() if text != shown.cue.text.plain}

    def said(self) -> list[Said | None]:
        """For each of the film's sentences its translation, unless it is left out."""
        return [self.lines.get(place) for place in places(self.film)]

    def reworded(self, film: Film, grammar: Grammar, options: Options) -> "Wording":
        """The wording for another cast, quickly: no model runs, and only the lines whose tags changed are redone.

        A sentence that the new cast has split differently has no draft, so its cues stay as they are.
        """
        spoken = film if options.sdh else without_sdh(film)
        spoken = spoken if options.lyrics else spoken.only(lambda sentence: sentence.kind != "lyric")
        found = zip(map(self.lines.get, places(spoken)), spoken.utterances, strict=True)
        old = [line if line and line.english == each.english else None for line, each in found]
        spoken = settled(spoken, grammar, [(line.draft, line.english) if line else ("", "") for line in old])
        new = [line and line.agreeing(each, grammar) for line, each in zip(old, spoken.utterances, strict=True)]
        texts = _laid_out(spoken, old, new, options)
        lines = {place: line for place, line in zip(places(spoken), new, strict=True) if line}
        return Wording(film, lines, {**self.texts, **texts}, self.unwritten.union(texts))


def _laid_out(
    film: Film, old: Sequence[Said | None], new: Sequence[Said | None], options: Options
) -> dict[int, Styled]:
    """The texts of the cues in which a sentence has changed."""
    cues, firsts = film.document.cues, [sentence.pieces[0].cue for sentence in film.sentences]
    changed = [
        cue for cue, before, now in zip(firsts, old, new, strict=True) if before and now and before.text != now.text
    ]
    if not changed:
        return {}
    groups = sharing_cues(film)
    undrafted = (first for first, line in zip(firsts, new, strict=True) if not line)
    due = {cue for first in changed for cue in groups[first]} - {cue for first in undrafted for cue in groups[first]}
    lines = [(each, line) for each, line in zip(film.sentences, new, strict=True) if line and each.cues[0] in due]
    sentences, translations = [each for each, _ in lines], [line.text if line.draft else None for _, line in lines]
    texts = layout.place(cues, sentences, translations, film.cast.language, options.limits)
    return {
        at: formats.stack(text, cues[at].text) if options.bilingual else text for at, text in texts.items() if at in due
    }
