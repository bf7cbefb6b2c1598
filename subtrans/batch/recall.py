"""Restoring the options with which an output was made, except those that the user gives again."""

import shlex
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from subtrans import formats
from subtrans.batch.legacy import OldRecord
from subtrans.batch.recipe import Recipe, find, flattened, found_layers, is_trusted, options_of
from subtrans.batch.records import Record, inputs_digest, peek_record
from subtrans.engines.settings import EngineSettings
from subtrans.errors import FileError, UsageError
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.support.files import kind, read_bytes

_FILES = ("speaker_meta", "hints", "media", "script", "voice_model")
REMEMBERED = {
    name: name.replace("_", "-").replace("hints", "hint") for name in (*_FILES, *flattened(Options()), "model", "beam")
}
"""The parameters that a record holds, each with its option's name."""


@dataclass(frozen=True)
class Setup:
    """All that shapes an output. `recalled` has the options that came from its record, as the user would type them."""

    source: Input
    options: Options
    engine: EngineSettings
    recalled: str = ""
    series: bool = False


def recall(
    setup: Setup, output: Path, given: Collection[str], *, any_model: bool = False, any_cast: bool = False
) -> Setup:
    """The setup with the options from the output's record, except for the parameters named in `given`.

    With `any_model`, a local model may replace one that ran on a server. With `any_cast`, a meta.yaml may have gone.
    """
    record = peek_record(output)
    if not record:
        return _from_old_record(setup, output, given)
    recipe = record.recipe
    given = {*given, "model"} if any_model and recipe.on_server else given
    source = _with_files(setup.source, recipe, output, given)
    if "speaker_meta" not in given and source.path and not any_cast:
        _check_layers(source, recipe, output)
    values = flattened(setup.options)
    values |= {name: getattr(recipe, name) for name in values if name not in given}
    if "encoding" not in given and values["encoding"] and _is_utf8(source):
        values["encoding"] = None  # a revised source may come in another encoding than the first did
    try:
        recalled = Setup(source, options_of(**values), _engine(setup.engine, recipe, output, given))
    except UsageError as error:
        raise FileError(f"the record of {output} is damaged: {error}") from error
    if not source.path and recalled.options.encoding != setup.options.encoding:
        raise _gone(output, "encoding", recipe.encoding, "cannot be recalled for standard input")
    return replace(recalled, recalled=shlex.join(_differences(setup, recalled)), series=recipe.series)


def has_other_options(setup: Setup, output: Path, given: Collection[str]) -> bool:
    """Whether an update would differ from how `output` was made, in its server or the `given` parameters."""
    if not ((given or setup.engine.server) and (record := peek_record(output))):
        return False
    wanted = Recipe.of(replace(setup.source, paired=None), setup.options, setup.engine, output.parent, series=False)
    names = {*given, "model_folder", "on_server"} if "model" in given or setup.engine.server else given
    return any(name == "ranges" or getattr(wanted, name) != getattr(record.recipe, name) for name in names)


def out_of_date(source: Input, output: Path, record: Record | None) -> bool:
    """Whether the subtitles or the files that go with them have changed since `output` and its `record` were made."""
    try:
        if record:
            given = [name for name in _FILES if getattr(source, name)]
            return record.inputs != inputs_digest(_with_files(source, record.recipe, output, given))
    except FileError:
        return True
    if old := OldRecord.of(output):
        return not old.has_inputs(source)
    return any(path.stat().st_mtime > output.stat().st_mtime for path in source.files if kind(path) == "file")


def _from_old_record(setup: Setup, output: Path, given: Collection[str]) -> Setup:
    """A record of format 1 holds no options. But the files show if a cast or `--bilingual` is missing now."""
    if not (kind(output) and (old := OldRecord.of(output))):
        return setup
    if set(_FILES).isdisjoint(given) and old.lacks_cast(setup.source):
        raise FileError(
            f"release 0.1.0 made {output} with a cast, a hint or sound that is not given now; "
            "give the same options once more, or --forget speaker-meta. It is unchanged"
        )
    if "bilingual" not in given and old.was_bilingual(setup.source, output, setup.options):
        return replace(setup, options=replace(setup.options, bilingual=True), recalled="--bilingual")
    return setup


def _with_files(source: Input, recipe: Recipe, output: Path, given: Collection[str]) -> Input:
    def found(name: str, place: tuple[str, ...]) -> Path:
        if not (path := find(place, output.parent)):
            raise _gone(output, name, place[-1], "is not there now")
        return path

    if recipe.speaker_meta and "speaker_meta" not in given:
        source = replace(source, speaker_meta=found("speaker_meta", recipe.speaker_meta), alone=recipe.one_film)
    if recipe.cast and "speaker_meta" not in given:
        source = replace(source, cast=recipe.cast)
    if "hints" not in given:
        source = replace(source, hints=tuple(found("hints", place) for place in recipe.hints))
    for name in ("media", "script", "voice_model"):
        if (place := getattr(recipe, name)) and name not in given:
            path: Any = {name: found(name, place)}
            source = replace(source, **path)
    return source


def _check_layers(source: Input, recipe: Recipe, output: Path) -> None:
    """Fail if fewer meta.yaml files apply than when the output was made.

    They are counted, not compared by path: a folder's file may move to the parent folder, and a film may be renamed.
    """
    before, now = (Counter(name == "meta.yaml" for name in names) for names in (recipe.layers, found_layers(source)))
    if lost := [name for name in recipe.layers if before[name == "meta.yaml"] > now[name == "meta.yaml"]]:
        raise FileError(
            f"{output} was made with a {lost[0]} that is not found for {source.name} now; put it back, "
            "or use --speaker-meta or --forget speaker-meta. It is unchanged"
        )


def _engine(engine: EngineSettings, recipe: Recipe, output: Path, given: Collection[str]) -> EngineSettings:
    if engine.server:
        return replace(engine, model=recipe.model) if recipe.on_server and "model" not in given else engine
    engine = engine if "beam" in given else replace(engine, beam=recipe.beam)
    if "model" in given:
        return engine
    if recipe.on_server:
        raise FileError(
            f"{output} was made by a language model or a program's own engine; give --server again, "
            "or --model or --forget model to translate on this machine. It is unchanged"
        )
    if recipe.model_folder:
        if not (folder := find(recipe.model_folder, output.parent, "folder")):
            raise _gone(output, "model", recipe.model_folder[-1], "is not there now")
        return replace(engine, model=str(folder.absolute()))
    if recipe.model and not is_trusted(recipe.model):
        raise _gone(output, "model", recipe.model, "is not on this machine")
    return replace(engine, model=recipe.model)


def _gone(output: Path, name: str, value: object, why: str) -> FileError:
    option = REMEMBERED[name]
    advice = f"give --{option} again, or --forget {option} to do without"
    return FileError(f"{output} was made with --{option} {value}, which {why}; {advice}. It is unchanged")


def _is_utf8(source: Input) -> bool:
    """Whether the file is valid UTF-8 and not merely ASCII."""
    with suppress(FileError, UnicodeDecodeError):
        if source.path and not source.video and kind(source.path) == "file":
            return not read_bytes(source.path, formats.MAX_BYTES).decode().isascii()
    return False


def _differences(given: Setup, recalled: Setup) -> Iterator[str]:
    before = _parameters(given)
    for name, value in _parameters(recalled).items():
        for each in () if value == before[name] else value if isinstance(value, tuple) else (value,):
            yield f"--{REMEMBERED[name]}"
            yield from [] if each is True else [f"{each:g}" if isinstance(each, float) else str(each)]


def _parameters(setup: Setup) -> dict[str, Any]:
    files = {name: getattr(setup.source, name) for name in _FILES}
    return files | flattened(setup.options) | {"model": setup.engine.model, "beam": setup.engine.beam}
