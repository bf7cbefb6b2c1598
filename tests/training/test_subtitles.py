import random

import pytest

from subtrans.errors import FileError
from subtrans.training.subtitles import read_subtitle_pairs


def write_srt(path, texts, late=0):
    def time(seconds):
        seconds += late
        return f"00:{seconds // 60:02}:{seconds % 60:02},000"

    path.parent.mkdir(exist_ok=True)
    cues = (f"{n + 1}\n{time(2 * n)} --> {time(2 * n + 2)}\n{text}\n\n" for n, text in enumerate(texts))
    path.write_text("".join(cues), encoding="utf-8")


def test_sentences_are_matched_by_time_and_tagged_by_meta(tmp_path, notes):
    write_srt(
        tmp_path / "s1/film.en.srt",
        [
            "I wanted to tell you",
            "<i>about the garden.</i>",
            "- Really?\n- Yes.",
            "Well. Then. Go.",
            "Come, it's late.",
        ],
    )
    write_srt(
        tmp_path / "s1/film.pl.srt",
        ["Chciałam ci opowiedzieć", "o ogrodzie.", "- Naprawdę?\n- Tak.", "Idź.", "Chodź. Już późno."],
    )
    (tmp_path / "s1/film.meta.yaml").write_text("formality: informal\nscenes: [{cues: 1-5, about: A porch}]")
    pairs = [pair for pair in read_subtitle_pairs(tmp_path, "pl", notes) if pair.target]
    assert [(pair.source, pair.target) for pair in pairs] == [
        ("I wanted to tell you about the garden.", "Chciałam ci opowiedzieć o ogrodzie."),
        ("Really?", "Naprawdę?"),
        ("Yes.", "Tak."),
        ("Come, it's late.", "Chodź. Już późno."),
    ]
    assert {(pair.about, pair.tags.formality) for pair in pairs} == {("A porch", "informal")}


def test_only_the_stretch_that_is_out_of_step_is_left_out(tmp_path, notes):
    lengths = random.Random(1).choices(range(12), k=61)
    write_srt(tmp_path / "film.srt", [f"Very{' very' * n} good." for n in lengths[:60]])
    write_srt(tmp_path / "film.pl.srt", [f"Bardzo{' bardzo' * n} dobrze." for n in lengths[:30] + lengths[31:]])
    pairs = list(read_subtitle_pairs(tmp_path, "pl", notes))
    assert [bool(pair.target) for pair in pairs] == [True] * 30 + [False] * 30
    assert "left out 30 sentences" in notes.lines[0]


def test_a_translation_that_is_late_throughout_is_followed(tmp_path, notes):
    lengths = random.Random(1).choices(range(12), k=40)
    write_srt(tmp_path / "film.srt", [f"Very{' very' * n} good." for n in lengths])
    write_srt(tmp_path / "film.pl.srt", [f"Bardzo{' bardzo' * n} dobrze." for n in lengths], late=7)
    assert [pair.target.count("bardzo") for pair in read_subtitle_pairs(tmp_path, "pl", notes)] == lengths


def test_an_unreadable_film_is_named_and_the_rest_are_read(tmp_path, notes):
    for title in "ab":
        write_srt(tmp_path / f"{title}.en.srt", ["Good morning."])
        write_srt(tmp_path / f"{title}.pl.srt", ["Dzień dobry."])
    (tmp_path / "a.pl.srt").write_bytes(bytes(range(256)))
    assert [pair.target for pair in read_subtitle_pairs(tmp_path, "pl", notes)] == ["Dzień dobry."]
    assert "a.pl.srt" in notes.lines[0]


def test_a_folder_without_pairs_is_an_error(tmp_path, notes):
    write_srt(tmp_path / "film.en.srt", ["Hello."])
    with pytest.raises(FileError, match=r"film\.de\.srt"):
        list(read_subtitle_pairs(tmp_path, "de", notes))
