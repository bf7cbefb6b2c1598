"""What the pitch of a voice says about its speaker's gender. The limits were tuned with `benchmarks/voices.py`."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from subtrans.dialogue import Sentence
from subtrans.dialogue.sentence import same_turn
from subtrans.errors import FileError
from subtrans.formats import Cue
from subtrans.media.container import opened
from subtrans.media.pitch import Contour, trace
from subtrans.media.sound import dialogue_track, reported, samples
from subtrans.media.timing import Frames, own_frames
from subtrans.speakers import Claim, Origin, Scene, find_scenes
from subtrans.speakers.witness import Account, Inquiry
from subtrans.support.files import stamp

_Scale = Mapping[float, float]
"""Confidence by pitch in hertz, interpolated linearly between the given points."""

_ADULTS: Mapping[str, _Scale] = {
    "male": {70: 0.5, 80: 0.95, 130: 0.95, 160: 0.8, 177: 0.5},
    "female": {177: 0.5, 195: 0.8, 220: 0.92, 260: 0.92, 300: 0.8, 350: 0.5},
}
"""Men mostly speak at 85 to 155 Hz and women at 165 to 255, both higher when they act. Above that are children. So a
voice is confidently male up to 160 Hz, and female from 195 to 300 Hz."""
_WARY: Mapping[str, _Scale] = {
    "male": {70: 0.5, 80: 0.95, 120: 0.95, 140: 0.8, 177: 0.5},
    "female": {177: 0.5, 220: 0.8, 240: 0.92, 260: 0.92, 300: 0.8, 350: 0.5},
}
"""Stricter limits (140 and 220 Hz), used where over a third of the nearby lines are in `_MID_RANGE`. Someone there has
a mid-range voice, and some of their lines will fall just outside that range, on either side."""
_MID_RANGE = 160, 195
"""The pitches, in hertz, that may be a man's or a woman's."""
_SUGGESTED = 0.7
"""A confidence below `CONFIDENT`: `review` suggests the answer, but no wording changes."""
_WORTH_SUGGESTING = 0.6
"""Below this confidence no claim is made."""
_FEWEST_FRAMES = 10
"""A pitch is judged only from at least this many voiced frames."""
_ONE_VOICE = 0.75, 7
"""A sentence is in one voice if this share of its frames lies within this many semitones of its median pitch."""
_SAME_VOICE = 4
"""Two sentences of a turn are taken for one speaker's if they are within this many semitones."""
_CLEAR = 0.65
"""At least this share of a sentence's louder frames has a pitch when one person speaks, without music over it."""
_RAISED = 8
"""A line this many decibels louder than those around is shouted. A shouting man is as high as a woman."""
_AROUND = 15
"""How many lines on each side count as nearby."""
_FEWEST_LINES = 10
"""With this many calm lines, a stated man and woman are judged by the contrast between their own voices."""
_APART = 5
"""A pair's voices can be told apart if they differ by this many semitones."""


@dataclass(frozen=True, slots=True)
class _Voice:
    pitch: float
    raised: bool


class Voices:
    """A sound track, heard once. Called with a film's dialogue, it gives its claims about the speakers.

    If it is `required`, a file with no usable sound is an error. `progress` is told the seconds heard, and the total.
    """

    def __init__(self, path: Path, *, required: bool, progress: Callable[[int, int], None] | None = None) -> None:
        self._path, self._required = path, required
        self._contour = _contour(path, stamp(path), progress)
        if required and not self._contour:
            raise FileError(
                f"{path} has no sound track with the actors' own voices; a commentary, a voice-over or a track in "
                "another language is not used, unless that is marked as the original"
            )

    def __call__(self, inquiry: Inquiry) -> Account:
        return Account([*self._claims(inquiry.cues, inquiry.sentences, find_scenes(inquiry.sentences, inquiry.cast))])

    def _claims(self, cues: Sequence[Cue], sentences: Sequence[Sentence], scenes: Sequence[Scene]) -> Iterator[Claim]:
        voices = self._hear(cues, sentences, self._contour) if self._contour else {}
        by_pair = defaultdict(list)
        for index in voices:
            cast = scenes[index].cast
            mixed = len(cast) == 2 and {person.gender for person in cast} == {"female", "male"}
            by_pair[frozenset(cast if mixed else ())].append(index)
        for pair, indexes in by_pair.items():
            calm = [voices[index].pitch for index in indexes if not voices[index].raised]
            contrast = _contrast(calm) if pair and len(calm) >= _FEWEST_LINES else None
            middling = [_MID_RANGE[0] < voices[index].pitch < _MID_RANGE[1] for index in indexes]
            for at, index in enumerate(indexes):
                usual = _WARY if fmean(_around(middling, at)) > 1 / 3 else _ADULTS
                yield from _claims(index, voices[index], contrast or usual)

    def _hear(self, cues: Sequence[Cue], sentences: Sequence[Sentence], contour: Contour) -> dict[int, _Voice]:
        placed = own_frames(cues, sentences, contour.pitch)
        if self._required and not placed and any(sentence.kind == "speech" for sentence in sentences):
            raise FileError(f"no speech in {self._path} is in step with the subtitles; are they for the same release?")
        placed = {index: placed[index] for index in sorted(placed) if sentences[index].kind == "speech"}
        heard = {index: _voice_of(contour, own, _turn(index, sentences, placed)) for index, own in placed.items()}
        clear = {index: voice for index, voice in heard.items() if voice}
        levels = [level for _, level in clear.values()]
        voices = {}
        for at, (index, (pitch, level)) in enumerate(clear.items()):
            usual = median(_around(levels, at))
            voices[index] = _Voice(pitch, level > usual + _RAISED or "!" in sentences[index].text[-3:])
        return voices


def _around(values: Sequence[float], at: int) -> Sequence[float]:
    return values[max(at - _AROUND, 0) : at + _AROUND + 1]


def _turn(index: int, sentences: Sequence[Sentence], placed: Mapping[int, Frames]) -> Frames:
    """The frames of a sentence, with those of the ones before and after it in the same turn."""
    beside = [at for at in (index - 1, index + 1) if at in placed]
    same = [at for at in beside if same_turn(sentences[min(at, index)], sentences[max(at, index)])]
    return np.concatenate([placed[at] for at in (index, *same)])


def _voice_of(contour: Contour, own: Frames, turn: Frames) -> tuple[float, float] | None:
    """A sentence's pitch and loudness, measured over its whole turn if that sounds like the same voice.

    The turn is the larger sample, but some files put two speakers in one cue without dashes.
    """
    pitch = contour.pitch[own][contour.pitch[own] > 0]
    whole = _one_voice(contour, turn)
    if whole and 2 * len(pitch) >= _FEWEST_FRAMES and abs(_semitones(np.median(pitch), whole[0])) < _SAME_VOICE:
        return whole
    return _one_voice(contour, own)


def _semitones(pitch: ArrayLike, reference: float) -> Any:
    return 12 * np.log2(np.divide(pitch, reference))


def _one_voice(contour: Contour, frames: Frames) -> tuple[float, float] | None:
    """The pitch and loudness of these frames, unless music or a second voice leaves them in doubt."""
    pitch, loudness = contour.pitch[frames], contour.loudness[frames]
    voiced = pitch > 0
    if voiced.sum() < _FEWEST_FRAMES:
        return None
    middle, level = float(np.median(pitch[voiced])), float(np.median(loudness[voiced]))
    near = np.abs(_semitones(pitch[voiced], middle)) < _ONE_VOICE[1]
    return (middle, level) if near.mean() >= _ONE_VOICE[0] and voiced[loudness >= level].mean() >= _CLEAR else None


@lru_cache(maxsize=1)
def _contour(path: Path, _stamp: bytes, progress: Callable[[int, int], None] | None) -> Contour | None:
    """The pitch and loudness of a sound track. It is cached for translating the same film into the next language."""
    with opened(path) as container:
        track = dialogue_track(container)
        return trace(reported(samples(container, track), container, progress)) if track else None


def _claims(index: int, voice: _Voice, scales: Mapping[str, _Scale]) -> Iterator[Claim]:
    for gender, scale in scales.items():
        confidence = float(np.interp(voice.pitch, list(scale), list(scale.values())))
        if voice.raised and gender == "female":
            confidence = min(confidence, _SUGGESTED)
        if confidence >= _WORTH_SUGGESTING:
            yield Claim(index, "speaker_gender", gender, Origin("voice", round(confidence, 3)))


def _contrast(pitches: Sequence[float]) -> Mapping[str, _Scale]:
    """The scales for a scene of one man and one woman, found by splitting their pitches into two clusters.

    If the clusters are too close, the usual scales are used, but only for suggestions.
    """
    ordered = np.sort(np.log2(pitches))
    below = np.arange(1, len(ordered))
    lows = np.cumsum(ordered)[:-1] / below
    highs = (ordered.sum() - lows * below) / below[::-1]
    split = np.argmax(below * below[::-1] * (highs - lows) ** 2)  # Otsu's threshold
    low, high = float(2 ** lows[split]), float(2 ** highs[split])
    if _semitones(high, low) < _APART or low > _MID_RANGE[1] or high < fmean(_MID_RANGE):
        return {
            gender: {pitch: min(confidence, _SUGGESTED) for pitch, confidence in scale.items()}
            for gender, scale in _ADULTS.items()
        }

    def part(way: float) -> float:
        return float(low * (high / low) ** way)

    return {
        "male": {low / 2: 0.5, low / 1.5: 0.95, low: 0.95, part(0.35): 0.8, part(0.5): 0.5},
        "female": {part(0.5): 0.5, part(0.65): 0.8, high: 0.95, high * 1.5: 0.9, high * 2: 0.5},
    }
