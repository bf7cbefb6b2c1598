"""The manifest of a model from `subtrans train`, and the format of the input that such a model reads."""

import json
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

from subtrans.engines.protocol import Request
from subtrans.errors import ModelError
from subtrans.support.files import read_bytes, write_text
from subtrans.tags import TagName

MANIFEST = "subtrans.json"
FORMAT = 1
STARTER = Path(__file__).with_name("starter")
"""The folder of the model called `starter`."""

Family = Literal["marian", "t5"]

TAG_WORDS: Mapping[TagName, Mapping[str, str]] = {
    "speaker_gender": {"female": "woman|", "male": "man|"},
    "addressee_gender": {"female": "her|", "male": "him|", "mixed": "both|"},
    "addressee_number": {"singular": "one|", "plural": "many|"},
    "formality": {"formal": "formal|", "informal": "casual|"},
    "we_gender": {"female": "girls|", "male": "boys|", "mixed": "all|"},
}
"""How each tag is written: a common word and `|`. That is two tokens in a stock vocabulary, and one in our own."""

_SIZE_LIMIT = 1_000_000
_CONTEXT_CHARACTERS = 160


@dataclass(frozen=True, slots=True)
class Manifest:
    """`subtrans.json` in a trained model's folder."""

    family: Family
    languages: tuple[str, ...]
    tags: Mapping[str, list[str]] = field(default_factory=dict)
    """The values of each tag that the model has learnt. It is shown no others."""
    context: int = 0
    """How many preceding sentences it reads."""
    about: bool = False
    """Whether it reads the scene's description."""
    prefix: str = ""
    """The task prefix of a T5 model."""
    data: Mapping[str, Any] = field(default_factory=dict)
    scores: Mapping[str, Any] = field(default_factory=dict)

    def model_input(self, request: Request) -> str:
        """The source text, in training and in translation: `woman| formal| A shop || Hello. | Are you ready?`

        Only a multilingual Marian model's language token and the end token are still to be added.
        """
        known = request.tags.known().items()
        parts = [TAG_WORDS[name][value] for name, value in known if value in self.tags.get(name, ())]
        if self.about and request.scene.about:
            parts += _as_text(request.scene.about[:_CONTEXT_CHARACTERS]), "||"
        for sentence in request.context[-self.context :] if self.context else ():
            parts += _as_text(sentence[-_CONTEXT_CHARACTERS:]), "|"
        return self.prefix + " ".join([*parts, _as_text(request.text)])

    def write(self, folder: Path) -> None:
        content = {"format": FORMAT, **asdict(self)}
        write_text(folder / MANIFEST, json.dumps(content, ensure_ascii=False, indent=2) + "\n")


def read_manifest(folder: Path) -> Manifest | None:
    """The manifest of a model's folder, or `None` for a stock model, which has none."""
    path = folder / MANIFEST
    if not path.exists():
        return None
    try:
        content = json.loads(read_bytes(path, _SIZE_LIMIT))
    except (ValueError, RecursionError) as error:
        raise ModelError(f"{path} is damaged: {error}") from error
    version = content.get("format") if isinstance(content, dict) else None
    if type(version) is not int or version < 1:
        raise ModelError(f"{path} is damaged: it does not say which format it is in")
    if version > FORMAT:
        raise ModelError(f"{path} is in format {version}, and this subtrans reads format {FORMAT}: upgrade subtrans")
    return _parse(content, path)


def _parse(content: dict[str, Any], path: Path) -> Manifest:
    checks: dict[str, Callable[[Any], bool]] = {
        "family": lambda value: value in get_args(Family),
        "languages": lambda value: _is_words(value) and bool(value),
        "tags": lambda value: isinstance(value, dict) and all(map(_is_words, value.values())),
        "context": lambda value: type(value) is int and value >= 0,
        "about": lambda value: isinstance(value, bool),
        "prefix": lambda value: isinstance(value, str),
        "data": lambda value: isinstance(value, dict),
        "scores": lambda value: isinstance(value, dict),
    }
    for key, is_valid in checks.items():
        if not is_valid(content.get(key)):
            raise ModelError(f"{path} is damaged: `{key}` is missing or wrong")
    values = {key: content[key] for key in checks}
    values["languages"] = tuple(values["languages"])
    return Manifest(**values)


def _is_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def _as_text(text: str) -> str:
    """The text with `/` for `|`, so that it cannot pose as a tag. Characters that normalise to `|` count too."""
    if "|" in (normal := unicodedata.normalize("NFKC", text)):
        text = normal.replace("|", "/")
    return " ".join(text.split())
