"""Quotation marks of any style, and whether each opens or closes."""

import re
from dataclasses import dataclass

_MARK = re.compile(r'["“”„«»]')
_SINGLE = re.compile(
    r"(?<![\w'’])['‘](?!(?:em|cause|cos|til|till|tis|twas|bout|round|n|kay)\b|\d\ds?\b)(\w.*?)(?<![\s'’])(?<!in)['’](?!\w)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Quote:
    """The mark at `text[position]`."""

    position: int
    opens: bool


def find_quotes(text: str) -> list[Quote]:
    """The double quotation marks, judged by their neighbours first because languages disagree about the shapes."""
    quotes = []
    depth = 0
    for found in _MARK.finditer(text):
        position = found.start()
        before, after = text[position - 1 : position], text[position + 1 : position + 2]
        if found[0] == '"' and before.isdigit() and not depth and re.search(r"\d['’] ?\d+$", text[:position][-6:]):
            continue  # 5'10"
        free_before = not before.strip() or before in "([:—" or (before in '"“„«' and depth > 0 and after.isalnum())
        free_after = not after.strip() or (
            after in ".,;:!?)]" and not (free_before and text.startswith("..", position + 1))
        )
        if free_before != free_after:
            opens = free_before
        else:
            opens = found[0] in "„«" or (found[0] in '"“' and not depth and bool(after))
        depth = depth + 1 if opens else max(0, depth - 1)
        quotes.append(Quote(position, opens))
    return quotes


def with_double_quotes(text: str) -> str:
    """English `'run'` as `"run"`, so that no later stage takes the marks for apostrophes. `'em` and `goin'` stay."""
    return text if _MARK.search(text) else _SINGLE.sub(r'"\1"', text)


def unpaired(quotes: list[Quote]) -> tuple[list[Quote], list[Quote]]:
    """The closing marks that nothing opened, and the opening marks that nothing closes."""
    closing: list[Quote] = []
    opening: list[Quote] = []
    for quote in quotes:
        if quote.opens:
            opening.append(quote)
        elif opening:
            opening.pop()
        else:
            closing.append(quote)
    return closing, opening
