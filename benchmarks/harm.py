"""Find harm that agreement does to real text, with three tests that need no labels.

    python benchmarks/harm.py ../shared [--tgt L ...] [--sample N] [--show]

- `own tags`: a line given the tags that it shows must not change.
- `round trip`: a change of one tag and its reverse must give back the same words, in any order. Each tag that
  the line shows is tried, and the line fails if one of them does.
- `unknown word`: no rewrite may bring in a word that the language's Hunspell dictionary lacks. This needs Debian's
  hunspell, hunspell-pl, hunspell-de-de, hunspell-fr and hunspell-pt-br. Polish words may be in Morfeusz instead.

Each figure is the share of tested lines that fail. The texts are the human translations in the shared data and, for
Portuguese, the Firefox model's drafts, which are cached in the temporary folder. A hash of the English puts each line
in the tuning half or the held-out half, and `--show` prints the failures of the tuning half only.
"""

import argparse
import hashlib
import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from subtrans.choice.candidates import rewritten
from subtrans.edits import apply_edits
from subtrans.engines import Request, load_engine
from subtrans.evaluation.rewriting import repaired
from subtrans.grammar import CONTROLLED, Grammar, load_grammar, marked_tags
from subtrans.tags import OPPOSITE, Tags

DICTIONARIES = {"pl": "pl_PL", "de": "de_DE", "fr": "fr_FR", "pt-BR": "pt_BR"}
HALVES = ("tuning", "held out")
TESTS = ("own tags", "round trip", "unknown word")
LONGEST_LINE = 200


class Line(NamedTuple):
    english: str
    text: str

    @property
    def hash(self) -> int:
        return int.from_bytes(hashlib.sha256(self.english.encode()).digest()[:8])


class Outcome(NamedTuple):
    """One line in one test. `failure` says what went wrong, and is empty if nothing did."""

    line: Line
    test: str
    failure: str


def read_rows(*files: Path) -> list[dict[str, Any]]:
    return [json.loads(row) for file in files for row in file.read_text(encoding="utf-8").splitlines()]


def human_lines(data: Path, language: str) -> Iterator[Line]:
    for row in read_rows(*sorted(data.glob(f"suites/{language[:2]}-*.jsonl"))):
        if text := row.get("reference") or row.get("text"):
            yield Line(row["en"], text)
    for row in read_rows(*sorted(data.glob("dialogues/*.jsonl")), *sorted(data.glob("training/diabla*.jsonl"))):
        if row.get(language):
            yield Line(row["en"], row[language])
    for file in data.glob(f"training/*.en-{language}.tsv"):  # every tenth, so that they don't outweigh the dialogue
        yield from (Line(*row.split("\t")[:2]) for row in file.read_text(encoding="utf-8").splitlines()[::10])


def firefox_lines(shared: Path, sample: int | None) -> list[Line]:
    """The Firefox model's Portuguese for the English of the film dialogue."""
    rows = read_rows(*sorted(shared.glob("data/suites/*-drafts.jsonl")))
    texts = [line.english for line in sampled((Line(row["en"], "") for row in rows), sample)]
    cache = Path(tempfile.gettempdir(), "subtrans-harm-firefox.json")
    drafts = json.loads(cache.read_text(encoding="utf-8")) if cache.exists() else {}
    if missing := [text for text in texts if text not in drafts]:
        results = load_engine(str(shared / "models/firefox-en-pt"), "pt-BR").translate(list(map(Request, missing)))
        drafts |= {text: found[0].text for text, found in zip(missing, results, strict=True)}
        cache.write_text(json.dumps(drafts), encoding="utf-8")
    return [Line(text, drafts[text]) for text in texts]


def sampled(lines: Iterable[Line], sample: int | None) -> list[Line]:
    """The same lines on every run, and a small sample is a part of a larger one."""
    tidy = {Line(*(" ".join(text.split()) for text in line)) for line in lines if len(line.text) <= LONGEST_LINE}
    return sorted(tidy, key=lambda line: (line.hash, line))[:sample]


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W\d_]+", text.lower()))


def changes(own: Tags) -> Iterator[tuple[Tags, Tags]]:
    """Tags for each change of one thing that a line shows, with the tags that reverse it."""
    for name, value in own.known().items():
        there = replace(own, **{name: OPPOSITE[value]})
        if name == "addressee_number" and there.addressee_gender == "mixed":
            there = replace(there, addressee_gender="male")
        if name == "formality" and not there.addressee_gender:  # Polish and Portuguese titles need one
            there = replace(there, addressee_gender="male")
        yield there, own


def run_tests(grammar: Grammar, language: str, lines: Iterable[Line]) -> Iterator[Outcome]:
    wordings: dict[Line, list[str]] = {}
    for line in lines:
        english, text = line
        own = marked_tags(marks := grammar.read(text, english))
        if not own.known():
            continue
        kept = rewritten(grammar, text, own, english)
        yield Outcome(line, "own tags", kept if kept != text else "")
        if own.formality and not any(mark.tag == "addressee_number" for mark in marks):
            own = replace(own, addressee_number="singular")
        losses = []
        for there, back in changes(own):
            if changed := [apply_edits(text, edits) for edits in grammar.rewrite(text, there, english)]:
                wordings.setdefault(line, []).extend(changed)
                if words(returned := rewritten(grammar, changed[0], back, english)) != words(text):
                    losses.append(f"{changed[0]}\n    {returned}")
        if line in wordings:
            yield Outcome(line, "round trip", losses[0] if losses else "")
    added = {line: new_words(line.text, texts) for line, texts in wordings.items()}
    unknown = unknown_words(set().union(*added.values()), language)
    yield from (Outcome(line, "unknown word", " ".join(sorted(new & unknown))) for line, new in added.items())


def new_words(text: str, wordings: list[str]) -> set[str]:
    """With their capitals, which a German dictionary needs, and with the apostrophe of a French elision."""
    old = words(text)
    found = re.findall(r"[^\W\d_]+(?:['’][^\W\d_]+)?", " ".join(wordings))
    return {word for word in found if words(word).keys() - old.keys()}


def unknown_words(candidates: set[str], language: str) -> set[str]:
    command = ["hunspell", "-i", "utf-8", "-d", DICTIONARIES[language], "-L"]
    listed = subprocess.run(command, input="\n".join(candidates), stdout=subprocess.PIPE, encoding="utf-8", check=True)
    unknown = set(listed.stdout.split())
    if language == "pl":
        import morfeusz2

        analyse = morfeusz2.Morfeusz().analyse
        return {word for word in unknown if any(entry[2] == "ign" for _, _, entry in analyse(word))}
    return unknown


def report(title: str, outcomes: list[Outcome], show: bool) -> None:
    for test in TESTS:
        halves = [[each for each in outcomes if (each.test, each.line.hash % 2) == (test, half)] for half in (0, 1)]
        figures = (
            f"{name} {share([bool(o.failure) for o in some])}" for name, some in zip(HALVES, halves, strict=True)
        )
        print(f"{title:14} {test:13}", *figures, sep="   ")
        for line, _, failure in halves[0] if show else ():
            if failure:
                print(f"  {line.english}\n    {line.text}\n    {failure}")


def report_faults(grammar: Grammar, language: str, data: Path, show: bool) -> None:
    """The listed faults: right lines that are left alone, and wrong ones that are mended."""
    rows = [row for row in read_rows(data / "faults/grammar.jsonl") if row["lang"] == language]
    wrong = [row for row in rows if repaired(grammar, row) != row["reference"]]
    kept = [row not in wrong for row in rows if row["draft"] == row["reference"]]
    mended = [row not in wrong for row in rows if row["draft"] != row["reference"]]
    print(f"{language + ' faults':14} left alone {share(kept)}   mended {share(mended)}")
    for row in wrong if show else ():
        print(f"  {row['kind']}: {row['en']}\n    wanted {row['reference']}\n    got    {repaired(grammar, row)}")


def share(outcomes: list[bool]) -> str:
    return f"{100 * sum(outcomes) / max(len(outcomes), 1):5.2f}% ({sum(outcomes)} of {len(outcomes)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--tgt", nargs="+", choices=CONTROLLED, default=CONTROLLED)
    parser.add_argument("--sample", type=int, help="test only this many lines of each text")
    parser.add_argument("--show", action="store_true", help="print the failures of the tuning half")
    arguments = parser.parse_args()
    data = arguments.shared / "data"
    for language in arguments.tgt:
        grammar = load_grammar(language)
        texts = {"human": sampled(human_lines(data, language), arguments.sample)}
        if language == "pt-BR":
            texts["Firefox"] = firefox_lines(arguments.shared, arguments.sample)
        for name, lines in texts.items():
            report(f"{language} {name}", list(run_tests(grammar, language, lines)), arguments.show)
        report_faults(grammar, language, data, arguments.show)


if __name__ == "__main__":
    main()
