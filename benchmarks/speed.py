"""Time subtrans against the usual ways to translate subtitles, as whole processes on the same weights.

    python benchmarks/speed.py ../shared/data/films/own-boy.en.srt --reference ../shared/data/films/own-boy.fr.srt

Run it on a quiet machine. Downloads and conversions are done before the clock starts. It needs a Unix system.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median_low

import pysubs2

from subtrans.engines import loading

METHODS = {
    "a": "CTranslate2, one call a cue, beam 4",
    "b": "CTranslate2, batches of 32, beam 4",
    "c": "Transformers, batches of 32, beam 4",
    "d": "subtrans",
    "e": "subtrans --beam 1",
    "f": "fxtranslate, one call a cue",
}
WRITTEN = (0, 3)
"""Exit statuses after which there is an output."""


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float


def command(method: str, film: Path, output: Path, model: str, language: str) -> list[str | Path]:
    if method in ("d", "e"):
        options = ["--tgt", language, "--model", model, "-o", output, "--no-cache", *["--beam", "1"] * (method == "e")]
        return [sys.executable, "-m", "subtrans", "translate", film, *options]
    source = loading.identify(model)
    folder = loading.fetch(source, print)
    if method == "c" and isinstance(source, Path):
        folder = source
    elif method == "c":
        from huggingface_hub import snapshot_download

        files = ["*.json", "*.spm", "*.model", "model.safetensors"]
        folder = Path(snapshot_download(source.repo, revision=source.revision, allow_patterns=files))
    way = {"a": "single", "b": "batched", "c": "transformers", "f": "firefox"}[method]
    return [sys.executable, Path(__file__).with_name("baseline.py"), way, film, output, folder, language]


def measure(arguments: list[str | Path]) -> Run:
    with tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        process = subprocess.Popen(arguments, stdout=messages, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in WRITTEN:
            messages.seek(0)
            sys.exit(f"{' '.join(map(str, arguments))} failed:\n{messages.read()}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, usage.ru_utime + usage.ru_stime, peak / 1e6)


def first_cues(path: Path, count: int | None, copy: Path) -> Path:
    if not count:
        return path
    cues = pysubs2.load(str(path))
    del cues[count:]
    cues.save(str(copy))
    return copy


def quality(outputs: list[Path], reference: Path, language: str) -> tuple[list[str], str]:
    """Each output's chrF++, and how the cues were paired. Imported late, to keep it out of the children's memory."""
    from subtrans.evaluation.films import evaluate_films
    from subtrans.pipeline.options import Options

    found = evaluate_films(outputs, language, Options(), reference=reference)
    for note in found.notes:
        print(note, file=sys.stderr)
    return [f"{system.scores['chrf'].score:.2f}" for system in found.systems], f"chrF++, paired by {found.alignment}"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("film", type=Path, help="English subtitles, in UTF-8")
    parser.add_argument("--reference", type=Path, help="a human translation")
    parser.add_argument("--tgt", default="fr")
    parser.add_argument("--model", default="google-t5/t5-small", help="a T5 or Marian model; for (f), a Firefox folder")
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=list("abcde"))
    parser.add_argument("--cues", type=int, help="use only the first so many")
    parser.add_argument("--runs", type=int, default=1, help="take the median of so many, the methods in turn")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the translations")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    # In a process of its own, because a child's peak memory counts from its parent's.
    subprocess.run([sys.executable, "-m", "subtrans", "models", "fetch", arguments.model], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        film = first_cues(arguments.film, arguments.cues, Path(scratch) / "film.srt")
        cues = pysubs2.load(str(film))
        outputs = {method: (arguments.keep or Path(scratch)) / f"{method}.srt" for method in arguments.methods}
        tries: dict[str, list[Run]] = {method: [] for method in outputs}
        for method, output in [*outputs.items()] * arguments.runs:
            output.parent.mkdir(parents=True, exist_ok=True)
            output.unlink(missing_ok=True)
            tries[method].append(measure(command(method, film, output, arguments.model, arguments.tgt)))
            print(f"({method}) {tries[method][-1].seconds:.1f} s", file=sys.stderr)
        runs = {method: median_low(some) for method, some in tries.items()}

        scores, title = [""] * len(runs), "chrF++"
        if arguments.reference:
            reference = first_cues(arguments.reference, arguments.cues, Path(scratch) / "reference.srt")
            scores, title = quality(list(outputs.values()), reference, arguments.tgt)
        print(f"{arguments.film.name}, {len(cues)} cues, {arguments.model}, {os.cpu_count()} cores\n")
        print(f"| Method | Seconds | CPU seconds | Cues/s | Time against (d) | Peak MB | {title} |")
        print("|---" * 7 + "|")
        for (method, run), score in zip(runs.items(), scores, strict=True):
            against = f"{run.seconds / runs['d'].seconds:.2f}x" if "d" in runs else ""
            times = [f"{value:.1f}" for value in (run.seconds, run.cpu_seconds, len(cues) / run.seconds)]
            cells = [*times, against, f"{run.megabytes:.0f}", score]
            print(f"| ({method}) {METHODS[method]} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
