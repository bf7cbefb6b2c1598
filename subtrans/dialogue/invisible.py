"""Characters that take no room on screen: direction marks, soft hyphens, zero-width spaces, terminal colours."""

import re
from bisect import bisect_left
from dataclasses import replace

from subtrans.formats.cue import Cue, Styled

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff\x00-\x08\x7f]"
    r"|(?<![\u0600-\u1fff\u2600-\u27bf\ufe0f\U0001f000-\U0001faff])[\u200c\u200d]"
)
"""Zero-width joiners are kept after emoji, and in the scripts whose spelling needs them."""


def visible_places(plain: str) -> list[int] | None:
    """The index of each visible character, or `None` if all are visible."""
    hidden = {place for found in _INVISIBLE.finditer(plain) for place in range(*found.span())}
    return [place for place in range(len(plain)) if place not in hidden] if hidden else None


def only_visible(cue: Cue, places: list[int]) -> Cue:
    """The cue with the characters at these places and no others."""
    plain = "".join(cue.text.plain[place] for place in places)
    spans = (replace(s, start=bisect_left(places, s.start), end=bisect_left(places, s.end)) for s in cue.text.spans)
    voices = tuple((bisect_left(places, place), name) for place, name in cue.voices)
    return replace(cue, text=Styled(plain, tuple(spans)), voices=voices)
