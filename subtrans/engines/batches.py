"""Running many inputs in batches of similar length, on all of a translator's workers."""

import math
import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from subtrans.errors import ModelError

Job = TypeVar("Job")
Result = TypeVar("Result")

_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def usable_cores() -> int:
    """The cores that this process may use, given its affinity and its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or "max"
        quota, period = map(int, _CPU_QUOTA.read_text().split())
        return min(cores, math.ceil(quota / period))
    return cores


class Batcher:
    """Makes batches of about `tokens` tokens, and smaller ones once memory has run out."""

    def __init__(self, workers: int, tokens: int) -> None:
        self.workers = workers
        self.tokens = tokens

    def run(
        self,
        work: Callable[[list[Job]], list[Result]],
        jobs: Sequence[Job],
        size: Callable[[Job], int],
        kind: Callable[[Job], Hashable] = lambda job: None,
    ) -> Iterator[tuple[Job, Result]]:
        """Each job with its result, as they finish. Only jobs of one `kind` share a batch."""
        pool = ThreadPoolExecutor(self.workers)
        try:
            batches = {pool.submit(self._within_memory, work, b, size): b for b in self._batches(jobs, size, kind)}
            for future in as_completed(batches):
                yield from zip(batches[future], future.result(), strict=True)
        finally:
            pool.shutdown(cancel_futures=True)

    def _batches(
        self, jobs: Sequence[Job], size: Callable[[Job], int], kind: Callable[[Job], Hashable]
    ) -> list[list[Job]]:
        """Batches with the longest jobs first, so that no worker is left with a slow batch at the end."""
        limit = min(self.tokens, sum(map(size, jobs)) / self.workers)
        batches: list[list[Job]] = []
        filling: dict[Hashable, list[Job]] = {}
        for job in sorted(jobs, key=size, reverse=True):
            batch = filling.get(kind(job))
            if batch is None or len(batch) * size(batch[0]) >= limit:
                batch = filling[kind(job)] = []
                batches.append(batch)
            batch.append(job)
        return batches

    def _within_memory(
        self, work: Callable[[list[Job]], list[Result]], batch: list[Job], size: Callable[[Job], int]
    ) -> list[Result]:
        padded = len(batch) * size(batch[0])
        if len(batch) == 1 or padded < 2 * self.tokens:
            try:
                return work(batch)
            except (RuntimeError, MemoryError) as error:
                if len(batch) == 1 or not _is_out_of_memory(error):
                    raise ModelError(f"the model failed: {error}") from error
                self.tokens = min(self.tokens, padded // 2)
        half = len(batch) // 2
        return self._within_memory(work, batch[:half], size) + self._within_memory(work, batch[half:], size)


def _is_out_of_memory(error: Exception) -> bool:
    return isinstance(error, MemoryError) or any(sign in str(error).lower() for sign in ("out of memory", "alloc"))
