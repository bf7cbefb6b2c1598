"""Which meta.yaml files apply to a film, and reading them."""

import os
from dataclasses import dataclass
from pathlib import Path

from subtrans.formats.yamlfile import YamlFile
from subtrans.media.naming import own_meta_file
from subtrans.speakers.schema import Meta
from subtrans.support.files import real


@dataclass(frozen=True)
class Layer:
    """One meta.yaml, with its lines for error messages."""

    file: YamlFile
    meta: Meta
    counts_here: bool = False
    """Whether its new ranges are known to refer to the subtitles in hand, and not to another track of the film."""

    @classmethod
    def of(cls, file: YamlFile, *, one_film: bool = True) -> "Layer":
        """Check a file. Cues and times mean something only in a file that is about `one_film`."""
        layer = cls(file, file.validate(Meta))
        if not one_film:
            layer._refuse_ranges()
        return layer

    def for_translation(self) -> "Layer":
        """The layer for reading a translation.

        Scenes that hold only a range and its English `text`, as `init` writes them, are dropped: that text would not
        match.
        """
        if any(scene.cast or scene.about or not scene.text for scene in self.meta.scenes):
            return self
        return Layer(self.file, self.meta.model_copy(update={"scenes": ()}))

    def _refuse_ranges(self) -> None:
        rule = "only in a film's own FILM.meta.yaml, or in --speaker-meta with one input"
        for key, entries in (("scenes", self.meta.scenes), ("lines", self.meta.lines)):
            if entries:
                raise self.file.error((key, 0), f"cue and time ranges hold {rule}")
        for index, relationship in enumerate(self.meta.relationships):
            if relationship.since and not relationship.since.episode:
                message = f'a time without an episode ("S01E04 00:41:10") holds {rule}'
                raise self.file.error(("relationships", index, "from"), message)


def layer_paths(film: Path | None, speaker_meta: Path | None = None) -> list[Path]:
    """The meta.yaml of the film's parent folder and folder (or `speaker_meta` in their place), then its own."""
    if not film:
        return [speaker_meta] if speaker_meta else []
    folder = film.parent
    above = folder.parent if folder.name not in ("", "..") else folder / ".."
    shared = [speaker_meta] if speaker_meta else filter(os.path.lexists, (above / "meta.yaml", folder / "meta.yaml"))
    own = filter(os.path.lexists, [own_meta_file(film)])
    return list({real(path): path for path in (*shared, *own)}.values())


def read_layers(
    film: Path | None, speaker_meta: Path | None = None, *, one_film: bool = True, text: str | None = None
) -> list[Layer]:
    """Read the files that apply. `one_film` says whether `speaker_meta` is about this film alone.

    A `text` stands in the place of `speaker_meta`'s file.
    """
    own, paths = own_meta_file(film) if film else None, layer_paths(film, speaker_meta)
    ranged = own, speaker_meta if one_film else None
    given = [] if text is None else [Layer.of(YamlFile.parse(text, "speaker_meta"))]
    return given + [
        Layer.of(YamlFile.read(path), one_film=path in ranged) for path in paths if not given or path == own
    ]
