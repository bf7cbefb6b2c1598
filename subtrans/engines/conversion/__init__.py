"""Turning a Transformers checkpoint into a CTranslate2 model. Marian and T5 need no torch.

Tests hold each family's tokens and log-probabilities to those of Transformers, within 1e-4 before quantisation.
"""

import math
import pickle
import shutil
import tempfile
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path

from subtrans.engines.codec import read_json
from subtrans.errors import ModelError
from subtrans.support.files import file_errors

_COMPANIONS = ("source.spm", "target.spm", "spiece.model", "sentencepiece.bpe.model", "tokenizer_config.json")
_DAMAGE = (LookupError, ValueError, TypeError, RuntimeError, EOFError, pickle.UnpicklingError)


def check_convertible(checkpoint: Path, weights: Collection[str], name: str) -> None:
    """Fail unless this install can convert a checkpoint with these weight files, which need not be there yet."""
    kind = read_json(checkpoint / "config.json").get("model_type")
    if kind not in ("marian", "t5", "m2m_100"):
        raise ModelError(f"cannot convert {name}: its type is {kind!r}, and subtrans runs Marian, T5, M2M100 and NLLB")
    only_for_torch = bool(weights) and not any(file.endswith(".safetensors") for file in weights)
    needed = ("torch", "transformers") if kind == "m2m_100" else ("torch",) * only_for_torch
    if not all(map(find_spec, needed)):
        advice = 'run `pip install ".[train]"` in the subtrans folder, or use `--model firefox`'
        raise ModelError(f"converting {name} needs {' and '.join(needed)}: {advice}")


def convert(checkpoint: Path, destination: Path, quantization: str | None = "int8") -> None:
    """Write into `destination` a model that `load_engine` opens. Other files there are left alone."""
    from safetensors import SafetensorError

    weights = [
        file.name for pattern in ("model*.safetensors", "pytorch_model*.bin") for file in checkpoint.glob(pattern)
    ]
    check_convertible(checkpoint, weights, str(checkpoint))
    with file_errors("write", destination):
        destination.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".converting-", dir=destination) as scratch:
            try:
                _write_model(checkpoint, Path(scratch), quantization)
                try_out(Path(scratch))
            except (*_DAMAGE, SafetensorError) as error:
                cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).partition("\n")[0]
                raise ModelError(f"cannot convert {checkpoint}: {cause}") from error
            for name in _COMPANIONS:
                if (checkpoint / name).is_file():
                    shutil.copyfile(checkpoint / name, Path(scratch) / name)
            for file in sorted(Path(scratch).iterdir(), key=lambda file: file.name == "model.bin"):
                file.replace(destination / file.name)


def _write_model(checkpoint: Path, folder: Path, quantization: str | None) -> None:
    config = read_json(checkpoint / "config.json")
    match config["model_type"]:
        case "marian":
            from subtrans.engines.conversion.marian import marian_spec

            spec = marian_spec(checkpoint, config)
        case "t5":
            from subtrans.engines.conversion.t5 import t5_spec

            spec = t5_spec(checkpoint, config)
        case _:
            from subtrans.engines.conversion.m2m import convert_m2m

            convert_m2m(checkpoint, folder, quantization)
            return
    spec.validate()
    spec.optimize(quantization)
    spec.save(str(folder))


def try_out(folder: Path) -> None:
    """Fail now if a converted model does not load, or computes nonsense."""
    import ctranslate2

    translator = ctranslate2.Translator(str(folder), compute_type="auto", intra_threads=1)
    [result] = translator.score_batch([["▁Yes", ".", "</s>"]], [["."]])
    if not math.isfinite(sum(result.log_probs)):
        raise ValueError("its weights give results that are not numbers")
