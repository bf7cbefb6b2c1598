"""Text to token ids, with the same pieces that the engine will use."""

import io
import json
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from subtrans.engines.codec import read_pieces
from subtrans.engines.manifest import TAG_WORDS, Family
from subtrans.errors import ModelError
from subtrans.training.names import ACCENTED

_FILES = {"marian": ("source.spm", "target.spm", "vocab.json"), "t5": ("spiece.model",)}
_OPTIONAL_FILES = ("tokenizer_config.json", "tokenizer.json")
VOCABULARY_FILES = (*_FILES["marian"], *_FILES["t5"], *_OPTIONAL_FILES)
_PUNCTUATION = "!\"#$%&'()*+,-./:;?@[]|0123456789"

Encoded = tuple[list[int], list[int]]
"""The ids of a source and of its target."""


class Vocabulary:
    """The SentencePiece files of a checkpoint."""

    def __init__(self, folder: Path, family: Family) -> None:
        if missing := [name for name in _FILES[family] if not (folder / name).is_file()]:
            raise ModelError(f"{folder} lacks {', '.join(missing)}")
        self._files = [folder / name for name in _FILES[family] + _OPTIONAL_FILES if (folder / name).is_file()]
        names = ("source.spm", "target.spm") if family == "marian" else ("spiece.model",) * 2
        self._source, self._target = (read_pieces(folder / name) for name in names)
        self.ids: dict[str, int] = (
            json.loads((folder / "vocab.json").read_bytes()) if family == "marian" else _piece_ids(self._source)
        )

    def encode(self, lines: Sequence[tuple[str, str]], start: Sequence[str] = ()) -> list[Encoded]:
        """Both sides' ids. Every source begins with the tokens of `start`."""
        return [
            (self._encode(self._source, source, start), self._encode(self._target, target)) for source, target in lines
        ]

    def copy_to(self, folder: Path) -> None:
        for file in self._files:
            shutil.copyfile(file, folder / file.name)

    def _encode(self, model: SentencePieceProcessor, text: str, start: Sequence[str] = ()) -> list[int]:
        unknown = self.ids["<unk>"]
        return [self.ids.get(piece, unknown) for piece in (*start, *model.encode(text, out_type=str), "</s>")]


def learn_vocabulary(texts: Iterable[str], size: int, folder: Path) -> None:
    """Write one vocabulary for both languages in the OPUS-MT layout, with a piece for each tag."""
    model = io.BytesIO()
    try:
        SentencePieceTrainer.train(
            sentence_iterator=iter(texts),
            model_writer=model,
            vocab_size=size - 1,
            hard_vocab_limit=False,
            character_coverage=0.99999,
            required_chars=ACCENTED + _PUNCTUATION,
            user_defined_symbols=[f"▁{word}" for words in TAG_WORDS.values() for word in words.values()],
            split_digits=True,
            input_sentence_size=2_000_000,
            eos_id=0,
            unk_id=1,
            bos_id=-1,
            num_threads=1,
            minloglevel=2,
        )
    except RuntimeError as error:
        raise ModelError(f"cannot learn a vocabulary of {size} pieces: {error}") from error
    ids = _piece_ids(SentencePieceProcessor(model_proto=model.getvalue()))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "source.spm").write_bytes(model.getvalue())
    (folder / "target.spm").write_bytes(model.getvalue())
    (folder / "vocab.json").write_bytes(json.dumps(ids | {"<pad>": len(ids)}, ensure_ascii=False).encode())


def _piece_ids(model: SentencePieceProcessor) -> dict[str, int]:
    return {model.id_to_piece(index): index for index in range(model.get_piece_size())}
