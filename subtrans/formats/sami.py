"""SAMI, which is loose HTML. pysubs2's reader is not used: it invents end times and runs languages together."""

import html
import re
from collections import defaultdict
from html.parser import HTMLParser

from subtrans.errors import FileError
from subtrans.formats.blocks import SUBRIP
from subtrans.formats.cue import Cue
from subtrans.formats.document import SourceFile, open_end
from subtrans.formats.imports import as_subrip
from subtrans.languages import find_language

SAMI_START = re.compile(r"<sami\b|<sync\s+start\b", re.IGNORECASE)

_CLASS = re.compile(r"\.([\w-]{1,40})\s{0,9}\{[^{}]{0,300}?\blang\s*:\s*([\w-]+)", re.IGNORECASE)
_KEPT = ("i", "b", "u", "s", "font")


def read_sami(source: str, name: str, fps: float | None) -> SourceFile:
    """Of a file with several languages, the English."""
    parser = _Parser(name)
    parser.feed(source)
    parser.close()
    stated = {kind.lower(): find_language(code) for kind, code in _CLASS.findall(source)}
    kinds = [kind for kind in parser.texts if kind]
    english = [kind for kind in kinds if stated.get(kind) == "en"] or [kind for kind in kinds if kind.startswith("en")]
    shown = parser.texts[""] | parser.texts[next(iter(english or kinds), "")]
    starts, cues = sorted(shown), []
    for at, start in enumerate(starts):
        lines = (" ".join(line.split()) for line in "".join(shown[start]).split("\n"))
        text = SUBRIP.read("\n".join(lines)).text
        if text.plain.strip():
            cues.append(Cue(start, starts[at + 1] if at + 1 < len(starts) else open_end(start, []), text))
    return as_subrip(cues, name, fps)


class _Parser(HTMLParser):
    """Collects the text, with SRT's tags, that each class shows from each moment on."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.texts: dict[str, dict[int, list[str]]] = defaultdict(dict)
        self._name = name
        self._start: int | None = None
        self._kind = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        if tag == "sync":
            if not (time := re.fullmatch(r"\s*(\d{1,12})(?:ms)?\s*", values.get("start", ""))):
                raise FileError(f"{self._name}, line {self.getpos()[0]}: a SYNC tag's Start is not in milliseconds")
            self._start, self._kind = int(time[1]), ""
        elif tag in ("p", "br"):
            self._kind = values.get("class", "").lower() if tag == "p" else self._kind
            self._add("\n")
        elif tag in _KEPT:
            self._add(f'<font color="{html.escape(values.get("color", ""))}">' if tag == "font" else f"<{tag}>")

    def handle_endtag(self, tag: str) -> None:
        if tag in _KEPT:
            self._add(f"</{tag}>")
        elif tag in ("body", "sami"):
            self._start = None

    def handle_data(self, data: str) -> None:
        if self._kind or data.strip(" \t\r\n") or self._start in self.texts[""]:
            self._add(re.sub(r"\s+", " ", data).replace("<", "‹"))

    def _add(self, text: str) -> None:
        if self._start is not None:
            self.texts[self._kind].setdefault(self._start, []).append(text)
