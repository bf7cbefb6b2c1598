"""Hearing a film: the slow part, from a sound file and cues to an embedding for each clip."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from subtrans.dialogue import split_sentences
from subtrans.engines.batches import usable_cores
from subtrans.formats import Cue
from subtrans.media.clips import Clip, find_clips
from subtrans.media.pitch import STEP
from subtrans.media.recording import Recording, check_track, recorded
from subtrans.media.sound import Floats
from subtrans.speakers.inference.turns import changes
from subtrans.speakers.voices.gender import has_probe
from subtrans.speakers.voices.heard import Heard, Progress
from subtrans.speakers.voices.model import VoiceModel
from subtrans.speakers.voices.network import Network
from subtrans.speakers.voices.talk import Talk

_LONGEST = 3000 // STEP
"""Only so many frames of a clip are embedded. More took longer, and placed no more clips rightly."""
_REPLY = 0.1
"""Within a turn, a sentence gets its own clip if the text gives a change of speaker this chance."""
_FEWEST_VOICED = 5
_DECODING = 0.35
"""The share of the time that decoding takes."""
_STEPS = 1000
_MOST_THREADS = 8


def listen(sound: Path, cues: Sequence[Cue], model: VoiceModel, progress: Progress | None) -> Heard:
    """The cues are split without a cast, so that no edit to meta.yaml changes a clip."""
    tell = progress or (lambda done, total: None)
    check_track(sound)
    network = Network(model.fetched(), gpu=model.device != "cpu")
    sentences = [sentence for sentence in split_sentences(cues) if sentence.kind in ("speech", "lyric")]
    chances = dict(zip((sentence.pieces[0] for sentence in sentences[1:]), changes(sentences), strict=True))
    spoken = {(piece.cue, piece.start) for each in sentences if each.kind == "speech" for piece in each.pieces}
    try:
        with recorded(sound, lambda done: tell(int(_STEPS * _DECODING * done), _STEPS)) as recording:
            replies = {piece for piece, chance in chances.items() if chance >= _REPLY}
            clips = find_clips(cues, sentences, recording.contour, replies)
            clips = [clip for clip in clips if (clip.cue, clip.offset) in spoken]
            embeddings = _embedded(
                clips, recording, network, lambda done: tell(int(_STEPS * (_DECODING + (1 - _DECODING) * done)), _STEPS)
            )
    finally:
        tell(_STEPS, _STEPS)
    starts = {(piece.cue, piece.start): chance for piece, chance in chances.items()}
    talk = Talk(
        embeddings,
        np.array([min(clip.end - clip.start, _LONGEST) * STEP / 1000 for clip in clips]),
        np.array([_pitch(recording.contour.pitch[clip.start : clip.end]) for clip in clips]),
        np.array([starts.get((clip.cue, clip.offset), 0) for clip in clips]),
    )
    return Heard([(clip.cue, clip.offset) for clip in clips], talk, has_probe(network.signature))


def _embedded(
    clips: Sequence[Clip], recording: Recording, network: Network, progress: Callable[[float], None]
) -> Floats:
    """One clip on each core at a time, which is faster than all cores on one."""

    def embed(clip: Clip) -> Floats | int:
        end = min(clip.end, clip.start + _LONGEST)
        return network.embed(recording.cut(clip.start, end)) if clip.start < end else 0

    embeddings = np.zeros((len(clips), len(network.signature)), np.float32)
    with ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS)) as pool:
        for at, embedding in enumerate(pool.map(embed, clips)):
            embeddings[at] = embedding
            progress(at / len(clips))
    return embeddings


def _pitch(frames: Floats) -> float:
    voiced = frames[frames > 0]
    return float(np.median(voiced)) if len(voiced) >= _FEWEST_VOICED else 0
