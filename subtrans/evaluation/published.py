"""Contrastive sets in the forms in which their authors publish them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AliasChoices, BaseModel, Field, TypeAdapter, model_validator

from subtrans.errors import FileError
from subtrans.evaluation.context import Contrastive
from subtrans.support.files import read_bytes

MAX_BYTES = 200_000_000

_Sentences = Annotated[list[str], Field(min_length=1)]
_SEPARATOR = " _eos "
_TOKEN_GAP = re.compile(r" (?=[.,!?;:)%]|'(?:s|t|m|d|re|ve|ll)\b)|(?<=\() ")


class _Corruption(BaseModel):
    contrastive: str


class _ContraPro(BaseModel):
    source: str = Field(validation_alias=AliasChoices("src segment", "source"))
    correct: str = Field(validation_alias=AliasChoices("ref segment", "reference"))
    english_pronoun: str = Field(alias="src pronoun")
    pronoun: str = Field(alias="ref pronoun")
    errors: list[_Corruption] = Field(min_length=1)


class _Versions(BaseModel):
    correct: _Sentences = Field(validation_alias=AliasChoices("correct", "semi-correct"))
    incorrect: _Sentences


class _Example(BaseModel):
    src: _Sentences
    trg: _Versions


class _Block(BaseModel):
    """Anaphora has one `src` with several `trg`; lexical choice has `examples`."""

    src: _Sentences = [""]
    trg: list[_Versions] = []
    examples: list[_Example] = []


class _Group(BaseModel):
    src: str
    dst: list[str] = Field(min_length=2)
    true_ind: int = Field(ge=0)
    ctx_dist: int | None = None

    @model_validator(mode="after")
    def _has_its_truth(self) -> Self:
        if self.true_ind >= len(self.dst):
            raise ValueError("true_ind is past the end of dst")
        return self


def read_published(data: Any, path: Path, language: str | None) -> tuple[str, list[Contrastive]] | None:
    """The language and the cases of a parsed file, or `None` if it is in none of these forms."""
    first = next(iter(data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()), None)
    keys: set[str] = set(first if isinstance(first, dict) else ())
    if isinstance(data, dict) and keys & {"trg", "examples"}:
        return language or "fr", list(_bawden(data))
    if "true_ind" in keys:
        return language or "ru", list(_voita(data))
    if "errors" in keys:
        return language or "de", list(_contrapro(data, path, language or "de"))
    return None


def _bawden(data: Any) -> Iterator[Contrastive]:
    for block in TypeAdapter(dict[str, _Block]).validate_python(data).values():
        for versions in block.trg:
            yield _case("anaphora", block.src, versions.correct, [versions.incorrect])
        for example in block.examples:
            yield _case("lexical choice", example.src, example.trg.correct, [example.trg.incorrect])


def _voita(data: Any) -> Iterator[Contrastive]:
    """The text is tokenised, which models do not expect."""
    for group in TypeAdapter(list[_Group]).validate_python(data):
        source, *versions = (
            [_TOKEN_GAP.sub("", sentence) for sentence in text.split(_SEPARATOR)] for text in (group.src, *group.dst)
        )
        correct = versions.pop(group.true_ind)
        yield _case(f"distance {group.ctx_dist}" if group.ctx_dist else "all", source, correct, versions)


def _contrapro(data: Any, path: Path, language: str) -> Iterator[Contrastive]:
    """ContraPro's script writes the context to files beside the set, with equally many lines for each translation."""
    entries = TypeAdapter(list[_ContraPro]).validate_python(data)
    translations = sum(1 + len(entry.errors) for entry in entries)
    english, translated = (_context_lines(path, code, translations) for code in ("en", language))
    if len(english) != len(translated):
        raise FileError(f"the two context files of {path} differ in length")
    window, at = len(english) // translations, 0
    for entry in entries:
        kind = f"{entry.english_pronoun}:{entry.pronoun}".lower()
        source, correct = [*english[at : at + window], entry.source], [*translated[at : at + window], entry.correct]
        yield _case(kind, source, correct, [[error.contrastive] for error in entry.errors])
        at += window * (1 + len(entry.errors))


def _context_lines(path: Path, code: str, translations: int) -> list[str]:
    file = path.with_suffix(f".context.{code}")
    if not file.is_file():
        raise FileError(f"{path} needs {file.name} beside it, as ContraPro's json2text_and_context.pl writes it")
    lines = read_text(file).removesuffix("\n").split("\n")
    if len(lines) % translations:
        raise FileError(f"{file} has {len(lines):,} lines, not as many for each of {translations:,} translations")
    return lines


def read_text(path: Path) -> str:
    try:
        return read_bytes(path, MAX_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise FileError(f"{path} is not in UTF-8") from error


def _case(kind: str, source: Sequence[str], correct: Sequence[str], others: Sequence[Sequence[str]]) -> Contrastive:
    """The last sentence of each list is the one tested."""
    before = [(one.strip(), other.strip()) for one, other in zip(source[:-1], correct[:-1], strict=False)]
    incorrect = tuple(other[-1].strip() for other in others)
    return Contrastive(kind, source[-1].strip(), correct[-1].strip(), incorrect, tuple(filter(all, before)))
