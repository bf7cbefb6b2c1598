"""A result corrected to show the user's edits that an update kept, for the summary and the report."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from subtrans import formats
from subtrans.batch.fresh import Fresh
from subtrans.batch.update import Merge
from subtrans.dialogue import split_sentences
from subtrans.flags import LAYOUT
from subtrans.formats import Cue, Styled
from subtrans.formats.matching import connected
from subtrans.layout import faults
from subtrans.pipeline.results import Line, Result


def as_merged(fresh: Fresh, merged: Merge) -> Result:
    """Each line whose new translation was not written gets the wording that the output has."""
    result, english = fresh.result, fresh.result.film.document.cues
    shown = {}
    for index, cues in merged.shown.items():
        under = english[fresh.order[index]].text.plain if fresh.record.recipe.bilingual else ""
        shown[index] = [_without(cue, under) for cue in cues]
    places, lines = list(fresh.sentences()), list(result.lines)
    conflicts = set(merged.conflicts)
    sharing = connected([("line", at), *(("cue", index) for index in cues)] for at, cues in enumerate(places))
    for group in sharing:
        numbers, indexes = (sorted(at for kind, at in group if kind == wanted) for wanted in ("line", "cue"))
        if shown.keys().isdisjoint(indexes):
            continue
        cues_at = {index: shown.get(index, [fresh.sheet.entries[index].cue]) for index in indexes}
        wordings = _wordings([[cue for at in places[n] for cue in cues_at[at]] for n in numbers], result)
        for number, wording in zip(numbers, wordings, strict=True):
            edited, conflict = not merged.edited.isdisjoint(indexes), not conflicts.isdisjoint(places[number])
            lines[number] = _reworded(lines[number], wording, edited=edited, conflict=conflict)
    texts = {
        fresh.order[index]: reduce(formats.stack, (c.text for c in cues), Styled("")) for index, cues in shown.items()
    }
    for number, line in enumerate(lines):
        if any(cue - 1 in texts for cue in line.cues):
            now = {cue - 1: texts.get(cue - 1) or result.texts.get(cue - 1, Styled("")) for cue in line.cues}
            broken = {flag for at, text in now.items() for flag in faults(english[at], text, result.limits)}
            flags = (*(flag for flag in line.flags if flag not in LAYOUT), *(f for f in LAYOUT if f in broken))
            lines[number] = replace(line, flags=flags)
    return replace(
        result, lines=tuple(lines), texts={**result.texts, **texts}, remarks=(*result.remarks, *merged.notes)
    )


def _without(cue: Cue, english: str) -> Cue:
    """A bilingual cue without its English lines."""
    plain = cue.text.plain.removesuffix(f"\n{english}")
    return cue if plain == cue.text.plain else replace(cue, text=Styled(plain))


def _wordings(cues_by_line: Sequence[Sequence[Cue]], result: Result) -> list[str]:
    """The text of each line, read back from the output's cues.

    Lines that share cues get one sentence each if the counts match. Otherwise each gets all the text of its cues.
    """
    if len(cues_by_line) > 1:
        cues = list(dict.fromkeys(cue for each in cues_by_line for cue in each))
        sentences = split_sentences(cues, names=result.film.cast.characters.names, language=result.language)
        if len(sentences) == len(cues_by_line):
            return [sentence.text for sentence in sentences]
    return [" ".join(word for cue in dict.fromkeys(cues) for word in cue.text.plain.split()) for cues in cues_by_line]


def _reworded(line: Line, wording: str, *, edited: bool, conflict: bool) -> Line:
    """The line with the output's wording. Its flags described the discarded wording, so they are dropped."""
    if wording == line.text:
        return replace(line, kept=edited)
    unused = line.text if conflict else None
    return replace(line, draft=wording, text=wording, edits=(), flags=(), kept=edited, unused=unused)
