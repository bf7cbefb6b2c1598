"""How quickly `review` makes the sitcom's people right, when a script answers it from the labels.

    python benchmarks/review.py [--model NAME|DIR] [--only WORD] [--most N]

It prints the shares of benchmarks/people.py after so many questions, and the questions that an episode takes in all.
A skip counts as a question. The labels have no formality, so everyone is informal. Where they do not say who is
addressed, the suggested answer is taken.
"""

import argparse
import gc
import shutil
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from people import score
from sitcom import episodes, form

from subtrans.engines.settings import EngineSettings
from subtrans.flags import NEEDS
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.pipeline.translation import translate_films
from subtrans.review import Review

SHARED = Path(__file__).resolve().parents[2] / "shared"
STOPS = 0, 12, 25, 50, 100


def names_for(question, film, truths):
    """The people to answer with, if the question takes names and the labels have them."""
    topic = question.topic
    if topic.kind == "scene":
        scene = film.scenes[topic.lines[0]].number
        names = {truth.speaker for truth, its in zip(truths, film.scenes, strict=True) if its.number == scene}
        return sorted(names) if len(names := names - {None, "All"}) > 1 else []
    if question.role == "speaker":
        said = Counter(truths[at].speaker for at in topic.lines if truths[at].speaker not in (None, "All"))
        return [name for name, _ in said.most_common(1)]
    truth = truths[topic.lines[0]]
    return truth.to if question.role and truth.you and truth.you[1] == "singular" and len(truth.to) == 1 else []


def fits(facts, topic, truths, genders):
    """Whether the labels allow an answer that is not a name."""
    if "speaker" in facts or "addressee" in facts or facts.get("formality") == "formal":
        return False
    if topic.kind == "character":
        return (facts["addressee_gender"], facts["addressee_number"]) == (genders.get(topic.names[0]), "singular")
    for truth in (truths[at] for at in topic.lines):
        if "speaker_gender" in facts and truth.gender not in (None, facts["speaker_gender"]):
            return False
        if "addressee_number" in facts and truth.you:
            gender = facts.get("addressee_gender", truth.you[0])
            if form(gender, facts["addressee_number"]) != truth.you:
                return False
    return facts.get("we_gender") != "female"


def reply(review, question, episode, truths):
    allowed = [each for each in question.choices if fits(each.facts, question.topic, truths, episode.genders)]
    if names := names_for(question, review.film, truths):
        review.name(question, names)
    elif allowed:
        review.answer(question, max(allowed, key=lambda choice: bool(choice.suggested_by)))
    elif question.topic.is_broad:
        review.narrow(question)
    else:
        review.skip(question)


def sit(episode, files, engine, most):
    """The scores at each stop, the seconds that each answer took, and the lines in doubt before and after."""

    def translated(film):
        return translate_films([film], engine, Options())[0]

    with tempfile.TemporaryDirectory() as folder:
        source = Input(Path(shutil.copy(episode.path, folder)), **files)
        review = Review(read_film(source, "pl", Options()), lambda part: translated(part).lines)
        gc.freeze()  # as the command does
        scores, seconds, doubtful, sentences = {}, [], review.open, None
        while (question := review.question()) and len(seconds) < most:
            if len(seconds) in STOPS:
                scores[len(seconds)] = score(episode, review.film)
            if review.film.sentences != sentences:
                sentences, truths = review.film.sentences, episode.truths(review.film.sentences)
            started = time.process_time()
            reply(review, question, episode, truths)
            seconds.append(time.process_time() - started)
        last, lines = score(episode, review.film), translated(read_film(source, "pl", Options())).lines
    flagged = sum(not set(NEEDS.values()).isdisjoint(line.flags) for line in lines)
    return {stop: scores.get(stop, last) for stop in (*STOPS, "all")}, seconds, doubtful, flagged


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default=str(SHARED / "models/standin-en-pl"))
    parser.add_argument("--only", default="", help="`sound` or `text`")
    parser.add_argument("--most", type=int, default=10_000, help="stop after this many questions")
    arguments = parser.parse_args()
    engine = EngineSettings(arguments.model).open("pl", print)
    dubbed = [each for each in episodes(SHARED) if each.path.with_suffix(".opus").exists()]
    for given in (each for each in ("sound", "text") if arguments.only in each):
        totals = defaultdict(Counter)
        for episode in dubbed:
            sound = {"media": episode.path.with_suffix(".opus"), "voice_model": SHARED / "models/campplus.onnx"}
            scores, seconds, doubtful, flagged = sit(episode, sound if given == "sound" else {}, engine, arguments.most)
            for stop, counts in scores.items():
                totals[stop] += counts
            print(
                f"{given}, {episode.path.stem}: {len(episode.film.document.cues)} cues, {doubtful} lines in doubt,"
                f" {len(seconds)} questions, {flagged} still flagged; {statistics.median(seconds):.2f} s an answer"
            )
        for stop, counts in totals.items():
            shares = (f'"{word}" {counts[f"{word} right"] / counts[word]:.1%}' for word in ("I", "you"))
            print(f"{given}, after {stop} questions:", *shares)


if __name__ == "__main__":
    main()
