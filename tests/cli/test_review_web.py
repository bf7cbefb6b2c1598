import signal
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from tests.cli.test_review import FILM, SCRIPTED, typing  # noqa: F401
from tests.engines.chat.scripted import ScriptedServer
from tests.fakes import write

pytest.importorskip("starlette", reason="needs the extra `web`")

WEB = ("--tgt", "pl", "--web", "--no-browser", "--port", "0")


def answered_and_ended(film, ending, *options):
    """Runs the command, says that a woman speaks the first line, and sends the signal at once."""
    command = [sys.executable, "-c", SCRIPTED, "review", film, *WEB, *options]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as process:
        try:
            with httpx2.Client(base_url=process.stdout.readline().strip(), trust_env=False, timeout=30) as client:
                state = client.get("state").json()
                answer = {"cue": 0, "key": state["rows"][0]["key"], "part": 0, "facts": {"speaker_gender": "female"}}
                client.post("act", json={"do": "line", **answer})
        finally:
            process.send_signal(ending)
    return process.returncode, state


@pytest.mark.parametrize(("ending", "expected"), [(signal.SIGINT, 0), (signal.SIGTERM, 143)])
def test_the_last_answer_reaches_the_output_before_the_command_ends(tmp_path, ending, expected):
    film, output = write(tmp_path / "film.srt", FILM), tmp_path / "out.vtt"
    status, state = answered_and_ended(film, ending, "-o", output, "--max-chars", "30")
    assert status == expected and state["film"]["limits"]["max_chars"] == 30
    assert "Byłam w domu." in output.read_text("utf-8")


def test_a_language_model_is_asked_only_for_the_draft(tmp_path):
    film = write(tmp_path / "film.srt", FILM)
    with ScriptedServer() as server:
        status, _ = answered_and_ended(film, signal.SIGINT, "--server", server.url, "--model", "any", "--no-cache")
        server.shutdown()
    assert status == 0 and sum(bool(asked.body) for asked in server.asked) == 1
    assert "Byłam w domu." in (tmp_path / "film.pl.srt").read_text("utf-8")


def test_someone_else_s_translation_is_left_alone(cli, loaded):
    write(Path("film.srt"), FILM)
    theirs = write(Path("film.pl.srt"), FILM)
    result = cli("review", "film.srt", *WEB)
    assert result.status == 1 and "--overwrite" in result.err and theirs.read_text() == FILM and not loaded


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("film.srt", "--tgt", "pl", "--port", "80"), 2, "--port goes with --web"),
        ((".", *WEB), 2, "is a folder"),
        (("film.srt", *WEB, "-o", "-"), 2, "name their file"),
        (("film.srt", *WEB, "-o", "film.srt"), 1, "it is an input"),
        (("other.srt", *WEB), 1, "cannot read other.srt"),
        (("film.srt", *WEB, "--media", "film.srt"), 1, "not a video or sound file"),
    ],
)
def test_wrong_usage(cli, arguments, status, message):
    write(Path("film.srt"), FILM)
    result = cli("review", *arguments)
    assert result.status == status and message in result.err


def test_the_terminal_takes_translate_s_options_too(typing):  # noqa: F811
    write(Path("film.srt"), FILM)
    result = typing("q", "film.srt", "--max-cps", "20", "--no-sdh", "-o", "out.vtt")
    assert result.err.endswith("subtrans translate film.srt --tgt pl --output out.vtt --no-sdh --max-cps 20.0\n")
