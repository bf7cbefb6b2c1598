"""Telling Word's and Excel's files by their content, and refusing those that would unpack to too much."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal
from zipfile import ZipFile

from subtrans.errors import FileError, SubtransError

MAX_UNPACKED = 100_000_000

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ADVICE = "save it as DOCX, XLSX, CSV or plain text"


def office_kind(data: bytes, name: str) -> Literal["docx", "xlsx"] | None:
    """Which of the two the data is. Any other office file or archive is an error."""
    if data.startswith(_OLD_OFFICE):
        raise FileError(f"{name} is in an old Office format, or has a password; {_ADVICE}")
    if not data.startswith(b"PK\x03\x04"):
        return None
    with unpacking(name), ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED:  # no part is ever read past its stated size
        raise FileError(f"{name} unpacks to more than the limit of {MAX_UNPACKED / 1e6:g} MB")
    folders = {part.filename.partition("/")[0] for part in parts}
    if "word" in folders or "xl" in folders:
        return "docx" if "word" in folders else "xlsx"
    raise FileError(f"{name} is an archive, or a document of a kind that subtrans does not read; {_ADVICE}")


@contextmanager
def unpacking(name: str) -> Iterator[None]:
    """Turn a reader's failure into a `FileError`. On a damaged file these libraries raise errors of every kind."""
    try:
        yield
    except SubtransError:
        raise
    except Exception as error:
        raise FileError(f"{name} is damaged: {error}") from error
