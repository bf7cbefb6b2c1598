import subprocess
import sys

import pytest

from subtrans import SubtransError
from subtrans.grammar import load_grammar
from tests.fakes import srt, write

WITHOUT_EXTRAS = """
import sys
sys.modules.update(dict.fromkeys(["av", "distributed", "torch", "transformers", "accelerate"]))
from subtrans.cli import main
main()
"""


@pytest.mark.parametrize(
    ("options", "extra"),
    [
        (["--media", "film.mkv"], "media"),
        (["--scheduler", "tcp://127.0.0.1:9"], "cluster"),
    ],
)
def test_a_missing_extra_is_named(tmp_path, options, extra):
    film = write(tmp_path / "film.srt", srt("Good night."))
    command = [sys.executable, "-c", WITHOUT_EXTRAS, "translate", film, "--tgt", "pl", *options]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert f'pip install ".[{extra}]"' in run.stderr


def test_a_library_with_no_wheel_for_this_machine_is_named(monkeypatch):
    monkeypatch.setattr("subtrans.support.extras.find_spec", lambda module: None)
    with pytest.raises(SubtransError, match="German needs the package ablaut"):
        load_grammar("de")
    assert load_grammar("nl") is None
