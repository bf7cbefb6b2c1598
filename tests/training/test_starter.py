import pytest

from subtrans.engines import load_engine
from subtrans.engines.manifest import STARTER
from subtrans.engines.protocol import Request
from subtrans.tags import Tags


@pytest.fixture(scope="module")
def starter():
    return load_engine("starter", "pl")


@pytest.mark.parametrize(
    ("text", "tags", "words"),
    [
        ("I bought a red car for my brother.", Tags("female"), "Kupiłam"),
        ("I bought a red car for my brother.", Tags("male"), "Kupiłem"),
        ("Where were you on Monday?", Tags("male", "female", "singular", "informal"), "byłaś"),
        ("Where were you on Monday?", Tags("female", "male", "plural", "informal"), "byliście"),
        ("Do you have a small dog?", Tags("male", "female", "singular", "formal"), "pani"),
        ("Where is Henrik?", Tags(), "Henrik"),
    ],
)
def test_it_follows_tags_and_copies_names_by_itself(starter, text, tags, words):
    [[best, *_]] = starter.translate([Request(text, tags)])
    assert words in best.text


def test_it_is_small_enough_to_ship():
    assert sum(file.stat().st_size for file in STARTER.iterdir()) < 15_000_000
