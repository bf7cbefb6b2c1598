import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.errors import FileError
from subtrans.formats import Styled, parse, render
from tests.formats.samples import plains, sample, times

A, B = "00:00:01,000 --> 00:00:02,000", "00:00:03,000 --> 00:00:04,000"
TWO = f"1\n{A}\nOne\n\n2\n{B}\nTwo\n"
FILES = {
    "no blank line between cues": f"1\n{A}\nOne\n2\n{B}\nTwo",
    "neither blank lines nor numbers": f"{A}\nOne\n{B}\nTwo",
    "CRLF": TWO.replace("\n", "\r\n"),
    "CR CR LF": TWO.replace("\n", "\r\r\n"),
    "bare CR": TWO.replace("\n", "\r"),
    "double-spaced": TWO.replace("\n", "\n\n"),
    "no milliseconds": TWO.replace(",000", ""),
    "full stops": TWO.replace(",", "."),
    "short arrows": TWO.replace("-->", "->"),
    "arrows without spaces": TWO.replace(" --> ", "-->"),
    "no numbers": f"{A}\nOne\n\n{B}\nTwo\n",
    "repeated numbers": TWO.replace("\n2\n", "\n1\n"),
    "coordinates": TWO.replace(A, f"{A} X1:40 X2:600 Y1:20 Y2:50"),
    "a title": "The Lighthouse\nby nobody\n\n" + TWO,
    "joined files": "\ufeff" + TWO.replace("\n2\n", "\n\ufeff1\n"),
    "cut off after a number": TWO + "\n3\n",
    "padding": TWO + "\n\x1a\x00\x00",
    "WebVTT": "WEBVTT - a film\n\nSTYLE\n::cue { color: red }\n\nfirst cue\n00:01.000 --> 00:02.000 line:0\nOne\n\n"
    "NOTE check this\n\nagain\n\nlast cue\n00:03 --> 00:04 align:left\nTwo\n\nNOTE the end\n",
}


@pytest.mark.parametrize("kind", FILES)
def test_only_the_text_changes(kind):
    document = parse(FILES[kind], "film")
    assert plains(document) == ["One", "Two"]
    assert times(document) == [(1000, 2000), (3000, 4000)]
    assert render(document, {0: Styled("Raz"), 1: Styled("Dwa")}) == (
        FILES[kind].replace("One", "Raz").replace("Two", "Dwa")
    )


def test_a_blank_line_inside_a_cue_loses_no_text_and_goes_when_the_text_changes():
    document = parse(sample(".srt", "Above\n\nbelow", "Next"), "film")
    assert plains(document) == ["Above\nbelow", "Next"]
    assert render(document, {0: Styled("Over\nbelow")}) == sample(".srt", "Over\nbelow", "Next")


@pytest.mark.parametrize("source", [sample(".srt", "1984", "1984").rstrip(), f"{A}\n1984\n{B}\n1984\n"])
def test_a_number_can_be_text(source):
    assert plains(parse(source, "film")) == ["1984", "1984"]


def test_empty_instant_overlapping_and_unordered_cues_stay():
    source = f"1\n{B}\n\n2\n00:00:03,500 --> 00:00:03,500\nFlash\n\n3\n{A}\nEarly\n"
    document = parse(source, "film")
    assert plains(document) == ["", "Flash", "Early"]
    assert times(document) == [(3000, 4000), (3500, 3500), (1000, 2000)]
    assert render(document, {0: Styled("")}) == source
    assert render(document, {0: Styled("Now")}) == source.replace(B, f"{B}\nNow")


def test_new_lines_get_the_files_line_ends():
    document = parse(TWO.replace("\n", "\r\n"), "film")
    assert render(document, {1: Styled("a\nb")}) == TWO.replace("Two", "a\nb").replace("\n", "\r\n")


@pytest.mark.parametrize(
    "damaged", ["00:00:0x,000 --> 00:00:04,000", "00:00:03,000 -->", "00:00:03,000 00:00:04,000", "3s --> 4s"]
)
@pytest.mark.parametrize(("number", "line"), [("2\n", 6), ("", 5)])
def test_a_damaged_timing_line_is_named(damaged, number, line):
    with pytest.raises(FileError, match=f"film.srt, line {line}:"):
        parse(TWO.replace(f"2\n{B}", number + damaged), "film.srt")


def test_a_missing_timing_line_is_named():
    with pytest.raises(FileError, match="line 6:"):
        parse(TWO.replace(f"{B}\n", ""), "film.srt")


def test_text_on_the_timing_line_is_named():
    with pytest.raises(FileError, match="line 6:"):
        parse(TWO.replace("\nTwo", " Two"), "film.srt")


def test_arrows_and_clock_times_can_be_text():
    text = "10:30 -> 11:00\nexit --> left"
    assert plains(parse(sample(".srt", text), "film")) == [text]


def test_voices():
    cue = parse(sample(".vtt", "<v.loud Ann &amp; Bo>Go!\n<v Tom>No."), "film").cues[0]
    assert cue.voices == ((0, "Ann & Bo"), (4, "Tom"))


PIECES = ["word", " ", "\n", "\n\n", "7x", "<b>x</b>", "&amp;", "&", "<3", r"{\an8}", "ż", "\t", "\x85", "NOTE"]


@given(
    st.sampled_from([".srt", ".vtt"]),
    st.lists(st.lists(st.sampled_from(PIECES)).map("".join), min_size=1, max_size=5),
    st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
)
def test_reading_and_rendering_gives_the_same_text(suffix, raws, newline):
    source = sample(suffix, *raws).replace("\n", newline)
    document = parse(source, "film")
    assert len(document.cues) == len(raws)
    assert render(document, {}) == source
    assert render(document, dict(enumerate(cue.text for cue in document.cues))) == source


@pytest.mark.parametrize(
    "header",
    ["\n\nWEBVTT\n", "\nWEBVTT\nKind: captions\n", "WEBVTT\n", "\nWEBVTT\nX-TIMESTAMP-MAP=MPEGTS:0,LOCAL:00:00.000\n"],
)
def test_a_repeated_header_is_not_text(header):
    joined = "WEBVTT\n\n00:01.000 --> 00:02.000\n{}" + header + "\n00:03.000 --> 00:04.000\nStay.\n"
    document = parse(joined.format("Go."), "film")
    assert plains(document) == ["Go.", "Stay."]
    assert render(document, {0: Styled("Idź.")}) == joined.format("Idź.")


def test_joined_segments_that_each_count_from_zero():
    segment = "WEBVTT\nX-TIMESTAMP-MAP=LOCAL:00:00:00.000,MPEGTS:{}\n\n00:0{}.000 --> 00:06.000\nGo.\n\n"
    assert times(parse(segment.format(900_000, 4) + segment.format(1_440_000, 1), "film")) == [
        (4000, 6000),
        (7000, 12000),
    ]
