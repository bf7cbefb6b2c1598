"""The written witnesses of a film: its script and its other translations."""

from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers.witness import Witness


def written_witnesses(source: Input, options: Options, written_in: str) -> list[Witness]:
    if not source.hints:
        return []
    from subtrans.speakers.hints import Hint  # pairing two files needs numpy, which is slow to load

    return [Hint(path, options.fps, english=written_in == "en") for path in source.hints]
