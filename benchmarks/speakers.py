"""How often the guesses are right on dialogue other than the sitcom: written scenes, two games and short films.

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
from subtrans.english import analyse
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


def understand(script, folder, scene_cast, hint, labelled=False):
    meta = {"characters": dict(script.genders)}
    if labelled:
        meta["lines"] = [{"cues": at, "speaker": who[:1]} for at, (who, *_) in enumerate(script.cues, 1) if who[0]]
        meta["characters"] = {who[0]: {} for who, *_ in script.cues if who[0]} | script.genders
    if scene_cast:
        meta["scenes"] = [{"cues": f"1-{len(script.cues)}", "cast": list(script.genders)}]
    (folder / "cast.yaml").write_text(json.dumps(meta))
    film = write_srt(folder / "film.srt", [text for _, text, _ in script.cues])
    hints = [write_srt(folder / f"film.{hint}.srt", [row.get(hint) or "" for *_, row in script.cues])] if hint else []
    return read_film(Input(film, folder / "cast.yaml", hints=tuple(hints)), "pl", Options())


def score(title, scripts, show_errors, scene_cast=False, hint=None):
    """A line is one sentence. An unknown gender counts as masculine."""
    counts = Counter()
    for script in scripts:
        with tempfile.TemporaryDirectory() as folder:
            film = understand(script, Path(folder), scene_cast, hint)
        for each in film.utterances:
            speakers, text, _ = script.cues[each.sentence.pieces[0].cue]
            if truth := script.genders.get(speakers[min(each.sentence.pieces[0].turn, len(speakers) - 1)]):
                right, sure = (each.who.tags.speaker_gender or M) == truth, each.who.sure_of("speaker_gender")
                counts.update(lines=1, right=right, masculine=truth == M, sure=sure, both=right and sure)
                if show_errors and sure and not right:
                    print(f"    wrong: {speakers} {text[:100]!r}")
    report(title, counts)


def report(title, counts):
    lines = counts["lines"]
    print(
        f"{title:45} {lines:5} lines, {counts['right'] / lines:.1%} right"
        f" (masculine singular {counts['masculine'] / lines:.1%});"
        f" {counts['both']} right of the {counts['sure']} not in doubt"
    )


def score_addressees(title, scripts, labelled):
    """Against the gender and number that the Polish translation of its cue marks."""
    polish, counts = load_grammar("pl"), defaultdict(Counter)
    for script in scripts:
        with tempfile.TemporaryDirectory() as folder:
            film = understand(script, Path(folder), False, None, labelled)
        in_cue = Counter(cue for sentence in film.sentences for cue in sentence.cues)
        for each in film.utterances:
            _, english, row = script.cues[cue := each.sentence.cues[0]]
            marked = marked_tags(polish.read(" ".join((row.get("pl") or "").split()), english)).known()
            said = analyse(each.english)
            if in_cue[cue] > 1 and not (said.says_you or said.orders):
                continue
            for tag, usual in (("addressee_gender", M), ("addressee_number", "singular")):
                if tag in marked:
                    found = (getattr(each.who.tags, tag) or usual).replace("mixed", M)
                    right, sure = found == marked[tag], each.who.sure_of(tag)
                    counts[tag].update(lines=1, right=right, masculine=marked[tag] == usual, sure=sure)
                    counts[tag]["both"] += right and sure
    for tag, its in counts.items():
        report(f"{title}, {tag}", its)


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
    if not shared.is_dir():
        return
    score("wesnoth, characters", wesnoth(shared), errors)
    for title, scripts in (("wesnoth", wesnoth(shared)), ("carpe-diem", pairs["carpe-diem, no narration"])):
        score_addressees(f"{title}, characters", scripts, labelled=False)
        score_addressees(f"{title}, speakers", scripts, labelled=True)
    for hint in ("pl", "de", "fr", "pt-BR") * arguments.hints:
        score(f"carpe-diem, characters, hint {hint}", pairs["carpe-diem"], errors, hint=hint)
    for name in FILMS:
        translations = [path.suffixes[0][1:] for path in sorted(shared.glob(f"data/films/{name}.*.srt"))]
        for hint in [None] + [language for language in translations if language != "en"] * arguments.hints:
            check_film(shared, name, hint)
    time_inference(shared)


if __name__ == "__main__":
    main()
