"""A TTML file's cues. Each is found in place, so times, regions, styles and ids stay as they are."""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import inf

from subtrans.errors import FileError
from subtrans.formats.cue import Cue
from subtrans.formats.document import Slot, SourceFile, open_end, raw_text
from subtrans.formats.ttml.markup import TtmlMarkup
from subtrans.formats.ttml.styles import Style, Styles
from subtrans.formats.ttml.times import Rates
from subtrans.formats.ttml.tree import SPACE, Element, parse_xml
from subtrans.formats.ttml.writing import IMSC
from subtrans.languages import find_language

CONTENT = ("body", "div", "p", "span", "br")

_ENCODING = re.compile(r"""(\A<\?xml[^>]*encoding\s*=\s*["'])(?![Uu][Tt][Ff]-8["'])[^"']*""")


@dataclass(frozen=True, slots=True)
class Place:
    """An element with what it inherits. Times are in seconds."""

    path: tuple[Element, ...] = ()
    """The elements from the body down to this one."""
    begin: float = 0
    end: float = inf
    style: Style = field(default_factory=dict)
    inherited: Mapping[str, str] = field(default_factory=dict)
    """`xml:lang`, `xml:space`, `ttm:agent` and `region`."""


@dataclass(frozen=True, slots=True)
class TtmlFile(SourceFile):
    rates: Rates = field(default_factory=Rates)
    places: tuple[Place, ...] = ()

    @property
    def languages(self) -> set[str]:
        """The languages that its cues are marked as."""
        return {place.inherited.get("lang", "") for place in self.places} - {""}


def read_ttml(source: str, name: str, fps: float | None) -> TtmlFile:
    source = _ENCODING.sub(r"\1UTF-8", source.lstrip(SPACE))  # the output is UTF-8, whatever the input was
    root = parse_xml(source, name)
    if any("backgroundImage" in key for each in root.descendants() for key in each.attributes) or any(
        each.name == "image" for each in root.descendants()
    ):
        raise FileError(f"{name} holds pictures (IMSC's image profile), which subtrans does not read; run OCR first")
    reader = _Reader(source, name, root)
    top = Place(inherited=root.attributes)
    places = [place for body in root.children if body.name == "body" for place in reader.places(body, top, 0)]
    slots = [reader.slot(place) for place in places]
    cues = [reader.cue(*each) for each in zip(places, slots, [*places[1:], None], strict=False)]
    languages = [find_language(place.inherited.get("lang", "")) for place in places]
    if "en" in languages:  # of a file in several languages, only the English is translated
        cues = [replace(cue, frozen=its not in ("en", None)) for cue, its in zip(cues, languages, strict=True)]
    fps = fps or (reader.rates.fps if "frameRate" in root.attributes else None)
    return TtmlFile(source, tuple(cues), tuple(slots), IMSC, ".ttml", fps, reader.rates, tuple(places))


class _Reader:
    def __init__(self, source: str, name: str, root: Element) -> None:
        self._source, self._name = source, name
        self._styles = Styles(root)
        self._markups: dict[object, TtmlMarkup] = {}
        self._ends: dict[Element, float] = {}
        self._agents = {
            agent.attributes.get("id"): html.unescape(source[child.inside : child.outside]).strip()
            for agent in root.descendants()
            if agent.name == "agent"
            for child in reversed(agent.children)
            if child.name == "name"
        }
        try:
            self.rates = Rates.of(root.attributes)
        except ValueError as error:
            raise FileError(f"{name}, line {root.line}: the frame rate or tick rate is not a number above 0") from error

    def places(self, element: Element, parent: Place, base: float) -> Iterator[Place]:
        """The cues in an element. Its times count from `base`: its parent's start, or in a sequence the last end."""
        place = self._place(element, parent, base)
        in_sequence = element.attributes.get("timeContainer") == "seq"
        inner: list[Place] = []
        base = latest = place.begin
        for child in element.children:
            if child.name in CONTENT[1:-1] and base < inf:
                inner += self.places(child, place, base)
                latest = max(latest, self._ends[child])
                base = latest if in_sequence else base
        is_bounded = "end" in element.attributes or "dur" in element.attributes
        self._ends[element] = place.end if is_bounded or element.has_text else latest
        if element.name in ("body", "div"):
            yield from (each for each in inner if each.path[len(place.path)].name != "span")
        elif element.has_text or not inner:
            yield place
        elif element.name == "p" and self._are_separate(inner):
            yield from inner
        else:
            yield replace(place, begin=min(each.begin for each in inner), end=max(each.end for each in inner))

    def slot(self, place: Place) -> Slot:
        """An element's content, without the white space around it or the metadata that must come first."""
        element, source = place.path[-1], self._source
        start, end = element.inside, element.outside
        for child in element.children:
            if child.name in CONTENT or source[start : child.start].strip(SPACE):
                break
            start = child.end
        end = start + len(source[start:end].rstrip(SPACE))
        start = end - len(source[start:end].lstrip(SPACE))
        prefix = re.match(r"<((?:[^\s:/>]+:)?)", source[element.start : element.inside])
        settings = prefix[1] if prefix else "", place.inherited.get("space") == "preserve"
        key = settings, *place.style.items()
        if key not in self._markups:
            self._markups[key] = TtmlMarkup(*settings, self._styles, place.style)
        return Slot(start, end, "\r\n" if "\r\n" in source[start:end] else "\n", markup=self._markups[key])

    def cue(self, place: Place, slot: Slot, following: Place | None) -> Cue:
        assert slot.markup
        start = round(place.begin * 1000)
        next_start = [round(following.begin * 1000)] if following else []
        end = round(place.end * 1000) if place.end < inf else open_end(start, next_start)
        speaker = self._agents.get(place.inherited.get("agent", ""))
        text = slot.markup.read(raw_text(self._source, slot)).text
        return Cue(start, end, text, ((0, speaker),) if speaker else (), region=place.inherited.get("region", ""))

    def _place(self, element: Element, parent: Place, base: float) -> Place:
        begin = base + self._time(element, "begin", 0)
        end = min(parent.end, base + self._time(element, "end", inf), begin + self._time(element, "dur", inf))
        own = {
            key: element.attributes[key] for key in ("lang", "space", "agent", "region") if key in element.attributes
        }
        style = {**parent.style, **self._styles.of(element.attributes)}
        return Place((*parent.path, element), begin, end, style, {**parent.inherited, **own})

    def _time(self, element: Element, key: str, default: float) -> float:
        try:
            return self.rates.read(element.attributes[key]) if key in element.attributes else default
        except ValueError as error:
            problem = f"expected a time like 00:01:02.500, but {key} is {element.attributes[key][:40]!r}"
            raise FileError(f"{self._name}, line {element.line}: {problem}") from error

    def _are_separate(self, spans: list[Place]) -> bool:
        """Whether a paragraph's spans are subtitles of their own: shown in turn, and not one word each."""
        texts = (self._source[span.path[-1].inside : span.path[-1].outside] for span in spans)
        in_turn = len(spans) > 1 and all(one.end <= other.begin for one, other in pairwise(spans))
        return in_turn and any(len(text.split()) > 1 for text in texts)
