"""A client's term list, from a CSV file or a workbook, as meta.yaml's glossary."""

import re
from collections.abc import Iterator
from pathlib import Path

from subtrans.errors import FileError
from subtrans.formats.tables import Table, read_tables
from subtrans.languages import find_language
from subtrans.support.word_sets import word_set

Glossary = dict[str, dict[str, str]]
"""Each term's translations by language, with `default` for every language."""

LONGEST = 200
_HEADER_ROWS = 10
"""The header may follow this many rows of titles."""
_SOURCE = word_set("source term terms original name names phrase knp")
_TARGET = word_set("target translation translations localized localised")
_ABOUT = word_set("note notes comment comments context definition description gender type category status id no nr")
_EUROPEAN = word_set("portugal european pt-pt pt_pt")
"""A Portuguese column is Brazilian unless its heading has one of these."""
_KEEP = re.compile(r"[(\[]?(?:keep|dnt|do not translate|don['’]t translate|keep in english)[.)\]]?", re.IGNORECASE)


def read_term_list(path: Path, language: str | None = None) -> Glossary:
    """`language` is that of a column whose heading names none. Without it, such a column holds for every language."""
    glossary: Glossary = {}
    spellings: dict[str, str] = {}
    tables = [table for table in read_tables(path, language) if table]
    headed = [table for table in tables if _header(table, "default")]
    for table in headed or tables[:1]:
        for term, its_language, translation in _entries(table, language or "default", path):
            if max(len(term), len(translation)) > LONGEST:
                raise FileError(f"{path}: the entry for {term[:40]!r} is longer than the limit of {LONGEST} characters")
            known = glossary.setdefault(spellings.setdefault(term.casefold(), term), {})
            if known.setdefault(its_language, translation) != translation:
                raise FileError(f"{path} translates {term!r} both as {known[its_language]!r} and as {translation!r}")
    if not glossary:
        raise FileError(f"{path} has no terms; it needs a column of English terms and one of translations")
    return glossary


def _entries(table: Table, language: str, path: Path) -> Iterator[tuple[str, str, str]]:
    """Each term with a language and its translation there. A list of one column holds terms to keep in English."""
    if not (header := _header(table, language)) and max(map(len, table)) > 2:
        raise FileError(f"{path} has several columns but no headings; name them, such as English and Polish")
    start, source, targets = header or (0, 0, {1: language} if max(map(len, table)) == 2 else {})
    for row in table[start:]:
        cells = dict(enumerate(" ".join(cell.split()) for cell in row))
        if (term := cells.get(source)) and not targets:
            yield term, "default", "keep"
        for column, its_language in targets.items():
            if term and (translation := cells.get(column)):
                yield term, its_language, "keep" if _KEEP.fullmatch(translation) else translation


def _header(table: Table, language: str) -> tuple[int, int, dict[int, str]] | None:
    """The first row of entries, the column of the English, and the language of each column of translations."""
    for at, row in enumerate(table[:_HEADER_ROWS]):
        kinds = [_column_kind(cell, language) for cell in row]
        targets = {column: kind for column, kind in enumerate(kinds) if kind not in (None, "en", "about")}
        firsts = {kind: column for column, kind in reversed(targets.items())}
        if "en" in kinds and (targets or not max(map(len, table)) > kinds.count("en") + kinds.count("about")):
            return at + 1, kinds.index("en"), {column: str(kind) for kind, column in firsts.items()}
    return None


def _column_kind(heading: str, language: str) -> str | None:
    """A language's code, `about` for remarks, or `None` if this is no heading that is known."""
    words = re.findall(r"[^\W\d_]+(?:[-_][^\W\d_]+)?", heading.casefold())
    if len(words) > 4:
        return None
    if not _ABOUT.isdisjoint(words):
        return "about"
    found = next(filter(None, map(find_language, (" ".join(words), *words))), None)
    if found == "pt" and _EUROPEAN.isdisjoint(words):
        return "pt-BR"
    return found or (language if _TARGET.intersection(words) else "en" if _SOURCE.intersection(words) else None)
