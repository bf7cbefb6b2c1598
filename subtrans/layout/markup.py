"""Edits to a text whose markup has to follow the words."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from subtrans.edits import Edit, apply_edits
from subtrans.formats.cue import Span, Styled
from subtrans.layout.matching import match_words
from subtrans.layout.spreading import is_inside_word, spread

_BY_LETTER = 3
"""This many tags inside words are an effect, such as a colour gradient, rather than emphasis."""


def restyle(text: Styled, edits: Sequence[Edit], *, in_order: bool = False) -> Styled:
    """The text with the edits made. Markup inside an edit goes on the matching words, or on all of them if unsure.

    The tags are spread evenly instead if that would put two colours on one word or, with `in_order`, reorder any tags.
    """
    plain = apply_edits(text.plain, edits)
    if not text.spans:
        return Styled(plain)
    mover = _Mover(text.plain, edits)
    inside_words = {edge for span in text.spans for edge in (span.start, span.end) if is_inside_word(text.plain, edge)}
    if len(inside_words) >= (1 if in_order else _BY_LETTER):
        return restyle_evenly(text, edits)
    spans = _joined(text, mover)
    moved = [mover.move(span) for span in spans]
    if _in_same_order(spans, moved):
        return Styled(plain, tuple(moved))
    if in_order or _has_rivals(spans, moved):
        return restyle_evenly(text, edits)
    return Styled(plain, _nested([span for span in moved if span.start < span.end or not span.closing]))


def restyle_evenly(text: Styled, edits: Sequence[Edit]) -> Styled:
    """The text with the edits made. A tag inside an edit keeps its relative position, such as a third of the way in."""
    places = _Mover(text.plain, edits).spread({edge for span in text.spans for edge in (span.start, span.end)})
    spans = (replace(span, start=places[span.start], end=places[span.end]) for span in text.spans)
    return Styled(apply_edits(text.plain, edits), tuple(spans))


def _in_same_order(spans: Sequence[Span], moved: Sequence[Span]) -> bool:
    """Whether the tags can be written as the source has them."""
    pairs = list(zip(spans, moved, strict=True))
    edges = sorted({edge for old, new in pairs for edge in ((old.start, new.start), (old.end, new.end))})
    emptied = any(old.start < old.end and new.start == new.end for old, new in pairs)
    return not emptied and all(one[0] < other[0] and one[1] <= other[1] for one, other in pairwise(edges))


def _has_rivals(spans: Sequence[Span], moved: Sequence[Span]) -> bool:
    """Whether two spans of one kind, such as two colours, were on separate words and now overlap."""
    latest: dict[str, tuple[Span, Span]] = {}
    for old, new in zip(spans, moved, strict=True):
        old_before, new_before = latest.get(old.closing, (old, new))
        if (
            old.closing
            and old.opening != old_before.opening
            and old_before.end <= old.start
            and new_before.end > new.start
        ):
            return True
        latest[old.closing] = old, new
    return False


class _Mover:
    """Finds where places in the old text are in the new."""

    def __init__(self, old: str, edits: Sequence[Edit]) -> None:
        self._old = old
        self._edits = edits
        self._starts = [edit.start for edit in edits]
        self._shifts = [0, *accumulate(len(edit.new) - (edit.end - edit.start) for edit in edits)]

    def around(self, position: int) -> int | None:
        """The number of the edit that has this place strictly inside it."""
        number = bisect_right(self._starts, position) - 1
        return number if number >= 0 and self._edits[number].start < position < self._edits[number].end else None

    def move(self, span: Span) -> Span:
        if span.start == span.end:
            point = self._point(span.start)
            return replace(span, start=point, end=point)
        start, end = self._boundary(span, span.start), self._boundary(span, span.end)
        return replace(span, start=min(start, end), end=end)

    def spread(self, positions: Iterable[int]) -> dict[int, int]:
        places: dict[int, int] = {}
        for number, group in groupby(sorted(positions), self.around):
            if number is None:
                places |= {position: self._outside(position) for position in group}
                continue
            edit, inside = self._edits[number], list(group)
            found = spread(self._old[edit.start : edit.end], edit.new, [position - edit.start for position in inside])
            places |= {old: edit.start + self._shifts[number] + new for old, new in zip(inside, found, strict=True)}
        return places

    def _outside(self, position: int) -> int:
        """The new position of one that is inside no edit. Text inserted exactly there comes after it."""
        number = bisect_right(self._starts, position - 1)
        return position + self._shifts[number]

    def _boundary(self, span: Span, position: int) -> int:
        number = self.around(position)
        if number is None:
            return self._outside(position)
        edit = self._edits[number]
        if not edit.new.strip():  # spaces stay outside
            return edit.start + self._shifts[number] + (len(edit.new) if position == span.start else 0)
        old = self._old[edit.start : edit.end]
        start, end = match_words(old, edit.new, max(0, span.start - edit.start), min(span.end, edit.end) - edit.start)
        if start is None or end is None:
            start, end = 0, len(edit.new)
        return edit.start + self._shifts[number] + (start if position == span.start else end)

    def _point(self, position: int) -> int:
        """The new position of an unpaired tag: the start of the word at the same relative position."""
        number = self.around(position)
        if number is None:
            return self._outside(position)
        edit = self._edits[number]
        along = round(len(edit.new) * (position - edit.start) / (edit.end - edit.start))
        at_end = not edit.new.strip() or not any(map(str.isalnum, self._old[position : edit.end]))
        return edit.start + self._shifts[number] + (len(edit.new) if at_end else edit.new.rfind(" ", 0, along + 1) + 1)


def _joined(text: Styled, mover: _Mover) -> list[Span]:
    """`<i>We waited</i> / <i>all night.</i>` is one span when the line break is inside a sentence."""
    spans: list[Span] = []
    latest: dict[tuple[str, str], int] = {}
    for span in text.spans:
        number = latest.get((span.opening, span.closing))
        if number is not None and span.closing and mover.around(span.start) is not None:
            before = spans[number]
            if before.end <= span.start <= before.end + 4 and not text.plain[before.end : span.start].strip():
                spans[number] = replace(before, end=span.end)
                continue
        latest[span.opening, span.closing] = len(spans)
        spans.append(span)
    return spans


def _nested(spans: list[Span]) -> tuple[Span, ...]:
    """The spans in opening order, trimmed so that they nest properly, and without a tag repeated inside itself."""
    nested: list[Span] = []
    around: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, span.start < span.end, -span.end)):
        while around and around[-1].end <= span.start:
            around.pop()
        if span.start < span.end:
            if around and span.end > around[-1].end:
                span = replace(span, end=around[-1].end)
            if any(outer.opening == span.opening for outer in around[-1:]):
                continue
            around.append(span)
        nested.append(span)
    return tuple(nested)
