import json
from concurrent.futures import ProcessPoolExecutor

import pytest

from subtrans.engines import Request, Search, Trial
from subtrans.engines.cache import CachedEngine, DraftStore
from tests.fakes import ScriptedEngine

HOME, NIGHT = Request("I was at home."), Request("Good night.")


def test_only_what_is_new_is_decoded(tmp_path):
    store, engine = DraftStore(tmp_path / "drafts"), ScriptedEngine()
    first = CachedEngine(engine, "a", store).translate([HOME])
    assert CachedEngine(engine, "a", store).translate([NIGHT, HOME])[1:] == first
    assert engine.requests == [HOME, NIGHT]


def test_another_model_or_search_or_a_cleared_store_decodes_again(tmp_path):
    store, engine = DraftStore(tmp_path / "drafts"), ScriptedEngine()
    CachedEngine(engine, "a", store).translate([HOME])
    CachedEngine(engine, "b", store).translate([HOME])
    CachedEngine(engine, "a", store).translate([HOME], Search.WIDE)
    store.clear()
    CachedEngine(engine, "a", store).translate([HOME])
    assert engine.requests == [HOME] * 4


def test_scores_are_kept_by_their_context(tmp_path):
    engine = ScriptedEngine(scores={"x": -1})
    cached = CachedEngine(engine, "a", DraftStore(tmp_path / "drafts"))
    cached.score([Trial(HOME, "x")])
    engine.scores = {"x": -2}
    assert [score.total for score in cached.score([Trial(HOME, "x"), Trial(HOME, "x", (("a", "b"),))])] == [-1, -2]


def test_the_least_recently_used_go_first(tmp_path):
    store = DraftStore(tmp_path / "drafts", max_entries=2)
    store.put({"a": 1, "b": 2})
    store.get(["a"])
    store.put({"c": 3})
    assert store.get(["a", "b", "c"]) == [1, None, 3]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a database" * 100, lambda data: data[:5000], lambda data: data.replace(b"Dobra", b"Kobra")],
    ids=["replaced", "cut", "one letter"],
)
def test_a_damaged_store_is_noticed_and_started_afresh(tmp_path, damage):
    path, engine, said = tmp_path / "drafts", ScriptedEngine(), []
    cached = CachedEngine(engine, "a", DraftStore(path, notify=said.append))
    cached.translate([NIGHT])
    path.write_bytes(damage(path.read_bytes()))
    assert [cached.translate([NIGHT])[0][0].text for _ in range(2)] == ["Dobranoc."] * 2
    assert len(engine.requests) == 2
    assert said == [f"The stored drafts in {path} were damaged, and have been cleared"]


def test_a_store_that_cannot_be_written_is_mentioned_once(tmp_path):
    (tmp_path / "file").touch()
    said = []
    cached = CachedEngine(ScriptedEngine(), "a", DraftStore(tmp_path / "file" / "drafts", notify=said.append))
    assert [cached.translate([NIGHT])[0][0].text for _ in range(2)] == ["Dobranoc."] * 2
    assert len(said) == 1 and "cannot be stored" in said[0]


def test_plain_json_from_the_first_release_is_read(tmp_path, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr("subtrans.engines.cache._packed", json.dumps)
        DraftStore(tmp_path / "drafts").put({"a": ["paid for"]})
    assert DraftStore(tmp_path / "drafts").get(["a"]) == [["paid for"]]


def test_two_processes_lose_nothing(tmp_path):
    store = DraftStore(tmp_path / "drafts")
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(store.put, [{n: n} for n in range(40)]))
    assert store.get(range(40)) == list(range(40))
