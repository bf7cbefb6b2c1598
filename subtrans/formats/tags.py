"""The inline markup of SRT and WebVTT: tags in angle brackets, entities, and borrowed override blocks."""

import html
import re
from html.entities import html5
from types import MappingProxyType

from subtrans.formats.cue import Span, Styled
from subtrans.formats.markup import CONTROL, JOINER, PARENTHESES, TIMESTAMP, Hazard, Look, Markup
from subtrans.formats.overrides import alignment_tags, block_looks, scan_block
from subtrans.formats.reading import Reading, Scanner
from subtrans.formats.timing import BLANKS

_EMPHASES = {"i": "i", "b": "b", "u": "u", "s": "s", "em": "i", "strong": "b"}
_BARE = r"< {0,3}/? {0,3}(?:[ibus]|em|strong|br ?/?) {0,3}>"
_NAMED = r"</?(?:(?:font|span|lang|ruby|rt|[cv])(?![^\s.<>])|[ibu]\.)"
_TIMESTAMP = TIMESTAMP.pattern
_BLOCK = r"\{(?:\*?\\|[a-z]:|=\d|/?(?:an?\d\d?|[ibus][01])(?=\}))"
_ENTITY = r"&(?:[a-z][a-z0-9]{1,31}|#\d{1,7}|#x[0-9a-f]{1,6});"
_BRACED = r"\{/?[ibus]\}"
_ESCAPES = {r"\N": "\n", r"\n": "\n", r"\h": "\xa0"}
_ESCAPE = r"(?-i:\\[Nh]|(?<![\s\"'`(\\])\\n(?=[\w<{-]))"
"""ASS's line break and hard space, which ffmpeg leaves in SRT text. A `\\n` that stands alone is literal text."""
_PATH = r"(?-i:(?:\b[A-Za-z]:|(?<!\S)\\)\\(?!N[^a-z]|h\\)[^\s<{]*)"
_TOKEN = re.compile(
    rf"({_BARE}|{_NAMED}[^<>\n]*>|{_TIMESTAMP}|{_BLOCK}[^{{}}\n]*\}}|{_BRACED}|{_ENTITY}|{_PATH}|{_ESCAPE})",
    re.IGNORECASE,
)
_MAY_HAVE_TOKEN = re.compile(r"[<{&\\]")
_NAME = re.compile(r"[<{]\s*(/?)\s*([a-zA-Z]*)")
_EMPTY_PAIR = re.compile(r"<(c|font|[ibus])\b[^<>]*></\1>")
_VOICE = re.compile(r"<v(?:\.\S*)?\s+([^>]+)>")
_COLOUR = re.compile(r"""color\s*=\s*["']?#?([0-9a-f]{6})\b""", re.IGNORECASE)

_TAG_LIKE = re.compile(rf"{_BARE}|{_NAMED}[^<>]*>?|</?[a-z][^<>]*>|{_TIMESTAMP}", re.IGNORECASE)
_SHARED_HAZARDS = (
    Hazard(re.compile(rf"{_BLOCK}[^{{}}]*\}}?|{_BRACED}", re.IGNORECASE), PARENTHESES),
    Hazard(re.compile(r"\\[Nnh]"), {"\\": "\\" + JOINER}),
    Hazard(re.compile(_ENTITY, re.IGNORECASE), {"&": "&amp;"}),
)


def voices(text: Styled) -> tuple[tuple[int, str], ...]:
    """The speakers that `<v>` tags name."""
    found = ((span.start, _VOICE.fullmatch(span.opening)) for span in text.spans)
    return tuple((start, html.unescape(match[1]).strip()) for start, match in found if match)


class _TagMarkup(Markup):
    def read(self, raw: str) -> Reading:
        scanner = Scanner()
        elements = _Elements(scanner)
        raw = "\n".join(_filled_lines(raw))
        for index, piece in enumerate(_TOKEN.split(raw) if _MAY_HAVE_TOKEN.search(raw) else [raw]):
            if index % 2 and piece in _ESCAPES:
                scanner.character(_ESCAPES[piece], piece)
            elif index % 2 == 0 or piece[0] not in "&{<":
                scanner.text(piece)
            elif piece.startswith("&"):
                _scan_entity(scanner, piece)
            elif piece.startswith("{") and not _is_braced(piece):
                scan_block(scanner, piece)
            else:
                elements.scan(piece)
        elements.finish()
        return scanner.finish()

    def looks(self, span: Span) -> list[Look]:
        if span.opening.startswith("{") and not _is_braced(span.opening):
            return block_looks(span)
        if emphasis := _EMPHASES.get(_name(span.opening)[0]):
            return [Look(emphasis)]
        return [Look("colour", colour) for colour in _COLOUR.findall(span.opening)]

    def tidy(self, raw: str, original: str) -> str:
        raw = _EMPTY_PAIR.sub(lambda pair: pair[0] if pair[0] in original else "", raw)
        return super().tidy("\n".join(_filled_lines(raw)), original)


class SubRipMarkup(_TagMarkup):
    hazards = (
        *_SHARED_HAZARDS,
        Hazard(_TAG_LIKE, {"<": "‹", ">": "›"}),
        Hazard(re.compile("-->"), {">": "›"}),
    )

    def tags(self, look: Look) -> tuple[str, str] | None:
        if look.kind in _EMPHASES:
            return f"<{look.kind}>", f"</{look.kind}>"
        if look.kind == "colour":
            return f'<font color="#{look.value}">', "</font>"
        return alignment_tags(look)


class WebVttMarkup(_TagMarkup):
    escapes = MappingProxyType({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
    hazards = (
        *_SHARED_HAZARDS,
        Hazard(_TAG_LIKE, escapes),
        Hazard(re.compile("-->"), escapes),
        Hazard(re.compile("WEBVTT|X-TIMESTAMP"), {"W": "W" + JOINER, "X": "X" + JOINER}),
    )

    def tags(self, look: Look) -> tuple[str, str] | None:
        if look.kind == "voice":
            return f"<v {html.escape(look.value, quote=False)}>", "</v>"
        return (f"<{look.kind}>", f"</{look.kind}>") if look.kind in ("i", "b", "u") else None


class _Elements:
    """Pairs the tags in angle brackets or plain braces, and notes where they do not pair."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._stack: list[str] = []
        self._seen: set[str] = set()

    def scan(self, tag: str) -> None:
        name, closes = _name(tag)
        if name == "br":
            self._scanner.character("\n", tag)
            return
        if not name:
            self._scanner.point(tag)
        elif closes:
            self._close(name, tag)
        else:
            self._open(name, tag)
        self._seen.add(name)
        self._scanner.mark(tag)

    def finish(self) -> None:
        self._scanner.mended |= any(name != "v" for name in self._stack)

    def _open(self, name: str, tag: str) -> None:
        if name == "v" and self._scanner.opening(name):  # a voice lasts until the next one
            self._pop(name)
            self._scanner.imply_close(name)
        self._stack.append(name)
        self._scanner.open(name, tag, f"{tag[0]}/{name}{tag[-1]}")

    def _close(self, name: str, tag: str) -> None:
        if self._scanner.opening(name):
            self._pop(name)
            self._scanner.close(name, tag)
            return
        self._scanner.mended = True
        if name in _EMPHASES and name not in self._seen:
            self._scanner.inherit(f"{tag[0]}{name}{tag[-1]}", tag)

    def _pop(self, name: str) -> None:
        self._scanner.mended |= self._stack.pop() != name


def _is_braced(tag: str) -> bool:
    return bool(re.fullmatch(_BRACED, tag, re.IGNORECASE))


def _name(tag: str) -> tuple[str, bool]:
    """A tag's name (empty for a timestamp), and whether it is a closing tag."""
    slash, name = _NAME.findall(tag)[0]
    return name.lower(), bool(slash)


def _scan_entity(scanner: Scanner, entity: str) -> None:
    character = html.unescape(entity) if entity[1] == "#" else html5.get(entity[1:], "")
    if len(character) == 1 and not CONTROL.match(character):
        scanner.character(character, entity)
    else:
        scanner.text(entity)


def _filled_lines(raw: str) -> list[str]:
    return [line for line in raw.split("\n") if line.strip(BLANKS).strip()]
