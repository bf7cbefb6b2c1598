import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from subtrans.errors import FileError
from subtrans.support import ledger
from subtrans.support.ledger import NAME, Ledger


@dataclass
class Note:
    text: str


def put(folder, name, text):
    with Ledger(folder).locked():
        Ledger(folder).put(name, {"text": text})


def get(folder, name):
    note = Ledger(folder).get(name, Note)
    return note and note.text


def test_simultaneous_runs_lose_nothing_and_leave_one_file(tmp_path):
    code = """import sys, pathlib, tests.support.test_ledger as t
for n in range(60): t.put(pathlib.Path(sys.argv[1]), f"{sys.argv[2]}{n % 20}", str(n) * 50)"""
    root = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
    runs = [subprocess.Popen([sys.executable, "-c", code, tmp_path, who], cwd=root) for who in "abc"]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert all(get(tmp_path, f"{who}{n}") == str(n + 40) * 50 for who in "abc" for n in range(20))
    assert [path.name for path in tmp_path.iterdir()] == [NAME]


def test_many_names_cause_few_rewrites_and_no_growth(tmp_path, monkeypatch):
    rewrites, original = [], ledger.replace_file
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr(ledger, "replace_file", lambda *given, **named: rewrites.append(original(*given, **named)))
    sizes = []
    for _ in range(3):
        for number in range(300):
            put(tmp_path, f"film {number}", "x" * 100)
        sizes.append((tmp_path / NAME).stat().st_size)
    assert len(rewrites) < 8
    assert sizes[-1] < 2 * sizes[0]


def test_a_torn_or_damaged_line_costs_only_itself(tmp_path):
    for name in "abc":
        put(tmp_path, name, name * 40)
    path = tmp_path / NAME
    path.write_bytes(path.read_bytes().replace(b'"bbbb', b"[bbbb")[:-9])
    put(tmp_path, "d", "new")
    assert [get(tmp_path, name) for name in "acd"] == ["a" * 40, None, "new"]
    with pytest.raises(FileError, match="damaged"):
        get(tmp_path, "b")


def test_a_later_format_is_named_and_kept(tmp_path):
    (tmp_path / NAME).write_text('{"name":"a","format":99}\n{"torn')
    put(tmp_path, "b", "mine")
    with pytest.raises(FileError, match="later release"):
        get(tmp_path, "a")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_nothing_is_written_through_a_link(tmp_path, link):
    put(tmp_path / "other", "a", "theirs" * 50)
    before = (tmp_path / "other" / NAME).read_bytes()
    link(tmp_path / "other" / NAME, tmp_path / NAME)
    put(tmp_path, "b", "mine")
    assert (get(tmp_path, "b"), (tmp_path / "other" / NAME).read_bytes()) == ("mine", before)


def test_a_lock_that_is_a_link_is_refused(tmp_path):
    (tmp_path / ".subtrans.lock").symlink_to("victim")
    with pytest.raises(FileError, match="is a link"):
        put(tmp_path, "a", "text")
    assert not (tmp_path / "victim").exists()
