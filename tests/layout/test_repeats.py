import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subtrans import Translator, formats, repair_file
from subtrans.dialogue import split_sentences
from subtrans.edits import Edit
from subtrans.formats import Cue, Span, Styled
from subtrans.layout import Limits, apply, place, room
from tests.fakes import ScriptedEngine, write
from tests.formats.samples import plains
from tests.layout.films import captions, events, translated

STORM = {"I was at home when the storm came.": "Byłam w domu, kiedy przyszła burza.", "Were you afraid?": "Bałaś się?"}


def rolled(lines, height):
    return ["\n".join(lines[max(0, end - height) : end]) for end in range(1, len(lines) + 1)]


def highlighted(text):
    words = text.split()
    return [" ".join([*words[:at], f"<u>{word}</u>", *words[at + 1 :]]) for at, word in enumerate(words)]


def test_automatic_captions_with_a_time_for_each_word():
    def youtube(first, second, third, fourth):
        timed = f"{third}<00:04.500><c> {fourth}</c>"
        return captions(
            f" \n{first}", f"{first}\n ", f"{first}\n{second}", f"{second}\n ", f"{second}\n{timed}", length=500
        )

    source = youtube("we took the", "early train", "to", "work")
    table = {"we took the early train to work": "pojechaliśmy tym wczesnym pociągiem do pracy"}
    assert translated(source, table) == youtube("pojechaliśmy tym", "wczesnym pociągiem", "do", "pracy")


@pytest.mark.parametrize("height", [2, 3])
@pytest.mark.parametrize("gap", [0, 67, 500])
def test_roll_up_captions(height, gap):
    source = captions(*rolled(["I WAS AT HOME", "WHEN THE STORM CAME.", "\\h\\hWERE YOU AFRAID?"], height), gap=gap)
    lines = ["BYŁAM W DOMU,", "KIEDY PRZYSZŁA BURZA.", "\\h\\hBAŁAŚ SIĘ?"]
    assert translated(source, STORM) == captions(*rolled(lines, height), gap=gap)


def test_a_caption_that_grows_by_letters():
    source = captions("Wer", "Were y", "Were you af", "Were you afraid?", length=200)
    expected = captions("Bałaś", "Bałaś", "Bałaś się?", "Bałaś się?", length=200)
    assert translated(source, {"Were you afraid?": "Bałaś się?"}) == expected


def test_a_window_that_slides_by_words():
    def windows(text):
        words = text.split()
        return captions(*(" ".join(words[max(0, end - 4) : end]) for end in range(1, len(words) + 1)), length=300)

    source, target = "one two three four five six seven eight", "raz dwa trzy cztery pięć sześć siedem osiem"
    assert translated(windows(source), {source: target}) == windows(target)


@pytest.mark.parametrize("gap", [0, 200])
def test_a_highlight_moves_through_the_translation(gap):
    source = captions(*highlighted("I was at home"), *highlighted("when the storm came."), length=300, gap=gap)
    output = translated(source, dict([next(iter(STORM.items()))]))
    assert plains(formats.parse(output, "film")) == ["Byłam w domu,"] * 4 + ["kiedy przyszła burza."] * 4
    marked = re.findall("<u>(.*?)</u>", output)
    assert len(marked) == 8
    assert [word.strip(",.") for word in dict.fromkeys(marked)] == ["Byłam", "w", "domu", "kiedy", "przyszła", "burza"]


def test_a_cue_that_two_segments_both_have():
    cue = "00:01.000 --> 00:03.000\n{0}\n\n"
    joined = f"WEBVTT\n\n{cue}WEBVTT\n\n{cue}00:03.000 --> 00:04.000\n{{1}}\n"
    table = dict([next(iter(STORM.items()))])
    output = translated(joined.format("I was at home", "when the storm came."), table)
    assert output == joined.format("Byłam w domu,", "kiedy przyszła burza.")


def test_dialogue_on_two_layers():
    def layered(text):
        return events((1, 2, "0,Default,,", r"{\blur3}" + text), (1, 2, "1,Default,,", text))

    assert translated(layered("Were you afraid?"), {"Were you afraid?": "Bałaś się?"}) == layered("Bałaś się?")


@pytest.mark.parametrize(
    ("texts", "gap", "expected"),
    [
        (["I was out.", "I was out."], 100, ["I was out.", "I was out."]),
        (["<i>I was out.</i>", "I was out."], 0, ["I was out.", "I was out."]),
        (["<v Ann>I was out.", "<v Tom>I was out."], 0, ["I was out.", "I was out."]),
        (["- Well?\n- I was out.", "- I was out.\n- Go."], 0, ["Well?", "I was out.", "I was out.", "Go."]),
        (["Go.", "Go.", "Stay."] * 9, 0, ["Go.", "Go.", "Stay."] * 9),
        (["Go.", "Go. Go home."], 0, ["Go.", "Go.", "Go home."]),
        (["She said that", "that was all."], 0, ["She said that that was all."]),
    ],
)
def test_what_is_said_twice_is_two_sentences(texts, gap, expected):
    cues = formats.parse(captions(*texts, gap=gap), "film").cues
    assert [sentence.text for sentence in split_sentences(cues)] == expected


def test_meta_can_give_a_repeat_to_someone_else(tmp_path):
    meta = write(tmp_path / "m.yaml", "lines: [{cues: 1, speaker_gender: female}, {cues: 2, speaker_gender: male}]")
    result = Translator("pl", ScriptedEngine()).translate_subtitles(
        captions(*["I was at home."] * 2), speaker_meta=meta
    )
    assert result.text == captions("Byłam w domu.", "Byłem w domu.")


def test_a_highlight_is_not_too_fast_to_read():
    result = Translator("pl", ScriptedEngine()).translate_subtitles(
        captions(*highlighted("It is raining."), length=300)
    )
    assert ([line.text for line in result.lines], result.flags) == (["Pada deszcz."], {})


@pytest.mark.parametrize("show", [highlighted, lambda text: rolled([*text.split(), "No."], 2)])
def test_repair_mends_every_cue_that_shows_a_word(tmp_path, show):
    write(tmp_path / "film.meta.yaml", "lines: [{cues: 1-3, speaker_gender: female}]")
    path = write(tmp_path / "film.pl.vtt", captions(*show("Wczoraj byłem zmęczony.")))
    assert repair_file(path, "pl").text == captions(*show("Wczoraj byłam zmęczona."))


WORDS = st.sampled_from(["we ", "go ", "Go. ", "\n", "- ", "A: ", "w", "\u200e", "(oh) ", "♪", "\xa0"])


@settings(max_examples=200)
@given(st.lists(WORDS, min_size=1, max_size=20).map("".join), st.data())
def test_any_views_on_a_text_are_laid_out_and_mended(text, data):
    cues, start, end = [], 0, 0
    for number in range(data.draw(st.integers(1, 7))):
        start, end = start + data.draw(st.sampled_from([0, 0, 3, 7])), end + data.draw(st.sampled_from([0, 3, 9]))
        plain = text[start:end]
        span = Span(*sorted(data.draw(st.tuples(*[st.integers(0, len(plain))] * 2))), "<u>", "</u>")
        cues.append(Cue(300 * number, 300 * number + 300, Styled(plain, (span,)), sign=data.draw(st.booleans())))
    sentences = split_sentences(cues, apart=data.draw(st.sets(st.integers(0, 7), max_size=2)))
    for sentence in sentences:
        said = " ".join(cues[p.cue].text.plain[p.start : p.end] for p in sentence.pieces).replace("\u200e", "")
        assert said.lower().split() == sentence.text.lower().split()
    assert len(room(sentences, cues, Limits())) == len(sentences)
    translations = [data.draw(st.sampled_from(["q", "q q", "q, qq q q q"])) for _ in sentences]
    placed = place(cues, sentences, translations, "pl", Limits())
    mended = apply(cues, sentences, [(Edit(0, 0, "q"),)] * len(sentences), "pl", Limits())
    for texts in (placed, mended):
        assert all(any("q" in texts[cue].plain.lower() for cue in s.cues if cue in texts) for s in sentences)
        assert all(0 <= s.start <= s.end <= len(new.plain) for new in texts.values() for s in new.spans)
