"""Translating a run's films on this machine, with one model loaded at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from subtrans.batch.preparing import Ready
from subtrans.batch.run import Done, Translate
from subtrans.engines import Engine
from subtrans.errors import NothingUsableError
from subtrans.pipeline.metering import translate_metered
from subtrans.pipeline.options import Options
from subtrans.pipeline.translation import Progress


def locally(load: Callable[[str], Engine], options: Options, progress: Progress | None = None) -> Translate:
    """`load` gives a language's engine. It is not called until a file has been read without error."""

    def translate(groups: Iterable[Sequence[Ready]]) -> Iterator[Done]:
        loaded = cache(load)
        for group in groups:
            engine = loaded(group[0].job.language)
            try:
                yield group, translate_metered([ready.film for ready in group], engine, options, progress)
            except NothingUsableError as error:
                yield group, error

    return translate
