"""Text to tokens and back, as each family of models wants it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sentencepiece import SentencePieceProcessor

from subtrans.engines.codes import T5_NAMES, spellings
from subtrans.errors import ModelError

MAX_POSITIONS = 512
"""How many tokens every family takes on each side."""
SIDE_TOKENS = MAX_POSITIONS - 16
"""How many tokens are left for the text, after the language tag, instruction and end token."""

UNKNOWN = "⁇"

_PIECE_FILES = {
    ("src.spm.model", "tgt.spm.model"): "quickmt",
    ("joint.spm.model", "joint.spm.model"): "quickmt",
    ("source.spm", "target.spm"): "marian",
    ("spiece.model", "spiece.model"): "t5",
    ("sentencepiece.bpe.model", "sentencepiece.bpe.model"): "m2m",
}
_MARIAN_TAG = re.compile(r">>(\w+)<<")
_M2M_TAG = re.compile(r"__([a-z]{2,3})__|([a-z]{3}_[A-Z][a-z]{3})")
_PAIR_IN_NAME = re.compile(r"(?:quickmt|opus-mt(?:-tc-big)?)-[a-z]{2}-([a-z]{2})\b")


@dataclass(frozen=True, slots=True)
class Codec:
    """Tokenises text for one model and one target language."""

    source_pieces: SentencePieceProcessor
    target_pieces: SentencePieceProcessor
    source_vocabulary: frozenset[str]
    target_vocabulary: frozenset[str]
    opening: tuple[str, ...]
    """Tokens before every source: a language tag, or T5's instruction."""
    closing: tuple[str, ...]
    prefix: tuple[str, ...]
    """Tokens forced at the start of every translation."""
    end: str
    unknown: str
    family: str

    def source(self, text: str) -> list[str]:
        return encoded(self.source_pieces, text)

    def target(self, text: str) -> list[str]:
        return encoded(self.target_pieces, text)

    def framed(self, source: Sequence[str]) -> list[str]:
        """Source tokens as the encoder takes them."""
        return [*self.opening, *source, *self.closing]

    def text(self, tokens: Sequence[str]) -> str:
        """The text of target tokens, with `⁇` in place of each letter that the model could not write."""
        pieces = [UNKNOWN if token == self.unknown else token for token in tokens]
        return " ".join(self.target_pieces.decode_pieces(pieces).replace("▁", " ").split())

    def knows(self, character: str) -> bool:
        """Whether the model can read a character and write it, other than byte by byte."""
        read, written = self.source(character), self.target(character)
        has_pieces = self.source_vocabulary.issuperset(read) and self.target_vocabulary.issuperset(written)
        return has_pieces and not any(piece.startswith("<0x") for piece in read + written)


def read_json(path: Path, kind: type = dict) -> Any:
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise ModelError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error
    if not isinstance(content, kind):
        raise ModelError(f"{path} is damaged")
    return content


def read_pieces(path: Path) -> SentencePieceProcessor:
    """Load a SentencePiece model. Python reads the file, since on Windows the library fails on non-ASCII paths."""
    pieces = SentencePieceProcessor()
    try:
        pieces.load_from_serialized_proto(path.read_bytes())
    except (OSError, RuntimeError) as error:
        raise ModelError(f"cannot read {path}: it is missing, or not a SentencePiece model") from error
    return pieces


def load_codec(folder: Path, name: str, language: str, offered: Sequence[str] = (), instruct: bool = True) -> Codec:
    """The codec of a CTranslate2 folder. If `offered` is empty, the model's languages are read from its files.

    With `instruct` false, T5's "translate English to ..." is not added, because a trained model has its own prefix.
    """
    files, family = _layout(folder, name)
    source_pieces = read_pieces(folder / files[0])
    target_pieces = source_pieces if files[0] == files[1] else read_pieces(folder / files[1])
    source_vocabulary, target_vocabulary = _vocabulary(folder, "source"), _vocabulary(folder, "target")
    config = read_json(folder / "config.json")

    tags = _tags(family, source_vocabulary)
    offered = offered or list(tags) or _declared(folder, name, family)
    check_offered(name, language, offered)
    tag = next(((tags[code],) for code in spellings(language) if code in tags), ())
    opening: tuple[str, ...] = tag
    prefix: tuple[str, ...] = ()
    if family == "m2m":
        opening, prefix = (tags.get("en") or tags["eng"],), tag
    elif family == "t5" and instruct and language in T5_NAMES:
        opening = tuple(source_pieces.encode(f"translate English to {T5_NAMES[language]}:", out_type=str))

    end, unknown = config.get("eos_token", "</s>"), config.get("unk_token", "<unk>")
    closing = () if config.get("add_source_eos") else (end,)
    vocabularies = frozenset(source_vocabulary), frozenset(target_vocabulary)
    return Codec(source_pieces, target_pieces, *vocabularies, opening, closing, prefix, end, unknown, family)


def check_offered(name: str, language: str, offered: Sequence[str]) -> None:
    """Fail if the model does not offer the language. An empty `offered` means unknown, and passes."""
    if not offered or set(spellings(language)) & {code.replace("-", "_").lower() for code in offered}:
        return
    codes = sorted(offered)
    listed = ", ".join(codes[:12]) + (f" and {len(codes) - 12} more" if len(codes) > 12 else "")
    raise ModelError(f"{name} does not translate into {language}; it offers {listed}")


def encoded(pieces: SentencePieceProcessor, text: str) -> list[str]:
    return list(pieces.encode(text.encode(errors="replace").decode(), out_type=str))  # it refuses lone surrogates


def _layout(folder: Path, name: str) -> tuple[tuple[str, str], str]:
    for files, family in _PIECE_FILES.items():
        if (folder / files[0]).is_file():
            return files, family
    raise ModelError(f"{name} has no SentencePiece model: none of {', '.join(files[0] for files in _PIECE_FILES)}")


def _vocabulary(folder: Path, side: str) -> list[str]:
    shared = folder / "shared_vocabulary.json"
    return [str(token) for token in read_json(shared if shared.is_file() else folder / f"{side}_vocabulary.json", list)]


def _tags(family: str, vocabulary: Sequence[str]) -> dict[str, str]:
    """The token that selects each language, by code. A language with several scripts defaults to the first."""
    pattern = {"marian": _MARIAN_TAG, "m2m": _M2M_TAG}.get(family)
    tags: dict[str, str] = {}
    for match in filter(None, map(pattern.fullmatch, vocabulary)) if pattern else ():
        code = match[match.lastindex or 0].lower()
        tags[code] = match[0]
        tags.setdefault(code.partition("_")[0], match[0])
    return tags


def _declared(folder: Path, name: str, family: str) -> list[str]:
    """The languages of a model that has no language tokens; empty if neither its files nor its name say."""
    if family == "t5":
        return list(T5_NAMES)
    settings = folder / "tokenizer_config.json"
    if settings.is_file() and (declared := read_json(settings).get("target_lang")):
        return str(declared).split("+")
    return _PAIR_IN_NAME.findall(name)
