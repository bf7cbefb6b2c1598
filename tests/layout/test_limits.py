import pytest

from subtrans.dialogue import split_sentences
from subtrans.flags import Flag
from subtrans.formats import Cue, Styled
from subtrans.layout import Limits, Room, faults, room
from tests.dialogue.script import script


@pytest.mark.parametrize(
    ("plain", "milliseconds", "expected"),
    [
        ("x" * 42 + "\n" + "x" * 42, 5000, []),
        ("x" * 43, 5000, [Flag.LINE_LENGTH]),
        ("a\nb\nc", 5000, [Flag.LINE_COUNT]),
        ("x" * 17, 1000, []),
        ("x" * 18, 1000, [Flag.READING_SPEED]),
        ("never shown", 0, []),
    ],
)
def test_faults(plain, milliseconds, expected):
    assert faults(Cue(0, milliseconds, Styled("")), Styled(plain), Limits()) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Wait.", [Room(84, 34)]),
        ("The man I met ¦ was tall.", [Room(168, 68)]),
        ("ANNA: Wait.", [Room(78, 28)]),
        ("- Yes. / - Why?", [Room(40, 15), Room(40, 15)]),
        ("Go. Not here.", [Room(20, 8), Room(62, 24)]),
    ],
)
def test_room(source, expected):
    cues = script(source)
    assert room(split_sentences(cues), cues, Limits()) == expected
