"""Writing an output together with its record, anew or as an update."""

from dataclasses import dataclass, replace
from pathlib import Path

from subtrans import formats
from subtrans.batch.fresh import Fresh
from subtrans.batch.kept import as_merged
from subtrans.batch.legacy import OldRecord
from subtrans.batch.recipe import Recipe
from subtrans.batch.records import Record, load_record, save
from subtrans.batch.update import Merge, merge
from subtrans.errors import FileError
from subtrans.formats.entries import FRAME_RATE, Sheet
from subtrans.formats.registry import FORMATS
from subtrans.pipeline.results import Result
from subtrans.support.files import digest
from subtrans.support.ledger import NAME, Ledger


@dataclass(frozen=True)
class Update:
    """`result` has the wording that the output now has. `conflicts` are positions in the source, from 1."""

    result: Result
    message: str
    conflicts: tuple[int, ...]


def write_output(result: Result, output: Path, *, recipe: Recipe, inputs: str, replaces: bool) -> None:
    fresh = Fresh.of(result, output, recipe, inputs)
    result.film.cast.remember_ranges()
    with Ledger(output.parent).locked():
        if output.is_file() and not replaces:
            raise FileError(f"{output} appeared during the translation; use --overwrite to replace it")
        save(output, fresh.content, replace(fresh.record, seen=digest(fresh.content.encode(errors="backslashreplace"))))


def update_output(result: Result, output: Path, *, recipe: Recipe, inputs: str) -> Update:
    """The output is read only now, so that an edit made during the translation counts too."""
    fresh, cast = Fresh.of(result, output, recipe, inputs), result.film.cast
    if cast.has_bare_ranges and not cast.knows_its_ranges:
        _check_ranges(_read(output, fresh)[1], fresh, output)
    cast.remember_ranges()
    with Ledger(output.parent).locked():
        theirs, record = _read(output, fresh)
        merged = merge(record, theirs, fresh)
        changed = merged.content != theirs.render(theirs.entries, rearranged=False)
        if changed:
            _check_content(merged, len(theirs.entries), output)
        if changed or merged.record != Ledger(output.parent).get(output.name, Record):
            save(output, merged.content if changed else None, merged.record)
    counts = ", ".join(f"{what}: {count}" for what, count in merged.counts.items() if count or what == "refreshed")
    conflicts = tuple(sorted(fresh.order[index] + 1 for index in merged.conflicts))
    return Update(as_merged(fresh, merged), f"cues {counts}", conflicts)


def no_record(output: Path) -> FileError:
    return cannot_tell(output, f"{NAME} in its folder has no record of what subtrans wrote to it")


def cannot_tell(output: Path, why: str) -> FileError:
    return FileError(f"cannot tell which cues of {output} were edited: {why}. It is unchanged; --overwrite replaces it")


def _read(output: Path, fresh: Fresh) -> tuple[Sheet, Record]:
    theirs = Sheet.of(formats.read(output, None, FRAME_RATE, fresh.result.language))
    if FORMATS[theirs.suffix].markup is not FORMATS[fresh.sheet.suffix].markup:
        raise cannot_tell(output, f"it now holds {theirs.suffix} subtitles, not {fresh.sheet.suffix}")
    if record := load_record(output):
        return theirs, record
    if not (old := OldRecord.of(output)):
        raise no_record(output)
    if not (record := old.converted(fresh, [entry.cue for entry in theirs.entries], output)):
        raise cannot_tell(output, "its record is from release 0.1.0, and both it and its source were retimed")
    return theirs, record


def _check_ranges(record: Record, fresh: Fresh, output: Path) -> None:
    """Refuse to update if the source's cues have moved, since meta.yaml's ranges would then hit the wrong lines."""
    keys, pairs = {cue.key for cue in fresh.cues}, zip(record.cues, fresh.cues, strict=False)
    moved = any(abs(old.start - new.start) > 1000 or (old.key != new.key and old.key in keys) for old, new in pairs)
    if record.ranged and moved:
        raise FileError(
            f"the source of {output} was revised, and nothing beside {fresh.result.name} says which version the "
            f"ranges in {', '.join(fresh.result.meta_files)} count. Put the new subtitles in place of the old ones, "
            "or make the ranges count their cues and add --forget ranges. The output is unchanged"
        )


def _check_content(merged: Merge, before: int, output: Path) -> None:
    """Refuse a merge that does not parse back, as when the user's ASS file has other columns than the new cues."""
    try:
        found = len(formats.parse(merged.content, str(output), FRAME_RATE).cues)
    except FileError:
        found = -1
    if found != before + merged.counts["added"] - merged.counts["removed"]:
        raise FileError(f"cannot update {output}: the new cues do not fit the way it is written. It is unchanged")
