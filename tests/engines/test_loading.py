import subprocess
import sys

import pytest

from subtrans.engines import Request, Trial, catalogue, load_engine, store
from subtrans.engines.checksums import RECORD, record_checksums
from subtrans.errors import ModelError, SubtransError
from tests.engines import lookalikes

TRIAL = Trial(Request("I was at home."), "Byłam w domu.")
TAGS = {
    "opus-mt-en-zlw": (">>ces<<", ">>pol<<"),
    "opus-mt-tc-big-en-pt": (">>por<<", ">>pob<<"),
    "opus-mt-en-ROMANCE": (">>pt<<", ">>fr<<", ">>pt_br<<"),
    "BiDi-eng-pol": (">>eng<<", ">>pol<<"),
}
DEFAULT, SUBSTITUTE = catalogue.recommended("pl")


def publish(hub, entry, tmp_path, **options):
    folder = tmp_path / entry.name
    if "quickmt" in entry.repo:
        lookalikes.quickmt(folder)
    else:
        lookalikes.marian(folder, "bidi" if "BiDi" in entry.repo else "opus", TAGS.get(entry.name, ()))
    hub.publish(entry.repo, folder, entry.revision, **options)


@pytest.mark.parametrize("entry", [*catalogue.RECOMMENDED, catalogue.find("bidi-eng-pol")], ids=lambda e: e.name)
def test_each_model_loads_at_its_revision_and_with_its_tag(hub, tmp_path, entry):
    publish(hub, entry, tmp_path)
    engine = load_engine(entry.name, entry.languages[0])
    assert engine.name == entry.repo
    assert engine.score([TRIAL])[0].total < 0
    assert engine._codec.opening == TAGS.get(entry.name, ())[-1:]


def test_a_cached_default_needs_no_network(hub, tmp_path):
    publish(hub, DEFAULT, tmp_path)
    messages = []
    first = load_engine(None, "pl", notify=messages.append)
    hub.requests.clear()
    assert load_engine(None, "pl", notify=messages.append).fingerprint == first.fingerprint
    assert hub.requests == []
    assert messages == [f"Downloading {DEFAULT.repo}"]


def test_only_data_that_is_needed_is_downloaded(hub, tmp_path):
    extra = dict.fromkeys(["eole-model/config.json", "modeling.py", "pytorch_model.bin", "tf_model.h5"], b"x")
    publish(hub, SUBSTITUTE, tmp_path, extra=extra)
    load_engine(SUBSTITUTE.repo, "pl")
    assert "model.safetensors" in hub.downloads()
    assert not set(extra) & set(hub.downloads())


def test_a_refused_default_gives_way_to_the_next(hub, tmp_path):
    publish(hub, SUBSTITUTE, tmp_path)
    messages = []
    assert load_engine(None, "pl", notify=messages.append).name == SUBSTITUTE.repo
    assert f"Using {SUBSTITUTE.repo} instead" in messages[-1]
    assert "403" in messages[-1]


def test_with_no_model_to_be_had_the_error_gives_cause_and_command(hub):
    with pytest.raises(ModelError, match=r"403.*subtrans models fetch fr.*--model google-t5/t5-small"):
        load_engine(None, "fr")
    assert not any("t5" in path for _, path in hub.requests)


def test_a_hub_that_is_down_is_an_error_in_words(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelError, match="connection to the hub failed"):
        load_engine("someone/model", "pl")


def test_a_broken_download_leaves_no_model_and_is_taken_up_again(hub, tmp_path):
    publish(hub, DEFAULT, tmp_path)
    hub.withheld.add("model.bin")
    with pytest.raises(ModelError, match="cannot download"):
        load_engine(DEFAULT.name, "pl")
    assert store.stored() == []
    hub.withheld.clear()
    load_engine(DEFAULT.name, "pl")
    assert hub.downloads().count("config.json") == 1


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-99], lambda data: data[:-99] + bytes(99)], ids=["cut", "zeroed"]
)
def test_a_damaged_model_in_the_cache_is_fetched_again(hub, tmp_path, damage):
    publish(hub, DEFAULT, tmp_path)
    whole, said = load_engine(None, "pl").fingerprint, []
    weights = store.stored()[0].folder / "model.bin"
    weights.write_bytes(damage(weights.read_bytes()))
    assert load_engine(None, "pl", notify=said.append).fingerprint == whole
    assert said[0] == f"{weights} is damaged, so the model is fetched again"


def test_a_cached_model_without_checksums_is_kept_only_if_it_works(hub, tmp_path):
    publish(hub, DEFAULT, tmp_path)
    load_engine(None, "pl")
    folder = store.stored()[0].folder
    for size, downloads in (None, 1), (1000, 2):
        (folder / RECORD).unlink()
        (folder / "model.bin").write_bytes((folder / "model.bin").read_bytes()[:size])
        load_engine(None, "pl")
        assert hub.downloads().count("model.bin") == downloads


def test_a_folder_with_checksums_is_refused_once_it_is_damaged(tmp_path):
    folder = lookalikes.quickmt(tmp_path / "model")
    record_checksums(folder, only="model.bin")
    (folder / "model.bin").write_bytes((folder / "model.bin").read_bytes().replace(b"\x3e", b"\x3f", 1))
    with pytest.raises(ModelError, match=r"model\.bin is damaged"):
        load_engine(str(folder), "pl")


@pytest.mark.parametrize(
    ("kind", "weights", "message"),
    [
        ("marian", "pytorch_model.bin", "needs torch"),
        ("m2m_100", "model.safetensors", "needs torch and transformers"),
        ("bert", "model.safetensors", "its type is 'bert'"),
    ],
)
def test_weights_that_would_be_of_no_use_are_not_downloaded(hub, tmp_path, monkeypatch, kind, weights, message):
    monkeypatch.setattr("subtrans.engines.conversion.find_spec", lambda module: None)
    (folder := tmp_path / "model").mkdir()
    hub.publish("someone/model", folder, extra={"config.json": b'{"model_type": "%s"}' % kind.encode(), weights: b"x"})
    with pytest.raises(ModelError, match=message):
        load_engine("someone/model", "nl")
    assert hub.downloads() == ["config.json"]


def test_sentencepiece_is_never_given_a_path(tmp_path, monkeypatch):
    """On Windows it cannot open this one."""
    folder = lookalikes.quickmt(tmp_path / "Łucja e João")
    monkeypatch.setattr("sentencepiece.SentencePieceProcessor.LoadFromFile", None)
    assert load_engine(str(folder), "pl").score([TRIAL])[0].total < 0


def test_two_runs_that_start_together_download_once(hub, tmp_path):
    publish(hub, DEFAULT, tmp_path)
    command = [sys.executable, "-c", "from subtrans.engines import load_engine; load_engine(None, 'pl')"]
    runs = [subprocess.Popen(command) for _ in range(2)]
    assert [run.wait() for run in runs] == [0, 0]
    assert hub.downloads().count("model.bin") == 1


def test_a_changed_folder_is_converted_again(hub, tmp_path):
    folder = lookalikes.marian(tmp_path / "mine")
    before = load_engine(str(folder), "pl").fingerprint
    (lookalikes.marian(tmp_path / "other", seed=1) / "model.safetensors").replace(folder / "model.safetensors")
    assert load_engine(str(folder), "pl").fingerprint != before
    assert [model.name for model in store.stored()] == ["local/mine"]


@pytest.mark.parametrize("joint", [False, True])
def test_the_source_ends_once(tmp_path, joint):
    engine = load_engine(str(lookalikes.quickmt(tmp_path / "model", joint)), "pl")
    assert engine._codec.framed(["▁I"]) == (["▁I"] if joint else ["▁I", "</s>"])


def test_a_language_that_the_model_lacks_is_refused(hub, tmp_path):
    with pytest.raises(ModelError, match="does not translate into pl; it offers de, fr, ro"):
        load_engine("google-t5/t5-small", "pl")
    assert hub.requests == []
    with pytest.raises(ModelError, match="into fr; it offers pl"):
        load_engine(str(lookalikes.marian(tmp_path / "plain")), "fr")
    with pytest.raises(ModelError, match="into fr; it offers ces, pol"):
        load_engine(str(lookalikes.marian(tmp_path / "tagged", tags=TAGS["opus-mt-en-zlw"])), "fr")


def test_a_catalogue_model_offers_every_language_that_it_has_a_tag_for(hub, tmp_path):
    publish(hub, SUBSTITUTE, tmp_path)
    assert load_engine(SUBSTITUTE.name, "cs")._codec.opening == (">>ces<<",)


@pytest.mark.parametrize(
    ("model", "language", "message"),
    [
        ("quickmt-en-p", "pl", "did you mean quickmt-en-pl"),
        ("./nowhere/model", "pl", "no model or folder"),
        ("x" * 5000, "pl", "no model or folder"),
        ("", "pl", "is not a model"),
        (None, "sv", "sv has no default model.*--model firefox"),
    ],
    ids=["typo", "path", "long", "empty", "no default"],
)
def test_unknown_models(hub, model, language, message):
    with pytest.raises(ModelError, match=message):
        load_engine(model, language)


@pytest.mark.parametrize("content", [None, b"", b"[1]", b'{"a": 1}'])
@pytest.mark.parametrize("layout", ["marian", "quickmt"])
def test_any_damaged_file_is_an_error_in_words(tmp_path, layout, content):
    folder = getattr(lookalikes, layout)(tmp_path / "model")
    needed = [file for file in folder.iterdir() if file.name != "tokenizer_config.json"]
    for file in needed:
        if (layout, file.name, content) == ("quickmt", "config.json", b'{"a": 1}'):
            continue  # every setting has a default
        whole = file.read_bytes()
        file.unlink() if content is None else file.write_bytes(content)
        with pytest.raises(SubtransError):
            load_engine(str(folder), "pl")
        file.write_bytes(whole)


def test_importing_and_running_stay_light(tmp_path):
    folder = lookalikes.quickmt(tmp_path / "model")
    script = f"""
import sys, subtrans.engines, subtrans.engines.guards
assert not {{"ctranslate2", "numpy", "huggingface_hub"}} & set(sys.modules)
subtrans.engines.load_engine({str(folder)!r}, "pl")
assert not {{"torch", "transformers", "huggingface_hub"}} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
