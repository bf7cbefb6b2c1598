import signal
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from tests.cli.test_review import FILM, SCRIPTED
from tests.fakes import write

pytest.importorskip("starlette", reason="needs the extra `web`")

WEB = ("--tgt", "pl", "--web", "--no-browser", "--port", "0")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_last_answer_reaches_the_output_before_the_command_ends(tmp_path, ending):
    film, output = write(tmp_path / "film.srt", FILM), tmp_path / "out.vtt"
    command = [sys.executable, "-c", SCRIPTED, "review", film, *WEB, "-o", output, "--max-chars", "30"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as process:
        try:
            with httpx2.Client(base_url=process.stdout.readline().strip(), trust_env=False, timeout=30) as client:
                state = client.get("state").json()
                answer = {"cue": 0, "key": state["rows"][0]["key"], "part": 0, "facts": {"speaker_gender": "female"}}
                client.post("act", json={"do": "line", **answer})
        finally:
            process.send_signal(ending)
    assert process.returncode == (0 if ending == signal.SIGINT else 128 + ending)
    assert state["film"]["limits"]["max_chars"] == 30 and "Byłam w domu." in output.read_text("utf-8")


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
