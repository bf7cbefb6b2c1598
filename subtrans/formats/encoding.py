"""Bytes to text."""

from subtrans.errors import FileError, UsageError

CODE_PAGES = ("cp1252", "cp1250", "iso8859-2")
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *CODE_PAGES,
)


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text in `data`, without byte order marks. `name` is for messages."""
    encoding = encoding or _detect(data, name)
    try:
        text = data.decode(encoding)
    except LookupError as error:
        raise UsageError(f"--encoding {encoding!r} is unknown; try utf-8, utf-16, cp1250 or cp1252") from error
    except UnicodeError as error:
        raise _wrong(name, encoding) from error
    if text.startswith(("ï»¿", "ď»ż", "ÿþ", "þÿ", "˙ţ", "ţ˙")):  # a Unicode file's mark, read as a code page
        raise _wrong(name, encoding)
    return text.replace("\ufeff", "")


def _detect(data: bytes, name: str) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise FileError(f"{name} is not a text file: it holds binary data ({found['mime_type']})")
    return found["encoding"]


def _wrong(name: str, encoding: str) -> FileError:
    return FileError(f"{name} is not valid {encoding} text; name its real encoding with --encoding")
