"""The stored record of what subtrans last wrote to an output, by which it tells a user's edits from its own text."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from subtrans import formats
from subtrans.batch.recipe import Recipe
from subtrans.errors import FileError
from subtrans.formats import Cue, Styled
from subtrans.formats.entries import FRAME_RATE
from subtrans.formats.matching import Time
from subtrans.pipeline.inputs import Input
from subtrans.support.files import digest, kind, read_bytes, write_text
from subtrans.support.ledger import Ledger


class Written(NamedTuple):
    """One cue as subtrans wrote it. All but the times are digests, and the user's later changes are not in it."""

    start: Time
    end: Time
    text: str
    """The text that subtrans put there."""
    key: str = ""
    words: int = 0
    """`key` and `words` are the `Mark` of the English cue, by which it is found in a revised source."""
    basis: str = ""
    """Everything that its wording depends on. Empty if it should be translated again in any case."""
    context: str = ""
    """The sentences before it."""
    setting: str = ""
    """Its position and style."""
    offered: str = ""
    """The latest translation, if it was not written and differs from `text`."""
    conflict: str = ""
    """The user's text when it was last found to conflict."""


class Aside(NamedTuple):
    """The user's text for a line that was cut from the source, with the key of that line."""

    key: str
    text: Annotated[str, Field(pattern=r"^[^\x00]*$")]


@dataclass(frozen=True)
class Record:
    """`inputs`, `english` and `header` are digests of the files read, the source's cues and the output's header."""

    recipe: Recipe
    cues: tuple[Written, ...]
    inputs: str = ""
    english: str = ""
    header: str = ""
    ranged: bool = True
    """Whether the cast had ranges without a `text`, or may have had."""
    aside: tuple[Aside, ...] = ()
    pending: "Pending | None" = None
    seen: str = ""
    """The digest of the output when `replaced` and `copy` were last brought up to date."""
    replaced: bool = False
    """Whether other subtitles have taken the output's place."""
    copy: Annotated[str, Field(pattern=r"^[^\x00]*$")] = ""
    """The text of an edited output that belongs to a video."""


@dataclass(frozen=True)
class Pending:
    """The output is about to be replaced. These are its digests before and after, and its record before."""

    before: str
    after: str
    earlier: Record | None


def text_digest(text: Styled) -> str:
    """The digest of a cue's text. It spells out the `repr` that format 1 hashed, so stored digests stay valid."""
    spans = [f"Span(start={s.start}, end={s.end}, opening={s.opening!r}, closing={s.closing!r})" for s in text.spans]
    return digest(f"Styled(plain={text.plain!r}, spans=({', '.join(spans)}{',' * (len(spans) == 1)}))".encode())


def inputs_digest(source: Input) -> str:
    """A digest of all the files that are read. A video counts by its size, which unlike its date survives a copy."""
    try:
        files = (path for path in source.files if kind(path) == "file")
        large = source.video, source.media
        return digest(*(b"%d" % p.stat().st_size if p in large else read_bytes(p, formats.MAX_BYTES) for p in files))
    except (OSError, FileError):
        return ""


def load_record(output: Path) -> Record | None:
    """The record that matches the output, even if a run was killed between writing the two."""
    record = Ledger(output.parent).get(output.name, Record)
    if not (record and record.pending):
        return record
    pending, latest = record.pending, replace(record, pending=None)
    now = file_digest(output)
    if now in (pending.before, pending.after) or not pending.earlier:
        return pending.earlier if now == pending.before != pending.after else latest
    with suppress(FileError):  # it was edited since
        cues = formats.read(output, None, FRAME_RATE).cues
        return min(pending.earlier, latest, key=lambda each: _differences(each, cues))
    return latest


def peek_record(output: Path) -> Record | None:
    """An output's record, perhaps without its cues, which are nearly all of its size."""
    record = Ledger(output.parent).get(output.name, Record, without="cues")
    return load_record(output) if record and record.pending else record


def save(output: Path, content: str | None, record: Record) -> None:
    """Write an output, unless `content` is `None`, and its record. Call it while the folder's ledger is locked."""
    ledger = Ledger(output.parent)
    if content is not None and kind(output) is None:
        ledger.put(output.name, vars(record))
        write_text(output, content)
        return
    if content is not None:
        earlier = None
        with suppress(FileError):  # `--overwrite` replaces a damaged record
            earlier = load_record(output)
        pending = Pending(file_digest(output), digest(content.encode(errors="backslashreplace")), earlier)
        ledger.put(output.name, vars(replace(record, pending=pending)))
        write_text(output, content)
    ledger.put(output.name, vars(record))


def file_digest(path: Path) -> str:
    with suppress(FileError):
        if kind(path) == "file":
            return digest(read_bytes(path, formats.MAX_BYTES))
    return ""


def _differences(record: Record, cues: Sequence[Cue]) -> int:
    """How many texts and times are in only one of the record and the cues."""
    counts = Counter(fact for cue in record.cues for fact in (cue.text, cue.start, cue.end))
    counts.subtract(fact for cue in cues for fact in (text_digest(cue.text), cue.start, cue.end))
    return sum(map(abs, counts.values()))
