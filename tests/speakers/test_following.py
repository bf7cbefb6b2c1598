"""The ranges of meta.yaml on other versions and tracks of the subtitles."""

import pytest

from subtrans import Options, check_file
from subtrans.errors import MetaError
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.speakers.pins import forget_ranges
from tests.batch.project import timed
from tests.fakes import srt, write

A, B, C, D, NEW = "It rains here.", "We need bread.", "The bus is late.", "My feet hurt.", "Look over there."


def lines(*entries):
    return "characters: {Anna: female, Tom: male}\nlines:\n" + "".join(f"- {{{entry}}}\n" for entry in entries)


@pytest.fixture
def used(tmp_path):
    """Uses subtitles with the film's meta.yaml, and gives the initial of each spoken sentence's stated speaker."""

    def used(content, meta=None, name="film.en.srt"):
        if meta:
            write(tmp_path / "film.meta.yaml", meta)
        used.film = film = read_film(Input(write(tmp_path / name, content)), "pl", Options())
        film.cast.remember_ranges()
        spoken = (who for who, each in zip(film.people, film.sentences, strict=True) if each.kind == "speech")
        return "".join(who.speaker[0] if who.speaker and who.origins["speaker"].stated else "-" for who in spoken)

    return used


@pytest.mark.parametrize(
    ("revised", "expected"),
    [
        ((NEW, A, B, C, D), "-AATT"),
        ((A, NEW, B, C, D), "AAATT"),
        ((A, B, NEW, C, D), "AA-TT"),
        ((B, C), "AT"),
        ((C, D, A, B), "TTAA"),
        ((A, "We need some bread.", C, "Ouch."), "AATT"),
        (("[thunder]", "(sighs) IT RAINS HERE!", B, C, D), "AATT"),
    ],
)
@pytest.mark.parametrize("second", ["cues: 3-4", "time: 0:09-0:15"])
def test_ranges_follow_their_lines_there_and_back(used, revised, expected, second):
    used(srt(A, B, C, D), lines("cues: 1-2, speaker: Anna", f"{second}, speaker: Tom"))
    assert [used(srt(*revised)), used(srt(*revised)), used(srt(A, B, C, D))] == [expected, expected, "AATT"]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (["cues: 1, speaker: Tom", "cues: 2, speaker: Tom", "cues: 3, speaker: Anna"], "--TTA-"),
        (["cues: 3, speaker: Anna", "cues: 4, speaker: Tom", "cues: 5, speaker: Anna"], "--ATA-"),
        (
            ["cues: 1, speaker: Anna", "cues: 2, speaker: Tom", "cues: 3, speaker: Anna", "cues: 6, speaker: Tom"],
            "--ATAT",
        ),
    ],
    ids=["corrected", "renumbered", "added to"],
)
def test_the_file_may_be_edited_after_a_revision(used, entries, expected):
    used(srt(A, B, C, D), lines("cues: 1, speaker: Anna", "cues: 2, speaker: Tom", "cues: 3, speaker: Anna"))
    revised = srt(NEW, "Stop that.", A, B, C, D)
    assert [used(revised), used(revised, lines(*entries)), used(revised)] == ["--ATA-", expected, expected]


def test_forgotten_ranges_count_the_subtitles_as_they_are(used, tmp_path):
    used(srt(A, B), lines("cues: 1, speaker: Anna"))
    assert used(srt(NEW, A, B)) == "-A-"
    forget_ranges(tmp_path / "film.en.srt", None)
    assert used(srt(NEW, A, B)) == "A--"


def test_turns_that_are_joined_or_split_keep_their_speakers(used):
    apart, joined = timed((1, 2, A), (2, 4, B), (5, 7, C)), timed((1, 4, f"- {A}\n- {B}"), (5, 7, C))
    used(apart, lines("cues: 1, speaker: Anna", "cues: 2-3, speaker: Tom"))
    assert used(joined) == "ATT"
    assert used(timed((1, 4, f"{A} {B}"), (5, 7, C))) == "--T"
    assert [used(joined, lines("cues: 1, speaker: [Tom, Anna]")), used(apart)] == ["TA-", "TA-"]


def test_a_change_of_formality_follows_its_moment(used):
    meta = lines("cues: 1-3, speaker: Anna, to: Tom") + "formality: formal\n"
    used(srt(A, B, C), meta + "relationships: [{between: [Anna, Tom], formality: informal, from: '0:09'}]")
    used(srt(NEW, D, A, B, C))
    assert [who.tags.formality for who in used.film.people[2:]] == ["formal", "formal", "informal"]


def test_a_line_with_its_text_is_found_without_any_history(used):
    assert used(srt(NEW, A, B), lines("cues: 1, speaker: Anna, text: It rains")) == "-A-"


@pytest.mark.parametrize(
    "entries",
    [
        ["cues: 1, speaker: Anna", "cues: 2, speaker: Tom"],
        ["cues: 2, speaker: Anna, text: It rains", "cues: 3, speaker: Tom, text: We need"],
        ["cues: 2, speaker: Anna", "cues: 3, speaker: Tom"],
    ],
    ids=["the plain track's", "with their text", "fitting only the other"],
)
@pytest.mark.parametrize("order", [1, -1])
def test_two_tracks_share_one_file(used, tmp_path, entries, order):
    files = {"film.en.srt": srt(A, B), "film.en.sdh.srt": srt("[thunder]", A, B), "film.en.forced.srt": srt(B)}
    for name, content in files.items():
        write(tmp_path / name, content)
    found = {name: used(content, lines(*entries), name) for name, content in list(files.items())[::order]}
    assert found == {"film.en.srt": "AT", "film.en.sdh.srt": "AT", "film.en.forced.srt": "T"}


def test_tracks_that_are_equally_plain_must_agree(used, tmp_path):
    write(tmp_path / "film.srt", srt(NEW, A, B))
    with pytest.raises(MetaError, match=r"film.meta.yaml:3: .* number these cues otherwise"):
        used(srt(A, B), lines("cues: 1, speaker: Anna"))


def test_a_translation_is_checked_by_the_numbers_of_its_own_track(used, tmp_path):
    used(srt(A, B), lines("cues: 1, speaker: Anna", "cues: 2, speaker: Tom"))
    write(tmp_path / "film.en.sdh.srt", srt("[thunder]", A, B))
    polish = write(tmp_path / "film.pl.sdh.srt", srt("[grzmot]", "Byłam tam.", "Byłem tu."))
    assert [line.speaker for line in check_file(polish, "pl").lines] == [None, "Anna", "Tom"]
