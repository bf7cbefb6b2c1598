"""The cache of models that are ready to run. A model's folder is either whole or absent."""

import hashlib
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from subtrans.engines.catalogue import Entry
from subtrans.engines.checksums import RECORD, damaged_files, record_checksums
from subtrans.errors import ModelError, Notify
from subtrans.support.files import cache_dir, file_errors

_LOCAL = "local"
_WORK = ".work"


@dataclass(frozen=True, slots=True)
class Stored:
    """A cached model. `name` is its hub id, or `local/NAME` for the conversion of a folder."""

    name: str
    folder: Path

    @property
    def size(self) -> int:
        return sum(file.stat().st_size for file in self.folder.rglob("*") if file.is_file())


def models_dir() -> Path:
    return cache_dir() / "models"


def is_ready(folder: Path) -> bool:
    """Whether a folder holds a CTranslate2 model, rather than a checkpoint to convert."""
    return (folder / "model.bin").is_file()


def stored() -> list[Stored]:
    """Every model in the cache."""
    return [model for model in _folders(models_dir()) if is_ready(model.folder)]


def unfinished() -> list[Stored]:
    """Downloads that broke off, or could not be converted, and are kept for the next try."""
    return _folders(models_dir() / _WORK)


def remove(model: Stored) -> None:
    with file_errors("remove", model.folder):
        (model.folder / "model.bin").unlink(missing_ok=True)  # first, so that a remnant is not taken for a model
        shutil.rmtree(model.folder)


def from_hub(entry: Entry, notify: Notify) -> Path:
    """The folder of a hub model, downloaded and converted if it is not in the cache."""

    def build(work: Path) -> Path:
        from subtrans.engines.hub import download

        files = work / "download"
        download(entry, files, notify)
        if not is_ready(files):
            return _converted(files, work, entry.repo, notify)
        shutil.rmtree(files / ".cache", ignore_errors=True)
        return files

    return _cached(f"{entry.repo.replace('/', '--')}@{(entry.revision or 'main')[:12]}", build, notify)


def from_folder(folder: Path, notify: Notify) -> Path:
    """The folder itself if it is ready to run, else its conversion, which is made again when the folder changes."""
    with file_errors("read", folder):
        if is_ready(folder):
            if damaged := damaged_files(folder):
                advice = f"copy it again, or delete {RECORD} beside it if you changed it yourself"
                raise ModelError(f"{folder / damaged[0]} is damaged; {advice}")
            return folder
        files = sorted((file.name, file.stat()) for file in folder.iterdir() if file.is_file())
    state = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in files]
    family = f"{_LOCAL}--{folder.resolve().name}@{_digest(folder.resolve())}"

    def build(work: Path) -> Path:
        converted = _converted(folder, work, str(folder), notify)
        for outdated in stored():
            if outdated.folder.name.startswith(family):
                remove(outdated)
        return converted

    return _cached(f"{family}-{_digest(state)}", build, notify)


def _folders(parent: Path) -> list[Stored]:
    with file_errors("read", parent):
        folders = [folder for folder in sorted(parent.glob("*@*")) if folder.is_dir()]
    return [Stored(folder.name.rpartition("@")[0].replace("--", "/", 1), folder) for folder in folders]


def _cached(name: str, build: Callable[[Path], Path], notify: Notify) -> Path:
    """The cached folder `name`, built anew if it is missing or damaged.

    One process at a time builds it in a work folder, and then moves it into place.
    """
    target = models_dir() / name
    with file_errors("write", target):
        if is_ready(target) and not _damage(target):
            return target
        from filelock import FileLock

        work = models_dir() / _WORK / name
        work.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{work}.lock"):
            if is_ready(target):
                if not (damaged := _damage(target)):
                    return target
                notify(f"{target / damaged[0]} is damaged, so the model is fetched again")
            built = build(work)
            shutil.rmtree(target, ignore_errors=True)
            built.rename(target)
            record_checksums(target)
            shutil.rmtree(work)
    return target


def _damage(folder: Path) -> list[str]:
    """A cached model's damaged files. One that has no checksums yet is tried out, and gets them if it works."""
    if (damaged := damaged_files(folder)) is not None:
        return damaged
    from subtrans.engines.conversion import try_out

    try:
        try_out(folder)
    except (RuntimeError, ValueError, MemoryError):
        return ["model.bin"]
    record_checksums(folder)
    return []


def _converted(checkpoint: Path, work: Path, name: str, notify: Notify) -> Path:
    from subtrans.engines.conversion import convert

    destination = work / "converted"
    shutil.rmtree(destination, ignore_errors=True)
    notify(f"Converting {name}; this is done once")
    convert(checkpoint, destination)
    return destination


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]
