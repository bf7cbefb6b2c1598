"""Measure translation in context: each set of cases without context, with it, and with it shuffled; then the films,
and one of them as a series.

    python benchmarks/context.py ../shared

Nothing is read from the draft cache, so that the CPU seconds are a first run's.
"""

import argparse
import json
import random
import tempfile
import time
from functools import cache
from pathlib import Path

import pysubs2

from subtrans import Options, Translator
from subtrans.engines import Engine, load_engine
from subtrans.engines.cache import CachedEngine, DraftStore
from subtrans.evaluation.context import Contrastive, Generated, score_contrastive, score_generated
from subtrans.evaluation.films import evaluate_films
from subtrans.flags import Flag

CASES = Path(__file__).with_name("cases")
SETS = {"fr-discourse": "fr", "fr-ellipsis": "fr", "de-pronouns": "de", "fr-about": "fr", "pl-context": "pl"}
FILMS = {"own-boy": ("fr",), "tears-of-steel": ("de", "fr"), "morevna-3": ("de", "fr", "pl")}
PARTS = [*SETS, *FILMS, "series"]
SAMPLE = 300
EPISODES = 16


@cache
def engine_for(model: str, language: str) -> Engine:
    return load_engine(model, language)


def read_rows(name: str, shared: Path) -> list[dict]:
    own = CASES / f"{name}.jsonl"
    path = own if own.exists() else shared / "data" / "suites" / own.name
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return random.Random(0).sample(rows, SAMPLE) if len(rows) > SAMPLE else rows


def measure_set(name: str, rows: list[dict], engine: Engine, language: str) -> None:
    kind, score = (Contrastive, score_contrastive) if "incorrect" in rows[0] else (Generated, score_generated)
    cases = [kind.of(row) for row in rows]
    runs = [
        score(cases, engine, language, window, shuffle=mixed) for window, mixed in ((0, False), (2, False), (2, True))
    ]
    for group, figures in runs[0].items():
        accuracies = " | ".join(f"{run[group]['accuracy']:.1f}" for run in runs)
        print(f"| {name} | {group} | {figures['cases']} | {accuracies} |", flush=True)


def measure_film(source: Path, language: str, engine: Engine, scratch: Path) -> None:
    outputs, seconds = [], []
    Translator(language, engine).translate_text("Are you ready? I was at home.")  # the grammar loads its tables
    for window in (0, 2):
        start = time.process_time()
        result = Translator(language, engine, options=Options(context=window)).translate_file(source)
        seconds.append(time.process_time() - start)
        outputs.append(result.save(scratch / f"{window}.{language}.srt", overwrite=True))
    compare(source, language, outputs, seconds)


def measure_series(source: Path, language: str, engine: Engine, scratch: Path) -> None:
    """A film cut into episodes, which are translated each alone and then as a series, and put together again."""
    cues = pysubs2.load(str(source))
    episodes = [scratch / f"e{number}.srt" for number in range(EPISODES)]
    for number, path in enumerate(episodes):
        episode = pysubs2.SSAFile()
        episode.extend(cues[len(cues) * number // EPISODES : len(cues) * (number + 1) // EPISODES])
        episode.save(str(path))
    outputs, seconds = [scratch / "alone.srt", scratch / "series.srt"], []
    for output, series in zip(outputs, ([], episodes), strict=True):
        remembering = CachedEngine(engine, language, DraftStore(scratch / f"{output.stem}.{language}.drafts"))
        translator, start = Translator(language, remembering), time.process_time()
        output.write_text("\n".join(translator.translate_file(path, series=series).text for path in episodes), "utf-8")
        seconds.append(time.process_time() - start)
    compare(source, language, outputs, seconds)


def compare(source: Path, language: str, outputs: list[Path], seconds: list[float]) -> None:
    human = source.with_name(source.name.replace(".en.", f".{language}."))
    reference = human if human.exists() else None
    systems = evaluate_films(outputs, language, Options(), reference=reference, source=source).systems
    columns = (
        [f"{system.scores['chrf'].score:.2f}" if reference else "-" for system in systems],
        [f"{system.terms.consistent:.1f}" if system.terms and system.terms.uses else "-" for system in systems],
        [str(system.over_limits[Flag.LINE_LENGTH]) for system in systems],
        [f"{value:.1f}" for value in seconds],
    )
    print(f"| {source.name} | {language} | {' | '.join(' -> '.join(column) for column in columns)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with data/ and models/")
    parser.add_argument("--model", help="one for all languages, in place of t5-small and the Polish stand-in")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()

    def engine(language: str) -> Engine:
        usual = str(arguments.shared / "models" / "standin-en-pl") if language == "pl" else "google-t5/t5-small"
        return engine_for(arguments.model or usual, language)

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        print("| Set | Kind | Cases | `--context 0` | With context | Shuffled |\n" + "|---" * 6 + "|")
        for name in filter(SETS.__contains__, arguments.only):
            remembering = CachedEngine(engine(SETS[name]), SETS[name], DraftStore(scratch / "drafts"))
            measure_set(name, read_rows(name, arguments.shared), remembering, SETS[name])
        print("\n| Film | Target | chrF++ | Consistent terms | Cues too long | CPU seconds |\n" + "|---" * 6 + "|")
        films = arguments.shared / "data" / "films"
        for name in filter(FILMS.__contains__, arguments.only):
            for language in FILMS[name]:
                measure_film(films / f"{name}.en.srt", language, engine(language), scratch)
        for language in ("fr", "pl") if "series" in arguments.only else ():
            measure_series(films / "own-boy.en.srt", language, engine(language), scratch)


if __name__ == "__main__":
    main()
