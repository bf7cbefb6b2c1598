import pytest

from subtrans.errors import FileError, UsageError
from subtrans.formats import Styled, parse, render
from tests.formats.samples import plains, sample, times


def test_frames_stay_without_a_frame_rate():
    document = parse("{101}{157}Hello|there\r\n{160}{}Bye\r\n", "film")
    assert plains(document) == ["Hello\nthere", "Bye"]
    assert render(document, {0: Styled("No\nhej")}) == "{101}{157}No|hej\r\n{160}{}Bye\r\n"
    with pytest.raises(UsageError, match="--fps"):
        render(document, {}, ".srt")


@pytest.mark.parametrize(("header", "fps"), [("{1}{1}25.000\n", None), ("", 25), ("{1}{1}30\n", 25)])
def test_the_frame_rate(header, fps):
    document = parse(header + "{50}{75}Hello\n", "film", fps)
    assert render(document, {}, ".srt") == sample(".srt", "Hello")
    assert render(document, {}) == header + "{50}{75}Hello\n"


@pytest.mark.parametrize("fps", [0, -25, float("nan"), float("inf")])
def test_an_impossible_frame_rate(fps):
    with pytest.raises(UsageError, match="--fps"):
        parse("{1}{2}Hi", "film", fps)


def test_writing_microdvd_needs_a_frame_rate():
    with pytest.raises(UsageError, match="--fps"):
        render(parse(sample(".srt", "Hi"), "film"), {}, ".sub")


def test_a_cue_without_an_end_lasts_until_the_next():
    assert times(parse("[10][]One\n[25][]Two\n", "film")) == [(1000, 2500), (2500, 5500)]


@pytest.mark.parametrize("source", ["{1}{9}One\n{1x}{20}Two", "[1][9]One\n[10]Two"])
def test_a_damaged_line_is_named(source):
    with pytest.raises(FileError, match="film, line 2:"):
        parse(source, "film")
