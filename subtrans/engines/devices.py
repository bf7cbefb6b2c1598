"""Putting a model on the CPU's cores or on every GPU that works."""

import ctypes
import math
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

import ctranslate2

from subtrans.engines.batches import usable_cores
from subtrans.errors import ModelError, Notify

_MAX_WORKERS = 8
_GPU_TYPES = ("int8_float16", "int8_float32", "float16", "float32")
"""The fastest first."""
_NO_CUBLAS = re.compile(r"cublas\S* is not found or cannot be loaded", re.IGNORECASE)
_CUBLAS = ("libcublasLt.so.12", "libcublas.so.12", "cublasLt64_12.dll", "cublas64_12.dll")
"""In the order in which they must be loaded."""


def open_translator(folder: Path, device: str, notify: Notify, *, float16: bool = True) -> Any:
    """A `ctranslate2.Translator` on the device asked for. With `auto`, `notify` is told why a GPU is not used.

    `float16` is false for a model whose activations overflow that type, as T5's do.
    """
    count = 0 if device == "cpu" else ctranslate2.get_cuda_device_count()
    if device == "cuda" and not count:
        raise ModelError("no CUDA GPU was found; use --device cpu")
    if count:
        try:
            return _on_gpus(folder, count, [name for name in _GPU_TYPES if float16 or "float16" not in name], notify)
        except ModelError as error:
            if device == "cuda":
                raise
            notify(f"Using the CPU: {error}")
    return _on_cpu(folder)


def _on_cpu(folder: Path) -> Any:
    """A translator that runs one batch on each core, which is faster than all cores on one batch.

    Each batch takes memory, so there are at most `_MAX_WORKERS`. int8 scored the same chrF++ as float32, and is faster.
    """
    cores = usable_cores()
    threads = math.ceil(cores / _MAX_WORKERS)
    try:
        return ctranslate2.Translator(
            str(folder), compute_type="int8", inter_threads=cores // threads, intra_threads=threads
        )
    except (RuntimeError, ValueError, MemoryError) as error:
        raise ModelError(f"cannot load the model in {folder}: {error}") from error


def _on_gpus(folder: Path, count: int, types: list[str], notify: Notify) -> Any:
    _load_cublas()
    faults: dict[int, str] = {}
    for index in range(count if count > 1 else 0):
        try:
            _tried_on(folder, [index], types)
        except ModelError as error:
            faults[index] = str(error)
    working = [index for index in range(count) if index not in faults]
    if not working:
        raise ModelError(faults[0])
    for fault in faults.values():
        notify(f"Leaving out a GPU: {fault}")
    return _tried_on(folder, working, types)


def _tried_on(folder: Path, indices: list[int], types: list[str]) -> Any:
    """A translator that has passed a trial run. Without cuBLAS a model still loads, and fails only when it is used."""
    try:
        supported = set.intersection(*(ctranslate2.get_supported_compute_types("cuda", index) for index in indices))
        compute_type = next(name for name in types if name in supported)
        translator = ctranslate2.Translator(str(folder), "cuda", device_index=indices, compute_type=compute_type)
        translator.translate_batch([["."]], beam_size=1, max_decoding_length=2)
    except (RuntimeError, ValueError) as error:
        hint = '; run `pip install ".[gpu]"` in the subtrans folder' if _NO_CUBLAS.search(str(error)) else ""
        raise ModelError(f"GPU {', '.join(map(str, indices))} does not work ({error}){hint}") from error
    return translator


def _load_cublas() -> None:
    """Load the cuBLAS of the extra `gpu`, which is on no search path, so that CTranslate2 finds it by name."""
    with suppress(metadata.PackageNotFoundError, OSError):  # the system may have its own
        files = {file.name: file for file in metadata.files("nvidia-cublas-cu12") or ()}
        for name in _CUBLAS:
            if name in files:
                ctypes.CDLL(str(files[name].locate()), mode=ctypes.RTLD_GLOBAL)
