import re
import zipfile
from contextlib import suppress
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.errors import FileError
from subtrans.formats.tables import parse_csv
from subtrans.script.dialogue_list import parse_tables
from subtrans.script.names import read_addressees, read_speaker
from subtrans.script.people import find_people
from subtrans.script.reading import read_script
from subtrans.script.screenplay import parse_screenplay
from subtrans.script.transcript import parse_transcript
from tests.fakes import srt, write
from tests.script.samples import FOUNTAIN, LINES, ROWS, SCREENPLAY, TRANSCRIPT, pdf, table, word, workbook

FLAT = re.sub(r"(?m)^ +", "", SCREENPLAY)
STAGED = {
    "indented": lambda path: write(path, SCREENPLAY),
    "tabs and CRLF": lambda path: write(path, SCREENPLAY.replace(" " * 5, "\t").replace("\n", "\r\n")),
    "double-spaced": lambda path: write(path, SCREENPLAY.replace("\n", "\n\n")),
    "no empty lines": lambda path: write(path, re.sub(r"\n+", "\n", SCREENPLAY)),
    "flat": lambda path: write(path, FLAT),
    "fountain": lambda path: write(path, FOUNTAIN),
    "transcript": lambda path: write(path, TRANSCRIPT),
    "pdf": lambda path: pdf(path, SCREENPLAY),
    "transcript in pdf": lambda path: pdf(path, TRANSCRIPT),
    "docx": lambda path: word(path, SCREENPLAY),
    "table in docx": lambda path: word(path, rows=ROWS),
    "csv": lambda path: write(path, table()),
    "xlsx": lambda path: workbook(path, [["The Lamp"], [], *ROWS]),
}


def said(script):
    runs = groupby((speech for speech in script.speeches if speech.speaker), lambda speech: speech.speaker)
    return [(speaker, " ".join(speech.text for speech in run)) for speaker, run in runs]


def listed(tmp_path, text):
    return read_script(write(tmp_path / "list.csv", text))


@pytest.mark.parametrize("kind", STAGED)
def test_every_kind_gives_the_same_speeches_whatever_the_file_is_called(tmp_path, kind):
    script = read_script(STAGED[kind](tmp_path / "script.txt"))
    assert said(script) == LINES
    celia = next(speech for speech in script.speeches if speech.speaker == "Celia")
    assert celia.to == ("Ben",)
    assert "pier" in script.settings[celia.scene].heading.lower()


@pytest.mark.parametrize(
    "text",
    [
        srt(*(f"{who.upper()}: {text}" for who, text in LINES)),
        "WEBVTT\n\n" + "".join(f"00:0{n}.000 --> 00:0{n}.900\n<v {w}>{t}\n\n" for n, (w, t) in enumerate(LINES)),
        "[Script Info]\n[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
        + "".join(f"Dialogue: 0,0:00:0{n}.00,0:00:0{n}.90,Default,{w},0,0,0,,{t}\n" for n, (w, t) in enumerate(LINES)),
    ],
    ids=["labels", "vtt", "ass"],
)
def test_subtitles_that_name_their_speakers_are_a_timed_script(tmp_path, text):
    script = read_script(write(tmp_path / "other.txt", text))
    assert said(script) == LINES and script.is_timed


@pytest.mark.parametrize(
    "header",
    [
        "Speaker;Text",
        "POSTAĆ;Kwestia",
        "Rolle;Englisch",
        "Personnage;Réplique",
        "SOURCE;DIALOGUE",
        "character_name;Line",
        "Kdo;Co",
    ],
)
def test_a_header_may_be_worded_in_many_ways(tmp_path, header):
    assert said(listed(tmp_path, f"{header}\n{table(LINES, ';')}"))[-6:] == LINES


def test_columns_are_told_by_their_cells_where_headings_mislead(tmp_path):
    rows = [[str(n), "0:03", "0:05", "Jo Star", who, "Nie wiem, co to.", text] for n, (who, text) in enumerate(LINES)]
    script = listed(tmp_path, table([["Line", "From", "To", "Actor", "Role", "Tekst", "Original"], *rows]))
    assert said(script) == LINES
    assert {(speech.start, speech.end, speech.to) for speech in script.speeches} == {(3000, 5000, ())}


def test_title_rows_repeated_headers_and_bare_commas_do_no_harm(tmp_path):
    rows = [f"{who},{text}\n" for who, text in LINES]
    text = "".join(
        ["Title:,The Lamp\nName:,Reel 1\n\n", "Character,Dialogue\n", *rows[:3], "Character,Dialogue\n", *rows[3:]]
    )
    assert said(listed(tmp_path, text)) == LINES


def test_an_empty_speaker_cell_repeats_the_name_only_in_a_list_that_never_does(tmp_path):
    def speakers(*cells):
        script = listed(tmp_path, "Speaker,Text\n" + "".join(f"{cell},It is late.\n" for cell in cells))
        return [speech.speaker for speech in script.speeches]

    assert speakers("Anna", "", "Ben", "") == ["Anna", "Anna", "Ben", "Ben"]
    assert speakers("Anna", "Anna", "", "Ben", "Ben") == ["Anna", "Anna", None, "Ben", "Ben"]


def test_a_workbook_s_reels_are_joined_and_its_cast_sheet_gives_genders(tmp_path):
    cast = [["Name", "Sex", "Description"], ["ANNA", "F", "The keeper of the lighthouse."], ["BEN", "M", "A sailor."]]
    script = read_script(workbook(tmp_path / "list.xlsx", cast, ROWS[:4], [ROWS[0], *ROWS[4:]]))
    assert said(script) == LINES
    assert script.genders == {"Anna": "female", "Ben": "male"}


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("ANNA (V.O.) (CONT'D)", "Anna"),
        ("ANNA V.O.", "Anna"),
        ("Anna on the phone", "Anna"),
        ("ANNA'S MOTHER", "Anna's Mother"),
        ("McCOY", "McCoy"),
        ("ANNA/BEN", "Anna and Ben"),
        ("MR. & MRS. LEE", "Mr. Lee and Mrs. Lee"),
        ("Ben Lee, Jr.", "Ben Lee, Jr."),
        ("n/a", None),
        ("???", None),
    ],
)
def test_a_label_is_reduced_to_its_name(label, name):
    assert read_speaker(label) == name


@pytest.mark.parametrize(
    ("direction", "found"),
    [
        ("to Anna", (("Anna",), False)),
        ("quietly, to Anna and Ben", (("Anna", "Ben"), False)),
        ("turns to Anna, smiling", (("Anna",), False)),
        ("to the others", ((), True)),
        ("to himself", ((), False)),
        ("points to Anna", ((), False)),
        ("hands the key back to Anna", ((), False)),
    ],
)
def test_a_direction_names_the_addressee(direction, found):
    assert read_addressees(direction, is_cell=False) == found


def test_nobody_is_given_the_words_of_a_speaker_whose_label_is_odd_or_in_mid_line():
    script = parse_transcript('Anna: Sit down.\n"The Boss": No.\nBen: Why not? Anna: Because.', "script")
    assert said(script) == [("Anna", "Sit down."), ("Ben", "Why not?"), ("Anna", "Because.")]


def test_names_in_ordinary_case_count_where_they_recur():
    script = parse_screenplay("The Lamp\nA play\n\n" + "Anna\nSit down.\n\nBen (tired)\nNo.\n\n" * 3, "script")
    assert said(script) == [("Anna", "Sit down."), ("Ben", "No.")] * 3


def test_a_pdf_s_running_header_does_not_cut_a_speech(tmp_path):
    lines = []
    for page, count in enumerate(["one", "two", "three", "four", "five", "six"]):
        name = ("ANNA", "BEN")[page % 2].rjust(24)
        lines += [
            f"Blue draft {page}.",
            "",
            f"{' ' * 10}{count}.",
            "",
            "A pause.",
            "",
            name,
            f"{' ' * 10}After {count},",
        ]
    script = read_script(pdf(tmp_path / "script.pdf", "\n".join(lines), per_page=8))
    assert script.speeches[0].text == "After one, two."


def test_the_end_time_may_come_first(tmp_path):
    (speech,) = listed(tmp_path, "Duration,Out,In,Speaker,Text\n0:02,0:05,0:03,Anna,<i>Sit down.</i>").speeches
    assert (speech.start, speech.end, speech.text) == (3000, 5000, "Sit down.")


def test_a_speech_is_cut_where_its_addressee_changes():
    script = parse_transcript("Anna: Sit down. (to Ben) Not you. (sighs) Go home. (to all) Good night.", "script")
    found = [(speech.text, speech.to, speech.to_group) for speech in script.speeches]
    assert found == [("Sit down.", (), False), ("Not you. Go home.", ("Ben",), False), ("Good night.", (), True)]


@pytest.mark.parametrize(
    ("action", "sign"),
    [
        ("Kit shuts her eyes.", 1),
        ("Kit runs. Then he falls.", -1),
        ("KIT, 40, a tall woman, waits.", 1),
        ("Kit, her husband, waits.", -1),
        ("Kit looks at her.", 0),
        ("Kit follows him.", 0),
        ("Kit nods to Lou as she leaves.", 0),
        ("Kit sees a girl with her dog.", 0),
        ("Kit waits. The door opens and she enters.", 0),
    ],
)
def test_the_action_shows_a_gender_only_where_it_is_clear_who_is_meant(action, sign):
    leaning = find_people(parse_transcript(f"({action})\n\nKit: Hello.\nLou: Hello.", "script")).leanings["Kit"]
    assert (leaning > 0) - (leaning < 0) == sign


def test_short_and_full_names_are_one_person_unless_in_doubt():
    names = ["Anna", "Anna Nowak", "Young Anna", "Mrs Nowak", "Ben", "Ben Lee", "Ben Hart", "Aunt Celia", "Celia"]
    full = find_people(parse_transcript("".join(f"{name}: Hello.\n" for name in names), "script")).full_names
    assert {name: owner for name, owner in full.items() if name != owner} == {
        "Anna": "Anna Nowak",
        "Celia": "Aunt Celia",
    }


def archive(path, name, size):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, " " * size)
    return path


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("a.txt", lambda path: write(path, ""), "names no speakers"),
        (
            "a.txt",
            lambda path: write(path, "It was a dark night, and cold.\nNobody came, at all."),
            "names no speakers",
        ),
        ("a.srt", lambda path: write(path, srt("Hello.")), "names no speakers"),
        ("a.csv", lambda path: write(path, "Anna,Ben,Hello there.\nBen,Anna,Go away now."), "head them Character"),
        ("a.csv", lambda path: write(path, 'Speaker,Text\nAnna,"Hello.\nBen,Go away.'), "never closed"),
        ("a.rtf", lambda path: write(path, "{\\rtf1 Anna: Hello.}"), "save it as plain text"),
        ("a.doc", lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(99)), "old Office format"),
        ("a.xlsx", lambda path: path.write_bytes(b"PK\x03\x04 cut short"), "is damaged"),
        ("a.odt", lambda path: archive(path, "content.xml", 9), "does not read"),
        ("a.docx", lambda path: archive(path, "word/document.xml", 100_000_001), "unpacks to more than"),
        ("a.pdf", lambda path: pdf(path, ""), "only pictures"),
        ("a.pdf", lambda path: path.write_bytes(pdf(path, "Anna: Hello.").read_bytes()[:99]), "damaged"),
    ],
)
def test_an_unusable_script_is_refused_with_the_cause(tmp_path, name, make, message):
    make(tmp_path / name)
    with pytest.raises(FileError, match=message):
        read_script(tmp_path / name)


PIECES = [
    "ANNA",
    "Ben",
    " ",
    "    ",
    "\n",
    "\n\n",
    "(",
    ")",
    "[",
    "]",
    "to ",
    ":",
    ",",
    "INT.",
    "Scene",
    "'s",
    "1:00",
    "@",
]


@given(st.lists(st.sampled_from([*PIECES, "Speaker,Text,To\n", '"', " and ", "her", "."]), max_size=40).map("".join))
def test_any_text_is_read_without_a_crash(text):
    scripts = [parse_screenplay(text, "script"), parse_transcript(text, "script")]
    with suppress(FileError):
        scripts.append(parse_tables([parse_csv(text, "script")], "script"))
    for script in scripts:
        assert len(find_people(script).present) == len(script.settings)
        assert all(speech.scene < len(script.settings) and speech.speaker != "" for speech in script.speeches)
