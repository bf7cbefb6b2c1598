"""Whole sentences laid out against each cue translated alone, and whether every film comes through intact.

    python benchmarks/layout.py [--films ../shared/data/films] [--tgt fr] [--model google-t5/t5-small]

Both ways use the same engine. Drafts are cached, so only the first run decodes.
"""

import argparse
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from subtrans import Options, formats
from subtrans.engines.protocol import Request
from subtrans.engines.settings import EngineSettings
from subtrans.evaluation.alignment import captions
from subtrans.evaluation.films import evaluate_films
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.translation import translate_films

TIMING = re.compile(r"^(.* --> .*)$", re.MULTILINE)
TAG = re.compile(r"<(/?)(i|b|u|font)\b[^<>]*>")


def cue_by_cue(film, engine):
    document = formats.read(film)
    cues = captions(document.cues)
    drafts = engine.translate([Request(cue.text) for cue in cues])
    texts = [found[0].text if found and found[0].text else "…" for found in drafts]
    return formats.render(document, {cue.index: formats.Styled(text) for cue, text in zip(cues, texts, strict=True)})


def blocks(subtitles):
    """Each timing line with the text under it, read without subtrans."""
    _, *parts = TIMING.split(subtitles.replace("\r\n", "\n"))
    return [(timing, text.split("\n\n")[0]) for timing, text in zip(parts[::2], parts[1::2], strict=True)]


def is_balanced(text):
    opened = []
    for closes, name in TAG.findall(text):
        if not closes:
            opened.append(name)
        elif not opened or opened.pop() != name:
            return False
    return not opened


def damage(source, translation):
    before, after = blocks(source), blocks(translation)
    faults = Counter(lost=abs(len(before) - len(after)))
    for (old_timing, old), (timing, text) in zip(before, after, strict=False):
        faults.update(
            empty=bool(TAG.sub("", old).strip()) and not TAG.sub("", text).strip(),
            retimed=timing != old_timing,
            unbalanced=not is_balanced(text),
        )
    return len(before), faults


def comparison(outputs, reference, language):
    found = evaluate_films(outputs, language, Options(), reference=reference)
    for note in found.notes:
        print(note, file=sys.stderr)
    alone, ours = (system.scores["chrf"] for system in found.systems)
    gain = f"{ours.score - alone.score:+.2f}"
    return [found.alignment, f"{alone.score:.2f}", f"{ours.score:.2f}", gain, f"{ours.p:.3f}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--films", type=Path, default=Path(__file__).resolve().parents[2] / "shared/data/films")
    parser.add_argument("--tgt", default="fr")
    parser.add_argument("--model", default="google-t5/t5-small")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the translations")
    arguments = parser.parse_args()
    language, films = arguments.tgt, sorted(arguments.films.glob("*.en.*"))
    if not films:
        sys.exit(f"{arguments.films} holds no FILM.en.srt or FILM.en.vtt")
    engine = EngineSettings(arguments.model).open(language, lambda message: print(message, file=sys.stderr))

    print("| Film | Cues | Lost | Empty | Retimed | Unbalanced | Paired by | Each cue alone | subtrans | Gain | p |")
    print("|---" * 11 + "|")
    damaged = False
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for film in films:
            (result,) = translate_films([read_film(Input(film), language, Options())], engine, Options())
            cues, faults = damage(film.read_text(encoding="utf-8-sig"), result.text)
            damaged |= any(faults.values())
            title, scores = film.name.split(".")[0], [""] * 5
            if (reference := film.with_name(f"{title}.{language}{film.suffix}")).is_file():
                outputs = [folder / f"{title}.{way}{film.suffix}" for way in ("alone", "subtrans")]
                for output, text in zip(outputs, (cue_by_cue(film, engine), result.text), strict=True):
                    output.write_text(text, encoding="utf-8")
                scores = comparison(outputs, reference, language)
            counts = [faults[fault] for fault in ("lost", "empty", "retimed", "unbalanced")]
            print(f"| {' | '.join(map(str, (title, cues, *counts, *scores)))} |", flush=True)
    sys.exit(damaged)


if __name__ == "__main__":
    main()
