"""Running a speaker model, which turns a clip into an embedding: a unit vector that lies near others of its voice."""

import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import kaldi_native_fbank  # type: ignore[import-untyped]
import numpy as np

from subtrans.errors import ModelError
from subtrans.media.sound import RATE, Floats

_BANKS = 80
_GPU = "CUDAExecutionProvider"


class Network:
    """An ONNX model whose input is [batch, frames, 80] Kaldi filter banks. Several threads may use it at once."""

    def __init__(self, path: Path, *, gpu: bool = True) -> None:
        self._path, self._session = path, _session(path, gpu)
        time = np.arange(2 * RATE) / RATE
        buzz = (140 * time + 3 * np.sin(9 * time)) % 1 * np.sin(7 * time) + 0.01 * np.sin(12_000 * time**2)
        self.signature = self.embed(buzz.astype(np.float32))
        """Its embedding of a fixed sound, which is the same for every export of the same weights."""

    def embed(self, sound: Floats) -> Floats:
        options = kaldi_native_fbank.FbankOptions()
        options.frame_opts.dither, options.mel_opts.num_bins = 0, _BANKS
        banks = kaldi_native_fbank.OnlineFbank(options)
        banks.accept_waveform(RATE, sound)
        frames = np.array([[banks.get_frame(at) for at in range(banks.num_frames_ready)]])
        try:
            outputs = self._session.run(None, {self._session.get_inputs()[0].name: frames - frames.mean(axis=1)})
            (embedding,) = outputs[-1]
            (_,) = embedding.shape
        except Exception as error:
            wanted = f"it must turn [batch, frames, {_BANKS}] filter banks into one vector each"
            raise ModelError(f"the voice model {self._path} does not work: {wanted}") from error
        vector: Floats = np.nan_to_num(embedding.astype(np.float32))
        return vector / max(float(np.linalg.norm(vector)), 1e-9)


def _session(path: Path, gpu: bool) -> Any:
    """The model on the GPU if one is wanted and usable, and otherwise on one core for each caller."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before the import, or onnxruntime reports its use to Microsoft
    import onnxruntime  # type: ignore[import-untyped]

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_mem_pattern, options.log_severity_level = 1, False, 4
    providers: list[object] = ["CPUExecutionProvider"]
    with redirect_stdout(sys.stderr):  # it prints why a GPU cannot be used
        if gpu and _GPU in onnxruntime.get_available_providers():
            onnxruntime.preload_dlls()
            providers.insert(0, (_GPU, {"cudnn_conv_algo_search": "HEURISTIC"}))
        try:
            return onnxruntime.InferenceSession(path, options, providers)
        except Exception as error:  # onnxruntime's errors have no base of their own
            raise ModelError(f"cannot load the voice model {path}: it is not an ONNX file, or it is damaged") from error
