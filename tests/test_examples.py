import re
import runpy
import shutil
from pathlib import Path

from subtrans import Translator

ROOT = Path(__file__).parents[1]


def test_the_readme_shows_the_true_output():
    rows = re.findall(
        r"^\| [^|`]+ \| (.+[.?]) \| (.*\*\*.+) \|$", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE
    )
    result = Translator("pl", "starter").translate_file(ROOT / "examples/night-shift.srt")
    assert len(rows) == 4
    assert {(english, polish.replace("**", "")) for english, polish in rows} <= {
        (x.source, x.text) for x in result.lines
    }


def test_the_api_script_translates_a_folder(tmp_path):
    shutil.copy(ROOT / "examples/night-shift.srt", tmp_path / "e1.en.srt")
    runpy.run_path(ROOT / "examples/translate_folder.py")["main"](str(tmp_path), "pl", "starter")
    assert "telefon" in (tmp_path / "e1.pl.srt").read_text("utf-8")
