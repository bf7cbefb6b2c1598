"""From a recipe to a model's folder."""

import hashlib
import random
from dataclasses import replace
from pathlib import Path

import torch
from accelerate import Accelerator
from transformers.utils import logging

from subtrans.engines.manifest import Manifest
from subtrans.errors import FileError
from subtrans.grammar import Grammar, load_grammar
from subtrans.training.asides import Asides
from subtrans.training.base import Base, open_base
from subtrans.training.batches import Batch, make_batches
from subtrans.training.corpus import Corpus, load_corpus
from subtrans.training.export import check_output, export
from subtrans.training.loop import Trainer
from subtrans.training.names import NameSwapper
from subtrans.training.network import Network
from subtrans.training.progress import Progress
from subtrans.training.recipe import Recipe
from subtrans.training.sampling import Sampler, full_request
from subtrans.training.tagging import Example, learnt_tags, tag
from subtrans.training.workspace import Workspace


def train(
    recipe: Recipe,
    output: Path,
    progress: Progress | None = None,
    *,
    overwrite: bool = False,
    restart: bool = False,
    keep_checkpoint: bool = False,
) -> Manifest | None:
    """Train a model, or go on with an interrupted run, and write it to `output`.

    Under `accelerate launch`, the main process returns the manifest and the others `None`.
    """
    output = output.resolve()
    check_output(output, overwrite)
    logging.disable_progress_bar()
    accelerator = Accelerator(mixed_precision="bf16" if _has_bfloat16() else "no")
    progress = progress if progress and accelerator.is_main_process else Progress()
    corpus = load_corpus(recipe, progress)
    progress.note(
        f"{len(corpus.training):,} pairs to train on, {len(corpus.validation):,} held out, {corpus.dropped:,} dropped"
    )
    workspace = Workspace(output)
    if accelerator.is_main_process:
        workspace.claim(_fingerprint(recipe, corpus), restart)
    torch.manual_seed(recipe.seed)
    with accelerator.main_process_first():
        base = open_base(recipe, corpus.training, workspace.folder, progress)

    grammar = load_grammar(recipe.language)
    sampler = _sampler(recipe, corpus, base, grammar)
    progress.note("{tagged:,} pairs have tags; {rewritten:,} rewritten variants".format(**sampler.manifest.data))
    held_out = [tag(pair, grammar) for pair in corpus.validation]
    lines = [(sampler.manifest.model_input(full_request(example)), example.pair.target) for example in held_out]

    def batch(lines: list[tuple[str, str]], rng: random.Random) -> list[Batch]:
        batches = make_batches(base.vocabulary.encode(lines, base.start), recipe.training.batch_tokens, rng)
        if not batches:
            raise FileError("every pair to train on, or to validate with, is too long for the model")
        return batches

    def batches_of_epoch(epoch: int) -> list[Batch]:
        rng = random.Random(f"{recipe.seed} {epoch}")
        return batch(list(sampler.epoch(rng)), rng)

    network = Network(base.model, recipe.training.freeze_embeddings)
    trainer = Trainer(network, recipe, batch(lines, random.Random(0)), accelerator, workspace, progress)
    manifest = replace(sampler.manifest, scores=trainer.fit(batches_of_epoch))
    accelerator.end_training()
    if not accelerator.is_main_process:
        return None
    manifest = export(base, manifest, held_out, grammar, workspace.folder, output)
    if not keep_checkpoint:
        workspace.remove()
    return manifest


def _sampler(recipe: Recipe, corpus: Corpus, base: Base, grammar: Grammar | None) -> Sampler:
    rng = random.Random(recipe.seed) if recipe.inputs.balance else None
    examples = [tag(pair, grammar, rng) for pair in corpus.training]
    manifest = Manifest(
        family=base.family,
        languages=(recipe.language,),
        tags=learnt_tags(examples),
        context=max(len(pair.context) for pair in corpus.training),
        about=any(pair.about for pair in corpus.training),
        prefix=base.prefix,
        data=_describe_data(recipe, corpus, examples),
    )
    if not (recipe.inputs.swap_names or recipe.inputs.asides):
        return Sampler(examples, manifest, recipe.inputs)
    names = NameSwapper(corpus.training, grammar)
    return Sampler(examples, manifest, recipe.inputs, names, Asides(corpus.training, grammar, names))


def _describe_data(recipe: Recipe, corpus: Corpus, examples: list[Example]) -> dict[str, object]:
    """Names without their folders: the model may be given to others."""
    base = recipe.base and (Path(recipe.base).name if Path(recipe.base).is_absolute() else recipe.base)
    return {
        "base": base,
        "sources": [source.resolve().name for source in recipe.data],
        "pairs": len(corpus.training),
        "held_out": len(corpus.validation),
        "dropped": corpus.dropped,
        "tagged": sum(bool(example.original.tags.known()) for example in examples),
        "rewritten": sum(len(example.variants) for example in examples),
        "seed": recipe.seed,
    }


def _fingerprint(recipe: Recipe, corpus: Corpus) -> str:
    digest = hashlib.sha256(recipe.model_dump_json(exclude={"data"}).encode())
    for pair in corpus.training + corpus.validation:
        digest.update(ascii(pair).encode())
    return digest.hexdigest()


def _has_bfloat16() -> bool:
    return torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)
