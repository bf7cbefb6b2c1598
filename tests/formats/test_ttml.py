import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ttconv import model
from ttconv.filters.doc.imsc11text import IMSC11TextFilter
from ttconv.imsc.reader import to_model
from ttconv.isd import ISD

from subtrans.errors import FileError
from subtrans.formats import Span, Styled, load, parse, render
from subtrans.formats.ttml.times import Rates
from tests.formats.samples import ASS_HEADER, plains, sample, times, ttml

HEAD = """<styling><style xml:id="slant" style="base"/><style xml:id="base" tts:fontStyle="italic"/></styling>
<layout><region xml:id="up" tts:origin="10% 5%" tts:extent="80% 20%"/></layout>"""


def paragraph(content, attributes=""):
    return ttml(f'<div><p begin="1s" end="2s" {attributes}>{content}</p></div>', head=HEAD)


def by_ttconv(content):
    return to_model(ElementTree.ElementTree(ElementTree.fromstring(content)))


def screens(document):
    """What another reader shows: the time of each change, with the text."""
    found = []
    for time, screen in ISD.generate_isd_sequence(document):
        parts = (each for region in screen.iter_regions() for each in region.dfs_iterator())
        text = "".join(x.get_text() if isinstance(x, model.Text) else "\n" * isinstance(x, model.Br) for x in parts)
        found += [(round(1000 * time), text)] * bool(text)
    return found


@pytest.mark.parametrize(
    ("root", "body", "expected"),
    [
        ("", '<div><p begin="00:01:02.5" dur="1500ms">A</p></div>', [(62500, 64000)]),
        ('ttp:frameRate="25"', '<div><p begin="00:00:01:05" end="75f">A</p></div>', [(1200, 3000)]),
        (
            'ttp:frameRate="24" ttp:frameRateMultiplier="1000 1001"',
            '<div><p begin="24f" end="00:00:02:12">A</p></div>',
            [(1001, 2500)],
        ),
        ('ttp:tickRate="10000000"', '<div><p begin="15000000t" end="0.05m">A</p></div>', [(1500, 3000)]),
        ("", '<div begin="10s" end="14s"><div begin="1s"><p begin="1s" end="9s">A</p></div></div>', [(12000, 14000)]),
        ("", '<div begin="1s" end="2s"><p>A</p></div>', [(1000, 2000)]),
        (
            "",
            '<div timeContainer="seq"><p dur="2s">A</p><p begin="1s" dur="2s">B</p></div>',
            [(0, 2000), (3000, 5000)],
        ),
        ("", '<div><p><span begin="1s" end="4s">A </span><span begin="2s" end="4s">B</span></p></div>', [(1000, 4000)]),
        (
            "",
            '<div><p><span begin="1s" end="2s">Go on.</span><span begin="3s" end="4s">No.</span></p></div>',
            [(1000, 2000), (3000, 4000)],
        ),
    ],
)
def test_times_are_those_of_another_reader(root, body, expected):
    content = ttml(body, root)
    assert times(parse(content, "film")) == expected
    assert {start for start, _ in expected} <= {time for time, _ in screens(by_ttconv(content))}


@pytest.mark.parametrize(("mode", "start"), [("dropNTSC", 3_599_996), ("nonDrop", 3_603_600)])
def test_smpte_timecodes(mode, start):
    root = f'ttp:timeBase="smpte" ttp:frameRate="30" ttp:frameRateMultiplier="1000 1001" ttp:dropMode="{mode}"'
    assert times(parse(ttml('<div><p begin="01:00:00:00">A</p></div>', root), "film")) == [(start, start + 3000)]


@settings(derandomize=True)
@given(st.integers(0, 400_000), st.sampled_from(["dropNTSC", "dropPAL", "nonDrop"]))
def test_a_timecode_reads_back(frame, mode):
    rates = Rates(30, 1000 / 1001, timecode=True, drop_mode=mode)
    assert round(rates.read(rates.write(round(frame * 1000 / rates.fps), "")) * rates.fps) == frame


@pytest.mark.parametrize(
    ("content", "attributes", "plain"),
    [
        ("\n  One\n  two <br />\n  three\n", "", "One two\nthree"),
        ("<span>One </span> <span> two</span><br></br><span> three </span>", "", "One two\nthree"),
        ("One\n  two", 'xml:space="preserve"', "One\ntwo"),
        ("Salt &amp; &#233;<![CDATA[ <b> & ]]>oil<!-- a <br/> note -->", "", "Salt & é <b> & oil"),
        ('<metadata><ttm:desc>Aside</ttm:desc></metadata><span><set tts:color="red"/>Zoë</span>', "", "Zoë"),
        ('<span tts:fontFamily="a>b">Hi</span><span/>', "", "Hi"),
    ],
)
def test_text(content, attributes, plain):
    source = paragraph(content, attributes)
    document = parse(source, "film")
    assert plains(document) == [plain]
    assert render(document, {0: document.cues[0].text}) == source
    louder = Styled(plain.upper(), document.cues[0].text.spans)
    assert parse(render(document, {0: louder}), "film").cues[0].text == louder


def test_only_the_text_and_the_language_change():
    source = """<?xml version='1.0' encoding='windows-1252'?>\r
<!-- é -->\r
<t:tt xmlns:t="http://www.w3.org/2006/10/ttaf1" xml:lang='en-GB'><t:body><t:div xml:lang="en">\r
  <t:p xml:id="a" begin="1s" end="2s">\r
    <t:span style="x">Café</t:span>\r
  </t:p>\r
</t:div></t:body></t:tt>"""
    document = load(source.encode("cp1252"), "film")
    text = Styled("Mała\nkawa", (Span(0, 9, '<t:span style="x">', "</t:span>"),))
    expected = re.sub("en(-GB)?(?=['\"])", "pl", source).replace("windows-1252", "UTF-8")
    assert render(document, {0: text}, ".DFXP", "pl") == expected.replace("Café", "Mała<t:br/>kawa")
    assert "'en-GB'" in render(document, {}, ".xml", "pl", translated=False)


def test_of_several_languages_only_english_is_translated():
    body = '<div><p begin="1s" end="2s">Yes</p></div><div xml:lang="fr"><p begin="1s" end="2s">Oui</p></div>'
    document = parse(ttml(body), "film")
    assert [cue.frozen for cue in document.cues] == [False, True]
    assert re.findall('lang="(..)"', render(document, {}, None, "pl")) == ["pl", "fr"]
    assert "Oui" not in render(document, {}, ".srt")


@settings(derandomize=True)
@given(st.text(st.characters() | st.sampled_from("<>&]\n\ufffe")))
def test_any_text_stays_text(text):
    document = parse(paragraph('<span xml:id="s">Salt &amp; &lt;oil></span>'), "film")
    output = render(document, {0: Styled(text, (Span(0, 1, '<span xml:id="s">', "</span>"),)[: len(text)])})
    root = ElementTree.fromstring(output)
    assert {each.tag.rpartition("}")[2] for each in root.find(".//{*}p").iter()} <= {"p", "span", "br"}
    assert times(parse(output, "film")) == [(1000, 2000)]


def test_styles_carry_over_to_other_formats():
    source = paragraph('So <span tts:fontStyle="normal" tts:color="yellow">far</span>', 'style="slant" region="up"')
    assert '{\\an8}<i>So </i><font color="#FFFF00">far</font>\n' in render(parse(source, "film"), {}, ".srt")


@pytest.mark.parametrize(
    "source",
    [
        sample(".srt", "{\\an8}<i>Salt & oil</i>\n<b>please</b>", '<font color="#ff0000"><u>A</u></font> < B'),
        sample(".vtt", "<v Jo &amp; Al><i>Salt &amp; oil</i>\nplease", "A &lt; B"),
        sample(".ass", r"{\an8\i1}Salt & oil{\i0}\Nplease", "A < B"),
    ],
)
def test_another_reader_confirms_that_a_new_file_is_imsc(source):
    output = render(parse(source, "film"), {}, ".ttml", "pt-BR")
    document = by_ttconv(output)
    IMSC11TextFilter().process(document)
    assert document.get_lang() == "pt-BR"
    assert screens(document) == [(2000, "Salt & oil\nplease"), (4000, "A < B")]
    back = render(parse(output, "film"), {}, ".srt")
    assert "<i>Salt & oil</i>" in back
    assert ("an8" in back) == ("an8" in source)


def test_speakers():
    document = parse(render(parse(sample(".vtt", "<v Jo &amp; Al>Hi"), "film"), {}, ".ttml"), "film")
    assert document.cues[0].voices == ((0, "Jo & Al"),)


def test_language_tags_of_other_formats():
    source = sample(".vtt", "<lang en-US>Hi</lang> <lang fr>toi</lang>\nLanguage: Dutch")
    source = source.replace("WEBVTT\n", "WEBVTT\nLanguage: en\n")
    expected = source.replace("en-US", "de").replace(": en", ": de")
    assert render(parse(source, "film"), {}, None, "de") == expected
    source = sample(".ass", "Hi").replace(ASS_HEADER, ASS_HEADER.replace("Script Info]", "Script Info]\nLanguage: en"))
    assert "\nLanguage: de\n" in render(parse(source, "film"), {}, None, "de")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('<!DOCTYPE tt [<!ENTITY a "b">]>' + paragraph("&a;"), "line 1: XML entities"),
        ('<!DOCTYPE tt [<!ENTITY a SYSTEM "notes.txt">]>' + paragraph("&a;"), "XML entities"),
        ('<!DOCTYPE tt SYSTEM "tt.dtd">' + paragraph("&a;"), "XML entities"),
        (paragraph("Salt & oil"), "line 4: this is not well-formed XML.*Salt & oil"),
        (paragraph("Hi")[:-12], "not well-formed"),
        (paragraph("Hi").replace("1s", "soon"), "line 4: expected a time.*soon"),
        (paragraph("<span>" * 200 + "</span>" * 200), "limit of 100"),
        (ttml("<div/>", 'ttp:frameRate="0"'), "frame rate"),
        (ttml("<div/>"), "no subtitles"),
        (ttml('<div xmlns:s="urn:smpte" s:backgroundImage="1.png"/>'), "pictures"),
    ],
)
def test_bad_files(source, message):
    with pytest.raises(FileError, match=message):
        parse(source, "film")
