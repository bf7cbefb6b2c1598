"""Translated passages put into every cue that shows them, each with that cue's own markup."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from subtrans.dialogue.transcript import Transcript
from subtrans.edits import Edit
from subtrans.formats.cue import Styled
from subtrans.layout.markup import restyle, restyle_evenly
from subtrans.layout.spreading import part_of


@dataclass(frozen=True, slots=True)
class Wording:
    """The edits that translate a passage, and their result with its lines broken."""

    edits: Sequence[Edit]
    plain: str


def has_moving_markup(transcript: Transcript, passage: int) -> bool:
    """Whether the cues that repeat a passage mark different words of it, as a highlight does."""
    texts = [transcript.cues[showing.cue].text for showing in transcript.showings[passage]]
    return len(texts) > 1 and len({tuple((span.start, span.end) for span in text.spans) for text in texts}) > 1


def show(transcript: Transcript, wordings: Mapping[int, Wording]) -> dict[int, Styled]:
    """The new text of each cue that shows one of these passages."""
    texts: dict[int, Styled] = {}
    lines: dict[int, list[Edit]] = defaultdict(list)
    for index, wording in wordings.items():
        passage, moving = transcript.passages[index], has_moving_markup(transcript, index)
        for showing in transcript.showings[index]:
            text = transcript.cues[showing.cue].text
            if index in transcript.rolling:
                part = part_of(passage.text.plain, wording.plain, showing.first, showing.last)
                lines[showing.cue].append(Edit(showing.start, showing.start + showing.last - showing.first, part))
            else:
                text = (
                    restyle_evenly(text, wording.edits)
                    if moving
                    else restyle(text, wording.edits, in_order=passage.sign)
                )
                texts[showing.cue] = Styled(wording.plain, text.spans)
    return texts | {cue: restyle_evenly(transcript.cues[cue].text, sorted(edits)) for cue, edits in lines.items()}
