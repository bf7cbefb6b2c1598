"""The folder that lets a killed run go on: the latest state, and the best weights so far."""

import os
import pickle
import shutil
from pathlib import Path
from typing import Any

import torch

from subtrans.errors import FileError
from subtrans.support.files import file_errors, write_text


class Workspace:
    """`OUTPUT.training`, beside the model's folder."""

    def __init__(self, output: Path) -> None:
        self.folder = output.with_name(f"{output.name}.training")

    def claim(self, fingerprint: str, restart: bool) -> None:
        """Make the folder this run's. Another run's progress is thrown away only on request."""
        mark = self.folder / "fingerprint"
        with file_errors("write", self.folder):
            if mark.exists():
                same = mark.read_bytes() == fingerprint.encode()
                if restart or not (same or self.has("state")):
                    self.remove()
                elif not same:
                    raise FileError(
                        f"{self.folder} holds a run with another recipe or other data; --restart throws it away"
                    )
            elif self.folder.exists() and any(self.folder.iterdir()):
                raise FileError(f"cannot work in {self.folder}: it holds files that are not from a training run")
        write_text(mark, fingerprint)

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    def save(self, name: str, content: Any) -> None:
        """Whole or not at all, whatever interrupts."""
        path, partial = self._path(name), self.folder / "partial"
        with file_errors("write", path):
            with partial.open("wb") as stream:
                try:
                    torch.save(content, stream)
                except RuntimeError as error:  # how torch reports a full disk
                    raise OSError(error) from error
                stream.flush()
                os.fsync(stream.fileno())
            partial.replace(path)

    def load(self, name: str) -> Any:
        try:
            return torch.load(self._path(name), map_location="cpu", weights_only=True)
        except (OSError, RuntimeError, EOFError, pickle.UnpicklingError) as error:
            raise FileError(f"{self._path(name)} is missing or damaged; --restart begins the run anew") from error

    def discard(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def remove(self) -> None:
        with file_errors("remove", self.folder):
            shutil.rmtree(self.folder)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.pt"
