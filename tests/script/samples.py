"""One short film, as subtitles and as each kind of script."""

import ctypes
import re

import pytest

LINES = [
    ("Anna", "Where were you last night?"),
    ("Ben", "I was at home."),
    ("Anna", "The lighthouse was dark until morning, and two boats ran aground."),
    ("Ben", "Yes."),
    ("Celia", "Somebody has to tell the harbour master about the lamp."),
    ("Ben", "Good night."),
]
SPEAKERS, TEXTS = map(list, zip(*LINES, strict=True))

SCREENPLAY = """
                              THE LAMP

                              Written by
                              Nobody Much

1    INT. KITCHEN - NIGHT                                        1

     ANNA dries her hands. BEN, a tired man, comes in.

                         ANNA
               Where were you last night?

                         BEN (O.S.)
                    (yawning)
               I was at home.

     THE KETTLE BOILS

                         ANNA
               The lighthouse was dark until
               morning,
                         (MORE)

                                                              2.

                         ANNA (CONT'D)
               and two boats ran aground.

                         BEN
               Yes.

                                                        CUT TO:

2    EXT. PIER - DAY                                             2

                         CELIA
                    (to Ben)
               Somebody has to tell the harbour
               master about the lamp.

                         BEN'S VOICE
               Good night.
"""
FOUNTAIN = """Title: The Lamp
Author: Nobody Much

INT. KITCHEN - NIGHT #1#

ANNA dries her hands. BEN, a tired man, comes in.

ANNA
Where *were* you last night? [[check this]]

/* BEN
I was out fishing. */

@Ben
(yawning)
I was at home.

!THE KETTLE BOILS
Nobody moves.

ANNA
The lighthouse was dark until morning, and two boats ran aground.

BEN ^
Yes.

> CUT TO:

.PIER - DAY

CELIA
(to Ben)
Somebody has to tell the harbour master about the lamp.

BEN (V.O.)
Good night.
"""
TRANSCRIPT = """The Lamp
Written by: Nobody Much

[Scene: The kitchen. Anna dries her hands. Ben, a tired man, comes in.]

Anna: Where were you last night?
Ben: (yawning) I was at home.

(The kettle boils.)

**Anna:** The lighthouse was dark until morning,
and two boats ran aground.
[00:00:12] BEN: Yes.

[Scene: The pier]

Celia (to Ben): Somebody has to tell the harbour master about the lamp.
Ben:
Good night.
"""
ROWS = [
    ["TC In", "TC Out", "Scene", "Character", "To", "Dialogue"],
    *(
        [
            f"10:00:{3 * n:02}:00",
            f"10:00:{3 * n + 2:02}:22",
            "Pier" if n > 4 else "Kitchen",
            who,
            "Ben" * (n == 5),
            text,
        ]
        for n, (who, text) in enumerate(LINES, 1)
    ),
]


def table(rows=ROWS, delimiter=","):
    return "".join(delimiter.join(f'"{c}"' if delimiter in c else c for c in row) + "\n" for row in rows)


def workbook(path, *sheets):
    book = pytest.importorskip("openpyxl", reason="needs the extra `script`").Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def word(path, text="", rows=()):
    """Each block of the text is a paragraph with an indent, and no paragraph is empty."""
    docx = pytest.importorskip("docx", reason="needs the extra `script`")
    document = docx.Document()
    for line in filter(str.strip, text.splitlines()):
        paragraph = document.add_paragraph(line.strip())
        paragraph.paragraph_format.left_indent = docx.shared.Pt(7.2 * (len(line) - len(line.lstrip())))
    if rows:
        grid = document.add_table(0, len(rows[0]))
        for row in rows:
            for cell, content in zip(grid.add_row().cells, row, strict=True):
                cell.text = content
    document.save(path)
    return path


def pdf(path, text, per_page=30):
    """Set in Courier, with positions in place of leading spaces and empty lines."""
    pdfium = pytest.importorskip("pypdfium2", reason="needs the extra `script`")
    document, lines = pdfium.PdfDocument.new(), text.splitlines() or [""]
    for first in range(0, len(lines), per_page):
        page = document.new_page(612, 792)
        for row, line in enumerate(lines[first : first + per_page]):
            for run in re.finditer(r"\S+(?: \S+)*", line):
                piece = pdfium.raw.FPDFPageObj_NewTextObj(document, b"Courier", 12)
                characters = ctypes.create_string_buffer(f"{run[0]}\0".encode("utf-16-le"))
                pdfium.raw.FPDFText_SetText(piece, ctypes.cast(characters, pdfium.raw.FPDF_WIDESTRING))
                pdfium.raw.FPDFPageObj_Transform(piece, 1, 0, 0, 1, 30 + 7.2 * run.start(), 750 - 12 * row)
                pdfium.raw.FPDFPage_InsertObject(page, piece)
        page.gen_content()
    document.save(path)
    return path
