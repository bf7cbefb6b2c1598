import pickle

import numpy as np
import pytest

from subtrans.errors import FileError
from tests.media.studio import MAN, WOMAN, heard, music, record, understood, voice

TALK = [MAN, WOMAN, WOMAN, MAN, WOMAN, MAN]
PAIR = "characters: {Anna: female, Tom: male}\nscenes: [{cues: 1-12, cast: [Anna, Tom]}]\n"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        pytest.param(90, "m", id="bass"),
        pytest.param(145, "m", id="tenor"),
        pytest.param(178, "-", id="mid-range"),
        pytest.param(255, "f", id="soprano"),
        pytest.param(340, "-", id="child"),
        pytest.param(music(), "-", id="music"),
        pytest.param(np.zeros(16000), "-", id="silence"),
        pytest.param(np.random.default_rng(0).normal(0, 0.05, 16000), "-", id="noise"),
        pytest.param(voice(125) + voice(215), "-", id="both at once"),
        pytest.param(np.concatenate([voice(MAN, 1), voice(WOMAN, 1)]), "-", id="one after the other"),
        pytest.param(4 * voice(WOMAN), "-", id="high and loud"),
        pytest.param((WOMAN, "Get away from that window!"), "-", id="high exclamation"),
        pytest.param((MAN, "Get away from that window!"), "m", id="low exclamation"),
        pytest.param((WOMAN, "♪ The river runs to the sea ♪"), "-", id="lyric"),
        pytest.param((WOMAN, "[crowd chattering]"), "-", id="sound"),
        pytest.param((np.concatenate([voice(MAN, 0.7), voice(WOMAN)]), "- Ready?\n- Give me a minute more."), "mf"),
        pytest.param((np.concatenate([voice(MAN, 0.7), voice(WOMAN)]), "Ready? Give me a minute more."), "mf"),
    ],
)
def test_a_voice_is_judged_only_where_it_is_clear(tmp_path, line, expected):
    record(tmp_path, [*TALK, line])
    assert heard(tmp_path) == "mffmfm" + expected


def test_music_under_the_speech_is_taken_out(tmp_path):
    record(tmp_path, TALK, under=0.3)
    assert heard(tmp_path) == "mffmfm"


@pytest.mark.parametrize("late", [-0.9, 2.5])
def test_subtitles_may_be_a_little_out_of_step(tmp_path, late):
    record(tmp_path, TALK * 2, late=late)
    assert heard(tmp_path) == "mffmfm" * 2


def test_subtitles_of_another_release_are_refused(tmp_path):
    record(tmp_path, TALK * 2, late=9)
    with pytest.raises(FileError, match="same release"):
        heard(tmp_path)


def test_cues_shown_together_have_no_voice_of_their_own(tmp_path):
    record(tmp_path, TALK)
    with (tmp_path / "film.srt").open("a") as file:
        file.write("7\n00:00:01,000 --> 00:00:03,000\nAll aboard, please.\n")
    assert heard(tmp_path) == "--ffmfm"


def test_the_contrast_of_a_mixed_pair_decides_a_mid_range_voice(tmp_path):
    record(tmp_path, [105, 180] * 6)
    assert heard(tmp_path) == "m-" * 6
    (tmp_path / "film.meta.yaml").write_text(PAIR)
    assert [who.speaker for who in understood(tmp_path).people] == ["Tom", "Anna"] * 6


def test_a_mid_range_speaker_who_strays_is_not_taken_for_a_woman(tmp_path):
    record(tmp_path, [180, 175, 203, 185, 240])
    assert heard(tmp_path) == "----f"


def test_a_pair_who_sound_alike_get_no_answer(tmp_path):
    record(tmp_path, [215, 240] * 6)
    (tmp_path / "film.meta.yaml").write_text(PAIR)
    assert heard(tmp_path) == "-" * 12


def test_meta_yaml_beats_the_voice(tmp_path):
    record(tmp_path, TALK)
    (tmp_path / "film.meta.yaml").write_text("characters: {Tom: male}\nlines: [{cues: 2, speaker: Tom}]\n")
    film = pickle.loads(pickle.dumps(understood(tmp_path)))  # as a cluster's worker gets it
    assert [who.tags.speaker_gender for who in film.people[1:3]] == ["male", "female"]
    assert film.people[2].origins["speaker_gender"].source == "voice"
