"""Changing a YAML text in place, so that its comments, order, quoting and line ends stay."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

import yaml

from subtrans.dialogue.labels import name_key
from subtrans.edits import Edit, apply_edits
from subtrans.errors import MetaError
from subtrans.formats.yamlfile import YamlFile, scalar, with_spaces

Addition = Mapping[str, Any]
"""A part of a meta.yaml: its mappings are merged into the file's, and its lists go on the end of the file's."""

_LINE = re.compile(r"[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029]|\Z)")
_NUMBERS = re.compile(r"\d+(?:-\d+)?")
_COMMA = re.compile(r"\s*, *")
_STEP = "  "


@dataclass(frozen=True)
class _Node:
    """A value's place in the text. A mapping's `children` are its keys and values in turn."""

    event: Any
    start: int
    end: int
    in_flow: bool
    children: list["_Node"] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        if isinstance(self.event, yaml.ScalarEvent):
            return not self.event.style and self.event.value in ("", "~", "null")
        return isinstance(self.event, yaml.CollectionStartEvent) and not self.children


def insert(text: str, addition: Addition, name: str) -> str:
    """The text with the addition. It is parsed again, and must then hold exactly the old data plus the new."""
    old = YamlFile.parse(text, name).data
    wanted = _merged(old, addition, name)
    for key, value in addition.items():
        text = _Text(text).adding({key: value})
    return _checked(text, wanted, name, f"add to {', '.join(addition)}")


def rewrite(text: str, old: Any, wanted: Addition, name: str) -> str:
    """The text, whose data is `old`, changed to hold `wanted`. Values may change and keys go, but lists only grow."""
    if not old:
        return insert(text, wanted, name)
    sections = [key for key in wanted if wanted[key] != old.get(key)]
    if any(key in old for key in sections):
        text = _Text(text).changing(old, {key: wanted[key] for key in old})
    if added := {key: wanted[key] for key in sections if key not in old}:
        text = _Text(text).adding(added)
    return _checked(text, wanted, name, f"change {', '.join(sections)}")


def _checked(text: str, wanted: Any, name: str, action: str) -> str:
    with suppress(MetaError):
        if YamlFile.parse(text, name).data == wanted:
            return text
    raise MetaError(f"cannot {action} in {name}; write it there without `&`, `*` and `<<`")


def _merged(old: Any, new: Any, name: str, key: str = "the file") -> Any:
    if old is None or (old == new and isinstance(new, str)):
        return new
    if isinstance(old, list) and isinstance(new, list):
        return old + new
    if not (isinstance(old, dict) and isinstance(new, Mapping)):
        raise MetaError(f"{name} already gives {key} another value")
    spellings = {name_key(key): key for key in old}
    added = {spellings.get(name_key(key), key): value for key, value in new.items()}
    return old | {key: _merged(old.get(key), value, name, repr(key)) for key, value in added.items()}


class _Text:
    def __init__(self, text: str) -> None:
        self._newline = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"
        self._text = text if text.endswith(("\r", "\n")) or not text else text + self._newline
        self._lines = list(_LINE.finditer(self._text))

    def adding(self, addition: Addition) -> str:
        root = self._root()
        edits = self._into(root, addition) if root else [self._block(len(self._text), addition, "")]
        return apply_edits(self._text, sorted(edits))

    def changing(self, old: Any, new: Any) -> str:
        root = self._root()
        assert root
        return apply_edits(self._text, sorted(self._changes(root, old, new), key=lambda edit: (edit.start, edit.end)))

    def _root(self) -> _Node | None:
        events = yaml.parse(with_spaces(self._text), yaml.CBaseLoader)
        roots = (self._node(event, events, False) for event in events if isinstance(event, yaml.NodeEvent))
        return next((node for node in roots if node.children or not isinstance(node.event, yaml.ScalarEvent)), None)

    def _changes(self, node: _Node, old: Any, new: Any) -> Iterator[Edit]:
        """The edits that turn a list or a mapping from `old` into `new`."""
        if isinstance(new, list):
            for child, before, after in zip(node.children, old, new, strict=False):
                yield from self._changes(child, before, after) if before != after else ()
            yield from self._into(node, new[len(old) :])
            return
        for at in range(0, len(node.children), 2):
            key, value = node.children[at : at + 2]
            name = getattr(key.event, "value", "")
            if name in old and name not in new:
                yield self._removal(node.children[at - 1] if at else None, key, value)
            elif name in old and old[name] != new[name]:
                yield from self._replacement(key, value, old[name], new[name])
        yield from self._into(node, {name: value for name, value in new.items() if name not in old})

    def _replacement(self, key: _Node, node: _Node, old: Any, new: Any) -> Iterator[Edit]:
        if node.is_empty:
            yield from self._under(key, node, new)
        elif node.children and type(old) is type(new) and (isinstance(new, dict) or isinstance(new[0], dict)):
            yield from self._changes(node, old, new)
        elif not node.children or "#" in self._text[key.end : node.start]:
            yield Edit(node.start, node.end, _flow(new))
        else:
            yield Edit(key.end, node.end, f": {_flow(new)}")

    def _removal(self, previous: _Node | None, key: _Node, node: _Node) -> Edit:
        """Removes a key with its value and one separator, but no comment."""
        if previous and "#" not in self._text[previous.end : key.start]:
            return Edit(previous.end, node.end, "")
        comma = _COMMA.match(self._text, node.end) if node.in_flow else None
        return Edit(key.start, comma.end() if comma else node.end, "")

    def _node(self, event: Any, events: Iterator[Any], in_flow: bool) -> _Node:
        start = self._offset(event.start_mark)
        if not isinstance(event, yaml.CollectionStartEvent):
            return _Node(event, start, self._offset(event.end_mark), in_flow)
        children = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            children.append(self._node(inner, events, bool(event.flow_style)))
        end = self._offset(inner.end_mark) if event.flow_style else children[-1].end
        return _Node(event, start, end, in_flow, children)

    def _offset(self, mark: Any) -> int:
        """The parser's columns count a tab as several spaces."""
        line: re.Match[str] = self._lines[mark.line]
        column: int = mark.column
        if "\t" in line[0]:
            column = next(at for at in range(len(line[0]) + 1) if len(with_spaces(line[0][:at])) >= column)
        return line.start() + column

    def _into(self, node: _Node, value: Any) -> Iterator[Edit]:
        if isinstance(value, Mapping):
            keys, values = node.children[::2], node.children[1::2]
            pairs = {name_key(getattr(key.event, "value", "")): (key, v) for key, v in zip(keys, values, strict=False)}
            for key in value:
                if pair := pairs.get(name_key(key)):
                    yield from self._under(*pair, value[key])
            value = {key: item for key, item in value.items() if name_key(key) not in pairs}
        if value and isinstance(node.event, yaml.CollectionStartEvent):
            yield self._after_flow(node, value) if node.event.flow_style else self._after_block(node, value)

    def _under(self, key: _Node, node: _Node, value: Any) -> Iterator[Edit]:
        """`lines:` and `lines: []` get their entries on the lines below."""
        if not node.is_empty:
            yield from self._into(node, value)
        elif node.in_flow or not _is_section(value, key.event.start_mark.column == 0 or node.start == node.end):
            between = self._text[key.end : node.start].strip(": ")
            yield (
                Edit(key.end, node.end, f": {_flow(value)}")
                if not between
                else Edit(node.start, node.end, _flow(value))
            )
        else:
            yield Edit(len(self._text[: node.start].rstrip(" ")), node.end, "")
            yield self._block(self._line_end(node.end), value, self._indent(key.start) + _STEP)

    def _after_flow(self, node: _Node, value: Any) -> Edit:
        items = _flow(value)[1:-1]
        if not node.children:
            return Edit(node.end - 1, node.end - 1, items)
        last, end = node.children[-2 if isinstance(value, Mapping) else -1], node.children[-1].end
        before = self._text[self._line_start(last.start) : last.start]
        return Edit(end, end, (", " if before.strip() else f",{self._newline}{before}") + items)

    def _after_block(self, node: _Node, value: Any) -> Edit:
        """After the last entry, and after the comments that are indented under it."""
        first = node.children[0].start
        if isinstance(value, list):
            first = self._text.index("-", node.start + len(node.event.anchor or ""))
        indent, end = self._indent(first), self._line_end(node.end)
        following = (line for line in self._lines if line.start() >= end)
        for line in takewhile(lambda line: re.match(rf"{indent}[ \t]+#", line[0]), following):
            end = line.end()
        return self._block(end, value, indent)

    def _block(self, at: int, value: Any, indent: str) -> Edit:
        return Edit(at, at, "".join(indent + line + self._newline for line in _block_lines(value, not indent)))

    def _line_start(self, at: int) -> int:
        return max(self._text.rfind("\n", 0, at), self._text.rfind("\r", 0, at)) + 1

    def _line_end(self, at: int) -> int:
        """Where the next line starts. A `|` text has ended there already."""
        return next(line.end() for line in self._lines if line.end() >= at)

    def _indent(self, at: int) -> str:
        return re.sub(r"[^\t]", " ", self._text[self._line_start(at) : at])


def _is_section(value: Any, may_be: bool) -> bool:
    return may_be and bool(value) and not isinstance(value, str)


def _block_lines(value: Any, top: bool) -> Iterator[str]:
    if isinstance(value, list):
        yield from (f"- {_flow(item)}" for item in value)
        return
    for key, item in value.items():
        if _is_section(item, top):
            yield f"{scalar(key)}:"
            yield from (_STEP + line for line in _block_lines(item, False))
        else:
            yield f"{scalar(key)}: {_flow(item)}"


def _flow(value: Any) -> str:
    if isinstance(value, str):
        return value if _NUMBERS.fullmatch(value) else scalar(value)
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return "{" + ", ".join(f"{scalar(key)}: {_flow(item)}" for key, item in value.items()) + "}"
