"""Where training starts: a stock checkpoint, or a new model with a vocabulary learnt from the data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from subtrans.engines.catalogue import Entry
from subtrans.engines.codec import check_offered
from subtrans.engines.codes import T5_NAMES, spellings
from subtrans.engines.hub import download
from subtrans.engines.loading import identify
from subtrans.engines.manifest import Family
from subtrans.support.files import file_errors
from subtrans.training.network import family_of, load_model, new_model
from subtrans.training.pairs import Pair
from subtrans.training.progress import Progress
from subtrans.training.recipe import Recipe
from subtrans.training.vocabulary import Vocabulary, learn_vocabulary


@dataclass(frozen=True, slots=True)
class Base:
    model: Any
    family: Family
    vocabulary: Vocabulary
    prefix: str = ""
    """T5's task."""
    start: tuple[str, ...] = ()
    """A multilingual Marian model's language token."""


def open_base(recipe: Recipe, pairs: Sequence[Pair], work: Path, progress: Progress) -> Base:
    """What is downloaded or learnt is kept in `work`, for a run that is resumed."""
    dropout = recipe.training.dropout
    if recipe.shape:
        texts = (text for pair in pairs for text in (pair.source, pair.target))
        folder = _once(work / "vocabulary", partial(learn_vocabulary, texts, recipe.shape.vocabulary))
        vocabulary = Vocabulary(folder, "marian")
        return Base(new_model(recipe.shape, len(vocabulary.ids), dropout), "marian", vocabulary)
    source = identify(str(recipe.base))
    if isinstance(source, Entry):
        entry = replace(source, revision=recipe.revision or source.revision)
        source = _once(work / "base", lambda folder: download(entry, folder, progress.note))
    family = family_of(source)
    vocabulary = Vocabulary(source, family)
    model = load_model(source, dropout)
    if family == "t5":
        task = f"translate English to {T5_NAMES.get(recipe.language, recipe.language)}: "
        return Base(model, family, vocabulary, prefix=task)
    return Base(model, family, vocabulary, start=_language_token(vocabulary, recipe))


def _language_token(vocabulary: Vocabulary, recipe: Recipe) -> tuple[str, ...]:
    tokens = {token[2:-2].lower(): token for token in vocabulary.ids if token[:2] == ">>" and token[-2:] == "<<"}
    check_offered(str(recipe.base), recipe.language, list(tokens))
    return next(((tokens[code],) for code in spellings(recipe.language) if code in tokens), ())


def _once(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Fills a folder unless it exists. It is filled under another name, so it never exists half done."""
    if not folder.exists():
        with file_errors("write", folder):
            fill(unfinished := folder.with_suffix(".part"))
            unfinished.rename(folder)
    return folder
