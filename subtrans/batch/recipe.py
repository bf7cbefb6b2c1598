"""The options that shaped an output, as its record stores them.

A record is not trusted, since anyone who can write to the folder can write one. So it holds no address of a server or a
scheduler, and can name only files to read and models that need no download from an unknown source.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from subtrans.engines import catalogue, store
from subtrans.engines.firefox import files as firefox
from subtrans.engines.loading import identify
from subtrans.engines.manifest import STARTER
from subtrans.engines.settings import EngineSettings
from subtrans.errors import ModelError
from subtrans.formats.yamlfile import MAX_BYTES
from subtrans.layout import Limits
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers.layers import layer_paths
from subtrans.support.files import kind, real
from subtrans.tags import Formality

Place = Annotated[tuple[str, ...], Field(min_length=1, max_length=2)]
"""A path relative to the output's folder and, for a file outside that folder, also its absolute path."""


@dataclass(frozen=True)
class Recipe:
    """The stored options. The fields up to `beam` have the names of the command's parameters."""

    speaker_meta: Place | None = None
    hints: tuple[Place, ...] = ()
    media: Place | None = None
    script: Place | None = None
    voice_model: Place | None = None
    no_voices: bool = False
    formality: Formality | None = None
    max_chars: int = 42
    max_lines: int = 2
    max_cps: float = 17
    context: Annotated[int, Field(le=1000)] = 2
    keep_lyrics: bool = False
    no_sdh: bool = False
    bilingual: bool = False
    encoding: Annotated[str, Field(pattern=r"^[ -~]*$")] | None = None
    fps: float | None = None
    model: str | None = None
    beam: int | None = None
    model_folder: Place | None = None
    on_server: bool = False
    """`model` ran on a server or was a program's own engine, so only the user can say where it is."""
    one_film: bool = True
    """Whether `speaker_meta` was given for this film alone."""
    cast: Annotated[str, Field(max_length=MAX_BYTES)] | None = None
    """The text of a cast that a program gave in place of `speaker_meta`."""
    layers: tuple[str, ...] = ()
    """The names of the meta.yaml files that were found without being named."""
    series: bool = False
    subtitles: Place | None = None
    video: Place | None = None
    """The source, and the video that was found beside it."""
    video_size: int = 0

    @classmethod
    def of(cls, source: Input, options: Options, engine: EngineSettings, folder: Path, *, series: bool) -> "Recipe":
        """`folder` is the output's."""
        model = None if engine.server else _model_folder(engine.model)
        return cls(
            speaker_meta=_place(source.speaker_meta, folder) if source.speaker_meta else None,
            hints=tuple(_place(hint, folder) for hint in source.hints),
            media=_place(source.media, folder) if source.media else None,
            script=_place(source.script, folder) if source.script else None,
            voice_model=_place(source.voice_model, folder) if source.voice_model else None,
            model=None if model else engine.model,
            beam=engine.beam,
            model_folder=_place(model, folder) if model else None,
            on_server=bool(engine.server),
            one_film=source.alone,
            cast=source.cast,
            layers=found_layers(source),
            series=series,
            **origin_of(source, folder),
            **flattened(options),
        )


def origin_of(source: Input, folder: Path) -> dict[str, Any]:
    """A recipe's `subtitles`, `video` and `video_size`."""
    paths = {"subtitles": source.path, "video": source.paired}
    places = {name: _place(path, folder) if path and kind(path) == "file" else None for name, path in paths.items()}
    return {**places, "video_size": source.paired.stat().st_size if source.paired and places["video"] else 0}


def flattened(options: Options) -> dict[str, Any]:
    """The options by the names of the command's parameters."""
    plain = {name: getattr(options, name) for name in ("formality", "context", "bilingual", "encoding", "fps")}
    negated = {"keep_lyrics": not options.lyrics, "no_voices": not options.voices, "no_sdh": not options.sdh}
    return plain | asdict(options.limits) | negated


def options_of(
    *,
    max_chars: int,
    max_lines: int,
    max_cps: float,
    keep_lyrics: bool,
    no_voices: bool,
    no_sdh: bool = False,
    **others: Any,
) -> Options:
    """The reverse of `flattened`."""
    limits = Limits(max_chars, max_lines, max_cps)
    return Options(limits=limits, lyrics=not keep_lyrics, voices=not no_voices, sdh=not no_sdh, **others)


def found_layers(source: Input) -> tuple[str, ...]:
    return tuple(path.name for path in layer_paths(source.path, source.speaker_meta) if path != source.speaker_meta)


def find(place: Sequence[str], folder: Path, wanted: str = "file") -> Path | None:
    """Where a remembered file is now. Never a device or a pipe, nor on a network share that the folder is not on."""
    folder = real(folder)
    for name in place:
        with suppress(ValueError):  # a name that no path can have
            path = Path(os.path.normpath(folder / (_home() / name[2:] if name.startswith("~/") else name)))
            nearby = path.drive == folder.drive or len(path.drive) <= len("C:")
            if nearby and kind(path) == wanted and real(path).parts[1:2] not in (("proc",), ("sys",)):
                return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return None


def is_trusted(model: str) -> bool:
    """Whether a record may choose this model: one of the catalogue, or one that this user has fetched before."""
    return model in (STARTER.name, firefox.NAME, *(each.name for each in store.stored())) or bool(catalogue.find(model))


def _model_folder(model: str | None) -> Path | None:
    with suppress(ModelError):
        if model and model != firefox.NAME and isinstance(found := identify(model), Path) and found != STARTER:
            return found
    return None


def _place(path: Path, folder: Path) -> tuple[str, ...]:
    """How to store a path. One inside the folder is only relative, so that a copied folder uses its own files."""
    whole = Path(os.path.normpath(real(path.parent) / path.name))
    for inner, outer in ((whole, real(folder)), (path.absolute(), folder.absolute())):
        if inner.is_relative_to(outer) and ".." not in (inside := inner.relative_to(outer)).parts:
            return (f"./{inside.as_posix()}",)
    home = real(_home())
    absolute = f"~/{whole.relative_to(home).as_posix()}" if whole.is_relative_to(home) else whole.as_posix()
    try:
        return Path(os.path.relpath(whole, real(folder))).as_posix(), absolute
    except ValueError:  # on another drive
        return (absolute,)


def _home() -> Path:
    """Unlike `Path.home`, this does not fail for a user who has none, as in a container."""
    return Path(os.path.expanduser("~"))  # noqa: PTH111
