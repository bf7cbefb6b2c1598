"""A subtitle file, understood: its sentences, its scenes, and who says what to whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from subtrans import formats
from subtrans.dialogue import Sentence, split_sentences
from subtrans.formats import Document
from subtrans.options import Options
from subtrans.speakers import Attribution, Cast, Scene, attribute, find_scenes, read_layers, stated_claims


@dataclass(frozen=True)
class Input:
    """Subtitles, in a file or already read, and what the user has named to go with them."""

    subtitles: Path | Document
    speaker_meta: Path | None = None
    alone: bool = True
    """Whether `speaker_meta` is about this film only, and so may hold cue and time ranges."""

    @property
    def path(self) -> Path | None:
        return self.subtitles if isinstance(self.subtitles, Path) else None

    @property
    def name(self) -> str:
        return str(self.path or "-")

    def read(self, options: Options) -> Document:
        if isinstance(self.subtitles, Path):
            return formats.read(self.subtitles, options.encoding, options.fps)
        return self.subtitles


@dataclass(frozen=True)
class Film:
    """`scenes` and `people` have one entry for each sentence."""

    name: str
    document: Document
    cast: Cast
    sentences: Sequence[Sentence]
    scenes: Sequence[Scene]
    people: Sequence[Attribution]


def read_film(source: Input, language: str, options: Options, written_in: str = "en") -> Film:
    """Read subtitles with the meta.yaml files that apply to them, for the target `language`."""
    document = source.read(options)
    layers = read_layers(source.path, source.speaker_meta, one_film=source.alone)
    cast = Cast(layers, document.cues, language, Path(source.name).name, options.formality)
    return understand(document, source.name, cast, written_in)


def understand(document: Document, name: str, cast: Cast, written_in: str = "en") -> Film:
    """Work out a document's dialogue."""
    sentences = split_sentences(document.cues, names=cast.characters.names, breaks=cast.breaks, language=written_in)
    scenes = find_scenes(sentences, cast)
    people = attribute(sentences, scenes, cast, stated_claims(sentences, cast))
    return Film(name, document, cast, sentences, scenes, people)
