"""YAML as plain lists, mappings and strings that remember their lines, checked against a pydantic model.

Every scalar stays a string, so `41:10` is not a number and `No` is not false.
"""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from subtrans.errors import MetaError
from subtrans.formats import decode
from subtrans.support.files import read_bytes

MAX_BYTES = 2_000_000
MAX_DEPTH = 12
MAX_VALUES = 300_000
"""The most values in a file, counting each YAML alias as everything that it expands to."""

_PLAIN = re.compile(r"(?!null$)[^\W\d_][\w .'-]*(?<! )")
_FENCE = re.compile(r"^`(?=``)", re.MULTILINE)

Keys = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


class WrongKey(ValueError):
    """A validator's complaint about one key of the mapping that it was given."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def scalar(text: str) -> str:
    """Text as YAML, in quotes if it needs them."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def with_spaces(text: str) -> str:
    """The text with tabs and no-break spaces turned into spaces, and pasted Markdown fences into comments."""
    return _FENCE.sub("#", text).replace("\u00a0", " ").expandtabs(4)


def suggestion(word: str, valid: Collection[str]) -> str:
    """A "did you mean" for the nearest valid word, or else a list of all the valid words."""
    by_case = {choice.lower(): choice for choice in valid}
    nearest = get_close_matches(word.lower(), by_case, 1)
    return f"did you mean {by_case[nearest[0]]!r}?" if nearest else f"use one of: {', '.join(valid)}"


class Entry(BaseModel):
    """A mapping whose keys may have any case, may be left empty, and must be known."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        valid = [field.alias or name for name, field in cls.model_fields.items()]
        for key, value in data.items():
            if key.lower() not in valid:
                comma = " (inside { }, put text with a comma in quotes)" if value is None else ""
                raise WrongKey(key, f"unknown key {key!r}{comma}; {suggestion(key, valid)}")
        return {key.lower(): value for key, value in data.items() if value is not None}


@dataclass(frozen=True)
class YamlFile:
    """A file's data, and the line of each value by its keys in lower case."""

    name: str
    data: Any
    lines: dict[Keys, int]

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        return cls.parse(decode(read_bytes(path, MAX_BYTES), str(path)), str(path))

    @classmethod
    def parse(cls, text: str, name: str) -> "YamlFile":
        builder = _Builder(name, yaml.parse(with_spaces(text), yaml.CBaseLoader))
        try:
            return cls(name, builder.document(), builder.lines)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            opened = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
            opened += "; indent with spaces only, not tabs" * ("\t" in text)
            raise MetaError(f"{name}:{mark.line + 1 if mark else 1}: not valid YAML: {error.problem}{opened}") from None
        except yaml.YAMLError as error:
            raise MetaError(f"{name}: not valid YAML: {str(error).splitlines()[0]}") from None

    def error(self, keys: Keys, message: str) -> MetaError:
        """An error at the line of a value, or of the nearest thing around it."""
        keys = tuple(key.lower() if isinstance(key, str) else key for key in keys)
        line = next((self.lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in self.lines), 1)
        return MetaError(f"{self.name}:{line}: {message}")

    def validate(self, model: type[Model]) -> Model:
        try:
            return model.model_validate({} if self.data is None else self.data)
        except ValidationError as errors:
            first = errors.errors()[0]
            keys, cause = first["loc"], first.get("ctx", {}).get("error")
            if isinstance(cause, WrongKey):
                keys += (cause.key,)
            subject = next((repr(key) for key in reversed(keys) if isinstance(key, str)), "the file")
            message = cause or f"{subject} {_EXPECTED.get(first['type']) or 'is wrong: ' + first['msg'].lower()}"
            raise self.error(keys, str(message)) from None


_EXPECTED = {
    "model_type": "must hold `key: value` pairs (mind the space after each colon)",
    "dict_type": "must hold `key: value` pairs (mind the space after each colon)",
    "tuple_type": "must be a list, with `- ` before each entry",
    "string_type": "must be text",
    "missing": "is missing",
}


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    """Builds data from the parser's events, so that too deep a nesting or too many aliases are refused early."""

    def __init__(self, name: str, events: Iterator[Any]) -> None:
        self.name, self.events = name, events
        self.lines: dict[Keys, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def document(self) -> Any:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                following = self.value(event, ())
                if data is not None and following is not None:
                    raise self.error(event, "a second document begins here; remove the `---` above it")
                data = data if following is None else following
        return data

    def error(self, event: Any, message: str) -> MetaError:
        return MetaError(f"{self.name}:{_line(event)}: {message}")

    def value(self, event: Any, keys: Keys) -> Any:
        before = self.values
        self.values += 1
        if len(keys) > MAX_DEPTH:
            raise self.error(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"*{event.anchor} refers to no &{event.anchor} above it")
            data, size = self.anchors[event.anchor]
            self.values += size
        elif isinstance(event, yaml.ScalarEvent):
            data = None if not event.style and event.value in ("", "~", "null") else event.value
        else:
            data = self.mapping(keys) if isinstance(event, yaml.MappingStartEvent) else self.sequence(keys)
        if self.values > MAX_VALUES:
            raise self.error(event, f"more than the limit of {MAX_VALUES:,} values, with aliases expanded")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = data, self.values - before
        return data

    def sequence(self, keys: Keys) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.lines[*keys, len(items)] = _line(event)
            items.append(self.value(event, (*keys, len(items))))
        return items

    def mapping(self, keys: Keys) -> dict[str, Any]:
        items: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be plain text")
            place = (*keys, event.value.lower())
            if event.value in items:
                raise self.error(event, f"{event.value!r} is already given on line {self.lines[place]}")
            self.lines[place] = _line(event)
            items[event.value] = self.value(next(self.events), place)
        if isinstance(items.get("<<"), dict):
            items = items.pop("<<") | items
        return items
