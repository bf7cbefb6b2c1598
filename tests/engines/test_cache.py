from concurrent.futures import ProcessPoolExecutor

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


def test_a_damaged_store_costs_only_time(tmp_path):
    (tmp_path / "drafts").write_bytes(b"not a database" * 100)
    cached = CachedEngine(ScriptedEngine(), "a", DraftStore(tmp_path / "drafts"))
    assert cached.translate([NIGHT])[0][0].text == "Dobranoc."


def test_two_processes_lose_nothing(tmp_path):
    store = DraftStore(tmp_path / "drafts")
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(store.put, [{n: n} for n in range(40)]))
    assert store.get(range(40)) == list(range(40))
