"""What was heard of a film. It is worked out once, and then read from the store."""

from base64 import b64decode, b64encode
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from subtrans.dialogue import Sentence
from subtrans.formats import Cue
from subtrans.speakers.voices.grouping import find_voices
from subtrans.speakers.voices.model import VoiceModel
from subtrans.speakers.voices.store import open_store
from subtrans.speakers.voices.talk import Members, Talk
from subtrans.support.files import real, stamp

Progress = Callable[[int, int], None]

VERSION = 2
"""Raise it when a change would cut or embed clips differently."""
_REPLY, _FEWEST_REPLIES, _ONE_READER = 0.85, 10, 0.7
"""It is a voice-over if the voice stays the same in `_ONE_READER` of the places where the text has a reply."""


@dataclass(frozen=True)
class Heard:
    places: Sequence[tuple[int, int]]
    """For each clip, its cue and the character there at which it begins. Cues that are out of step have none."""
    talk: Talk
    probed: bool
    """Whether the model was the one for which the gender probe was fitted."""

    @cached_property
    def members(self) -> Members:
        """The voices, by the sound and the text alone."""
        return find_voices(self.talk)

    @cached_property
    def fault(self) -> str | None:
        """Why the voices must not be used, if so."""
        talk = self.talk
        if not self.members.size:
            return "no voice is clear enough to recognise"
        clear = np.minimum(talk.seconds[1:], talk.seconds[:-1]) > 0.8
        replies = 1 + np.flatnonzero((talk.changes[1:] >= _REPLY) & clear)
        centres = talk.centres(self.members)[self.members.argmax(axis=1)]
        same = (centres[replies] * centres[replies - 1]).sum(axis=1) > 0.8
        if len(replies) >= _FEWEST_REPLIES and same.mean() > _ONE_READER:
            return "one voice says both questions and answers, as in a voice-over"
        return None

    def clips_of(self, sentence: Sentence) -> list[int]:
        """The clips in which a sentence is said."""
        found = []
        for piece in sentence.pieces if sentence.kind == "speech" else ():
            if clips := self._by_cue.get(piece.cue):
                found.append(clips[max(bisect_right(clips, piece.start, key=lambda at: self.places[at][1]) - 1, 0)])
        return found

    @cached_property
    def _by_cue(self) -> dict[int, list[int]]:
        clips = defaultdict(list)
        for at, (cue, _) in enumerate(self.places):
            clips[cue].append(at)
        return clips


def hear(sound: Path, cues: Sequence[Cue], model: VoiceModel, progress: Progress | None = None) -> Heard:
    lines = [(cue.start, cue.end, cue.text.plain) for cue in cues]
    key, store = (VERSION, str(real(sound)), stamp(sound), model.sha256, repr(lines)), open_store(model.cache)
    (packed,) = store.get([key])
    if packed is None:
        from subtrans.speakers.voices.listening import listen  # its libraries are slow to load

        packed = _packed(listen(sound, cues, model, progress))
        store.put({key: packed})
    return _unpacked(packed)


def _packed(heard: Heard) -> dict[str, Any]:
    arrays = {field.name: getattr(heard.talk, field.name).astype("<f2") for field in fields(Talk)}
    talk = {name: (array.shape, b64encode(array.tobytes()).decode()) for name, array in arrays.items()}
    return {"places": heard.places, "talk": talk, "probed": heard.probed}


def _unpacked(packed: dict[str, Any]) -> Heard:
    arrays = {
        name: np.frombuffer(b64decode(data), "<f2").reshape(shape).astype(np.float32)
        for name, (shape, data) in packed["talk"].items()
    }
    return Heard([(cue, offset) for cue, offset in packed["places"]], Talk(**arrays), packed["probed"])
