"""TTML's time expressions: clock times, frames, ticks and offsets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from subtrans.formats.timing import write_time

TIMING = ("begin", "end", "dur", "timeContainer")
"""The attributes that say when an element is shown."""

_CLOCK = re.compile(r"(?:(\d{1,5}):)?(\d\d?):(\d\d?)(?:[.,](\d{1,12})|[:;](\d{1,4})(?:\.(\d{1,4}))?)?")
_OFFSET = re.compile(r"(\d{1,18}(?:\.\d{1,18})?)(h|ms|m|s|f|t|)")
_SECONDS = {"h": 3600, "m": 60, "s": 1, "": 1, "ms": 0.001}


@dataclass(frozen=True, slots=True)
class Rates:
    """What the root element says about time."""

    frames: int = 30
    multiplier: float = 1
    subframes: int = 1
    ticks: float = 1
    timecode: bool = False
    """Whether a clock time is an SMPTE label that counts frames, and so runs slow at 29.97 frames a second."""
    drop_mode: str = "nonDrop"

    @classmethod
    def of(cls, root: Mapping[str, str]) -> "Rates":
        """Raises `ValueError` for a rate that is not a positive number."""
        above, below = map(_positive, root.get("frameRateMultiplier", "1 1").replace(":", " ").split())
        stated, subframes = _positive(root.get("frameRate", "30")), round(_positive(root.get("subFrameRate", "1")))
        fps = stated * above / below
        ticks = _positive(root["tickRate"]) if "tickRate" in root else fps * subframes if "frameRate" in root else 1
        timecode, drop_mode = root.get("timeBase") == "smpte", root.get("dropMode", "nonDrop")
        return cls(round(stated), fps / round(stated), subframes, ticks, timecode, drop_mode)

    @property
    def fps(self) -> float:
        return self.frames * self.multiplier

    def read(self, expression: str) -> float:
        """A time in seconds. Raises `ValueError` if it is none."""
        if clock := _CLOCK.fullmatch(expression.strip()):
            minutes = int(clock[1] or 0) * 60 + int(clock[2])
            seconds = minutes * 60 + float(f"{clock[3]}.{clock[4] or 0}")
            frames = int(clock[5] or 0) + int(clock[6] or 0) / self.subframes
            if self.timecode:
                return (seconds * self.frames + frames - self._dropped(minutes)) / self.fps
            return seconds + frames / self.fps
        if offset := _OFFSET.fullmatch(expression.strip()):
            return float(offset[1]) * {**_SECONDS, "f": 1 / self.fps, "t": 1 / self.ticks}[offset[2]]
        raise ValueError(expression)

    def write(self, milliseconds: int, like: str) -> str:
        """A time in the notation of the expression `like`, if that can say it."""
        seconds = max(milliseconds, 0) / 1000
        if like.endswith("t") and self.ticks >= 1000:
            return f"{round(seconds * self.ticks)}t"
        if self.timecode:
            return self._label(round(seconds * self.fps))
        if like.endswith("f"):
            return f"{round(seconds * self.fps)}f"
        if like.count(":") == 3:
            return f"{write_time(milliseconds, '.')[:-4]}:{min(round(seconds % 1 * self.fps), self.frames - 1):02}"
        return write_time(milliseconds, ".")

    def _dropped(self, minutes: int) -> int:
        """How many frame labels a drop-frame timecode has skipped by this minute."""
        skipped = {"dropNTSC": 2 * (minutes - minutes // 10), "dropPAL": 4 * (minutes // 2 - minutes // 20)}
        return skipped.get(self.drop_mode, 0)

    def _label(self, frame: int) -> str:
        minutes = frame // (60 * self.frames)
        while frame + self._dropped(minutes + 1) >= (minutes + 1) * 60 * self.frames + self._skipped_at(minutes + 1):
            minutes += 1
        seconds, frames = divmod(frame + self._dropped(minutes) - minutes * 60 * self.frames, self.frames)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}:{frames:02}"

    def _skipped_at(self, minute: int) -> int:
        return self._dropped(minute) - self._dropped(minute - 1)


def _positive(text: str) -> float:
    if not 1 <= float(text) < 1e12:
        raise ValueError(text)
    return float(text)
