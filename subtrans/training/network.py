"""The Transformers model that is trained, and its loss."""

import json
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM, MarianConfig, MarianMTModel

from subtrans.engines.manifest import Family
from subtrans.errors import ModelError
from subtrans.training.batches import Batch
from subtrans.training.recipe import Shape

_IGNORED = -100


class Network(nn.Module):
    """Computes logits only for real tokens: in a small model the output layer is a third of the work."""

    def __init__(self, model: Any, freeze_embeddings: bool) -> None:
        super().__init__()
        self.model = model
        config = model.config
        self._scale = config.d_model**-0.5 if getattr(config, "scale_decoder_outputs", False) else 1.0
        self._rows = config.vocab_size
        if config.pad_token_id == config.vocab_size - 1:
            # OPUS-MT starts decoding from a zero vector, kept in the row of <pad>: it must stay out of the softmax.
            self._rows -= 1
            model.get_input_embeddings().weight.data[-1] = 0
        for name, parameter in model.named_parameters():
            if "embed_positions" in name or (freeze_embeddings and is_embedding(name)):
                parameter.requires_grad_(False)

    def forward(self, batch: Batch, label_smoothing: float = 0) -> Tensor:
        """The loss, summed over the batch's target tokens."""
        config = self.model.config
        sources, labels = (self._pad(side) for side in zip(*batch, strict=True))
        real = sources != _IGNORED
        encoded = self.model.get_encoder()(
            input_ids=sources.masked_fill(~real, config.pad_token_id), attention_mask=real
        )
        previous = functional.pad(labels[:, :-1], (1, 0), value=config.decoder_start_token_id)
        decoded = self.model.get_decoder()(
            input_ids=previous.masked_fill(previous == _IGNORED, config.pad_token_id),
            encoder_hidden_states=encoded.last_hidden_state,
            encoder_attention_mask=real,
            use_cache=False,
        )
        wanted = labels != _IGNORED
        bias = getattr(self.model, "final_logits_bias", None)
        logits = functional.linear(
            decoded.last_hidden_state[wanted] * self._scale,
            self.model.get_output_embeddings().weight[: self._rows],
            None if bias is None else bias[0, : self._rows],
        )
        return functional.cross_entropy(logits, labels[wanted], reduction="sum", label_smoothing=label_smoothing)

    def _pad(self, lines: tuple[list[int], ...]) -> Tensor:
        padded = pad_sequence([torch.tensor(ids) for ids in lines], batch_first=True, padding_value=_IGNORED)
        return padded.to(self.model.device)


def is_embedding(name: str) -> bool:
    """Whether a parameter is a table with a row for each token or position."""
    return any(part in name for part in ("shared", "embed_", "lm_head", "relative_attention_bias"))


def family_of(checkpoint: Path) -> Family:
    try:
        kind = json.loads((checkpoint / "config.json").read_bytes()).get("model_type")
    except (OSError, ValueError, AttributeError) as error:
        raise ModelError(f"{checkpoint} is not a Transformers checkpoint: {error}") from error
    if kind not in ("marian", "t5"):
        raise ModelError(f"{checkpoint} is not a Transformers checkpoint of Marian or T5, the two that can be trained")
    return "marian" if kind == "marian" else "t5"


def load_model(checkpoint: Path, dropout: float) -> Any:
    setting = {"dropout" if family_of(checkpoint) == "marian" else "dropout_rate": dropout}
    try:
        return AutoModelForSeq2SeqLM.from_pretrained(checkpoint, dtype=torch.float32, **setting)
    except Exception as error:  # each weight format has its own errors
        raise ModelError(f"cannot load {checkpoint}: {error}") from error


def new_model(shape: Shape, vocabulary: int, dropout: float) -> Any:
    """A Marian model in the OPUS-MT layout: `</s>` first, `<pad>` last, one table of embeddings."""
    config = MarianConfig(
        vocab_size=vocabulary,
        d_model=shape.width,
        encoder_layers=shape.encoder_layers,
        decoder_layers=shape.decoder_layers,
        encoder_attention_heads=shape.heads,
        decoder_attention_heads=shape.heads,
        encoder_ffn_dim=shape.feed_forward,
        decoder_ffn_dim=shape.feed_forward,
        activation_function="swish",
        max_position_embeddings=512,
        scale_embedding=True,
        init_std=0.64 * shape.width**-0.5,
        dropout=dropout,
        eos_token_id=0,
        pad_token_id=vocabulary - 1,
        decoder_start_token_id=vocabulary - 1,
    )
    return MarianMTModel(config)
