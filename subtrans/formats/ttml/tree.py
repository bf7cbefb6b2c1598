"""XML as a tree whose elements know where they stand in the text, which no tree library records.

The parser is expat. It opens no outside reference, and a file that declares entities is refused.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.parsers import expat

from subtrans.errors import FileError

TAG = re.compile(r"""<[^\s>]+(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
ATTRIBUTE = re.compile(r"""\s++([^\s=>]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
SPACE = " \t\r\n"
_MAX_DEPTH = 100
_TTML = re.compile(r"|https?://www\.w3\.org/(?:ns/ttml|20\d\d/\d\d/ttaf1)(?:#\w+)?")
"""TTML's namespaces, those of its drafts, and none."""


@dataclass(slots=True, eq=False)
class Element:
    """`source[start:end]` is the element and `source[inside:outside]` its content.

    Names in TTML's namespaces have no prefix, and `xml:id` is `id`.
    """

    name: str
    attributes: Mapping[str, str]
    line: int
    start: int
    inside: int
    outside: int = 0
    end: int = 0
    children: list["Element"] = field(default_factory=list)
    has_text: bool = False
    """Whether more than white space stands directly in it."""

    def descendants(self) -> Iterator["Element"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def parse_xml(source: str, name: str) -> Element:
    builder = _Builder(source, name)
    try:
        builder.parser.Parse(builder.data, True)
    except expat.ExpatError as error:
        lines = re.split(r"\r\n?|\n", source, maxsplit=error.lineno)
        near = lines[min(error.lineno, len(lines)) - 1][max(error.offset - 30, 0) : error.offset + 30].strip()
        problem = f"this is not well-formed XML ({expat.ErrorString(error.code)})"
        raise FileError(f"{name}, line {error.lineno}: {problem}: {near!r}") from error
    return builder.stack[0].children[0]


def attributes_of(tag: str) -> dict[str, str]:
    """A start tag's attributes, by their names without a prefix."""
    return {found[1].rpartition(":")[2]: found[2] or found[3] or "" for found in ATTRIBUTE.finditer(tag)}


def without_attributes(tag: str, *names: str) -> str:
    return ATTRIBUTE.sub(lambda found: "" if found[1] in names else found[0], tag)


def end_tag(start_tag: str) -> str:
    return "</" + re.split(r"[\s/>]", start_tag[1:], maxsplit=1)[0] + ">"


class _Builder:
    def __init__(self, source: str, name: str) -> None:
        self.data = source.encode(errors="replace")
        self.stack = [Element("", {}, 0, 0, 0)]
        self.parser = parser = expat.ParserCreate("utf-8", namespace_separator=" ")
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity
        self._source, self._name = source, name
        self._bytes = self._characters = 0

    def _position(self) -> int:
        """The parser counts bytes, and the text is indexed by characters."""
        index = self.parser.CurrentByteIndex
        self._characters += len(self.data[self._bytes : index].decode())
        self._bytes = index
        return self._characters

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        if len(self.stack) > _MAX_DEPTH:
            raise self._error(f"elements are nested deeper than the limit of {_MAX_DEPTH}")
        tag = TAG.match(self._source, self._position())
        assert tag
        short = {_short(key): value for key, value in attributes.items()}
        element = Element(_short(name), short, self.parser.CurrentLineNumber, *tag.span())
        self.stack[-1].children.append(element)
        self.stack.append(element)

    def _close(self, _name: str) -> None:
        element = self.stack.pop()
        is_empty = self._source[element.inside - 2] == "/"
        element.outside = element.inside if is_empty else self._position()
        element.end = element.inside if is_empty else self._source.index(">", element.outside) + 1

    def _text(self, text: str) -> None:
        if text.strip(SPACE):
            self.stack[-1].has_text = True

    def _refuse_entity(self, entity: str, *_: object) -> None:
        raise self._error(f"XML entities such as {entity!r} are not read; write their text in their place")

    def _error(self, problem: str) -> FileError:
        return FileError(f"{self._name}, line {self.parser.CurrentLineNumber}: {problem}")


def _short(name: str) -> str:
    namespace, _, local = name.rpartition(" ")
    return local if namespace.endswith("/XML/1998/namespace") or _TTML.fullmatch(namespace) else name
