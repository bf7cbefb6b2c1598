"""Subtitle formats that subtrans does not read, so that an error can name them."""

import re
from pathlib import PurePath

from subtrans.errors import FileError

_OCR = "it holds pictures, so turn it into text first with an OCR tool such as Subtitle Edit"
_CONVERT = "convert it to SRT or TTML first, for example with Subtitle Edit"

_BY_BYTES = (
    (rb"PG.{8}[\x14-\x17\x80]", "Blu-ray PGS", _OCR),
    (rb"\x00\x00\x01\xba.{10,20}\x00\x00\x01\xbd|(?:\xef\xbb\xbf)?# VobSub index", "VobSub", _OCR),
    (rb"SP.{8}\x00\x00", "HD DVD SUP", _OCR),
    (rb"\x01\x00{19,}\x60", "Screen PAC", _CONVERT),
    (rb"\xea\x22\x01\x00", "Cheetah CAP", _CONVERT),
)
_BY_ENDING = {
    ".pac": "Screen PAC",
    ".fpc": "Screen PAC",
    ".rac": "Screen PAC",
    ".890": "Cavena 890",
    ".ezt": "EZTitles",
}
_BY_TEXT = (
    (r"File Format=MacCaption_MCC", "MacCaption MCC", _CONVERT),
    (r"<(?:\w+:)?(?:DCSubtitle|SubtitleReel)\b", "digital cinema XML", _CONVERT),
    (r"<USFSubtitles\b", "USF", _CONVERT),
    (r"<BDN\b", "Blu-ray BDN XML", _OCR),
    (r"<(?:timedtext|transcript)\b", "YouTube's XML", _CONVERT),
    (r'"wireMagic"', "YouTube's JSON", _CONVERT),
    (r"<window\b", "RealText", _CONVERT),
    (r"^\{QTtext\}", "QuickTime text", _CONVERT),
    (r"^\d\d:\d\d:\d\d[:.]\d\d\s*,\s*\d\d:\d\d:\d\d[:.]\d\d\s*,", "Spruce STL", _CONVERT),
    (r"^\[\d\d:\d\d[.:]\d{2,3}\]", "LRC", _CONVERT),
    (r"^\d\d?:\d\d:\d\d[:=]\D", "TMPlayer", _CONVERT),
)
_LOOKED_AT = 5000


def refuse_binary(data: bytes, name: str) -> None:
    """Raise an error if these bytes are subtitles in a known binary format."""
    for pattern, kind, advice in _BY_BYTES:
        if re.match(pattern, data[:_LOOKED_AT], re.DOTALL):
            raise _error(name, kind, advice)
    if b"\0" in data[:_LOOKED_AT] and (kind := _BY_ENDING.get(PurePath(name).suffix.lower(), "")):
        raise _error(name, kind, _CONVERT)


def refuse_text(text: str, name: str) -> None:
    """Raise an error if this text, which no reader has recognised, is subtitles in a known format."""
    for pattern, kind, advice in _BY_TEXT:
        if re.search(pattern, text[:_LOOKED_AT], re.MULTILINE):
            raise _error(name, kind, advice)


def _error(name: str, kind: str, advice: str) -> FileError:
    return FileError(f"{name} is {kind}, a subtitle format that subtrans does not read; {advice}")
