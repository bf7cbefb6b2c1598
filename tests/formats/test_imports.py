import pytest

from subtrans.errors import FileError
from subtrans.formats import is_subtitle_file, load, output_suffix, parse, render
from tests.formats.samples import plains, times, ttml

SAMI = """<SAMI><HEAD><TITLE>Rain</TITLE><STYLE TYPE="text/css"><!--
.KRCC { Name: Korean; lang: ko-KR; }
.SUB { Name: English; lang: en-US; }
--></STYLE></HEAD><BODY>
<SYNC Start=1000><P Class=KRCC>비
  <P Class=SUB><i>Salt &amp; oil</i><br>
  please
<SYNC Start=2000><P Class=KRCC>&nbsp;
<sync start="9000"><p class="sub">&nbsp;</p></sync>
<SYNC Start=10000><P Class=SUB>Yes
</BODY></SAMI>"""


def stl(*subtitles, start=b"10000000"):
    """From (hour, first second, last second, row, is a comment, text)."""
    header = bytearray(b"850STL25.0110009".ljust(1024))
    header[238:243], header[256:264] = b"00000", start
    for number, (hour, first, last, row, comment, text) in enumerate(subtitles):
        header += bytes([0, number, 0, 255, 0, hour, 0, first, 5, hour, 0, last, 0, row, 2, comment])
        header += text.ljust(112, b"\x8f")
    return bytes(header)


def scc(text):
    codes = bytes(byte | (bin(byte).count("1") % 2 == 0) << 7 for byte in text.encode()).hex(" ", 2)
    return f"Scenarist_SCC V1.0\n\n00:00:01;00\t9420 9420 9470 9470 {codes} 942f 942f\n\n00:00:04;00  942c 942c\n"


def test_ebu_stl():
    data = stl(
        (0, 0, 1, 20, 0, b"Slate"),
        (10, 1, 3, 20, 0, b"\x0b\x0bCaf\xc2e\x0a\x0a\x8a\x0b\x0b\x80now\x81"),
        (10, 3, 4, 20, 1, b"Ask the editor"),
        (10, 5, 7, 1, 0, b"Up here"),
    )
    document = load(data, "film.stl")
    assert (plains(document), times(document)) == (["Café\nnow", "Up here"], [(1200, 3000), (5200, 7000)])
    assert "<i>now</i>\n" in render(document, {})
    assert "{\\an8}Up here" in render(document, {})


def test_stl_whose_times_ignore_the_stated_start():
    assert times(load(stl((0, 1, 3, 20, 0, b"Hello")), "film.stl")) == [(1200, 3000)]


def test_scc():
    document = parse(scc("Good night"), "film.scc")
    assert plains(document) == ["Good night"]
    assert [round(time, -3) for time in times(document)[0]] == [1000, 4000]


def test_sami_has_its_own_end_times_and_one_language():
    document = parse(SAMI, "film.smi")
    assert times(document) == [(1000, 9000), (10000, 13000)]
    assert "\n<i>Salt & oil</i>\nplease\n" in render(document, {})


def test_sbv():
    document = parse("0:00:01.000,0:00:03.500\r\nOne\r\n2\r\n\r\n0:00:04.000,0:00:05.000\r\n1984\r\n", "film.sbv")
    assert (plains(document), times(document)) == (["One\n2", "1984"], [(1000, 3500), (4000, 5000)])


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.stl", stl((10, 1, 3, 20, 0, b"Hi"))[:-9], "damaged EBU STL"),
        ("a.stl", stl((10, 3, 1, 20, 0, b"Hi"), (10, 5, 7, 20, 0, b"Ho")), "damaged EBU STL"),
        ("a.scc", scc("Hi").replace("9470 9470", "94z0").encode(), "line 3"),
        ("a.sbv", b"0:00:01.000,0:00:02.000\nA\n\n0:00:03.000,0:00:0x\nB", "line 4"),
        ("a.smi", b"<SAMI><BODY><SYNC Start=x>Hi", "Start"),
        ("a.sup", b"PG" + bytes(8) + b"\x16\x00\x13" + bytes(40), "is Blu-ray PGS.*OCR"),
        ("a.sub", b"\x00\x00\x01\xba" + bytes(10) + b"\x00\x00\x01\xbd" + bytes(40), "is VobSub"),
        ("a.idx", b"# VobSub index file, v7\n", "is VobSub"),
        ("a.pac", b"\x01" + bytes(30) + b"\xfeHello", "is Screen PAC"),
        ("a.890", bytes(400), "is Cavena 890"),
        ("a.xml", b'<?xml version="1.0"?>\n<timedtext format="3"><body><p t="1">Hi</p></body>', "is YouTube's XML"),
        ("a.xml", b'<?xml version="1.0"?>\n<captions><body/></captions>', "has no cues of SRT"),
        ("a.xml", b"<DCSubtitle><Subtitle/></DCSubtitle>", "is digital cinema XML"),
        ("a.stl", b"$FontName = Arial\n00:00:01:00 , 00:00:02:00 , Hi\n", "is Spruce STL"),
    ],
)
def test_what_cannot_be_read_is_named(name, data, message):
    with pytest.raises(FileError, match=message):
        load(data, name)


def test_endings(tmp_path):
    files = {
        "a.xml": ttml("<div><p>Hi</p></div>"),
        "b.xml": "<movie/>",
        "c.stl": "solid cube",
        "d.SMI": "",
        "e.nfo": "",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert [name for name in files if is_subtitle_file(tmp_path / name)] == ["a.xml", "d.SMI"]
    assert [output_suffix(suffix) for suffix in (".XML", ".stl", ".mkv")] == [".XML", ".srt", ".srt"]
