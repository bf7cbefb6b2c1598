import io
import sys
from types import SimpleNamespace

import pytest

from subtrans.cli import main
from tests.fakes import ScriptedEngine


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs the command line in a folder of its own."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["subtrans", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code, out=out, err=err)

    return run


@pytest.fixture
def loaded(monkeypatch):
    """Puts a scripted engine in place of every model, and lists the languages that it is loaded for."""
    languages = []
    monkeypatch.setattr(
        "subtrans.engines.settings.load_engine", lambda _, lang, **__: languages.append(lang) or ScriptedEngine()
    )
    return languages
