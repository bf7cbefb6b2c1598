"""The rows of a CSV file or an Excel workbook, as text. openpyxl is not imported until a workbook is read."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from itertools import islice
from pathlib import Path
from unicodedata import normalize
from warnings import catch_warnings

from subtrans.errors import FileError
from subtrans.formats.encoding import decode
from subtrans.formats.office import office_kind, unpacking
from subtrans.formats.registry import MAX_BYTES
from subtrans.support.extras import require_extra
from subtrans.support.files import read_bytes

MAX_ROWS = 200_000
MAX_COLUMNS = 100
"""Cells further to the right are not read."""

Table = list[list[str]]
"""The rows that are not empty, each up to its last filled cell. Of merged cells only the first has text."""

_DELIMITERS = "\t;,|"
_STATED = re.compile(r'"?sep=(.)"?[^\w\r\n]*[\r\n]')
"""Excel's own first line."""
_SAMPLE = 200


def read_tables(path: Path, language: str | None = None) -> list[Table]:
    """A workbook's visible sheets, or the one table of a text file. `language` helps to tell the encoding."""
    data, name = read_bytes(path, MAX_BYTES), str(path)
    if office_kind(data, name) == "xlsx":
        return parse_workbook(data, name)
    return [parse_csv(decode(data, name, language=language), name)]


def parse_csv(text: str, name: str) -> Table:
    """The rows of a text with commas, semicolons, tabs or bars between its cells."""
    stated = _STATED.match(text)
    delimiter = stated[1] if stated else max(_DELIMITERS, key=lambda each: _regularity(text, each))
    text = text[stated.end() :] if stated else text
    try:
        return _table(_rows(text, delimiter, strict=True), name)
    except csv.Error as error:
        if "expected after" not in str(error) and delimiter in ",;":
            raise FileError(
                f"{name} is not a valid table: a quotation mark opens a cell and is never closed"
            ) from error
    # Typed by hand: quotation marks are part of the text, and a row is a line.
    return _table((_loose_cells(line, delimiter) for line in text.splitlines()), name)


def parse_workbook(data: bytes, name: str) -> list[Table]:
    require_extra("script", f"reading the workbook {name}", "openpyxl", "defusedxml")
    import openpyxl  # type: ignore[import-untyped]

    tables: list[Table] = []
    with unpacking(name), catch_warnings(action="ignore"):  # it warns of every feature that it does not keep
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs store wrong ones
                rows = (map(_text, row[:MAX_COLUMNS]) for row in sheet.iter_rows(values_only=True))
                tables.append(_table(rows, name, sum(map(len, tables))))
    return tables


def _rows(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _loose_cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(_rows(line, delimiter, strict=True), [])
    except csv.Error:
        return line.split(delimiter)


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows this delimiter cuts into the same number of cells, two or more."""
    try:
        widths = Counter(len(row) for row in islice(_rows(text[:100_000], delimiter), _SAMPLE) if len(row) > 1)
    except csv.Error:
        return 0
    return max(widths.values(), default=0)


def _table(rows: Iterable[Iterable[str]], name: str, earlier: int = 0) -> Table:
    table = []
    for row in islice(rows, 10 * MAX_ROWS):
        cells = [normalize("NFC", cell.strip()) for cell in islice(row, MAX_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            table.append(cells)
        if earlier + len(table) > MAX_ROWS:
            raise FileError(f"{name} has more than the limit of {MAX_ROWS:,} rows")
    return table


def _text(value: object) -> str:
    """A cell as a spreadsheet shows it. A time or a duration becomes `H:MM:SS.mmm`."""
    if isinstance(value, datetime) and value.year <= 1904:  # a time of day on Excel's day zero
        value = value.time()
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second, microseconds=value.microsecond)
    if isinstance(value, timedelta):
        seconds, rest = divmod(round(value.total_seconds() * 1000), 1000)
        return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}.{rest:03}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
