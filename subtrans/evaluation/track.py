"""A subtitle file as the metrics need it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from subtrans import formats
from subtrans.dialogue import Sentence, split_sentences
from subtrans.dialogue.align import Version, clocks_at
from subtrans.errors import FileError
from subtrans.evaluation.alignment import Caption, captions, link_by_time, share_out
from subtrans.formats import Document
from subtrans.pipeline.options import Options

MAX_CUES = 50_000
"""The limit for evaluating, which holds every file and its bootstrap in memory."""
_MAX_PASSAGE = 6
"""The most captions that are joined into one passage."""


@dataclass(frozen=True)
class Track:
    path: Path
    document: Document
    language: str
    captions: Sequence[Caption]

    @classmethod
    def read(cls, path: Path, language: str, options: Options) -> "Track":
        document = formats.read(path, None if language == "en" else options.encoding, options.fps, language)
        if len(document.cues) > MAX_CUES:
            raise FileError(f"{path} has {len(document.cues):,} cues; the limit for evaluating is {MAX_CUES:,}")
        if not (found := captions(document.cues)):
            raise FileError(f"{path} has no text to evaluate")
        return cls(path, document, language, found)

    @property
    def texts(self) -> list[str]:
        return [caption.text for caption in self.captions]

    def onto(self, other: "Track") -> list[str]:
        """What this file says during each caption of another, after any offset or change of frame rate."""
        ours, theirs = (Version(track.document.cues, track._sentences) for track in (self, other))
        clocks = clocks_at(ours, theirs, [caption.start for caption in self.captions])
        moved = [
            replace(caption, start=round(clock(caption.start)), end=round(clock(caption.end)))
            for caption, clock in zip(self.captions, clocks, strict=True)
        ]
        return share_out(self.texts, link_by_time(moved, other.captions), other.captions)

    def passages(self, segments: Sequence[str]) -> list[str]:
        """Texts for each caption, joined wherever a sentence of this file runs on. A grammar needs whole sentences."""
        return [" ".join(filter(None, segments[run.start : run.stop])) for run in self._runs]

    @cached_property
    def _sentences(self) -> list[Sentence]:
        return split_sentences(self.document.cues, language=self.language)

    @cached_property
    def _runs(self) -> list[range]:
        continuing = {cue for sentence in self._sentences for cue in sentence.cues[1:]}
        runs: list[range] = []
        for at, caption in enumerate(self.captions):
            joined = runs and caption.index in continuing and len(runs[-1]) < _MAX_PASSAGE
            runs.append(range(runs.pop().start if joined else at, at + 1))
        return runs
