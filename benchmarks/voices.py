"""How often the sound gives a speaker's gender, and how often rightly.

    python benchmarks/voices.py ROOT [--tuning] [--lines N]

ROOT is where Debian's fillets-ng-data, -cs and -nl are installed (`/`) or unpacked, and optionally its
asterisk-core-sounds-{en,fr,it,ru}-wav and asterisk-prompt-it-menardi-wav.
The recordings are strung together into films with subtitles.
"""

import argparse
import random
import re
import tempfile
import time
import wave
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import av
import numpy as np
import pysubs2

from subtrans.errors import FileError
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers.claims import CONFIDENT

RATE = 8000
GAME = "usr/share/games/fillets-ng"
PROMPTS = "usr/share/asterisk/sounds"
DIALOGUE = re.compile(r'dialogId\("([^"]+)", "\w+", "([^"\\]+)"\)')
PAIR = "characters: {She: female, He: male}\nscenes: [{cues: 1-%d, cast: [She, He]}]\n"


@dataclass(frozen=True)
class Recording:
    path: Path
    gender: str
    text: str


@dataclass(frozen=True)
class Condition:
    name: str
    music: float | None = None
    """Decibels by which the music lies under the speech."""
    late: float = 0
    dashed: bool = False
    pair: bool = False
    spoilt: Literal["muted", "overlapped"] | None = None
    """What is done to every third line. Only those lines count, and the fewer are answered the better."""


CONDITIONS = [
    Condition("clean"),
    Condition("music 10 dB under", music=10),
    Condition("music as loud", music=0),
    Condition("subtitles 1.5 s late, music 10 dB under", music=10, late=1.5),
    Condition("two turns a cue, music 10 dB under", music=10, dashed=True),
    Condition("stated pair, clean", pair=True),
    Condition("stated pair, music 10 dB under", music=10, pair=True),
    Condition("lines with only music", music=3, spoilt="muted"),
    Condition("lines with both voices at once", spoilt="overlapped"),
    Condition("subtitles 40 s late", late=40),
]


@cache
def load(path: Path) -> np.ndarray:
    """A recording, at a standard loudness."""
    with av.open(str(path)) as container:
        resampler = av.AudioResampler("flt", "mono", RATE)
        frames = [out for frame in (*container.decode(audio=0), None) for out in resampler.resample(frame)]
    sound = np.concatenate([np.zeros(1, np.float32), *(frame.to_ndarray()[0] for frame in frames)])
    return 0.05 * sound / max(sound.std(), 1e-6)


def part(paths: list[Path], tuning: bool) -> list[Path]:
    """Every third is for tuning."""
    return [path for at, path in enumerate(sorted(paths)) if (at % 3 == 0) == tuning]


def game_lines(root: Path, language: str, tuning: bool) -> list[Recording]:
    lines = []
    for level in part(list((root / GAME / "sound").iterdir()), tuning):
        script = root / GAME / "script" / level.name / "dialogs_en.lua"
        for name, text in DIALOGUE.findall(script.read_text(errors="replace")) if script.exists() else ():
            path, lead = level / language / f"{name}.ogg", re.search("-([mv])-", name)
            if lead and path.exists():
                lines.append(Recording(path, "female" if lead[1] == "m" else "male", text))
    return lines


def prompt_lines(folder: Path) -> list[Recording]:
    """Telephone prompts of 1.5 to 5 seconds, each with a made-up subtitle of about its length."""
    gender = "female" if "_f_" in folder.name else "male"
    seconds = {path: path.stat().st_size / 16000 for path in sorted(folder.glob("*.wav"))}
    return [Recording(p, gender, f"Press{' that' * round(2.5 * s)}.") for p, s in seconds.items() if 1.5 < s < 5]


def make_film(lines: list[Recording], music: list[Path], condition: Condition, folder: Path) -> list[list[str]]:
    """Write film.wav and film.srt, and return the gender of each cue's turns."""
    chance, subtitles = random.Random(1), pysubs2.SSAFile()
    size = 2 if condition.dashed else 1
    turns = [lines[at : at + size] for at in range(0, len(lines), size)]
    pieces, now = [], 0.0
    for at, cue in enumerate(turns):
        pause = np.zeros(round(RATE * min(0.15 + chance.expovariate(1), 5)), np.float32)
        speech = np.concatenate([load(line.path) for line in cue])
        if condition.spoilt and at % 3 == 0:
            other = load(chance.choice([line for line in lines if line.gender != cue[0].gender]).path)
            speech = 0.7 * (speech + np.resize(other, len(speech))) * (condition.spoilt == "overlapped")
        start, now = now + len(pause) / RATE, now + (len(pause) + len(speech)) / RATE
        pieces += [pause, speech]
        times = (start + chance.uniform(-0.2, 0.15), now + chance.uniform(0, 0.6))
        first, last = (max(round(1000 * (each + condition.late)), 0) for each in times)
        if subtitles:
            subtitles[-1].end = min(subtitles[-1].end, first - 80)
        subtitles.append(pysubs2.SSAEvent(first, last, "\\N".join("- " * condition.dashed + each.text for each in cue)))
    sound = np.concatenate(pieces)
    if condition.music is not None:
        score = np.concatenate([load(path)[: 60 * RATE] for path in music])
        sound = sound + np.resize(score, len(sound)) * 10 ** (-condition.music / 20)
    with wave.open(str(folder / "film.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound.clip(-1, 1) * 32767).astype("<i2").tobytes())
    subtitles.save(str(folder / "film.srt"))
    if condition.pair:
        (folder / "film.meta.yaml").write_text(PAIR % len(turns))
    return [[line.gender for line in cue] for cue in turns]


def score(lines: list[Recording], music: list[Path], condition: Condition) -> Counter[str]:
    """Sentences by the voice's own claims, and (`finally`) by their tags once the text has had its say."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        truth = make_film(lines, music, condition, folder)
        try:
            film = read_film(Input(folder / "film.srt", media=folder / "film.wav"), "pl", Options())
        except FileError:
            return Counter(refused=1)
    heard = {
        c.sentence: c.value for c in film.claims if c.origin.source == "voice" and c.origin.confidence >= CONFIDENT
    }
    counts: Counter[str] = Counter()
    for index, sentence in enumerate(film.sentences):
        if condition.spoilt and sentence.pieces[0].cue % 3:
            continue
        turns = truth[sentence.pieces[0].cue]
        gender, tag = turns[min(sentence.pieces[0].turn, len(turns) - 1)], film.people[index].tags.speaker_gender
        counts.update(sentences=1, answered=int(index in heard), right=int(heard.get(index) == gender))
        counts.update({"finally answered": int(bool(tag)), "finally right": int(tag == gender)})
    return counts


def show(name: str, counts: Counter[str]) -> None:
    def share(top: str, bottom: str) -> str:
        return f"{counts[top] / counts[bottom]:.1%}" if counts[bottom] else "-"

    voice = share("answered", "sentences"), share("right", "answered")
    final = share("finally answered", "sentences"), share("finally right", "finally answered")
    print(f"| {name} | {'refused' if counts['refused'] else counts['sentences']} | {' | '.join((*voice, *final))} |")


def speed(lines: list[Recording], music: list[Path], codec: str, layout: str) -> str:
    """Processor time for ten minutes of film with its sound at 48 kHz."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        make_film(lines[:130], music, CONDITIONS[1], folder)
        with av.open(str(folder / "film.wav")) as source, av.open(str(folder / "film.mkv"), "w") as video:
            track = video.add_stream(codec, 48000, layout=layout)
            for frame in (*source.decode(audio=0), None):
                video.mux(track.encode(frame))
            seconds = (source.duration or 0) / av.time_base
        start = time.process_time()
        read_film(Input(folder / "film.srt", media=folder / "film.mkv"), "pl", Options())
        spent = time.process_time() - start
    return f"{codec} {layout}: {seconds:.0f} s of film in {spent:.2f} s of CPU, {seconds / spent:.0f} times real time"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("root", type=Path)
    parser.add_argument("--tuning", action="store_true", help="use the part that the thresholds were chosen on")
    parser.add_argument("--lines", type=int, help="at most this many lines a film")
    arguments = parser.parse_args()
    music = part(list((arguments.root / GAME / "music").glob("*.ogg")), arguments.tuning)
    films = {name: game_lines(arguments.root, name, arguments.tuning)[: arguments.lines] for name in ("cs", "nl")}
    print("| Sound | Sentences | Answered | Right | With the text: answered | Right |\n|---|---|---|---|---|---|")
    for condition in CONDITIONS:
        for language, lines in films.items():
            show(f"{language}, {condition.name}", score(lines, music, condition))
    if not arguments.tuning:
        for folder in sorted((arguments.root / PROMPTS).glob("*_[fm]_*")):
            show(folder.name, score(prompt_lines(folder)[: arguments.lines], music, CONDITIONS[0]))
        for codec, layout in ("ac3", "5.1"), ("aac", "stereo"):
            print(speed(films["nl"], music, codec, layout))


if __name__ == "__main__":
    main()
