"""`--update` on TTML, whose cues get their times and styles from the elements around them."""

from pathlib import Path

import pytest

from subtrans import formats
from tests.batch.project import HER, HOME, NIGHT, RAIN, WHERE, edit, texts, translate
from tests.fakes import srt, write
from tests.formats.samples import times, ttml
from tests.formats.test_ttml import by_ttconv, screens

pytestmark = pytest.mark.usefixtures("loaded")
OUTPUT = "film.pl.ttml"
EDITED = ["Byłem w domu.", "Gdzie byłeś?", "Śpij dobrze."]


def film(offset=10, more="", regions=("low",)):
    body = f"""
  <div begin="{offset}s" region="low"><metadata/>
    <p xml:id="a" begin="25f" end="75f">{HOME}</p><!-- check -->
    <p xml:id="b" begin="100f" end="150f"><span tts:fontStyle="italic">{WHERE}</span></p>{more}
  </div>
  <div begin="30s" end="32s" region="low"><p xml:id="c">{NIGHT}</p></div>
"""
    layout = "".join(f'<region xml:id="{name}"/>' for name in regions)
    write(Path("film.ttml"), ttml(body, 'ttp:frameRate="25"', f"<layout>{layout}</layout>"))


def start(cli):
    film()
    translate(cli, source="film.ttml")
    edit("Dobranoc.", EDITED[2], OUTPUT)
    return lambda: translate(cli, "--update", source="film.ttml") and Path(OUTPUT).read_text(encoding="utf-8")


def test_an_edit_stays_and_the_rest_is_refreshed(cli):
    update = start(cli)
    before = Path(OUTPUT).read_text(encoding="utf-8")
    assert update() == before
    write(Path("film.meta.yaml"), HER)
    assert update() == before.replace("Byłem", "Byłam").replace("byłeś", "byłaś")


def test_a_revised_source_gives_its_own_structure(cli):
    update = start(cli)
    film(12, f'\n<p xml:id="d" begin="200f" end="250f">{RAIN}</p>')
    expected = Path("film.ttml").read_text().replace('"en"', '"pl"').replace(RAIN, "Pada deszcz.")
    for english, polish in zip((HOME, WHERE, NIGHT), EDITED, strict=True):
        expected = expected.replace(english, polish)
    assert update() == expected


def test_changes_on_both_sides_are_merged(cli):
    update = start(cli)
    edit("<!-- check -->", '<!-- done --><p xml:id="d" begin="80f" end="90f">Hej!</p>', OUTPUT)
    edit("<head>", "<head><metadata/>", OUTPUT)
    film(12, f'</div><div begin="12s" region="high"><p xml:id="d" begin="200f" end="250f">{RAIN}</p>', ("low", "high"))
    content = update()
    shown = [(13000, EDITED[0]), (15200, "Hej!"), (16000, EDITED[1]), (20000, "Pada deszcz."), (30000, EDITED[2])]
    assert screens(by_ttconv(content)) == shown
    assert all(part in content for part in ("<!-- done -->", '"d-2"', 'begin="325f"', "<head><metadata/>"))
    assert update() == content


def test_a_converted_output(cli):
    write(Path("film.srt"), srt(HOME, NIGHT))
    translate(cli, "-o", OUTPUT)
    edit("Dobranoc.", EDITED[2], OUTPUT)
    write(Path("film.srt"), srt(RAIN, HOME, NIGHT))
    translate(cli, "-o", OUTPUT, "--update")
    assert texts(OUTPUT) == ["Pada deszcz.", EDITED[0], EDITED[2]]
    assert times(formats.read(Path(OUTPUT))) == times(formats.read(Path("film.srt")))


def test_a_removed_cue_changes_nothing_else(cli):
    film()
    translate(cli, source="film.ttml")
    whole = Path(OUTPUT).read_text(encoding="utf-8")
    film(more='\n    <p begin="200f" end="250f">[door slams]</p>')
    translate(cli, "--no-sdh", "--overwrite", source="film.ttml")
    assert Path(OUTPUT).read_text(encoding="utf-8") == whole
