"""Refreshing an output without touching the cues that someone has edited."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from subtrans import formats
from subtrans.batch.records import Record, text_digest, times_digest
from subtrans.errors import FileError
from subtrans.formats import Cue, Document, Styled
from subtrans.results import Result


@dataclass(frozen=True)
class Merge:
    """The output's new content, and what its record should now say of each cue."""

    content: str
    digests: list[str]
    refreshed: int
    conflicts: tuple[int, ...]
    """Positions of source cues whose translation has changed, but which were edited and so stay."""


def merge(output: Path, record: Record, new: Sequence[Cue], result: Result, fps: float | None) -> Merge:
    """Put the new cues into the existing output. A sentence with any cue edited stays whole as it is."""
    if record.times != times_digest(new):
        raise cannot_tell(output, "the source's cues have changed since it was written")
    document = _read(output, record, fps)
    order = formats.written_order(result.film.document, output.suffix)
    places = _places(new, document.cues, record)
    fresh, digests = [text_digest(cue) for cue in new], list(record.texts)
    texts: dict[int, Styled] = {}
    conflicts: list[int] = []
    for group in _groups(order, result):
        now = {cue: text_digest(document.cues[places[cue]]) if cue in places else None for cue in group}
        changed = [cue for cue in group if fresh[cue] != digests[cue]]
        if any(now[cue] not in (digests[cue], fresh[cue]) for cue in group):
            conflicts += [order[cue] + 1 for cue in changed if now[cue] != fresh[cue]]
            continue
        for cue in changed:
            digests[cue] = fresh[cue]
            if now[cue] != fresh[cue]:
                texts[places[cue]] = new[cue].text
    return Merge(formats.render(document, texts), digests, len(texts), tuple(conflicts))


def cannot_tell(output: Path, why: str) -> FileError:
    return FileError(f"cannot tell which cues of {output} were edited: {why}. It is unchanged; --overwrite replaces it")


def _read(output: Path, record: Record, fps: float | None) -> Document:
    """An editor may have saved it in a code page. The right one gives back most of what was written."""
    readings, written = [formats.read(output, None, fps)], set(record.texts)
    for encoding in formats.CODE_PAGES:
        with suppress(FileError):
            readings.append(formats.read(output, encoding, fps))
    return max(readings, key=lambda document: sum(text_digest(cue) in written for cue in document.cues))


def _places(new: Sequence[Cue], existing: Sequence[Cue], record: Record) -> dict[int, int]:
    """Where each cue now stands: at the same times, or, if someone has moved it, with its text and in its order."""
    if len(new) == len(existing) and times_digest(existing) == record.times:
        return {index: index for index in range(len(new))}
    now = [text_digest(cue) for cue in existing]
    unmoved: dict[tuple[int, int, str], list[int]] = {}
    for index, cue in enumerate(existing):
        unmoved.setdefault((cue.start, cue.end, now[index]), []).append(index)
    keys = ((cue.start, cue.end, digest) for cue, digest in zip(new, record.texts, strict=True))
    places = {n: found.pop(0) for n, key in enumerate(keys) if (found := unmoved.get(key))}
    taken = set(places.values())
    ours = [f"at {places[n]}" if n in places else digest for n, digest in enumerate(record.texts)]
    theirs = [f"at {index}" if index in taken else digest for index, digest in enumerate(now)]
    for change, start, stop, place, end in SequenceMatcher(None, ours, theirs).get_opcodes():
        if change == "equal" or (change == "replace" and stop - start == end - place):
            pairs = zip(range(start, stop), range(place, end), strict=True)
            places |= {n: index for n, index in pairs if n not in places and index not in taken}
    return places


def _groups(order: Sequence[int], result: Result) -> Iterator[range]:
    """Runs of the output's cues that sentences tie together. `order` has the source's index of each."""
    written = {index + 1: place for place, index in enumerate(order)}
    reach = list(range(len(order)))
    for line in result.lines:
        places = [written[cue] for cue in line.cues]
        reach[min(places)] = max(reach[min(places)], *places)
    start = end = 0
    for index in range(len(order)):
        end = max(end, reach[index])
        if index == end:
            yield range(start, end + 1)
            start = end + 1
