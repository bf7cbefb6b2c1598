"""Translate every English SubRip file in a series' folder, and list the lines that need someone's attention.

python examples/translate_folder.py FOLDER LANGUAGE [MODEL]
"""

import sys
from pathlib import Path

from subtrans import SubtransError, Translator


def main(folder: str, language: str, model: str | None = None) -> None:
    translator = Translator(language, model)
    episodes = sorted(Path(folder).rglob("*.en.srt"))
    for path in episodes:
        try:
            result = translator.translate_file(path, series=episodes)
            print(f"{result.save()}: {result.changed} lines changed to agree")
        except SubtransError as error:
            print(error, file=sys.stderr)
            continue
        for line in result.lines:
            if line.flags:
                print(f"  cue {line.cues[0]} ({', '.join(line.flags)}): {line.text}")


if __name__ == "__main__":
    main(*sys.argv[1:])
