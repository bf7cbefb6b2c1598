"""T5 checkpoints: pre-norm Transformers with a relative position bias."""

from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import TransformerSpec

from subtrans.engines.codec import read_pieces
from subtrans.engines.conversion.weights import ACTIVATIONS, Weights, read_weights


def t5_spec(checkpoint: Path, config: dict[str, Any]) -> Any:
    weights = read_weights(checkpoint)
    feed_forward = config.get("feed_forward_proj", "relu")
    spec = TransformerSpec.from_config(
        (config["num_layers"], config.get("num_decoder_layers") or config["num_layers"]),
        config["num_heads"],
        activation=ACTIVATIONS["gelu_new" if feed_forward == "gated-gelu" else feed_forward.removeprefix("gated-")],
        ffn_glu=feed_forward.startswith("gated-"),
        relative_attention_bias=True,
        rms_norm=True,
    )
    for side, stack in ("encoder", spec.encoder), ("decoder", spec.decoder):
        stack.scale_embeddings = False
        stack.layer_norm.gamma = weights[f"{side}.final_layer_norm.weight"]
        bias = weights[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        distance = np.int32(config.get("relative_attention_max_distance", 128))
        for index, layer in enumerate(stack.layer):
            _fill_layer(layer, weights, f"{side}.block.{index}.layer")
            layer.self_attention.relative_attention_bias = bias
            layer.self_attention.relative_attention_max_distance = distance

    embeddings = weights.first("shared.weight", "encoder.embed_tokens.weight", "decoder.embed_tokens.weight")
    spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = embeddings
    spec.decoder.projection.weight = weights.get("lm_head.weight", embeddings)
    if config.get("scale_decoder_outputs", config.get("tie_word_embeddings", True)):
        spec.decoder.scale_outputs = config["d_model"] ** -0.5

    pieces = read_pieces(checkpoint / "spiece.model")
    tokens = pieces.id_to_piece(list(range(len(pieces))))
    tokens += [f"<unused_{index}>" for index in range(len(tokens), len(embeddings))]
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = tokens[config.get("decoder_start_token_id", 0)]
    return spec


def _fill_layer(layer: Any, weights: Weights, name: str) -> None:
    attentions = [(layer.self_attention, "SelfAttention")]
    if hasattr(layer, "attention"):
        attentions.append((layer.attention, "EncDecAttention"))
    for index, (attention, theirs) in enumerate(attentions):
        weights.fill_attention(attention, *(f"{name}.{index}.{theirs}.{part}" for part in "qkvo"))
        attention.layer_norm.gamma = weights[f"{name}.{index}.layer_norm.weight"]
        attention.queries_scale = 1.0

    ffn, last = layer.ffn, f"{name}.{len(attentions)}"
    ffn.layer_norm.gamma = weights[f"{last}.layer_norm.weight"]
    inputs = {"linear_0": "wi_0", "linear_0_noact": "wi_1"} if hasattr(ffn, "linear_0_noact") else {"linear_0": "wi"}
    for ours, theirs in {**inputs, "linear_1": "wo"}.items():
        weights.fill_linear(getattr(ffn, ours), f"{last}.DenseReluDense.{theirs}")
