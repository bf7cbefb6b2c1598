"""Real runs of tiny models."""

import itertools
import json
import shutil

import pytest
import typer
from typer.testing import CliRunner

from subtrans.cli.train import train as command
from subtrans.engines import load_engine
from subtrans.engines.manifest import read_manifest
from subtrans.engines.protocol import Request
from subtrans.errors import FileError, ModelError, SubtransError
from subtrans.tags import Tags
from subtrans.training.progress import Progress
from subtrans.training.recipe import load_recipe

torch = pytest.importorskip("torch", reason="needs the extra `train`")
transformers = pytest.importorskip("transformers", reason="needs the extra `train`")
train = pytest.importorskip("subtrans.training.run").train

VERBS = {"bought": "Kupiłem", "sold": "Sprzedałem", "saw": "Widziałem", "found": "Znalazłem", "lost": "Zgubiłem"}
THINGS = {"house": "dom", "bike": "rower", "key": "klucz", "table": "stół", "ticket": "bilet", "knife": "nóż"}
TIMES = {"": "", " today": " dziś", " there": " tam", " again": " znowu"}
UNSEEN = ("sold", "key", " today")
SHAPE = "shape: {vocabulary: 300, width: 32, heads: 2, feed_forward: 64, encoder_layers: 1, decoder_layers: 1}"
BRIEF = "epochs: 2, batch_tokens: 400, validate_every: 4"


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


def write_recipe(folder, start=SHAPE, training=BRIEF):
    """Every line is a man's, so a woman's forms can come only from balancing."""
    lines = [
        f"I {verb} a {thing}{time}.\t{VERBS[verb]} {THINGS[thing]}{TIMES[time]}.\n"
        for verb, thing, time in itertools.product(VERBS, THINGS, TIMES)
        if (verb, thing, time) != UNSEEN
    ]
    (folder / "pairs.tsv").write_text("".join(lines), encoding="utf-8")
    recipe = f"language: pl\ndata: pairs.tsv\nvalidation: 0.05\n{start}\ntraining: {{{training}}}"
    (folder / "recipe.yaml").write_text(recipe)
    return folder / "recipe.yaml"


def invoke(*arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    torch.set_num_threads(1)
    folder = tmp_path_factory.mktemp("trained")
    schedule = "epochs: 40, batch_tokens: 1200, learning_rate: 0.01, warmup_steps: 10, dropout: 0, validate_every: 50"
    result = invoke(write_recipe(folder, training=schedule), "-o", folder / "model", "--keep-checkpoint")
    return folder, result


class Killed(Exception):
    pass


class KillAt(Progress):
    def __init__(self, share):
        self.share = share

    def advance(self, done, loss):
        if done > self.share:
            raise Killed


def test_flipping_a_tag_flips_the_output(trained):
    engine = load_engine(str(trained[0] / "model"), "pl")
    found = engine.translate([Request("I sold a key today.", Tags(gender)) for gender in ("female", "male", None)])
    assert [hypotheses[0].text for hypotheses in found] == [
        "Sprzedałam klucz dziś.",
        "Sprzedałem klucz dziś.",
        "Sprzedałem klucz dziś.",
    ]


def test_the_manifest_and_the_summary_describe_the_run(trained):
    folder, result = trained
    manifest = read_manifest(folder / "model")
    assert (manifest.languages, manifest.tags, manifest.context) == (("pl",), {"speaker_gender": ["female", "male"]}, 0)
    assert (manifest.data["sources"], manifest.data["pairs"], manifest.data["held_out"]) == (["pairs.tsv"], 113, 6)
    assert manifest.scores["chrf"] > 90
    assert "speaker_gender followed in 100.0% of 6 lines" in result.stderr
    assert not result.stdout


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, notes):
    recipe = load_recipe(write_recipe(tmp_path))
    train(recipe, tmp_path / "whole")
    with pytest.raises(Killed):
        train(recipe, tmp_path / "resumed", KillAt(0.7))
    assert not (tmp_path / "resumed").exists()
    train(recipe, tmp_path / "resumed", notes)
    assert any(line.startswith("resumed at step") for line in notes.lines)
    assert (tmp_path / "resumed/model.bin").read_bytes() == (tmp_path / "whole/model.bin").read_bytes()
    assert not (tmp_path / "resumed.training").exists()


def test_another_recipe_does_not_take_over_a_stopped_run(tmp_path):
    recipe = load_recipe(write_recipe(tmp_path))
    with pytest.raises(Killed):
        train(recipe, tmp_path / "model", KillAt(0.5))
    other = recipe.model_copy(update={"seed": 2})
    with pytest.raises(FileError, match="--restart"):
        train(other, tmp_path / "model")
    assert train(other, tmp_path / "model", restart=True).data["seed"] == 2


def test_fine_tuning_stops_early_when_nothing_is_gained(trained, tmp_path, notes):
    base = f"base: {trained[0] / 'model.training/checkpoint'}"
    recipe = write_recipe(tmp_path, base, "epochs: 50, learning_rate: 1e-30, validate_every: 1, patience: 2")
    manifest = train(load_recipe(recipe), tmp_path / "model", notes)
    assert (manifest.scores["steps"], manifest.data["base"]) == (3, "checkpoint")
    assert manifest.scores["chrf"] > 90
    assert "stopped early: no gain in 2 validations" in notes.lines


def test_a_multilingual_base_must_offer_the_language(trained, tmp_path):
    shutil.copytree(trained[0] / "model.training/checkpoint", tmp_path / "base")
    vocabulary = json.loads((tmp_path / "base/vocab.json").read_bytes())
    vocabulary[">>ces<<"] = vocabulary.pop("@")
    (tmp_path / "base/vocab.json").write_text(json.dumps(vocabulary))
    with pytest.raises(ModelError, match="does not translate into pl; it offers ces"):
        train(load_recipe(write_recipe(tmp_path, "base: base")), tmp_path / "model")


def test_t5_is_fine_tuned_with_its_task_prefix(trained, tmp_path):
    pieces = trained[0] / "model/source.spm"
    size = len(json.loads((trained[0] / "model.training/checkpoint/vocab.json").read_bytes()))
    config = transformers.T5Config(
        vocab_size=size, d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2, decoder_start_token_id=0
    )
    transformers.T5ForConditionalGeneration(config).save_pretrained(tmp_path / "base")
    shutil.copyfile(pieces, tmp_path / "base/spiece.model")
    manifest = train(load_recipe(write_recipe(tmp_path, "base: base")), tmp_path / "model")
    assert manifest.model_input(Request("Hi.", Tags("female"))) == "translate English to pl: woman| Hi."
    assert read_manifest(tmp_path / "model") == manifest


def test_nothing_is_replaced_unasked(trained, tmp_path):
    recipe = load_recipe(write_recipe(tmp_path))
    with pytest.raises(FileError, match="--overwrite"):
        train(recipe, trained[0] / "model")
    with pytest.raises(FileError, match="holds other files"):
        train(recipe, tmp_path, overwrite=True)
    (tmp_path / "model.training").mkdir()
    (tmp_path / "model.training/notes.txt").write_text("mine")
    with pytest.raises(FileError, match="not from a training run"):
        train(recipe, tmp_path / "model", restart=True)


def test_overwriting_keeps_files_that_are_not_the_model(trained, tmp_path):
    shutil.copytree(trained[0] / "model", tmp_path / "model")
    (tmp_path / "model/README.md").write_text("mine")
    manifest = train(load_recipe(write_recipe(tmp_path)), tmp_path / "model", overwrite=True)
    assert read_manifest(tmp_path / "model") == manifest
    assert (tmp_path / "model/README.md").read_text() == "mine"


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("subtrans.support.extras.find_spec", lambda name: None)
    with pytest.raises(SubtransError, match=r'pip install "\.\[train\]"'):
        invoke(write_recipe(tmp_path), "-o", tmp_path / "model")
