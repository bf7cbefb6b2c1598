"""The speaker model's file: the user's own, or the published one, which is downloaded once."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from subtrans.errors import ModelError
from subtrans.support.files import cache_dir, file_errors, kind

REPO = "csukuangfj/speaker-embedding-models"
REVISION = "0743f301363dec56491a490f6d6cbc9d67f9a3bf"
FILE = "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced.onnx"
SHA256 = "aa3cfc16963a10586a9393f5035d6d6b57e98d358b347f80c2a30bf4f00ceba2"

_TIMEOUT = 10
_failures: dict[tuple[Path, str | None], str] = {}
"""Why a download to a path from a hub failed. It is tried once in a process, however many films that reads."""


class NoVoiceModelError(ModelError):
    """The published model cannot be had."""


@dataclass(frozen=True)
class VoiceModel:
    """`path` is the file that the user named, if any. Without `cache`, nothing that it hears is stored on disk."""

    path: Path | None = None
    device: str = "auto"
    cache: bool = True

    @property
    def sha256(self) -> str:
        if self.path and kind(self.path) != "file":
            raise ModelError(f"cannot read the voice model {self.path}: there is no such file")
        return _checksum(self.path) if self.path else SHA256

    def fetched(self) -> Path:
        if self.path:
            return self.path
        path = cache_dir() / "voice-model" / FILE
        if _is_whole(path):
            return path
        attempt = path, os.environ.get("HF_ENDPOINT")
        if cause := _failures.get(attempt) or _download(*attempt):
            _failures[attempt] = cause
            raise NoVoiceModelError(f"the voice model cannot be downloaded: {cause}; --voice-model names a copy of it")
        return path


def _checksum(path: Path) -> str:
    with file_errors("read", path), path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _is_whole(path: Path) -> bool:
    return kind(path) == "file" and _checksum(path) == SHA256


def _download(path: Path, endpoint: str | None) -> str | None:
    """Why the download failed, if it did. The hub is first asked once, since a download would retry for long."""
    from huggingface_hub import HfApi
    from huggingface_hub.errors import XetDownloadError
    from huggingface_hub.utils import httpx

    from subtrans.engines.hub import cause_of

    api = HfApi(endpoint=endpoint)
    try:
        api.model_info(REPO, revision=REVISION, timeout=_TIMEOUT)
        path.unlink(missing_ok=True)
        api.hf_hub_download(REPO, FILE, revision=REVISION, local_dir=path.parent, etag_timeout=_TIMEOUT)
        if _is_whole(path):
            return None
        path.unlink()
    except (httpx.HTTPError, XetDownloadError, OSError, ValueError) as error:
        return cause_of(error)
    return "the file that came has the wrong checksum"
