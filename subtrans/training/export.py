"""The trained weights as a CTranslate2 folder with a manifest."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from subtrans.engines import load_engine
from subtrans.engines.checksums import record_checksums
from subtrans.engines.conversion import convert
from subtrans.engines.manifest import MANIFEST, Manifest
from subtrans.errors import FileError
from subtrans.grammar import Grammar
from subtrans.support.files import check_writable, file_errors
from subtrans.training.base import Base
from subtrans.training.sampling import full_request
from subtrans.training.scores import score_model
from subtrans.training.tagging import Example
from subtrans.training.vocabulary import VOCABULARY_FILES

_MOST_SCORED = 500
"""The most held-out lines that are translated for the manifest's scores."""


def check_output(output: Path, overwrite: bool) -> None:
    """Fail before the work if the model may not be written here. Only another trained model is ever replaced."""
    with file_errors("write", output):
        if output.exists() and any(output.iterdir()):
            if not (output / MANIFEST).is_file():
                raise FileError(f"cannot write the model to {output}: it holds other files")
            if not overwrite:
                raise FileError(f"{output} already holds a model; --overwrite replaces it")
    check_writable(output / MANIFEST)


def export(
    base: Base, manifest: Manifest, held_out: Sequence[Example], grammar: Grammar | None, work: Path, output: Path
) -> Manifest:
    """Convert the model, score it as it will be run, and only then move it to `output`."""
    checkpoint, converted = work / "checkpoint", work / "converted"
    with file_errors("write", checkpoint):
        base.model.save_pretrained(checkpoint)
        base.vocabulary.copy_to(checkpoint)
    convert(checkpoint, converted)
    manifest.write(converted)
    sample = held_out[:: len(held_out) // _MOST_SCORED + 1]
    engine = load_engine(str(converted), manifest.languages[0])
    scores = score_model(engine, grammar, [(full_request(example), example.pair.target) for example in sample])
    manifest = replace(manifest, scores={**manifest.scores, **scores})
    manifest.write(converted)
    record_checksums(converted, only="model.bin")
    with file_errors("write", output):
        output.mkdir(parents=True, exist_ok=True)
        (output / "model.bin").unlink(missing_ok=True)  # without it, what an interruption leaves is no model
        for name in VOCABULARY_FILES:
            (output / name).unlink(missing_ok=True)
        for file in sorted(converted.iterdir(), key=lambda file: (file.name == "model.bin", file.name != MANIFEST)):
            shutil.move(file, output / file.name)
    return manifest
