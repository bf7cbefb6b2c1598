"""Time a night with nothing new: 2,000 finished films, half as videos with a track and half with an English sidecar.

    python benchmarks/library.py ../shared/data/films/own-boy.en.srt

The film is translated once in each form, and the files and their records are copied. 200 more videos have no English.
Run it on a quiet machine. It needs ffmpeg, a Unix system, and 2 GB of space for temporary files.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from speed import measure

from subtrans.batch.records import load_record
from subtrans.support.ledger import Ledger

LAYOUTS = {
    "a folder for each film": lambda n: f"Film {n} (2001)/Film {n} (2001)",
    "seasons of 20": lambda n: f"Show {n // 100}/Season {n // 20 % 5}/Show {n // 100} S{n // 20 % 5}E{n % 20}",
    "one folder": lambda n: f"Film {n} (2001)",
}
TRANSLATE = [sys.executable, "-m", "subtrans", "translate", "--tgt", "pl", "--model", "starter", "--quiet"]


def make_models(film: Path, folder: Path) -> None:
    """`0.mkv` has a track, `1.mkv` a sidecar, and both a translation."""
    folder.mkdir()
    for name, source in (("0.mkv", ["-i", film]), ("1.mkv", ["-f", "lavfi", "-i", "color=s=16x16:d=1"])):
        subprocess.run(["ffmpeg", "-nostdin", "-v", "error", *source, folder / name], check=True)
    shutil.copy(film, folder / "1.en.srt")
    measure([*TRANSLATE, folder])


def fill(library: Path, models: Path, titles: list[str]) -> None:
    records = [load_record(models / f"{form}.pl.srt") for form in range(2)]
    for number, title in enumerate(titles):
        form, stem = number % 2, library / title
        stem.parent.mkdir(parents=True, exist_ok=True)
        for model in models.glob(f"{form}.*"):
            shutil.copy(model, f"{stem}{model.name[1:]}")
        if number % 10 == 0:
            shutil.copy(models / "1.mkv", f"{stem}-trailer.mkv")
        video, sidecar = (f"./{stem.name}.mkv",), (f"./{stem.name}.en.srt",)
        recipe = replace(records[form].recipe, subtitles=sidecar if form else video, video=video if form else None)
        with (ledger := Ledger(stem.parent)).locked():
            ledger.put(f"{stem.name}.pl.srt", vars(replace(records[form], recipe=recipe)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("film", type=Path)
    parser.add_argument("--films", type=int, default=2000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        models, library = Path(scratch, "models"), Path(scratch, "library")
        os.environ["SUBTRANS_CACHE"] = str(Path(scratch, "cache"))
        make_models(arguments.film, models)
        for layout, title in LAYOUTS.items():
            fill(library, models, [*map(title, range(arguments.films))])
            measure([*TRANSLATE, library])  # the first night sees the trailers
            for options in ([], ["--update"]):
                run = measure([*TRANSLATE, library, *options])
                figures = f"{run.seconds:.1f} s, {run.cpu_seconds:.1f} s of CPU, {run.megabytes:.0f} MB"
                print(f"{' '.join([layout, *options])}: {figures}")
            shutil.rmtree(library)


if __name__ == "__main__":
    main()
