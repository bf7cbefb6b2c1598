import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subtrans.formats import Span, Styled, parse, render, stack
from tests.formats.samples import FORMATS, plains, sample, styled, times

MARKED = [
    (".srt", "I saw <i>a cat</i>.", "I saw a cat.", ["a cat"]),
    (".srt", '{\\an8}<font color="#ff0000"><B>cat</B></font> ', "cat ", ["", "cat", "cat"]),
    (".srt", r"a < b, <3, C:\new, <Enter> --> {cat}", r"a < b, <3, C:\new, <Enter> --> {cat}", []),
    (".srt", "cat &amp; dog & &lt;i&gt;&nbsp;<br>AT&T;", "cat & dog & <i>\xa0\nAT&T;", []),
    (".srt", "<i>\ncat\n</i><b></b>", "\ncat\n", ["\ncat\n", ""]),
    (".srt", r"{\i1}the cat", "the cat", ["the cat"]),
    (".srt", "{b}The{/b} {I}cat{/I}{an8}", "The cat", ["The", "cat", ""]),
    (".srt", r"\h\hcat\Ndog\nbird, \n or D:\home\New", "\xa0\xa0cat\ndog\nbird, \\n or D:\\home\\New", []),
    (".vtt", "<v Ann>cat\n<v Tom>dog", "cat\ndog", ["cat\n", "dog"]),
    (".vtt", "a<00:00:02.100><c> cat</c><00:00:02.600> b", "a cat b", ["", " cat", ""]),
    (".vtt", "<c.red>cat</c> <00:00:02.500><lang fr>chat</lang>", "cat chat", ["cat", "", "chat"]),
    (".vtt", "cat <ruby>猫<rt>neko</rt></ruby> >> 1 < 2 &gt; 0", "cat 猫neko >> 1 < 2 > 0", ["猫neko", "neko"]),
    (".ass", r"{\i1}cat{\i0}, dog\Nbird\hfish\nant", "cat, dog\nbird\xa0fish\nant", ["cat"]),
    (".ass", r"{\an8\i1\pos(1,2)}the cat", "the cat", ["the cat", ""]),
    (".ass", r"{\b1}a {\i1}cat{\b0} b{\r}{a note}", "a cat b", ["a cat", "cat b", "", ""]),
    (".ass", r"{\c&H0000FF&}cat{\c&HFFFFFF&\t(0,9,\fs9\i1)} <i> {", "cat <i> {", ["cat", " <i> {", ""]),
    (".sub", "{y:i}cat|dog", "cat\ndog", ["cat"]),
    (".sub", "{P:0}{Y:b}{c:$0000ff}cat|/dog", "cat\ndog", ["", "cat\ndog", "cat", "dog"]),
    (".mpl", "/cat and/or dog|bird", "cat and/or dog\nbird", ["cat and/or dog"]),
]


@pytest.mark.parametrize(("suffix", "raw", "plain", "covered"), MARKED)
def test_markup_becomes_spans(suffix, raw, plain, covered):
    text = styled(suffix, raw)
    assert text.plain == plain
    assert [plain[span.start : span.end] for span in text.spans] == covered


@pytest.mark.parametrize(("suffix", "raw"), [row[:2] for row in MARKED])
def test_changing_a_word_changes_nothing_else(suffix, raw):
    document = parse(sample(suffix, raw), "film")
    text = document.cues[0].text
    at = text.plain.index("cat")
    spans = [replace(s, start=s.start + 3 * (s.start > at), end=s.end + 3 * (s.end > at)) for s in text.spans]
    changed = Styled(text.plain.replace("cat", "kitten"), tuple(spans))
    assert render(document, {0: text}) == sample(suffix, raw)
    assert render(document, {0: changed}) == sample(suffix, raw.replace("cat", "kitten"))


@pytest.mark.parametrize(
    ("raw", "mended"),
    [
        ("<i>left open", "<i>left open</i>"),
        ("closed</i> here", "<i>closed</i> here"),
        ("<b><i>crossed</b></i>", "<b><i>crossed</i></b>"),
        ("<i>twice</i></i></font>", "<i>twice</i>"),
    ],
)
def test_unbalanced_tags_are_mended_only_in_cues_that_are_rendered(raw, mended):
    document = parse(sample(".srt", raw, raw), "film")
    assert render(document, {0: document.cues[0].text}) == sample(".srt", mended, raw)


@pytest.mark.parametrize(
    ("suffix", "raw", "plain", "start", "end", "expected"),
    [
        (".ass", r"{\i1}all", "now then", 0, 3, r"{\i1}now{\i0} then"),
        (".ass", r"{\i1}one\ntwo", "raz\ndwa", 0, 7, r"{\i1}raz\Ndwa"),
        (".vtt", "<v Ann>all", "now then", 0, 3, "<v Ann>now</v> then"),
        (".sub", "{y:i}all", "now\nthen", 0, 8, "{y:i}now|{y:i}then"),
        (".sub", "{Y:i}all", "now\nthen", 0, 3, "{y:i}now|then"),
        (".mpl", "/all", "now I\nthen", 4, 10, "now I|/then"),
    ],
)
def test_a_moved_span(suffix, raw, plain, start, end, expected):
    document = parse(sample(suffix, raw), "film")
    span = replace(document.cues[0].text.spans[0], start=start, end=end)
    assert render(document, {0: Styled(plain, (span,))}) == sample(suffix, expected)


@given(st.sampled_from(MARKED), st.data())
def test_any_spans_come_out_balanced(row, data):
    suffix, raw = row[:2]
    document = parse(sample(suffix, raw), "film")
    plain = "one two\nthree four"
    spans = []
    for span in document.cues[0].text.spans * data.draw(st.integers(0, 2)):
        start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(plain))] * 2)))
        spans.append(replace(span, start=start, end=end if span.closing else start))
    output = render(document, {0: Styled(plain, tuple(spans))})
    assert plains(parse(output, "film")) == [plain]
    stack = []
    for slash, name in re.findall(r"<(/?)([a-uA-U]+)", output):
        if slash:
            assert stack.pop() == name
        else:
            stack.append(name)
    assert not stack


SYNTAX = [
    *(
        "\n",
        "\n\n",
        "\r",
        " ",
        "2",
        "-->",
        "->",
        "00:00:09,000",
        "00:09.000",
        "00:00:09 -> 00:00:10",
        "00:09 --> 00:10",
    ),
    *("{\\", "{", "}", "{y:i}", "<", ">", "<i>", "</i>", "<font ", "<v A>", "<00:01.000>", "<br>", "i", "&", "amp;"),
    *("\\", "\\N", "N", "|", "/", "\x00", "\x1b", "\u2028", "\ufeff", "\ud800", "NOTE ", "WEBVTT", "{9}{9}", "[9][9]"),
    *("h", "n", "{i}", "{an8}", "X-TIMESTAMP-MAP="),
]


@settings(max_examples=400)
@given(
    st.sampled_from(FORMATS),
    st.sampled_from(["Plain", "a < b --> { &", r"C:\ 12:00:09,000"]),
    st.lists(st.sampled_from(SYNTAX) | st.text(max_size=3), max_size=12).map("".join),
)
def test_text_never_becomes_syntax(suffix, source, text):
    document = parse(sample(suffix, source, source), "film")
    output = render(document, {0: Styled(text), 1: Styled(text)})
    again = parse(output.encode().decode(), "film")
    assert again.suffix == suffix
    assert times(again) == times(document)
    assert not any(cue.text.spans for cue in again.cues)
    assert [c for c in again.cues[0].text.plain if c.isalnum()] == [c for c in text if c.isalnum()]
    assert again.cues[0].text.plain.count("\n") <= text.count("\n")
    assert not re.search("[\x00\x1b\r\u2028]", output)


@pytest.mark.parametrize(
    ("suffix", "expected"),
    [
        (".srt", "‹i› --› (\\b1) a|b < c"),
        (".vtt", "&lt;i&gt; --&gt; (\\b1) a|b &lt; c"),
        (".ass", "<i> --> (\\b1) a|b < c"),
        (".sub", "<i> --> (\\b1) a¦b < c"),
    ],
)
def test_syntax_gets_look_alikes(suffix, expected):
    document = parse(sample(suffix, "Hi"), "film")
    assert render(document, {0: Styled(r"<i> --> {\b1} a|b < c")}) == sample(suffix, expected)


def test_what_was_literal_in_the_source_survives_translation():
    document = parse(sample(".srt", r"Press <Enter> --> C:\New"), "film")
    text = r"Teraz wciśnij szybko klawisz <Enter> --> C:\New"
    assert render(document, {0: Styled(text)}) == sample(".srt", text)


@pytest.mark.parametrize(
    ("suffix", "top", "bottom", "expected"),
    [
        (".srt", r"{\an8}<i>Tak</i>", r"{\an8}<i>Yes</i>", "{\\an8}<i>Tak</i>\n<i>Yes</i>"),
        (".ass", r"{\pos(1,2)\i1}Tak", r"{\pos(1,2)}Yes", r"{\pos(1,2)}{\i1}Tak{\i0}\NYes"),
        (".mpl", "/Tak", "/Yes", "/Tak|/Yes"),
        (".srt", "", "Yes", "Yes"),
    ],
)
def test_stack(suffix, top, bottom, expected):
    document = parse(sample(suffix, bottom), "film")
    assert render(document, {0: stack(styled(suffix, top), styled(suffix, bottom))}) == sample(suffix, expected)


def test_crossing_spans_are_split():
    text = Styled("abc", (Span(0, 2, "<b>", "</b>"), Span(1, 3, "<i>", "</i>")))
    assert render(parse(sample(".srt", "x"), "film"), {0: text}) == sample(".srt", "<b>a<i>b</i></b><i>c</i>")
