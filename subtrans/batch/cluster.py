"""Translating a run's films on a Dask cluster. Files are read and written here, so no disk need be shared."""

import logging
import shutil
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4

from distributed import Client, KilledWorker, WorkerPlugin, as_completed, get_worker
from distributed.client import FutureCancelledError

from subtrans.batch.preparing import Ready
from subtrans.batch.run import Done, Translate
from subtrans.engines import Engine
from subtrans.engines.firefox import files as firefox
from subtrans.engines.loading import fetch, fetch_default, identify
from subtrans.engines.settings import EngineSettings
from subtrans.errors import FileError, ModelError, NothingUsableError, Notify
from subtrans.pipeline.film import Film
from subtrans.pipeline.metering import translate_metered
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 120
_ONE_AT_A_TIME = threading.Lock()  # an engine already uses every core of its worker
_log = logging.getLogger("subtrans").warning


def on_cluster(address: str, settings: EngineSettings, options: Options, notify: Notify) -> Translate:
    """Translate on the workers of the scheduler at `address`. Dask reruns the work of a worker that dies."""

    def translate(groups: Iterable[Sequence[Ready]]) -> Iterator[Done]:
        try:
            with Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
                _await_workers(client, notify)
                with _shipped_model(client, settings, notify) as shipped:
                    yield from _dispatch(client, groups, settings, shipped, options)
        except (OSError, ValueError, FutureCancelledError) as error:
            raise ModelError(f"cannot work with the scheduler at {address}: {error}") from error

    return translate


def _await_workers(client: Any, notify: Notify) -> None:
    if not client.nthreads():
        notify(f"Waiting up to {_WORKER_SECONDS} s for a worker")
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    for worker, theirs in client.run(version, "subtrans", on_error="return").items():
        if theirs != version("subtrans"):
            raise ModelError(f"the worker at {worker} does not have subtrans {version('subtrans')} installed")


class _ModelFolder(WorkerPlugin):
    """A model's files, which each worker, also one that joins later, keeps for the length of the run."""

    def __init__(self, folder: Path) -> None:
        self.name = f"subtrans-{uuid4().hex}"
        self.files = {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}

    def setup(self, worker: Any) -> None:
        (folder := Path(worker.local_directory, self.name)).mkdir()
        for name in list(self.files):
            (folder / name).write_bytes(self.files.pop(name))

    def teardown(self, worker: Any) -> None:
        shutil.rmtree(Path(worker.local_directory, self.name), ignore_errors=True)


@contextmanager
def _shipped_model(client: Any, settings: EngineSettings, notify: Notify) -> Iterator[str | None]:
    """If the model is a local folder, copy it to the workers and yield its name there.

    Workers download any other model themselves.
    """
    source = (
        identify(settings.model) if settings.model and settings.model != firefox.NAME and not settings.server else None
    )
    if not isinstance(source, Path):
        yield None
        return
    plugin = _ModelFolder(fetch(source, notify))
    client.register_plugin(plugin, name=plugin.name)
    try:
        yield plugin.name
    finally:
        if client.status == "running":
            client.unregister_worker_plugin(plugin.name)


def _dispatch(
    client: Any, groups: Iterable[Sequence[Ready]], settings: EngineSettings, shipped: str | None, options: Options
) -> Iterator[Done]:
    """Submit at most two groups of films for each worker, so that memory does not grow with the library."""

    @cache
    def model(language: str) -> str:
        """One worker picks the default, so that all run the same model."""
        return settings.model or str(client.submit(_default_model, language, pure=False).result())

    running = as_completed(loop=client.loop)
    sent: dict[Any, Sequence[Ready]] = {}
    for group in groups:
        chosen = settings if settings.server else replace(settings, model=model(group[0].job.language))
        work = partial(_work, [ready.film for ready in group], chosen, shipped, options)
        sent[future := client.submit(work, key=f"subtrans-{uuid4().hex}")] = group
        running.add(future)
        while len(sent) >= 2 * max(len(client.nthreads()), 1):
            yield _collect(next(running), sent)
    yield from (_collect(future, sent) for future in running)


def _collect(future: Any, sent: dict[Any, Sequence[Ready]]) -> Done:
    group = sent.pop(future)
    try:
        return group, future.result()
    except NothingUsableError as error:
        return group, error
    except KilledWorker:
        return group, FileError("every worker that tried it died")


def _default_model(language: str) -> str:
    return fetch_default(language, _log).repo


def _work(films: Sequence[Film], settings: EngineSettings, shipped: str | None, options: Options) -> list[Result]:
    """Runs on a worker."""
    here = replace(settings, model=str(Path(get_worker().local_directory, shipped))) if shipped else settings
    with _ONE_AT_A_TIME:
        results = translate_metered(films, _engine(here, films[0].cast.language), options)
    return [replace(result, model=settings.model) for result in results] if shipped else results


@lru_cache(maxsize=1)
def _engine(settings: EngineSettings, language: str) -> Engine:
    return settings.open(language, _log)
