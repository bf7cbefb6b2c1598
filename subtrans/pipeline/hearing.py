"""The film's sound as a witness."""

from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers.witness import Witness
from subtrans.support.extras import require_extra


def sound_witnesses(source: Input, options: Options) -> list[Witness]:
    if not (source.sound and options.voices):
        return []
    require_extra("media", "--media", "av")
    from subtrans.speakers.voices import Voices

    return [Voices(source.sound, required=bool(source.media), progress=source.listening)]
