import hashlib
import os
import pickle
import stat
import subprocess
import sys

import numpy as np
import pytest

from subtrans.errors import FileError, ModelError
from subtrans.pipeline.film import recast
from subtrans.speakers.voices import model
from subtrans.speakers.voices.store import voice_store
from tests.media.studio import (
    MAN,
    MODEL,
    WOMAN,
    account,
    column,
    ffmpeg,
    heard,
    model_in,
    music,
    record,
    understood,
    voice,
)

TALK = [MAN, WOMAN, WOMAN, MAN, WOMAN, MAN]
OTHER_MAN = 150
CAST = "characters: {Anna: female, Tom: male, Bob: male}\n"


def test_voices_are_numbered_by_how_much_they_say(tmp_path):
    record(tmp_path, [OTHER_MAN, WOMAN, MAN, WOMAN, MAN, WOMAN, OTHER_MAN, WOMAN, MAN])
    film = understood(tmp_path)
    assert "".join(column(film, "voice")) == "312121312"
    assert [leaning > 0 for leaning in account(film).voices.values()] == [True, False, False]
    assert "has 3 voices" in account(film).notes[0]
    assert "by pitch alone" in account(film).notes[0]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        pytest.param(music(), "-", id="music"),
        pytest.param(np.zeros(16000), "-", id="silence"),
        pytest.param(np.random.default_rng(0).normal(0, 0.05, 16000), "-", id="noise"),
        pytest.param((WOMAN, "♪ The river runs to the sea ♪"), "-", id="lyric"),
        pytest.param((WOMAN, "[crowd chattering]"), "-", id="sound"),
        pytest.param((np.concatenate([voice(MAN, 0.7), voice(WOMAN)]), "- Ready?\n- Give me a minute more."), "mf"),
        pytest.param((np.concatenate([voice(MAN, 0.7), voice(WOMAN)]), "Ready? Give me a minute more."), "mf"),
    ],
)
def test_only_speech_has_a_voice(tmp_path, line, expected):
    record(tmp_path, [*TALK, line])
    assert heard(tmp_path) == "mffmfm" + expected


@pytest.mark.parametrize("late", [-0.9, 2.5, 9])
def test_subtitles_may_be_early_or_late(tmp_path, late):
    lengths = np.random.default_rng(1).uniform(1, 3, 48)
    record(tmp_path, [*map(voice, TALK * 8, lengths)], late=late)
    assert heard(tmp_path) == "mffmfm" * 8


def test_another_films_sound_is_refused(tmp_path):
    lengths = np.random.default_rng(1).uniform(0.6, 3, (2, 60))
    record(tmp_path, [voice(MAN, seconds) for seconds in lengths[0]])
    record(tmp_path, [voice(MAN, seconds) for seconds in lengths[1]], name="other")
    with pytest.raises(FileError, match="same release"):
        heard(tmp_path, "other.wav")
    film = understood(tmp_path, None, paired=tmp_path / "other.wav")
    assert not account(film).claims
    assert "the sound was not used" in account(film).notes[0]


def test_a_voice_over_gives_no_speakers(tmp_path):
    record(tmp_path, [(voice(MAN, 3), "- Where is the station?\n- Just down this road.")] * 12)
    film = understood(tmp_path)
    assert not account(film).claims
    assert "voice-over" in account(film).notes[0]


def test_cues_shown_together_have_no_voice_of_their_own(tmp_path):
    record(tmp_path, TALK)
    with (tmp_path / "film.srt").open("a") as file:
        file.write("7\n00:00:01,000 --> 00:00:03,000\nAll aboard, please.\n")
    assert heard(tmp_path) == "--ffmfm"


def test_one_stated_line_names_a_voice(tmp_path):
    record(tmp_path, TALK)
    (tmp_path / "film.meta.yaml").write_text(CAST + "lines: [{cues: 1, speaker: Tom}, {cues: 3, speaker: Anna}]\n")
    assert column(understood(tmp_path), "speaker") == ["-", "Anna", "-", "Tom", "Anna", "Tom"]


def test_a_stated_line_beats_its_voice(tmp_path):
    record(tmp_path, TALK * 2)
    (tmp_path / "film.meta.yaml").write_text(CAST + "lines: [{cues: 2-3, speaker: Anna}, {cues: 5, speaker: Bob}]\n")
    film = understood(tmp_path)
    assert film.people[4].speaker == "Bob"
    assert [column(film, "speaker")[at] for at in (4, 7, 8, 10)] == ["-", "Anna", "Anna", "Anna"]


def test_a_film_is_heard_once(tmp_path):
    record(tmp_path, [*TALK[:2], (WOMAN, "I would have come"), (MAN, "if you had asked."), *TALK[4:]])
    first = understood(tmp_path)
    (tmp_path / "film.meta.yaml").write_text(CAST + "lines: [{cues: 3, speaker: Anna}, {cues: 4, speaker: Tom}]\n")
    second = understood(tmp_path, listening=lambda done, total: pytest.fail("it was heard again"))
    assert len(second.sentences) == len(first.sentences) + 1
    assert column(second, "speaker") == ["Tom", "Anna", "-", "-", "Anna", "Tom"]
    (tmp_path / "film.wav").unlink()
    assert account(recast(first, second.cast)) == account(second)


def test_what_was_heard_is_private_and_can_be_cleared(tmp_path, cli):
    record(tmp_path, TALK)
    film = understood(tmp_path)
    assert b"Talk" not in pickle.dumps(film)  # as a cluster's worker gets it
    assert stat.S_IMODE(voice_store().path.stat().st_mode) == 0o600
    assert str(voice_store().path) in cli("cache").out
    cli("cache", "--clear")
    assert not voice_store().path.exists()


def test_without_the_cache_nothing_of_the_voices_is_stored(tmp_path):
    record(tmp_path, TALK)
    first = understood(tmp_path, cache=False)
    second = understood(tmp_path, cache=False, listening=lambda done, total: pytest.fail("it was heard again"))
    assert column(first, "voice") == column(second, "voice")
    assert not voice_store().path.exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "no such file"), ("not a model", "not an ONNX file"), (MODEL.replace("80", "40"), "does not work")],
    ids=["missing", "damaged", "other input"],
)
def test_a_named_model_must_work(tmp_path, content, message):
    record(tmp_path, TALK)
    (folder := tmp_path / "own").mkdir()
    if content:
        model_in(folder, content) if "=>" in content else (folder / "model.onnx").write_text(content)
    with pytest.raises(ModelError, match=message):
        understood(tmp_path, voice_model=folder / "model.onnx")


@pytest.fixture
def published(tmp_path, hub):
    record(tmp_path, TALK)
    record(tmp_path, TALK, name="other")
    hub.repos[model.REPO] = model.REVISION, {model.FILE: model_in(tmp_path).read_bytes()}
    return hashlib.sha256(model_in(tmp_path).read_bytes()).hexdigest()


def test_the_model_is_downloaded_once(tmp_path, hub, published, monkeypatch):
    monkeypatch.setattr(model, "SHA256", published)
    for media in ("film.wav", "other.wav"):
        assert len(account(understood(tmp_path, media, voice_model=None)).voices) == 2
    assert hub.downloads() == [model.FILE]


@pytest.mark.parametrize("cause", ["refused", "wrong checksum"])
def test_without_the_model_the_film_is_read_unheard_and_the_hub_is_asked_once(tmp_path, hub, published, cause):
    if cause == "refused":
        hub.repos.clear()
    (note,) = account(understood(tmp_path, voice_model=None)).notes
    asked = len(hub.requests)
    assert cause in note
    assert account(understood(tmp_path, "other.wav", voice_model=None)).notes == [note]
    assert len(hub.requests) == asked
    assert not [*tmp_path.rglob(model.FILE)]


def test_the_real_model_tells_real_voices_apart(tmp_path, shared):
    people = [sorted((shared / "data/voices/speakers").glob(f"{gender}-*"))[1] for gender in ("female", "male")]
    for at, path in enumerate(people):
        ffmpeg(tmp_path, f"-i {path} -ar 8000 -f f32le {at}.raw")
    parts = [np.fromfile(tmp_path / f"{at}.raw", "<f4")[4000:68000].reshape(4, -1) for at in range(2)]
    record(tmp_path, [part for pair in zip(*parts, strict=True) for part in pair])
    film = understood(tmp_path, voice_model=shared / "models/campplus.onnx")
    assert [round(account(film).voices[each] / 4) for each in column(film, "voice")] == [1, -1] * 4
    assert account(film).notes == ["the sound was used, and has 2 voices"]


def test_telemetry_is_switched_off_before_onnxruntime_is_loaded(tmp_path, monkeypatch):
    code = "import sys, subtrans.speakers.voices.listening; sys.exit('onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
    record(tmp_path, TALK)
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    understood(tmp_path)
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


@pytest.mark.parametrize("lines", [[MAN], [WOMAN, MAN], [MAN, WOMAN, MAN]], ids=len)
def test_a_clip_of_a_few_lines_is_heard(tmp_path, lines):
    record(tmp_path, lines)
    assert heard(tmp_path) == "".join("mf"[line == WOMAN] for line in lines)
