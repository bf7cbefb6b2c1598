"""The inline markup of TTML: spans, line breaks, character references and XML's white space."""

import html
import re
from collections.abc import Iterator

from subtrans.formats.cue import Span, Styled
from subtrans.formats.markup import Look, Markup
from subtrans.formats.reading import Reading, Scanner
from subtrans.formats.ttml.styles import Style, Styles, is_at_top, text_looks
from subtrans.formats.ttml.tree import SPACE, TAG, attributes_of, end_tag, without_attributes

_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\ufffe": " ", "\uffff": " "}
_TOKEN = re.compile(rf"<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|{TAG.pattern}|&#?\w+;|[^<&]+", re.DOTALL)
_NAME = re.compile(r"</?(?:[^\s:/>]+:)?([^\s/>]+)")
_GAP = re.compile(f"([{SPACE}]+)")
_STYLING = {
    "i": 'tts:fontStyle="italic"',
    "b": 'tts:fontWeight="bold"',
    "u": 'tts:textDecoration="underline"',
    "s": 'tts:textDecoration="lineThrough"',
}


class TtmlMarkup(Markup):
    """The markup inside one element, which gives it a namespace `prefix`, a `style` and a way to treat white space."""

    def __init__(
        self, prefix: str = "", preserve: bool = False, styles: Styles | None = None, style: Style | None = None
    ) -> None:
        self.escapes = {**_ESCAPES, "\n": f"<{prefix}br/>"}
        self._preserve, self._styles, self._style = preserve, styles, style or {}

    def read(self, raw: str) -> Reading:
        reader = _Reader(self._preserve)
        for token in _tokens(raw):
            reader.take(token)
        reader.flush(spaced=False)
        return reader.scanner.finish()

    def looks(self, span: Span) -> list[Look]:
        return list(text_looks(self._style_of(span)))

    def shown(self, text: Styled) -> list[tuple[int, int, Look]]:
        """A span inherits the style around it, and may undo it, so each character's looks are worked out."""
        styles = [self._style] * len(text.plain)
        for span in text.spans:
            own = self._style_of(span)
            styles[span.start : span.end] = ({**style, **own} for style in styles[span.start : span.end])
        found = [(0, 0, Look("alignment", "8"))] * is_at_top(self._style)
        since: dict[Look, int] = {}
        for at, style in enumerate([*styles, {}]):
            now = {look: since.pop(look, at) for look in text_looks(style)}
            found += [(start, at, look) for look, start in since.items()]
            since = now
        return found

    def tags(self, look: Look) -> tuple[str, str] | None:
        styling = f'tts:color="#{look.value}"' if look.kind == "colour" else _STYLING.get(look.kind)
        return (f"<span {styling}>", "</span>") if styling else None

    def tidy(self, raw: str, original: str) -> str:
        """A span that had to be cut in two keeps its id on the first part only."""
        seen: set[str] = set()

        def unique(tag: re.Match[str]) -> str:
            is_repeated = tag[0] in seen
            seen.add(tag[0])
            return without_attributes(tag[0], "xml:id") if is_repeated else tag[0]

        return (TAG.sub(unique, raw) if "xml:id" in raw else raw).replace("]]>", "]]&gt;")

    def _style_of(self, span: Span) -> Style:
        tag = TAG.match(span.opening)
        return self._styles.of(attributes_of(tag[0])) if self._styles and tag and span.closing else {}


def _tokens(raw: str) -> Iterator[str]:
    """Text, references and the tags of spans. Any other element comes whole, joined to a span's tag just before it."""
    parts: list[str] = []
    depth = 0
    for token in _TOKEN.findall(raw):
        name = _element(token)
        belongs = name not in ("", "span", "br") and parts and _opens_span(parts[0])
        if parts and not (depth or belongs):
            yield "".join(parts)
            parts = []
        parts.append(token)
        if name and (depth or name != "span"):
            depth += -1 if token.startswith("</") else 0 if token.endswith("/>") else 1
    yield from ["".join(parts)] * bool(parts)


def _element(token: str) -> str:
    found = _NAME.match(token) if token[1:2] not in "!?" else None
    return found[1] if found else ""


def _opens_span(token: str) -> bool:
    tag = TAG.match(token)
    return bool(tag and _element(token) == "span" and token[1] != "/" and not tag[0].endswith("/>"))


class _Reader:
    """Unless white space is preserved, a run of it is one space, and there is none at either end of a line."""

    def __init__(self, preserve: bool) -> None:
        self.scanner = Scanner()
        self._preserve = [preserve]
        self._in_line = False
        self._waiting: list[str] = []
        """White space and the tags after it, until it is known whether more text follows on the line."""

    def take(self, token: str) -> None:
        if token.startswith("<![CDATA["):
            self._text(token[9:-3])
        elif token.startswith("&"):
            self._text(html.unescape(token), token)
        elif not token.startswith("<"):
            self._text(token)
        elif _element(token) == "br":
            self._break(token)
        else:
            if _opens_span(token):
                space = attributes_of(token).get("space")
                self._preserve.append(space == "preserve" if space else self._preserve[-1])
            elif token.startswith("</"):
                self._preserve[1:] = self._preserve[1:-1]
            self._waiting.append(token)
            if self._waiting[0].startswith("<"):
                self.flush(spaced=False)

    def flush(self, *, spaced: bool) -> None:
        for token in self._waiting:
            if token.startswith("<"):
                self._tag(token)
            elif spaced:
                self.scanner.text(" ")
                spaced = False
        self._waiting.clear()

    def _tag(self, token: str) -> None:
        if _opens_span(token):
            self.scanner.open("span", token, end_tag(token))
        elif token.startswith("</") and self.scanner.opening("span"):
            self.scanner.close("span", token)
        else:
            self.scanner.point(token)
        self.scanner.mark(token)

    def _break(self, spelling: str) -> None:
        self.flush(spaced=False)
        self.scanner.character("\n", spelling)
        self._in_line = False

    def _text(self, text: str, spelling: str = "") -> None:
        for index, piece in enumerate(_GAP.split(text)):
            if index % 2 and self._preserve[-1] and "\n" in piece:
                self._break(spelling or piece)
            elif index % 2:
                self._waiting += [" "] * self._in_line
            elif piece:
                self.flush(spaced=True)
                self._words(piece, spelling)
                self._in_line = True

    def _words(self, text: str, spelling: str) -> None:
        if spelling and len(text) == 1:
            self.scanner.character(text, spelling)
            return
        for index, piece in enumerate(re.split("([&<])", text)):
            if index % 2:
                self.scanner.character(piece, _ESCAPES[piece])
            else:
                self.scanner.text(piece)
