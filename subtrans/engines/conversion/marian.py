"""Marian checkpoints: post-norm Transformers with sinusoidal positions.

Every row of the embeddings is kept, `<pad>` too, and the decoder starts from the row that the checkpoint names. That
is what Transformers computes, both where `<pad>` is a last row of zeros (OPUS-MT) and where it is not (BiDi).
"""

from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import TransformerSpec

from subtrans.engines.codec import MAX_POSITIONS, read_json
from subtrans.engines.conversion.weights import ACTIVATIONS, Array, Weights, read_weights

_SOURCE, _TARGET, _OUTPUT = "model.encoder.embed_tokens.weight", "model.decoder.embed_tokens.weight", "lm_head.weight"


def marian_spec(checkpoint: Path, config: dict[str, Any]) -> Any:
    weights = read_weights(checkpoint)
    spec = TransformerSpec.from_config(
        (config["encoder_layers"], config["decoder_layers"]),
        config["encoder_attention_heads"],
        pre_norm=False,
        activation=ACTIVATIONS[config["activation_function"]],
    )
    for side, stack in ("encoder", spec.encoder), ("decoder", spec.decoder):
        stack.scale_embeddings = bool(config.get("scale_embedding"))
        stack.position_encodings.encodings = _sinusoids(config["d_model"])
        for index, layer in enumerate(stack.layer):
            _fill_layer(layer, weights, f"model.{side}.layers.{index}")

    source = target = weights.first("model.shared.weight", _SOURCE, _TARGET, _OUTPUT)
    if not config.get("share_encoder_decoder_embeddings", True):
        target = weights.first(_TARGET, _OUTPUT)
    spec.encoder.embeddings[0].weight = source
    spec.decoder.embeddings.weight = target
    spec.decoder.projection.weight = target if config.get("tie_word_embeddings", True) else weights[_OUTPUT]
    if "final_logits_bias" in weights:
        spec.decoder.projection.bias = weights["final_logits_bias"].ravel()

    separate = checkpoint / "target_vocab.json"
    target_tokens = _tokens(separate if separate.is_file() else checkpoint / "vocab.json", len(target))
    spec.register_source_vocabulary(_tokens(checkpoint / "vocab.json", len(source)))
    spec.register_target_vocabulary(target_tokens)
    spec.config.decoder_start_token = target_tokens[config["decoder_start_token_id"]]
    return spec


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    norms = {"final_layer_norm": layer.ffn.layer_norm}
    for ours, theirs in ("self_attention", "self_attn"), ("attention", "encoder_attn"):
        if attention := getattr(layer, ours, None):
            weights.fill_attention(attention, *(f"{name}.{theirs}.{part}_proj" for part in ("q", "k", "v", "out")))
            norms[f"{theirs}_layer_norm"] = attention.layer_norm
    weights.fill_linear(layer.ffn.linear_0, f"{name}.fc1")
    weights.fill_linear(layer.ffn.linear_1, f"{name}.fc2")
    for theirs, norm in norms.items():
        norm.gamma, norm.beta = weights[f"{name}.{theirs}.weight"], weights[f"{name}.{theirs}.bias"]


def _sinusoids(width: int) -> Array:
    angles = np.arange(MAX_POSITIONS)[:, None] / 10000 ** (np.arange(0, width, 2) / width)
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)


def _tokens(path: Path, rows: int) -> list[str]:
    by_id = {index: token for token, index in read_json(path).items()}
    return [by_id.get(index, f"<unused_{index}>") for index in range(rows)]
