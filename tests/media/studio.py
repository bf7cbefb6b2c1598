"""Synthetic voices, videos that hold them, and a tiny speaker model that can tell them apart."""

import hashlib
import shutil
import subprocess
import wave

import numpy as np
import pytest
from pysubs2.formats.subrip import SubripFormat

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.speakers.voices import model
from subtrans.support.files import cache_dir

RATE = 8000
MAN, WOMAN = 110, 220
LINE = "The train leaves at noon today."
PAUSES = (1.0, 2.3, 0.7, 3.1, 1.5, 0.9, 2.7)
MODEL = """
<ir_version: 8, opset_import: ["" : 13]>
ripple (float[N, T, 80] banks) => (float[N, 32] voice)
<int64[1] zero = {0}, int64[1] one = {1}, int64[1] bands = {2}, int64[1] last = {32}, int64[1] past = {33}> {
    peaks = ReduceL2 <axes = [1], keepdims = 1> (banks)
    lower = Slice(peaks, zero, last, bands)
    upper = Slice(peaks, one, past, bands)
    steps = Sub(upper, lower)
    voice = Squeeze(steps, one)
}
"""
"""It gives how much more each band's loudness varies than the one below, which shows where the harmonics lie."""


def tone(pitch):
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return 0.05 * sum(np.sin(n * phase) / n for n in range(1, 9))


def voice(pitch, seconds=2.0):
    """Four syllables a second, on a pitch that rises and falls."""
    time = np.arange(round(seconds * RATE)) / RATE
    glide = 2 ** (1.2 * np.sin(2 * np.pi * 2.9 * time + pitch) / 12)
    return tone(pitch * glide) * np.maximum(np.sin(2 * np.pi * 4 * time) + 0.5, 0) ** 0.5


def music(seconds=2.0):
    notes = np.resize([110, 220, 147, 247, 131, 196], round(2 * seconds) + 1)
    return tone(np.repeat(notes, RATE // 2))[: round(seconds * RATE)]


def record(folder, lines, late=0.0, name="film", under=None):
    """Writes a .wav and an .srt. A line is a pitch, a sound, or either with its subtitle."""
    pieces, blocks, now = [], [], 0.0
    for at, line in enumerate(lines):
        sound, text = line if isinstance(line, tuple) else (line, LINE)
        sound, pause = voice(sound) if np.isscalar(sound) else sound, PAUSES[at % len(PAUSES)]
        start, now = now + pause, now + pause + len(sound) / RATE
        pieces += [np.zeros(round(pause * RATE)), sound]
        first, last = (SubripFormat.ms_to_timestamp(round(1000 * (time + late))) for time in (start, now))
        blocks.append(f"{at + 1}\n{first} --> {last}\n{text}\n\n")
    sound = np.concatenate(pieces)
    sound = sound + np.random.default_rng(0).normal(0, 0.002, len(sound))
    if under:
        sound = sound + under * music(len(sound) / RATE)
    with wave.open(str(folder / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound * 32767).astype("<i2").tobytes())
    (folder / f"{name}.srt").write_text("".join(blocks), encoding="utf-8")


def ffmpeg(folder, arguments):
    if not shutil.which("ffmpeg"):
        pytest.skip("needs ffmpeg")
    subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-y", *arguments.split()], cwd=folder, check=True)


def model_in(folder, graph=MODEL):
    onnx = pytest.importorskip("onnx", reason="needs the extra `test`")
    onnx.save(onnx.parser.parse_model(graph), folder / "model.onnx")
    return folder / "model.onnx"


@pytest.fixture
def downloaded_model(tmp_path_factory, monkeypatch):
    """The tiny model, in the cache in place of the published one, and as sure of gender as that."""
    (folder := cache_dir() / "voice-model").mkdir(parents=True, exist_ok=True)
    data = model_in(tmp_path_factory.mktemp("model")).read_bytes()
    (folder / model.FILE).write_bytes(data)
    monkeypatch.setattr(model, "SHA256", hashlib.sha256(data).hexdigest())
    monkeypatch.setattr("subtrans.speakers.voices.gender._PITCH_ALONE", 10)


def understood(folder, media="film.wav", subtitles="film.srt", **given):
    given = {"voice_model": model_in(folder)} | given
    return read_film(Input(folder / subtitles, media=media and folder / media, **given), "pl", Options())


def account(film):
    """What the sound said of a film."""
    return film.accounts[len(film.witnesses) - 1]


def column(film, subject):
    """For each sentence, what the sound claims about the subject, or - if it is not sure."""
    sure = {c.sentence: c.value for c in account(film).claims if c.subject == subject and c.origin.confidence > 0.5}
    return [sure.get(index, "-") for index in range(len(film.sentences))]


def heard(folder, media="film.wav", subtitles="film.srt"):
    """A letter for each sentence: f or m as its voice sounds, or - where it has none."""
    film = understood(folder, media, subtitles)
    return "".join("mf"[account(film).voices[each] > 0] if each != "-" else each for each in column(film, "voice"))
