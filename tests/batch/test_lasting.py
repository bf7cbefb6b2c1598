"""A project that is edited, moved, revised and updated at random, held against a model of what it should hold."""

import random
import shutil
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pysubs2
import pytest

from subtrans.engines import Hypothesis
from tests.fakes import ScriptedEngine, write

WORDS = ["red", "old", "cold", "far", "big", "wet", "dark", "long", "busy", "quiet"]
REPEATED = {"Good night.": "Dobranoc.", "Thank you.": "Dziękuję."}


class Counting(ScriptedEngine):
    """Translates a line as a masculine sentence with the line's number."""

    def translate(self, requests, search=None, advance=None):
        numbers = ("".join(filter(str.isdigit, request.text)) for request in requests)
        texts = (REPEATED.get(r.text, f"Byłem tam {n} razy.") for r, n in zip(requests, numbers, strict=True))
        return [[Hypothesis(text, -0.1)] for text in texts]


@dataclass(eq=False)
class Line:
    english: str
    pause: int
    length: int
    start: int = 0
    hers: bool = False
    """A range in meta.yaml gives it to Sam, whose gender changes."""
    edit: str | None = None
    deleted: bool = False
    nudge: int = 0


class Project:
    def __init__(self, cli, monkeypatch, seed):
        self.cli, self.monkeypatch, self.random = cli, monkeypatch, random.Random(seed)
        self.suffix = self.random.choice([".srt", ".vtt", ".ass"])
        self.numbers, self.folder, self.gender = count(100), Path("home"), "female"
        self.lines = [self.new_line() for _ in range(14)]
        self.edits, self.told, self.ranges = [], "", ""
        for number, line in enumerate(self.lines, 1):
            line.hers = self.random.random() < 0.5
            self.ranges += f"- {{cues: {number}, speaker: {'Sam' if line.hers else 'Tom'}}}\n"
        self.named = set(self.lines)
        self.write_source()
        self.write_cast()
        self.translate("--speaker-meta", self.folder / "cast.yaml")

    @property
    def output(self):
        return self.folder / f"film.pl{self.suffix}"

    def new_line(self):
        words = " ".join(self.random.choices(WORDS, k=3))
        english = f"I saw {next(self.numbers)} {words} {self.random.choice(['towns', 'roads', 'hills'])}."
        english = self.random.choice([*REPEATED, *[english] * 6])
        return Line(english, 10 * self.random.randrange(60, 400), 10 * self.random.randrange(150, 500))

    def write_source(self):
        film, now = pysubs2.SSAFile(), 0
        for line in self.lines:
            line.start, now = now + line.pause, now + line.pause + line.length
            film.append(pysubs2.SSAEvent(line.start, now, line.english))
        write(self.folder / f"film.en{self.suffix}", film.to_string(self.suffix[1:]))

    def write_cast(self):
        write(self.folder / "cast.yaml", f"characters: {{Sam: {self.gender}, Tom: male}}\nlines:\n{self.ranges}")

    def translate(self, *options):
        run = self.cli("translate", self.folder / f"film.en{self.suffix}", "--tgt", "pl", "--no-cache", *options)
        assert run.status == 0, run.err
        self.told += run.err

    def work(self):
        """In an editor that writes the whole file anew."""
        film = pysubs2.load(self.output)
        for line in self.random.sample([line for line in self.lines if not line.deleted], 3):
            (event,) = self.events_of(line, film)
            action = self.random.choice(["edit", "edit", "edit", "nudge", "delete", "add"])
            if action == "edit":
                self.edits = [edit for edit in self.edits if edit != line.edit]
                event.text = line.edit = f"Moje słowa {next(self.numbers)}."
                self.edits.append(line.edit)
            elif action == "nudge" and not line.nudge:
                line.nudge = 150
                event.shift(ms=150)
            elif action == "delete" and not line.edit:
                line.deleted = True
                film.remove(event)
            elif action == "add" and not line.nudge:
                self.edits.append(f"Napis {next(self.numbers)}")
                film.append(pysubs2.SSAEvent(event.end + 100, event.end + 400, self.edits[-1]))
        film.sort()
        film.save(self.output)

    def move(self):
        """To another machine, which has another cache."""
        self.folder = Path(shutil.move(self.folder, f"disk{next(self.numbers)}"))
        self.monkeypatch.setenv("SUBTRANS_CACHE", str(Path(f"cache{next(self.numbers)}").absolute()))

    def recast(self):
        self.gender = "male" if self.gender == "female" else "female"
        self.write_cast()

    def revise(self):
        lines, pick = self.lines, self.random.randrange
        at = pick(1, len(lines) - 1)
        match self.random.choice(["shift", "insert", "cut", "drop", "reword", "reorder"]):
            case "shift":
                lines[0].pause += self.random.choice([40, 2000, 60_000])
            case "insert":
                lines[at:at] = [self.new_line() for _ in range(pick(1, 4))]
            case "cut" if len(lines) > 10:
                del lines[at : at + 2]
            case "drop" if len(lines) > 10:
                gone = lines.pop(at)
                lines[at].pause += gone.pause + gone.length
            case "reword" if lines[at].english not in REPEATED:
                lines[at].english = lines[at].english.replace(".", f" on day {next(self.numbers)}.")
            case "reorder" if all(line.english not in REPEATED for line in lines[at : at + 2]):
                lines += [lines.pop(at), lines.pop(at)]
        lines[0].pause += 40
        self.write_source()

    def events_of(self, line, film):
        span = line.start + line.nudge, line.start + line.nudge + line.length
        return [event for event in film if (event.start, event.end) == span]

    def update(self):
        self.translate("--update")
        film = pysubs2.load(self.output)
        for line in self.lines:
            texts = [event.plaintext for event in self.events_of(line, film)]
            if line.deleted or line.edit:
                assert texts == [line.edit] * (not line.deleted)
            elif line in self.named:
                verb = "Byłam" if line.hers and self.gender == "female" else "Byłem"
                number = "".join(filter(str.isdigit, line.english))
                assert texts == [REPEATED.get(line.english, f"{verb} tam {number} razy.")]
            else:
                assert len(texts) == 1
        shown = [event.plaintext for event in film]
        hidden = (self.folder / ".subtrans.jsonl").read_bytes().decode("unicode_escape")
        for edit in self.edits:
            assert shown.count(edit) == 1 or (f"was cut: {edit}" in self.told and edit in hidden)
        assert sum(text not in self.edits for text in shown) == sum(not (x.deleted or x.edit) for x in self.lines)
        assert [event.start for event in film] == sorted(event.start for event in film)


@pytest.mark.parametrize("seed", range(12))
def test_no_edit_is_ever_lost(cli, monkeypatch, seed):
    monkeypatch.setattr("subtrans.engines.settings.load_engine", lambda *_, **__: Counting())
    project = Project(cli, monkeypatch, seed)
    for _ in range(6):
        for step in (project.work, project.move, project.recast, project.revise):
            if project.random.random() < 0.7:
                step()
        project.update()
    saved = project.output.read_bytes()
    project.update()
    assert project.output.read_bytes() == saved
