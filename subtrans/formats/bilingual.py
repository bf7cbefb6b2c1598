"""Bilingual subtitles: two texts in one cue."""

import re
from dataclasses import replace

from subtrans.formats.cue import Span, Styled

_POSITIONING = re.compile(r"\\(?:an?\d|pos|move|org|fad|i?clip)|\{P:")


def stack(top: Styled, bottom: Styled) -> Styled:
    """`top` above `bottom`, each with its own styling. Markup for the whole cue is written once, at the start."""
    if not (top.plain.strip() and bottom.plain.strip()):
        return top if top.plain.strip() else bottom
    shift = len(top.plain) + 1
    shared = dict.fromkeys(span.opening for span in (*top.spans, *bottom.spans) if _is_for_cue(span))
    spans = [
        *(Span(0, 0, opening) for opening in shared),
        *(span for span in top.spans if not _is_for_cue(span)),
        *(replace(span, start=span.start + shift, end=span.end + shift) for span in bottom.spans if span.closing),
    ]
    return Styled(f"{top.plain}\n{bottom.plain}", tuple(spans))


def _is_for_cue(span: Span) -> bool:
    return not span.closing and (span.start == 0 or bool(_POSITIONING.search(span.opening)))
