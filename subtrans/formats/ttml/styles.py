"""What TTML's styles and regions mean, as far as other formats can show it."""

import re
from collections.abc import Iterator, Mapping

from subtrans.formats.markup import Look
from subtrans.formats.ttml.tree import Element

Style = Mapping[str, str]

_NAMED_COLOURS = {
    **{"red": "FF0000", "lime": "00FF00", "blue": "0000FF", "yellow": "FFFF00", "green": "008000"},
    **{"cyan": "00FFFF", "aqua": "00FFFF", "magenta": "FF00FF", "fuchsia": "FF00FF"},
}
_WHITE = "FFFFFF"
_PROPERTIES = ("fontStyle", "fontWeight", "textDecoration", "color", "displayAlign", "origin", "extent", "position")
_LOWER_PERCENT = re.compile(r"\s*\S+\s+(\d{1,3}(?:\.\d+)?)(?:%|rh)\s*")


class Styles:
    """The styles and regions that a file's head defines."""

    def __init__(self, root: Element) -> None:
        self._named: dict[str, Style] = {}
        heads = (child for child in root.children if child.name == "head")
        defined = [each for head in heads for each in head.descendants() if each.name in ("style", "region")]
        for element in defined * 3:  # a style may refer to a later one
            style = {key: value for child in element.children for key, value in self.of(child.attributes).items()}
            if "id" in element.attributes:
                self._named[element.attributes["id"]] = {**style, **self.of(element.attributes)}

    def of(self, attributes: Mapping[str, str]) -> Style:
        """An element's own style: that of its region, then of the styles that it names, then its attributes."""
        style: dict[str, str] = {}
        for name in (attributes.get("region", ""), *attributes.get("style", "").split()):
            style |= self._named.get(name, {})
        return style | {key: attributes[key].strip() for key in _PROPERTIES if key in attributes}


def text_looks(style: Style) -> Iterator[Look]:
    decorations = style.get("textDecoration", "").split()
    shown = {
        "i": style.get("fontStyle") in ("italic", "oblique"),
        "b": style.get("fontWeight") == "bold",
        "u": "underline" in decorations,
        "s": "lineThrough" in decorations,
    }
    yield from (Look(kind) for kind, is_shown in shown.items() if is_shown)
    colour = style.get("color", "")
    colour = colour[1:7].upper() if re.match("#[0-9a-fA-F]{6}", colour) else _NAMED_COLOURS.get(colour, _WHITE)
    if colour != _WHITE:
        yield Look("colour", colour)


def is_at_top(style: Style) -> bool:
    """Whether a region puts its text in the top third of the picture."""
    origin, extent = (_LOWER_PERCENT.fullmatch(style.get(key, "")) for key in ("origin", "extent"))
    alignment = style.get("displayAlign", "before")
    if not (origin and extent):
        return "top" in style.get("position", "").split() and alignment == "before"
    return float(origin[1]) + float(extent[1]) * {"after": 1, "center": 0.5}.get(alignment, 0) < 100 / 3
