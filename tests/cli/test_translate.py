import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fakes import srt, write

FILM = srt("I was at home.", "Where were you?", "Good night.")
ANNA = "characters: {Anna: female, Tom: male}\nlines: [{cues: 1-3, speaker: Anna, to: Tom}]\n"
TOM = ANNA.replace("speaker: Anna, to: Tom", "speaker: Tom, to: Anna")

pytestmark = pytest.mark.usefixtures("loaded")


def read(name):
    return Path(name).read_text(encoding="utf-8")


def files():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def test_a_film_with_its_cast_and_a_report(cli):
    write(Path("film.en.srt"), FILM)
    write(Path("meta.yaml"), ANNA)
    run = cli("translate", "film.en.srt", "--tgt", "Polish", "--speaker-meta", "meta.yaml", "--report", "r.json")
    assert (run.status, run.out) == (0, "")
    assert read("film.pl.srt") == srt("Byłam w domu.", "Gdzie byłeś?", "Dobranoc.")
    assert "3 cues, 1 scene, 1 line changed to agree" in run.err
    assert "cast: meta.yaml" in run.err
    line = json.loads(read("r.json"))["lines"][0]
    assert {
        key: line[key] for key in ("cues", "scene", "speaker", "addressee", "source", "draft", "text", "flags")
    } == {
        "cues": [1],
        "scene": 1,
        "speaker": "Anna",
        "addressee": "Tom",
        "source": "I was at home.",
        "draft": "Byłem w domu.",
        "text": "Byłam w domu.",
        "flags": [],
    }
    assert (line["tags"]["speaker_gender"], line["tags"]["we_gender"]) == ("female", None)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["missing.srt"], 1, "cannot read missing.srt"),
        (["film.srt", "--speaker-meta", "bad.yaml"], 1, "bad.yaml:1: unknown key"),
        (["film.srt", "--speaker-meta", "none.yaml"], 1, "cannot read none.yaml"),
        (["film.srt", "-o", "film.srt", "--overwrite"], 1, "it is an input"),
        (["film.srt", "-o", "film.docx"], 2, "docx"),
        (["film.srt", "-o", "bad.yaml/film.srt"], 1, "cannot write"),
        (["film.srt", "--report", "bad.yaml"], 2, "must end in .json"),
        (["film.srt", "--report", "mine.json"], 1, "is not a report"),
        (["film.srt", "--fail-on", "speed"], 2, "reading-speed"),
        (["film.srt", "--overwrite", "--update"], 2, "either"),
        (["film.srt", "--beam", "0"], 2, "from 1 to 8"),
        (["film.srt", "--beam", "9"], 2, "from 1 to 8"),
        (["film.srt", "--beam", "2", "--server", "http://127.0.0.1:9/v1"], 2, "not for a server"),
        (["film.srt", "--tgt", "de", "-o", "x.srt"], 2, "must be a folder"),
    ],
)
def test_a_mistake_gives_one_message_before_any_model_loads(cli, loaded, arguments, status, message):
    for name, text in {"film.srt": FILM, "bad.yaml": "karacters: {}", "mine.json": "[1]"}.items():
        write(Path(name), text)
    run = cli("translate", *arguments, "--tgt", "pl")
    assert (run.status, run.err.count("\n"), loaded) == (status, 1, [])
    assert message in run.err
    assert files() == ["bad.yaml", "film.srt", "mine.json"]


def test_an_output_is_replaced_only_on_request(cli):
    write(Path("film.srt"), FILM)
    write(Path("film.pl.srt"), "mine")
    assert (cli("translate", "film.srt", "--tgt", "pl").status, read("film.pl.srt")) == (1, "mine")
    assert cli("translate", "film.srt", "--tgt", "pl", "--overwrite").status == 0
    assert "Dobranoc." in read("film.pl.srt")


def test_standard_streams_and_conversion(cli):
    assert cli("translate", "-", "--tgt", "pl", stdin=srt("Good night.")).out == srt("Dobranoc.")
    cli("translate", "-", "--tgt", "pl", "-o", "out.vtt", stdin=srt("Good night."))
    assert read("out.vtt").startswith("WEBVTT")


@pytest.mark.parametrize(
    ("text", "options", "status"),
    [
        ("Nobody knows this line.", [], 3),
        ("Nobody knows this line.", ["--fail-on", "none"], 0),
        ("Good night.", ["--max-cps", "1"], 0),
        ("Good night.", ["--max-cps", "1", "--fail-on", "untranslated,reading-speed"], 3),
    ],
)
def test_faults_set_the_exit_status(cli, text, options, status):
    assert cli("translate", "-", "--tgt", "pl", *options, stdin=srt(text)).status == status


def test_a_series(cli, loaded):
    for name in ("S1/e1.en.srt", "S1/e1.fr.srt", "S1/Dr.No.srt", "S2/e1.en.hi.srt"):
        write(Path("Show", name), FILM)
    write(Path("Show/S2/bad.srt"), "<html></html>")
    write(Path("Show/notes.txt"), "Buy milk.")
    command = ("translate", "Show", "--tgt", "pl", "--tgt", "de", "--json")
    assert "translate Show/S1/Dr.No.srt -> Show/S1/Dr.No.de.srt" in cli(*command[:-1], "--dry-run").out
    assert (len(files()), loaded) == (6, [])

    run = cli(*command)
    assert (run.status, loaded) == (1, ["pl", "de"])
    outcomes = [json.loads(line) for line in run.out.splitlines()]
    assert {o["output"] for o in outcomes if o["status"] == "translated" and o["language"] == "pl"} == {
        "Show/S1/e1.pl.srt",
        "Show/S1/Dr.No.pl.srt",
        "Show/S2/e1.pl.hi.srt",
    }
    assert {o["input"] for o in outcomes if o["status"] != "translated"} == {"Show/S1/e1.fr.srt", "Show/S2/bad.srt"}

    write(Path("Show/S1/e1.meta.yaml"), ANNA)
    again = cli(*command)
    assert loaded == ["pl", "de"]
    assert "e1.pl.srt is out of date" in again.err
    assert "Dr.No.pl.srt exists" in again.err


def test_another_language_is_refused_alone_and_skipped_in_a_folder(cli):
    write(Path("in/film.srt"), srt(*["Wczoraj byłem w domu przez cały dzień."] * 8))
    alone, folder = (cli("translate", path, "--tgt", "de") for path in ("in/film.srt", "in"))
    assert (alone.status, folder.status, files()) == (1, 0, ["in/film.srt"])
    assert "not in English" in alone.err
    assert "not in English" in folder.err


def test_two_inputs_never_write_one_output(cli):
    write(Path("in/film.srt"), srt("Good night."))
    write(Path("in/film.en.srt"), srt("It is raining."))
    run = cli("translate", "in", "--tgt", "pl", "-o", "out", "--overwrite", "--report", "logs/qc.json")
    assert (run.status, read("out/film.pl.srt")) == (1, srt("Pada deszcz."))
    assert "it is the output of in/film.en.srt" in run.err
    assert "logs/film.pl.srt.qc.json" in files()


def test_update_refreshes_only_what_nobody_edited(cli):
    write(Path("film.srt"), FILM)
    write(Path("film.meta.yaml"), ANNA)
    cli("translate", "film.srt", "--tgt", "pl")
    added = "4\n00:01:00,000 --> 00:01:01,000\nKoniec\n"
    write(Path("film.pl.srt"), srt("Byłam w domu.", "Gdzieś ty był?", "Śpij dobrze.") + added)
    write(Path("film.meta.yaml"), TOM)
    for _ in range(2):
        run = cli("translate", "film.srt", "--tgt", "pl", "--update")
        assert read("film.pl.srt") == srt("Byłem w domu.", "Gdzieś ty był?", "Śpij dobrze.") + added
        assert "kept as you edited them: cue 2\n" in run.err


def test_update_changes_nothing_where_it_cannot_tell(cli):
    write(Path("film.srt"), FILM)
    write(Path("film.pl.srt"), srt("a", "b", "c"))
    run = cli("translate", "film.srt", "--tgt", "pl", "--update")
    assert (run.status, read("film.pl.srt")) == (1, srt("a", "b", "c"))
    assert "cannot tell" in run.err


def test_help_imports_nothing_heavy():
    code = "import sys, subtrans.cli; print(*{'pydantic', 'numpy', 'ctranslate2', 'rich', 'yaml'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"


def test_the_summary_lists_a_line_in_doubt_once_and_points_to_review(cli):
    write(Path("my film.srt"), FILM)
    *_, doubts, _, command = cli("translate", "my film.srt", "--tgt", "pl", "--model", "m").err.splitlines()
    assert doubts.startswith("  2 lines whose speaker, addressee or formality is needed (1 needs-speaker, ")
    assert doubts.endswith(": cues 1, 2")
    assert command == "  subtrans review 'my film.srt' --tgt pl --model m"
