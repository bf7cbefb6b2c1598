"""Record what subtrans does on all the shared data, to show that a change of structure alters nothing.

    python benchmarks/snapshot.py ../shared /tmp/before
    python benchmarks/snapshot.py ../shared /tmp/after     # on the changed code
    diff -r /tmp/before /tmp/after

`grammar` holds each line's marks and its rewrites under several sets of tags. `films` holds whole outputs and reports
of `translate`, `repair` and `check`, with and without a cast, and what `init` writes. German and French, whose model
is slow, get only five films.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import astuple
from pathlib import Path

from subtrans.edits import apply_edits
from subtrans.grammar import CONTROLLED, load_grammar
from subtrans.tags import Tags

TAG_SETS = (
    Tags("female", "female", "singular", "informal", "female"),
    Tags("male", "male", "singular", "formal"),
    Tags(None, "female", "singular", "formal"),
    Tags("female", "mixed", "plural", "informal", "mixed"),
    Tags(None, "female", "plural", "formal"),
    Tags(formality="informal"),
    Tags(formality="formal"),
)
CAST = "characters: {Anna: female, Tom: male}\nlines: [{cues: 1-25, speaker: Anna, to: Tom}, {cues: 26-55, to: Anna}]"


def lines(data: Path, language: str) -> Iterator[tuple[str, str]]:
    """Each text in a language, with its English."""
    short = language[:2]
    for file in [*sorted(data.glob(f"suites/{short}-*.jsonl")), *sorted(data.glob("dialogues/*.jsonl"))]:
        keys = [language] if file.parent.name == "dialogues" else ["text", "draft", "reference", "correct"]
        for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            yield from ((row[key], row.get("en", "")) for key in keys if row.get(key))


def record_grammar(data: Path, language: str, folder: Path) -> None:
    grammar = load_grammar(language)
    with (folder / f"grammar.{language}.jsonl").open("w", encoding="utf-8") as out:
        for number, (text, english) in enumerate(dict.fromkeys(lines(data, language))):
            for source in dict.fromkeys([english, ""] if number % 4 == 0 else [english]):
                marks = [astuple(mark) for mark in grammar.read(text, source)]
                changes = [
                    *(grammar.rewrite(text, t, source) for t in TAG_SETS),
                    grammar.pronoun_variants(text, source),
                ]
                wordings = [[apply_edits(text, edits) for edits in rewrites] for rewrites in changes]
                print(json.dumps([source, text, marks, wordings], ensure_ascii=False), file=out)


def record_film(film: Path, language: str, model: str, folder: Path) -> None:
    def run(*arguments: str | Path) -> None:
        done = subprocess.run([sys.executable, "-m", "subtrans", *arguments], cwd=folder, capture_output=True)
        with (folder / f"{name}.log").open("ab") as log:
            log.write(b"%s%sexit %d\n" % (done.stdout, done.stderr, done.returncode))

    name = f"{film.name.partition('.')[0]}-{language}"
    plain, cast = f"{name}.{language}{film.suffix}", ["--speaker-meta", "cast.yaml", "--formality", "formal"]
    translate = ["translate", film, "--tgt", language, "--model", model, "--no-cache"]
    run(*translate, "-o", plain, "--report", f"{name}.json")
    run(*translate, *cast, "-o", f"{name}-cast{film.suffix}", "--report", f"{name}-cast.json")
    mend = [plain, "--tgt", language, *cast]
    run("repair", *mend, "--source", film, "--infer", "-o", f"{name}-fixed.srt", "--report", f"{name}-fixed.json")
    run("check", *mend, "--report", f"{name}-checked.json")
    run("init", film, "-o", f"{name}.yaml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("folder", type=Path, help="a new folder")
    parser.add_argument("--only", choices=("grammar", "films"))
    parser.add_argument("--tgt", nargs="+", choices=CONTROLLED, default=CONTROLLED)
    arguments = parser.parse_args()
    shared, folder = arguments.shared.resolve(), arguments.folder
    data = shared / "data"
    folder.mkdir(parents=True)
    (folder / "cast.yaml").write_text(CAST)
    models = {"pl": shared / "models/standin-en-pl", "pt-BR": shared / "models/firefox-en-pt"}
    films = [*sorted(data.glob("films/*.en.*")), *sorted(data.glob("sitcom/*.srt"))]
    with ProcessPoolExecutor() as processes, ThreadPoolExecutor(2) as threads:
        jobs = []
        for language in arguments.tgt:
            if arguments.only != "films":
                jobs.append(processes.submit(record_grammar, data, language, folder))
            model = str(models.get(language, "t5-small"))
            chosen = films if language in models else [film for film in films[:6] if "own-boy" not in film.name]
            for film in chosen if arguments.only != "grammar" else ():
                jobs.append(threads.submit(record_film, film, language, model, folder))
        for job in jobs:
            job.result()
    (folder / ".subtrans.jsonl").unlink(missing_ok=True)  # it holds a random id


if __name__ == "__main__":
    main()
