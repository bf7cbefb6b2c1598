"""Spans turned into a balanced sequence of tags."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, takewhile

from subtrans.formats.cue import Span, Styled
from subtrans.formats.reading import Reading

Tag = tuple[int, str]
"""A tag, and the position in the plain text before which it stands."""

MAX_DEPTH = 32
"""Crossing spans cost a pair of tags for each level, so markup that is deeper than this is left out."""


def follow_source(text: Styled, source: Reading) -> list[Tag] | None:
    """The source's tags exactly as it wrote them, if `text` has the same spans in the same order; else `None`."""
    if source.mended or _shape(text) != _shape(source.text):
        return None
    positions = []
    for mark in source.marks:
        places = {text.spans[index].end if closes else text.spans[index].start for index, closes in mark.edges}
        if len(places) != 1:
            return None
        positions.append(places.pop())
    steps = list(pairwise([*positions, len(text.plain)]))
    if any(here > following for here, following in steps):
        return None
    tags = []
    superseded_at = len(text.plain)
    for mark, position in zip(reversed(source.marks), reversed(positions), strict=True):
        if not (mark.implied and position == superseded_at):
            tags.append((position, mark.raw))
            superseded_at = position
    return tags[::-1]


def with_source_opening(tags: list[Tag], source: Reading) -> list[Tag]:
    """`tags` with the leading override blocks as the source wrote them, if all are present. Their order matters."""
    spans = source.text.spans
    leading = takewhile(lambda mark: all(not (closes or spans[at].start) for at, closes in mark.edges), source.marks)
    blocks = [mark for mark in leading if mark.raw.startswith("{\\")]
    wanted = Counter((0, spans[at].opening) for block in blocks for at, _ in block.edges)
    if not wanted <= Counter(tags):
        return tags
    return [*((0, block.raw) for block in blocks), *(tag for tag in tags if tag not in wanted)]


def nest(spans: Iterable[Span]) -> list[Tag]:
    """Properly nested tags for any spans. A span that crosses the end of another is closed and opened again."""
    tags: list[Tag] = []
    stack: list[Span] = []
    for span in sorted(merge(spans), key=lambda span: (span.start, bool(span.closing), -span.end)):
        _unwind(stack, span.start, tags)
        if not span.closing:
            tags.append((span.start, span.opening))
        elif len(stack) < MAX_DEPTH:
            tags.append((span.start, span.opening))
            stack.append(span)
    _unwind(stack, max((span.end for span in stack), default=0), tags)
    return tags


def merge(spans: Iterable[Span]) -> list[Span]:
    """The spans from left to right, with empty pairs dropped and overlapping spans of the same tag merged."""
    merged: list[Span] = []
    latest: dict[str, int] = {}
    for span in sorted(spans, key=lambda span: span.start):
        index = latest.get(span.opening)
        if not span.closing:
            merged.append(span)
        elif index is not None and span.start < merged[index].end:
            merged[index] = replace(merged[index], end=max(merged[index].end, span.end))
        elif span.start < span.end:
            latest[span.opening] = len(merged)
            merged.append(span)
    return merged


def _unwind(stack: list[Span], position: int, tags: list[Tag]) -> None:
    """Close the open spans that end by `position`."""
    while stack and (end := min(span.end for span in stack)) <= position:
        depth = next(depth for depth, span in enumerate(stack) if span.end == end)
        tags.extend((end, span.closing) for span in reversed(stack[depth:]))
        stack[depth:] = [span for span in stack[depth:] if span.end > end]
        tags.extend((end, span.opening) for span in stack[depth:])


def _shape(text: Styled) -> list[tuple[str, str]]:
    return [(span.opening, span.closing) for span in text.spans]
