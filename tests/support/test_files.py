import errno
import os
from contextlib import suppress

import pytest

from subtrans.errors import FileError
from subtrans.support.files import check_writable, read_bytes, write_text


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "film.pl.srt"
    write_text(path, "old\r\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_text(path, "new")
    assert [(found.name, found.read_bytes()) for found in tmp_path.iterdir()] == [("film.pl.srt", b"old\r\n")]


def test_a_replaced_file_keeps_its_owner_and_mode(tmp_path):
    write_text(path := tmp_path / "film.pl.srt", "old")
    path.chmod(0o640)
    with suppress(PermissionError):  # only root can give a file away
        os.chown(path, 1234, 5678)
    before = path.stat()
    write_text(path, "new")
    after = path.stat()
    assert (after.st_uid, after.st_gid, after.st_mode) == (before.st_uid, before.st_gid, before.st_mode)


def test_an_unwritable_place_is_found_beforehand(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileError, match="cannot write"):
        check_writable(tmp_path / "file" / "film.srt")
    with pytest.raises(FileError, match="disk is full"):
        check_writable(tmp_path / "film.srt", size=10**18)


def test_a_file_past_the_limit_is_refused(tmp_path):
    write_text(tmp_path / "big", "x" * 11)
    with pytest.raises(FileError, match="larger than the limit"):
        read_bytes(tmp_path / "big", 10)
