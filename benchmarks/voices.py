"""How well the sound tells who speaks, turn by turn, and how long it takes.

    python benchmarks/voices.py [--shared ../shared] [--only WORD] [--speed]

"Gender" is that of a turn's voice by sound alone. "Every voice named" gives each voice to whoever says most of it.
"One line each" states one random cue of each character in meta.yaml, and is the mean of five draws. "From the other
episodes" states the first long cue of each character there, and scores those who are in both.
`--speed` hears two hours.
"""

import argparse
import json
import os
import random
import resource
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import av
import pysubs2

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input

DRAWS = 5


@dataclass(frozen=True)
class Case:
    """`turns` has, by cue index, each turn's speaker and gender, and perhaps its actor."""

    subtitles: Path
    sound: Path
    turns: dict[int, list[dict]]

    def meta(self, chance: random.Random | None = None) -> str:
        """One cue of each character: a random one, or else the first that is long."""
        cues, texts = defaultdict(list), [event.text for event in pysubs2.load(str(self.subtitles))]
        for cue, (turn, *others) in self.turns.items():
            if turn["gender"] and not others:
                cues[turn["speaker"], turn["gender"]].append(cue)
        picked = {
            who: chance.choice(own) if chance else max(own, key=lambda cue: min(len(texts[cue]), 40))
            for who, own in cues.items()
        }
        lines = [{"cues": cue + 1, "speaker": name} for (name, _), cue in picked.items()]
        return json.dumps({"characters": dict([*picked]), "lines": lines})

    def heard(self, source: Input) -> list[tuple[dict, dict, float]]:
        """For each turn: the truth, the claims that are stated or heard, and the leaning of its voice."""
        film = read_film(source, "pl", Options())
        claims, turns = defaultdict(dict), {}
        for claim in film.claims:
            if claim.origin.source in ("voice", "meta"):
                claims[claim.sentence].setdefault(claim.subject, claim)
        leanings = {voice: leaning for account in film.accounts for voice, leaning in account.voices.items()}
        for at, sentence in enumerate(film.sentences):
            for piece in sentence.pieces if sentence.kind == "speech" else ():
                turn = min(piece.turn, len(self.turns[piece.cue]) - 1)
                if (truth := self.turns[piece.cue][turn])["gender"]:
                    turns[piece.cue, turn] = truth, claims[at], leanings.get(value(claims[at], "voice"), 0)
        return [*turns.values()]


def value(claims: dict, subject: str) -> str | None:
    return claims[subject].value if subject in claims else None


def cases(shared: Path) -> list[Case]:
    def rows(path: Path) -> list[dict]:
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    cues, voices = rows(shared / "data/sitcom/cues.jsonl"), shared / "data/voices"
    found = [
        Case(sound.with_suffix(".srt"), sound, {r["cue"] - 1: r["turns"] for r in cues if r["episode"] == sound.stem})
        for sound in sorted((shared / "data/sitcom").glob("*.opus"))
    ]
    queen = {row["cue"] - 1: [row] for row in rows(voices / "queen.jsonl")}
    return found + [Case(voices / "queen.srt", sound, queen) for sound in sorted(voices.glob("queen*.opus"))]


def purity(turns: list, key: str) -> float:
    voices = defaultdict(Counter)
    for truth, claims, _ in turns:
        voices[value(claims, "voice")][truth.get(key, truth["speaker"])] += 1
    return sum(max(people.values()) for voice, people in voices.items() if voice) / len(turns)


def named(turns: list) -> str:
    given = [value(claims, "speaker") == truth["speaker"] for truth, claims, _ in turns if "speaker" in claims]
    return f"{sum(given) / len(turns):.1%} ({sum(given) / max(len(given), 1):.1%} of those named)"


def measure(case: Case, others: list[Case], model: Path, folder: Path, bands: dict) -> list[str]:
    alone = case.heard(Input(case.subtitles, media=case.sound, voice_model=model))
    stated, meta = [], folder / "stated.yaml"
    for seed in range(DRAWS):
        meta.write_text(case.meta(random.Random(seed)))
        stated += case.heard(Input(case.subtitles, meta, media=case.sound, voice_model=model))
    for truth, claims, _ in stated:
        if (claim := claims.get("speaker")) and not claim.origin.stated:
            bands[int(claim.origin.confidence * 5) / 5].append(claim.value == truth["speaker"])
    return [
        str(len({value(claims, "voice") for _, claims, _ in alone} - {None})),
        f"{fmean((leaning > 0) == (truth['gender'] == 'female') for truth, _, leaning in alone):.1%}",
        f"{purity(alone, 'speaker'):.1%} ({purity(alone, 'actor'):.1%})",
        named(stated),
        named(recognised(case, others, model, folder / case.sound.stem)) if others else "",
    ]


def recognised(case: Case, others: list[Case], model: Path, folder: Path) -> list:
    folder.mkdir()
    for each in (case, *others):
        for path in (each.subtitles, each.sound):
            (folder / path.name).symlink_to(path.resolve())
        if each is not case:
            (folder / f"{each.subtitles.stem}.meta.yaml").write_text(each.meta())
    known = {turn["speaker"] for each in others for turns in each.turns.values() for turn in turns}
    turns = case.heard(Input(folder / case.subtitles.name, media=folder / case.sound.name, voice_model=model))
    return [turn for turn in turns if turn[0]["speaker"] in known]


def speed(episodes: list[Case], model: Path, folder: Path) -> None:
    """Two hours of the episodes, over and over, as 5.1 AC-3."""
    subtitles, now, sounds = pysubs2.SSAFile(), 0, [case.sound for case in episodes * 2]
    for case in episodes * 2:
        part = pysubs2.load(str(case.subtitles))
        part.shift(ms=now)
        subtitles += [event for event in part if event.end < 7_200_000]
        with av.open(str(case.sound)) as container:
            now += container.duration // 1000
    subtitles.save(str(folder / "film.srt"))
    inputs = [word for sound in sounds for word in ("-i", sound)]
    encoding = f"-filter_complex concat=n={len(sounds)}:v=0:a=1,pan=5.1|FC=c0|FL=c0|FR=c0 -t 7200 -c:a ac3 -b:a 192k"
    subprocess.run(["ffmpeg", "-nostdin", "-v", "error", *inputs, *encoding.split(), folder / "film.mka"], check=True)
    os.environ["SUBTRANS_CACHE"] = str(folder)
    for title in ("first", "again"):
        wall, cpu = time.perf_counter(), time.process_time()
        film = read_film(Input(folder / "film.srt", media=folder / "film.mka", voice_model=model), "pl", Options())
        wall, cpu, peak = time.perf_counter() - wall, time.process_time() - cpu, resource.getrusage(0).ru_maxrss / 1e3
        print(
            f"{len(subtitles)} cues, {title}: {wall:.1f} s, {cpu:.1f} s of CPU, {peak:.0f} MB;",
            *film.accounts[-1].notes,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[2] / "shared")
    parser.add_argument("--only", default="", help="only the sounds whose names have this text")
    parser.add_argument("--speed", action="store_true")
    arguments = parser.parse_args()
    every, model, bands = cases(arguments.shared), arguments.shared / "models/campplus.onnx", defaultdict(list)
    episodes = [case for case in every if case.sound.parent.name == "sitcom"]
    with tempfile.TemporaryDirectory() as name:
        if arguments.speed:
            speed(episodes, model, Path(name))
            return
        print("| Sound | Voices | Gender | Every voice named (by actor) | One line each | From the other episodes |")
        for case in (case for case in every if arguments.only in case.sound.name):
            others = [other for other in episodes if other is not case and case in episodes]
            print(f"| {case.sound.stem} | {' | '.join(measure(case, others, model, Path(name), bands))} |", flush=True)
    print(
        "Names right by confidence:",
        *(f"{band}+ {fmean(its):.0%} of {len(its)};" for band, its in sorted(bands.items())),
    )


if __name__ == "__main__":
    main()
