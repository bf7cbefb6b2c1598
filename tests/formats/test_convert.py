import shutil
import subprocess

import pysrt
import pysubs2
import pytest

from subtrans.errors import UsageError
from subtrans.formats import Styled, check_suffix, from_subrip, parse, render, to_subrip
from tests.formats.samples import FORMATS, plains, sample, styled, times

ITALIC = {
    ".srt": "<i>Salt & oil</i>\nplease",
    ".vtt": "<i>Salt &amp; oil</i>\nplease",
    ".ass": r"{\i1}Salt & oil{\i0}\Nplease",
    ".sub": "{y:i}Salt & oil|please",
    ".mpl": "/Salt & oil|please",
}
UNRULY = Styled("Zażółć\n\n3\n00:00:09,000 --> 00:00:10,000\n{\\an8}<i>a|b\\Nc\x00")


@pytest.mark.parametrize("source", FORMATS)
@pytest.mark.parametrize("target", FORMATS)
def test_times_text_and_italics_carry_over(source, target):
    document = parse(sample(source, ITALIC[source], "Yes"), "film", fps=25)
    output = render(document, {1: Styled("Tak")}, target.upper())
    again = parse(output, "film")
    assert (again.suffix, times(again)) == (target, times(document))
    assert [cue.text for cue in again.cues] == [styled(target, ITALIC[target]), Styled("Tak")]


@pytest.mark.parametrize(
    ("source", "raw", "target", "expected"),
    [
        (".srt", '{\\an8}<font color="#FF8000">Hi</font>', ".ass", r",,{\an8}{\c&H0080FF&}Hi{\c}"),
        (".ass", r"{\an8\blur2\c&H0080FF&}Hi", ".srt", '\n{\\an8}<font color="#FF8000">Hi</font>\n'),
        (".srt", '{\\an8}<font color="red"><b>Hi</b></font>', ".vtt", "\n<b>Hi</b>\n"),
        (".vtt", "<v Lee, Jo><c.red>Hi</c>", ".ass", ",Lee Jo,0,0,0,,Hi\n"),
        (".vtt", "&lt;i&gt;Hi", ".srt", "\n‹i›Hi\n"),
    ],
)
def test_the_markup_that_both_formats_have(source, raw, target, expected):
    assert expected in render(parse(sample(source, raw), "film"), {}, target)


def test_txt_keeps_the_format():
    assert render(parse("[1][2]Hi", "film"), {}, ".txt") == "[1][2]Hi"


def test_an_ending_that_cannot_be_written():
    with pytest.raises(UsageError, match=r"'\.pdf'.*\.srt"):
        check_suffix(".pdf")


def written(suffix, folder):
    path = folder / f"film{suffix}"
    path.write_text(render(parse(sample(suffix, "One", ITALIC[suffix]), "film"), {0: UNRULY}), encoding="utf-8")
    return path


def test_pysrt_reads_what_we_write(tmp_path):
    items = pysrt.open(written(".srt", tmp_path), error_handling=pysrt.ERROR_RAISE)
    assert [(item.start.ordinal, item.end.ordinal) for item in items] == [(2000, 3000), (4000, 5000)]
    assert items[0].text.endswith("Nc")


@pytest.mark.parametrize("suffix", FORMATS)
def test_pysubs2_reads_what_we_write(suffix, tmp_path):
    events = pysubs2.load(written(suffix, tmp_path))
    assert [(event.start, event.end) for event in events] == [(2000, 3000), (4000, 5000)]
    assert "an8" in events[0].plaintext


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")
@pytest.mark.parametrize("suffix", FORMATS)
def test_ffmpeg_reads_what_we_write(suffix, tmp_path):
    path = tmp_path / f"film{suffix}"
    document = parse(sample(".srt", "One", ITALIC[".srt"], "Three"), "film", fps=25)
    path.write_text(render(document, {0: UNRULY}, suffix), encoding="utf-8")
    output = subprocess.run(["ffmpeg", "-v", "error", "-i", path, "-f", "ass", "-"], capture_output=True, check=True)
    again = parse(output.stdout.decode(), "film")
    assert times(again) == times(document)
    assert plains(again)[1] == "Salt & oil\nplease"


def test_pysrt_objects(tmp_path):
    path = tmp_path / "film.srt"
    path.write_text(sample(".srt", "<i>One</i>", "Two"))
    items = pysrt.open(path)
    items[1].text = "Two\n\n3"
    document = from_subrip(items)
    assert (plains(document), times(document)) == (["One", "Two\n3"], [(2000, 3000), (4000, 5000)])
    result = to_subrip(items, {0: Styled("Raz", document.cues[0].text.spans)})
    result.shift(seconds=1)
    assert isinstance(result, pysrt.SubRipFile)
    assert ([item.text for item in result], result.path) == (["<i>Raz</i>", "Two\n\n3"], None)
    assert (items[0].text, items[0].start.ordinal) == ("<i>One</i>", 2000)
