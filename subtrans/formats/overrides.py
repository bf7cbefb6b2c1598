"""ASS's inline markup: override blocks such as `{\\an8\\i1}`, which SRT files borrow too."""

import re
from types import MappingProxyType

from subtrans.formats.cue import Span
from subtrans.formats.markup import JOINER, PARENTHESES, Hazard, Look, Markup, swap_red_and_blue
from subtrans.formats.reading import Reading, Scanner

_CHARACTERS = {r"\N": "\n", r"\n": "\n", r"\h": "\xa0", "\\" + JOINER: "\\"}
_TOKEN = re.compile(rf"(\{{[^{{}}]*\}}|\\[Nnh{JOINER}])")
_OVERRIDE = re.compile(r"\\[^\\(]*(?:\([^)]*)?[^\\]*|[^\\]+")
_SWITCH = re.compile(r"\\([ibus])(\d*)\s*")
_SETTING = re.compile(r"\\([1-4]?c(?!lip)|fn|fs(?![cp]))(.*)")
_COLOUR = re.compile(r"\{\\1?c&?H?([0-9a-fA-F]{1,8})&?\}")
_ALIGNMENT = re.compile(r"\\an([1-9])")
_PREFIX = "\\"
_PAIRED = [_PREFIX + name for name in ("i", "b", "u", "s", "c", "2c", "3c", "4c", "fn", "fs")]


def scan_block(scanner: Scanner, block: str) -> None:
    """Read an override block. Styles that switch on and off become spans; the rest is kept as one unpaired tag."""
    rest = ""
    for override in _OVERRIDE.findall(block[1:-1]):
        if switch := _SWITCH.fullmatch(override):
            paired = _switch(scanner, switch[1], switch[2])
        elif setting := _SETTING.fullmatch(override):
            paired = _set(scanner, setting[1], setting[2])
        else:
            paired = False
            if override.startswith(r"\r"):
                _reset(scanner)
        rest += "" if paired else override
    if rest or block == "{}":
        scanner.point(f"{{{rest}}}")
    scanner.mark(block)


def block_looks(span: Span) -> list[Look]:
    if colour := _COLOUR.fullmatch(span.opening):
        return [Look("colour", swap_red_and_blue(colour[1]))]
    if switch := _SWITCH.fullmatch(span.opening[1:-1]):
        return [Look(switch[1])] if switch[2].strip("0") else []
    return [Look("alignment", place) for place in _ALIGNMENT.findall(span.opening)[:1]]


def alignment_tags(look: Look) -> tuple[str, str] | None:
    return (rf"{{\an{look.value}}}", "") if look.kind == "alignment" else None


def _switch(scanner: Scanner, letter: str, value: str) -> bool:
    """`\\i1 … \\i0`, or `\\i0 … \\i1` in a style that is italic."""
    name, tag = _PREFIX + letter, rf"{{\{letter}{value}}}"
    opening = scanner.opening(name)
    if opening is None and value:
        scanner.open(name, tag, rf"{{\{letter}}}" if value == "0" else rf"{{\{letter}0}}")
    elif opening not in (None, tag):
        scanner.close(name, tag)
    else:
        return False
    return True


def _set(scanner: Scanner, setting: str, value: str) -> bool:
    """A colour, font or size holds until it is set again."""
    name = _PREFIX + setting.removeprefix("1")
    was_set = scanner.opening(name) is not None
    if was_set:
        scanner.close(name)
    if value:
        scanner.open(name, rf"{{\{setting}{value}}}", rf"{{\{setting}}}")
    return was_set or bool(value)


def _reset(scanner: Scanner) -> None:
    """Handle the reset override: it closes every open span. The tag is also kept, to reset unpaired overrides."""
    for name in _PAIRED:
        if scanner.opening(name):
            scanner.close(name)


class SubStationMarkup(Markup):
    escapes = MappingProxyType({"\n": r"\N", "\xa0": r"\h"})
    hazards = (
        Hazard(re.compile(r"\A[^{]*+\{.*\}", re.DOTALL), PARENTHESES),
        Hazard(re.compile(r"\{"), PARENTHESES),
        Hazard(re.compile(rf"\\[Nnh{JOINER}]"), {"\\": "\\" + JOINER}),
    )

    def read(self, raw: str) -> Reading:
        scanner = Scanner()
        for index, piece in enumerate(_TOKEN.split(raw)):
            if index % 2 == 0:
                scanner.text(piece)
            elif piece in _CHARACTERS:
                scanner.character(_CHARACTERS[piece], piece)
            else:
                scan_block(scanner, piece)
        return scanner.finish()

    def looks(self, span: Span) -> list[Look]:
        return block_looks(span)

    def tags(self, look: Look) -> tuple[str, str] | None:
        if look.kind in ("i", "b", "u", "s"):
            return rf"{{\{look.kind}1}}", rf"{{\{look.kind}0}}"
        if look.kind == "colour":
            return rf"{{\c&H{swap_red_and_blue(look.value)}&}}", r"{\c}"
        return alignment_tags(look)
