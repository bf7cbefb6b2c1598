"""The YAML file that says what to train, on what, and how."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from subtrans.errors import UsageError
from subtrans.formats.yamlfile import Entry, YamlFile
from subtrans.languages import target_language

Count = Annotated[int, Field(gt=0)]
Share = Annotated[float, Field(ge=0, le=1)]


class Shape(Entry):
    """A Marian model to train from nothing."""

    vocabulary: Annotated[int, Field(ge=300, le=256_000)] = 8000
    width: Annotated[int, Field(gt=0, le=4096, multiple_of=2)] = 256
    heads: Count = 4
    feed_forward: Annotated[int, Field(gt=0, le=16_384)] = 1024
    encoder_layers: Annotated[int, Field(gt=0, le=48)] = 3
    decoder_layers: Annotated[int, Field(gt=0, le=48)] = 2

    @model_validator(mode="after")
    def _heads_divide_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError("`width` must be a multiple of `heads`")
        return self


class Inputs(Entry):
    """What the model is shown."""

    context: Annotated[int, Field(ge=0, le=8)] = 2
    context_dropout: Share = 0.3
    tag_dropout: Share = 0.2
    balance: Annotated[int, Field(ge=0, le=8)] = 1
    swap_names: Share = 0
    asides: Share = 0


class Schedule(Entry):
    """How the weights are learnt."""

    epochs: Annotated[float, Field(gt=0, le=10_000)] = 3
    batch_tokens: Count = 4000
    optimiser: Literal["adamw", "muon"] | None = None
    learning_rate: Annotated[float, Field(gt=0, le=1)] | None = None
    warmup_steps: Annotated[int, Field(ge=0)] = 100
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.1
    label_smoothing: Annotated[float, Field(ge=0, lt=1)] = 0.1
    freeze_embeddings: bool = False
    validate_every: Count = 500
    patience: Count = 5
    average: Count = 3


class Recipe(Entry):
    """docs/training.md describes every key."""

    language: str
    data: Annotated[tuple[Path, ...], Field(min_length=1)]
    base: str | None = None
    revision: str | None = None
    shape: Shape | None = None
    validation: Annotated[float, Field(gt=0, le=0.5)] = 0.02
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 1
    inputs: Inputs = Inputs()
    training: Schedule = Schedule()

    @field_validator("language")
    @classmethod
    def _code(cls, language: str) -> str:
        try:
            return target_language(language)
        except UsageError as error:
            raise ValueError(error) from error

    @field_validator("data", mode="before")
    @classmethod
    def _one_or_many(cls, data: object) -> object:
        return [data] if isinstance(data, str) else data

    @model_validator(mode="after")
    def _one_start(self) -> Self:
        if (self.base is None) == (self.shape is None):
            raise ValueError("give either `base`, a model to fine-tune, or `shape`, to start from nothing")
        return self


def load_recipe(path: Path) -> Recipe:
    """A recipe whose paths count from its own folder."""
    recipe = YamlFile.read(path).validate(Recipe)
    changes: dict[str, Any] = {"data": tuple(path.parent / source for source in recipe.data)}
    if recipe.base and (path.parent / recipe.base).is_dir():
        changes["base"] = str((path.parent / recipe.base).resolve())
    return recipe.model_copy(update=changes)
