"""The subtitles to work on, and the files that go with them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from subtrans import formats
from subtrans.dialogue.transcript import with_repeats
from subtrans.formats import Document
from subtrans.formats.document import SourceFile
from subtrans.media import is_video, read_subtitles
from subtrans.pipeline.options import Options
from subtrans.script.finding import script_beside
from subtrans.speakers.layers import layer_paths


@dataclass(frozen=True)
class Input:
    """Subtitles, in a file, in a video or already read, and what the user has named to go with them."""

    subtitles: Path | Document
    speaker_meta: Path | None = None
    alone: bool = True
    """Whether `speaker_meta` is about this film only, and so may hold cue and time ranges."""
    hints: tuple[Path, ...] = ()
    """Translations of the same film, which show its people's gender and number."""
    media: Path | None = None
    """The film's video or sound, whose voices show who is speaking."""
    script: Path | None = None
    """A screenplay, a transcript or a dialogue list."""
    voice_model: Path | None = None
    device: str = "auto"
    """Where the voice model runs."""
    cache: bool = True
    """Whether what is heard may be stored on disk."""
    listening: Callable[[int, int], None] | None = None
    """Told how many seconds of the sound have been heard, and of how many."""
    paired: Path | None = None
    """The video that was found beside the subtitles. Unlike `media`, it is ignored if it turns out to be unusable."""
    translation: Path | Document | None = None
    """The translation that is being repaired, if `subtitles` is its source. It must not serve as its own hint."""
    cast: str | None = None
    """A program's own cast, as the text of a meta.yaml. It takes the place of `speaker_meta`."""

    def for_source(self, source: Path) -> "Input":
        """The English source of this translation, with the files that go with the translation."""
        script = self.script if script_beside(source) else self.script_file
        return replace(self, subtitles=source, translation=self.subtitles, script=script)

    @property
    def path(self) -> Path | None:
        return self.subtitles if isinstance(self.subtitles, Path) else None

    @property
    def name(self) -> str:
        return str(self.path or "-")

    @property
    def video(self) -> Path | None:
        """The video that holds the subtitles, if one does."""
        return self.path if self.path and is_video(self.path) else None

    @property
    def sound(self) -> Path | None:
        return self.media or self.video or self.paired

    @property
    def script_file(self) -> Path | None:
        """The script that was named, or else `FILM.script.*` beside the subtitles."""
        return self.script or (script_beside(self.path) if self.path else None)

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file that is read, except a video that only lends its subtitle tracks."""
        hints, script = ([p for p in paths if p and not is_video(p)] for paths in (self.hints, [self.script_file]))
        paths = (self.path, *layer_paths(self.path, self.speaker_meta), *hints, self.media, *script)
        return tuple(path for path in paths if path)

    def read(self, options: Options, written_in: str = "en") -> Document:
        document = self._document(options, written_in)
        return replace(document, cues=with_repeats(document.cues)) if isinstance(document, SourceFile) else document

    def _document(self, options: Options, written_in: str) -> Document:
        if self.video:
            return read_subtitles(self.video)
        if isinstance(self.subtitles, Path):
            return formats.read(self.subtitles, options.encoding, options.fps, written_in)
        return self.subtitles
