"""Refreshing an output without touching the cues that someone has edited."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from subtrans import formats
from subtrans.batch.records import Record, text_digest, times_digest
from subtrans.errors import FileError
from subtrans.formats import Cue, Styled
from subtrans.results import Line


@dataclass(frozen=True)
class Merge:
    """The output's new content, and what its record should now say of each cue."""

    content: str
    digests: list[str]
    refreshed: int
    conflicts: tuple[int, ...]
    """Positions of source cues whose translation has changed, but which were edited and so stay."""


def merge(output: Path, record: Record, new: Sequence[Cue], lines: Sequence[Line]) -> Merge:
    """Put the new cues into the existing output. A sentence with any cue edited stays whole as it is."""
    if record.times != times_digest(new):
        raise cannot_tell(output, "the source's cues have changed since it was written")
    document = formats.read(output)
    places = _places(new, document.cues, record)
    fresh, digests = [text_digest(cue) for cue in new], list(record.texts)
    texts: dict[int, Styled] = {}
    conflicts: list[int] = []
    for group in _groups(len(new), lines):
        now = {cue: text_digest(document.cues[places[cue]]) if cue in places else None for cue in group}
        changed = [cue for cue in group if fresh[cue] != digests[cue]]
        if any(now[cue] not in (digests[cue], fresh[cue]) for cue in group):
            conflicts += [cue + 1 for cue in changed if now[cue] != fresh[cue]]
            continue
        for cue in changed:
            texts[places[cue]], digests[cue] = new[cue].text, fresh[cue]
    return Merge(formats.render(document, texts), digests, len(texts), tuple(conflicts))


def cannot_tell(output: Path, why: str) -> FileError:
    return FileError(f"cannot tell which cues of {output} were edited: {why}. It is unchanged; --overwrite replaces it")


def _places(new: Sequence[Cue], existing: Sequence[Cue], record: Record) -> dict[int, int]:
    """Where each cue now stands: at the same times, or, if someone has moved it, at the same position."""
    if len(new) == len(existing) and times_digest(existing) == record.times:
        return {index: index for index in range(len(new))}
    at_time: dict[tuple[int, int], list[int]] = {}
    for index, cue in enumerate(existing):
        at_time.setdefault((cue.start, cue.end), []).append(index)
    places = {n: found.pop(0) for n, cue in enumerate(new) if (found := at_time.get((cue.start, cue.end)))}
    if len(new) == len(existing) and all(index == place for index, place in places.items()):
        places |= {n: n for n, cue in enumerate(existing) if text_digest(cue) == record.texts[n]}
    return places


def _groups(count: int, lines: Sequence[Line]) -> Iterator[range]:
    """Runs of cues that sentences tie together."""
    reach = list(range(count))
    for line in lines:
        first = min(line.cues) - 1
        reach[first] = max(reach[first], max(line.cues) - 1)
    start = end = 0
    for index in range(count):
        end = max(end, reach[index])
        if index == end:
            yield range(start, end + 1)
            start = end + 1
