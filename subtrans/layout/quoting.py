"""Restoring the quotation marks that a model lost, and removing those that it invented."""

from subtrans.dialogue.casing import initial
from subtrans.dialogue.quotes import Quote, find_quotes, unpaired
from subtrans.edits import Edit, apply_edits
from subtrans.layout.matching import match_words


def with_source_quotes(source: str, text: str) -> str:
    """The translation with the source's opening and closing marks. The source may be only part of a quotation."""
    wanted, found = find_quotes(source), find_quotes(text)
    if [quote.opens for quote in wanted] == [quote.opens for quote in found]:
        return text
    if not wanted:
        closing, opening = unpaired(found)
        wraps_all = len(found) == 2 and found[0].position == 0 and not initial(text[found[1].position :])
        return _without(text, found if wraps_all else closing + opening) or text
    bare = _without(text, found)
    restored = _restored(source, wanted, bare) if bare else None
    if restored is not None:
        return restored
    return _balanced(text, found, wanted)


def replace_quotes(text: str, quotes: list[Quote], opening: str, closing: str) -> str:
    """The text with new marks in place of these, and without the space that stood on their inner side."""
    edits: list[Edit] = []
    for quote in quotes:
        start, end = quote.position, quote.position + 1
        if quote.opens:
            end += text.startswith(" ", end)
        elif text[start - 1 : start] == " " and not (edits and edits[-1].end == start):
            start -= 1
        edits.append(Edit(start, end, opening if quote.opens else closing))
    return apply_edits(text, edits)


def _without(text: str, quotes: list[Quote]) -> str:
    return " ".join(replace_quotes(text, quotes, "", "").split())


def _restored(source: str, wanted: list[Quote], bare: str) -> str | None:
    """`bare` with each of the source's quotations around the matching words, if all of them can be found."""
    plain = source
    for quote in wanted:
        plain = f"{plain[: quote.position]} {plain[quote.position + 1 :]}"
    edits: list[Edit] = []
    for number, quote in enumerate(wanted):
        if quote.opens:
            extent = quote.position + 1, wanted[number + 1].position if number + 1 < len(wanted) else len(source)
        else:
            extent = wanted[number - 1].position + 1 if number else 0, quote.position
        start, end = match_words(plain, bare, *extent)
        position = start if quote.opens else end
        if position is None or (edits and position <= edits[-1].start):
            return None
        edits.append(Edit(position, position, "“" if quote.opens else "”"))
    return apply_edits(bare, edits)


def _balanced(text: str, found: list[Quote], wanted: list[Quote]) -> str:
    """Keeps the model's pairs, and leaves as many marks unpaired as the source does."""
    (closing, opening), (want_closing, want_opening) = unpaired(found), unpaired(wanted)
    if want_opening and not opening and found and not found[-1].opens:
        return _without(text, found[-1:])
    if want_closing and not closing and found and found[0].opens:
        return _without(text, found[:1])
    text = _without(text, closing[len(want_closing) :]) or text
    missing_start = max(0, len(want_opening) - len(opening))
    missing_end = max(0, len(want_closing) - len(closing)) + max(0, len(opening) - len(want_opening))
    return "“" * missing_start + text + "”" * missing_end
