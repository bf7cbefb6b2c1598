"""Measure translation in context: each set of cases without context, with it, and with it shuffled; then the films.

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

from subtrans import Options, Translator
from subtrans.engines import Engine, load_engine
from subtrans.engines.cache import CachedEngine, DraftStore
from subtrans.evaluation.context import Contrastive, Generated, score_contrastive, score_generated
from subtrans.evaluation.films import evaluate_films
from subtrans.flags import Flag

CASES = Path(__file__).with_name("cases")
SETS = {"fr-discourse": "fr", "fr-ellipsis": "fr", "de-pronouns": "de", "fr-about": "fr", "pl-context": "pl"}
FILMS = {"own-boy": ("fr",), "tears-of-steel": ("de", "fr"), "morevna-3": ("de", "fr", "pl")}
SAMPLE = 300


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
    reference = source.with_name(source.name.replace(".en.", f".{language}."))
    systems = evaluate_films(outputs, language, Options(), reference=reference, source=source).systems
    columns = (
        [f"{system.scores['chrf'].score:.2f}" for system in systems],
        [f"{system.terms.consistent:.1f}" if system.terms and system.terms.uses else "-" for system in systems],
        [str(system.over_limits[Flag.LINE_LENGTH]) for system in systems],
        [f"{value:.1f}" for value in seconds],
    )
    print(f"| {source.name} | {language} | {' | '.join(' -> '.join(column) for column in columns)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with data/ and models/")
    parser.add_argument("--model", help="one for all languages, in place of t5-small and the Polish stand-in")
    parser.add_argument("--only", nargs="+", choices=[*SETS, *FILMS], default=[*SETS, *FILMS])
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
        for name in filter(FILMS.__contains__, arguments.only):
            for language in FILMS[name]:
                measure_film(
                    arguments.shared / "data" / "films" / f"{name}.en.srt", language, engine(language), scratch
                )


if __name__ == "__main__":
    main()
