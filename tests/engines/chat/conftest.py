from pathlib import Path

import pytest

from tests.cli.conftest import cli as cli
from tests.engines.chat.scripted import ScriptedServer, scenes
from tests.fakes import write


@pytest.fixture(autouse=True)
def surroundings(monkeypatch, tmp_path):
    monkeypatch.setenv("SUBTRANS_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("SUBTRANS_API_KEY", raising=False)
    monkeypatch.setattr("subtrans.engines.chat.connection.FIRST_WAIT", 0.0001)


@pytest.fixture
def server():
    with ScriptedServer() as started:
        yield started
        started.shutdown()


@pytest.fixture
def bystander():
    """A second server, which is to hear nothing."""
    with ScriptedServer() as started:
        yield started
        started.shutdown()
    assert started.asked == []


@pytest.fixture
def translate(cli, server):
    """Translates scenes from the command line. The result's `text` is the output, or `None` if there is none."""

    def run(*groups, options=(), url=None, tgt="pl"):
        write(Path("film.srt"), scenes(*groups or [["Good night.", "It is raining."]]))
        (output := Path(f"film.{tgt}.srt")).unlink(missing_ok=True)
        ran = cli("translate", "film.srt", "--tgt", tgt, "--server", url or server.url, "--model", "m", *options)
        ran.text = output.read_text(encoding="utf-8") if output.exists() else None
        return ran

    return run
