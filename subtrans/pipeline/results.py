"""What a translation or a repair gives back."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from subtrans import formats, layout
from subtrans.choice import Candidate
from subtrans.edits import Rewrite
from subtrans.engines.usage import Usage
from subtrans.errors import FileError, UsageError
from subtrans.flags import CUE_FAULTS, LAYOUT, Flag
from subtrans.formats import Styled
from subtrans.grammar import CONTROLLED
from subtrans.media.naming import output_name
from subtrans.pipeline.film import Film, Utterance
from subtrans.speakers import Origin
from subtrans.speakers.claims import Subject
from subtrans.support.files import identity, is_stream, kind, write_text
from subtrans.tags import Tags


@dataclass(frozen=True, slots=True)
class Line:
    """One sentence. `cues` are positions from 1, times are milliseconds, and `edits` turn `draft` into `text`."""

    cues: tuple[int, ...]
    start: int
    end: int
    scene: int
    speaker: str | None
    addressee: str | None
    tags: Tags
    origins: Mapping[Subject, Origin]
    source: str | None
    draft: str
    text: str
    edits: Rewrite
    flags: tuple[Flag, ...]
    kept: bool = False
    """After an update: the user has edited this line, and `text` is their wording."""
    unused: str | None = None
    """If a kept line's translation has changed too (a conflict), the new translation that was not written."""
    voice: str | None = None
    """Which of the film's voices says it, if the sound was heard."""

    @classmethod
    def of(cls, utterance: Utterance, choice: Candidate, layout_flags: Iterable[Flag]) -> "Line":
        sentence, who = utterance.sentence, utterance.who
        return cls(
            cues=tuple(cue + 1 for cue in sentence.cues),
            start=sentence.start,
            end=sentence.end,
            scene=utterance.scene.number,
            speaker=who.speaker,
            addressee=who.addressee,
            tags=who.tags,
            origins=who.origins,
            source=utterance.english or None,
            draft=choice.draft,
            text=choice.text,
            edits=choice.edits,
            voice=who.voice,
            flags=tuple(dict.fromkeys((*choice.flags, *layout_flags))),
        )


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault of a translation, in the cue at position `cue` from 1, which starts at `start` milliseconds.

    For a `missing` line, both are those of the source.
    """

    flag: Flag
    cue: int
    start: int
    text: str
    detail: str = ""
    source: str | None = None
    mended: str | None = None
    """The wording that `repair` would give."""


@dataclass(frozen=True)
class Result:
    """A file's sentences and its new subtitles. `model` is `None` for a repair."""

    film: Film = field(repr=False)
    model: str | None
    lines: tuple[Line, ...] = field(repr=False)
    texts: Mapping[int, Styled] = field(repr=False)
    """The new text of each cue that changed, by index."""
    limits: layout.Limits
    usage: Usage | None = None
    """What a language model's server counted."""
    remarks: tuple[str, ...] = ()
    """What an update has to say about the user's cues."""
    findings: tuple[Finding, ...] = field(default=(), repr=False)
    """What `check` or `repair` has found wrong, in the order of time."""
    writer: Callable[["Result", Path], None] | None = field(default=None, repr=False, compare=False)
    """Writes a translation together with the record that `--update` needs."""

    @classmethod
    def of(
        cls,
        film: Film,
        model: str | None,
        choices: Sequence[Candidate],
        texts: Mapping[int, Styled],
        limits: layout.Limits,
    ) -> "Result":
        """`choices` has the wording of each utterance. A line is also flagged for each limit that its cues break."""
        faults = [layout.faults(cue, texts.get(at, cue.text), limits) for at, cue in enumerate(film.document.cues)]
        lines = (
            Line.of(utterance, choice, (flag for cue in utterance.sentence.cues for flag in faults[cue]))
            for utterance, choice in zip(film.utterances, choices, strict=True)
        )
        return cls(film, model, tuple(lines), texts, limits)

    @property
    def name(self) -> str:
        return self.film.name

    @property
    def language(self) -> str:
        return self.film.cast.language

    @property
    def meta_files(self) -> tuple[str, ...]:
        return self.film.cast.files

    @property
    def notes(self) -> list[str]:
        """What the user should know about the whole file."""
        notes = [*self.film.cast.notes, *self.film.notes, *self.remarks]
        if episodes := self.film.series.episodes:
            notes.append(f"one of {episodes:,} episodes of a series, which share their names, terms and repeated lines")
        if unlisted := self.film.cast.characters.unlisted:
            notes.append(f"not under `characters`, so of unknown gender: {', '.join(unlisted)}")
        if self.language not in CONTROLLED:
            notes.append(f"gender and formality are controlled in {', '.join(CONTROLLED)}, but not in {self.language}")
        return notes

    @property
    def text(self) -> str:
        """The new subtitles, in the input's format."""
        return self.render()

    def render(self, suffix: str | None = None) -> str:
        """The new subtitles in the format of files that end in `suffix`."""
        return formats.render(self.film.document, self.texts, suffix, self.language, translated=self.model is not None)

    def save(self, path: str | PathLike[str] | None = None, *, overwrite: bool = False) -> Path:
        """Write the new subtitles, by default to `film.pl.srt` beside the input. An input is never replaced."""
        if path is None and self.name == "-":
            raise UsageError("these subtitles came from no file, so name the one to write")
        given = Path(self.name)
        path = Path(path) if path else given.with_name(output_name(given, self.language))
        suffix = None if is_stream(path) else path.suffix
        if suffix is not None:
            formats.check_suffix(suffix)
        if identity(path) in map(identity, self.film.files):
            raise FileError(f"will not write {path}: it is an input")
        if kind(path) == "file" and not overwrite:
            raise FileError(f"{path} exists; use --overwrite to replace it")
        if self.writer and suffix:
            self.writer(self, path)
        else:
            write_text(path, self.render(suffix))
        return path

    def cues_with(self, flag: Flag) -> list[int]:
        """The cue positions for a flag: for a layout flag the cues that break the limit, else each line's first cue."""
        if flag in CUE_FAULTS:
            return sorted({finding.cue for finding in self.findings if finding.flag == flag})
        lines = [line for line in self.lines if flag in line.flags]
        if flag not in LAYOUT:
            return sorted({line.cues[0] for line in lines})
        cues = self.film.document.cues
        shown = {at: self.texts.get(at - 1, cues[at - 1].text) for line in lines for at in line.cues}
        return sorted(at for at, text in shown.items() if flag in layout.faults(cues[at - 1], text, self.limits))

    @property
    def cues(self) -> int:
        return len(self.film.document.cues)

    @property
    def scenes(self) -> int:
        return len({line.scene for line in self.lines})

    @property
    def changed(self) -> int:
        """How many lines were changed to agree with their tags."""
        return sum(bool(line.edits) for line in self.lines)

    @property
    def flags(self) -> Counter[Flag]:
        """How many lines have each flag. Those of `CUE_FAULTS` count cues, since a cue may have no line."""
        in_lines = Counter(flag for line in self.lines for flag in line.flags if flag not in CUE_FAULTS)
        return in_lines + Counter({flag: len(self.cues_with(flag)) for flag in CUE_FAULTS})
