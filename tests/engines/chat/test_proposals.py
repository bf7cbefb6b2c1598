import re
from pathlib import Path

import pytest

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from tests.engines.chat.scripted import scenes
from tests.fakes import write

FILM = scenes(["Anna, wait.", "- What is it, Tom?\n- It is late.", "TOM: Go home.", "No, I won't."])


@pytest.fixture
def init(cli, server):
    write(Path("film.srt"), FILM)
    return lambda *arguments: cli("init", *arguments, "--server", server.url, "--model", "m")


def read():
    return read_film(Input(Path("film.srt")), "pl", Options())


@pytest.mark.parametrize(
    "about", ["A street at night", 'x"\nformality: formal', "x\u2028lines: [\x85a\r\x00\ud800 # {"]
)
def test_proposals_count_only_once_they_are_uncommented(init, server, about):
    server.first({"about": about, "1": "Tom", "2": "Anna", "3": "Tom", "5": "Nobody\nformality: formal"})
    ran = init("film.srt")
    assert ran.status == 0 and "1 description and 3 speakers" in ran.err and "120 tokens" in ran.err
    assert (read().cast.lines, read().scenes[0].about, read().people[0].stated_tags.formality) == ([], None, None)

    text = Path("film.meta.yaml").read_text(encoding="utf-8")
    write(Path("film.meta.yaml"), re.sub(r"(?m)^( *)# (?=about:|lines:|  - \{cues)", r"\1", text))
    film = read()
    assert film.scenes[0].about.startswith(about[0]) and film.scenes[0].about.isprintable()
    stated = [who.speaker for who in film.people if who.speaker and who.origins["speaker"].stated]
    assert stated == ["Tom", "Anna", "Tom", "Tom"]


def test_nothing_usable_writes_no_file(init, server):
    server.script = lambda asked: "A fine film!"
    assert init("film.srt").status == 1
    assert not Path("film.meta.yaml").exists()


@pytest.mark.parametrize("arguments", [["."], ["film.srt", "-o", "meta.yaml"]])
def test_a_shared_file_takes_no_proposals(init, server, arguments):
    assert (init(*arguments).status, server.asked) == (2, [])
