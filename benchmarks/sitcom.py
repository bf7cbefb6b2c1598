"""The sitcom's labels, matched to subtrans's sentences, and the files that a user might supply with an episode."""

import csv
import json
import random
import re
from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input

WORD = re.compile(r"[a-z]+")
YOU = {"you", "your", "yours", "yourself", "yourselves"}


@dataclass(frozen=True)
class Truth:
    """One sentence. `you` is the Polish form of its "you", or `None` if it has none that can be scored."""

    speaker: str | None
    gender: str | None
    says_i: bool
    to: tuple[str, ...]
    you: tuple[str, str] | None


@dataclass
class Episode:
    path: Path
    rows: list[dict]

    def __post_init__(self):
        self.film = read_film(Input(self.path), "pl", Options())
        for turn in (turn for row in self.rows for turn in row["turns"] if turn["speaker"] == "#GROUP#"):
            turn["speaker"] = "All"
        self.turns = [(row["cue"], at, turn) for row in self.rows for at, turn in enumerate(row["turns"])]
        self.genders = {turn["speaker"]: turn["gender"] for *_, turn in self.turns if turn["speaker"]}

    def truths(self, sentences):
        """Each sentence's labels, found by aligning its words with those of the labelled turns."""
        labelled = []
        for *_, turn in self.turns:
            words, yous = WORD.findall(turn["text"].lower()), sorted(turn["you"], key=lambda you: you["word"])
            places = [at for at, word in enumerate(words) if word in YOU]
            meant = {min(places, key=lambda at, you=you: abs(at - you["word"])): you for you in yous if places}
            labelled += [(word, turn, meant.get(at)) for at, word in enumerate(words)]
        own = [(word, at) for at, sentence in enumerate(sentences) for word in WORD.findall(sentence.text.lower())]
        found = defaultdict(list)
        matcher = SequenceMatcher(None, [each[0] for each in own], [each[0] for each in labelled], autojunk=False)
        for a, b, size in matcher.get_matching_blocks():
            for step in range(size):
                found[own[a + step][1]].append(labelled[b + step])
        return [_truth(found[at]) for at in range(len(sentences))]

    def speakers(self, wrong=0.0):
        """Each turn's cue, place and speaker, with a share of them replaced by someone else from the same scene."""
        chance, present = random.Random(self.path.name), defaultdict(set)
        for *_, turn in self.turns:
            present[turn["scene"]] |= {turn["speaker"]} - {None}
        for cue, at, turn in self.turns:
            others = sorted(present[turn["scene"]] - {turn["speaker"]})
            if turn["speaker"]:
                yield cue, at, turn, chance.choice(others) if others and chance.random() < wrong else turn["speaker"]

    def cast(self):
        return {name: gender or "mixed" for name, gender in self.genders.items() if gender or name == "All"}

    def lines(self, wrong=0.0):
        """meta.yaml's `lines`, naming every turn's speaker."""
        return [{"cues": cue, "turn": at + 1, "speaker": name} for cue, at, _, name in self.speakers(wrong)]

    def first_lines(self):
        """One `lines` entry for each character: the first of their turns that has five words, or else their longest."""
        chosen = {}
        for cue, at, turn, name in self.speakers():
            length = min(len(turn["text"].split()), 5)
            if length > chosen.get(name, (0,))[0]:
                chosen[name] = length, {"cues": cue, "turn": at + 1, "speaker": name}
        return [entry for _, entry in chosen.values()]

    def dialogue_list(self, path, wrong=0.0):
        """Writes a CSV of speakers and their lines, with neither genders, scenes nor addressees."""
        with path.open("w", encoding="utf-8", newline="") as file:
            rows = ([name, " ".join(turn["text"].split())] for *_, turn, name in self.speakers(wrong))
            csv.writer(file).writerows([["Character", "Dialogue"], *rows])
        return path


def episodes(shared):
    rows = defaultdict(list)
    for line in (shared / "data/sitcom/cues.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        rows[row["episode"]].append(row)
    return [Episode(shared / f"data/sitcom/{name}.srt", its) for name, its in rows.items()]


def form(gender, number):
    """The Polish form that tags select. What is unknown counts as masculine singular."""
    return "female" if gender == "female" else "male", number or ("plural" if gender == "mixed" else "singular")


def _truth(words):
    speakers = {(turn["speaker"], turn["gender"]) for _, turn, _ in words}
    speaker, gender = speakers.pop() if len(speakers) == 1 else (None, None)
    yous = [you for *_, you in words if you]
    forms = {form(you["gender"], you["number"]) if you["gender"] else None for you in yous}
    return Truth(
        speaker,
        gender if gender in ("female", "male") else None,
        any(word == "i" for word, *_ in words),
        tuple(yous[0]["to"]) if yous else (),
        forms.pop() if len(forms) == 1 else None,
    )
