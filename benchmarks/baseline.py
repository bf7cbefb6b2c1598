"""What one would write without subtrans: each cue of an SRT file translated alone, at beam 4.

    python benchmarks/baseline.py {single,batched,transformers,firefox} FILE OUTPUT MODEL_FOLDER LANGUAGE

`single` and `batched` take a CTranslate2 folder, `transformers` a checkpoint. T5 and Marian models without a language
tag are supported. `firefox` is a loop over fxtranslate, which has no beam.
Nothing of subtrans is imported.
"""

import os
import sys
from pathlib import Path

import pysubs2

BEAM = 4
BATCH = 32
MAX_TOKENS = 256
T5_LANGUAGES = {"de": "German", "fr": "French", "ro": "Romanian"}


def with_ctranslate2(texts: list[str], folder: Path, batched: bool) -> list[str]:
    """Each way gets the threading that suits it: all cores on one call, or one batch a core."""
    import ctranslate2
    from sentencepiece import SentencePieceProcessor

    names = ["spiece.model"] * 2 if is_t5(folder) else ["source.spm", "target.spm"]
    source, target = (SentencePieceProcessor(model_file=str(folder / name)) for name in names)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers, threads = (cores, 1) if batched else (1, cores)
    translator = ctranslate2.Translator(str(folder), compute_type="int8", inter_threads=workers, intra_threads=threads)
    tokens = [[*source.encode(text, out_type=str), "</s>"] for text in texts]
    options = {"beam_size": BEAM, "max_decoding_length": MAX_TOKENS}
    if batched:
        results = translator.translate_batch(tokens, max_batch_size=BATCH, **options)
    else:
        results = [translator.translate_batch([line], **options)[0] for line in tokens]
    return [target.decode_pieces(result.hypotheses[0]) for result in results]


def with_transformers(texts: list[str], folder: Path) -> list[str]:
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSeq2SeqLM.from_pretrained(folder, dtype="float32")
    translations = []
    for start in range(0, len(texts), BATCH):
        inputs = tokenizer(texts[start : start + BATCH], return_tensors="pt", padding=True)
        outputs = model.generate(**inputs, num_beams=BEAM, max_length=MAX_TOKENS)
        translations += tokenizer.batch_decode(outputs, skip_special_tokens=True)
    return translations


def with_firefox(texts: list[str], folder: Path) -> list[str]:
    from fxtranslate import Translator

    model, vocabulary, shortlist = (next(folder.glob(f"{kind}.*")).read_bytes() for kind in ("model", "vocab", "lex"))
    return list(map(Translator(model, vocabulary, vocabulary, shortlist).translate, texts))


def is_t5(folder: Path) -> bool:
    return (folder / "spiece.model").is_file()


def main(method: str, file: str, output: str, model: str, language: str) -> None:
    folder = Path(model)
    cues = pysubs2.load(file)
    instruction = f"translate English to {T5_LANGUAGES[language]}: " if is_t5(folder) else ""
    texts = [instruction + " ".join(cue.plaintext.split()) for cue in cues]
    if method == "transformers":
        translations = with_transformers(texts, folder)
    elif method == "firefox":
        translations = with_firefox(texts, folder)
    else:
        translations = with_ctranslate2(texts, folder, batched=method == "batched")
    for cue, translation in zip(cues, translations, strict=True):
        cue.plaintext = translation or "…"
    cues.save(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
