"""Seeded random reviews, in each format."""

from random import Random

import pytest

from tests.web.conftest import FILM
from tests.web.test_desk import update

CUES = (*FILM, "- <i>I was at home.</i>\n- Where are you?", "I was at home", "all day.")
TYPED = ("Nie.", "a & b\n<c> {d}", "Byłem w domu.", "1", "")


def step(studio, random):
    cue, name = random.randint(1, len(CUES)), random.choice(("Anna", "Tom", "Kim"))
    match random.randrange(6):
        case 0:
            return studio.type(cue, random.choice(TYPED))
        case 1:
            return studio.do("person", name=name, gender=random.choice(("female", "male")))
        case 2:
            return studio.say(cue, addressee=[name], formality=random.choice(("formal", "informal")))
        case _:
            return studio.say(cue, speaker=name)


def edits(studio):
    return {row["cue"]: row["texts"][0]["text"] for row in studio.state()["rows"] if row["texts"][0]["edited"]}


@pytest.mark.parametrize("suffix", [".srt", ".vtt", ".ass", ".ttml", ".mpl"])
def test_the_file_is_what_the_page_shows_and_undo_brings_it_back(studio, suffix):
    random, studio.output = Random(suffix), studio.output.with_suffix(suffix)
    before = studio.start(*CUES).written(), studio.meta.read_bytes()
    typed, studio.hurried = {}, True
    for number in range(1, 16):
        news = step(studio, random)
        assert "error" not in news
        typed = edits(studio) if news["undo"] == "typed" else typed
        assert edits(studio) == typed
        assert number % 5 or studio.written() == studio.texts()
    assert update(studio).message == "cues refreshed: 0"
    while studio.state()["undo"]:
        assert "error" not in studio.do("undo")
    assert (studio.written(), studio.meta.read_bytes()) == before and not edits(studio)
