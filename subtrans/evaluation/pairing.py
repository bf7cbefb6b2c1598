"""Pairing translations with a reference by time or by content, and noticing when a pairing means nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from subtrans.evaluation.alignment import Link, link_by_time, share_out
from subtrans.evaluation.content import link_by_content
from subtrans.evaluation.corpus import chrf
from subtrans.evaluation.track import Track

Method = Literal["time", "content"]

_DRIFT = 3.0
"""The times are wrong if pairing by content gains more chrF++ than this."""
_CHANCE = 3.0
"""Files are unrelated if their chrF++ is less than this above what they score with one of them reversed."""
_SURELY_RELATED = 30.0
"""Above this chrF++ that test is skipped."""
_FEWEST = 10
"""With fewer captions, chance cannot be told from a poor translation."""
_LINKERS = {"time": link_by_time, "content": link_by_content}


@dataclass(frozen=True, slots=True)
class Pairing:
    """A translation's words for each caption of the reference, and their chrF++."""

    links: Sequence[Link]
    segments: Sequence[str]
    chrf: float

    @classmethod
    def of(cls, system: Track, reference: Track, method: Method) -> "Pairing":
        links = _LINKERS[method](system.captions, reference.captions)
        segments = share_out(system.texts, links, reference.captions)
        return cls(links, segments, chrf(segments, reference.texts))


def pair(
    systems: Sequence[Track], reference: Track, method: Method | None = None
) -> tuple[Method, list[Pairing], list[str]]:
    """The one method used for all systems, their pairings, and warnings. The default is time, unless that fails."""
    by_time = [Pairing.of(system, reference, "time") for system in systems]
    by_content = [Pairing.of(system, reference, "content") for system in systems]
    notes, drifting = [], False
    for system, timed, read in zip(systems, by_time, by_content, strict=True):
        if _is_unrelated(system, reference, timed, read):
            notes.append(
                f"{system.path} is no closer to {reference.path} than chance; are they the same film and language?"
            )
        elif read.chrf - timed.chrf > _DRIFT:
            drifting = True
            notes.append(
                f"{system.path} and {reference.path} do not say the same things at the same times: "
                f"chrF++ is {timed.chrf:.1f} paired by time and {read.chrf:.1f} paired by content"
            )
    method = method or ("content" if drifting else "time")
    return method, by_content if method == "content" else by_time, notes


def _is_unrelated(system: Track, reference: Track, timed: Pairing, read: Pairing) -> bool:
    """Any two texts have some likeness, so each pairing is compared with what it finds in reverse order."""
    if max(timed.chrf, read.chrf) > _SURELY_RELATED or len(reference.captions) < _FEWEST:
        return False
    if timed.chrf > chrf(timed.segments[::-1], reference.texts) + _CHANCE:
        return False
    backwards = replace(system, captions=system.captions[::-1])
    return read.chrf < Pairing.of(backwards, reference, "content").chrf + _CHANCE
