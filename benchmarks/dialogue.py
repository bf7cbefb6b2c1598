"""Write feature-length subtitles of short spoken lines, with references, for speed.py to run on.

python benchmarks/dialogue.py ../shared /tmp/dialogue
python benchmarks/speed.py /tmp/dialogue/diabla.en.srt --reference /tmp/dialogue/diabla.fr.srt
"""

import json
import sys
from pathlib import Path

import pysubs2

FILMS = {
    "diabla": ("training/diabla.en-fr", "fr", "fr", 1400),
    "fr-drafts": ("suites/fr-drafts", "fr", "reference", 1200),
    "de-drafts": ("suites/de-drafts", "de", "reference", 1200),
    "pl-drafts": ("suites/pl-drafts", "pl", "reference", 1400),
    "carpe-diem": ("dialogues/carpe-diem", "pt-BR", "pt-BR", 1400),
}
"""Each with its rows' file, its language, the key of its translation, and the most cues."""
CUE_CHARACTERS = 84


def main(shared: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (file, language, key, count) in FILMS.items():
        rows = map(json.loads, (shared / "data" / f"{file}.jsonl").read_text(encoding="utf-8").splitlines())
        english, human, start = pysubs2.SSAFile(), pysubs2.SSAFile(), 0
        for row in [row for row in rows if row.get(key) and len(row["en"]) <= CUE_CHARACTERS][:count]:
            end = start + max(1200, 75 * len(row["en"]))
            english.append(pysubs2.SSAEvent(start, end, row["en"]))
            human.append(pysubs2.SSAEvent(start, end, row[key]))
            start = end + 1500
        english.save(str(folder / f"{name}.en.srt"))
        human.save(str(folder / f"{name}.{language}.srt"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
