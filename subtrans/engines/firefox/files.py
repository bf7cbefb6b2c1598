"""Finding a Firefox model's files, in a folder or in fxtranslate's own cache."""

import re
from dataclasses import dataclass
from pathlib import Path

from subtrans.engines.checksums import damaged_files, record_checksums
from subtrans.errors import ModelError, Notify

NAME = "firefox"
"""The value of `--model` that selects Mozilla's model for the target language."""

_WEIGHTS = "model.*intgemm*.bin"
_PAIR = re.compile(r"model\.([a-z]{2})([a-z]{2})(?:[_-]\w+)?\.")
_CODES = {"pt-BR": "pt", "zh": "zh-Hans", "no": "nb"}
"""The languages that Mozilla calls by another code."""


@dataclass(frozen=True, slots=True)
class Files:
    """Most models have one vocabulary for both sides. The shortlist is optional, and only saves time."""

    weights: Path
    source_vocabulary: Path
    target_vocabulary: Path
    shortlist: Path | None

    @classmethod
    def of(cls, folder: Path) -> "Files":
        shared = _only(folder, "vocab.*spm")
        weights = _only(folder, _WEIGHTS)
        source, target = (_only(folder, f"{side}vocab.*spm") or shared for side in ("src", "trg"))
        if not (weights and source and target):
            missing = "vocab.*.spm" if weights else _WEIGHTS
            advice = "; unpack the .gz or .zst files" * any(folder.glob("*.[gz][zs]*"))
            raise ModelError(f"the Firefox model in {folder} lacks its {missing}{advice}")
        return cls(weights, source, target, _only(folder, "lex.*bin"))

    def check_language(self, name: str, language: str) -> None:
        """Fail if the weights' file name shows another language pair; `model.enpt.…` is English to Portuguese."""
        if (pair := _PAIR.match(self.weights.name)) and pair.groups() != ("en", code(language).partition("-")[0]):
            raise ModelError(f"{name} does not translate English into {language}; it is for {pair[1]} to {pair[2]}")


def is_firefox(folder: Path) -> bool:
    """Whether a folder holds a Firefox model, packed or not."""
    return any(folder.glob(f"{_WEIGHTS}*"))


def code(language: str) -> str:
    return _CODES.get(language, language)


def cache_root() -> Path:
    from fxtranslate import Cache

    return Path(Cache().root)


def cached() -> dict[str, Path]:
    """The folder of each model from English that is in the cache, by its target language."""
    return {
        folder.name.removeprefix("en-"): folder for folder in sorted(cache_root().glob("en-*")) if _is_whole(folder)
    }


def fetch(language: str, notify: Notify) -> Path:
    """The cached folder of a language's model. Mozilla is contacted only if it is missing or damaged."""
    from fxtranslate import discovery

    folder = cache_root() / f"en-{code(language)}"
    is_whole = _is_whole(folder)
    if is_whole and not (damaged := damaged_files(folder)):
        if damaged is None:  # fxtranslate's own command fetched it
            record_checksums(folder)
        return folder
    model = f"Firefox's model for {language}"
    notify(f"{model} in {folder} is damaged; downloading it again" if is_whole else f"Downloading {model}")
    try:
        discovery.add_models("en", code(language))
    except ValueError as error:
        advice = "Its files can also be given as `--model FOLDER`"
        raise ModelError(f"cannot download {model}: {error}. {advice}") from error
    record_checksums(folder)
    return folder


def _is_whole(folder: Path) -> bool:
    return any(folder.glob(_WEIGHTS)) and any(any(folder.glob(f"{side}vocab.*spm")) for side in ("", "trg"))


def _only(folder: Path, pattern: str) -> Path | None:
    found = sorted(folder.glob(pattern))
    if len(found) > 1:
        raise ModelError(f"{folder} holds files of several models: {found[0].name} and {found[1].name}")
    return found[0] if found else None
