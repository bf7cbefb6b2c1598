import json

import pytest

from subtrans.errors import FileError
from subtrans.tags import Tags
from subtrans.training.corpus import load_corpus
from subtrans.training.pairs import Pair
from subtrans.training.progress import Progress
from subtrans.training.recipe import Recipe


def load(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_corpus(Recipe(language="pl", data=(path,), base="any", validation=0.2), Progress())


def jsonl(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_tsv_lines_stand_alone_and_translations_of_one_source_stay_together(tmp_path):
    lines = [f"Room {n}.\t{word} {n}.\tcredit\r\n" for n in range(30) for word in ("Pokój", "Sala")]
    corpus = load(tmp_path / "a.tsv", "\ufeff" + "".join(lines) + "\n")
    assert (len(corpus.training), len(corpus.validation)) == (48, 12)
    assert not {pair.source for pair in corpus.training} & {pair.source for pair in corpus.validation}
    assert Pair("Room 0.", "Pokój 0.", "Room 0.") in corpus.training + corpus.validation


def test_context_stays_in_its_scene_and_scenes_are_held_out_whole(tmp_path):
    rows = [{"scene": s, "en": f"Line {s}.{n}", "pl": f"Wiersz {n}"} for n in range(4) for s in range(10)]
    corpus = load(tmp_path / "a.jsonl", jsonl(rows))
    assert len(corpus.validation) == 8
    assert not {pair.scene for pair in corpus.training} & {pair.scene for pair in corpus.validation}
    contexts = {pair.source: pair.context for pair in corpus.training + corpus.validation}
    assert (contexts["Line 0.0"], contexts["Line 0.3"]) == ((), ("Line 0.1", "Line 0.2"))


def test_a_dropped_pair_is_still_context(tmp_path):
    rows = [
        {"scene": "a", "en": "Look.", "pl": ""},
        {"scene": "a", "about": "A farm", "en": "A cow.", "pl": "Krowa.", "tags": {"formality": "formal"}},
        {"en": "Yes.", "pl": "Tak."},
    ]
    corpus = load(tmp_path / "a.jsonl", jsonl(rows))
    assert corpus.dropped == 1
    assert corpus.training == [Pair("A cow.", "Krowa.", "a.jsonl:a", "A farm", ("Look.",), Tags(formality="formal"))]


@pytest.mark.parametrize(
    ("source", "target", "plausible"),
    [
        ("No.", "Nie ma mowy.", True),
        ("Anna!", "Anna!", True),
        ("We left it in English.", "We left it in English", False),
        ("No.", "Napisy przygotowała grupa miłośników kina.", False),
        ("...", "...", False),
        ("word " * 200, "słowo " * 200, False),
    ],
    ids=range(6),
)
def test_bad_pairs(source, target, plausible):
    assert Pair(source, target, "").is_plausible is plausible


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tsv", "Yes.\tTak.\nNo tab\n", "line 2: expected the English, a tab"),
        ("a.tsv", b"Yes.\t\xf3\n", "line 1: .*utf-8"),
        ("a.tsv", "Yes.\tTak.\n", "too little"),
        ("a.csv", "", "not a folder of subtitles"),
        ("a.jsonl", "{", "line 1"),
        ("a.jsonl", '{"en": "Yes.", "de": "Ja."}', '"en" and "pl"'),
        ("a.jsonl", '{"en": "Yes.", "pl": "\\ud800"}', "line 1"),
        ("a.jsonl", '{"en": "A", "pl": "B", "tags": {"gender": "male"}}', "unknown tag 'gender'"),
        ("a.jsonl", '{"en": "A", "pl": "B", "tags": {"formality": []}}', "one of formal, informal"),
    ],
)
def test_bad_data_names_its_fault(tmp_path, name, content, message):
    with pytest.raises(FileError, match=message):
        load(tmp_path / name, content)
