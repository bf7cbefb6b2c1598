"""How often `check --source` calls a human translation faulty, and how many planted faults it finds.

    python benchmarks/checking.py ../shared [--show]

The translations are those of the shared films and dialogues; a dialogue's row becomes one cue. The first half of each
file was used for tuning, and `--show` prints the alarms of that half only. Faults are planted in the other half, in
every tenth cue that allows it, one kind at a time.
"""

import argparse
import json
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from subtrans import check_file, formats
from subtrans.english.names import proper_names
from subtrans.errors import FileError
from subtrans.flags import CHECK_FAULTS, Flag
from subtrans.formats import Cue, Styled
from subtrans.formats.blocks import write_srt
from subtrans.grammar import CONTROLLED

CONTENT = CHECK_FAULTS - {Flag.DISAGREEMENT}
Pair = tuple[str, str, list[Cue], list[Cue]]


def other_number(english: str, text: str) -> str | None:
    shared = [number for number in re.findall(r"\b\d+\b", english) if number in re.findall(r"\b\d+\b", text)]
    return text.replace(shared[0], str(int(shared[0]) + 37)) if shared else None


def without_name(english: str, text: str) -> str | None:
    names = [name for name, kind in proper_names(english) if kind == "person" and name in text]
    return text.replace(names[0], "") if names else None


PLANTS: dict[str, Callable[[str, str], str | None]] = {
    "changed number": other_number,
    "lost name": without_name,
    "left in English": lambda english, text: english if len(english.split()) > 1 else None,
    "missing cue": lambda english, text: "" if len(english.split()) > 2 else None,
}


def pairs(data: Path) -> Iterator[Pair]:
    for path in sorted((data / "films").glob("*.srt")):
        title, code = path.stem.split(".")
        if code != "en":
            english, language = path.with_name(f"{title}.en.srt"), code.replace("pt", "pt-BR")
            yield title, language, list(formats.read(english).cues), list(formats.read(path, language=language).cues)
    for path in sorted((data / "dialogues").glob("*.jsonl")):
        rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        for language in CONTROLLED:
            english, translated, time = [], [], 0
            for row in (row for row in rows if row.get(language)):
                start, time = time + 300, time + 1300 + 60 * len(row["en"])
                english.append(Cue(start, time, Styled(row["en"])))
                translated.append(Cue(start, time, Styled(row[language])))
            yield path.stem, language, english, translated


def faults(language: str, english: list[Cue], translated: list[Cue]) -> list:
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "source.srt"), Path(folder, "translation.srt")
        for path, cues in zip(paths, (english, translated), strict=True):
            path.write_text(write_srt([cue for cue in cues if cue.text.plain], None), encoding="utf-8")
        return [each for each in check_file(paths[1], language, source=paths[0]).findings if each.flag in CONTENT]


def planted(pair: Pair, plant: Callable[[str, str], str | None]) -> Iterator[bool]:
    """For each planted fault, whether a new finding lies in its cue's sentence or within five seconds before it."""
    _, language, english, translated = pair
    sources = {cue.start: cue.text.plain for cue in english}
    changed: dict[int, Cue] = {}
    for at, cue in list(enumerate(translated))[len(translated) // 2 :]:
        text = plant(sources[cue.start], cue.text.plain) if cue.start in sources else None
        if text not in (None, cue.text.plain) and at - max(changed, default=-10) >= 10:
            changed[at] = replace(cue, text=Styled(text))
    found = faults(language, english, [changed.get(at, cue) for at, cue in enumerate(translated)]) if changed else []
    for cue in changed.values():
        yield any(cue.start - 5000 <= each.start < cue.end for each in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--no-plants", action="store_true")
    options = parser.parse_args()
    alarms: dict[str, Counter[str]] = defaultdict(Counter)
    caught: dict[str, list[bool]] = defaultdict(list)
    for pair in pairs(options.shared / "data"):
        title, language, english, translated = pair
        try:
            found = faults(language, english, translated)
        except FileError:
            print(f"{title}, {language}: refused, since its text does not follow the English in time")
            continue
        middle = translated[len(translated) // 2].start
        for half, count in (("tuning", len(translated) // 2), ("held out", len(translated) - len(translated) // 2)):
            alarms[f"{title}, {half}"]["cues"] += count
        for each in found:
            alarms[f"{title}, {'tuning' if each.start < middle else 'held out'}"][each.flag.value] += 1
            if options.show and each.start < middle:
                print(f"{each.flag} {title} {language} {each.cue}: {each.detail} | {each.source} | {each.text}")
        for kind, plant in () if options.no_plants else PLANTS.items():
            caught[kind] += planted(pair, plant)
    for name, counts in alarms.items():
        cues = counts.pop("cues")
        print(f"{name}: {counts.total()} alarms in {cues:,} cues ({counts.total() / cues:.1%}) {dict(counts)}")
    for kind, results in caught.items():
        print(f"{kind}: found {sum(results)} of {len(results)}")


if __name__ == "__main__":
    main()
