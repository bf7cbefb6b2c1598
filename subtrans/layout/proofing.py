"""What is wrong with finished cues, whoever made them: their size, their times and their typography."""

import re
from collections.abc import Iterator, Sequence
from math import floor

from subtrans.dialogue.quotes import find_quotes
from subtrans.dialogue.sentence import Sentence
from subtrans.dialogue.transcript import Transcript
from subtrans.flags import Flag
from subtrans.formats.cue import Cue
from subtrans.languages.conventions import Typography, conventions_for
from subtrans.layout.frame import dash_edits, turn_starts
from subtrans.layout.limits import Limits, faults, line_lengths, reading_speed
from subtrans.layout.pauses import continuation_edits, mark_edits
from subtrans.support.addresses import ADDRESS

SHORTEST, LONGEST = 830, 7000
"""How many milliseconds a cue may last: five sixths of a second, less what rounding takes, and seven seconds."""

Fault = tuple[int, Flag, str]
"""A cue's index, a flag, and what to tell the user."""

_SPACING = {
    "remove a doubled space": re.compile(r"\S  +\w"),
    "remove the space before a comma or a full stop": re.compile(r"\w [,.](?!\S)"),
}
_TIGHT_MARK = re.compile(r"[^\W\d](?:[?!;]|:(?!\S))")
_SPACED_MARK = re.compile(r"\w[ \xa0\u202f][?!;:](?![^\s?!])")


def cue_faults(cues: Sequence[Cue], language: str, limits: Limits) -> Iterator[Fault]:
    """Signs and drawings have no limits. Cues at different places on the screen may be shown together."""
    style = conventions_for(language).typography
    latest: dict[tuple[str, str], int] = {}
    for at in sorted(range(len(cues)), key=lambda at: cues[at].start):
        cue = cues[at]
        if cue.frozen or cue.sign:
            continue
        if not cue.text.plain.strip():
            yield at, Flag.EMPTY, ""
            continue
        yield from ((at, flag, _excess(cue, flag, limits)) for flag in faults(cue, cue.text, limits))
        yield from ((at, *fault) for fault in _duration_faults(cue))
        before = latest.setdefault((cue.track, cue.place), at)
        if before != at and cues[before].end > cue.start:
            yield at, Flag.OVERLAP, f"starts {_seconds(cues[before].end - cue.start)} before cue {before + 1} ends"
        if cue.end >= cues[before].end:
            latest[cue.track, cue.place] = at
        if any(map(str.isalpha, cue.text.plain)) and (problems := list(_typography(cue, style))):
            yield at, Flag.TYPOGRAPHY, "; ".join(problems)


def continuation_faults(cues: Sequence[Cue], sentences: Sequence[Sentence], language: str) -> Iterator[Fault]:
    """Dots that carry a sentence into its next cue against the language's norms."""
    style = conventions_for(language).typography
    transcript, sentences = Transcript.of(cues, sentences)
    for sentence in sentences:
        for passage, edit in continuation_edits(transcript.passages, sentence, style):
            advice = f"resume with {edit.new} after a pause" if edit.new else "no dots where a sentence just continues"
            yield transcript.showings[passage][0].cue, Flag.TYPOGRAPHY, advice


def _excess(cue: Cue, flag: Flag, limits: Limits) -> str:
    lengths = line_lengths(cue.text)
    if flag is Flag.LINE_LENGTH:
        return f"{max(lengths)} characters in a line; the limit is {limits.max_chars}"
    if flag is Flag.LINE_COUNT:
        return f"{len(lengths)} lines; the limit is {limits.max_lines}"
    cut = sum(lengths) - floor(limits.max_cps * (cue.end - cue.start) / 1000)
    return f"{reading_speed(cue, cue.text):.1f} characters a second; cut {cut} to reach {limits.max_cps:g}"


def _duration_faults(cue: Cue) -> Iterator[tuple[Flag, str]]:
    duration = cue.end - cue.start
    if duration < SHORTEST and not cue.repeated:
        yield Flag.TOO_SHORT, f"lasts {_seconds(duration)}; the least is {_seconds(SHORTEST)}"
    if duration > LONGEST:
        yield Flag.TOO_LONG, f"lasts {_seconds(duration)}; the most is {_seconds(LONGEST)}"


def _typography(cue: Cue, style: Typography) -> Iterator[str]:
    plain = cue.text.plain
    yield from dict.fromkeys(
        f"write {edit.new.strip()} for {plain[edit.start : edit.end].strip()}"
        if plain[edit.start : edit.end].strip() != edit.new
        else f"no space after an opening {edit.new}"
        for edit in mark_edits(plain, style)
    )
    dashes = dash_edits(cue, turn_starts(cue, ()), style.dash)
    if any(plain[edit.start : edit.end] != edit.new for edit in dashes):
        yield f"start each speaker's line with {style.dash!r}"
    quotes = style.opening_quote.strip(), style.closing_quote.strip()
    if any(plain[quote.position] not in quotes for quote in find_quotes(plain)):
        yield f"quote with {style.opening_quote}…{style.closing_quote}"
    words = ADDRESS.sub("", plain)
    if found := (_TIGHT_MARK if style.before_high_marks else _SPACED_MARK).search(words):
        yield f"{'put a' if style.before_high_marks else 'remove the'} space before {found[0][-1]!r}"
    yield from (problem for problem, pattern in _SPACING.items() if pattern.search(plain))


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:g} s"
