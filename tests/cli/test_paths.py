"""Odd names, links, streams and places that cannot be used."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from subtrans.errors import ModelError
from tests.fakes import ScriptedEngine, srt, write

FILM, POLISH = srt("Good night."), srt("Dobranoc.")

pytestmark = pytest.mark.usefixtures("loaded")


@pytest.mark.parametrize("command", ["translate", "repair"])
@pytest.mark.parametrize("target", ["film.srt", "cast.txt", "hint.fr.srt"])
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_no_input_is_replaced_under_another_name(cli, command, target, link):
    texts = {"film.srt": FILM, "cast.txt": "formality: formal\n", "hint.fr.srt": srt("Bonne nuit.")}
    for name, text in texts.items():
        write(Path(name), text)
    link(Path("out.srt"), target)
    given = ("--speaker-meta", "cast.txt", "--hint", "hint.fr.srt", "-o", "out.srt", "--overwrite")
    run = cli(command, "film.srt", "--tgt", "pl", *given)
    assert (run.status, "will not write out.srt" in run.err) == (1, True)
    assert Path("out.srt").read_text() == texts[target]


def test_overwrite_does_not_let_a_report_replace_another_file(cli):
    write(Path("film.srt"), FILM)
    write(Path("cast.json"), '{"formality": "formal"}')
    run = cli("translate", "film.srt", "--tgt", "pl", "--report", "cast.json", "--overwrite")
    assert (run.status, Path("cast.json").read_text()) == (1, '{"formality": "formal"}')


@pytest.mark.parametrize("command", ["translate", "repair"])
def test_devices_as_output(cli, command):
    write(Path("film.srt"), FILM)
    assert "00:00:03,000" in cli(command, "film.srt", "--tgt", "pl", "-o", "/dev/stdout").out
    assert cli(command, "film.srt", "--tgt", "pl", "-o", os.devnull).status == 0
    assert [path.name for path in Path().iterdir()] == ["film.srt"]


def test_a_new_folder_with_a_dot_in_its_name(cli):
    write(Path("film.srt"), FILM)
    assert "for a new folder, write v1.2/" in cli("translate", "film.srt", "--tgt", "pl", "-o", "v1.2").err
    cli("translate", "film.srt", "--tgt", "pl", "-o", "v1.2/")
    assert Path("v1.2/film.pl.srt").read_text() == POLISH


def test_odd_things_in_a_folder_fail_alone(cli):
    write(Path("in/good.srt"), FILM)
    write(Path("in", "x" * 250 + ".srt"), FILM)
    Path("empty").mkdir()
    Path("in/loop.srt").symlink_to("loop.srt")
    Path("in/again.srt").symlink_to("good.srt")
    Path("in/up").symlink_to("..")
    os.mkfifo("in/pipe.srt")
    run = cli("translate", "empty", "in", "y" * 300, "--tgt", "pl")
    assert (run.status, run.err.splitlines()[-1]) == (1, "4 failed, 2 translated")
    assert Path("in/good.pl.srt").read_text() == Path("in/again.pl.srt").read_text() == POLISH
    assert "no subtitle files or videos in empty" in run.err


def test_an_unreadable_folder_fails_alone(cli, monkeypatch):
    write(Path("in/good.srt"), FILM)
    write(Path("in/closed/film.srt"), FILM)
    scandir = os.scandir

    def refusing(path):
        if Path(path).name == "closed":
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    run = cli("translate", "in", "--tgt", "pl")
    assert (run.status, Path("in/good.pl.srt").read_text()) == (1, POLISH)
    assert "cannot read in/closed: Permission denied" in run.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode names")
def test_a_name_that_is_not_unicode_goes_into_a_report(cli):
    name = os.fsdecode(b"caf\xe9.srt")
    write(Path(name), FILM)
    assert cli("translate", name, "--tgt", "pl", "--report", "r.json").status == 0
    assert json.loads(Path("r.json").read_bytes())["input"] == name


def test_a_failing_model_is_named_once_and_other_languages_go_on(cli, monkeypatch):
    def load(_, language, **__):
        if language == "de":
            raise ModelError("no German today")
        return ScriptedEngine()

    monkeypatch.setattr("subtrans.engines.settings.load_engine", load)
    for name in ("a.srt", "b.srt"):
        write(Path(name), FILM)
    run = cli("translate", ".", "--tgt", "de,pl", "--json")
    statuses = [(line["language"], line["status"]) for line in map(json.loads, run.out.splitlines())]
    assert statuses == [("de", "failed")] * 2 + [("pl", "translated")] * 2
    assert (run.status, run.err.count("no German today")) == (1, 1)


def test_a_season_pack(cli):
    write(Path("Subs/Show.S01E02/2_English.srt"), srt("Where were you?"))
    write(Path("Subs/Show.S01E02/3_French.srt"), srt("Où étais-tu ?"))
    write(Path("Subs/Show.S01E02/2_English.meta.yaml"), "lines: [{cues: 1, speaker: Anna, to: Tom}]")
    relationship = "{between: [Anna, Tom], formality: formal, from: S01E02}"
    write(Path("Subs/meta.yaml"), f"characters: {{Anna: female, Tom: male}}\nrelationships: [{relationship}]")
    assert "1 skipped, 1 translated" in cli("translate", "Subs", "--tgt", "pl").err
    assert " pan" in Path("Subs/Show.S01E02/2_English.pl.srt").read_text(encoding="utf-8")


def test_termination_leaves_no_partial_file(cli, monkeypatch):
    write(Path("film.srt"), FILM)
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGTERM))
    assert cli("translate", "film.srt", "--tgt", "pl").status == 143
    assert [path.name for path in Path().iterdir()] == ["film.srt"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output():
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "subtrans", "cache"]
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (run.returncode, run.stderr) == (1, "error: cannot write to standard output: No space left on device\n")


def test_a_dry_run_sees_that_a_file_is_missing(cli):
    run = cli("translate", "none.srt", "--tgt", "pl", "--dry-run")
    assert (run.status, run.out) == (1, "fail none.srt: cannot read none.srt: No such file or directory\n")
