"""Downloading a model's data files, and never its code, from the Hugging Face hub."""

import os
from collections.abc import Collection
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from huggingface_hub import HfApi
from huggingface_hub.errors import (
    HfHubHTTPError,
    LocalEntryNotFoundError,
    OfflineModeIsEnabled,
    XetDownloadError,
)
from huggingface_hub.utils import httpx

from subtrans.engines.catalogue import Entry
from subtrans.engines.conversion import check_convertible
from subtrans.errors import ModelError, Notify

_TIMEOUT = 30
_SMALL_FILES = ("*.json", "*.spm", "*.model")
_WEIGHTS = ("model.bin", "model*.safetensors", "pytorch_model*.bin")
"""In order of preference: only one kind is fetched."""


def download(entry: Entry, folder: Path, notify: Notify) -> None:
    """Download into `folder` what is needed to run the model. Complete files that are already there are kept.

    The small files come first, so that a model that cannot be converted is refused before its weights are downloaded.
    """
    api = HfApi(endpoint=os.environ.get("HF_ENDPOINT"))
    try:
        info = api.model_info(entry.repo, revision=entry.revision, files_metadata=True, timeout=_TIMEOUT)
        sizes = {file.rfilename: file.size or 0 for file in info.siblings or ()}
        small, weights = _needed(entry, sizes)
        fetch = partial(api.hf_hub_download, entry.repo, revision=info.sha, local_dir=folder, etag_timeout=_TIMEOUT)
        for name in small:
            fetch(name)
        if weights != ["model.bin"]:
            check_convertible(folder, weights, entry.repo)
        size = sum(sizes[name] for name in weights) / 1e6
        notify(f"Downloading {entry.repo}" + (f" ({size:.0f} MB)" if size >= 1 else ""))
        for name in weights:
            fetch(name)
    except (httpx.HTTPError, XetDownloadError, OSError, ValueError) as error:
        raise ModelError(f"cannot download {entry.repo}: {cause_of(error)}") from error


def _needed(entry: Entry, listed: Collection[str]) -> tuple[list[str], list[str]]:
    """The small files, and the weights."""
    names = [name for name in listed if Path(name).name == name]
    for pattern in _WEIGHTS:
        if weights := [name for name in names if fnmatch(name, pattern)]:
            return [name for name in names if any(fnmatch(name, small) for small in _SMALL_FILES)], weights
    raise ModelError(f"{entry.repo} holds no weights that subtrans can read")


def cause_of(error: BaseException) -> str:
    """Why a download failed, in words for the user."""
    if isinstance(error, LocalEntryNotFoundError) and error.__cause__:
        return cause_of(error.__cause__)
    if isinstance(error, HfHubHTTPError):
        status = error.response.status_code
        reasons = {401: "there is no such model, or it needs a login", 403: "the hub refused", 404: "it was not found"}
        return f"{reasons.get(status, 'the hub failed')} (HTTP {status})"
    if isinstance(error, OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set"
    detail = str(error).partition("\n")[0]
    return f"the connection to the hub failed ({detail})" if isinstance(error, httpx.HTTPError) else detail
