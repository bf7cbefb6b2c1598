"""Tiny models with random weights, in the layouts of the real ones. They need no torch, and translate nothing."""

import io
import json

import numpy as np
import sentencepiece
from safetensors.numpy import save_file

from subtrans.engines.conversion import convert

WIDTH = 16
ENGLISH = ["I was at home.", "Where were you, Tom?", "The quick brown fox jumps over 12 lazy dogs!"]
POLISH = ["Byłam w domu.", "Gdzie byłeś, Tom?", "Szybki lis skacze przez 12 leniwych psów!"]


def write_pieces(path, sentences, **options):
    """Train a SentencePiece model and return its ordinary pieces."""
    model = io.BytesIO()
    options |= {"vocab_size": 60, "hard_vocab_limit": False, "minloglevel": 2, "num_threads": 1}
    sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(sentences * 3), model_writer=model, **options)
    path.write_bytes(model.getvalue())
    pieces = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    return [pieces.id_to_piece(index) for index in range(3, len(pieces))]


def marian(folder, layout="opus", tags=(), target="pl", seed=0):
    """`opus` has `<pad>` last, as a row of zeros; `bidi` has it second, as an ordinary row."""
    folder.mkdir(parents=True)
    pieces = write_pieces(folder / "source.spm", ENGLISH) + write_pieces(folder / "target.spm", POLISH)
    pieces = [*dict.fromkeys(pieces), *tags]
    tokens = ["</s>", "<unk>", *pieces, "<pad>"] if layout == "opus" else ["<s>", "<pad>", "</s>", "<unk>", *pieces]
    pad, end = tokens.index("<pad>"), tokens.index("</s>")
    config = {
        "model_type": "marian",
        "activation_function": "swish" if layout == "opus" else "relu",
        "scale_embedding": True,
        "d_model": WIDTH,
        "vocab_size": len(tokens),
        "pad_token_id": pad,
        "eos_token_id": end,
        "decoder_start_token_id": pad,
    }
    for side in "encoder", "decoder":
        config |= {f"{side}_layers": 2, f"{side}_attention_heads": 2, f"{side}_ffn_dim": WIDTH}
    weights = _marian_weights(len(tokens), seed)
    if layout == "opus":
        weights["model.shared.weight"][pad] = 0
    save_file(weights, folder / "model.safetensors", metadata={"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "vocab.json").write_text(json.dumps({token: index for index, token in enumerate(tokens)}))
    (folder / "tokenizer_config.json").write_text(json.dumps({"source_lang": "en", "target_lang": target}))
    return folder


def quickmt(folder, joint=False):
    """Already converted. Each side has a vocabulary of its own, and the target's has no q, as Polish has none.

    The joint kind has one for both, and adds the source's end token itself.
    """
    checkpoint = marian(folder.with_name(f"{folder.name}-checkpoint"))
    convert(checkpoint, folder, quantization=None)
    tokens = json.loads((folder / "shared_vocabulary.json").read_text())
    (folder / "shared_vocabulary.json").unlink()
    for side in "source", "target":
        pieces = sentencepiece.SentencePieceProcessor(model_file=str(folder / f"{'source' if joint else side}.spm"))
        own = [t if t.startswith("<") or pieces.piece_to_id(t) else f"<unused_{n}>" for n, t in enumerate(tokens)]
        (folder / f"{side}_vocabulary.json").write_text(json.dumps(own))
    (folder / "tokenizer_config.json").unlink()
    (folder / "source.spm").rename(folder / ("joint.spm.model" if joint else "src.spm.model"))
    (folder / "target.spm").rename(folder / "tgt.spm.model")
    if joint:
        (folder / "tgt.spm.model").unlink()
        config = json.loads((folder / "config.json").read_text())
        (folder / "config.json").write_text(json.dumps(config | {"add_source_eos": True}))
    return folder


def _marian_weights(rows, seed):
    shapes = {"model.shared.weight": (rows, WIDTH), "final_logits_bias": (1, rows)}
    for side, attentions in ("encoder", ["self_attn"]), ("decoder", ["self_attn", "encoder_attn"]):
        linears = ["fc1", "fc2", *(f"{name}.{part}_proj" for name in attentions for part in ("q", "k", "v", "out"))]
        norms = [f"{name}_layer_norm" for name in ("final", *attentions)]
        for layer in f"model.{side}.layers.0", f"model.{side}.layers.1":
            shapes |= {f"{layer}.{name}.weight": (WIDTH, WIDTH) for name in linears}
            shapes |= {f"{layer}.{name}.weight": (WIDTH,) for name in norms}
            shapes |= {f"{layer}.{name}.bias": (WIDTH,) for name in linears + norms}
    random = np.random.default_rng(seed)
    return {
        name: random.normal(float(name.endswith("norm.weight")), 0.3, shape).astype(np.float32)
        for name, shape in shapes.items()
    }
