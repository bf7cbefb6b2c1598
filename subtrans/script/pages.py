"""A PDF's or a Word document's text, laid out with spaces and empty lines. Their readers are imported only here."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from threading import Lock
from typing import Any

from subtrans.errors import FileError
from subtrans.formats.office import unpacking
from subtrans.formats.tables import MAX_COLUMNS, Table
from subtrans.support.extras import require_extra

MAX_PAGES = 2000
MAX_CHARACTERS = 10_000_000

_COLUMN = 7.2
"""The width, in points, of a character in a screenplay's 12-point Courier."""
_WIDEST = 80
_PDFIUM = Lock()  # it is not thread-safe


def check_length(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise FileError(f"{name} has more than the limit of {MAX_CHARACTERS:,} characters")


def pdf_text(data: bytes, name: str) -> str:
    require_extra("script", f"reading the PDF {name}", "pypdfium2")
    import pypdfium2  # type: ignore[import-untyped]

    pages: list[list[str]] = []
    with _PDFIUM, unpacking(name):
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            raise FileError(f"cannot read {name}: it is damaged, or has a password") from error
        try:
            if len(document) > MAX_PAGES:
                raise FileError(f"{name} has more than the limit of {MAX_PAGES:,} pages")
            size = 0
            for page in document:
                text = page.get_textpage()
                check_length(size := size + text.count_chars(), name)
                pages.append(list(_page_lines(text)))
                page.close()
        finally:
            document.close()
    if not any(pages):
        raise FileError(f"{name} has only pictures of its pages; recognise its text first, for example with OCRmyPDF")
    return "\n\n".join("\n".join(page) for page in _without_headers(pages))


def _without_headers(pages: list[list[str]]) -> Iterator[list[str]]:
    """The pages without what stands at the top or bottom of most of them, whatever its digits."""
    edges = [{at: re.sub(r"[\d\s]+", "", page[at]) for at in _edge_lines(page)} for page in pages]
    counts = Counter(text for edge in edges for text in set(edge.values()))
    running = {text for text, count in counts.items() if count >= max(0.8 * len(pages), 5)}
    for page, edge in zip(pages, edges, strict=True):
        yield [line for at, line in enumerate(page) if edge.get(at) not in running]


def _edge_lines(page: list[str]) -> list[int]:
    filled = [at for at, line in enumerate(page) if line]
    return filled[:2] + filled[-2:]


def _page_lines(page: Any) -> Iterator[str]:
    """The lines of a page, with an empty one wherever the space between two is half a line or more."""
    import pypdfium2

    above, character_at = None, pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex
    for line in re.finditer(r"\S[^\r\n]*", page.get_text_range()):
        left, bottom, _, top = page.get_charbox(max(character_at(page, line.start()), 0), loose=True)
        if above is not None and abs(above - bottom) > 1.5 * max(top - bottom, 12):
            yield ""
        above = bottom
        yield _indented(line[0].replace("\ufffe", "-"), left)


def word_contents(data: bytes, name: str) -> tuple[str, list[Table]]:
    """A Word document's paragraphs, with an empty line after each, and its tables."""
    require_extra("script", f"reading the document {name}", "docx")
    import docx

    with unpacking(name):
        document = docx.Document(io.BytesIO(data))
        indents: dict[str | None, float] = {}
        paragraphs = [_paragraph(each, indents) for each in document.paragraphs]
        tables = [[row for row in map(_row, table._tbl.tr_lst) if any(row)] for table in document.tables]
    # Where empty paragraphs make the gaps, as in pasted text, each paragraph is only a line.
    pasted = 5 * sum(not each.strip() for each in paragraphs) > len(paragraphs)
    return ("\n" if pasted else "\n\n").join(paragraphs), tables


def _paragraph(paragraph: Any, indents: dict[str | None, float]) -> str:
    """`indents` remembers each style's, since looking a style up is slow."""
    if (style := paragraph._p.style) not in indents:
        indents[style] = _indent(paragraph.style.paragraph_format) if paragraph.style else 0
    indent = _indent(paragraph.paragraph_format) or indents[style]
    return "\n".join(_indented(line, indent) for line in paragraph.text.split("\n"))


def _indent(form: Any) -> float:
    centred = form.alignment == 1
    return 25 * _COLUMN if centred else float(form.left_indent.pt) if form.left_indent else 0


def _row(row: Any) -> list[str]:
    """A row's cells. python-docx's own `cells` takes quadratic time on merged ones."""
    cells: list[str] = []
    for cell in row.tc_lst[:MAX_COLUMNS]:
        cells += ["\n".join(each.text for each in cell.p_lst).strip(), *[""] * min(cell.grid_span - 1, MAX_COLUMNS)]
    return cells[:MAX_COLUMNS]


def _indented(line: str, points: float) -> str:
    return " " * min(round(points / _COLUMN), _WIDEST) + line
