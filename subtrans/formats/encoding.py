"""Bytes to text. chardet names the encoding, and ftfy undoes the damage of an earlier wrong reading."""

import re

from subtrans.errors import FileError, UsageError
from subtrans.languages.conventions import conventions_for

CODE_PAGES = ("cp1252", "cp1250", "iso8859-2", "mac-roman", "cp1251")
"""The legacy encodings that are tried for a language that does not list its own."""
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")

_WORD = re.compile(r"[^ \r\n]+")
_SUSPECT = re.compile(r"[\x85\x91-\x97]|(?:[â‚]|(?<![A-Z])[À-ſ√≈])[^\x00-\x7f]")
"""Text that may be mojibake, and so goes to ftfy. Runs of capitals do not: it would damage the Portuguese `“IRMÃ”`."""
_NOT_ISO = re.compile(rb"[\x80-\x9f]")
"""These bytes are control codes in ISO-8859-2 and so rule it out, which chardet does not do by itself."""
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_REAL_UTF8 = re.compile("[\xa0-\u017f\u2000-\u27ff\ufeff]|[а-я]{3}")
"""Characters that prove real UTF-8. Others can arise by chance: the cp1250 bytes of `ÓŁ` are valid UTF-8 for `ӣ`."""


def decode(data: bytes, name: str, encoding: str | None = None, language: str | None = None) -> str:
    """The text in `data`, without byte order marks. `name` is for messages; `language` rules out some code pages."""
    if encoding:
        return _mended(_decode_as(data, name, encoding))
    pages = (conventions_for(language).code_pages if language else ()) or CODE_PAGES
    encoding = _detect(data, name, (*_UNICODE, *pages))
    if not encoding.startswith(("utf-16", "utf-32")) and (text := _patchwork(data, name, pages)):
        return _mended(text)
    return _mended(_decode_as(data, name, encoding))


def _detect(data: bytes, name: str, among: tuple[str, ...]) -> str:
    import chardet

    if _NOT_ISO.search(data):
        among = tuple(encoding for encoding in among if encoding != "iso8859-2")
    lower = data.lower()  # chardet misreads text in capitals
    found = chardet.detect(
        lower, max_bytes=len(data) or 1, include_encodings=among, no_match_encoding=among[0], compat_names=False
    )
    if found["encoding"] is None:
        raise FileError(f"{name} is not a text file: it holds binary data ({found['mime_type']})")
    return found["encoding"]


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except LookupError as error:
        raise UsageError(f"--encoding {encoding!r} is unknown; try utf-8, utf-16, cp1250 or cp1252") from error
    except UnicodeError as error:
        raise _wrong(name, encoding) from error
    if text.startswith(("ï»¿", "ď»ż", "ÿþ", "þÿ", "˙ţ", "ţ˙")):  # a Unicode file's mark, read as a code page
        raise _wrong(name, encoding)
    return text


def _patchwork(data: bytes, name: str, pages: tuple[str, ...]) -> str | None:
    """The text, if some lines are UTF-8 and others are in a code page. A line that has both is refused."""
    if not _STRAY_BYTE.search(data.decode(errors="surrogateescape")):
        return None
    lines = data.splitlines(keepends=True)
    texts = [line.decode(errors="surrogateescape") for line in lines]
    others = {number: lines[number] for number, text in enumerate(texts) if _STRAY_BYTE.search(text)}
    if not any(_REAL_UTF8.search(text) for number, text in enumerate(texts) if number not in others):
        return None
    page = _detect(b"\n".join(others.values()) + b"\n", name, pages)
    for number, line in others.items():
        if _REAL_UTF8.search(texts[number]) or b"\xe2\x80" in line:  # the second is a broken quotation mark or dash
            shown = line.decode(errors="replace").strip()[:60]
            raise FileError(f"{name}, line {number + 1}: part of this line is UTF-8 and part is not: {shown!r}")
        texts[number] = _decode_as(line, f"{name}, line {number + 1},", page)
    return "".join(texts)


def _mended(text: str) -> str:
    """The text with mojibake undone: `wasnâ€™t` as `wasn’t`. ftfy is slow, so it gets only the suspect words."""
    text = text.replace("\ufeff", "")
    if text.isascii() or not _SUSPECT.search(text):
        return text
    import ftfy

    config = ftfy.TextFixerConfig(restore_byte_a0=False, explain=False)
    return _WORD.sub(lambda word: ftfy.fix_encoding(word[0], config) if _SUSPECT.search(word[0]) else word[0], text)


def _wrong(name: str, encoding: str) -> FileError:
    return FileError(f"{name} is not valid {encoding} text; name its real encoding with --encoding")
