"""How many lines a script gives a speaker, and how many of those are right.

The scripts are generated from the sitcom's true speakers, with lines reworded, cut and added, and scenes moved.
Seasons 1 and 2 were used for tuning; `--held-out` measures seasons 3 and 4.
"""

import argparse
import csv
import json
import random
import re
import tempfile
import textwrap
import time
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

from subtrans import Options
from subtrans.errors import FileError
from subtrans.pipeline.documents import written_witnesses
from subtrans.pipeline.film import read_sentences
from subtrans.pipeline.inputs import Input
from subtrans.speakers.claims import VOICED
from subtrans.speakers.witness import Inquiry

BINS = (0.5, 0.7, 0.8, 0.9, 1)


def speeches(cues):
    """An episode's runs of one speaker, as scene, speaker, text, start and end."""
    turns = []
    for cue in cues:
        share = (cue["end"] - cue["start"]) // max(len(cue["turns"]), 1)
        turns += [(turn, cue["start"] + at * share, share) for at, turn in enumerate(cue["turns"]) if turn["speaker"]]
    for (scene, speaker), run in groupby(turns, lambda each: (each[0]["scene"], each[0]["speaker"])):
        run = list(run)
        text = " ".join(" ".join(turn["text"] for turn, _, _ in run).split())
        yield scene, label(speaker), text, run[0][1], run[-1][1] + run[-1][2]


def label(speaker):
    return "All" if speaker.startswith("#") else speaker


def revise(lines, other, rate, rng):
    """Another draft. About `rate` of the sentences are reworded, and half as many each missing, replaced and new."""
    spare = [sentence for line in other for sentence in sentences_of(line[2])]
    words = " ".join(spare).split()
    scenes = []
    for scene in (list(run) for _, run in groupby(lines, lambda line: line[0])):
        revised = []
        for number, speaker, text, start, end in scene:
            if rng.random() < rate / 2:
                revised.append((number, rng.choice(scene)[1], rng.choice(spare), start, end))
            said = []
            for sentence in sentences_of(text):
                roll = rng.random() / rate
                if roll >= 2:
                    said.append(sentence)
                elif roll >= 1:
                    said.append(reword(sentence, words, rng))
                elif roll >= 0.5:
                    said.append(rng.choice(spare))
            revised += [(number, speaker, " ".join(said), start, end)] * bool(said)
        scenes.append(revised)
    for _ in range(round(rate * len(scenes))):
        scenes.insert(rng.randrange(len(scenes)), scenes.pop(rng.randrange(len(scenes))))
    return [line for scene in scenes for line in scene]


def sentences_of(text):
    return re.split(r"(?<=[.?!]) ", text)


def reword(sentence, words, rng):
    def changed(word):
        return rng.choices([[word], [], [rng.choice(words)], [word, rng.choice(words)]], [65, 10, 15, 10])[0]

    return " ".join(each for word in sentence.split() for each in changed(word)) or sentence


def screenplay(lines, path):
    text = []
    for scene, run in groupby(lines, lambda line: line[0]):
        text.append(f"INT. ROOM {scene} - DAY\n\nThey sit down.\n")
        for _, speaker, said, _, _ in run:
            text.append(" " * 22 + speaker.upper() + "\n" + textwrap.indent(textwrap.fill(said, 35), " " * 10) + "\n")
    path.with_suffix(".txt").write_text("\n".join(text), encoding="utf-8")
    return path.with_suffix(".txt")


def dialogue_list(lines, path, columns=("In", "Out", "Scene", "Character", "Dialogue")):
    """Its timecodes start at one hour, as a studio's do, and are up to 0.3 s off the subtitles'."""
    rng = random.Random(0)

    def timecode(time):
        time = max(time + rng.randint(-300, 300), 0)
        return f"{1 + time // 3_600_000:02}:{time // 60_000 % 60:02}:{time // 1000 % 60:02}:{time % 1000 // 40:02}"

    with path.with_suffix(".csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        for scene, speaker, text, start, end in lines:
            row = {"In": timecode(start), "Out": timecode(end), "Scene": scene, "Character": speaker, "Dialogue": text}
            writer.writerow(row)
    return path.with_suffix(".csv")


def ask(film, script):
    """The film's sentences, the script's claims about their speakers, and the CPU seconds that those took."""
    source = Input(film, script=script)
    document, cast, sentences = read_sentences(source, "pl", Options())
    began = time.process_time()
    account = written_witnesses(source, Options(), "en")[0](Inquiry(document.cues, sentences, cast))
    claims = {claim.sentence: claim for claim in account.claims if claim.subject == "speaker"}
    return sentences, claims, time.process_time() - began


def score(film, cues, script, counts, show):
    """A sentence that two people share counts as wrong if it gets a speaker."""
    try:
        sentences, claims, _ = ask(film, script)
    except FileError:
        counts["refused"] += 1
        return
    for index, sentence in enumerate(sentences):
        turns = [cues[p.cue]["turns"][p.turn : p.turn + 1] for p in sentence.pieces]
        truth = {turn[0]["speaker"] if turn else None for turn in turns}
        if sentence.kind not in VOICED or None in truth:
            continue
        counts["lines"] += 1
        if claim := claims.get(index):
            group = max((low for low in BINS if claim.origin.confidence >= low), default=0)
            right = {label(name).lower() for name in truth} == {claim.value.lower()}
            counts.update({(group, "given"): 1, (group, "right"): right, (group, "said"): claim.origin.confidence})
            if show and group == 1 and not right:
                print(f"    {film.stem}: {claim.value}, not {sorted(truth)}: {sentence.text}")


def report(name, counts):
    lines, firm = max(counts["lines"], 1), max(counts[1, "given"], 1)
    given, right = (sum(counts[low, what] for low in BINS if low >= 0.8) for what in ("given", "right"))
    print(
        f"{name:30} {counts['lines']:5} lines; firm {counts[1, 'given'] / lines:6.1%}, "
        f"right {counts[1, 'right'] / firm:6.1%}; at 0.8 or more {given / lines:6.1%}, "
        f"right {right / max(given, 1):6.1%}; refused {counts['refused']}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--errors", action="store_true", help="print each firm speaker that is wrong")
    arguments = parser.parse_args()
    data = arguments.shared / "data"
    episodes = defaultdict(list)
    for cue in map(json.loads, (data / "sitcom/cues.jsonl").read_text(encoding="utf-8").splitlines()):
        episodes[cue["episode"]].append(cue)
    names = [name for name in episodes if (name >= "s03") == arguments.held_out]
    kinds = {
        "dialogue list": lambda own, other, path, rng: dialogue_list(own, path),
        "list of times, no text": lambda own, other, path, rng: dialogue_list(own, path, ("In", "Out", "Character")),
        "list of start times, no text": lambda own, other, path, rng: dialogue_list(own, path, ("In", "Character")),
        "screenplay, 20% changed": lambda own, other, path, rng: screenplay(revise(own, other, 0.1, rng), path),
        "screenplay, 50% changed": lambda own, other, path, rng: screenplay(revise(own, other, 0.25, rng), path),
        "screenplay, 90% changed": lambda own, other, path, rng: screenplay(revise(own, other, 0.45, rng), path),
        "another episode's screenplay": lambda own, other, path, rng: screenplay(other, path),
        "another episode's times": lambda own, other, path, rng: dialogue_list(other, path, ("In", "Out", "Character")),
    }
    weak = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for kind, make in kinds.items():
            counts = Counter()
            for name, other in zip(names, [*names[1:], names[0]], strict=True):
                lines = [list(speeches(episodes[each])) for each in (name, other)]
                script = make(*lines, Path(folder) / name, random.Random(name))
                score(data / f"sitcom/{name}.srt", episodes[name], script, counts, arguments.errors)
            report(kind, counts)
            weak.update(counts if kind.startswith("screenplay") else ())
    for low in (0, *BINS[:-1]):
        if given := weak[low, "given"]:
            said, right = weak[low, "said"] / given, weak[low, "right"] / given
            print(f"confidence from {low}: {given} claims, mean {said:.2f}, right {right:.2f}")
    for name in ("faithful", "early-draft"):
        sentences, claims, seconds = ask(*(data / f"screenplays/{name}.{suffix}" for suffix in ("srt", "txt")))
        lines = sum(sentence.kind in VOICED for sentence in sentences)
        firm = sum(claim.origin.stated for claim in claims.values())
        print(f"{name}: {lines} lines; firm {firm / lines:.1%}; any {len(claims) / lines:.1%}; {seconds:.2f} s of CPU")


if __name__ == "__main__":
    main()
