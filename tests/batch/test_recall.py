"""`--update` remembers how an output was made, wherever its folder goes, and trusts no record too far."""

import json
import os
import shutil
from pathlib import Path

import pytest

from subtrans import Options, Translator
from subtrans.engines.settings import EngineSettings
from subtrans.support.files import cache_dir, digest
from subtrans.support.ledger import NAME
from tests.batch.project import HER, HOME, NIGHT, RAIN, WHERE, edit, texts, translate
from tests.batch.test_series import GATE, LOST, SAW
from tests.fakes import ScriptedEngine, srt, write

FEMININE, MASCULINE = ["Byłam w domu.", "Gdzie byłaś?", "Dobranoc."], ["Byłem w domu.", "Gdzie byłeś?", "Dobranoc."]


@pytest.fixture(autouse=True)
def opened(cli, monkeypatch):
    """The settings of each engine that is opened."""
    write(Path("film.srt"), srt(HOME, WHERE, NIGHT))
    write(Path("cast.yaml"), HER)
    settings = []
    monkeypatch.setattr(EngineSettings, "open", lambda self, *_, **__: settings.append(self) or ScriptedEngine())
    return settings


def forge(**recipe):
    *others, last = Path(NAME).read_text().splitlines()
    record = json.loads(last)
    record["recipe"] |= recipe
    write(Path(NAME), "\n".join(['{"id": "forged"}', *others[1:], json.dumps(record)]) + "\n")


@pytest.mark.parametrize(
    "options",
    [
        "--speaker-meta cast.yaml",
        "--hint film.fr.srt",
        "--formality formal",
        "--max-chars 9",
        "--keep-lyrics",
        "--bilingual",
    ],
)
def test_an_option_is_remembered_after_a_move_and_can_be_forgotten(cli, options, monkeypatch, tmp_path):
    write(Path("film.srt"), srt(HOME, WHERE, f"♪ {RAIN} ♪"))
    write(Path("film.fr.srt"), srt("Je suis restée à la maison.", "Où étais-tu ?", "♪ Il pleut. ♪"))
    plain = translate(cli, "-o", "-").out
    translate(cli, *options.split())
    made = Path("film.pl.srt").read_text("utf-8")
    monkeypatch.chdir(shutil.move(Path.cwd(), tmp_path / "moved"))
    monkeypatch.setenv("SUBTRANS_CACHE", str(tmp_path / "another"))
    assert f"as before: {options}\n" in translate(cli, "--update").err
    assert Path("film.pl.srt").read_text("utf-8") == made != plain
    for again in (["--forget", options.split()[0][2:]], []):
        translate(cli, "--update", *again)
        assert Path("film.pl.srt").read_text("utf-8") == plain


def test_an_option_given_anew_overrides_even_with_its_default(cli, opened):
    others = "--max-lines 3 --max-cps 20 --context 0 --encoding cp1252 --fps 25"
    translate(cli, "--bilingual", "--max-chars", "9", "--model", "firefox", "--beam", "4", *others.split())
    run = translate(cli, "--update", "--no-bilingual", "--max-chars", "42")
    assert (texts(), opened[-1].model, opened[-1].beam) == (MASCULINE, "firefox", 4)
    assert all(word in run.err for word in others.split())


def test_each_file_of_a_folder_has_its_own_options(cli):
    write(Path("other.srt"), srt(HOME))
    translate(cli, "--speaker-meta", "cast.yaml")
    translate(cli, "--bilingual", source="other.srt")
    assert "out of date" not in translate(cli, source=".").err
    translate(cli, "--update", source=".")
    assert (texts(), texts("other.pl.srt")) == (FEMININE, [f"Byłem w domu.\n{HOME}"])


@pytest.mark.parametrize("moved", ["show", "show/disc"])
def test_a_cast_outside_the_folder_is_found_whether_or_not_it_moves_along(cli, moved):
    write(Path("show/disc/film.srt"), srt(HOME, WHERE))
    translate(cli, "--speaker-meta", write(Path("show/her.yaml"), HER), source="show/disc/film.srt")
    Path("far").mkdir()
    (source,) = Path(shutil.move(moved, "far")).rglob("film.srt")
    translate(cli, "--update", source=write(source, srt(RAIN, HOME, WHERE)))
    assert texts(source.with_name("film.pl.srt")) == ["Pada deszcz.", *FEMININE[:2]]


@pytest.mark.parametrize("name", ["cast.yaml", "film.meta.yaml"])
def test_a_cast_that_has_gone_is_an_error(cli, name):
    Path("cast.yaml").rename(name)
    translate(cli, *["--speaker-meta", name] * (name == "cast.yaml"))
    Path(name).unlink()
    assert name in translate(cli, "--update", status=1).err
    assert texts() == FEMININE
    translate(cli, "--update", "--forget", "speaker-meta")
    assert texts() == MASCULINE


def test_a_model_in_a_folder_is_found_from_anywhere(cli, opened, monkeypatch):
    Path("tuned").mkdir()
    translate(cli, "--model", "tuned")
    monkeypatch.chdir("..")
    translate(cli, "--update", source="work/film.srt")
    assert Path(opened[-1].model).samefile("work/tuned")


def test_a_remembered_encoding_does_not_garble_a_source_that_is_now_utf8(cli):
    translate(cli, "--encoding", "cp1252")
    write(Path("film.srt"), srt(HOME, WHERE, NIGHT, "Zoë’s café."))
    translate(cli, "--update")
    assert texts()[-1] == "Zoë’s café."


def test_a_server_is_used_only_when_it_is_named_again(cli, opened, monkeypatch):
    monkeypatch.setenv("SUBTRANS_API_KEY", "a-secret")
    server = ["--server", "http://127.0.0.1:9/v1"]
    translate(cli, *server, "--model", "chatty")
    assert not any(word in Path(NAME).read_text() for word in ("127.0.0.1", "a-secret"))
    assert "give --server again" in translate(cli, "--update", status=1).err
    translate(cli, "--update", *server)
    translate(cli, "--update", "--forget", "model")
    assert [(each.model, bool(each.server)) for each in opened] == [("chatty", True)] * 2 + [(None, False)]


@pytest.mark.parametrize(
    "recipe",
    [
        {"model": "stranger/model"},
        {"hints": [[os.devnull]]},
        {"speaker_meta": ["a\0b"]},
        {"speaker_meta": []},
        {"max_chars": -1},
        {"beam": 10**9},
        {"encoding": "\0"},
        {"fps": "fast"},
    ],
    ids=str,
)
def test_a_forged_record_gives_an_error_and_can_be_replaced(cli, opened, recipe):
    translate(cli)
    forge(**recipe)
    translate(cli, "--update", status=1)
    assert (len(opened), texts()) == (1, MASCULINE)
    translate(cli, "--overwrite")
    translate(cli, "--update")


def test_an_episode_that_is_updated_alone_keeps_its_series(cli, monkeypatch):
    monkeypatch.setattr(EngineSettings, "open", lambda *_, **__: ScriptedEngine(GATE, {}))
    write(Path("show/e1.srt"), srt(SAW))
    write(Path("show/e2.srt"), srt(LOST))
    for arguments in (["show"], ["show/e2.srt", "--update"]):
        assert "one of 2 episodes of a series" in cli("translate", *arguments, "--tgt", "de").err
        assert texts("show/e2.de.srt") == ["Wir verloren das Eisentor."]


def test_what_the_api_saves_can_be_updated(cli):
    translator = Translator("pl", "starter", options=Options(bilingual=True))
    translator.translate_file("film.srt", speaker_meta="cast.yaml").save()
    edit("Dobranoc.", "Śpij.")
    write(Path("cast.yaml"), HER.replace("addressee_gender: female", "addressee_gender: male"))
    translate(cli, "--update")
    assert texts() == [f"Byłam w domu.\n{HOME}", f"Gdzie byłeś?\n{WHERE}", f"Śpij.\n{NIGHT}"]


def test_a_stored_record_of_format_2_opens(cli):
    shutil.copy(Path(__file__).with_name("format-2.jsonl"), NAME)
    write(Path("film.pl.srt"), srt(*FEMININE[:2], "Śpij."))
    write(Path("film.srt"), srt(RAIN, HOME, WHERE, NIGHT))
    write(Path("cast.yaml"), HER.replace("addressee_gender: female", "addressee_gender: male"))
    translate(cli, "--update")
    assert texts() == ["Pada deszcz.", "Byłam w domu.", "Gdzie byłeś?", "Śpij."]


def released(inputs, digests, *cues):
    """An output and its record, as release 0.1.0 wrote them."""
    write(Path("film.srt"), srt(f"<i>{HOME}</i>", WHERE, NIGHT))
    output = write(Path("film.pl.srt"), srt(*cues))
    path = cache_dir() / "outputs" / f"{digest(bytes(output.resolve()), size=16)}.json"
    write(path, json.dumps({"inputs": inputs, "times": "f7dd857506451525", "texts": digests.split()}))
    os.utime(path, (later := path.stat().st_mtime + 5, later))
    return path


@pytest.fixture
def with_cast():
    digests = "450ea4cabbc14cfb c0d674250482f53d 52ff2b9e43ece411"
    return released("f6c0d8ea3d61c91f", digests, "<i>Byłam w domu.</i>", "Gdzie byłaś?", "Śpij.")


@pytest.mark.parametrize("shift", [",000", ",040"])
def test_a_record_of_format_1_works_and_is_brought_into_the_folder(cli, with_cast, shift):
    assert "film.pl.srt exists" in translate(cli, "--speaker-meta", "cast.yaml", source=".").err
    write(Path("cast.yaml"), HER.replace("female", "male"))
    edit(",000", shift, "film.srt")
    translate(cli, "--update", "--speaker-meta", "cast.yaml")
    assert Path("film.pl.srt").read_text("utf-8") == srt("<i>Byłem w domu.</i>", MASCULINE[1], "Śpij.").replace(
        ",000", shift
    )
    with_cast.unlink()
    write(Path("cast.yaml"), HER)
    translate(cli, "--update")
    assert texts() == [*FEMININE[:2], "Śpij."]


def test_a_record_of_format_1_is_not_updated_without_its_cast(cli, with_cast):
    assert "give the same options once more" in translate(cli, "--update", status=1).err
    assert texts()[:2] == FEMININE[:2]


def test_a_bilingual_output_of_format_1_stays_bilingual(cli):
    cues = f"<i>Byłem w domu.</i>\n<i>{HOME}</i>", f"Gdzie byłeś?\n{WHERE}", f"Dobranoc.\n{NIGHT}"
    released("b86737973fafae07", "b9946c955fb16e55 1756ba9636de81ff 9e276f2c47fe7723", *cues)
    translate(cli, "--update", "--speaker-meta", "cast.yaml")
    assert texts()[1] == f"Gdzie byłaś?\n{WHERE}"


@pytest.mark.parametrize("edits_afterwards", [False, True])
@pytest.mark.parametrize("step", range(8))
def test_a_kill_at_any_step_leaves_a_record_that_matches(cli, monkeypatch, step, edits_afterwards):
    """The folder is copied as it is just before each write is made lasting."""
    states, fsync = [], os.fsync

    def copying(descriptor):
        states.append(shutil.copytree(".", f"../state{len(states)}"))
        fsync(descriptor)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", copying)
        translate(cli, "--speaker-meta", "cast.yaml")
        write(Path("film.srt"), srt(RAIN, HOME, WHERE, NIGHT))
        write(Path("cast.yaml"), HER.replace("female", "male"))
        translate(cli, "--update")
    states.append(Path.cwd())
    assert len(states) == 8
    monkeypatch.chdir(states[step])
    last = "Śpij." if edits_afterwards and Path("film.pl.srt").exists() else "Dobranoc."
    if last == "Śpij.":
        edit("Dobranoc.", last)
    write(Path("cast.yaml"), HER)
    run = translate(cli, "--update", "--speaker-meta", "cast.yaml")
    assert texts() == ["Pada deszcz."] * (step > 2) + [*FEMININE[:2], last]
    assert "conflicts" not in run.err
