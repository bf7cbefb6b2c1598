"""The share of the sitcom's lines whose tags select the right Polish form, for each thing that a user can supply.

python benchmarks/people.py [--shared ../shared] [--only WORD] [--fit] [--errors]

Each episode is scored with addressee weights that were fitted on the other episodes. `--fit` prints the weights for
all of them, which are those in subtrans/speakers/inference/addressees.py.
"""

import argparse
import json
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
from sitcom import episodes, form

from subtrans import Options
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.speakers import Claim, Origin
from subtrans.speakers.claims import CONFIDENT
from subtrans.speakers.inference import addressees
from subtrans.speakers.inference.evidence import GROUP, STRANGER, gather
from subtrans.speakers.inference.genders import Genders
from subtrans.speakers.inference.runs import conversations

SHRINKAGE = 4
"""The L2 penalty on the weights."""


def supplies(episode, folder, shared):
    """For each thing that a user can supply, a function that gives the `Input`; `None` if the episode lacks it."""

    def given(meta=None, **files):
        (path := folder / "meta.yaml").write_text(json.dumps(meta or {}))
        return Input(episode.path, path, **files)

    sound = {"media": episode.path.with_suffix(".opus"), "voice_model": shared / "models/campplus.onnx"}
    heard, cast = sound["media"].exists(), {"characters": episode.cast()}
    return {
        "nothing": given,
        "the cast's genders": lambda: given(cast),
        "sound": heard and (lambda: given(**sound)),
        "sound, one line a character": heard and (lambda: given(cast | {"lines": episode.first_lines()}, **sound)),
        "dialogue list": lambda: given(script=episode.dialogue_list(folder / "list.csv")),
        "dialogue list, the cast's genders": lambda: given(cast, script=episode.dialogue_list(folder / "list.csv")),
        "dialogue list, 10% wrong, genders": lambda: given(cast, script=episode.dialogue_list(folder / "l.csv", 0.1)),
        "every speaker in meta.yaml": lambda: given(cast | {"lines": episode.lines()}),
    }


def score(episode, film, show_errors=False):
    counts = Counter()
    for each, truth in zip(film.utterances, episode.truths(film.sentences), strict=True):
        tags, sure = each.who.tags, {tag: origin.confidence for tag, origin in each.who.origins.items()}
        checks = {}
        if truth.says_i and truth.gender:
            checks["I"] = (tags.speaker_gender or "male") == truth.gender, sure.get("speaker_gender", 0.5)
            counts["I, masculine"] += truth.gender == "male"
        if truth.you:
            found = form(tags.addressee_gender, tags.addressee_number)
            checks["you"] = found == truth.you, sure.get("addressee_gender", 0.5) * sure.get("addressee_number", 0.5)
            plural, said = truth.you[1] == "plural", found[1] == "plural"
            counts.update({"plurals": plural, "said": said, "found": plural and said})
            counts["you, masculine"] += truth.you == form(None, None)
        for word, (right, confidence) in checks.items():
            band = f"{max(min(int(confidence * 10), 9), 5) / 10}"
            counts.update({word: 1, f"{word} right": right, band: 1, f"{band} right": right})
            counts.update({"wrong": not right, "wrong, in doubt": not right and confidence < CONFIDENT})
            if show_errors and not right:
                print(f"    {word}: {truth.speaker} to {truth.to}: {tags.known()} {confidence}: {each.english}")
    return counts


def report(title, counts):
    def share(part, whole):
        return f"{counts[part] / counts[whole]:.1%}" if counts[whole] else "-"

    print(
        f'{title:36} "I" {share("I right", "I")} of {counts["I"]}, "you" {share("you right", "you")} of {counts["you"]}'
        f" (masculine singular: {share('I, masculine', 'I')}, {share('you, masculine', 'you')})\n"
        f"    plurals: {share('found', 'plurals')} found, {share('found', 'said')} precise;"
        f" mistakes in doubt: {share('wrong, in doubt', 'wrong')}; right by confidence: "
        + ", ".join(f"{band}: {share(f'{band} right', band)} of {counts[band]}" for band in map(str, BANDS))
    )


BANDS = 0.5, 0.6, 0.7, 0.8, 0.9


def labelled_talks(episode):
    """Each conversation with its true speakers, and the true addressees of its runs."""
    film = episode.film
    truths = episode.truths(film.sentences)
    given = [
        Claim(at, "speaker", truth.speaker, Origin("label", 1)) for at, truth in enumerate(truths) if truth.speaker
    ]
    evidence = gather(film.sentences, film.scenes, film.cast, given, english=True)
    genders = Genders(evidence, ())

    def leaning(person):
        return genders.leaning(replace(person, gender=episode.cast().get(person.name, person.gender)))

    for runs in conversations(evidence, film.scenes):
        talk = addressees.Talk.of(runs, film.scenes[runs[0].indexes[0]], evidence, leaning)
        yield talk, [[truths[index] for index in run.indexes if truths[index].you] for run in runs]


def fit(talks):
    """The weights under which the true addressees are likeliest, by Newton's method."""
    names, found = list(addressees.WEIGHTS), np.zeros(len(addressees.WEIGHTS))
    cases = [case for talk, truths in talks for case in _cases(talk, truths, names)]
    for _ in range(6):
        slope, curve = SHRINKAGE * found, SHRINKAGE * np.eye(len(names))
        for signs, true in cases:
            chances = np.exp(signs @ found)
            chances /= chances.sum()
            centred = signs - chances @ signs
            slope, curve = slope - centred[true], curve + centred.T @ (centred * chances[:, None])
        found = found - np.linalg.solve(curve, slope)
    return dict(zip(names, found.round(2).tolist(), strict=True))


def _cases(talk, truths, names):
    for signs, turn, its in zip(addressees.all_signs(talk), talk.turns, truths, strict=True):
        for truth in its if signs and not turn.called else ():
            named = next((person for person in signs if (person.name,) == truth.to), STRANGER)
            table = np.array([[each.get(name, 0) for name in names] for each in signs.values()], float)
            yield table, list(signs).index(GROUP if truth.you[1] == "plural" else named)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[2] / "shared")
    parser.add_argument("--only", default="", help="score only the supplies whose names have this text")
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--errors", action="store_true", help="list the wrong lines")
    arguments = parser.parse_args()
    everything = episodes(arguments.shared)
    talks = [list(labelled_talks(episode)) for episode in everything]
    if arguments.fit:
        print(json.dumps(fit([talk for its in talks for talk in its]), indent=4))
        return
    totals = {}
    for episode, own in zip(everything, talks, strict=True):
        fitted = fit([talk for its in talks if its is not own for talk in its])
        addressees.find_addressees.cache_clear()
        with tempfile.TemporaryDirectory() as folder, patch.dict(addressees.WEIGHTS, fitted):
            for title, source in supplies(episode, Path(folder), arguments.shared).items():
                totals.setdefault(title, Counter())
                if source and arguments.only in title:
                    totals[title] += score(episode, read_film(source(), "pl", Options()), arguments.errors)
    for title, counts in totals.items():
        if counts:
            report(title, counts)


if __name__ == "__main__":
    main()
