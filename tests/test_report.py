import os
import re
import shutil
import subprocess

import pytest

from subtrans import Translator
from subtrans.report import write_report
from tests.fakes import PHRASES, ScriptedEngine, srt, write

HOSTILE = '</div><img src=x onerror="alert(1)">'


@pytest.fixture
def page(tmp_path):
    meta = f"characters: {{'{HOSTILE}': female}}\nlines: [{{cues: 1, speaker: ['{HOSTILE}']}}]"
    meta += "\nscenes: [{cues: 2-4, cast: [Tom, Rob, Ben]}]"
    engine = ScriptedEngine(PHRASES | {"Write this long tag down for me.": f"Zapisz {HOSTILE}."})
    film = srt("I was at home.", "Where were you?", "Good night.", "Write this long tag down for me.")
    result = Translator("pl", engine).translate_subtitles(film, speaker_meta=write(tmp_path / "m.yaml", meta))
    write_report(result, tmp_path / "report.html")
    return tmp_path / "report.html"


def test_changes_are_marked_and_text_stays_text(page):
    html = page.read_text(encoding="utf-8")
    assert "<del>Byłem</del><ins>Byłam</ins> w domu." in html
    assert "<img" not in html
    assert html.count("&lt;img") == 2
    assert html.count("<rect") == 4


def test_a_name_in_doubt_has_a_question_mark(tmp_path):
    film = srt("ANNA: Where were you, Tom?", "I was at home.")
    result = Translator("pl", ScriptedEngine()).translate_subtitles(film)
    write_report(result, tmp_path / "report.html")
    names = re.findall(r'class="who"[^>]*>([^<]*)', (tmp_path / "report.html").read_text(encoding="utf-8"))
    assert [name.lower() for name in names] == ["anna", "tom?"]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_filter_in_a_browser(page, tmp_path):
    """A frame around the page clicks each filter and notes the rows that are left."""
    driver = f"""<iframe src="{page.name}" onload="const d = this.contentDocument;
        document.title = ['all', 'changed', 'needs-addressee'].map(id => (d.getElementById(id).click(),
        [...d.querySelectorAll('.row')].filter(row => row.checkVisibility()).map(row => row.id).join('+')))">
        </iframe>"""
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", "--allow-file-access-from-files", "--dump-dom"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [
        "chromium",
        *flags,
        f"--user-data-dir={tmp_path / 'profile'}",
        write(tmp_path / "d.html", driver).as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    everything, changed, needing = re.search("<title>(.*?)</title>", dom)[1].split(",")
    assert (everything, changed) == ("line0+line1+line2+line3", "line0")
    assert "line1" in needing
    assert "line2" not in needing
