"""Synthetic voices, and videos that hold them."""

import shutil
import subprocess
import wave

import numpy as np
import pytest
from pysubs2.formats.subrip import SubripFormat

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.speakers.claims import CONFIDENT

RATE = 8000
MAN, WOMAN = 110, 220
LINE = "The train leaves at noon today."
PAUSES = (1.0, 2.3, 0.7, 3.1, 1.5, 0.9, 2.7)


def tone(pitch):
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return 0.05 * sum(np.sin(n * phase) / n for n in range(1, 9))


def voice(pitch, seconds=2.0):
    """Four syllables a second, on a pitch that rises and falls."""
    time = np.arange(round(seconds * RATE)) / RATE
    glide = 2 ** (2 * np.sin(2 * np.pi * 1.7 * time + pitch) / 12)
    return tone(pitch * glide) * np.abs(np.sin(2 * np.pi * 2 * time)) ** 0.5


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


def understood(folder, media="film.wav", subtitles="film.srt"):
    return read_film(Input(folder / subtitles, media=media and folder / media), "pl", Options())


def heard(folder, media="film.wav", subtitles="film.srt"):
    """A letter for each sentence: f, m, or - where the voice is not sure."""
    film = understood(folder, media, subtitles)
    sure = {c.sentence: c.value for c in film.claims if c.origin.source == "voice" and c.origin.confidence >= CONFIDENT}
    return "".join(sure.get(index, "-")[0] for index in range(len(film.sentences)))
