"""Reading a test suite, whose type is told by the keys of its rows."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from subtrans.errors import FileError
from subtrans.evaluation.context import Contrastive, Generated
from subtrans.evaluation.published import read_published, read_text
from subtrans.languages import find_language
from subtrans.support.files import file_errors
from subtrans.tags import TAG_NAMES, Formality, TagName, Tags

SuiteType = Literal["rewriting", "reading", "contrastive", "generated"]

_Words = str | Annotated[list[str], Field(min_length=1)]


class _Row(BaseModel):
    model_config = ConfigDict(str_max_length=100_000)

    en: str
    kind: str = "all"


class _Rewriting(_Row):
    tags: Tags
    draft: str
    reference: str
    draft_told: str = ""
    expected: str = ""
    marked: dict[Formality, str] = {}

    @field_validator("tags", mode="before")
    @classmethod
    def _only_known(cls, tags: Any) -> Any:
        if not isinstance(tags, dict) or not set(TAG_NAMES).issuperset(tags):
            raise ValueError(f"use an object with any of {', '.join(TAG_NAMES)}")
        return tags


class _Reading(_Row):
    """A label is only compared, so a slip in one costs that row and not the suite."""

    text: str
    tags: dict[TagName, str]


class _Contrastive(_Row):
    context_en: str
    context: str
    correct: str
    incorrect: _Words


class _Generated(_Row):
    expected: _Words | Annotated[dict[str, _Words], Field(min_length=1)]
    wrong: str | list[str] = []
    context_en: str | list[str] = []
    about: str | None = None


_TYPES: dict[str, tuple[SuiteType, type[_Row]]] = {
    "draft": ("rewriting", _Rewriting),
    "text": ("reading", _Reading),
    "correct": ("contrastive", _Contrastive),
    "expected": ("generated", _Generated),
}
"""The first of these keys that a row has decides."""


@dataclass(frozen=True, slots=True)
class Suite:
    """`rows` are mappings, but `Contrastive` or `Generated` cases in suites of those types."""

    path: Path
    type: SuiteType
    language: str | None
    rows: Sequence[Any]

    @property
    def needs_model(self) -> bool:
        return self.type in ("contrastive", "generated")

    def sample(self, size: int | None) -> "Suite":
        """At most so many rows, the same ones each time."""
        if size is None or size >= len(self.rows):
            return self
        return replace(self, rows=random.Random(0).sample(self.rows, size))


def suite_paths(folder: Path) -> list[Path]:
    with file_errors("read", folder):
        found = sorted(path for path in folder.iterdir() if path.suffix in (".json", ".jsonl"))
    if not found:
        raise FileError(f"{folder} holds no .jsonl or .json suite")
    return found


def named_language(path: Path) -> str | None:
    """The language with which a name such as `pl-drafts.jsonl` begins. Portuguese is taken for Brazilian."""
    prefix = re.match(r"[a-z]{2}(?=[-_.])", path.name)
    language = find_language(prefix[0]) if prefix else None
    return {"pt": "pt-BR", "en": None}.get(language or "", language)


def read_suite(path: Path, language: str | None = None) -> Suite:
    """JSON Lines, or a published set in JSON. `language` is for a file whose name does not give it."""
    text, language = read_text(path), named_language(path) or language
    if not text.strip():
        raise FileError(f"{path} is empty")
    if path.suffix != ".json":
        return _read_rows(path, text, language)
    with _faults(str(path)):
        published = read_published(json.loads(text), path, language)
    if not published or not published[1]:
        raise FileError(f"{path} has no cases in the form of ContraPro or of Bawden's or Voita's sets")
    return Suite(path, "contrastive", *published)


def _read_rows(path: Path, text: str, language: str | None) -> Suite:
    rows: list[Any] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        with _faults(f"{path}, line {number}"):
            rows.append(json.loads(line))
            key = next((key for key in _TYPES if isinstance(rows[0], dict) and key in rows[0]), None)
            if not key:
                raise ValueError(f"a row is an object with `en` and one of: {', '.join(_TYPES)}")
            suite_type, model = _TYPES[key]
            model.model_validate(rows[-1])
    if suite_type == "contrastive":
        rows = [Contrastive.of(row) for row in rows]
    elif suite_type == "generated":
        rows = [Generated.of(row) for row in rows]
    return Suite(path, suite_type, language, rows)


@contextmanager
def _faults(place: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        raise FileError(f"{place}: {'.'.join(map(str, fault['loc'])) or 'the row'}: {fault['msg']}") from error
    except (json.JSONDecodeError, RecursionError) as error:
        raise FileError(f"{place}: not JSON: {error}") from error
    except ValueError as error:
        raise FileError(f"{place}: {error}") from error
