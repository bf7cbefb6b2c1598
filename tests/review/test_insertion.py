import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.errors import MetaError
from subtrans.formats.yamlfile import YamlFile
from subtrans.review.corrections import corrected
from subtrans.review.insertion import insert, rewrite

LINE = {"lines": [{"cues": "7", "to": "No"}]}
ENTRY = "{cues: 7, to: No}"
ANNA = {"characters": {"Anna": {"gender": "female"}}}

CASES = [
    ("", LINE, f"lines:\n  - {ENTRY}\n"),
    ("# mine", LINE, f"# mine\nlines:\n  - {ENTRY}\n"),
    ("---\n# mine\n", LINE, f"---\n# mine\nlines:\n  - {ENTRY}\n"),
    ("formality: 'formal'\n...\n", LINE, f"formality: 'formal'\nlines:\n  - {ENTRY}\n...\n"),
    ("lines:  # none\nformality: formal\n", LINE, f"lines:  # none\n  - {ENTRY}\nformality: formal\n"),
    ("lines: []  # none\n", LINE, f"lines:  # none\n  - {ENTRY}\n"),
    ("Lines: ~", LINE, f"Lines:\n  - {ENTRY}\n"),
    ("lines:\n  []\n", LINE, f"lines:\n\n  - {ENTRY}\n"),
    ("lines: [{cues: 1}]\n", LINE, f"lines: [{{cues: 1}}, {ENTRY}]\n"),
    ("lines: [\n  {cues: 1},  # a\n]\n", LINE, f"lines: [\n  {{cues: 1}},\n  {ENTRY},  # a\n]\n"),
    (
        "lines:\n- cues: 1\n  # to: X\n# next\nglossary:\n",
        LINE,
        f"lines:\n- cues: 1\n  # to: X\n- {ENTRY}\n# next\nglossary:\n",
    ),
    ("lines:\r\n    - time: 41:10-42:00\r\n", LINE, f"lines:\r\n    - time: 41:10-42:00\r\n    - {ENTRY}\r\n"),
    ("lines:\n\t- {cues: 1}\n", LINE, f"lines:\n\t- {{cues: 1}}\n\t- {ENTRY}\n"),
    ("lines: &my-lines\n  - {cues: 1}\n", LINE, f"lines: &my-lines\n  - {{cues: 1}}\n  - {ENTRY}\n"),
    ("lines:\n  - text: |\n      Hi\nglossary:\n", LINE, f"lines:\n  - text: |\n      Hi\n  - {ENTRY}\nglossary:\n"),
    ("{formality: formal}\n", LINE, f"{{formality: formal, lines: [{ENTRY}]}}\n"),
    ("{}", LINE, f"{{lines: [{ENTRY}]}}\n"),
    ("  formality: formal\n", LINE, f"  formality: formal\n  lines: [{ENTRY}]\n"),
    ("characters:\n  Żaneta😀: f\n", ANNA, "characters:\n  Żaneta😀: f\n  Anna: {gender: female}\n"),
    ("characters:\n  ANNA:  # a\n    # b\n", ANNA, "characters:\n  ANNA:  # a\n    gender: female\n    # b\n"),
    ("characters:\n  Anna: {}\n", ANNA, "characters:\n  Anna: {gender: female}\n"),
    ("characters:\n  Anna:\n    gender:  # ?\n", ANNA, "characters:\n  Anna:\n    gender: female  # ?\n"),
    ("characters:\n  Anna:\n    aliases: [A]\n", ANNA, "characters:\n  Anna:\n    aliases: [A]\n    gender: female\n"),
    ("characters: {Anna, Tom}\n", ANNA, "characters: {Anna: {gender: female}, Tom}\n"),
    ("characters: {Anna: , Tom: m}\n", ANNA, "characters: {Anna: {gender: female}, Tom: m}\n"),
    ("characters: {Tom}\n", ANNA, "characters: {Tom, Anna: {gender: female}}\n"),
    ("formality: {de: formal}\n", {"formality": {"pl": "informal"}}, "formality: {de: formal, pl: informal}\n"),
]


@pytest.mark.parametrize(("before", "addition", "after"), CASES)
def test_only_inserts(before, addition, after):
    assert insert(before, addition, "m.yaml") == after


def test_keeps_a_value_that_the_user_has_given_meanwhile():
    with pytest.raises(MetaError, match="already gives 'Anna' another value"):
        insert("characters:\n  Anna: male\n", ANNA, "m.yaml")


def test_never_changes_someone_else_through_an_alias():
    with pytest.raises(MetaError, match="cannot add to characters"):
        insert("characters:\n  Anna: &same {number: singular}\n  Tom: *same\n", ANNA, "m.yaml")


def test_refuses_a_broken_file():
    with pytest.raises(MetaError, match="not valid YAML"):
        insert("lines: [\n", LINE, "m.yaml")


printable = st.text(st.characters(exclude_categories=("C", "Z")) | st.sampled_from(" :#,'\"{[-\\"), min_size=1)


@given(st.sampled_from([case[0] for case in CASES]), st.lists(printable | st.sampled_from(["null", "~", "41:10"])))
def test_any_text_reads_back(text, anchors):
    for anchor in anchors:
        text = insert(text, {"lines": [{"cues": "1", "text": anchor}]}, "m.yaml")
        data = {key.lower(): value for key, value in YamlFile.parse(text, "m.yaml").data.items()}
        assert data["lines"][-1] == {"cues": "1", "text": anchor}


CORRECTIONS = [
    ("characters:\n  ANNA: m  # a\n", ANNA, "characters:\n  ANNA: female  # a\n"),
    ("characters: {Anna: {Gender: 'm'}}\n", ANNA, "characters: {Anna: {Gender: female}}\n"),
    ("characters:\r\n\tAnna:\r\n", ANNA, "characters:\r\n\tAnna:\r\n\t  gender: female\r\n"),
    (
        "characters: {A: f}",
        {"characters": {"A": {"number": "plural"}}},
        "characters: {A: {gender: f, number: plural}}\n",
    ),
    ("formality: formal\n", {"formality": {"pl": "informal"}}, "formality: {default: formal, pl: informal}\n"),
    ("glossary: {x: {pl: a}}\n", {"glossary": {"X": {"pl": "b: c"}}}, 'glossary: {x: {pl: "b: c"}}\n'),
    ("# mine\n", {"lines": {0: LINE["lines"][0]}}, f"# mine\nlines:\n  - {ENTRY}\n"),
    ("lines:  # a\n", {"lines": {0: LINE["lines"][0]}}, f"lines:  # a\n  - {ENTRY}\n"),
    ("lines:\n- cues: 1\n  to:\n  - A\n  - B\n", {"lines": {0: {"to": "C"}}}, "lines:\n- cues: 1\n  to: C\n"),
    ("lines: [{cues: 1, to: [A, B]}]\n", {"lines": {0: {"to": ["B", "C"]}}}, "lines: [{cues: 1, to: [B, C]}]\n"),
    ("lines: [{cues: 1, we: f}]\n", {"lines": {0: {"we": None, "to": "A"}}}, "lines: [{cues: 1, to: A}]\n"),
    ("lines: [{we: f, cues: 1}]\n", {"lines": {0: {"we": None}}}, "lines: [{cues: 1}]\n"),
    ("lines:\n- cues: 1  # a\n  we: f\n", {"lines": {0: {"we": None}}}, "lines:\n- cues: 1  # a\n  \n"),
    (
        "lines:\n- cues: 1\n  we: f\n",
        {"lines": {0: {"we": None, "to": "A"}, 1: LINE["lines"][0]}},
        f"lines:\n- cues: 1\n  to: A\n- {ENTRY}\n",
    ),
]


def correct(text, correction):
    data = YamlFile.parse(text, "m.yaml").data
    return rewrite(text, data, corrected(data, correction), "m.yaml")


@pytest.mark.parametrize(("before", "correction", "after"), CORRECTIONS)
def test_a_correction_changes_only_its_values(before, correction, after):
    assert correct(before, correction) == after


@pytest.mark.parametrize(("before", "addition", "after"), [case for case in CASES if case[1] is ANNA])
def test_a_correction_adds_as_an_addition_does(before, addition, after):
    assert correct(before, addition) == after


def test_a_correction_never_changes_someone_else_through_an_alias():
    with pytest.raises(MetaError, match="cannot change characters"):
        correct("characters:\n  Anna: &same {gender: male}\n  Tom: *same\n", ANNA)


@given(st.sampled_from([case[0] for case in CASES]), st.lists(printable, min_size=1))
def test_any_correction_reads_back(text, translations):
    for translation in translations:
        text = correct(text, {"glossary": {"term": {"pl": translation}}})
        assert YamlFile.parse(text, "m.yaml").data["glossary"] == {"term": {"pl": translation}}
