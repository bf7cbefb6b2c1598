"""Converting cues from and to pysrt's objects, for the Python API. pysrt is GPL, and is never imported."""

import copy
from collections.abc import Iterable, Mapping
from typing import Any

from subtrans.formats.blocks import SUBRIP
from subtrans.formats.cue import Cue, Document, Styled
from subtrans.formats.document import NEWLINE, Slot, SourceFile
from subtrans.formats.tags import voices
from subtrans.formats.timing import write_timing


def from_subrip(items: Iterable[Any]) -> Document:
    """A document with one cue for each item of a `pysrt.SubRipFile`, whatever the items' texts hold."""
    blocks, cues, slots, length = [], [], [], 0
    for number, item in enumerate(items, 1):
        start, end, raw = item.start.ordinal, item.end.ordinal, _raw(item)
        head = f"{number}\n{write_timing(start, end, ',')} {item.position}".rstrip() + "\n"
        text = SUBRIP.read(raw).text
        cues.append(Cue(start, end, text, voices(text)))
        slots.append(Slot(length + len(head), length + len(head) + len(raw)))
        blocks.append(f"{head}{raw}\n\n")
        length += len(blocks[-1])
    return SourceFile("".join(blocks), tuple(cues), tuple(slots), SUBRIP, ".srt")


def to_subrip(items: Any, texts: Mapping[int, Styled]) -> Any:
    """A copy of a `pysrt.SubRipFile` with new texts. It has no path, so `save()` cannot overwrite the source."""
    result = copy.deepcopy(items)
    result.path, result.encoding = None, "utf-8"
    for index, text in texts.items():
        result[index].text = SUBRIP.write(text, _raw(result[index]))
    return result


def _raw(item: Any) -> str:
    return NEWLINE.sub("\n", item.text)
