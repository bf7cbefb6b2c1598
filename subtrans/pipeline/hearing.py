"""The film's sound as a witness."""

from functools import partial

from subtrans.errors import SubtransError
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers.witness import Account, Inquiry, Witness
from subtrans.support.extras import require_extra


def sound_witnesses(source: Input, options: Options) -> list[Witness]:
    if not (source.sound and options.voices):
        return []
    try:
        require_extra(
            "media", "--media" if source.media else "listening", "av", "kaldi_native_fbank", "onnxruntime", "scipy"
        )
    except SubtransError as error:
        if source.media:
            raise
        return [partial(_unheard, str(error))]
    from subtrans.pipeline.recognising import known_voices, voice_model_of
    from subtrans.speakers.voices.witness import Voices

    model, series = voice_model_of(source), partial(known_voices, source, options)
    return [Voices(source.sound, model, required=bool(source.media), progress=source.listening, series=series)]


def _unheard(reason: str, _: Inquiry) -> Account:
    return Account(notes=[f"the sound was not used: {reason}"])
