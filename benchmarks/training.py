"""The figures in the cards of models/. Needs ../shared.

python benchmarks/training.py starter [MODEL]    a Polish model on the suite pl-drafts
python benchmarks/training.py fine-tune DIR      train models/t5-small-de.yaml without some dialogues, and test on them
"""

import argparse
import json
import random
import sys
import time
from dataclasses import replace
from pathlib import Path

from subtrans.engines import load_engine
from subtrans.engines.manifest import read_manifest
from subtrans.engines.protocol import Request, Setting, Trial
from subtrans.evaluation.corpus import chrf
from subtrans.evaluation.forms import Tally
from subtrans.evaluation.rewriting import repaired
from subtrans.grammar import load_grammar, marked_tags
from subtrans.tags import Tags
from subtrans.training.progress import Progress
from subtrans.training.recipe import load_recipe
from subtrans.training.scores import tags_followed, translate

ROOT = Path(__file__).resolve().parents[1]
SUITE = ROOT.parent / "shared/data/suites/pl-drafts.jsonl"
SHORT = 8
TEST_DIALOGUES = 15
NAMES = ["Ingrid", "Kwame", "Yusuf", "Priya", "Björk", "Nakamura", "Olivia", "Hector", "Siobhan", "Walter"]
NAMES += ["Zoë", "Dmitri", "Amara", "Fitzgerald", "Lucy", "Rajesh", "Chloe", "Gustav", "Beatriz", "Quentin"]
FRAMES = ["{} is waiting outside.", "Where is {}?", "I think {} was right.", "Thank you, {}.", "{}, close the door."]


def read_rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def share(tally: Tally) -> str:
    return f"{tally.accuracy or 0:.1f}% of {tally.shown}"


def starter(model):
    engine, grammar = load_engine(model, "pl"), load_grammar("pl")
    rows = read_rows(SUITE)
    requests = [Request(row["en"], Tags(**row["tags"])) for row in rows]
    tagged = translate(engine, requests)
    outputs = {
        "without tags": translate(engine, [Request(row["en"]) for row in rows]),
        "with tags": tagged,
        "with tags and agreement": [
            repaired(grammar, row | {"draft": text}) for row, text in zip(rows, tagged, strict=True)
        ],
    }
    short = [index for index, row in enumerate(rows) if len(row["en"].split()) <= SHORT]
    figures = {}
    for part, indexes in (("short lines", short), ("all lines", range(len(rows)))):
        references = [rows[index]["reference"] for index in indexes]
        followed = tags_followed(grammar, [requests[i] for i in indexes], [tagged[i] for i in indexes])
        figures[part] = {
            "lines": len(references),
            "chrF++": {
                name: round(chrf([texts[i] for i in indexes], references), 1) for name, texts in outputs.items()
            },
            "followed": {name: share(outcomes) for name, outcomes in followed.items()},
        }
    cases = [(frame.format(name), name) for frame in FRAMES for name in NAMES]
    named = translate(engine, [Request(text) for text, _ in cases])
    figures["names copied"] = share(Tally.of([name[:-1] in text for (_, name), text in zip(cases, named, strict=True)]))
    return figures


class Notes(Progress):
    def note(self, message):
        print(f"{time.process_time():6.0f} CPU s  {message}", file=sys.stderr)


def fine_tune(folder):
    """The test dialogues are in neither training nor validation. A model that is already in `folder` is reused."""
    recipe = load_recipe(ROOT / "models/t5-small-de.yaml")
    rows = read_rows(recipe.data[0])
    held = random.Random(0).sample(sorted({row["scene"] for row in rows}), TEST_DIALOGUES)
    model = folder / "model"
    if not read_manifest(model):
        from subtrans.training.run import train

        folder.mkdir(parents=True, exist_ok=True)
        data = folder / recipe.data[0].name
        data.write_text("".join(json.dumps(row) + "\n" for row in rows if row["scene"] not in held))
        train(recipe.model_copy(update={"data": (data,)}), model, Notes())
        Notes().note("trained")
    dialogues = [[row for row in rows if row["scene"] == scene] for scene in held]
    return compare(load_engine(recipe.base, "de"), load_engine(str(model), "de"), dialogues)


def compare(stock, tuned, dialogues):
    grammar = load_grammar("de")
    references = [row["de"] for dialogue in dialogues for row in dialogue]
    true = [
        Request(
            row["en"],
            marked_tags(grammar.read(row["de"], row["en"])),
            tuple(earlier["en"] for earlier in dialogue[:index]),
            Setting(row["scene"]),
        )
        for dialogue in dialogues
        for index, row in enumerate(dialogue)
    ]
    others = random.Random(0).sample(true, len(true))
    ways = {
        "true context": true,
        "shuffled context": [replace(one, context=other.context) for one, other in zip(true, others, strict=True)],
        "no context": [replace(request, context=()) for request in true],
        "no tags or context": [Request(request.text) for request in true],
    }
    figures = {"lines": len(true), "stock": {"chrF++": round(chrf(translate(stock, true), references), 1)}}
    for name, requests in ways.items():
        scores = tuned.score([Trial(*line) for line in zip(requests, references, strict=True)])
        loss = -sum(score.total for score in scores) / sum(score.tokens for score in scores)
        figures[name] = {"chrF++": round(chrf(translate(tuned, requests), references), 1), "loss": round(loss, 4)}
    addressing = [request for request in true if request.tags.formality]
    for formality in ("formal", "informal"):
        asked = [replace(one, tags=Tags(addressee_number="singular", formality=formality)) for one in addressing]
        figures[f"asked {formality}"] = {
            name: share(tags_followed(grammar, asked, translate(engine, asked))["formality"])
            for name, engine in (("stock", stock), ("tuned", tuned))
        }
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("starter").add_argument("model", nargs="?", default="starter")
    commands.add_parser("fine-tune").add_argument("folder", type=Path)
    arguments = parser.parse_args()
    result = starter(arguments.model) if arguments.command == "starter" else fine_tune(arguments.folder)
    print(json.dumps(result, indent=2))
