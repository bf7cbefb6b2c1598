"""Bytes to cues and back, in each subtitle format. No other package knows a file's syntax."""

from subtrans.formats.bilingual import stack
from subtrans.formats.convert import check_suffix, render, written_order
from subtrans.formats.cue import Cue, Document, Span, Styled
from subtrans.formats.encoding import CODE_PAGES, decode
from subtrans.formats.registry import MAX_BYTES, SUFFIXES, is_subtitle_file, load, output_suffix, parse, read
from subtrans.formats.subrip import from_subrip, to_subrip

__all__ = [
    "CODE_PAGES",
    "MAX_BYTES",
    "SUFFIXES",
    "Cue",
    "Document",
    "Span",
    "Styled",
    "check_suffix",
    "decode",
    "from_subrip",
    "is_subtitle_file",
    "load",
    "output_suffix",
    "parse",
    "read",
    "render",
    "stack",
    "to_subrip",
    "written_order",
]
