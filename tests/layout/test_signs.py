import re

import pytest

from subtrans import formats
from subtrans.dialogue import split_sentences
from tests.layout.films import events, translated


def sign(text):
    return events((1, 4, "0,Sign,,", text))


def test_frames_and_layers_of_a_sign_get_one_text():
    def tracked(*texts):
        frames = [(n / 25, (n + 1) / 25, rf"{{\pos({n},9)}}") for n in range(3)]
        return events(*((a, b, f"{layer},Default,,", pos + t) for a, b, pos in frames for layer in "01" for t in texts))

    table = {"fresh bread": "świeży chleb", "open daily": "czynne codziennie"}
    assert translated(tracked(*table), table) == tracked(*table.values())


@pytest.mark.parametrize(
    ("fields", "tags"),
    [
        ("0,Default,,", r"{\pos(1,2)}"),
        ("0,Default,,", r"{\move(1,2,3,4)}"),
        ("0,Default,Anna,", r"{\frz12}"),
        ("0,Default,On-screen,", ""),
        ("0,Default,,Banner;20", ""),
    ],
)
def test_a_sign_joins_no_sentence(fields, tags):
    source = events(
        (1, 2, "0,Default,,", "The man I met"), (2, 9, fields, tags + "exit"), (2, 4, "0,Default,,", "left.")
    )
    sentences = split_sentences(formats.parse(source, "film").cues)
    assert [(s.kind, s.text) for s in sentences] == [("speech", "The man I met left."), ("sign", "exit")]


def test_a_style_that_is_always_placed_is_for_signs_unless_it_is_all_the_talk():
    def kinds(*rows):
        return [s.kind for s in split_sentences(formats.parse(events(*rows), "film").cues)]

    assert kinds((1, 2, "0,Default,,", "Look."), (3, 4, "0,Door,,", r"{\pos(1,2)}Back soon.")) == ["speech", "sign"]
    talk = [(2 * n, 2 * n + 2, "0,Default,,", rf"{{\pos(1,2)}}Thing number {n}") for n in range(12)]
    assert set(kinds(*talk)) == {"speech"}


@pytest.mark.parametrize("style", ["Default", "Subtitle", "Design"])
@pytest.mark.parametrize("case", [str, str.upper])
def test_dialogue_that_has_a_place_is_no_sign(style, case):
    rows = (
        (1, 2, f"0,{style},,", r"{\pos(1,2)}" + case("The man")),
        (2, 4, f"0,{style},,", r"{\pos(3,4)}" + case("left.")),
    )
    assert [(s.kind, s.text) for s in split_sentences(formats.parse(events(*rows), "film").cues)] == [
        ("speech", "The man left.")
    ]


@pytest.mark.parametrize(
    ("source", "table", "expected"),
    [
        (r"Tea\NCake\NJam", {"Tea": "Herbata", "Cake": "Ciasto", "Jam": "Dżem"}, r"Herbata\NCiasto\NDżem"),
        (r"-tea\N\N-cake\h\h\h5", {"tea": "herbata", "cake": "ciasto"}, r"-herbata\N\N-ciasto\h\h\h5"),
        (r"{\fs9}Day 2\N{\fs5}The Sea", {"Day 2": "Dzień 2", "The Sea": "Morze"}, r"{\fs9}Dzień 2\N{\fs5}Morze"),
        (r"Gone to\N{\b1}the sea", {"Gone to the sea": "Jestem nad morzem"}, r"Jestem\N{\b1}nad morzem"),
        ("Owner: Anna", {"Owner: Anna": "Właściciel: Anna"}, "Właściciel: Anna"),
        (r"{\c&HFF&\t(\c&H00&)\fad(9,9)}Stop", {"Stop": "Stój"}, r"{\c&HFF&\t(\c&H00&)\fad(9,9)}Stój"),
        (r"{\fs9}Big old {\fs5}red {\r}car", {"Big old red car": "Aa bb cc dd"}, r"{\fs9}Aa bb {\fs5}cc {\r}dd"),
        (r"{\frz1}G{\frz2}o", {"Go": "Rusz"}, r"{\frz1}Ru{\frz2}sz"),
    ],
)
def test_a_sign_keeps_its_lines_and_tags(source, table, expected):
    assert translated(sign(source), table) == sign(expected)


@pytest.mark.parametrize("polish", ["Bar", "Restauracja pod lipą"])
def test_a_colour_for_each_letter(polish):
    tags = [rf"{{\c&H{n}0&}}" for n in range(6)]
    output = translated(sign("".join(map(str.__add__, tags, "Tavern"))), {"Tavern": polish})
    assert formats.parse(output, "film").cues[0].text.plain == polish
    assert re.findall(r"\{.*?\}", output) == tags
    assert (tags[0] + polish[0] in output, output.rstrip().endswith("}")) == (True, False)


def test_dialogue_keeps_the_order_of_its_opening_tags():
    source = events((1, 4, "0,Default,,", r"{\c&HFF&\t(\c&H00&)}We {\i1}did{\i0} and {\i1}will{\i0} go on."))
    assert r",{\c&HFF&\t(\c&H00&)}{\i1}Idziemy." in translated(source, {"We did and will go on.": "Idziemy."})


@pytest.mark.parametrize("effect", ["fx", "Effector [fx]", "template syl"])
def test_generated_karaoke_is_unchanged(effect):
    source = events(*((n, n + 1, f"0,Song,,{effect}", text) for n, text in enumerate(["go", "men", "ne"])))
    assert translated(source, {}) == source
