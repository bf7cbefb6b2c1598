"""The Python interface."""

import json
import logging
import os
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Any

from subtrans import formats
from subtrans.batch.output import write_output
from subtrans.batch.recipe import Recipe
from subtrans.batch.records import inputs_digest
from subtrans.batch.series import read_series
from subtrans.choice.series import Series
from subtrans.engines import Engine
from subtrans.engines.chat import Endpoint
from subtrans.engines.settings import EngineSettings
from subtrans.errors import MetaError
from subtrans.formats.plain import PlainText
from subtrans.languages import target_language
from subtrans.layout import NO_LIMITS
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.metering import translate_metered
from subtrans.pipeline.options import Options
from subtrans.pipeline.repair import repair
from subtrans.pipeline.results import Result
from subtrans.pipeline.translation import Progress
from subtrans.speakers.claims import META
from subtrans.support.files import kind, stamp
from subtrans.tags import Tags

StrPath = str | PathLike[str]
Meta = StrPath | Mapping[str, Any]
"""A meta.yaml, or what one would hold."""


class Translator:
    """Translates English into one language. The model loads on first use and then stays loaded.

    `model` is a catalogue name, a hub id, a folder or an `Engine`; without it, the language's default.
    With `server`, the URL of an OpenAI-compatible API, it is a language model there, which gets `jobs` requests at
    once, each within `server_context` tokens.
    `beam` is the width of the search: 2 by default, and 1 is faster.
    `voice_model` is an ONNX speaker model to use in place of the one that is downloaded.
    With `cache`, drafts are stored for later runs.
    `notify` is told what the user should know about the model and the device.
    """

    def __init__(
        self,
        language: str,
        model: StrPath | Engine | None = None,
        *,
        device: str = "auto",
        beam: int | None = None,
        server: str | None = None,
        jobs: int | None = None,
        server_context: int | None = None,
        voice_model: StrPath | None = None,
        cache: bool = True,
        options: Options | None = None,
        notify: Callable[[str], None] | None = None,
    ) -> None:
        self.language = target_language(language)
        self.options = options or Options()
        self._model, self._voice_model = model, voice_model
        name = os.fspath(model) if model and isinstance(model, str | PathLike) else None
        self._settings = EngineSettings(name, device, cache, Endpoint.of(server, jobs, server_context), beam)
        self._notify = notify or logging.getLogger("subtrans").warning
        self._last_series: tuple[object, Series] = None, Series()

    @cached_property
    def engine(self) -> Engine:
        if self._model is None or isinstance(self._model, str | PathLike):
            return self._settings.open(self.language, self._notify)
        return self._model

    def translate_file(
        self,
        path: StrPath,
        *,
        speaker_meta: Meta | None = None,
        hints: Iterable[StrPath] = (),
        script: StrPath | None = None,
        media: StrPath | None = None,
        series: Iterable[StrPath] = (),
        progress: Progress | None = None,
    ) -> Result:
        """Translate a subtitle file or a video, with its meta.yaml files. `Result.save` writes the output.

        `series` is the subtitle files of all the episodes, across which terms and repeated lines keep one translation.
        """
        return self._translate(
            _input(Path(path), speaker_meta, hints, script, media, self._voice_model), _paths(series), progress
        )

    def translate_subtitles(
        self,
        content: str,
        *,
        speaker_meta: Meta | None = None,
        hints: Iterable[StrPath] = (),
        script: StrPath | None = None,
        media: StrPath | None = None,
    ) -> Result:
        """Translate the content of a subtitle file."""
        document = formats.parse(content, "the text", self.options.fps)
        return self._translate(_input(document, speaker_meta, hints, script, media, self._voice_model))

    def translate_subrip(
        self,
        subtitles: Any,
        *,
        speaker_meta: Meta | None = None,
        hints: Iterable[StrPath] = (),
        script: StrPath | None = None,
        media: StrPath | None = None,
    ) -> tuple[Any, Result]:
        """Translate a `pysrt.SubRipFile` into a new one."""
        result = self._translate(
            _input(formats.from_subrip(subtitles), speaker_meta, hints, script, media, self._voice_model)
        )
        return formats.to_subrip(subtitles, result.texts), result

    def translate_text(self, text: str, tags: Tags | None = None) -> Result:
        """Translate plain text, all said with the same `tags`. Each line stays one line."""
        film = read_film(Input(PlainText.of(text)), self.language, self.options)
        film = film.with_people(who.with_tags(META, **(tags or Tags()).known()) for who in film.people)
        return translate_metered([film], self.engine, replace(self.options, limits=NO_LIMITS))[0]

    def _series(self, paths: Sequence[Path]) -> Series:
        """Read once for all its episodes, and again if one has changed."""
        state = self.options, [(path, stamp(path)) for path in paths if kind(path)]
        if state != self._last_series[0]:
            self._last_series = state, read_series(list(map(Input, paths)), self.language, self.options)
        return self._last_series[1]

    def _translate(self, source: Input, series: Sequence[Path] = (), progress: Progress | None = None) -> Result:
        source = replace(source, device=self._settings.device, cache=self._settings.cache)
        inputs = inputs_digest(source)
        film = replace(read_film(source, self.language, self.options), series=self._series(series))
        result = translate_metered([film], self.engine, self.options, progress)[0]
        own_engine = not (self._model is None or isinstance(self._model, str | PathLike))
        return replace(result, writer=partial(_write, source, self.options, self._settings, own_engine, inputs))


def _write(
    source: Input, options: Options, engine: EngineSettings, own_engine: bool, inputs: str, result: Result, path: Path
) -> None:
    recipe = Recipe.of(source, options, engine, path.parent, series=bool(result.film.series.episodes))
    write_output(
        result, path, recipe=replace(recipe, on_server=recipe.on_server or own_engine), inputs=inputs, replaces=True
    )


def repair_file(
    path: StrPath,
    language: str,
    *,
    speaker_meta: Meta | None = None,
    source: StrPath | None = None,
    hints: Iterable[StrPath] = (),
    script: StrPath | None = None,
    media: StrPath | None = None,
    voice_model: StrPath | None = None,
    infer: bool = False,
    options: Options | None = None,
) -> Result:
    """Make a translation agree with the stated tags, and with `infer` with the inferred ones too."""
    translation = _input(Path(path), speaker_meta, hints, script, media, voice_model)
    return repair(translation, _path(source), language, options or Options(), infer=infer, change=True)


def check_file(
    path: StrPath,
    language: str,
    *,
    speaker_meta: Meta | None = None,
    source: StrPath | None = None,
    hints: Iterable[StrPath] = (),
    script: StrPath | None = None,
    media: StrPath | None = None,
    voice_model: StrPath | None = None,
    infer: bool = False,
    options: Options | None = None,
) -> Result:
    """Flag a translation's faults. A line's `text` is what `repair_file` would make of its `draft`."""
    translation = _input(Path(path), speaker_meta, hints, script, media, voice_model)
    return repair(translation, _path(source), language, options or Options(), infer=infer, change=False)


def _input(
    subtitles: Path | formats.Document,
    speaker_meta: Meta | None,
    hints: Iterable[StrPath],
    script: StrPath | None,
    media: StrPath | None,
    voice_model: StrPath | None,
) -> Input:
    return Input(
        subtitles,
        None if isinstance(speaker_meta, Mapping) else _path(speaker_meta),
        cast=_as_text(speaker_meta) if isinstance(speaker_meta, Mapping) else None,
        hints=_paths(hints),
        script=_path(script),
        media=_path(media),
        voice_model=_path(voice_model),
    )


def _as_text(cast: Mapping[str, Any]) -> str:
    """As JSON, which is YAML too. Anything else is written as its text, as a user would type it."""

    def plain(value: object) -> object:
        return dict(value) if isinstance(value, Mapping) else list(value) if isinstance(value, Set) else str(value)

    try:
        return json.dumps(cast, ensure_ascii=False, indent=1, default=plain)
    except (TypeError, ValueError) as error:
        raise MetaError(f"speaker_meta is not like a meta.yaml: {error}") from error


def _path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)


def _paths(paths: Iterable[StrPath]) -> tuple[Path, ...]:
    return (Path(paths),) if isinstance(paths, str | PathLike) else tuple(map(Path, paths))
