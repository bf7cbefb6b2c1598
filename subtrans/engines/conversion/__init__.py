"""Turning a Transformers checkpoint into a CTranslate2 model. Marian and T5 need no torch."""

import math
import pickle
import shutil
import tempfile
from pathlib import Path

from subtrans.engines.codec import read_json
from subtrans.errors import ModelError
from subtrans.files import file_errors

_COMPANIONS = ("source.spm", "target.spm", "spiece.model", "sentencepiece.bpe.model", "tokenizer_config.json")
_DAMAGE = (LookupError, ValueError, TypeError, RuntimeError, EOFError, pickle.UnpicklingError)


def convert(checkpoint: Path, destination: Path, quantization: str | None = "int8") -> None:
    """Write into `destination` a model that `load_engine` opens. Other files there are left alone."""
    from safetensors import SafetensorError

    with file_errors("write", destination):
        destination.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".converting-", dir=destination) as scratch:
            try:
                _write_model(checkpoint, Path(scratch), quantization)
                _try_out(Path(scratch))
            except ImportError as error:
                raise ModelError(
                    f"converting {checkpoint} needs torch and transformers: "
                    'run `pip install ".[train]"` in the subtrans folder'
                ) from error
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
        case "m2m_100":
            from subtrans.engines.conversion.m2m import convert_m2m

            convert_m2m(checkpoint, folder, quantization)
            return
        case other:
            raise ValueError(f"its type is {other!r}, and subtrans runs Marian, T5, M2M100 and NLLB models")
    spec.validate()
    spec.optimize(quantization)
    spec.save(str(folder))


def _try_out(folder: Path) -> None:
    """Fail now if the result does not load, or computes nonsense."""
    import ctranslate2

    translator = ctranslate2.Translator(str(folder), compute_type="auto", intra_threads=1)
    [result] = translator.score_batch([["▁Yes", ".", "</s>"]], [["."]])
    if not math.isfinite(sum(result.log_probs)):
        raise ValueError("its weights give results that are not numbers")
