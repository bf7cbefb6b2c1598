"""How often the text, or a hint, shows the speaker's gender when labels are hidden, and how often it is right.

python benchmarks/speakers.py [--shared ../shared] [--held-out] [--hints] [--errors]
"""

import argparse
import json
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from subtrans import Options
from subtrans.grammar import load_grammar, marked_tags
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.speakers import stated_claims
from subtrans.speakers.inference import infer

CASES = Path(__file__).parent / "cases"

# Model-labelled. The game's other speakers are left unscored.
WOMEN = "Li'sar, Ethiliel, Cleodil, Asheviere, Dela Keshar"
MEN = (
    "Konrad, Delfador, Kalenz, Deoran, Malin Keshar, Landar, Sir Gerrick, Olurf, Darken Volk, Urza Afalas, "
    "Minister Hylas, Drogan, Relgorn, Galtrid, Kaylan"
)
WESNOTH = dict.fromkeys(WOMEN.split(", "), "female") | dict.fromkeys(MEN.split(", "), "male")

# Model-labelled from the story and the human translations: by cue, the speaker's gender and the addressee's.
F, M = "female", "male"
FILMS = {
    "tears-of-steel": (
        {"Thom": M, "Celia": F},
        {12: (None, M), 13: (M, None), 15: (None, M), 16: (None, M), 30: (None, M), 31: (None, M), 45: (M, F)}
        | dict.fromkeys((55, 57, 59), (F, M)),
    ),
    "morevna-3": (
        {"Marya Morevna": F, "Ivan Tsarevich": M},
        {7: (M, None), 9: (M, None), 18: (M, F), 19: (M, F), 44: (M, None)},
    ),
}


@dataclass
class Script:
    """`cues` holds the speaker of each turn, the English, and any translations."""

    genders: dict[str, str]
    cues: list[tuple[list[str], str, dict[str, str]]]


def written_scenes(name):
    for block in (CASES / f"scenes-{name}.txt").read_text(encoding="utf-8").split("\n\n")[1:]:
        head, *lines = block.strip().splitlines()
        genders = dict(person.rsplit(" ", 1) for person in head.split(", "))
        cues = (line.replace("|", "\n").split(" ", 1) for line in lines)
        yield Script(genders, [([list(genders)[int(n) - 1] for n in who], text, {}) for who, text in cues])


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def carpe_diem(shared, narration):
    lines = [
        row for row in rows(shared / "data/dialogues/carpe-diem.jsonl") if narration or row["speaker"] != "narration"
    ]
    return [Script({"Ai": F, "Jung": M}, [(["Ai" if r["speaker"] == "ai" else "Jung"], r["en"], r) for r in lines])]


def wesnoth(shared):
    scenes = defaultdict(list)
    for row in rows(shared / "data/dialogues/wesnoth.jsonl"):
        scenes[row["scene"]].append(([row["speaker"]], row["en"], row))
    return [Script(WESNOTH, cues) for cues in scenes.values()]


def write_srt(path, texts):
    """Evenly timed, so that the times give nothing away."""
    clock = [f"{n // 1200:02}:{n // 20 % 60:02}:{n % 20 * 3:02}" for n in range(len(texts) + 1)]
    lines = ["\n".join(filter(str.strip, text.splitlines())) or "..." for text in texts]
    path.write_text(
        "".join(f"{n + 1}\n{clock[n]},200 --> {clock[n + 1]},000\n{t}\n\n" for n, t in enumerate(lines)), "utf-8"
    )
    return path


def understand(script, folder, scene_cast, hint):
    meta = {"characters": script.genders}
    if scene_cast:
        meta["scenes"] = [{"cues": f"1-{len(script.cues)}", "cast": list(script.genders)}]
    (folder / "cast.yaml").write_text(json.dumps(meta))
    film = write_srt(folder / "film.srt", [text for _, text, _ in script.cues])
    hints = [write_srt(folder / f"film.{hint}.srt", [row.get(hint) or "" for *_, row in script.cues])] if hint else []
    return read_film(Input(film, folder / "cast.yaml", hints=tuple(hints)), "pl", Options())


def score(title, scripts, show_errors, scene_cast=False, hint=None):
    """A line is one turn of one cue; it is right if all of its sentences that have an answer are."""
    counts = Counter()
    for script in scripts:
        with tempfile.TemporaryDirectory() as folder:
            film = understand(script, Path(folder), scene_cast, hint)
        answers = defaultdict(set)
        for each in film.utterances:
            for piece in each.sentence.pieces:
                answers[piece.cue, piece.turn] |= {each.who.tags.speaker_gender} - {None}
        for (cue, turn), answer in answers.items():
            speakers, text, _ = script.cues[cue]
            if truth := script.genders.get(speakers[min(turn, len(speakers) - 1)]):
                counts.update(lines=1, answered=bool(answer), right=answer == {truth})
                if show_errors and answer - {truth}:
                    print(f"    wrong: {speakers} {text[:100]!r}")
    lines, answered, right = counts["lines"], counts["answered"], counts["right"]
    precision = f"{right}/{answered} right ({right / max(answered, 1):.1%})"
    print(f"{title:50} {lines:5} lines, {answered / lines:6.1%} answered, {precision}")


def score_addressees(title, scripts, show_errors):
    """Against what the Polish translation marks, on lines of one sentence."""
    polish, counts = load_grammar("pl"), defaultdict(Counter)
    for script in scripts:
        with tempfile.TemporaryDirectory() as folder:
            film = understand(script, Path(folder), False, None)
        in_cue = Counter(cue for sentence in film.sentences for cue in sentence.cues)
        for each in film.utterances:
            sentence, who, cue = each.sentence, each.who, each.sentence.cues[0]
            if in_cue[cue] == 1 and who.tags.addressee_number:
                marked = marked_tags(polish.read(script.cues[cue][2].get("pl") or "", sentence.text)).known()
                for tag, value in who.tags.known().items():
                    if tag.startswith("addressee") and tag in marked:
                        counts[tag].update(answered=1, right=value == marked[tag])
                        if show_errors and value != marked[tag]:
                            print(f"    wrong: {tag} {value} ({who.origins[tag].source}) {sentence.text[:100]!r}")
    for tag, count in counts.items():
        print(f"{f'{title}, {tag}':50} {count['right']}/{count['answered']} right")


def alternate(title, scripts):
    """The baseline: the first speaker is given, and every new turn is taken for the other's."""
    turns = [[who for speakers, *_ in script.cues for who in speakers] for script in scripts]
    right = sum((who == said[0]) == (at % 2 == 0) for said in turns for at, who in enumerate(said))
    print(f"{title + ', blind alternation':50} {right / sum(map(len, turns)):.1%} of speakers right")


def check_film(shared, name, hint):
    genders, truth = FILMS[name]
    hints = (shared / f"data/films/{name}.{hint}.srt",) if hint else ()
    with tempfile.TemporaryDirectory() as folder:
        (meta := Path(folder, "cast.yaml")).write_text(json.dumps({"characters": genders}))
        film = read_film(Input(shared / f"data/films/{name}.en.srt", meta, hints=hints), "pl", Options())
    verdicts = {
        (cue + 1, side, found == wanted)
        for each in film.utterances
        for cue in each.sentence.cues
        for side, (found, wanted) in enumerate(
            zip((each.who.tags.speaker_gender, each.who.tags.addressee_gender), truth.get(cue + 1, ()), strict=False)
        )
        if found and wanted
    }
    right, wrong = (sorted({cue for cue, _, ok in verdicts if ok == kind}) for kind in (True, False))
    print(f"{name}, hint {hint}: right on cues {right}, wrong on {wrong}")


def time_inference(shared):
    film = read_film(Input(shared / "data/films/own-boy.en.srt"), "pl", Options())
    stated = list(stated_claims(film.sentences, film.cast))
    start = time.process_time()
    infer(film.sentences, film.scenes, film.cast, stated)
    print(f"own-boy: {len(film.document.cues)} cues in {time.process_time() - start:.3f} CPU s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[2] / "shared")
    parser.add_argument("--held-out", action="store_true", help="also score the scenes that are not for tuning")
    parser.add_argument("--hints", action="store_true", help="also score with each translation as a hint")
    parser.add_argument("--errors", action="store_true", help="list the wrong lines")
    arguments = parser.parse_args()
    shared, errors = arguments.shared, arguments.errors

    pairs = {f"scenes-{name}": list(written_scenes(name)) for name in ["dev"] + ["held-out"] * arguments.held_out}
    pairs |= {f"{name}, mixed pairs": [s for s in pairs[name] if len({*s.genders.values()}) > 1] for name in [*pairs]}
    pairs["scenes-more"] = list(written_scenes("more"))
    if shared.is_dir():
        pairs |= {"carpe-diem": carpe_diem(shared, True), "carpe-diem, no narration": carpe_diem(shared, False)}
    for title, scripts in pairs.items():
        score(f"{title}, scene cast", scripts, errors, scene_cast=True)
        score(f"{title}, characters", scripts, False)
        alternate(title, scripts)
    if not shared.is_dir():
        return
    score("wesnoth, characters", wesnoth(shared), errors)
    score_addressees("wesnoth", wesnoth(shared), errors)
    for hint in ("pl", "de", "fr", "pt-BR") * arguments.hints:
        score(f"carpe-diem, characters, hint {hint}", pairs["carpe-diem"], errors, hint=hint)
    for name in FILMS:
        translations = [path.suffixes[0][1:] for path in sorted(shared.glob(f"data/films/{name}.*.srt"))]
        for hint in [None] + [language for language in translations if language != "en"] * arguments.hints:
            check_film(shared, name, hint)
    time_inference(shared)


if __name__ == "__main__":
    main()
