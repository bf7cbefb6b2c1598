import json
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.engines.manifest import MANIFEST, TAG_WORDS, Manifest, read_manifest
from subtrans.engines.protocol import Request, Setting
from subtrans.errors import ModelError
from subtrans.tags import Tags

EVERY_TAG = {name: list(words) for name, words in TAG_WORDS.items()}
FULL = Manifest("marian", ("pl",), EVERY_TAG, context=2, about=True, data={"pairs": 3}, scores={"chrf": 1.5})


def test_input_is_tags_then_scene_then_context_then_sentence():
    request = Request("Ready?", Tags("female", formality="formal"), ("One.", "Two.", "Three."), Setting(about="A shop"))
    assert FULL.model_input(request) == "woman| formal| A shop || Two. | Three. | Ready?"


def test_a_bare_request_is_the_stock_input():
    manifest = Manifest("t5", ("de",), EVERY_TAG, context=2, prefix="translate English to German: ")
    assert manifest.model_input(Request("Ready?")) == "translate English to German: Ready?"


def test_a_model_is_shown_only_what_it_has_learnt():
    manifest = Manifest("marian", ("pl",), {"formality": ["formal"], "addressee_number": ["singular"]})
    request = Request("Ready?", Tags("male", None, "plural", "formal"), ("Hello.",), Setting(about="A shop"))
    assert manifest.model_input(request) == "formal| Ready?"


def test_every_tag_has_a_word_of_its_own():
    words = [word for values in TAG_WORDS.values() for word in values.values()]
    assert len(set(words)) == len(words)


@given(st.text(st.sampled_from([*"woman |\n", "\N{FULLWIDTH VERTICAL LINE}"])))
def test_text_cannot_pose_as_a_tag_or_a_separator(text):
    built = FULL.model_input(Request(text, context=(text,), scene=Setting(about=f"x{text}")))
    assert [word for word in unicodedata.normalize("NFKC", built).split() if "|" in word] == ["||", "|"]


def test_long_context_is_cut_and_the_sentence_is_not():
    built = FULL.model_input(Request("b" * 900, context=("a" * 100_000,) * 2, scene=Setting(about="c" * 100_000)))
    assert built.endswith(" " + "b" * 900)
    assert len(built) < 1500


def test_round_trip(tmp_path):
    FULL.write(tmp_path)
    assert read_manifest(tmp_path) == FULL


def test_a_stock_model_has_none(tmp_path):
    assert read_manifest(tmp_path) is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format 2.*upgrade"),
        ({"format": "1"}, "damaged"),
        ({"family": "gpt"}, "damaged: `family`"),
        ({"languages": []}, "damaged: `languages`"),
        ({"context": -1}, "damaged: `context`"),
        ({"tags": {"formality": "formal"}}, "damaged: `tags`"),
    ],
)
def test_a_newer_or_wrong_manifest_is_an_error(tmp_path, change, message):
    FULL.write(tmp_path)
    path = tmp_path / MANIFEST
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ModelError, match=message):
        read_manifest(tmp_path)


@pytest.mark.parametrize("content", [b"", b'{"format": 1', b"[]", b"\xff\xfe\xfd", b"[" * 100_000], ids=range(5))
def test_a_damaged_file_is_an_error(tmp_path, content):
    (tmp_path / MANIFEST).write_bytes(content)
    with pytest.raises(ModelError, match="damaged"):
        read_manifest(tmp_path)


def test_it_imports_nothing_heavy():
    code = "import sys, subtrans.engines.manifest; print({'torch', 'pydantic', 'ctranslate2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
