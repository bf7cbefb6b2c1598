"""Applying a change of the film's own meta.yaml to the film."""

from dataclasses import replace
from pathlib import Path

from subtrans.formats.yamlfile import YamlFile
from subtrans.pipeline.film import Film, recast
from subtrans.review.metafile import MetaFile
from subtrans.speakers import Cast, Layer
from subtrans.speakers.layers import layer_paths
from subtrans.tags import Formality


def revised(
    film: Film, file: MetaFile, text: str | None, speaker_meta: Path | None, formality: Formality | None
) -> Film:
    """The film as it is if its own meta.yaml, `file`, holds `text`. That file is neither read nor written.

    `speaker_meta` and `formality` are those with which the film was read.
    """
    paths = layer_paths(Path(film.name), speaker_meta)
    shared = (path for path in paths if path.resolve() != file.path.resolve())
    layers = [Layer.of(YamlFile.read(path), one_film=path == speaker_meta) for path in shared]
    layers += (replace(layer, counts_here=True) for layer in file.layer(text))
    film.cast.remember_ranges()
    cast = Cast(layers, film.document.cues, film.cast.language, film.name, formality)
    return replace(recast(film, cast), files=film.files, series=film.series)
