"""Translating while counting each film's tokens, for an engine that is paid by use."""

from collections.abc import Sequence
from dataclasses import replace

from subtrans.engines import Engine
from subtrans.errors import NothingUsableError
from subtrans.flags import Flag
from subtrans.pipeline.film import Film
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.pipeline.translation import Progress, translate_films


def translate_metered(
    films: Sequence[Film], engine: Engine, options: Options, progress: Progress | None = None
) -> list[Result]:
    """A metered engine gets one film at a time. A film for which it gave only unusable replies is an error."""
    if not (meter := engine.meter):
        return translate_films(films, engine, options, progress)
    results = []
    for film in films:
        meter.open_account()
        result = replace(translate_films([film], engine, options, progress)[0], usage=meter.usage)
        if Flag.UNTRANSLATED in result.flags and all(line.text == line.source for line in result.lines):
            raise NothingUsableError(f"no usable translation came: {meter.problem}; used {result.usage}")
        results.append(result)
    return results
