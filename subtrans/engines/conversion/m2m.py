"""M2M100 and NLLB checkpoints, through CTranslate2's own converter, which needs torch."""

from pathlib import Path
from typing import Any

import transformers
from ctranslate2.converters import TransformersConverter


def convert_m2m(checkpoint: Path, folder: Path, quantization: str | None) -> None:
    transformers.logging.disable_progress_bar()
    converter = TransformersConverter(str(checkpoint), trust_remote_code=False)
    converter.load_tokenizer = _tokenizer_with_languages
    converter.convert(str(folder), quantization=quantization, force=True)


def _tokenizer_with_languages(tokenizer_class: Any, checkpoint: str, **options: Any) -> Any:
    """M2M100's tokenizer leaves its language tokens out of its vocabulary unless the checkpoint lists them."""
    tokenizer = tokenizer_class.from_pretrained(checkpoint, trust_remote_code=False, **options)
    vocabulary = tokenizer.get_vocab() | getattr(tokenizer, "lang_token_to_id", {})
    tokenizer.get_vocab = vocabulary.copy
    return tokenizer
