import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.review.survey import Survey
from tests.fakes import clock, srt, write

UTF8 = Options(encoding="utf-8")
FILM = srt("Anna, wait.", "What is it, Mr. Finch?", "NURSE: It is late.")


def read(path):
    return read_film(Input(Path(path)), "pl", UTF8)


def genders(path):
    return {person.name: person.gender for person in read(path).cast.characters}


def test_what_the_text_shows_is_stated_and_guesses_are_comments(cli):
    write(Path("film.en.srt"), FILM)
    assert cli("init", "film.en.srt").status == 0
    assert genders("film.en.srt") == {"Anna": None, "Mr. Finch": "male"}
    (scene,) = read("film.en.srt").cast.scenes
    assert (scene.cues, scene.entry.text, scene.entry.cast) == (range(3), "Anna, wait.", ())


def test_every_guess_loads_once_it_is_uncommented(cli):
    write(Path("film.srt"), FILM)
    text = cli("init", "film.srt", "-o", "-").out
    write(Path("film.meta.yaml"), re.sub(r"(?m)^( *)# (?=\w+:|  - )", r"\1", text))
    assert genders("film.srt") == {"Anna": "female", "Mr. Finch": "male", "Nurse": None}
    assert len(read("film.srt").scenes[0].cast) == 3


def test_it_never_overwrites(cli):
    write(Path("film.srt"), FILM)
    mine = write(Path("film.meta.yaml"), "# mine\n")
    for arguments in ((), ("-o", "film.srt")):
        result = cli("init", "film.srt", *arguments)
        assert (result.status, "never overwrites" in result.err) == (1, True)
    assert mine.read_text() == "# mine\n"
    assert cli("init", "film.srt", "-o", "other.yaml").status == 0


def test_a_folder_gets_its_characters_only(cli):
    write(Path("show/1/a.srt"), srt("ANNA: It rains.", "It snows."))
    write(Path("show/1/b.srt"), srt("My name is Anna Nowak.", "Yes, Mr. Finch."))
    write(Path("show/1/b.pl.srt"), srt("Hey, Piotr!", "Hey, Piotr!"))
    write(Path("show/1/broken.srt"), "no cues")
    result = cli("init", "show")
    assert (result.status, "broken.srt" in result.err) == (1, True)
    assert genders("show/1/a.srt") == {"Anna Nowak": None, "Mr. Finch": "male"}
    assert read("show/1/a.srt").people[0].speaker == "Anna Nowak"


def test_a_shared_file_has_no_scenes_and_its_people_are_not_repeated(cli):
    write(Path("film.srt"), FILM)
    cli("init", "film.srt", "-o", "meta.yaml")
    assert not read("film.srt").cast.scenes
    assert "Finch:" not in cli("init", "film.srt", "-o", "-").out


def test_a_translation_can_still_be_checked_alone(cli):
    write(Path("film.srt"), FILM)
    write(Path("film.pl.srt"), srt("Czekaj."))
    cli("init", "film.srt")
    assert cli("check", "film.pl.srt", "--tgt", "pl").status == 0
    assert cli("init", "film.pl.srt").status == 2


NAMES = st.sampled_from(["Anna", "ANNA NOWAK", "No", "null", "Dr. No", "Jo-Ann", "Jo Ann", "O'Neil", "A & B", "ß"])
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\n"), max_size=12)
FRAMES = st.sampled_from(["{}: It rains.", "Are you there, {}?", "<v {}>So it", "{}", "My name is {}."])
CUES = st.lists(st.tuples(st.integers(0, 30), FRAMES, NAMES | TEXT), min_size=1, max_size=10)


@given(CUES, st.booleans())
def test_what_is_written_loads_and_its_scenes_change_nothing(cues, ordered):
    blocks = (
        f"{clock(2 * at)}.000 --> {clock(2 * at + 2)}.000\n{frame.format(name).replace('-->', '').strip() or 'So'}\n\n"
        for at, frame, name in (sorted(cues) if ordered else cues)
    )
    with tempfile.TemporaryDirectory() as folder:
        path = write(Path(folder, "show", "film.vtt"), "WEBVTT\n\n" + "".join(blocks))
        survey = Survey()
        film = survey.add(Input(path), UTF8)
        write(path.with_suffix(".meta.yaml"), survey.render())
        before = read(path)
        write(path.with_suffix(".meta.yaml"), survey.render(film))
        after = read(path)
    assert [(s.text, s.pieces) for s in after.sentences] == [(s.text, s.pieces) for s in before.sentences]
    assert (after.scenes, after.people) == (before.scenes, before.people)


def test_a_script_gives_the_cast(cli):
    lines = ["The last train left an hour ago.", "Then we shall have to walk to the village.", "It is nine miles."]
    write(Path("film.srt"), srt(*lines))
    rows = zip(("Zed,F", "Quill,M", "Zed,F"), lines, strict=True)
    write(Path("list.csv"), "Character,Gender,Dialogue\n" + "".join(f"{who},{line}\n" for who, line in rows))
    ran = cli("init", "film.srt", "--script", "list.csv")
    assert ran.status == 0 and "aliases" in ran.err
    assert genders("film.srt") == {"Zed": "female", "Quill": "male"}


@pytest.mark.parametrize(
    ("table", "options"),
    [
        ("English,Polish,German\nwarp drive,napęd warp,Warpantrieb\nHope,DNT,DNT\nshield,,Schild\n", ()),
        ("Terms, season 2\n\nNo;Source term;Notes;Translation (pl-PL)\n1;warp  drive;x;napęd warp\n2;Hope;;keep\n", ()),
        ("Term\tTranslation\nwarp drive\tnapęd warp\nHope\tDo not translate\n", ("--tgt", "pl")),
        ("warp drive,napęd warp\nHope,keep\n", ()),
    ],
)
def test_a_term_list_becomes_the_glossary(cli, table, options):
    write(Path("film.srt"), FILM)
    write(Path("terms.csv"), table)
    assert cli("init", "film.srt", "--glossary", "terms.csv", *options).status == 0
    assert read("film.srt").cast.glossary == {"warp drive": "napęd warp", "Hope": "Hope"}


def test_a_term_list_is_added_to_an_existing_file_unless_it_contradicts_it(cli):
    write(Path("film.srt"), FILM)
    meta = write(Path("film.meta.yaml"), "# mine\nglossary:\n  shield: {pl: osłona}\n")
    write(Path("terms.csv"), "English,Polish\n'=SUM(A1): #x,a: b\nshield,osłona\n")
    for _ in range(2):
        assert cli("init", "film.srt", "--glossary", "terms.csv").status == 0
    assert read("film.srt").cast.glossary == {"shield": "osłona", "'=SUM(A1): #x": "a: b"}
    before = meta.read_text(encoding="utf-8")
    write(Path("terms.csv"), "English,Polish\nshield,tarcza\n")
    assert cli("init", "film.srt", "--glossary", "terms.csv").status == 1
    assert meta.read_text(encoding="utf-8") == before and before.startswith("# mine")


@pytest.mark.parametrize(
    ("table", "message"), [("a,b,c\n", "no headings"), ("English,Polish\n", "no terms"), ("x,y\nX,z\n", "both as")]
)
def test_an_unusable_term_list_is_refused(cli, table, message):
    write(Path("terms.csv"), table)
    ran = cli("init", "--glossary", "terms.csv")
    assert ran.status == 1 and message in ran.err and not Path("meta.yaml").exists()
