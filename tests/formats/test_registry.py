import pytest

from subtrans.errors import FileError, UsageError
from subtrans.formats import MAX_BYTES, SUFFIXES, Styled, decode, load, parse, read, render
from tests.formats.samples import FORMATS, plains, sample, times

POLISH = "Świeży śnieg pada, a źrebię się cieszą. Dokąd idziesz?"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((encoding, POLISH) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        ("cp1250", POLISH),
        ("iso8859-2", POLISH),
        ("cp1252", "Não sei, você está atrás da estação."),
        ("cp1252", "It’s a café… isn’t it?"),
    ],
)
def test_encodings(encoding, text):
    assert plains(load(sample(".srt", text).encode(encoding), "film")) == [text]


def test_a_late_accent():
    assert decode(b"Hello there. " * 20_000 + "The café.".encode("cp1252"), "film").endswith("café.")


def test_byte_order_marks_go_wherever_they_are():
    one = sample(".srt", "Hi")
    assert render(load(one.encode("utf-8-sig") * 2, "film"), {}) == one * 2


def test_the_encoding_can_be_given():
    assert plains(load(sample(".srt", "Привет").encode("koi8-r"), "film", "koi8-r")) == ["Привет"]


@pytest.mark.parametrize(
    ("real", "given", "error"),
    [
        ("utf-8", "klingon", UsageError),
        ("utf-8", "base64", UsageError),
        ("cp1250", "utf-8", FileError),
        ("utf-8-sig", "cp1250", FileError),
        ("utf-16-le", "utf-16-be", FileError),
    ],
)
def test_a_wrong_encoding(real, given, error):
    with pytest.raises(error, match="--encoding"):
        load(sample(".srt", POLISH).encode(real), "film", given)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf \r\n", "it is empty"),
        (b"\x00\x00\x00\x20ftypisom\x00\x00\x02\x00" + bytes(range(256)), "not a text file"),
        (b"<!DOCTYPE html>\n<pre>\n" + sample(".srt", "Hi").encode(), "a web page"),
        (b"Dear diary,\nnothing happened.", "not a subtitle file"),
        (b"WEBVTT\n\n", "no subtitles"),
    ],
)
def test_what_is_not_subtitles(data, message):
    with pytest.raises(FileError, match=f"film.srt .*{message}"):
        load(data, "film.srt")


def test_a_file_that_is_too_large(tmp_path):
    path = tmp_path / "film.srt"
    with path.open("wb") as stream:
        stream.truncate(MAX_BYTES + 1)
    with pytest.raises(FileError, match="50 MB"):
        read(path)


def test_a_file_with_too_many_lines():
    with pytest.raises(FileError, match="3,000,000 lines"):
        parse(sample(".srt", "Hi") + "\n" * 3_000_000, "film")


@pytest.mark.parametrize("suffix", FORMATS)
def test_the_content_tells_the_format(suffix):
    assert parse("A title\n\n" + sample(suffix, "Hi"), "film.txt").suffix == suffix


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_huge_cue_is_kept_whole(suffix):
    document = parse(sample(suffix, "word " * 20_000), "film")
    assert plains(parse(render(document, {0: Styled("mot " * 25_000)}), "film")) == ["mot " * 25_000]


def test_real_files(shared):
    paths = [path for name in ("formats", "films") for path in (shared / "data" / name).iterdir()]
    paths = [path for path in paths if path.suffix in SUFFIXES]
    assert paths
    for path in paths:
        document = read(path)
        assert document.suffix == path.suffix
        assert render(document, {}) == decode(path.read_bytes(), path.name)
        upper = {index: Styled(cue.text.plain.upper()) for index, cue in enumerate(document.cues)}
        again = parse(render(document, upper), path.name)
        assert times(again) == times(document)
        assert plains(again) == [text.plain for text in upper.values()]
