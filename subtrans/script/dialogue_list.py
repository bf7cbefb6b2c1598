"""A dialogue list: a table with a row for each line."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from subtrans.formats.tables import Table
from subtrans.script.columns import Columns, Role, find_columns, guess_columns, read_gender, read_timecode
from subtrans.script.contents import Builder, Script
from subtrans.script.names import read_speaker
from subtrans.script.screenplay import HEADING

_DITTO = ('"', "〃", "''", "-//-", '-"-', "ditto")
_NUMBERED = re.compile(r"(?:(?:scene|sc|scena|szene|scène|cena)\b)?[\s.:#]*(?:\d+[a-z]?\b)?[\s.:–—-]*", re.IGNORECASE)
"""What precedes the description in `Scene 12: The kitchen`."""

_Row = Mapping[Role, str]


def parse_tables(tables: Sequence[Table], name: str, *, guess: bool = True) -> Script:
    """The lines of all the tables that have any, and the genders in a table of the cast.

    With `guess`, a table needs no header, as long as no other table has one.
    """
    headed = [(table, *found) for table in tables if (found := find_columns(table))]
    if guess and not any(_has_lines(columns) for _, _, columns in headed):
        headed += [(table, 0, columns) for table in tables if (columns := guess_columns(table))]
    builder = Builder()
    for table, first, columns in headed:
        header = table[first - 1] if first else None
        rows = [_row(cells, columns, len(header or ())) for cells in table[first:] if cells != header]
        if _has_lines(columns):
            _add_lines(builder, rows)
        for row in rows:
            for person, gender in (("speaker", "gender"), ("to", "to_gender")):
                _add_gender(builder, row.get(person, ""), row.get(gender, ""))  # type: ignore[call-overload]
    return builder.finish(name)


def _has_lines(columns: Columns) -> bool:
    return "text" in columns or "start" in columns


def _row(cells: list[str], columns: Columns, width: int) -> _Row:
    if len(filled := [cell for cell in cells if cell]) == 1 and _is_heading(filled[0]):
        return {"scene": filled[0]}
    if columns.get("text") == width - 1:  # a comma in the last cell needs no quotation marks
        cells = [*cells[: width - 1], ", ".join(cells[width - 1 :])]
    return {role: cells[at] for role, at in columns.items() if at < len(cells) and cells[at] not in ("", *_DITTO)}


def _is_heading(cell: str) -> bool:
    return bool(HEADING.fullmatch(cell) or re.match(r"(?i)\W*(?:scene|scena|szene|scène|cena) ?[\d:]", cell))


def _add_lines(builder: Builder, rows: Sequence[_Row]) -> None:
    carries = _omits_repeats(rows)
    scene, speaker, to = "", None, ""
    for row in rows:
        if row.get("scene", scene) != scene:
            scene = row["scene"]
            builder.scene(_NUMBERED.sub("", scene.strip("[]"), count=1))
        if "text" not in row and "start" not in row:
            continue
        if "speaker" in row or not carries:
            speaker, to = row.get("speaker"), ""
        to = row.get("to", to)
        start, end = (read_timecode(row.get(role, "")) for role in ("start", "end"))
        builder.speech(speaker, row.get("text", ""), to, start, end)


def _omits_repeats(rows: Sequence[_Row]) -> bool:
    """Whether an empty speaker cell means "the same again". In a list that repeats its names it means "unknown"."""
    speakers = [row.get("speaker") for row in rows if "text" in row or "start" in row]
    repeats = sum(before == after for before, after in pairwise(speakers) if after)
    return repeats <= speakers.count(None) / 2


def _add_gender(builder: Builder, label: str, cell: str) -> None:
    if label and cell and (name := read_speaker(label)) and (gender := read_gender(cell)):
        builder.genders.setdefault(name, gender)
