"""Time each command as a whole process, on a film and on the same film ten times over.

    python benchmarks/commands.py ../shared

Run it on a quiet machine. It needs a Unix system.
"""

import os
import sys
import tempfile
from pathlib import Path

import pysubs2
from speed import measure

T5 = ["--tgt", "fr", "--model", "google-t5/t5-small"]


def run(*arguments: str | Path) -> str:
    found = measure([sys.executable, "-m", "subtrans", *arguments])
    return f"{found.seconds:.1f} s, {found.megabytes:.0f} MB"


def repeated(film: Path, times: int, path: Path) -> Path:
    """Each copy numbers its cues' texts, so that no sentence is decoded only once for all."""
    cues, longer = pysubs2.load(str(film)), pysubs2.SSAFile()
    length = cues[-1].end + 10_000
    for copy in range(times):
        for cue in map(pysubs2.SSAEvent.copy, cues):
            cue.shift(ms=copy * length)
            cue.text = cue.text.replace(" ", f" {copy} ", 1) if copy else cue.text
            longer.append(cue)
    longer.save(str(path))
    return path


def by_size(film: Path, times: int, model: Path, scratch: Path) -> dict[str, str]:
    source, polish = repeated(film, times, scratch / f"x{times}.srt"), scratch / f"x{times}.pl.srt"
    meta = scratch / "cast.yaml"
    meta.write_text(
        "characters: {Anna: female, Dr Lee: female}\nformality: formal\n"
        f"lines: [{{cues: 1-{len(pysubs2.load(str(source)))}, speaker: Anna, to: Dr Lee}}]"
    )
    cast = ["--tgt", "pl", "--source", source, "--speaker-meta", meta]
    return {
        "translate (stand-in)": run("translate", source, "--tgt", "pl", "--model", model, "--no-cache"),
        "repair": run("repair", polish, *cast, "-o", scratch / f"x{times}.fixed.srt"),
        "check": run("check", polish, *cast),
        "init": run("init", source, "-o", scratch / f"init{times}.yaml"),
        "evaluate": run("evaluate", scratch / f"x{times}.fixed.srt", "--tgt", "pl", "--reference", polish),
    }


def main(shared: Path) -> None:
    films, standin = shared / "data/films", shared / "models/standin-en-pl"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["SUBTRANS_CACHE"] = str(scratch / "cache")
        run("models", "fetch", standin, T5[-1])
        print("--help:", run("--help"))
        short = ["translate", films / "morevna-3.en.srt", "-o", scratch / "short.srt", "--overwrite", "--no-cache"]
        print("59 cues, stand-in:", run(*short, "--tgt", "pl", "--model", standin))
        print("59 cues, t5-small:", run(*short, *T5))
        film = ["translate", films / "own-boy.en.srt", "-o", scratch / "film.srt", "--overwrite", *T5]
        run(*film)
        (scratch / "edit.yaml").write_text("characters: {Quinn: female}\nlines: [{cues: 600-640, speaker: Quinn}]")
        print("a film again after an edit, t5-small:", run(*film, "--speaker-meta", scratch / "edit.yaml"))
        once, tenfold = (by_size(films / "own-boy.en.srt", times, standin, scratch) for times in (1, 10))
        for command in once:
            print(f"| `{command}` | {once[command]} | {tenfold[command]} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
