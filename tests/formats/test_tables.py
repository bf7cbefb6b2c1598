import csv
import io
from datetime import time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.errors import FileError
from subtrans.formats.tables import parse_csv, read_tables
from tests.script.samples import table, workbook

ROWS = [["Name", "Text"], ["Zoë", "Well, well; a café."], ["Ben", "No, no, no."]]


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_delimiter_and_encoding_give_the_same_rows(tmp_path, delimiter, encoding):
    (tmp_path / "list.csv").write_text(table(ROWS, delimiter), encoding=encoding)
    assert read_tables(tmp_path / "list.csv") == [ROWS]


def test_excel_s_own_first_line_names_the_delimiter():
    assert parse_csv("sep=;\r\na,b;c\r\n;;\r\n", "list") == [["a,b", "c"]]


def test_quotation_marks_typed_by_hand_are_text():
    assert parse_csv('Anna\t"Go," he said.\nBen\t"Why\n', "list") == [["Anna", '"Go," he said.'], ["Ben", '"Why']]


def test_a_workbook_s_cells_read_as_they_are_shown(tmp_path):
    path = workbook(tmp_path / "list.xlsx", [[1.0, None, " a ", time(0, 1, 2, 500_000), timedelta(hours=25), None]])
    assert read_tables(path)[-1] == [["1", "", "a", "0:01:02.500", "25:00:00.000"]]


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr("subtrans.formats.tables.MAX_ROWS", 2)
    with pytest.raises(FileError, match="limit of 2 rows"):
        parse_csv(table(ROWS), "list")


@given(st.lists(st.lists(st.text('ab,"\n', max_size=6).map("x{}x".format), min_size=2, max_size=2), min_size=1))
def test_what_the_csv_module_writes_is_read_back(rows):
    written = io.StringIO()
    csv.writer(written).writerows(rows)
    assert parse_csv(written.getvalue(), "list") == rows


def test_accents_are_composed():
    assert parse_csv("Zoe\u0308,nape\u0328d\n", "t.csv") == [["Zoë", "napęd"]]
