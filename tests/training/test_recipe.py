from pathlib import Path

import pytest

from subtrans.errors import SubtransError
from subtrans.training.recipe import load_recipe

MODELS = Path(__file__).parents[2] / "models"
VALID = "language: Polish\ndata: pairs.tsv\nbase: org/model\n"


def load(folder, text):
    (folder / "recipe.yaml").write_text(text)
    return load_recipe(folder / "recipe.yaml")


@pytest.mark.parametrize("path", sorted(MODELS.glob("*.yaml")), ids=lambda path: path.name)
def test_the_recipes_in_models_are_valid(path):
    assert load_recipe(path).language in ("pl", "de")


def test_paths_count_from_the_recipe(tmp_path):
    recipe = load(tmp_path, VALID + "training: {learning_rate: 3e-4}")
    assert (recipe.language, recipe.data, recipe.base) == ("pl", (tmp_path / "pairs.tsv",), "org/model")
    assert recipe.training.learning_rate == 0.0003
    (tmp_path / "org/model").mkdir(parents=True)
    assert load(tmp_path, VALID).base == str(tmp_path / "org/model")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VALID + "training:\n  epocs: 2", r"recipe.yaml:5: unknown key 'epocs'; did you mean 'epochs'"),
        (VALID + "training: {epochs: 0}", "'epochs' is wrong"),
        (VALID + "training: {epochs: nan}", "'epochs' is wrong"),
        (VALID + "inputs: {tag_dropout: 2}", "'tag_dropout' is wrong"),
        (VALID + "shape: {width: 64}", "either `base`"),
        ("language: pl\ndata: a.tsv", "either `base`"),
        ("language: pl\ndata: a.tsv\nshape: {width: 10, heads: 4}", "multiple of `heads`"),
        (VALID.replace("Polish", "Polsh"), "did you mean pl"),
        ("", "'language' is missing"),
        ("language: [", "not valid YAML"),
    ],
)
def test_a_wrong_recipe_names_its_fault(tmp_path, text, message):
    with pytest.raises(SubtransError, match=message):
        load(tmp_path, text)
