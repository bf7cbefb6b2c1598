"""Reading a recipe's data, and holding whole scenes out for validation."""

import json
import random
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from subtrans.engines.manifest import TAG_WORDS
from subtrans.errors import FileError
from subtrans.support.files import file_errors
from subtrans.tags import Tags
from subtrans.training.pairs import Pair
from subtrans.training.progress import Progress
from subtrans.training.recipe import Recipe
from subtrans.training.subtitles import read_subtitle_pairs

_MOST_VALIDATION = 3000
"""About the most pairs that are held out, since every validation scores them all."""


@dataclass(frozen=True, slots=True)
class Corpus:
    training: list[Pair]
    validation: list[Pair]
    dropped: int


def load_corpus(recipe: Recipe, progress: Progress) -> Corpus:
    """The plausible pairs of every source, each with the source sentences before it."""
    read = [
        pair
        for source in recipe.data
        for pair in _with_context(_read(source, recipe.language, progress), recipe.inputs.context)
    ]
    pairs = [pair for pair in read if pair.is_plausible]
    sizes = Counter(pair.scene for pair in pairs)
    if len(sizes) < 2:
        raise FileError(
            f"too little to train on in {', '.join(map(str, recipe.data))}: {len(pairs)} usable pairs in "
            f"{len(sizes)} scenes, and training and validation need a scene each"
        )
    held = _held_scenes(sizes, min(recipe.validation * len(pairs), _MOST_VALIDATION), recipe.seed)
    return Corpus(
        training=[pair for pair in pairs if pair.scene not in held],
        validation=[pair for pair in pairs if pair.scene in held],
        dropped=len(read) - len(pairs),
    )


def _held_scenes(sizes: Counter[str], wanted: float, seed: int) -> set[str]:
    """Random scenes with about `wanted` pairs. The largest scene always stays in training."""
    scenes = [scene for scene, _ in sizes.most_common()[1:]]
    random.Random(seed).shuffle(scenes)
    held: set[str] = set()
    while scenes and wanted > 0:
        held.add(scene := scenes.pop())
        wanted -= sizes[scene]
    return held


def _with_context(pairs: Iterator[Pair], size: int) -> Iterator[Pair]:
    """Gives each pair its preceding sentences.

    A pair outside any scene has none. Its source becomes its scene, so that two translations of one sentence never end
    up on both sides of the validation split.
    """
    before: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=size))
    for pair in pairs:
        if pair.scene:
            yield replace(pair, context=tuple(before[pair.scene]))
            before[pair.scene].append(pair.source)
        else:
            yield replace(pair, scene=pair.source)


def _read(source: Path, language: str, progress: Progress) -> Iterator[Pair]:
    if source.is_dir():
        yield from read_subtitle_pairs(source, language, progress)
        return
    parse = {".tsv": _parse_tsv, ".jsonl": _parse_json}.get(source.suffix.lower())
    if parse is None:
        raise FileError(f"{source} is not a folder of subtitles, a .tsv file or a .jsonl file")
    with file_errors("read", source), source.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if (text := line.decode("utf-8-sig")).strip():
                    pair = parse(text, language)
                    yield replace(pair, scene=pair.scene and f"{source.name}:{pair.scene}")
            except (ValueError, RecursionError) as error:
                raise FileError(f"{source}, line {number}: {error}") from error


def _parse_tsv(line: str, _language: str) -> Pair:
    columns = line.split("\t")
    if len(columns) < 2:
        raise ValueError("expected the English, a tab and its translation")
    return Pair(_one_line(columns[0]), _one_line(columns[1]), scene="")


def _parse_json(line: str, language: str) -> Pair:
    row = json.loads(line)
    if not isinstance(row, dict) or not all(isinstance(row.get(key), str) for key in ("en", language)):
        raise ValueError(f'expected an object with the texts "en" and "{language}"')
    scene, about = ("" if row.get(key) is None else _one_line(str(row[key])) for key in ("scene", "about"))
    tags = _parse_tags(row.get("tags") or {})
    return Pair(_one_line(row["en"]), _one_line(row[language]), scene, about or None, tags=tags)


def _parse_tags(tags: Any) -> Tags:
    if not isinstance(tags, dict):
        raise ValueError('"tags" must be an object')
    for name, value in tags.items():
        if name not in TAG_WORDS:
            raise ValueError(f"unknown tag {name!r}; the tags are {', '.join(TAG_WORDS)}")
        if value not in (None, *TAG_WORDS[name]):
            raise ValueError(f"{name} cannot be {value!r}; it is one of {', '.join(TAG_WORDS[name])}")
    return Tags(**tags)


def _one_line(text: str) -> str:
    text.encode()  # raises on half a surrogate pair, which JSON can spell
    return " ".join(text.split())
