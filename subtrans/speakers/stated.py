"""What speaker labels and meta.yaml's `lines` state about each sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from subtrans.dialogue.sentence import Sentence
from subtrans.speakers.cast import Cast, Placed
from subtrans.speakers.claims import LABEL, META, VOICED, Claim, Subject
from subtrans.speakers.schema import LineEntry

_Turns = dict[int, list[int]]
"""The sentences in each turn of one cue."""


def stated_claims(sentences: Sequence[Sentence], cast: Cast) -> Iterator[Claim]:
    """Weakest first: labels, then `lines` from the widest to the narrowest."""
    turns: dict[int, _Turns] = defaultdict(lambda: defaultdict(list))
    for index, sentence in enumerate(sentences):
        if sentence.label:
            yield Claim(index, "speaker", cast.characters.find(sentence.label).name, LABEL)
        if sentence.kind in VOICED:
            for cue, turn in dict.fromkeys((piece.cue, piece.turn) for piece in sentence.pieces):
                turns[cue][turn].append(index)
    for line in cast.lines:
        for cue in line.cues:
            cue_turns = _turns_for(line, cue, turns[cue], sentences)
            for turn, indexes in cue_turns.items():
                for subject, value in _statements(line, cue, turn, max(cue_turns), cast).items():
                    yield from (Claim(index, subject, value, META) for index in indexes if value)


def _turns_for(line: Placed[LineEntry], cue: int, turns: _Turns, sentences: Sequence[Sentence]) -> _Turns:
    """The sentences of a cue that an entry is about, by turn.

    If it names several speakers for a cue without dashes, each sentence counts as a turn.
    """
    if number := line.entry.sentence:
        spoken = sorted({index for indexes in turns.values() for index in indexes})
        if number > len(spoken):
            raise line.layer.file.error((*line.keys, "sentence"), f"cue {cue + 1} has no sentence {number}")
        return {0: [spoken[number - 1]]}
    speakers = len(line.entry.speaker)
    if speakers < 2 or set(turns) != {0}:
        return turns
    if len(turns[0]) == speakers and not sentences[turns[0][0]].new_turn:
        return {turn: [index] for turn, index in enumerate(turns[0])}
    if not sentences[turns[0][0]].new_turn and len(sentences[turns[0][0]].cues) == 1:
        message = f"cue {cue + 1} has one turn, but {speakers} speakers are named; list a group under `characters`"
        raise line.layer.file.error((*line.keys, "speaker"), message)
    return turns


def _statements(
    line: Placed[LineEntry], cue: int, turn: int, last_turn: int, cast: Cast
) -> dict[Subject, str | tuple[str, ...] | None]:
    entry = line.entry
    if entry.turn and entry.turn != turn + 1:
        return {}
    speakers = [cast.characters.find(name).name for name in entry.speaker]
    addressees = tuple(cast.characters.find(name).name for name in entry.to)
    if len(speakers) > 1:
        if len(addressees) == len(speakers):
            addressees = addressees[turn : turn + 1]
        speakers = speakers[turn : turn + 1]
    elif (
        (speakers or entry.speaker_gender) and last_turn and not entry.turn and turn != _own_turn(line, cue, last_turn)
    ):
        return {"formality": cast.in_language(entry.formality)}
    return {
        "speaker": speakers[0] if speakers else None,
        "addressee": addressees,
        "formality": cast.in_language(entry.formality),
        "we_gender": entry.we,
        "speaker_gender": entry.speaker_gender,
        "addressee_gender": entry.addressee_gender,
        "addressee_number": entry.addressee_number,
    }


def _own_turn(line: Placed[LineEntry], cue: int, last_turn: int) -> int | None:
    """Which turn of a two-speaker cue belongs to an entry that names one speaker.

    It is the first turn of the range's last cue, or the last turn of its first cue. In between it is unknown.
    """
    if cue == line.cues[-1]:
        return 0
    return last_turn if cue == line.cues[0] else None
