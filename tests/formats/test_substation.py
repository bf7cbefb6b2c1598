import pytest

from subtrans.errors import FileError
from subtrans.formats import Styled, parse, render
from tests.formats.samples import ASS_HEADER, plains, times

SCRIPT = (
    ASS_HEADER
    + r"""Dialogue: 0,0:00:01.00,0:00:02.505,Default,Ann,0010,0,0,,Well, hello
Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,retime this
Dialogue: 1,0:00:03.00,0:00:04.00,Default,,0,0,0,,{\p1}m 0 0 l 9 9{\p0}
Dialogue: 0,0:00:05.00,0:00:06.00,Default,,0,0,0,,{\k20}La{\kf30}la
Dialogue: 0,0:00:07.00,0:00:08.00,Memory,,0,0,0,,{\pos(1,2)}It was {\i0}you{\i1}.

[Fonts]
fontname: tiny.ttf
!!%#0A;B

[Editor's Notes]
kept too
"""
)


def test_only_the_text_changes():
    document = parse(SCRIPT, "film")
    assert times(document)[0] == (1000, 2505)
    assert render(document, {0: Styled("No, cześć")}) == SCRIPT.replace("Well, hello", "No, cześć")


def test_voices_frozen_and_tracks():
    cues = parse(SCRIPT, "film").cues
    assert cues[0].voices == ((0, "Ann"),)
    assert [cue.frozen for cue in cues] == [False, True, True, True, False]
    assert cues[0].track == cues[3].track
    assert len({cues[0].track, cues[2].track, cues[4].track}) == 3


def test_fields_follow_the_format_line():
    document = parse("[Events]\nFormat: End, Actor, Start, Text\nDialogue: 0:00:02.00,Bo,0:00:01.00,Hi, you\n", "film")
    assert (times(document), plains(document)) == ([(1000, 2000)], ["Hi, you"])
    assert document.cues[0].voices == ((0, "Bo"),)


def test_a_damaged_event_is_named():
    with pytest.raises(FileError, match="film, line 12:"):
        parse(SCRIPT.replace("0:00:02.505", "soon"), "film")


def test_conversion_leaves_out_comments_and_drawings_and_keeps_a_styles_italics():
    output = render(parse(SCRIPT, "film"), {}, ".vtt")
    assert plains(parse(output, "film")) == ["Well, hello", "Lala", "It was you."]
    assert "<v Ann>Well, hello</v>" in output
    assert "<i>It was </i>you<i>.</i>" in output


def test_ass_to_ssa_keeps_the_styles():
    output = render(parse(SCRIPT, "film"), {}, ".ssa")
    assert parse(output, "film").suffix == ".ssa"
    assert "Style: Memory,Georgia,22.5," in output


def test_ass_to_ssa_refuses_styles_that_it_would_misread():
    with pytest.raises(FileError, match="unusual fields"):
        render(parse(SCRIPT.replace("10,10,10,1", "10,10,ten,1"), "film"), {}, ".ssa")
