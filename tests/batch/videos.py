"""Tiny videos with subtitle tracks, and a night's run over the folder that holds them."""

import json
import shutil
from pathlib import Path

import pytest

from tests.batch.project import HOME, NIGHT, WHERE
from tests.fakes import srt, write
from tests.media.studio import ffmpeg

FILM = srt(HOME, WHERE, NIGHT)
FRENCH = srt(*(f"Hier soir je suis restée à la maison pendant {n} heures avec mes amis." for n in range(8)))
POLISH = srt(*(f"Wczoraj byłem w domu przez cały dzień i czytałem książkę numer {n}." for n in range(8)))


def video(name, *tracks):
    """Each track is a language, its subtitles, and perhaps a disposition. Without any, there is only a picture."""
    pytest.importorskip("av")
    folder = Path("../studio")
    folder.mkdir(exist_ok=True)
    inputs, marks = [], []
    for at, (language, content, *disposition) in enumerate(tracks):
        inputs.append(f"-i {write(folder / f'{at}.srt', content).name}")
        marks.append(f"-map {at} -metadata:s:{at} language={language} -disposition:{at} {''.join(disposition) or 0}")
    ffmpeg(folder, " ".join([*inputs, *marks, "-c copy v.mkv"]) if tracks else "-f lavfi -i color=s=16x16:d=1 v.mkv")
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(folder / "v.mkv", name))


def night(cli, *options, source="."):
    """What became of each input, which the dry run before must have foreseen without changing anything."""
    command = ("translate", source, "--tgt", "pl", "--fail-on", "none", "--json", *options)
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    planned = cli(*command, "--dry-run")
    assert before == {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    run = cli(*command)
    plans, lines = (sorted(map(json.loads, it.out.splitlines()), key=lambda x: x["input"]) for it in (planned, run))
    assert [(x["action"][:4], x["output"]) for x in plans] == [(x["status"][:4], x["output"]) for x in lines]
    assert planned.status == run.status == any(line["status"] == "failed" for line in lines), run.err
    return {line["input"]: f"{line['status']}: {line['message']}".removesuffix(": ") for line in lines}


def visible():
    return sorted(path.as_posix() for path in Path().rglob("[!.]*") if path.is_file())
