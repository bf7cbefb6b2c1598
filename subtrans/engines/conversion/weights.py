"""A checkpoint's tensors as float32 arrays."""

from pathlib import Path
from typing import Any

import numpy as np
import safetensors
from ctranslate2.specs import Activation
from numpy.typing import NDArray

Array = NDArray[np.float32]

ACTIVATIONS = {
    "relu": Activation.RELU,
    "gelu": Activation.GELU,
    "gelu_new": Activation.GELUTanh,
    "swish": Activation.SWISH,
    "silu": Activation.SWISH,
}


class Weights(dict[str, Array]):
    """Tensors by name."""

    def first(self, *names: str) -> Array:
        """The first of these that is stored: a checkpoint keeps tied tensors under any one of their names."""
        return self[next((name for name in names if name in self), names[0])]

    def fill_linear(self, spec: Any, *layers: str) -> None:
        """Set a linear layer of CTranslate2 to these layers of the checkpoint, fused into one."""
        spec.weight = np.concatenate([self[f"{layer}.weight"] for layer in layers])
        if f"{layers[0]}.bias" in self:
            spec.bias = np.concatenate([self[f"{layer}.bias"] for layer in layers])

    def fill_attention(self, spec: Any, query: str, key: str, value: str, output: str) -> None:
        """Fill an attention layer. Self-attention fuses query, key and value; cross-attention only key and value."""
        groups = [(query, key, value)] if len(spec.linear) == 2 else [(query,), (key, value)]
        for linear, layers in zip(spec.linear, [*groups, (output,)], strict=True):
            self.fill_linear(linear, *layers)


def read_weights(checkpoint: Path) -> Weights:
    """Read safetensors or, failing that, PyTorch files with the loader that runs no code."""
    weights = Weights()
    for file in checkpoint.glob("model*.safetensors"):
        weights.update((name, _array(**tensor)) for name, tensor in safetensors.deserialize(file.read_bytes()))
    for file in () if weights else checkpoint.glob("pytorch_model*.bin"):
        import torch

        tensors = torch.load(file, map_location="cpu", weights_only=True)
        weights.update((name, tensor.float().numpy()) for name, tensor in tensors.items())
    if not weights:
        raise ValueError("it has neither model.safetensors nor pytorch_model.bin")
    return weights


def _array(dtype: str, shape: list[int], data: bytes) -> Array:
    if dtype == "BF16":  # numpy has no such type: it is the upper half of a float32
        return (np.frombuffer(data, "<u2").astype(np.uint32) << 16).view(np.float32).reshape(shape)
    if dtype not in ("F16", "F32"):
        raise ValueError(f"it has tensors of type {dtype}")
    return np.frombuffer(data, "<f2" if dtype == "F16" else "<f4").astype(np.float32, copy=False).reshape(shape)
