"""How many questions `review` asks about each film of ../shared/data/films, and how long a key takes.

    python benchmarks/review.py [--model NAME|DIR] [--tgt pl] [FILM...]

Two scripted users bound the count. `agrees` answers every question that is put, also those about a whole film, a
pair or several lines. `varies` says "it varies" to all of these, and so answers line by line. Neither knows who is
in a scene, so both pass over that question. Both take the suggested answer if there is one, and otherwise a seeded
random one among those that show a wording. Nobody has checked the answers against the films.
"Still flagged" counts the lines of a translation made afterwards that have a `needs-` flag.
"""

import argparse
import gc
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from subtrans.engines.settings import EngineSettings
from subtrans.flags import NEEDS
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.pipeline.translation import translate_films
from subtrans.review import Review

SHARED = Path(__file__).resolve().parents[2] / "shared"
CASTS = {
    "elephants-dream": "{Proog: male, Emo: male}",
    "morevna-3": "{Marya Morevna: female, Ivan Tsarevich: male, Hawk: male}",
    "own-boy": "{Aaron: male}",
    "tears-of-steel": "{Celia: female, Thom: male, Barley: male}",
}
"""Model-labelled."""


def sit(review, user):
    """The CPU seconds from each key to the next question."""
    random, seconds, question = Random(0), [], review.question()
    while question:
        started, topic = time.process_time(), question.topic
        if topic.kind == "scene" or (user == "varies" and topic.is_broad and topic.kind != "character"):
            review.narrow(question)
        else:
            suggested = [choice for choice in question.choices if choice.suggested_by]
            review.answer(question, random.choice(suggested or [each for each in question.choices if each.wording]))
        question = review.question()
        seconds.append(time.process_time() - started)
    return seconds


def measure(source, cast, user, language, engine):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "films").mkdir()
        path = Path(shutil.copy(source, Path(folder) / "films"))
        if cast:
            path.with_name("meta.yaml").write_text(f"characters: {cast}\n", encoding="utf-8")
        film = read_film(Input(path), language, Options())
        review = Review(film, lambda part: translate_films([part], engine, Options())[0].lines)
        gc.freeze()  # as the command does
        doubtful, seconds = review.open, sit(review, user)
        lines = translate_films([read_film(Input(path), language, Options())], engine, Options())[0].lines
    flagged = [line for line in lines if not set(NEEDS.values()).isdisjoint(line.flags)]
    times = (f"{statistic(seconds or [0]):.2f}" for statistic in (statistics.median, max))
    return len(film.document.cues), doubtful, len(seconds), len(flagged), *times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("films", nargs="*", default=list(CASTS), metavar="FILM")
    parser.add_argument("--model", default=str(SHARED / "models" / "standin-en-pl"))
    parser.add_argument("--tgt", default="pl")
    arguments = parser.parse_args()
    engine = EngineSettings(arguments.model).open(arguments.tgt, print)
    print("| Film | Cast | User | Cues | Lines in doubt | Questions | Still flagged | Median key, s | Slowest key, s |")
    print("|---" * 9 + "|")
    for film in arguments.films:
        source = next((SHARED / "data" / "films").glob(f"{film}.en.*"))
        for cast in (None, CASTS[film]):
            for user in ("agrees", "varies"):
                figures = measure(source, cast, user, arguments.tgt, engine)
                print("|", " | ".join(map(str, (film, "yes" if cast else "no", user, *figures))), "|", flush=True)


if __name__ == "__main__":
    main()
