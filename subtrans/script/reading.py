"""Telling what kind of script a file is, and reading it."""

import re
from contextlib import suppress
from pathlib import Path

from subtrans import formats
from subtrans.errors import FileError
from subtrans.formats.office import office_kind
from subtrans.formats.registry import READ
from subtrans.formats.tables import parse_csv, parse_workbook
from subtrans.media import is_video, read_described
from subtrans.script.contents import Script
from subtrans.script.dialogue_list import parse_tables
from subtrans.script.labelled import parse_subtitles
from subtrans.script.pages import check_length, pdf_text, word_contents
from subtrans.script.screenplay import parse_screenplay
from subtrans.script.transcript import parse_transcript
from subtrans.support.files import read_bytes

_SUBTITLES = re.compile(r"\s*(?:WEBVTT|\[Script Info\]|(?:\d+\s+)?[\d:,.]{5,20} ?--> ?\d|\{\d+\}\{\d+\})")
_MARKUP = re.compile(r"\s*(?:\{\\rtf|<(?:!doctype|html|\?xml))", re.IGNORECASE)
_TABLES = (".csv", ".tsv", ".xlsx")
_NO_COLUMNS = "it has no rows of dialogue, or its columns cannot be told apart; head them Character and Dialogue"
_NO_SPEAKERS = "it names no speakers; expected a screenplay, `NAME: line`, a dialogue list, or subtitles with labels"


def read_script(path: Path, fps: float | None = None) -> Script:
    """A script of any kind. The kind is told from the content. `fps` is for subtitles that count frames."""
    name = str(path)
    if is_video(path):
        script = parse_subtitles(read_described(path).cues, name)
    else:
        script = _parse(read_bytes(path, formats.MAX_BYTES), name, path.suffix.lower(), fps)
    if not _spoken(script):
        reason = _NO_COLUMNS if path.suffix.lower() in _TABLES else _NO_SPEAKERS
        raise FileError(f"cannot use {name} as a script: {reason}")
    return script


def _parse(data: bytes, name: str, suffix: str, fps: float | None) -> Script:
    if b"%PDF-" in data[:1024]:
        return _prose(pdf_text(data, name), name)
    if (office := office_kind(data, name)) == "xlsx":
        return parse_tables(parse_workbook(data, name), name)
    if office == "docx":
        text, tables = word_contents(data, name)
        return max(_prose(text, name), parse_tables(tables, name), key=_spoken)
    if suffix != ".txt" and suffix in READ:
        return parse_subtitles(formats.load(data, name, fps=fps).cues, name)
    text = formats.decode(data, name)
    check_length(len(text), name)
    if _SUBTITLES.match(text):
        return parse_subtitles(formats.parse(text, name, fps).cues, name)
    if _MARKUP.match(text):
        raise FileError(f"{name} is a web page, RTF or XML; save it as plain text, PDF or DOCX")
    if suffix in _TABLES:
        return parse_tables([parse_csv(text, name)], name)
    readings = [_prose(text, name)]
    with suppress(FileError):  # prose is seldom a valid table
        readings.append(parse_tables([parse_csv(text, name)], name, guess=not _spoken(readings[0]) and "\t" in text))
    return max(readings, key=_spoken)


def _prose(text: str, name: str) -> Script:
    check_length(len(text), name)
    return max(parse_screenplay(text, name), parse_transcript(text, name), key=_spoken)


def _spoken(script: Script) -> int:
    """How many speeches have a speaker."""
    return sum(bool(speech.speaker) for speech in script.speeches)
