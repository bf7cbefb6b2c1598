"""Worker processes, because an fxtranslate translator holds the GIL and works only on the thread that made it.

They are plain subprocesses: `multiprocessing` would run the caller's main script again, and fails in a Dask worker.
"""

import json
import subprocess
import sys
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from subtrans.errors import ModelError

_SCRIPT = Path(__file__).with_name("worker.py")


class Pool:
    """Any thread may call `translate`. A process is started when all others are busy, and stays for later calls."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._files = [file.absolute() for file in files]
        self._idle: SimpleQueue[_Worker] = SimpleQueue()

    def translate(self, texts: Sequence[str]) -> list[str]:
        """Translate the texts in an idle process. If that process dies, try once more in a new one."""
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = _Worker(self._files)
        if (answer := worker.ask(texts)) is None:
            worker = _Worker(self._files)
            answer = worker.ask(texts)
        if not isinstance(answer, list):
            raise ModelError(f"cannot run the model in {self._files[0].parent}: {answer or 'its process died'}")
        self._idle.put(worker)
        return answer


class _Worker:
    def __init__(self, files: Sequence[Path]) -> None:
        command: list[str | Path] = [sys.executable, "-P", _SCRIPT, *files]
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except OSError as error:
            raise ModelError(f"cannot start a process for the model: {error}") from error
        weakref.finalize(self, _stop, self._process)

    def ask(self, texts: Sequence[str]) -> list[str] | str | None:
        """The translations, or what went wrong, or `None` if the process has died."""
        process = self._process
        assert process.stdin and process.stdout
        with suppress(OSError):  # a dead process may still have written an error
            process.stdin.write(json.dumps(texts).encode() + b"\n")
            process.stdin.flush()
        line = process.stdout.readline()
        answer: list[str] | str | None = json.loads(line) if line.endswith(b"\n") else None
        return answer


def _stop(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        process.kill()
