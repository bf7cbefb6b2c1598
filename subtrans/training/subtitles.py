"""Pairs of sentences from a folder of films, each in English and in translation."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from subtrans import formats
from subtrans.dialogue import Sentence, split_sentences
from subtrans.dialogue.align import Version, pair_sentences
from subtrans.errors import FileError
from subtrans.media.naming import SubtitleName
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.training.pairs import Pair
from subtrans.training.progress import Progress

_STRETCH = 30
"""Lengths are compared in stretches of about this many pairs."""
_MOSTLY = 0.75
"""If more than this share of a film is out of step, the rest is taken to match by chance."""
_LEAST_SPREAD = 0.3
_LEAST_CORRELATION = 0.7
"""In a stretch whose log lengths vary by `_LEAST_SPREAD`, true translations correlate at least this well."""


def read_subtitle_pairs(folder: Path, language: str, progress: Progress) -> Iterator[Pair]:
    """Every English sentence. One with no counterpart has an empty target, and serves only as context."""
    films = list(_find_films(folder, language))
    if not films:
        raise FileError(f"{folder} holds no pair of subtitles such as film.en.srt and film.{language}.srt")
    for english, translated in films:
        try:
            pairs, unpaired = _align(english, translated, language)
        except FileError as error:
            progress.note(f"left out: {error}")
            continue
        astray = _out_of_step(pairs)
        if astray or unpaired >= _STRETCH / 2:  # a few sentences lack a counterpart in any film
            why = "they are out of step with the English, or have no counterpart"
            progress.note(f"left out {unpaired + len(astray):,} sentences of {translated}: {why}")
        pairs = [replace(pair, target="") if index in astray else pair for index, pair in enumerate(pairs)]
        name = english.relative_to(folder)
        yield from (replace(pair, scene=f"{name}:{pair.scene}") for pair in pairs)


def _find_films(folder: Path, language: str) -> Iterator[tuple[Path, Path]]:
    """Files that share a folder and a title. One with no language in its name is taken for English."""
    films: dict[tuple[Path, str], dict[str | None, Path]] = defaultdict(dict)
    files = [path for path in folder.rglob("[!.]*") if path.suffix.lower() in formats.SUFFIXES and path.is_file()]
    for path in sorted(files, key=lambda path: (len(path.name), path)):  # film.en.srt before film.en.forced.srt
        name = SubtitleName.of(path)
        films[path.parent, name.title].setdefault(name.language, path)
    for _, versions in sorted(films.items()):
        english = versions.get("en") or versions.get(None)
        translated = versions.get(language) or versions.get(language.partition("-")[0])
        if english and translated:
            yield english, translated


def _align(english: Path, translated: Path, language: str) -> tuple[list[Pair], int]:
    """A pair for each spoken English sentence, and how many of these found nothing said at their time."""
    film = read_film(Input(english), language, Options())
    cues = formats.read(translated).cues
    sentences = split_sentences(cues, names=film.cast.characters.names, language=language)
    versions = Version(film.document.cues, film.sentences, str(english)), Version(cues, sentences, str(translated))
    matches = pair_sentences(*versions)
    targets: dict[int, str] = {}
    for ours, theirs in _groups(matches):
        targets |= _by_sentence(ours, sentences[theirs.start : theirs.stop])
    spoken = {index: each for index, each in enumerate(film.utterances) if each.sentence.kind == "speech"}
    pairs = [
        Pair(each.english, targets.get(index, ""), str(each.scene.number), each.scene.about, tags=each.who.stated_tags)
        for index, each in spoken.items()
    ]
    return pairs, sum(not matches[index] for index in spoken)


def _groups(matches: Sequence[Sequence[int]]) -> list[tuple[range, range]]:
    """Runs of English sentences and of translated ones that cover the same time. Runs that share one are joined."""
    groups: list[tuple[range, range]] = []
    for index, found in enumerate(matches):
        if not found:
            continue
        first, start, stop = index, found[0], found[-1] + 1
        if groups and start in groups[-1][1]:
            ours, theirs = groups.pop()
            first, start, stop = ours.start, theirs.start, max(stop, theirs.stop)
        groups.append((range(first, index + 1), range(start, stop)))
    return groups


def _by_sentence(ours: range, theirs: Sequence[Sentence]) -> dict[int, str]:
    """Sentences that share a time match one to one, or one to two. Anything else would teach omissions."""
    texts = [sentence.text for sentence in theirs if sentence.kind == "speech"]
    if len(texts) == len(ours):
        return dict(zip(ours, texts, strict=True))
    return {ours[0]: " ".join(texts)} if len(ours) == 1 and len(texts) == 2 else {}


def _out_of_step(pairs: Sequence[Pair]) -> set[int]:
    """The indexes of the pairs in stretches where the two sides' lengths are unrelated.

    This is stricter than the pairing's own check, since a wrong pair does more harm in training than a lost one.
    """
    matched = [index for index, pair in enumerate(pairs) if pair.target]
    count = max(len(matched) // _STRETCH, 1)
    stretches = (matched[len(matched) * n // count : len(matched) * (n + 1) // count] for n in range(count))
    astray = {index for stretch in stretches if _unrelated([pairs[index] for index in stretch]) for index in stretch}
    return set(matched) if len(astray) > _MOSTLY * len(matched) else astray  # then the rest passed by chance


def _unrelated(pairs: Sequence[Pair]) -> bool:
    """Whether the lengths do not correlate. Too few sentences, or ones of nearly equal length, cannot be judged."""
    sources, targets = [math.log(len(pair.source)) for pair in pairs], [math.log(len(pair.target)) for pair in pairs]
    if len(pairs) < _STRETCH / 2 or statistics.stdev(sources) < _LEAST_SPREAD:
        return False
    return len(set(targets)) == 1 or statistics.correlation(sources, targets) < _LEAST_CORRELATION
